### Translated by a language model.

## Menus

editor-file = ファイル
editor-edit = 編集
editor-view = 表示
editor-new = 新規…
editor-open-menu = 開く…
editor-save = 保存
editor-save-as-menu = 名前を付けて保存…
editor-export = zip に書き出す
editor-edit-server = サーバーを編集…
editor-leave = エディターを閉じる
editor-play = プレイ
editor-play-from-here = ここからプレイ
editor-undo = 元に戻す
editor-redo = やり直す
editor-cut = 切り取り
editor-copy = コピー
editor-paste = 貼り付け
editor-duplicate = 複製
editor-delete = 削除
editor-select-all = すべて選択
editor-select-nothing = 選択解除
editor-mirror-x = 左右反転
editor-mirror-y = 上下反転
editor-mirror-z = 前後反転
editor-quarter-turn = 90° 回転
editor-drop = 地面に落とす
editor-nudge = 微調整
editor-frame-selection = 選択を表示
editor-split-view = 1 画面 / 4 画面
editor-hide-points = ポイントを隠す
editor-snap = グリッドに吸着
editor-finer-grid = グリッドを細かく
editor-coarser-grid = グリッドを粗く

## Dialogs

editor-cancel = キャンセル
editor-close = 閉じる
editor-later = あとで
editor-recover = 復元
editor-recover-title = 未保存の作業を復元
editor-recover-about = 前回エディターが止まったときに開いていたものです。
editor-recover-newest = 最新を復元
editor-recovered-in-part = サイドカーの一部を読み込めなかったため、その部分を除きました。全文は { $file } に残しました
editor-discard-all = すべて破棄
editor-start-title = ミッションを作る
editor-start-empty = 空から始める
editor-from-template = テンプレートから
editor-template-empty = 空
editor-template-yard = 見張りのいる中庭
editor-template-exit = 出口を目指す
editor-from-floor = ローグライクのフロアから
editor-seed = シード
editor-depth = フロア
editor-generate = 生成
editor-from-file = ミッション・マップ・グリッドから
editor-from-file-about = 「開く」か、ウィンドウにドロップしてください。
editor-open = 開く
editor-mission = ミッション
editor-or-file = ファイル
editor-open-about = ミッション (.mif, .zip, .7z, .lzh)、マップ (.bd1, .map, .glb, .obj)、0 と 1 のグリッド (.txt, .csv)、または追加する画像。
editor-save-as = 名前を付けて保存
editor-name-or-path = 名前かパス
editor-replace-title = これらのファイルを置き換えますか?
editor-replace-about = 別のミッションのものか、他のプログラムが変更したものです。
editor-replace = 置き換える
editor-unsaved-title = 変更を保存しますか?
editor-unsaved-about = { $name } には未保存の変更があります。
editor-discard = 破棄
editor-zip-exists-title = 同じ名前の zip があります
editor-zip-exists-about = 別のミッションか、このミッションの以前の状態が入っています。
editor-keep-both = 両方残す
editor-reload-title = これらのファイルを読み直しますか?
editor-reload-about = ここで変更した箇所を他のプログラムも変更しました。読み直しは元に戻せます。
editor-reload = 読み直す
editor-keep-own = エディターの内容を使う
editor-reload-step = ファイルの再読み込み
editor-server-title = 稼働中のサーバーを編集
editor-server-about = サーバーのミッションを開きます。ブロックと人の変更はすぐ全員に反映されます。
editor-address = アドレス
editor-admin-secret = 管理者キー
editor-password = パスワード
editor-connect = 接続

## The status bar, and notices

