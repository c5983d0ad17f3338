### Translated by a language model.

## 01-training

story-training-name = 初日
story-training-title = 初日 — 訓練
story-training-briefing =
    部隊へようこそ。誰であれ2、3発受ければ死ぬ。撃ち返される前に、動き方と撃ち方を覚えてもらう。

    コース (A) を走り、射撃場 (B) で武器を取って、段ボール箱を3つ倒せ。その後、訓練棟 (C) に出頭せよ。

    狙いを定めるには、立ち止まって撃て。
story-training-goal-course = コースを走る
story-training-course = 走るには [key:forward]。ハードルは [key:jump] で跳び越えろ。
story-training-goal-gun = 銃を拾う
story-training-gun = よし。銃は上を歩けば拾える。手が空いていることが条件だ。
story-training-goal-cartons = 段ボール箱を3つ撃つ
story-training-cartons = 撃つには [key:fire]。立ち止まり、短く区切って撃て。
story-training-goal-reload = リロードして残弾を確かめる
story-training-reload = リロードは [key:reload]。古い弾倉に残った弾は、すべて捨てることになる。
story-training-lost = 捨てた弾は戻らない。リロードは残りが少ないときだけにしろ。
story-training-goal-house = 訓練棟を制圧する
story-training-intruders = 訓練棟に武装した侵入者！ これは訓練ではない。
story-training-plan = 地図、目標、これまでの通信は [key:objectives] で確認できる。
story-training-house = 敵は4人。[key:walk] で歩けば足音は聞かれない。武器の持ち替えは [key:switch]。
story-training-spare = ほら、これを使え。

## 02-assault

story-assault-name = 市の日
story-assault-title = 市の日 — 強襲
story-assault-briefing =
    侵入者は「コレクター」と呼ばれる男から、カットされたクリスタルで報酬を得ていた。石はこの町を経由する。町は軍閥の首領が奴のために押さえている。

    門から入り、市場 (A) を抜けて、屋敷 (B) にいる首領を倒せ。小銃手2名が君に合わせて前進する。

    屋根に注意しろ。両側の路地は屋敷の通用口に通じている。
story-assault-message-0 = 門は正面だ。我々は後に続く。
story-assault-message-1 = 市場だ。屋根との間に必ず遮蔽物を置け。
story-assault-message-2 = 増援だ、屋敷から出てくるぞ！
story-assault-message-3 = 首領は中庭の東端、トラックの陰にいる。
story-assault-message-4 = 首領を倒した。奴の帳簿に第9埠頭の船の名がある。

## 03-stealth

story-stealth-name = 第9埠頭
story-stealth-title = 第9埠頭 — 潜入
story-stealth-briefing =
    コレクターの貨物船は夜明けに出港する。倉庫の事務所 (A) で積荷目録を複写し、我々のボート (B) まで戻れ。

    君は単独で、武器には消音器が付いている。見張りには走る足音は聞こえるが、歩く足音は聞こえない。見えるのは正面だけだ。闇は君を隠さない。隠してくれるのはコンテナだ。

    巡回路は、横切る前に覚えろ。
story-stealth-message-0 = この先の通路を見張りが巡回している。背を向けるまで待て。
story-stealth-message-1 = その端末だ。複写中...
story-stealth-message-2 = 完了。北の扉から出ろ。ボートは岸壁の端だ。
story-stealth-message-3 = 乗船を確認。積荷の行き先は山中の基地だ。

## 04-sniping

story-sniping-name = 薄い空気
story-sniping-title = 薄い空気 — 狙撃
story-sniping-briefing =
    コレクターの輸送隊を仕切る将校が、この基地を視察中だ。1分足らずで掩蔽壕 (A) を出て、トンネル (B) へ歩く。たどり着かせてはならない。

    先に塔の狙撃手2人を片付けろ。奴らの弾は君に届く。ズームし、立ち止まり、歩く相手には一歩先を狙え。

    予備のライフルは高い岩の陰にある。
story-sniping-message-0 = どちらの塔にも狙撃手がいる。準備ができたら岩陰から出ろ。
story-sniping-message-1 = 将校が掩蔽壕を出る。サングラスの男だ。
story-sniping-message-2 = 標的を倒した。尾根を越えて撤退しろ。
story-sniping-message-3 = トンネルに入られた。取り逃がしたな。

## 05-rescue

