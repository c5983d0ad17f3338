## The page

editor-page-logic = ロジック
logic-deed = ロジック
logic-triggers = トリガー
logic-objectives = 目標
logic-scenes = カットシーン
logic-lines = イベントライン
logic-tasks = タスク
logic-names = 名前
logic-light = 照明
logic-back = ‹ 一覧に戻る
logic-move-up = 上へ
logic-move-down = 下へ
logic-add = 追加
logic-refused-name = 名前は 1〜32 文字の英字、数字、- と _ です
logic-refused-taken = その名前はすでに使われています
logic-refused-pick = それはここでは使えません
logic-refused-value = その値ではミッションを読み込めなくなります

## Triggers

logic-add-trigger = + 新しいトリガー: いつ…
logic-about-triggers = トリガーは「これが起きたとき、これが成り立てば、これを行う」を表します。ドア、リフト、人質、増援は、ブロックや人を選んで詳細から作れます。
logic-when = いつ
logic-if = 条件
logic-do = 実行
logic-else = そうでなければ
logic-add-step = + ステップを追加…
logic-add-condition = + 条件を追加…
logic-word = 選ぶ…
logic-search = 入力して検索
logic-pick-exit = 人質を連れて行く場所をクリック。Esc ならプレイヤーの開始地点。
logic-common = よく使うもの
logic-becomes-true = { $topic }: 成り立ったとき
logic-several = 複数の条件
logic-any-of = いずれか
logic-not = 否定: { $condition }
logic-negate = 反対にする
logic-test = 比較
logic-no-test = 比較しない
logic-once = 一度だけ
logic-disabled = 有効にされるまでオフ
logic-yes = はい
logic-no = いいえ
logic-any = どれでも
logic-not-set = 未設定
logic-unchosen = 未選択
logic-seconds = { $seconds } 秒
logic-leave-out = 省略する
logic-plain-value = 値を設定
logic-answer = クエリの答え
logic-row = 行 { $number }
logic-add-row = + 行を追加

## Picking in a view

logic-pick = 指定
logic-pick-switch = スイッチを置く壁か床、または小さなブロックや小物をクリック。Esc で中止。
logic-pick-objective = 倒す人、壊す・取る・使う物、または行く場所をクリック。Esc で中止。
logic-pick-ground = 床の上の場所をクリック。Esc で中止。
logic-pick-human = 人をクリック。Shift で複数。Esc でそのまま。
logic-pick-prop = 小物をクリック。Shift で複数。Esc でそのまま。
logic-pick-place = 場所か物をクリック。Shift で複数。Esc でそのまま。
logic-pick-path = パスのポイントをクリック。Esc でそのまま。
logic-pick-event = イベントをクリック。Esc でそのまま。
logic-pick-zone = ゾーンのマーカー、または新しいゾーンを置く床をクリック。Esc でそのまま。
logic-pick-group = ドア、リフト、その他のブロックをクリック。Esc でそのまま。
logic-pick-thing = ブロック、人、小物、武器のどれかをクリック。Esc でそのまま。

## The last trial

logic-in-trial = 前回の試遊で: { $problem }
logic-not-tried = 前回の試遊の後に変更されています。
logic-never-fired = 前回の試遊では発動しませんでした。
logic-fired = 前回の試遊で { $count } 回発動。最後は { $seconds } 秒。

## Doors, lifts and glass

logic-make = 種類
logic-sliding-door = 引き戸
logic-swinging-door = 開き戸
logic-lift = リフト
logic-glass = ガラス
logic-make-sliding-door = 引き戸にする
logic-make-swinging-door = 開き戸にする
logic-make-lift = リフトにする
logic-make-glass = 割れるガラスにする
logic-plain-blocks = 普通のブロック
logic-lock-with-switch = スイッチで施錠…
logic-add-switch = スイッチを追加…
logic-other-way = 向きを変える
logic-pick-hinge = 蝶番…
logic-pick-landing = 行き先の床…
logic-cut-shaft = 昇降路をあける
logic-locked = 施錠
logic-runs = 動作
logic-runs-itself = 自動で往復
logic-runs-rider = 乗ったとき
logic-runs-triggers = スイッチとトリガーで
logic-slide = 移動量
logic-turn = 回転
logic-axis = 軸
logic-pivot = 回転の中心
logic-travel-time = 秒数
logic-close-after = 閉まるまで
logic-open-after = 開くまで
logic-zero-is-never = 0 は「なし」です。
logic-more = グループの詳細
logic-blocked = 挟まれたら
logic-blocked-stop = 待つ
logic-blocked-reverse = 戻る
logic-blocked-crush = 押しつぶす
logic-hp = 耐久力
logic-sound = 音
logic-prompt = 案内文
logic-is-door = 「使う」で開く
logic-starts-open = 最初から開いている
logic-present = 最初からある
logic-visible = 表示する
logic-passes-people = 人が通れる
logic-passes-bullets = 弾が通る
logic-passes-sight = AI から見通せる

