# Sounds, as the captions name them.

caption-gunfire = Gunfire
caption-distant-gunfire = Distant gunfire
caption-bullet = Bullet passing
caption-grenade = Grenade bouncing
caption-explosion = Explosion
caption-footsteps = Footsteps
caption-reload = Reloading
caption-alert = Enemy alerted
caption-alarm = Alarm
caption-beep = Beeping
caption-machinery = Machinery
caption-breaking = Something breaking
caption-rumble = Rumbling
caption-locked = Locked
caption-unlocked = Unlocked
caption-rocket = Rocket