story-rescue-name = 館の客人
story-rescue-title = 館の客人 — 救出
story-rescue-briefing =
    地質学者と測量士が、クリスタルの産地を突き止めた。コレクターは2人を別荘の書斎 (A) に監禁している。

    君が着けば、2人は広間を抜けて我々のバン (B) へ走る。先にその経路を掃討しろ。2人とも生かして帰せ。両手を上げるのがその2人だ。

    東側の勝手口は、正面より警備が薄い。
story-rescue-message-0 = 庭に見張りが少なくとも2人。門は私が押さえる。
story-rescue-message-1 = 2人を解放した。バンまで援護しろ！
story-rescue-message-2 = 2人とも乗った。
story-rescue-message-3 = 地質学者が死んだ。
story-rescue-message-4 = 測量士が死んだ。

## 06-escort

story-escort-name = 脱出路
story-escort-title = 脱出路 — 護衛
story-escort-briefing =
    測量士はここに隠していた地図を掘り出したが、背後を傭兵にふさがれた。彼をトラック (C) まで連れ出せ。

    彼は君が呼ぶまで物陰で待つ。市場の井戸 (A)、通り (B)、門の外の順に先行しろ。目印に立つ前に、その区間を掃討すること。

    彼が死ねば、手がかりも消える。
story-escort-message-0 = 彼はここで待つ。市場を掃討し、井戸のそばに立て。
story-escort-message-1 = 待ち伏せだ！ 東の路地から！
story-escort-message-2 = 南西に擲弾兵！ 井戸から離れろ！
story-escort-message-3 = 静かになったら、通りへ進め。
story-escort-message-4 = 彼がそちらへ走る。門に注意しろ。
story-escort-message-5 = 彼は路地に入った。トラックまでの道を開け。
story-escort-message-6 = 彼が乗った。出せ！

## 07-case

story-case-name = 手荷物
story-case-title = 手荷物 — 奪取
story-case-briefing =
    コレクターが最高の石を売りに出す。30秒後、運び屋が銀行の裏 (A) から車 (B) まで、公園か東の路地を通ってそれを運ぶ。

    運び屋を止めてケースを奪い、我々のバン (C) へ持ち帰れ。拾うには手を空ける必要がある。先に武器を1つ捨てろ。運んでいる間も、もう一方の武器には持ち替えられる。
story-case-message-0 = 交差点は監視されている。運び屋は灰色のスーツだ。
story-case-message-1 = 運び屋が動き出した。
story-case-message-2 = 車が出た。ケースも一緒だ。
story-case-message-3 = 奴がケースを落とした。手を空けて拾い、戻ってこい。
story-case-message-4 = 大通りから武装した連中が来る。路地を使え。
story-case-message-5 = それだ。気をつけろ、熱を持っている。

## 08-zombies

story-zombies-name = 夜番
story-zombies-title = 夜番 — 防衛
story-zombies-briefing =
    ケースを一晩だけ村の地下墓所に隠した。おかげで石の力も、コレクターが軍隊1つ分も欲しがる理由も分かった。

    トラックの修理が済むまで、巡査2名と礼拝堂の玄関 (A) を守り、それからトラック (B) へ走れ。

    死者はのろいが、簡単には止まらない。頭を狙い、リロード中は後ずさり、決して囲まれるな。扉のそばに予備の銃がある。
story-zombies-message-0 = 南の生け垣の向こうで何かが動いている。
story-zombies-message-1 = まだ来る！ 西と南だ！
story-zombies-message-2 = 東側だ！ エンジンはもう少しで直る...
story-zombies-message-3 = かかった！ 礼拝堂の東を回れ、急げ！
story-zombies-message-4 = 空になった銃を捨てれば、新しい銃を拾える。

## 09-sabotage

story-sabotage-name = 電波途絶
story-sabotage-title = 電波途絶 — 破壊工作
story-sabotage-briefing =
    君が尾根から見張ったあの基地は、空を飛ぶものすべてをコレクターに知らせている。その目をつぶせば、奴の採掘場に近づける。

    掩蔽壕 (A) のコンピューター3台を撃て。それが止まると基地は自爆する仕掛けだ。45秒以内にトンネル (B) へたどり着け。

    西の壁には切れ目があり、掩蔽壕には裏口がある。
story-sabotage-message-0 = 崖沿いに進め。手前の塔はこちらに背を向けている。
story-sabotage-message-1 = 画面が消えた。残り45秒！ 東のトンネルへ！
story-sabotage-goal-computers = 掩蔽壕のコンピューター3台を破壊する
story-sabotage-goal-escape = トンネルへ向かう
story-sabotage-won = コレクターの目はつぶした。次は採掘場だ。
story-sabotage-lost = 脱出する前に基地が爆発した。

