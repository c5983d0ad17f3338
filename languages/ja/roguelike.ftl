### Translated by a language model.

## Starting a run

rogue-about = 毎回変わる10の階。体力、武器、クリスタルは持ち越し、倒れたらそこで終わりです。
rogue-about-replacing = 中断中の挑戦があります。新しく始めると、それは終了します。
rogue-about-daily = 全員が同じ階に挑みます。UTC の0時に変わります。
rogue-about-seed = 同じシードなら同じ階になるので、他の人と競えます。
rogue-about-retries = 次の挑戦から、倒れてもその階をやり直せます。やり直すたびにスコアが下がります。
rogue-resume = 続きから
rogue-new-run = 新しく始める
rogue-daily-run = 今日のシード
rogue-type-a-seed = シードを入力
rogue-retries = やり直し
rogue-keep-run = 中断中の挑戦を残す
rogue-replace-run = 終了して新しく始める
rogue-seed-prompt = シード: 数字か好きな言葉
rogue-in-another-window = 別のウィンドウで挑戦中です。
rogue-cannot-start = 挑戦を始められません
rogue-floor-restarts = 別のバージョンのデータか破損しているため、この階を最初から始めます。元のデータは { $file } に残してあります

## On a floor

rogue-floor-number = 地下{ $depth }階
rogue-suspend = 中断する
rogue-pack-hint = 地図と持ち物
rogue-task-warden = 番人を倒して脱出せよ
rogue-task-hatch = 緑のゲートの下のハッチを探せ
rogue-warden = 番人
rogue-found-supplies = 包帯と弾薬を手に入れた
rogue-found-rounds = { $weapon }の弾 { $count }発
rogue-seed-number = シード { $seed }
rogue-no-crystals = クリスタルを持っていません。
rogue-use = 使う
rogue-exit = 出口
rogue-supplies = 補給箱
rogue-weapon = 武器
rogue-hazard = 罠
rogue-high-ground = 高台
rogue-upgrades = 強化

## The messages of the last floor, which are found by their English

story-sanctum-sealed = 番人を倒すまで出口は開かない。
story-sanctum-east = 守り手が倒れた。東の回廊が目を覚ます！
story-sanctum-west = 守り手が倒れた。西の回廊が目を覚ます！
story-sanctum-open = 番人を倒した。祭壇の裏のハッチへ向かえ！

## Between floors, and at the end

rogue-floor-cleared = 地下{ $depth }階を突破
rogue-choose-upgrade = 強化を1つ選ぶ
rogue-next-floor = 次は { $floor }
rogue-score = スコア
rogue-seed = シード
rogue-retry = この階をやり直す
rogue-give-up = ここで終える
rogue-same-seed = 同じシードでもう一度
rogue-survived = 生還した
rogue-died = ここで力尽きた
rogue-health = 体力
rogue-crystals-found = 見つけたクリスタル
rogue-rank = #
rogue-floor = 階
rogue-date = 日付
rogue-won = 生還
rogue-no-best-runs = ベスト記録がここに並びます

## The kinds of floor

floor-bunker = 地下壕
floor-manor = 屋敷
floor-crypt = 地下墓所
floor-city = 市街
floor-bazaar = バザール
floor-harbour = 埠頭
floor-warehouse = 倉庫
floor-canyon = 峡谷
floor-pass = 雪の峠
floor-sanctum = 聖域

## Crystals

crystal-red = 赤のクリスタル
crystal-orange = 橙のクリスタル
crystal-yellow = 黄のクリスタル
crystal-green = 緑のクリスタル
crystal-cyan = 水色のクリスタル
crystal-blue = 青のクリスタル
crystal-violet = 紫のクリスタル
crystal-pink = 桃色のクリスタル

## What crystals do

effect-unknown = 未鑑定
effect-unknown-about = 使うと効果が分かります。害があるかもしれません。
effect-mending = 治癒
effect-mending-about = 体力を60回復する。
effect-plenty = 豊穣
effect-plenty-about = 銃ごとに弾倉を2つ得る。
effect-ward = 守護
effect-ward-about = 10秒間ダメージを受けない。
effect-veil = 隠れ身
effect-veil-about = 15秒間、敵に気づかれない。
effect-insight = 千里眼
effect-insight-about = この階の地形と敵が地図に映る。
effect-venom = 猛毒
effect-venom-about = 体力の3分の1を失う。
effect-alarm = 警報
effect-alarm-about = この階の敵がすべて手強くなる。
effect-warp = 転移
effect-warp-about = この階のどこかへ飛ばされる。

## Upgrades

upgrade-vitality = 生命力
upgrade-vitality-about = 体力の上限が40増える。
upgrade-surgery = 手術
upgrade-surgery-about = 体力が全回復する。
upgrade-armour = 防弾装備
upgrade-armour-about = 銃弾のダメージが15%減る。
upgrade-hollow-points = ホローポイント弾
upgrade-hollow-points-about = 与えるダメージが25%増える。
upgrade-quick-hands = 早業
upgrade-quick-hands-about = リロード時間が40%縮む。
upgrade-steady-aim = 安定した照準
upgrade-steady-aim-about = 反動が30%減る。
upgrade-deep-magazines = 拡張弾倉
upgrade-deep-magazines-about = 装弾数が50%増える。
upgrade-silencers = 消音器
upgrade-silencers-about = 銃声が近くにしか届かない。
upgrade-scavenger = 物拾い
upgrade-scavenger-about = 敵が落とす弾と補給箱の回復量が2倍になる。
upgrade-lore = 鑑定眼
upgrade-lore-about = すべてのクリスタルの効果が分かる。
