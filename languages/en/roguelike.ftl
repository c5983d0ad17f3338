## Starting a run

rogue-about = Ten floors, new in every run. Your health, guns and crystals go down with you, and death is the end.
rogue-about-replacing = You have a suspended run. A new one ends it for good.
rogue-about-daily = The same floors for everybody, until midnight UTC.
rogue-about-seed = A seed always gives the same floors, so you can share a run.
rogue-about-retries = In new runs, a death leads back to the start of its floor. Each retry lowers the score.
rogue-resume = Resume
rogue-new-run = New run
rogue-daily-run = Daily run
rogue-type-a-seed = Type a seed
rogue-retries = Retries
rogue-keep-run = Keep the suspended run
rogue-replace-run = End it and start anew
rogue-seed-prompt = Seed: a number or words
rogue-in-another-window = Your run is being played in another window.
rogue-cannot-start = A run cannot be started
rogue-floor-restarts = The floor was saved by another version, or damaged, so it begins again. The old run is kept as { $file }

## On a floor

rogue-floor-number = Floor { $depth }
rogue-suspend = Suspend the run
rogue-pack-hint = Map, crystals
rogue-task-warden = Destroy the Warden, and get out
rogue-task-hatch = Find the hatch under the green gantry
rogue-warden = The Warden
rogue-found-supplies = Dressings and rounds
rogue-found-rounds = { $count } rounds for the { $weapon }
rogue-seed-number = Seed { $seed }
rogue-no-crystals = You carry no crystals.
rogue-use = Use
rogue-exit = Exit
rogue-supplies = Supplies
rogue-weapon = Weapon
rogue-hazard = Hazard
rogue-high-ground = High ground
rogue-upgrades = UPGRADES

## The messages of the last floor, which are found by their English

story-sanctum-sealed = The way out is sealed while the Warden stands.
story-sanctum-east = A keeper has fallen. The east cloister wakes!
story-sanctum-west = A keeper has fallen. The west cloister wakes!
story-sanctum-open = The Warden is down. Get to the hatch behind the altar!

## Between floors, and at the end

rogue-floor-cleared = Floor { $depth } is behind you
rogue-choose-upgrade = Choose an upgrade
rogue-next-floor = Next is { $floor }
rogue-score = Score
rogue-seed = Seed
rogue-retry = Try this floor again
rogue-give-up = End the run
rogue-same-seed = The same seed again
rogue-survived = You got out alive
rogue-died = You died here
rogue-health = Health
rogue-crystals-found = Crystals found
rogue-rank = #
rogue-floor = Floor
rogue-date = Date
rogue-won = Won
rogue-no-best-runs = Your best runs will stand here

## The kinds of floor

floor-bunker = The Bunker
floor-manor = The Manor
floor-crypt = The Crypt
floor-city = The City
floor-bazaar = The Bazaar
floor-harbour = The Harbour
floor-warehouse = The Warehouse
floor-canyon = The Canyon
floor-pass = The Pass
floor-sanctum = The Sanctum

## Crystals

crystal-red = Red crystal
crystal-orange = Orange crystal
crystal-yellow = Yellow crystal
crystal-green = Green crystal
crystal-cyan = Cyan crystal
crystal-blue = Blue crystal
crystal-violet = Violet crystal
crystal-pink = Pink crystal

## What crystals do

effect-unknown = Unknown
effect-unknown-about = Use one to learn what this colour does. It may do harm.
effect-mending = Mending
effect-mending-about = Heals 60 points.
effect-plenty = Plenty
effect-plenty-about = Two magazines for each gun.
effect-ward = Ward
effect-ward-about = No harm for ten seconds.
effect-veil = Veil
effect-veil-about = Enemies overlook you for fifteen seconds.
effect-insight = Insight
effect-insight-about = The map shows the floor and its enemies.
effect-venom = Venom
effect-venom-about = Takes a third of your health.
effect-alarm = Alarm
effect-alarm-about = Every enemy on the floor grows sharp.
effect-warp = Warp
effect-warp-about = Sends you somewhere else on the floor.

## Upgrades

upgrade-vitality = Vitality
upgrade-vitality-about = 40 more health, for good.
upgrade-surgery = Surgery
upgrade-surgery-about = All your wounds heal.
upgrade-armour = Armour
upgrade-armour-about = Bullets hurt you 15% less.
upgrade-hollow-points = Hollow points
upgrade-hollow-points-about = Your bullets hurt 25% more.
upgrade-quick-hands = Quick hands
upgrade-quick-hands-about = Reloading takes 40% less time.
upgrade-steady-aim = Steady aim
upgrade-steady-aim-about = 30% less recoil.
upgrade-deep-magazines = Deep magazines
upgrade-deep-magazines-about = Magazines hold 50% more.
upgrade-silencers = Silencers
upgrade-silencers-about = Your shots are heard only from close by.
upgrade-scavenger = Scavenger
upgrade-scavenger-about = Twice the rounds from the dead, twice the healing from supplies.
upgrade-lore = Lore
upgrade-lore-about = You know every crystal at sight.
