## The page that a key or the pause menu opens

action-objectives = 目標と地図
overview-objectives = 目標
overview-messages = 通信記録
overview-close = 拡大
overview-whole = 全体
overview-or = または：
overview-no-objectives = 目標は示されていません。ブリーフィングを確認してください。
overview-no-messages = 通信はまだありません。
compass-north = 北
compass-east = 東
compass-south = 南
compass-west = 西

## Objectives that are worked out from a mission's events

goal-eliminate = 敵を全滅させる
goal-kill = 標的を倒す
goal-kill-several = 標的をすべて倒す
goal-destroy = 目標物を破壊する
goal-destroy-several = 目標物をすべて破壊する
goal-reach = 目標地点へ向かう
goal-escort = 対象を目標地点まで送り届ける
goal-escort-several = 対象全員を目標地点まで送り届ける
goal-fetch = ケースを手に入れる
goal-deliver = ケースを目標地点へ運ぶ
goal-survive = 持ちこたえる
goal-protect = 保護対象を死なせない
goal-protect-several = 保護対象を全員守る
goal-preserve = 目標物を壊させない
goal-stop = 標的を逃がさない
goal-avoid = 禁止区域に近づかない
goal-deadline = 時間内に完了する
mark-target = 標的
mark-case = ケース
mark-protect = 保護
mark-avoid = 立入禁止
clock-survive = 防衛
clock-deadline = 残り時間

## Why a mission was lost

failure-protect = 保護対象が死亡した。
failure-preserve = 守るべき物が破壊された。
failure-stop = 標的を逃がした。
failure-avoid = 禁止区域に入った。
failure-deadline = 時間切れになった。
failure-unknown = 作戦は中止された。
failure-killed-by = 殺害者：{ $who }。
failure-accident = 事故だった。
failure-killer = 相手：{ $who }、{ $side } { $metres }{ "\u00A0" }m。
failure-shot = 銃撃を受けて死亡した。
failure-shot-in-the-head = 頭部を撃たれて死亡した。
failure-blast = 爆発で死亡した。
failure-own-blast = 自分の起こした爆発で死亡した。
failure-claw = 引き裂かれて死亡した。
failure-fall = 転落して死亡した。
failure-crush = 押しつぶされて死亡した。
failure-died = 死亡した。
failure-ahead = 前方
failure-behind = 後方
failure-left = 左
failure-right = 右
failure-above = 上方
culprit-you = あなた
culprit-enemy = 敵
culprit-ally = 味方
culprit-zombie = ゾンビ
culprit-robot = ロボット
culprit-armed = { $who } ({ $weapon })
result-retry = もう一度挑戦
result-last-save = 最後のセーブ
result-review = 最後の10秒を見る

## Levels and medals

choice-easy = イージー
choice-normal = ノーマル
choice-hard = ハード
choice-expert = エキスパート
level-easy = 受けるダメージは4分の1。敵の射撃は遅い。
level-normal = 作者が作ったままの難易度。2、3発で死ぬ。
level-hard = 敵は早く気づき、速く撃ち、威力も高い。
level-expert = 敵はほとんど見逃さない。2発で死ぬ。
medal-time = タイム
medal-accuracy = 命中率
medal-stealth = 隠密
medal-alerts = 発見 ≤ { $count }
result-alerts = 発見された回数
result-helped = 補助を使った勝利は記録とメダルの対象外です
setting-game-difficulty = 難易度
setting-game-difficulty-help = ミッションの難しさ。ノーマルは作者が作ったままです。

## Aids

choice-on = オン
setting-comfort-objectives = 目標の表示
setting-comfort-objectives-help = 従来のミッションの目標を表示します。自動はクラシック表示でオフ。
setting-comfort-markers = マーカー
setting-comfort-markers-help = 目標と味方に印を付けます。自動はクラシック表示で追加しません。
setting-comfort-compass = コンパス
setting-comfort-compass-help = 画面上部の方位表示。自動はクラシック表示でオフ。

## The list of replays

replay-won = 成功
replay-lost = 失敗
replay-unfinished = 中断
replay-keep = 保存
replay-kept = 保存中
replay-best = ベスト
replay-best-stays = 自己ベストは更新されるまで保存されます
replay-yours-stays = このリプレイは削除されません

## The plugins that come with oxops

plugin-compass = 目印を置けるコンパス。コンソールの 「mark 名前」 で戻る方向を示します。
plugin-hill = ゲームモード hill：マップの中央を確保します。
plugin-ladder = 拳銃から始め、敵を倒すたびに次の銃に替わります。
plugin-regen = 体力が自然に回復します。
plugin-software = GPUを使わずCPUで描画します。映像の設定で選びます。
plugin-tactics = 遮蔽物を使い、回り込み、情報を共有する賢いAI。
plugin-wav = 音声をWAVファイルに録音します。サウンドの設定で選びます。
plugin-unknown = 他の作者のプラグイン。オンにすると説明が出ます。あなたの権限で動作します。