## 10-finale

story-finale-name = ガラス細工
story-finale-title = ガラス細工 — 最終決戦
story-finale-briefing =
    クリスタルはここで育つ。コレクターは最後の精鋭とともに祭殿 (B) にいる。決着をつけろ。

    中庭は装甲ロボットが守っており、君の装備では止める前にやられる。ロボットは管制所 (A) の命令で動く。先にそこへ着けば、君の命令に従う。

    門の西の小さな扉は、神殿の脇の階段に通じている。
story-finale-message-0 = 管制所は左手、トラックの先だ。
story-finale-message-1 = 命令を書き換え中...
story-finale-message-2 = ロボットは味方になった。先に行かせろ。
story-finale-message-3 = 終わった。峡谷を崩して石を埋め、帰還せよ。

## 11-playground

story-playground-name = 遊び場
story-playground-title = 遊び場 — オペレーター
story-playground-briefing =
    君が持ち帰ったクリスタルで試験コースを作ったところ、コレクターの残党に居座られた。頭目は最上階のデッキ (A) にいる。階段はない。

    光をたどれ。緑は君を放り上げ、黄は運び、青は風を吹かせ、紫は体を軽くし、橙は引き寄せ、桃色は別の場所へ送る。水に落ちても戻されるだけだ。

    ここでは落ちている武器が君に寄ってくる。手榴弾は見ている方へ飛ぶ。
story-playground-message-0 = 緑のパッドに乗れ。左の黄色いプレートでコースを見渡せる。
story-playground-message-1 = 黄色いワイヤーで水を渡れる。移動中も撃てるぞ。
story-playground-message-2 = 風に逆らって進むか、送風機のコンピューターを撃て。
story-playground-message-3 = コースを取り戻した。

## 12-lockdown

story-lockdown-name = 封鎖
story-lockdown-title = 封鎖 — トリガー
story-lockdown-briefing =
    コレクターの残党は、今もひとつの中継所から命令を受けている。門は施錠されており、スイッチは守衛所 (A) にある。

    リフトで屋上へ上がり、送信機 (B) に爆薬を仕掛けろ。警報が鳴り、門は閉ざされる。

    通用口の錠はこちらで切る。爆発する前にトラック (C) に乗れ。
story-lockdown-goal-gate = 守衛所で門を開ける
story-lockdown-goal-roof = リフトで屋上へ上がる
story-lockdown-goal-charge = 送信機に爆薬を仕掛ける
story-lockdown-goal-escape = 通用口からトラックへ向かう
story-lockdown-locked = 施錠されている。スイッチは守衛所だ。
story-lockdown-use-gate = 門を開ける
story-lockdown-use-up = 上へ
story-lockdown-use-down = 下へ
story-lockdown-aid = 救急箱
story-lockdown-use-aid = 救急箱を使う
story-lockdown-use-charge = 爆薬を仕掛ける
story-lockdown-fuse = 爆発まで
story-lockdown-alarm = 警報が作動した。そこから降りろ！
story-lockdown-more = 東のガレージから増援だ！
story-lockdown-drive = 出せ！
story-lockdown-silent = 中継所は沈黙した。
story-lockdown-won = もう奴らに命令する者はいない。
story-lockdown-lost = トラックはこれ以上待てなかった。

## 13-freight

story-freight-name = 夜行貨物
story-freight-title = 夜行貨物 — 強奪
story-freight-briefing =
    コレクターは死んだが、奴には買い手がいた。「元帥」を名乗る女で、軍隊を持っている。今夜、奴が掘り出したすべてを積んで、彼女の列車が出る。

    貨物運送状を読み、ポイントを切り替え、列車を奪え。今回から防弾装備があり、戦闘を離れれば回復する。白い箱には弾薬がある。

    正門は見張られているが、崩れた塀と路地の扉は手薄だ。サイレンは門の詰所にある。
