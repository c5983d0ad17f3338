## Words that many screens use

common-on = On
common-off = Off
common-back = Back
common-cancel = Cancel
common-select = Select
common-options = Options
common-back-to-the-menu = Back to the menu
common-loading = Loading
common-saved-file = Saved { $file }
common-more-warnings = …and { $count } more. The command "oxops check" lists a mission's warnings.

## The keyboard on the screen

keyboard-erase = Erase
keyboard-done = Done
keyboard-space = Space
keyboard-shift = Shift
# The letters that it has besides Latin ones: latin for none, kana or hangul.
keyboard-script = latin

## Touch controls

touch-arrange = Move controls
touch-about-arranging = Drag a stick or a button to where you want it.
touch-reset = Reset
pointing-by-touch = One finger uses the tool. Two slide the view and pinch to zoom; three look around.
pointing-by-pad = { $move } point   { $click } click   hold { $slide } slide   hold { $look } look   { $zoom } zoom   { $cancel } cancel

## Finding a file or a folder

browser-find-folder = Where is X Operations?
browser-find-file = Open an add-on or a replay
browser-this-folder = Use this folder
browser-no-folder = Stop using it
browser-parent = Up
browser-type-path = Type a path
browser-cannot-open = Cannot open { $folder }: { $problem }

## The main menu

menu-missions = Missions
menu-roguelike = Roguelike
menu-replays = Replays
menu-online = Online
menu-editor = Editor
menu-files = Files
menu-quit = Quit
menu-drop-game-folder = Have X Operations? Choose its folder under Missions, Official, or drop it on this window.
menu-imported = Imported your settings from X Operations

## The opening

opening-original = THE RULES OF X OPERATIONS
opening-original-authors = by nine-two and TENNKUU
opening-recreation = AS RECREATED IN OPENXOPS
opening-recreation-author = by [-_-;](mikan)
opening-title = OXOPS

## The list of missions

missions-campaign = Campaign
missions-first-act = Act 1
missions-interlude = Interlude
missions-second-act = Act 2
credits-heading = Credits
credits-text =
    Thank you for playing.

    The rules and the file formats are those of X Operations, by nine-two and TENNKUU, as recreated in OpenXOPS by [-_-;](mikan) and the OpenXOPS project. oxops contains none of their code or data.

    The engine, the art, the sounds and this campaign were made for oxops, and are free under the MIT and Apache 2.0 licences. It is built on Rust, and on many free libraries.

    Every mission opens in the editor. The next one is yours.
missions-official = Official
missions-add-ons = Add-ons
missions-search = Search
missions-type-to-search = Type to search
missions-choose-folder = Choose folder
missions-open-file = Open a file
missions-nothing-matches = Nothing matches.
missions-looking = Looking for add-ons…
missions-no-add-ons = Open an add-on's .zip, .7z, .lzh or .mif with the button below, or drop it on this window. Those in the addon folder of X Operations, or of oxops, are listed here.
missions-no-official = The 58 official missions need the data of X Operations, which is freeware. Choose its folder with the button below, or drop it on this window.
missions-unpack = unpack this
missions-unpack-about = oxops cannot open this archive. Unpack it into the same folder, and its missions will be listed here.
missions-best-result = Best result
missions-not-completed = Not completed yet
missions-cannot-play = This mission cannot be played

## The briefing

briefing-heading = Briefing
briefing-begin = Begin

## In a mission

play-paused = Paused
play-resume = Resume
play-restart = Restart
play-leave = Leave the mission
play-dead-cannot-save = The dead cannot save
play-saved = Saved
play-checkpoint = Checkpoint reached
play-last-checkpoint = Last checkpoint
play-loaded = Loaded
play-hud-changed = HUD: { $mode }. { $button } changes it
play-no-quick-save = There is no quick save yet
console-more = Page Up: { $count } more
console-type = Type

## The result

result-heading = Result
result-time = Time
result-rounds-on-target = Rounds on target
result-accuracy = Accuracy
result-kills = Kills
result-head-shots = Head shots
result-complete = Mission complete
result-failed = Mission failed
result-new-best = A new best time
result-best = Your best time is { $time }
result-next-mission = Next mission
result-play-again = Play again

## Replays