editor-saved = { $file } を保存しました
editor-kept = 置き換える前の内容は { $file } に残しました
editor-exported = { $file } に書き出しました
editor-save-failed = 保存できませんでした (元のファイルはそのままです)
editor-reloaded = { $file } を読み直しました
editor-saved-as-unicode = { $encoding } にない文字があるため UTF-8 で保存します (OpenXOPS では文字化けします)
editor-bad-name = { $name } はミッション名に使えません。\ : * ? " < > | を含まない 1〜{ $limit } 文字で、Windows のデバイス名以外にしてください
editor-open-failed = 開けませんでした
editor-export-failed = 書き出せませんでした
editor-cannot-play = まだプレイできません
editor-not-saved = 未保存
editor-grid-on = グリッド { $step }
editor-grid-off = グリッド { $step } (オフ)
editor-fits-openxops = OpenXOPS で動きます
editor-needs-oxops = 完全に動くのは oxops のみ
editor-too-large = OpenXOPS の上限を超えています
editor-no-problems = 問題はありません
editor-file-missing = { $file } がありません
editor-problems = 問題: { $count } 件
editor-live-detached = サーバーに接続していません
editor-live-change = サーバー側の変更
editor-live-unsent = テクスチャ、テキスト、サイドカーはサーバーに送信されません。この変更を残すには、手元にコピーを保存してください。
editor-live-set-aside = サーバーのミッションが変わりました。未保存の作業は残してあり、次にエディターを起動したときに復元できます。
editor-live = { $address } を編集中
editor-live-not-admin = { $address } の管理者ではありません
editor-live-connecting = { $address } に接続中…
editor-refused-doorway = ここには壁がありません。この階の壁を指してください
editor-refused-full = これ以上は追加できません
editor-refused-operators = オペレーターの制限を超えています
editor-refused-far = 原点から遠すぎます
editor-refused-ids = ID が足りません。パス・イベント・対象は合わせて約 250 個までです
editor-refused-lines = イベントラインは 3 本とも使用中です
editor-refused-link = この組み合わせはリンクできません

## Views

editor-view-3d = 3D
editor-view-top = 上面
editor-view-front = 正面
editor-view-side = 側面
editor-view-start = 開始: { $event }

## Storeys, hiding, groups and the outline

editor-storey-up = 上の階へ
editor-storey-down = 下の階へ
editor-all-storeys = 全階と一つの階を切り替え
editor-hide = 選択を隠す
editor-isolate = 選択だけ表示
editor-show-all = すべて表示
editor-lock = 選択をロック
editor-unlock-all = すべてロック解除
editor-preview-light = モダン表示をプレビュー
editor-show-walkable = ボットが歩ける場所を表示
editor-find = 検索…
editor-group = グループ化
editor-ungroup = グループ解除
editor-group-name = グループ名
editor-bar-storey = 階
editor-bar-all = 全階
editor-bar-storey-about = 床の高さは { $height }。「{ $down }」で下の階、「{ $up }」で上の階へ。
editor-bar-new-storey-about = 高さ { $height } に新しい階を作ります。「{ $down }」で下の階、「{ $up }」で上の階へ。
editor-bar-heights = 高さ…
editor-bar-markers = マーカー…
editor-bar-light = ライト
editor-bar-walkable = 歩行範囲
editor-floor-height = 作る高さ
editor-slice-top = 断面の上端
editor-slice-bottom = 断面の下端
editor-filter-humans = 人物
editor-filter-weapons = 武器
editor-filter-props = 小物
editor-filter-paths = 経路ポイント
editor-filter-events = イベント
editor-filter-others = ゾーンなど
editor-walkable-open = 歩ける
editor-walkable-special = ドア・リフト・パッド
editor-walkable-cut-off = 開始地点から行けない
editor-walkable-busy = 経路を計算中…
editor-view-part-of = { $name } の一部
editor-page-outline = 一覧
editor-outline-search = 検索
editor-outline-nothing = 見つかりません。
editor-outline-groups = グループ
editor-outline-blocks = ブロック
editor-outline-group = { $name } ({ $count })
editor-outline-door = { $name } ({ $count }) ドア
editor-outline-mover = { $name } ({ $count }) 可動
editor-outline-on-storey = { $name } · { $storey } 階
editor-outline-hide = 表示と非表示
editor-outline-lock = ロックと解除
editor-refused-hidden = 非表示かロック中です。
editor-refused-group-empty = 先にブロックを選択してください。
editor-refused-group-large = グループは 1,024 個まで、各 4,096 ブロックまでです。
editor-refused-group-used = このグループはトリガーかタスクで使われています。

## The list of keys

