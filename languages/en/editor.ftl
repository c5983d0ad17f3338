## Menus

editor-file = File
editor-edit = Edit
editor-view = View
editor-new = New…
editor-open-menu = Open…
editor-save = Save
editor-save-as-menu = Save as…
editor-export = Export a zip
editor-edit-server = Edit a server…
editor-leave = Leave the editor
editor-play = Play
editor-play-from-here = Play from here
editor-undo = Undo
editor-redo = Redo
editor-cut = Cut
editor-copy = Copy
editor-paste = Paste
editor-duplicate = Duplicate
editor-delete = Delete
editor-select-all = Select all
editor-select-nothing = Select nothing
editor-mirror-x = Mirror left and right
editor-mirror-y = Mirror up and down
editor-mirror-z = Mirror front and back
editor-quarter-turn = Turn by 90°
editor-drop = Drop to the ground
editor-nudge = Nudge
editor-frame-selection = Look at the selection
editor-split-view = One view or four
editor-hide-points = Hide the markers
editor-snap = Snap to the grid
editor-finer-grid = Finer grid
editor-coarser-grid = Coarser grid

## Dialogs

editor-cancel = Cancel
editor-close = Close
editor-later = Later
editor-recover = Recover
editor-recover-title = Recover unsaved work
editor-recover-about = These were open when the editor last stopped.
editor-recover-newest = Recover the newest
editor-recovered-in-part = A part of the sidecar does not load, and was left out. All of its text is kept as { $file }
editor-discard-all = Discard all
editor-start-title = Start a mission
editor-start-empty = Start empty
editor-from-template = From a template
editor-template-empty = Empty
editor-template-yard = A yard with a guard
editor-template-exit = Reach the exit
editor-from-floor = From a floor of the roguelike
editor-seed = Seed
editor-depth = Floor
editor-generate = Generate
editor-from-file = From a mission, a map or a text grid
editor-from-file-about = Open it, or drop it on the window.
editor-open = Open
editor-mission = Mission
editor-or-file = Or a file
editor-open-about = A mission (.mif, .zip, .7z, .lzh), a map (.bd1, .map, .glb, .obj), a grid of 0s and 1s (.txt, .csv), or a picture to add.
editor-save-as = Save as
editor-name-or-path = Name or path
editor-replace-title = Replace these files?
editor-replace-about = They belong to another mission, or were changed by another program.
editor-replace = Replace
editor-unsaved-title = Save the changes?
editor-unsaved-about = { $name } has changes that are not saved.
editor-discard = Discard
editor-zip-exists-title = There is already such a zip
editor-zip-exists-about = It holds another mission, or an earlier state of this one.
editor-keep-both = Keep both
editor-reload-title = Reload these files?
editor-reload-about = Another program has changed what you changed here too. Undo takes a reload back.
editor-reload = Reload
editor-keep-own = Keep the editor's
editor-reload-step = Reload files
editor-server-title = Edit a running server
editor-server-about = The server's mission opens here. Blocks and humans change at once for all who play.
editor-address = Address
editor-admin-secret = Admin secret
editor-password = Password
editor-connect = Connect

## The status bar, and notices

editor-saved = Saved { $file }
editor-kept = What was replaced is kept as { $file }
editor-exported = Exported { $file }
editor-save-failed = Not saved; the old files are as they were
editor-reloaded = Reloaded { $file }
editor-saved-as-unicode = Text that { $encoding } cannot hold is saved as UTF-8, which OpenXOPS shows garbled
editor-bad-name = { $name } cannot name a mission: use 1 to { $limit } characters, with none of \ : * ? " < > |, and no name that Windows keeps for a device
editor-open-failed = Not opened
editor-export-failed = Not exported
editor-cannot-play = This cannot be played yet
editor-not-saved = not saved
editor-grid-on = Grid { $step }
editor-grid-off = Grid { $step }, off
editor-fits-openxops = Fits OpenXOPS
editor-needs-oxops = Plays fully only in oxops
editor-too-large = Too large for OpenXOPS
editor-no-problems = No problems
editor-file-missing = { $file } is missing
editor-problems = Problems: { $count }
editor-live-detached = Not attached to the server
editor-live-change = Change from the server
editor-live-unsent = Textures, texts and the sidecar are not sent to the server. To keep this change, save your own copy.
editor-live-set-aside = The server has another mission now. Your unsaved work is kept, and is offered when the editor next starts.
editor-live = Live on { $address }
editor-live-not-admin = Not an admin of { $address }
editor-live-connecting = Connecting to { $address }…
editor-refused-doorway = There is no wall here: point at one on this storey
editor-refused-full = The mission has no room for more of these
editor-refused-operators = That is past the limits of operators
editor-refused-far = That is too far from the origin
editor-refused-ids = All ids are in use: a mission can have about 250 path points, events and targets
editor-refused-lines = All three event lines are in use
editor-refused-link = The first of these cannot lead to the second

## Views

editor-view-3d = 3D
editor-view-top = Top
editor-view-front = Front
editor-view-side = Side
editor-view-start = Start: { $event }

## Storeys, hiding, groups and the outline