replay-none = Every mission that you play is recorded, and appears here.
replay-cannot-show = This replay cannot be shown
replay-cut-short = This recording was cut short, and ends early
replay-diverged = From tick { $tick } on, this is not what was recorded
replay-play = Play
replay-pause = Pause
replay-tick-back = −1 tick
replay-tick-forward = +1 tick
replay-seek-back = −5 s
replay-seek-forward = +5 s
replay-slower = Slower
replay-faster = Faster
replay-camera = Camera
replay-next-player = Next player

## Joining and hosting

lobby-join = Join
lobby-host = Host
lobby-your-name = Your name
lobby-password = Password
lobby-none = none
lobby-enter = Join the game
lobby-watch = Watch the game
lobby-record = Recording
lobby-start = Start the game
lobby-mission = Mission
lobby-mode = Mode
lobby-co-op = Co-op
lobby-open-to = Open to
lobby-this-computer = This computer
lobby-the-network = The network
lobby-about-private = The game will listen on { $address }, where only this computer can join. Open it to the network to play with others.
lobby-about-public = The game will listen on { $address }. Anybody who can reach this computer can join, unless you set a password. For players on the internet, forward that UDP port in your router.
lobby-cannot-host = Cannot host the game
lobby-cannot-join = Cannot join the game

## In an online game

online-own-game = Your game
online-listening-private = Listening on { $address }: only this computer can join
online-listening-everywhere = Open to the network on port { $port }. Friends find the game on their Join tab, or type this computer's IP address.
online-listening-public = Listening on { $address }: open to the network
online-downloading = Downloading the mission
online-connecting = Connecting to { $address }
online-disconnected = Disconnected
online-reconnecting = The server is silent. Reconnecting...
online-joined = { $name } joined
online-left = { $name } left
online-write = Write to everybody
online-resume = Back to the game
online-play = Play
online-watch = Watch
online-end = End the game for all
online-leave = Leave the game
online-respawn = Back in { $seconds }
online-character = a character
online-watching = Watching { $name }  ({ $button }: the next)

## The scoreboard

scores-blue = Blue
scores-red = Red
scores-points = Score
scores-kills = Kills
scores-deaths = Deaths
scores-ping = Ping
scores-players = Players: { $count }

## The options; settings.ftl has their rows

options-video = Video
options-sound = Sound
options-controls = Controls
options-buttons = Buttons
options-game = Game
options-comfort = Comfort
options-plugins = Plugins
options-clear = Clear
options-no-plugins = No plugins were found. Put them in the plugins folder of oxops, or beside the program.
options-about-buttons = An action can have several buttons. Pressing one that it already has takes that one away.
options-reset-buttons = Reset all to their defaults
options-choose-again = Choose again to confirm
options-buttons-reset = All buttons have their defaults again
options-button-taken = { $button } was taken from “{ $action }”
options-press-button = Press a key or button…

## What can be bound to a button

action-move-forward = Move forward
action-move-back = Move back
action-move-left = Move left
action-move-right = Move right
action-walk = Walk
action-jump = Jump
action-crouch = Crouch
door-open = Open
door-close = Close
door-locked = Locked
action-use = Use
action-fire = Fire
action-zoom = Zoom
action-reload = Reload
action-switch-weapon = Switch weapon
action-weapon-1 = Weapon 1
action-weapon-2 = Weapon 2
action-fire-mode = Fire mode
action-drop-weapon = Drop weapon
action-look-up = Look up
action-look-down = Look down
action-turn-left = Turn left
action-turn-right = Turn right
action-pause = Pause
action-restart-mission = Restart mission
action-quick-save = Quick save
action-quick-load = Quick load
action-third-person = Third person
action-orbit-up = Orbit up
action-orbit-down = Orbit down
action-orbit-left = Orbit left
action-orbit-right = Orbit right
action-change-hud = Change HUD
action-show-arms = Show arms
action-screenshot = Screenshot
action-chat = Chat
action-scoreboard = Scoreboard
action-map-and-crystals = Map and crystals
action-console = Console

## The mouse. Keys and a pad's buttons go by what is printed on them.

mouse-left = Mouse Left
mouse-right = Mouse Right
mouse-middle = Mouse Middle
mouse-back = Mouse Back
mouse-forward = Mouse Forward
mouse-wheel-up = Wheel Up
mouse-wheel-down = Wheel Down
