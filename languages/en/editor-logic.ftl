## The page

editor-page-logic = Logic
logic-deed = Logic
logic-triggers = Triggers
logic-objectives = Objectives
logic-scenes = Cut scenes
logic-lines = Event lines
logic-tasks = Tasks
logic-names = Names
logic-light = Light
logic-back = ‹ Back to the list
logic-move-up = Move up
logic-move-down = Move down
logic-add = Add
logic-refused-name = A name has 1 to 32 letters (a to z), digits, - and _
logic-refused-taken = Something else has that name
logic-refused-pick = That cannot be used here
logic-refused-value = The mission would not load with that value

## Triggers

logic-add-trigger = + New trigger: when…
logic-about-triggers = A trigger says: when this happens, and if that holds, do these. For doors, lifts, hostages and reinforcements, select blocks or humans and see their details.
logic-when = When
logic-if = If
logic-do = Do
logic-else = Otherwise
logic-add-step = + Add a step…
logic-add-condition = + Add a condition…
logic-word = Choose…
logic-search = Type to search
logic-pick-exit = Click where the hostage is to be taken. Esc leaves that at the player's start.
logic-common = Most used
logic-becomes-true = { $topic }: once this is true
logic-several = Several conditions
logic-any-of = Any one of
logic-not = Not: { $condition }
logic-negate = The opposite
logic-test = Test
logic-no-test = no comparison
logic-once = Only once
logic-disabled = Off until a step enables it
logic-yes = yes
logic-no = no
logic-any = any
logic-not-set = not set
logic-unchosen = nothing chosen
logic-seconds = { $seconds } s
logic-leave-out = Leave it out
logic-plain-value = Set a value
logic-answer = The answer to a query
logic-row = Row { $number }
logic-add-row = + Add a row

## Picking in a view

logic-pick = Pick
logic-pick-switch = Click a wall or the floor to put the switch there, or a small block or a prop. Esc cancels.
logic-pick-objective = Click whom to kill, what to destroy, take or use, or where to go. Esc cancels.
logic-pick-ground = Click a place on a floor. Esc cancels.
logic-pick-human = Click a human; with Shift, several. Esc leaves it as it is.
logic-pick-prop = Click a prop; with Shift, several. Esc leaves it as it is.
logic-pick-place = Click a place or a thing; with Shift, several. Esc leaves it as it is.
logic-pick-path = Click a path point. Esc leaves it as it is.
logic-pick-event = Click an event. Esc leaves it as it is.
logic-pick-zone = Click a zone's marker, or the floor for a new zone. Esc leaves it as it is.
logic-pick-group = Click a door, a lift or another block. Esc leaves it as it is.
logic-pick-thing = Click a block, a human, a prop or a weapon. Esc leaves it as it is.

## The last trial

logic-in-trial = in the last trial: { $problem }
logic-not-tried = Changed since the last trial.
logic-never-fired = It did not fire in the last trial.
logic-fired = Fired ×{ $count } in the last trial, last at { $seconds } s.

## Doors, lifts and glass

logic-make = Make it
logic-sliding-door = Sliding door
logic-swinging-door = Swinging door
logic-lift = Lift
logic-glass = Glass
logic-make-sliding-door = Make a sliding door
logic-make-swinging-door = Make a swinging door
logic-make-lift = Make a lift
logic-make-glass = Make glass that breaks
logic-plain-blocks = Plain
logic-lock-with-switch = Lock it, with a switch…
logic-add-switch = Add a switch…
logic-other-way = The other way
logic-pick-hinge = Hinge…
logic-pick-landing = Go to a floor…
logic-cut-shaft = Cut its shaft
logic-locked = Locked
logic-runs = Runs
logic-runs-itself = by itself, up and down
logic-runs-rider = when stepped on
logic-runs-triggers = by switches and triggers
logic-slide = Travel
logic-turn = Turn
logic-axis = Axis
logic-pivot = Pivot
logic-travel-time = Seconds
logic-close-after = Closes after
logic-open-after = Opens after
logic-zero-is-never = 0 is never.
logic-more = More about this group
logic-blocked = If blocked
logic-blocked-stop = it waits
logic-blocked-reverse = it goes back
logic-blocked-crush = it crushes
logic-hp = Hit points
logic-sound = Sound
logic-prompt = Prompt
logic-is-door = Use opens it
logic-starts-open = Open at the start
logic-present = There at the start
logic-visible = Drawn
logic-passes-people = People pass through
logic-passes-bullets = Bullets pass through
logic-passes-sight = The AI sees through

