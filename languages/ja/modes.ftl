### Translated by a language model.

## In play

story-mode-ready = 準備
story-mode-won = ラウンド勝利
story-mode-lost = ラウンド敗北
story-mode-drawn = ラウンド引き分け
story-mode-back = 次のラウンドで復帰する
story-mode-time-up = 時間切れ
story-mode-ours-left = 自軍の残り
story-mode-enemies = 敵の残り
story-mode-waiting = 対戦相手を待っている
story-mode-teams-aim = 相手より多く倒せ
story-mode-teams-limit = 勝利キル数
story-mode-teams-deciding = 決勝のキル
story-mode-teams-reached = キル数が上限に達した
story-mode-teams-draw = 同点: 次のキルで決着
story-mode-elimination-aim = 敵を全滅させよ。命はひとつだ
story-mode-elimination-nobody = 誰も残っていない
story-mode-elimination-standing = 一方が全滅した
story-mode-flag-limit = 勝利奪取数
story-mode-flag-ours = 味方の旗
story-mode-flag-theirs = 敵の旗
story-mode-flag-take = 敵の旗を奪って自陣の旗台へ運べ
story-mode-flag-bring = 敵の旗を自陣の旗台へ運べ
story-mode-flag-carrying = 敵の旗を持っている
story-mode-flag-here = ここへ運べ
story-mode-flag-guard = 味方の旗を守れ
story-mode-flag-get-back = 味方の旗を取り返せ
story-mode-flag-ours-taken = 旗を奪われた
story-mode-flag-theirs-taken = 敵の旗を奪った
story-mode-flag-ours-dropped = 敵が味方の旗を落とした
story-mode-flag-theirs-dropped = 味方が敵の旗を落とした
story-mode-flag-ours-back = 味方の旗が戻った
story-mode-flag-theirs-back = 敵の旗が戻った
story-mode-flag-ours-captured = 旗を持ち帰られた
story-mode-flag-theirs-captured = 敵の旗を持ち帰った
story-mode-flag-captured = 旗が持ち帰られた
story-mode-flag-by-kills = 同点のためキル数で決着
story-mode-flag-draw = 同点: 次の奪取で決着
story-mode-waves-aim = 陣地を守れ
story-mode-waves-post = 陣地
story-mode-waves-wave = ウェーブ
story-mode-waves-coming = 敵が来るぞ
story-mode-waves-held = 陣地を守り抜いた
story-mode-waves-beaten = ウェーブを撃退した。治療と補給を受けた
story-mode-waves-next = 次のウェーブ
story-mode-waves-taking = 陣地が奪われつつある
story-mode-waves-falling = 陣地陥落まで
story-mode-waves-fallen = 陣地が陥落した
story-defuse-plant-at = A か B に爆弾を設置せよ
story-defuse-defend = A と B を守れ
story-defuse-plant = 爆弾を設置
story-defuse-exploded = 爆弾が爆発した
story-defuse-defused = 爆弾が解除された
story-defuse-bomb = 爆弾
story-defuse-defuse = 爆弾を解除
story-defuse-guard = 爆弾を守れ
story-defuse-planted = 爆弾が設置された
story-defuse-defenders-dead = 防衛側は全滅した
story-defuse-attackers-dead = 攻撃側は全滅した

## Instant action

menu-instant = インスタントアクション
instant-start = 開始
instant-map = マップ
instant-mode = モード
instant-allies = 味方
instant-enemies = 敵
instant-skill = 練度
instant-weapons = 武器
instant-rivals = 敵側のプレイヤー
instant-free-maps = フリー
instant-floor = 自動生成フロア
instant-floor-title = 戦闘ごとに新しく作られるローグライクのフロア
instant-recruit = 新兵
instant-regular = 一般兵
instant-veteran = 熟練兵
instant-elite = 精鋭
instant-weapons-own = ミッションのまま
instant-weapons-mixed = 混成
instant-weapons-rifles = ライフル
instant-weapons-smgs = サブマシンガン
instant-weapons-snipers = 狙撃銃
instant-weapons-heavy = 重火器
instant-weapons-pistols = 拳銃
instant-you = あなた
instant-watching = { $next }: 次の味方 · { $hurry } 長押し: 早送り
instant-victory = 勝利
instant-defeat = 敗北
instant-rematch = 再戦
instant-leave = 戻る
hud-victory = 勝利
hud-defeat = 敗北
mode-teams = チーム戦
mode-elimination = 殲滅戦
mode-defuse = 爆弾解除
mode-flag = 旗取り
mode-waves = ウェーブ
mode-coop-about = 全員で協力してミッションに挑みます。
mode-teams-about = 倒すたびに得点し、倒されても復帰します。先に上限に達した側か、時間切れのときに優勢な側の勝ちです。
mode-elimination-about = 各ラウンドの命はひとつ。最後まで残った側がラウンドを取り、陣地を入れ替えます。3ラウンド先取で勝利です。
mode-defuse-about = 一方は A か B に爆弾を設置し、もう一方は阻止するか解除します。各ラウンドの命はひとつで、攻守を交代します。3ラウンド先取で勝利です。
mode-flag-about = 敵の旗に触れて奪い、自陣の旗台へ運びます。落ちた味方の旗は触れると戻ります。3回持ち帰れば勝利です。
mode-waves-about = 次第に大きくなる5回の攻撃から陣地を守ります。復帰できるのは味方だけです。陣地で数に劣る状態が続くと陥落します。
mode-other-about = MOD または自分のフォルダーにあるモードです。

## The battle maps

story-canal-name = 三つの橋
story-canal-title = 三つの橋 — 会戦
story-canal-briefing =
    運河の両岸に広がる、会戦用の町。インスタントアクションで選べる。

    橋は三つあり、川床も歩いて渡れる。倉庫とアーケードの屋上から河岸を見渡せる。
story-fort-name = 隊商の砦
story-fort-title = 隊商の砦 — 会戦
story-fort-briefing =
    中央に砦の廃墟がある、会戦用の砂漠の谷。インスタントアクションで選べる。

    村を抜けるか、台地を回るか、砂丘をまっすぐ越えるか。両翼は崩れた神殿でぶつかる。