editor-keys = キー一覧
editor-keys-look = 視点を回す・平面ビューを動かす
editor-keys-right-button = 右ボタン
editor-keys-slide = ビューを動かす
editor-keys-middle-button = 中ボタン
editor-keys-zoom = ズーム
editor-keys-wheel = ホイール
editor-keys-fly = 移動 (Shift で高速)
editor-keys-letters = { $keys }
editor-keys-arrows = 矢印, PageUp, PageDown
editor-keys-tools = ツール
editor-keys-digits = 1〜0
editor-keys-next = ツールの次の種類
editor-keys-tab = Tab
editor-show-tools = ツール
editor-show-views = マップ
editor-show-pages = 詳細

## Tools

editor-tool-select = 選択
editor-tool-select-about = クリックで選択、もう一度で奥のもの、Shift で追加。ドラッグで範囲選択、選択中のものは移動。
editor-tool-move = 移動
editor-tool-move-about = ドラッグで移動。3D では Ctrl で上下。矢印キーと PageUp・PageDown で微調整。
editor-tool-rotate = 回転
editor-tool-rotate-about = 選択の周りをドラッグして 15° ずつ回転。Shift で自由回転。
editor-tool-scale = 拡大縮小
editor-tool-scale-about = ハンドルをドラッグして辺を動かします。Shift で比率を保持。
editor-tool-build = 作成
editor-tool-build-about = 地面に四角形を、壁なら線をドラッグします。出入口と窓は壁をクリックします。Tab で次の形になります。
editor-tool-reshape = 変形
editor-tool-reshape-about = ブロックをクリックし、面・辺・頂点をドラッグ。3D では Ctrl で上下。
editor-tool-paint = ペイント
editor-tool-paint-about = 面をクリックまたはドラッグします。Shift でブロック全体を塗ります。Ctrl で面のテクスチャを取り、そのままドラッグすると隣の面へ回り込ませます。
editor-tool-place = 配置
editor-tool-place-about = クリックで配置、ドラッグで向き。Tab で次の種類。イベントは選択中のものに続きます。
editor-tool-path = パス
editor-tool-path-about = 人かパスをクリックし、行き先を順にクリック。Esc で終了。
editor-tool-link = リンク
editor-tool-link-about = イベントから次のイベントや対象へ、人やパスからパスへドラッグします。
editor-tool-height = 高さ
editor-tool-floor = 床
editor-tool-loop = 巡回する
editor-tool-about-teams = プレイヤーはチーム { $team } です。他のチームは敵です。

## Shapes

editor-shape-block = ブロック
editor-shape-room = 部屋
editor-shape-roofed-room = 屋根付き
editor-shape-ramp = スロープ
editor-shape-stairs = 階段
editor-shape-doorway = 出入口

## The pages of the side panel

editor-page-selection = 選択
editor-page-mission = 任務
editor-page-messages = メッセージ
editor-page-textures = テクスチャ
editor-page-nothing = 何も選択されていません。
editor-page-welcome = はじめに: 部屋を作り (5)、プレイヤーと敵を置き (8)、敵にパスを引いて (9)、プレイします。
editor-page-camera = 右ボタンで視点、ホイールでズーム、{ $keys } で移動。F1 でキー一覧。
editor-page-things = { $count } 個

## A block

editor-block-number = ブロック { $number }
editor-block-twisted = 平らかねじれているため、表示されますが当たり判定はありません。
editor-block-this-face = この面
editor-block-all-faces = すべての面
editor-block-invisible = 透明
editor-block-texture = テクスチャ
editor-block-align = 位置合わせ
editor-block-corner = 角の位置
editor-block-position = 位置
editor-block-size = 大きさ
editor-block-tile = タイル
editor-block-fit = 全体
editor-block-turn = 回転
editor-block-flip = 反転
editor-block-larger = 大きく
editor-block-smaller = 小さく
editor-block-left = 左へ
editor-block-right = 右へ
editor-block-up = 上へ
editor-block-down = 下へ

## The mission's description

