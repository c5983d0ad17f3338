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
split-done = 完了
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
