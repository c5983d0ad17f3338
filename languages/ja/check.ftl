### Translated by a language model.

## An $id, a $target or a $next is such as "id 5".

check-readable-form = OpenXOPS はこの形式を読めません。従来の形式に収まる内容なら `oxops convert` で変換できます
check-count = { $what }が { $used } 個あります。OpenXOPS の上限は { $limit } です
check-length = { $what }が { $length } バイトあります。OpenXOPS の上限は { $limit } です
check-field-short-name = 名前
check-field-long-name = タイトル
check-field-path = パス
check-field-briefing = ブリーフィング
check-no-enemy = 敵がいないため、イベントが動く前に最初のティックで任務完了になります
check-walled-in = 勝利できません。この敵は壁に囲まれており、任務完了のイベントもありません
check-enemy-unreachable = プレイヤーはこの敵にたどり着けず、射線も通りません
check-goal-unreachable = プレイヤーはこの目標地点にたどり着けません
check-prop-unreachable = このイベントが待つ小物にプレイヤーはたどり着けず、射線も通りません
check-item-unreachable = プレイヤーはこの武器にたどり着けません
check-use-unreachable = プレイヤーは使用する対象に手が届く場所までたどり着けません
check-unarmed = 勝利できません。プレイヤー側は武器を入手できず、任務完了のイベントもありません
check-ending-unreached = このイベントにはどのラインも到達しないため、敵を全滅させるしか勝利できません
check-event-hidden = このイベントは実行されません。{ $id } へのリンクは、先にあるポイント { $first } に向かいます
check-event-unlinked = このイベントは実行されません。{ $id } にリンクするイベントがなく、ラインの開始は -100、-110、-120（156、146、136）だけです
check-event-link = イベントのリンクが切れています。{ $next } のイベントがないため、この待機の後に何も続きません
check-waits-for-nobody = このイベントは永久に待ちます。{ $target } の人がいません
check-waits-for-case = このイベントは永久に待ちます。ケース（武器 { $case }）がミッションにありません
check-engine-check = このイベントは永久に待ちます。OpenXOPS 判定には { $found } ではなく 0 が必要です
check-changes-nobody = このイベントは誰のチームも変えません。{ $target } の人がいません
check-passes-at-once = このイベントはすぐに通過します。{ $target } の小物がありません
check-releases-nobody = このイベントは誰も動かしません。{ $target } はパスのポイントではありません
check-message-number = メッセージ { $number } はありません。0〜{ $last } を指定してください
check-message-empty = メッセージファイルにメッセージ { $number }（{ $line }行目）の本文がありません
check-human-kind = 種類 { $kind } の人はないため、このポイントを参照する人は死んだ状態で始まります
check-weapon-kind = 種類 { $kind } の武器はないため、ここには何も置かれません
check-prop-undefined = これは追加小物ですが、ミッションに小物ファイルの指定がありません
check-prop-kind = 種類 { $kind } の小物はないため、ここには何も置かれません
check-path-mode = パスの種類 { $mode } はありません。0〜{ $last } を指定してください
check-point-type = 種類 { $kind } のポイントはないため、これは何もしません
check-follows-nobody = このパスは { $id } の人を追尾しますが、その人がいません
check-link-hidden = 同じ ID のポイント { $first } が先にあり、パスのポイント { $meant } を隠しています
check-link-no-path = それはポイント { $first } で、パスのポイントではありません
check-link-nowhere = その ID のポイントがありません
check-path-link = { $id } へのパスのリンクが切れています: { $why }
check-untested = ミッションが大きすぎるため、ここから後の人はマップと照合していません
check-in-wall = この人は壁の中にいます（ブロック { $block }）
check-no-ground = この人の下には地面がなく、マップの外へ落ちます
check-no-humans = プレイヤーもほかの人もいないため、このミッションは遊べません
check-no-player = プレイヤーがいません。ID 0 の人がいないため、最初の人を操作します
check-several-players = プレイヤーを表す ID 0 の人が { $marked } 人います。この人を操作します
check-no-info = { $id } の人情報がないため、この人は種類 0、チーム 0 で、パスを持ちません
check-bent = このブロックはねじれています。面 { $face } は平らではありませんが、平らなものとして衝突します
check-concave = このブロックは凹んでいるため、一部は表示されても何も止めません。凸のブロック2つで作ってください
check-hollow = このブロックはねじれているか裏返っているため、すべてがすり抜けます
check-more = 同様の問題がほかに { $more } 件あります
check-operator-idle = オペレーター { $name } は何もしません: { $missing }
check-warp-into-block = オペレーター { $name } のワープ先がブロックの中です
check-task-target = タスク { $name } の対象がありません: { $missing }
check-task-waits = タスク { $name } の { $verb } は永久に起きません: { $missing }
check-task-unknown-name = タスク { $task } が指定する { $what } { $name } は存在しません
check-zone-unused = ゾーン { $name } はどのタスクもトリガーも使っていません
check-operator-unused = オペレーター { $name } はどのタスクも使っていません
check-lacks-id = { $id } の{ $what }がありません
check-lacked-human = 人
check-lacked-prop = 小物
check-lacked-event = イベント
check-lacks-team = チーム { $team } には誰もいません
check-lacks-weapon = 種類 { $weapon } の武器がありません
check-lacks-crystals = クリスタルがありません
check-lacks-crystal = クリスタル { $number } はありません。番号は 0 からで、全部で { $count } 個です
check-lacked-weapon = 武器
check-lacked-point = ポイント
check-lacked-path = パスポイント
check-group-empty = グループにブロックがありません
check-group-still = このグループは移動も回転もしないため、開いても何も起きません
check-group-no-door = 施錠できるのはドアだけです。door = true を加えてください
check-group-not-solid = 当たり判定のあるブロックがないため、弾は当たりません
check-lacks-block = ブロック { $number } はありません。最初の番号は 0 で、全部で { $count } 個です
check-lacks-kind = 種類 { $kind } の{ $what }はありません
check-lacks-stock = { $name } という標準の効果音や音楽はありません。ファイルには拡張子が必要です{ $hint }
check-key-name = { $name } という操作はないため、[key:{ $name }] はそのまま表示されます{ $hint }
check-script-block = ブロック { $number } の番号は前のブロックを削除すると変わりますが、スクリプトは追従しません。サイドカーで名前を付けて、その名前を使ってください
check-logic-nothing = ここには何も選ばれていないか、選んだものが削除されています
check-logic-name =
    { $what ->
        [variable] 変数 { $name } はどこでも設定されません
        [timer] タイマー { $name } はどこでも開始されません
        [signal] シグナル { $name } はどこからも送られません
        [shown] { $name } という名前の表示はありません
        [thing] { $name } という名前のものはありません
       *[other] { $name } という { $what } はありません
    }{ $hint }
counted-humans = 人
counted-weapons = 武器
counted-props = 小物
counted-skins = 人のテクスチャ
