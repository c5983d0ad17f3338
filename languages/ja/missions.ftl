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
