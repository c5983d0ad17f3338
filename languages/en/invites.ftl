## The Join screen

join-address = Invite or address
join-invite = Invite
join-paste = Paste
join-about = Paste a friend's invite, or type an address: a name or an IP address, with :PORT unless that is { $port }.
join-about-invites = Paste a friend's invite. A browser can join a game, but cannot host one.
join-searching = Looking for games on your network…
join-no-search = The local network cannot be searched: { $detail }
join-nearby = Nearby
join-favourite = Favourite
join-recent = Recent
join-forget = Forget
join-asking = Asking…
join-silent = No answer
join-by-invite = By invite
join-other-version = Needs version { $version }
join-ping = { $ping } ms
join-list-failed = A list of servers cannot be read: { $problem }
join-list-long = only the first { $count } servers are listed

## Invites

invite-audience = Friends on the internet
invite-about = You get a link to send to your friends. No port has to be forwarded. { $relay }
invite-title = Invite friends
invite-waiting = Reaching the relay…
invite-how = Send this link to your friends. They click it, or paste it under Online. It is good until the game ends.
invite-copy = Copy the link
invite-copied = Copied. Paste it into a message to your friends.
invite-to-the-game = To the game
invite-listening = Open to friends with your invite, which is in the menu
invite-own-game = Your game, by invite
invite-direct = a friend's game (direct)
invite-relayed = a friend's game (through { $relay })
invite-relay-public = The relay is { $relay }, run by number 0, the makers of iroh. It sees your address, but cannot read the game.
invite-relay-own = The relay is { $relay }, from your setting online.relay. It sees your address, but cannot read the game.
invite-relay-hosts = The relay is { $relay }, which the host has chosen. It sees your address, but cannot read the game.
invite-unsupported = This build of oxops has no invites. They need the back end iroh in build.backends.
invite-damaged = The invite is cut short or mistyped. Copy the whole link again.
invite-no-relay = online.relay: { $text } is no relay's address; expected one such as https://relay.example.org
invite-relay-down = The relay { $relay } is down, or cannot be reached from here ({ $detail }).
invite-relay-untrusted = The certificate of the relay { $relay } is not trusted ({ $detail }). For a private relay, name its certificate in online.relay_certificate.
invite-stale = The invite is stale: the relay { $relay } answers, but the game has ended or its host is offline. Ask for a new invite.
invite-refused = The host does not accept this invite. Ask for a new one.