editor-storey-up = Storey up
editor-storey-down = Storey down
editor-all-storeys = All storeys or one
editor-hide = Hide the selection
editor-isolate = Isolate
editor-show-all = Show all
editor-lock = Lock the selection
editor-unlock-all = Unlock all
editor-preview-light = Preview the modern look
editor-show-walkable = Show where bots can walk
editor-find = Find…
editor-group = Group
editor-ungroup = Ungroup
editor-group-name = Group
editor-bar-storey = Storey
editor-bar-all = All
editor-bar-storey-about = Its floor is at { $height }. Press “{ $down }” to go down and “{ $up }” to go up.
editor-bar-new-storey-about = Build a new storey, with its floor at { $height }. Press “{ $down }” to go down and “{ $up }” to go up.
editor-bar-heights = Heights…
editor-bar-markers = Markers…
editor-bar-light = Light
editor-bar-walkable = Walkable
editor-floor-height = Build at
editor-slice-top = Slice top
editor-slice-bottom = Slice bottom
editor-filter-humans = Humans
editor-filter-weapons = Weapons
editor-filter-props = Props
editor-filter-paths = Path points
editor-filter-events = Events
editor-filter-others = Zones and others
editor-walkable-open = Walkable
editor-walkable-special = Door, lift or pad
editor-walkable-cut-off = No way from the start
editor-walkable-busy = Finding the ways…
editor-view-part-of = Part of { $name }
editor-page-outline = Outline
editor-outline-search = Search
editor-outline-nothing = Nothing is found.
editor-outline-groups = Groups
editor-outline-blocks = Blocks
editor-outline-group = { $name } ({ $count })
editor-outline-door = { $name } ({ $count }), a door
editor-outline-mover = { $name } ({ $count }), moving
editor-outline-on-storey = { $name } · storey { $storey }
editor-outline-hide = Hide or show
editor-outline-lock = Lock or unlock
editor-refused-hidden = That is hidden or locked.
editor-refused-group-empty = Select some blocks first.
editor-refused-group-large = A mission holds 1,024 groups, of 4,096 blocks each.
editor-refused-group-used = A trigger or a task still uses this group.

## The list of keys

editor-keys = Keys
editor-keys-look = Look around, or slide a flat view
editor-keys-right-button = Right button
editor-keys-slide = Slide the view
editor-keys-middle-button = Middle button
editor-keys-zoom = Zoom
editor-keys-wheel = Wheel
editor-keys-fly = Fly; Shift is faster
editor-keys-letters = { $keys }
editor-keys-arrows = Arrows, PageUp, PageDown
editor-keys-tools = Tools
editor-keys-digits = 1 to 0
editor-keys-next = The tool's next shape or thing
editor-keys-tab = Tab
editor-show-tools = Tools
editor-show-views = Map
editor-show-pages = Details

## Tools

editor-tool-select = Select
editor-tool-select-about = Click to select, again for what lies behind; Shift adds. Drag a box, or drag the selection to move it.
editor-tool-move = Move
editor-tool-move-about = Drag to move. In 3D, Ctrl moves up and down. Arrows, Page Up and Page Down nudge.
editor-tool-rotate = Rotate
editor-tool-rotate-about = Drag around the selection to turn it in steps of 15°. Shift turns freely.
editor-tool-scale = Scale
editor-tool-scale-about = Drag a handle to move that side of the selection. Shift keeps its proportions.
editor-tool-build = Build
editor-tool-build-about = Drag a rectangle on the ground, or a line for a wall. Click a wall for a doorway or a window. Tab picks the next shape.
editor-tool-reshape = Reshape
editor-tool-reshape-about = Click a block, then drag a face, an edge or a vertex. In 3D, Ctrl moves up and down.
editor-tool-paint = Paint
editor-tool-paint-about = Click or drag over faces. Shift paints whole blocks. Ctrl picks up a face's texture, and dragging on wraps it over the next faces.
editor-tool-place = Place
editor-tool-place-about = Click to place; drag to aim it. Tab picks the next thing. An event follows the selected one.
editor-tool-path = Path
editor-tool-path-about = Click a human or a path point, then click where it goes. Esc ends the path.
editor-tool-link = Link
editor-tool-link-about = Drag from an event to the next one or to its target, or from a human or path point to a path.
editor-tool-height = Height
editor-tool-floor = Floor
editor-tool-loop = Patrol in a loop
editor-tool-about-teams = The player's team is { $team }. All others are enemies.

## Shapes

editor-shape-block = Block
editor-shape-room = Room
editor-shape-roofed-room = Roofed room
editor-shape-ramp = Ramp
editor-shape-stairs = Stairs
editor-shape-doorway = Doorway

## The pages of the side panel

editor-page-selection = Selection
editor-page-mission = Mission
editor-page-messages = Messages
editor-page-textures = Textures
editor-page-nothing = Nothing is selected.
editor-page-welcome = A first mission: build a room (5), place the player and an enemy (8), give the enemy a path (9), and press Play.
editor-page-camera = The right button looks around, the wheel zooms, and { $keys } fly. F1 lists the keys.
editor-page-things = { $count } things

