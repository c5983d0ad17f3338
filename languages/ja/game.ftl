### Translated by a language model.

## Words that many screens use

common-on = オン
common-off = オフ
common-back = 戻る
common-cancel = キャンセル
common-select = 決定
common-options = オプション
common-back-to-the-menu = メニューに戻る
common-loading = 読み込み中
common-saved-file = { $file } を保存しました
common-more-warnings = …ほか { $count } 件。ミッションの警告はコマンド「oxops check」で確認できます。

## The keyboard on the screen

keyboard-erase = 削除
keyboard-done = 完了
keyboard-space = 空白
keyboard-shift = シフト
keyboard-script = kana

## Touch controls

touch-arrange = ボタンの配置
touch-about-arranging = スティックやボタンを好きな位置へドラッグしてください。
touch-reset = 元に戻す
pointing-by-touch = 1 本指でツールを使います。2 本指で視点の移動とピンチ、3 本指で見回します。
pointing-by-pad = { $move } ポインター　{ $click } クリック　{ $slide } 押しながら移動　{ $look } 押しながら見回す　{ $zoom } ズーム　{ $cancel } 取消

## Finding a file or a folder

browser-find-folder = X Operations のフォルダー
browser-find-file = アドオンやリプレイを開く
browser-this-folder = このフォルダーを使う
browser-no-folder = 使うのをやめる
browser-parent = 上へ
browser-type-path = パスを入力
browser-cannot-open = { $folder } を開けません: { $problem }

## The main menu

menu-missions = ミッション
menu-roguelike = ローグライク
menu-replays = リプレイ
menu-online = オンライン
menu-editor = エディター
menu-files = ファイル
menu-quit = 終了
menu-drop-game-folder = X Operations をお持ちなら、「ミッション」の「公式」でフォルダーを選ぶか、このウィンドウにドロップしてください。
menu-imported = X Operations の設定を取り込みました

## The opening

opening-original = 原作 X OPERATIONS
opening-original-authors = nine-two / TENNKUU
opening-recreation = 再現 OPENXOPS
opening-recreation-author = [-_-;](mikan)
opening-title = OXOPS

## The list of missions

missions-campaign = キャンペーン
missions-first-act = 第1幕
missions-interlude = 幕間
missions-second-act = 第2幕
credits-heading = クレジット
credits-text =
    プレイしていただき、ありがとうございました。

    ルールとファイル形式は、nine-two と TENNKUU による X Operations のもので、[-_-;](mikan) と OpenXOPS プロジェクトが OpenXOPS で再現したものです。oxops はそのコードやデータを含みません。

    エンジン、アート、サウンド、そしてこのキャンペーンは oxops のために作られ、MIT および Apache 2.0 ライセンスで自由に使えます。Rust と多くの自由なライブラリの上に成り立っています。

    どのミッションもエディタで開けます。次はあなたの番です。
missions-official = 公式
missions-add-ons = アドオン
missions-search = 検索
missions-type-to-search = 文字入力で検索
missions-choose-folder = フォルダー選択
missions-open-file = ファイルを開く
missions-nothing-matches = 該当するミッションはありません。
missions-looking = アドオンを検索中…
missions-no-add-ons = アドオンの .zip、.7z、.lzh、.mif は、下のボタンで開くか、このウィンドウにドロップすると遊べます。X Operations や oxops の addon フォルダーにあるものは、ここに並びます。
missions-no-official = 58 本の公式ミッションには、フリーウェア X Operations のデータが必要です。下のボタンでそのフォルダーを選ぶか、このウィンドウにドロップしてください。
missions-unpack = 要展開
missions-unpack-about = この書庫は oxops では開けません。同じフォルダーに展開すると、中のミッションがここに並びます。
missions-best-result = ベスト記録
missions-not-completed = 未クリア
missions-cannot-play = このミッションは遊べません

## The briefing

briefing-heading = ブリーフィング
briefing-begin = 作戦開始

## In a mission

play-paused = 一時停止
play-resume = 再開
play-restart = 最初からやり直す
play-leave = ミッションをやめる
play-dead-cannot-save = 死亡中はセーブできません
play-saved = セーブしました
play-checkpoint = チェックポイントに到達しました
play-last-checkpoint = チェックポイントから再開
play-loaded = ロードしました
play-hud-changed = HUD: { $mode }。{ $button } で切り替えます
play-no-quick-save = セーブがありません
console-more = Page Up: あと{ $count }行
console-type = 入力

## The result

result-heading = リザルト
result-time = タイム
result-rounds-on-target = 命中弾数
result-accuracy = 命中率
result-kills = 倒した敵
result-head-shots = ヘッドショット
result-complete = 任務完了
result-failed = 任務失敗
result-new-best = ベストタイム更新
result-best = ベストタイム { $time }
result-next-mission = 次のミッション
result-play-again = もう一度

## Replays

