### The texts of the game modes. Those that begin with story- are found by their English, which must be the script's.

## In play

story-mode-ready = Get ready
story-mode-won = Round won
story-mode-lost = Round lost
story-mode-drawn = Round drawn
story-mode-back = You are back in the next round
story-mode-time-up = Time is up
story-mode-ours-left = Ours left
story-mode-enemies = Enemies left
story-mode-waiting = Waiting for an opponent
story-mode-teams-aim = Kill more than the other side
story-mode-teams-limit = Kills to win
story-mode-teams-deciding = The deciding kill
story-mode-teams-reached = The kill limit has been reached
story-mode-teams-draw = A draw: the next kill wins
story-mode-elimination-aim = Kill the other side. You have one life
story-mode-elimination-nobody = Nobody is left
story-mode-elimination-standing = One side is left standing
story-mode-flag-limit = Captures to win
story-mode-flag-ours = Our flag
story-mode-flag-theirs = Their flag
story-mode-flag-take = Take their flag to your stand
story-mode-flag-bring = Bring their flag to your stand
story-mode-flag-carrying = You have their flag
story-mode-flag-here = Bring it here
story-mode-flag-guard = Guard your flag
story-mode-flag-get-back = Get your flag back
story-mode-flag-ours-taken = They have taken our flag
story-mode-flag-theirs-taken = We have taken their flag
story-mode-flag-ours-dropped = They have dropped our flag
story-mode-flag-theirs-dropped = We have dropped their flag
story-mode-flag-ours-back = Our flag is back
story-mode-flag-theirs-back = Their flag is back
story-mode-flag-ours-captured = They have captured our flag
story-mode-flag-theirs-captured = We have captured their flag
story-mode-flag-captured = The flag has been captured
story-mode-flag-by-kills = A draw, settled by kills
story-mode-flag-draw = A draw: the next capture wins
story-mode-waves-aim = Hold the post
story-mode-waves-post = Post
story-mode-waves-wave = Wave
story-mode-waves-coming = Here they come
story-mode-waves-held = The post has been held
story-mode-waves-beaten = The wave is beaten. Wounds and weapons are seen to
story-mode-waves-next = Next wave
story-mode-waves-taking = They are taking the post
story-mode-waves-falling = The post is falling
story-mode-waves-fallen = The post has fallen
story-defuse-plant-at = Plant the bomb at A or B
story-defuse-defend = Defend A and B
story-defuse-plant = Plant the bomb
story-defuse-exploded = The bomb has exploded
story-defuse-defused = The bomb has been defused
story-defuse-bomb = Bomb
story-defuse-defuse = Defuse the bomb
story-defuse-guard = Guard the bomb
story-defuse-planted = The bomb has been planted
story-defuse-defenders-dead = The defenders are dead
story-defuse-attackers-dead = The attackers are dead

## Instant action

menu-instant = Instant action
instant-start = Start
instant-map = Map
instant-mode = Mode
instant-allies = Your side
instant-enemies = Enemy
instant-skill = Skill
instant-weapons = Weapons
instant-rivals = Players on the enemy side
instant-free-maps = Free
instant-floor = Generated floor
instant-floor-title = A floor of the roguelike, made anew for each battle
instant-recruit = Recruit
instant-regular = Regular
instant-veteran = Veteran
instant-elite = Elite
instant-weapons-own = The mission's own
instant-weapons-mixed = Mixed
instant-weapons-rifles = Rifles
instant-weapons-smgs = Submachine guns
instant-weapons-snipers = Sniper rifles
instant-weapons-heavy = Heavy
instant-weapons-pistols = Pistols
instant-you = You
instant-watching = { $next }: next ally · hold { $hurry }: faster
instant-victory = Victory
instant-defeat = Defeat
instant-rematch = Rematch
instant-leave = Back
hud-victory = VICTORY
hud-defeat = DEFEAT
mode-teams = Teams
mode-elimination = Elimination
mode-defuse = Defuse
mode-flag = Flag
mode-waves = Waves
mode-coop-about = All players fight the mission together.
mode-teams-about = Every kill scores, and the dead come back. The first side to reach the limit wins, or the one that is ahead when time is up.
mode-elimination-about = One life in each round. The side with the last one standing wins it, and then they change ends. Three rounds win the match.
mode-defuse-about = One side plants a bomb at A or B, and the other stops it or defuses it. One life in each round, and then the roles change. Three rounds win the match.
mode-flag-about = Touch the enemy's flag to take it, and carry it to your own stand. Touch your fallen flag to bring it back. Three captures win.
mode-waves-about = Hold a post against five attacks, each larger than the last. Only your side comes back. The post falls if you are outnumbered there for too long.
mode-other-about = A mode from a mod, or from your own folder.

## The battle maps

story-canal-name = Three Bridges
story-canal-title = THREE BRIDGES battle
story-canal-briefing =
    A town on both banks of a canal, made for battles. Choose it under Instant action.

    Three bridges cross, and the bed can be waded. The roofs of the hall and the arcade command the quays.
story-fort-name = Caravan Fort
story-fort-title = CARAVAN FORT battle
story-fort-briefing =
    A desert valley with a ruined fort in its middle, made for battles. Choose it under Instant action.

    Go by the village, by the mesa, or straight over the dunes. The flanks meet at the fallen temples.