story-freight-stones = 石は本線の向こう、機関庫の中だ。
story-freight-first = まず行き先を突き止めろ。
story-freight-goal-waybill = 貨物上屋で運送状を読む
story-freight-use-supplies = 手当てをして、装填済みのライフルを取る
story-freight-use-siren = サイレンの線を切る
story-freight-siren = サイレンは止めた。
story-freight-alarm = 警報が鳴った。増援が来るぞ！
story-freight-use-waybill = 運送状を読む
story-freight-bound = 行き先は山あいのダムだ。別の場所へ送ってやろう。
story-freight-goal-points = 信号所でポイントを切り替える
story-freight-use-points = ポイントを切り替える
story-freight-goal-key = 鍵を持つ操車場長を倒す
story-freight-goal-fuel = タンクで燃料管を開く
story-freight-use-valve = バルブを開く
story-freight-engine = エンジンを始動する
story-freight-heard = 今の音は操車場中に聞こえたぞ。
story-freight-goal-hold = 反撃を退ける
story-freight-goal-board = 無蓋車に乗る
story-freight-goal-ride = 列車で脱出する。しゃがんで身を隠せ
story-freight-away = 列車を1本いただいた。次はダムだ。
story-freight-won = 元帥の石は我々のものだ。

## 14-dam

story-dam-name = 満水
story-dam-title = 満水 — 破壊工作
story-dam-briefing =
    運送状にあったのはこのダムだ。その地下のどこかで石が粉に挽かれ、3つの都市の水道に流されようとしている。

    入口は水の張った減勢池の底にある。水門のロックを解除し、堤頂で2つとも閉じれば、水は引く。

    ダムの西側にはリフト、東側には階段がある。帰りはワイヤーで降りられる。
story-dam-spillway = 放水が続く限り、工場の入口は水の中だ。
story-dam-locked = 通電している間、水門はロックされている。
story-dam-goal-power = 変電所のブレーカーを落とす
story-dam-use-power = ブレーカーを落とす
story-dam-goal-locks = 発電所で水門のロックを解除する
story-dam-use-locks = 水門のロックを解除する
story-dam-goal-west = 西の水門を閉じる
story-dam-goal-east = 東の水門を閉じる
story-dam-use-sluice = 水門を閉じる
story-dam-door = あれが入口だ。
story-dam-stairs = リフトと階段から来るぞ！
story-dam-goal-enter = 池の底へ降りて工場を探す
story-dam-goal-mills = すべての粉砕機に爆薬を仕掛ける
story-dam-goal-escape = 湖水が流れ込む前にトラックへ戻る
story-dam-lost = 退避する前に爆薬が爆発した。
story-dam-flood = あとは湖にくれてやれ。
story-dam-won = 工場は水没した。その費用は市内の銀行から支払われていた。

## 15-tower

story-tower-name = 本店
story-tower-title = 本店 — 侵入
story-tower-briefing =
    元帥の銀行には、帳簿と鉱山の地図、そして捕虜がいる。君が以前救い出した、あの地質学者だ。

    ロビーか左右の路地から入り、上へ進め。両翼に階段があり、研究所まではリフトもある。

    赤い光線に触れると警報が鳴る。光線はときどき消えるし、各翼には別の扉もある。屋上でヘリが君を回収する。
story-tower-floors = 4つの階のそれぞれに用がある。
story-tower-goal-security = 警備室で階段の鍵を開ける
story-tower-use-security = 階段の鍵を開ける
story-tower-goal-west = 西翼の帳簿を複写する
story-tower-goal-east = 東翼の帳簿を複写する
story-tower-use-ledger = 帳簿を複写する
story-tower-goal-cell = 研究所の地質学者を解放する
story-tower-use-cell = 檻を開ける
story-tower-again = またあなたなの！ あの女は、すべての石の元になる鉱脈を見つけたわ。
story-tower-go = 地図は金庫の中よ。行って。裏階段なら知ってるから。
story-tower-goal-vault = 最上階の金庫にドリルをかける
story-tower-use-drill = ドリルを動かす
story-tower-staircases = 両方の階段から来るぞ！
story-tower-chart = 地図を取る
story-tower-goal-roof = 屋上からヘリを呼ぶ
story-tower-use-radio = ヘリを呼ぶ
story-tower-rockets = ロケット弾だ！ 着陸できない。別の降り方を探せ！
story-tower-goal-cradle = 窓拭き用のゴンドラで降りる
story-tower-goal-van = 広場を抜けて味方のバンへ向かう
story-tower-won = 地図によれば鉱山は川の向こうだ。その手前には軍隊がいる。

## 16-river

story-river-name = 渡河
story-river-title = 渡河 — 会戦
story-river-briefing =
    これは少人数の仕事ではない。元帥の軍が川と町と砦を押さえている。こちらも1個大隊を連れてきた。

    大隊は君の合図で攻撃し、君の後に続く。農場と風車を奪え。次に西の浅瀬か東の堰を渡り、橋を下ろせ。

    味方は砂色、敵は緑の服だ。戦列を先に行かせろ。
