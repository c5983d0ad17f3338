## Playing together: split screen, the kill feed and the lobby

menu-split-screen = Split screen
split-player = Player { $number }
split-join = Press { $button } on a pad, or { $key }
split-join-by-pad = Press { $button } on a pad
split-pad = Gamepad
    { $button } leaves
split-keys = Keys and mouse
    { $button } leaves
split-too-few = Two players or more must take a seat first
split-layout = Two views
split-rows = Top and bottom
split-columns = Side by side
split-start-again = Restart in split screen
split-unplugged = { $player }'s pad is unplugged. Press a button on a spare one.
action-team-chat = Team chat
action-ping = Ping
feed-head-shot = { $weapon }, head shot
feed-killed = killed
feed-died = died
feed-ally = Ally
feed-enemy = Enemy

online-write-to-team = Write to your team
online-team = Team
online-download-size = { $done } of { $total } MB
online-download-pace = { $size }  ·  { $speed } kB/s  ·  { $left } left
room-heading = Lobby
room-with-bots = { $mode }, { $count } in all with bots ({ $skill })
room-start = Start
room-tally = { $ready } of { $count } ready
room-ready = Ready
room-not-ready = Not ready
room-yes = Yes
room-no = No
room-side = Side
room-everybody = Players
room-playing = Playing
room-watching = Watching
room-host = Host
room-away = Away
room-bots = Bots
room-bots-up-to = Fill up to { $count }
room-skill = Their skill
room-rotation = Rotation
room-in-rotation = No. { $number }
room-next = Then: { $mission }
room-starts-in = Starting in { $seconds }
room-players = Kick or ban
room-nobody-else = Nobody else is here
room-kick = Kick from this game
room-ban = Ban from all your games
room-unban = Banned: lift the ban
room-side-bots = { $count ->
    [one] + { $count } bot
   *[other] + { $count } bots
}
room-watchers = Watching: { $names }
online-kicked = { $name } was kicked
online-banned = { $name } was banned
online-end-question = End the game for all?
online-end-no = No, play on
online-end-yes = Yes, end it
room-gather = End the round