## A block

editor-block-number = Block { $number }
editor-block-twisted = Flat or twisted, this block is drawn but stops nothing.
editor-block-this-face = This face
editor-block-all-faces = All faces
editor-block-invisible = invisible
editor-block-texture = Texture
editor-block-align = Align
editor-block-corner = Corner
editor-block-position = Position
editor-block-size = Size
editor-block-tile = Tile
editor-block-fit = Fit
editor-block-turn = Turn
editor-block-flip = Flip
editor-block-larger = Larger
editor-block-smaller = Smaller
editor-block-left = Left
editor-block-right = Right
editor-block-up = Up
editor-block-down = Down

## The mission's description

editor-mission-name = Name
editor-mission-title = Title
editor-mission-sky = Sky
editor-sky-none = none
editor-sky-fair = fair
editor-sky-overcast = overcast
editor-sky-night = night
editor-sky-dusk = dusk
editor-sky-wilderness = wilderness
editor-mission-dark = Dark
editor-mission-extra-collision = Extra collision
editor-mission-crouch = Players can crouch
editor-mission-keep-rounds = A reload keeps the rounds
editor-mission-large = Ignore OpenXOPS's limits
editor-mission-briefing = Briefing
editor-mission-briefing-cut = Only { $lines } lines of { $bytes } bytes are shown.
editor-mission-picture-1 = Picture 1
editor-mission-picture-2 = Picture 2
editor-mission-about-pictures = Drop a picture on the window to add it.
editor-mission-about-messages = Events show these by number.
editor-mission-texture-slot = Texture slot
editor-mission-slot-picture = Replace by
editor-mission-about-textures = A picture takes a free slot, and repaints nothing. Drop one on the window to use your own.

## A point

editor-point-human = Human
editor-point-weapon = Weapon
editor-point-prop = Prop
editor-point-event = Event
editor-point-player = Player
editor-point-nothing = nothing
editor-point-own-prop = the mission's own prop
editor-point-human-of-team = { $kind }, team { $team }
editor-point-either-weapon = { $first } or { $second }
editor-point-wait = Wait { $seconds } s
editor-point-unused-info = Unused human info
editor-point-unknown = Point of type { $kind }
editor-point-kind = Kind
editor-point-team = Team
editor-point-order = Order
editor-point-first-branch = Either
editor-point-second-branch = Or
editor-point-or = Or
editor-point-who = Who
editor-point-which = Which
editor-point-then = Then
editor-point-grounded = On the ground
editor-point-armed = Has its main weapon
editor-point-make-player = Make this the player
editor-point-role = Role
editor-point-rounds = Rounds
editor-point-random = One of two, at random
editor-point-starts = Runs from the start
editor-point-seconds = Seconds
editor-point-number = Number
editor-point-text = Text
editor-point-show-raw = Show P1 to P4
editor-point-p1 = P1
editor-point-p2 = P2
editor-point-p3 = P3
editor-point-p4 = P4

## What a path tells a human

editor-order-walk = Walk here
editor-order-run = Run here
editor-order-pause = Pause here
editor-order-wait = Wait here
editor-order-wait-for-alert = Wait until alerted
editor-order-priority-run = Run here, come what may
editor-order-grenade = Throw a grenade here
editor-order-follow = Follow somebody
editor-order-fork = Fork at random

## Events

editor-event-arrival = Wait for arrival
editor-event-death = Wait for a death
editor-event-destruction = Wait for destruction
editor-event-case = Wait for the case
editor-event-timer = Wait some seconds
editor-event-message = Show a message
editor-event-release = Release a waiting path
editor-event-change-team = Move to team 0
editor-event-complete = Mission complete
editor-event-failed = Mission failed
editor-event-engine-check = Only in OpenXOPS

## Crystals, zones and their operators

editor-operator-crystal = Crystal
editor-operator-zone = Zone
editor-operator-jump-pad = jump pad
editor-operator-wind = wind
editor-operator-gravity = gravity
editor-operator-magnet = magnet
editor-operator-spring = spring
editor-operator-warp = warp
editor-operator-drift-and-spin = drift and spin
editor-operator-face-the-player = face the player
editor-operator-shuttle = shuttle
editor-operator-plugin = plugin
editor-operator-effect = Effect
editor-operator-speed = Speed
editor-operator-acts-on-everyone = Acts on everyone
editor-operator-acts-on-players = Acts on players
editor-operator-acts-on-grenades = Acts on grenades
editor-operator-acts-on-weapons = Acts on weapons
editor-operator-acts-on-props = Acts on props
editor-operator-facing = Facing
editor-operator-absorption = Absorption
editor-operator-refraction = Refraction
editor-operator-spin = Spin
editor-operator-grip = Grip
editor-operator-strength = Strength
editor-operator-range = Range
editor-operator-stiffness = Stiffness
editor-operator-length = Length
editor-operator-damping = Damping
editor-operator-tint = Tint
editor-operator-reflections = Reflections
editor-operator-push = Push
editor-operator-to = To
editor-operator-pulse = Pulse, s