editor-mission-name = 名前
editor-mission-title = タイトル
editor-mission-sky = 空
editor-sky-none = なし
editor-sky-fair = 晴れ
editor-sky-overcast = 曇り
editor-sky-night = 夜
editor-sky-dusk = 夕暮れ
editor-sky-wilderness = 荒野
editor-mission-dark = 暗い
editor-mission-extra-collision = 追加の当たり判定
editor-mission-crouch = しゃがみを許可
editor-mission-keep-rounds = リロードで残弾を保持
editor-mission-large = OpenXOPS の制限を無視
editor-mission-briefing = ブリーフィング
editor-mission-briefing-cut = { $bytes } バイト × { $lines } 行までしか表示されません。
editor-mission-picture-1 = 画像 1
editor-mission-picture-2 = 画像 2
editor-mission-about-pictures = 画像をウィンドウにドロップすると追加できます。
editor-mission-about-messages = イベントが番号で表示します。
editor-mission-texture-slot = テクスチャスロット
editor-mission-slot-picture = 置き換え
editor-mission-about-textures = 画像は空いているスロットに入り、何も塗り替えません。自分の画像はウィンドウにドロップします。

## A point

editor-point-human = 人
editor-point-weapon = 武器
editor-point-prop = 小物
editor-point-event = イベント
editor-point-player = プレイヤー
editor-point-nothing = なし
editor-point-own-prop = 追加小物
editor-point-human-of-team = { $kind }・チーム { $team }
editor-point-either-weapon = { $first } か { $second }
editor-point-wait = { $seconds } 秒待ち
editor-point-unused-info = 未使用の人情報
editor-point-unknown = 種類 { $kind } のポイント
editor-point-kind = 種類
editor-point-team = チーム
editor-point-order = 行動
editor-point-first-branch = 分岐先 1
editor-point-second-branch = 分岐先 2
editor-point-or = または
editor-point-who = 対象の人
editor-point-which = 対象
editor-point-then = 次
editor-point-grounded = 地面に置く
editor-point-armed = 主武器を持つ
editor-point-make-player = プレイヤーにする
editor-point-role = 役割
editor-point-rounds = 弾数
editor-point-random = 2 つからランダム
editor-point-starts = 開始時に実行
editor-point-seconds = 秒数
editor-point-number = 番号
editor-point-text = 本文
editor-point-show-raw = P1〜P4 を表示
editor-point-p1 = P1
editor-point-p2 = P2
editor-point-p3 = P3
editor-point-p4 = P4

## What a path tells a human

editor-order-walk = 歩く
editor-order-run = 走る
editor-order-pause = 5 秒待つ
editor-order-wait = 待機
editor-order-wait-for-alert = 警戒まで待機
editor-order-priority-run = 優先して走る
editor-order-grenade = 手榴弾を投げる
editor-order-follow = 追尾
editor-order-fork = ランダム分岐

## Events

editor-event-arrival = 到着待ち
editor-event-death = 死亡待ち
editor-event-destruction = 小物破壊待ち
editor-event-case = ケース待ち
editor-event-timer = 時間待ち
editor-event-message = メッセージ
editor-event-release = 歩きに変更
editor-event-change-team = チーム変更
editor-event-complete = 任務達成
editor-event-failed = 任務失敗
editor-event-engine-check = OpenXOPS 判定

## Crystals, zones and their operators

editor-operator-crystal = クリスタル
editor-operator-zone = ゾーン
editor-operator-jump-pad = ジャンプ台
editor-operator-wind = 風
editor-operator-gravity = 重力
editor-operator-magnet = 磁石
editor-operator-spring = ばね
editor-operator-warp = ワープ
editor-operator-drift-and-spin = 直進と回転
editor-operator-face-the-player = プレイヤーを向く
editor-operator-shuttle = 往復
editor-operator-plugin = プラグイン
editor-operator-effect = 効果
editor-operator-speed = 速さ
editor-operator-acts-on-everyone = 全員に作用
editor-operator-acts-on-players = プレイヤーに作用
editor-operator-acts-on-grenades = 手榴弾に作用
editor-operator-acts-on-weapons = 武器に作用
editor-operator-acts-on-props = 小物に作用
editor-operator-facing = 向き
editor-operator-absorption = 吸収
editor-operator-refraction = 屈折率
editor-operator-spin = 回転速度
editor-operator-grip = 強さ
editor-operator-strength = 強さ
editor-operator-range = 範囲
editor-operator-stiffness = 硬さ
editor-operator-length = 長さ
editor-operator-damping = 減衰
editor-operator-tint = 色
editor-operator-reflections = 反射回数
editor-operator-push = 押す向き
editor-operator-to = 目標
editor-operator-pulse = 周期 (秒)
