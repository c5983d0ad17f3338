## The HUD. The look of X Operations draws its own words, in its picture font.

hud-reloading = RELOADING
hud-changing = CHANGING
hud-complete = OBJECTIVE COMPLETE
hud-failed = MISSION FAILED
hud-objectives = OBJECTIVES
hud-our-team = YOUR SIDE
hud-other-team = ENEMY
hud-score = SCORE
hud-metres = m
hud-skip = Skip
hud-unarmed = UNARMED
hud-fine = FINE
hud-caution = CAUTION
hud-danger = DANGER
hud-dead = DEAD
