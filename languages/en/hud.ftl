## The HUD. The look of X Operations draws its own words, in its picture font.

hud-reloading = RELOADING
hud-changing = CHANGING
hud-complete = OBJECTIVE COMPLETE
hud-failed = MISSION FAILED
hud-unarmed = UNARMED
hud-fine = FINE
hud-caution = CAUTION
hud-danger = DANGER
hud-dead = DEAD
