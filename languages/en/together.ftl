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
split-done = Done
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