replay-none = プレイしたミッションは自動で記録され、ここに並びます。
replay-cannot-show = このリプレイは再生できません
replay-cut-short = この記録は途中で切れています
replay-diverged = { $tick } ティック以降は記録と一致しません
replay-play = 再生
replay-pause = 一時停止
replay-tick-back = 1コマ戻る
replay-tick-forward = 1コマ進む
replay-seek-back = 5秒戻る
replay-seek-forward = 5秒進む
replay-slower = 遅く
replay-faster = 速く
replay-camera = カメラ
replay-next-player = 次のプレイヤー

## Joining and hosting

lobby-join = 参加
lobby-host = ホスト
lobby-your-name = 名前
lobby-password = パスワード
lobby-none = なし
lobby-enter = ゲームに参加する
lobby-watch = 観戦する
lobby-record = 試合を記録する
lobby-start = ゲームを開始する
lobby-mission = ミッション
lobby-mode = モード
lobby-co-op = 協力
lobby-open-to = 公開範囲
lobby-this-computer = このPCのみ
lobby-the-network = ネットワーク
lobby-about-private = { $address } で待ち受けます。参加できるのはこのPCだけです。他の人と遊ぶには公開範囲を変えてください。
lobby-about-public = { $address } で待ち受けます。パスワードがなければ、このPCに届く人は誰でも参加できます。インターネットに公開するには、ルーターでこの UDP ポートを開けてください。
lobby-cannot-host = ゲームを開始できません
lobby-cannot-join = ゲームに参加できません

## In an online game

online-own-game = あなたのゲーム
online-listening-private = { $address } で待ち受け中: このPCからのみ参加できます
online-listening-everywhere = ポート { $port } でネットワークに公開しています。フレンドは参加タブで見つけるか、このPCのIPアドレスを入力します。
online-listening-public = { $address } で待ち受け中: ネットワークに公開しています
online-downloading = ミッションをダウンロード中
online-connecting = { $address } に接続中
online-disconnected = 切断されました
online-reconnecting = 再接続しています...
online-joined = { $name } が参加しました
online-left = { $name } が退出しました
online-write = 全員にメッセージ
online-resume = ゲームに戻る
online-play = 参戦する
online-watch = 観戦する
online-end = ゲームを終了する
online-leave = 退出する
online-respawn = 復帰まで { $seconds }
online-character = キャラクター
online-watching = { $name } を観戦中（{ $button }: 次へ）

## The scoreboard

scores-blue = 青
scores-red = 赤
scores-points = スコア
scores-kills = キル
scores-deaths = デス
scores-ping = 遅延
scores-players = 参加者: { $count }

## The options; settings.ftl has their rows

options-video = 画面
options-sound = サウンド
options-controls = 操作
options-buttons = ボタン配置
options-game = ゲーム
options-comfort = 見やすさ
options-plugins = プラグイン
options-clear = 解除
options-no-plugins = プラグインがありません。oxops の plugins フォルダーか、プログラムと同じ場所に置いてください。
options-about-buttons = ひとつの操作に複数のボタンを割り当てられます。割り当て済みのボタンを押すと解除します。
options-reset-buttons = すべて初期設定に戻す
options-choose-again = もう一度選ぶと実行します
options-buttons-reset = すべてのボタンを初期設定に戻しました
options-button-taken = { $button } を「{ $action }」から解除しました
options-press-button = キーかボタンを押してください…

## What can be bound to a button

action-move-forward = 前進
action-move-back = 後退
action-move-left = 左へ移動
action-move-right = 右へ移動
action-walk = 歩く
action-jump = ジャンプ
action-crouch = しゃがむ
door-open = 開ける
door-close = 閉める
door-locked = 施錠中
action-use = 使う
action-fire = 射撃
action-zoom = ズーム
action-reload = リロード
action-switch-weapon = 武器の持ち替え
action-weapon-1 = 武器1
action-weapon-2 = 武器2
action-fire-mode = 連射切り替え
action-drop-weapon = 武器を捨てる
action-look-up = 上を向く
action-look-down = 下を向く
action-turn-left = 左を向く
action-turn-right = 右を向く
action-pause = 一時停止
action-restart-mission = ミッションをやり直す
action-quick-save = クイックセーブ
action-quick-load = クイックロード
action-third-person = 三人称視点
action-orbit-up = カメラを上へ
action-orbit-down = カメラを下へ
action-orbit-left = カメラを左へ
action-orbit-right = カメラを右へ
action-change-hud = HUD切り替え
action-show-arms = 腕の表示
action-screenshot = スクリーンショット
action-chat = チャット
action-scoreboard = スコア表
action-map-and-crystals = 地図と持ち物
action-console = コンソール

## The mouse. Keys and a pad's buttons go by what is printed on them.

mouse-left = 左クリック
mouse-right = 右クリック
mouse-middle = 中クリック
mouse-back = マウスの戻る
mouse-forward = マウスの進む
mouse-wheel-up = ホイール上
mouse-wheel-down = ホイール下
