## The page that a key or the pause menu opens

action-objectives = Objectives and plan
overview-objectives = Objectives
overview-messages = Messages
overview-close = Close up
overview-whole = Whole map
overview-or = Or:
overview-no-objectives = No objective has been set. See the briefing.
overview-no-messages = Nothing has been said yet.
compass-north = N
compass-east = E
compass-south = S
compass-west = W

## Objectives that are worked out from a mission's events

goal-eliminate = Eliminate every enemy
goal-kill = Kill the target
goal-kill-several = Kill the targets
goal-destroy = Destroy the marked object
goal-destroy-several = Destroy the marked objects
goal-reach = Go to the marked place
goal-escort = Escort the marked person
goal-escort-several = Escort the marked people
goal-fetch = Take the case
goal-deliver = Bring the case to the marked place
goal-survive = Hold out
goal-protect = Protect the marked person
goal-protect-several = Protect the marked people
goal-preserve = Keep the marked object whole
goal-stop = Do not let the target get through
goal-avoid = Keep away from the marked place
goal-deadline = Finish before the time is up
mark-target = Target
mark-case = Case
mark-protect = Protect
mark-avoid = Keep away
clock-survive = Hold out
clock-deadline = Time left

## Why a mission was lost

failure-protect = Somebody who had to live is dead.
failure-preserve = Something that had to stay whole was destroyed.
failure-stop = The target got through.
failure-avoid = You went where you must not.
failure-deadline = The time ran out.
failure-unknown = The mission was called off.
failure-killed-by = The killer: { $who }.
failure-accident = It was an accident.
failure-killer = The killer: { $who }, { $metres }{ "\u00A0" }m { $side }.
failure-shot = You were shot.
failure-shot-in-the-head = You were shot in the head.
failure-blast = You were killed by a blast.
failure-own-blast = You were killed by your own blast.
failure-claw = You were clawed to death.
failure-fall = You fell to your death.
failure-crush = You were crushed.
failure-died = You died.
failure-ahead = ahead of you
failure-behind = behind you
failure-left = to your left
failure-right = to your right
failure-above = above you
culprit-you = you
culprit-enemy = an enemy
culprit-ally = an ally
culprit-zombie = a zombie
culprit-robot = a robot
culprit-armed = { $who } ({ $weapon })
result-retry = Try again
result-last-save = Last save
result-review = Watch the last ten seconds

## Levels and medals

choice-easy = Easy
choice-normal = Normal
choice-hard = Hard
choice-expert = Expert
level-easy = You take a quarter of the damage, and enemies are slow to fire.
level-normal = The mission as its author made it. Two or three hits kill.
level-hard = Enemies notice you sooner, fire faster and hit harder.
level-expert = Enemies miss little that moves, and two hits kill.
medal-time = Time
medal-accuracy = Accuracy
medal-stealth = Stealth
medal-alerts = seen ≤ { $count }
result-alerts = Times seen
result-helped = A win with help earns no record or medal
setting-game-difficulty = Difficulty
setting-game-difficulty-help = How hard missions are. Normal leaves each as its author made it.

## Aids

choice-on = On
setting-comfort-objectives = Objectives
setting-comfort-objectives-help = Lists what a classic mission wants. Automatic is off in the classic look.
setting-comfort-markers = Markers
setting-comfort-markers-help = Marks objectives and allies. Automatic adds none in the classic look.
setting-comfort-compass = Compass
setting-comfort-compass-help = Bearings at the top of the screen. Automatic is off in the classic look.

## The list of replays

replay-won = Won
replay-lost = Lost
replay-unfinished = Left
replay-keep = Keep
replay-kept = Kept
replay-best = Best
replay-best-stays = A personal best is kept until you beat it
replay-yours-stays = This one is never deleted

## The plugins that come with oxops

plugin-compass = A compass with your own marks: “mark NAME” on the console shows the way back.
plugin-hill = A game mode, king of the hill: hold the middle of any map.
plugin-ladder = A weapon ladder: you start with a pistol, and each kill gives the next gun.
plugin-regen = Your health comes back by itself.
plugin-software = Draws on the processor, with no graphics card. Choose it under Video.
plugin-tactics = A smarter AI, which takes cover, flanks and passes on what it sees.
plugin-wav = Records the sound to a WAV file. Choose it under Sound.
plugin-unknown = Another author's plugin, which describes itself once it is on. It runs with all your rights.