## The selection's logic

logic-when-used = + 使われたとき
logic-when-opened = + 開いたとき
logic-when-destroyed = + 壊されたとき
logic-when-dead = + 倒されたとき
logic-when-taken = + 拾われたとき
logic-when-entered = + 入ったとき
logic-appears = 出現
logic-appears-at-start = 最初から
logic-appears-on-new = 新しいトリガーで…
logic-make-reinforcement = 警報で来る増援にする
logic-make-hostage = 人質にする
logic-named-place = 名前のある場所

## Objectives, cut scenes, event lines and names

logic-add-objective = + 新しい目標…
logic-about-objectives = 目標はプレイヤーの一覧の一行で、マーカーが付きます。トリガーで達成します。
logic-needed = 勝利に必要
logic-add-scene = + 3D ビューから新しいカットシーン
logic-about-scenes = 3D ビューをカメラの位置まで動かして追加します。トリガーを変えるまでは開始時に流れます。
logic-shot = ショット { $number }
logic-add-shot = + 3D ビューからショットを追加
logic-shot-look = ここから見る
logic-shot-start = 3D ビューを始点に
logic-shot-end = 3D ビューを終点に
logic-line = ライン { $number }
logic-new-line = 新しいライン
logic-first-event = 最初は
logic-add-event = 続けて追加
logic-loose-events = どのラインにもない
logic-add-name = + 新しい名前…
logic-add-variable = + 新しい変数
logic-about-names = トリガーで指定したものには自動で名前が付きます。変数は初期値が必要なときだけここに追加します。
logic-means = 対象
logic-first-value = 初期値

## Light

logic-lamp = ランプ
logic-add-lamp = + 新しいランプ…
logic-colour = 色
logic-sun-and-fog = 太陽と霧
logic-by-sky = 空に合わせる
logic-sun-yaw = 太陽の方位
logic-sun-pitch = 太陽の高さ
logic-sun-strength = 日差し
logic-sun-colour = 太陽の色
logic-fog-start = 霧の始まり
logic-fog-end = 霧の終わり
logic-fog-colour = 霧の色

## Tasks

logic-add-task = 新しいタスク
logic-about-tasks = タスクはオペレーターで物を動かします。ジャンプ台、風、ジップライン、空撮カメラなどです。
logic-show-task = タスク全体…
logic-operators = オペレーター
logic-targets = 対象
logic-everywhere = どこでも
logic-attach = 開始
logic-detach = 終了
logic-no-cue = 目印を描かない
logic-cause-when = 次のとき…
logic-cause-command = トリガーのステップでのみ
logic-cause-outside = ゾーンの外にいるものごとに
logic-cause-finished = 終わったものごとに
logic-repeat = 終点で
logic-repeat-once = 止まる
logic-repeat-loop = 最初に戻る
logic-repeat-bounce = 引き返す
logic-place = 場所
logic-place-home = 開始した場所
logic-place-player = 最も近いプレイヤー
logic-place-cursor = プレイヤーの照準先
logic-place-point = 固定の点
logic-add-point = この後に点を追加
logic-climbs = 上下の向きに従う
logic-faces-ahead = 進む方を向く
logic-turns-on-arrival = 到着時に向きを変える
logic-plugin-id = プラグイン
logic-plugin-numbers = 数値

## What new triggers tell players

logic-text-unlock = ドアを解錠する
logic-text-unlocked = ドアが開いた。
logic-text-locked = 鍵がかかっている。スイッチを探せ。
logic-text-call = スイッチを押す
logic-text-alarm = 警報が鳴った！
logic-text-reach = 目標地点へ向かえ
logic-text-kill = 標的を倒せ
logic-text-destroy = 標的を破壊せよ
logic-text-take = 目標の品を取れ
logic-text-use = 目標の装置を使え
logic-text-find-hostage = 人質を解放せよ
logic-text-free-hostage = 人質を解放する
logic-text-lead-hostage = 人質を出口まで連れて行け
logic-text-hostage-dead = 人質が死亡した。
