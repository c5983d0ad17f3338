## The Join screen

join-address = 招待かアドレス
join-invite = 招待
join-paste = 貼り付け
join-about = 友達の招待を貼り付けるか、アドレスを入力してください。ポートが { $port } 以外なら :ポート を付けます。
join-about-invites = 友達の招待を貼り付けてください。ブラウザーでは参加はできますが、ホストにはなれません。
join-searching = ネットワーク内のゲームを探しています…
join-no-search = ローカルネットワークを検索できません: { $detail }
join-nearby = 近く
join-favourite = お気に入り
join-recent = 最近
join-forget = 削除
join-asking = 問い合わせ中…
join-silent = 応答なし
join-by-invite = 招待制
join-other-version = バージョン { $version } が必要
join-ping = { $ping } ms
join-list-failed = サーバーの一覧を読めません: { $problem }
join-list-long = 最初の { $count } 件だけを表示します

## Invites

invite-audience = ネットの友達
invite-about = 友達に送るリンクができます。ポート開放は不要です。{ $relay }
invite-title = 友達を招待する
invite-waiting = リレーに接続しています…
invite-how = このリンクを友達に送ってください。クリックするか「オンライン」で貼り付ければ参加できます。ゲームが終わるまで有効です。
invite-copy = リンクをコピー
invite-copied = コピーしました。友達へのメッセージに貼り付けてください。
invite-to-the-game = ゲームへ
invite-listening = 招待した友達が参加できます。招待はメニューにあります
invite-own-game = あなたのゲーム（招待制）
invite-direct = 友達のゲーム（直接）
invite-relayed = 友達のゲーム（{ $relay } 経由）
invite-relay-public = リレーは iroh の開発元 number 0 が運営する { $relay } です。あなたのアドレスは伝わりますが、ゲームの内容は読まれません。
invite-relay-own = リレーは設定 online.relay の { $relay } です。あなたのアドレスは伝わりますが、ゲームの内容は読まれません。
invite-relay-hosts = リレーはホストが選んだ { $relay } です。あなたのアドレスは伝わりますが、ゲームの内容は読まれません。
invite-unsupported = この oxops では招待を使えません。build.backends に iroh が必要です。
invite-damaged = 招待が途中で切れているか、間違っています。リンク全体をもう一度コピーしてください。
invite-no-relay = online.relay: { $text } はリレーのアドレスではありません。https://relay.example.org のように書いてください
invite-relay-down = リレー { $relay } が停止しているか、ここから接続できません（{ $detail }）。
invite-relay-untrusted = リレー { $relay } の証明書を信頼できません（{ $detail }）。非公開のリレーなら、その証明書を online.relay_certificate に指定してください。
invite-stale = この招待は期限切れです。リレー { $relay } は応答しますが、ゲームが終了したか、ホストがオフラインです。新しい招待をもらってください。
invite-refused = ホストがこの招待を受け付けません。新しい招待をもらってください。