story-river-fort = 砦、町、そして川。橋は上げられている。
story-river-waiting = 大隊が君の合図を待っている。
story-river-goal-signal = 攻撃の合図を出す
story-river-use-flare = 信号弾を撃つ
story-river-goal-farm = 農場を奪う
story-river-goal-mill = 風車を奪う
story-river-ours = 味方
story-river-theirs = 敵
story-river-use-flag = 味方の旗を揚げる
story-river-goal-bridge = 川を渡って橋を下ろす
story-river-use-winch = 橋を下ろす
story-river-forward = 橋が下りた。前進！
story-river-goal-west = 西の大砲を爆破する
story-river-goal-east = 東の大砲を爆破する
story-river-sortie = 砦の門が開くぞ。広場へ戻れ！
story-river-goal-square = 広場を守る
story-river-goal-colonel = 砦に突入し、大佐を倒す
story-river-goal-fort = 砦に味方の旗を揚げる
story-river-road = 鉱山への道は開けた。
story-river-won = 軍は崩れた。だが元帥はそこにいなかった。

## 17-mine

story-mine-name = 落盤
story-mine-title = 落盤 — 爆破
story-mine-briefing =
    石はすべてこの山から出た。元帥は疲れを知らない死者に掘らせ、作業の合間は檻に入れている。

    火薬庫で火薬を取れ。ケージか、露天坑を回る道で降り、天井を支える3本の柱に爆薬を仕掛けろ。

    死者は誰の味方でもない。解き放って離れていれば、警備を減らしてくれる。こちらを向いたら頭を狙え。
story-mine-ways = 降り方は2つ。露天坑か、ケージだ。
story-mine-shift = そして、これが夜勤の連中だ。
story-mine-goal-powder = 火薬庫で火薬を取る
story-mine-use-powder = 火薬を取る
story-mine-goal-pens = 坑内に降りて檻を開ける
story-mine-use-pens = 檻を開ける
story-mine-loose = 誰が鞭を振るったか、連中は覚えている。
story-mine-goal-red = 赤の柱に爆薬を仕掛ける
story-mine-goal-green = 緑の柱に爆薬を仕掛ける
story-mine-goal-blue = 青の柱に爆薬を仕掛ける
story-mine-goal-wire = 導線を分岐点まで引く
story-mine-waking = 鉱脈が、ここで死んだ者をすべて起こしている！
story-mine-goal-dead = 死者を倒す
story-mine-goal-fire = 地上に出て起爆する
story-mine-use-exploder = 起爆する
story-mine-blast = もう石が出ることはない。
story-mine-won = 鉱脈は埋まった。だが最大の石は昨夜、元帥とともに運び出されていた。

## 18-summit

story-summit-name = 残照
story-summit-title = 残照 — 最終決戦
story-summit-briefing =
    元帥は大石を山上の修道院へ運び上げた。日没とともに石を目覚めさせ、国中の墓を起こすつもりだ。

    ロープウェイに乗るか、山道を登れ。3つの小さな石が主塔を閉ざしている。撃ち砕け。そして決着をつけろ。

    大石がある限り、あの女は死なないという。必ず降りてこい。これは命令だ。
story-summit-last = 最後の石、そして最後の光。
story-summit-up = 長い登りになる。
story-summit-goal-engine = ロープウェイを動かす
story-summit-goal-climb = 修道院にたどり着く
story-summit-goal-cloister = 回廊の石を砕く
story-summit-goal-chapel = 礼拝堂の石を砕く
story-summit-goal-graveyard = 墓地の石を砕く
story-summit-toy = コレクターのおもちゃを1つ残していたか。
story-summit-goal-robot = ロボットを破壊する
story-summit-goal-keep = 主塔に登る
story-summit-marshal = 列車とダムと軍隊を奪ってくれたわね。ならば、また起こすまで。
story-summit-goal-marshal = 元帥を倒す
story-summit-risen = この私が、自分で試していないとでも？
story-summit-goal-stone = 大石に爆薬を仕掛ける
story-summit-run = 山が崩れる。走れ！
story-summit-clock = 崩落
story-summit-goal-escape = ロープウェイまで戻る
story-summit-lost = 山の崩落に巻き込まれた。
story-summit-graveyard = 墓地の連中が残らず追ってくるぞ！
story-summit-snow = 朝には、雪がすべてを覆っていた。
story-summit-dead = 死者は横たわり、二度と起きなかった。
story-summit-report = 地質学者は報告書に、この山々に価値あるものは何もないと書いた。
story-summit-nobody = 異を唱えた者は、今も一人もいない。
story-summit-won = 終わった。
