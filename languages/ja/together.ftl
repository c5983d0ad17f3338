### Translated by a language model.

## Playing together: split screen, the kill feed and the lobby

menu-split-screen = 画面分割
split-player = プレイヤー{ $number }
split-join = パッドの { $button } か { $key } で参加
split-join-by-pad = パッドの { $button } で参加
split-pad = ゲームパッド
    { $button } で抜ける
split-keys = キーとマウス
    { $button } で抜ける
split-too-few = 先に2人以上が参加してください
split-layout = 2人の画面
split-rows = 上下
split-columns = 左右
split-start-again = 画面分割でやり直す
split-unplugged = { $player }のパッドが外れました。空いているパッドのボタンを押してください。
action-team-chat = チームチャット
action-ping = ピン
feed-head-shot = { $weapon } ヘッドショット
feed-killed = 撃破
feed-died = 死亡
feed-ally = 味方
feed-enemy = 敵

online-write-to-team = チームに書く
online-team = チーム
online-download-size = { $done } / { $total } MB
online-download-pace = { $size }  ·  { $speed } kB/s  ·  残り { $left }
room-heading = ロビー
room-with-bots = { $mode }、ボット込みで{ $count }人（{ $skill }）
room-start = 開始
room-tally = 準備完了 { $ready }/{ $count }
room-ready = 準備完了
room-not-ready = 準備中
room-yes = はい
room-no = いいえ
room-side = 陣営
room-everybody = プレイヤー
room-playing = 参加
room-watching = 観戦
room-host = ホスト
room-away = 応答なし
room-bots = ボット
room-bots-up-to = { $count }人まで補充
room-skill = ボットの腕前
room-rotation = ローテーション
room-in-rotation = { $number }番目
room-next = 次: { $mission }
room-starts-in = 開始まで { $seconds }
room-players = キックとBAN
room-nobody-else = ほかに誰もいません
room-kick = このゲームからキック
room-ban = 今後すべてのゲームでBAN
room-unban = BAN中: 解除する
room-side-bots = + ボット{ $count }体
room-watchers = 観戦: { $names }
online-kicked = { $name } がキックされました
online-banned = { $name } がBANされました
online-end-question = ゲームを終了しますか？
online-end-no = いいえ、続ける
online-end-yes = はい、全員を切断する
room-gather = ラウンドを終える