## The selection's logic

logic-when-used = + When it is used
logic-when-opened = + When it has opened
logic-when-destroyed = + When it is destroyed
logic-when-dead = + When killed
logic-when-taken = + When it is taken
logic-when-entered = + When it is entered
logic-appears = Appears
logic-appears-at-start = at the start
logic-appears-on-new = on a new trigger…
logic-make-reinforcement = Comes on the alarm
logic-make-hostage = Make a hostage
logic-named-place = Named place

## Objectives, cut scenes, event lines and names

logic-add-objective = + New objective…
logic-about-objectives = An objective is a line in the player's list, with a marker. A trigger completes it.
logic-needed = Needed to win
logic-add-scene = + New cut scene, from the 3D view
logic-about-scenes = Fly the 3D view to where the camera is to stand, and add a scene. It plays at the start until you change its trigger.
logic-shot = Shot { $number }
logic-add-shot = + Add a shot, from the 3D view
logic-shot-look = Look through it
logic-shot-start = Start at the 3D view
logic-shot-end = End at the 3D view
logic-line = Line { $number }
logic-new-line = A new line
logic-first-event = Starts with
logic-add-event = Then add
logic-loose-events = On no line
logic-add-name = + New name…
logic-add-variable = + New variable
logic-about-names = What you pick for a trigger is named for you. Variables need to be here only if they start with a value.
logic-means = Means
logic-first-value = At the start

## Light

logic-lamp = Lamp
logic-add-lamp = + New lamp…
logic-colour = Colour
logic-sun-and-fog = Sun and fog
logic-by-sky = as the sky has it
logic-sun-yaw = Sun's side
logic-sun-pitch = Sun's height
logic-sun-strength = Sunshine
logic-sun-colour = Sun's colour
logic-fog-start = Fog from
logic-fog-end = Fog full at
logic-fog-colour = Fog's colour

## Tasks

logic-add-task = New task
logic-about-tasks = A task moves things with operators: jump pads, wind, zip lines, flying cameras.
logic-show-task = Its whole task…
logic-operators = Operators
logic-targets = Acts on
logic-everywhere = everywhere
logic-attach = Begins
logic-detach = Ends
logic-no-cue = Draw no cue
logic-cause-when = when…
logic-cause-command = only by a trigger's step
logic-cause-outside = for each that is outside a zone
logic-cause-finished = for each that has finished
logic-repeat = At the end
logic-repeat-once = it stays
logic-repeat-loop = it starts over
logic-repeat-bounce = it goes back
logic-place = Place
logic-place-home = where it began
logic-place-player = the nearest player
logic-place-cursor = where the player aims
logic-place-point = a fixed point
logic-add-point = Add a point after it
logic-climbs = Follows its pitch
logic-faces-ahead = Faces where it goes
logic-turns-on-arrival = Turns on arrival
logic-plugin-id = Plugin
logic-plugin-numbers = Numbers

## What new triggers tell players

logic-text-unlock = Unlock the door
logic-text-unlocked = A door has opened.
logic-text-locked = Locked. Find the switch.
logic-text-call = Press the switch
logic-text-alarm = The alarm has been raised!
logic-text-reach = Reach the marked place
logic-text-kill = Kill the target
logic-text-destroy = Destroy the target
logic-text-take = Take the marked item
logic-text-use = Use the marked device
logic-text-find-hostage = Free the hostage
logic-text-free-hostage = Free the hostage
logic-text-lead-hostage = Lead the hostage to the exit
logic-text-hostage-dead = The hostage is dead.
