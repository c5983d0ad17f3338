### Translated by a language model.

# Sounds, as the captions name them.

caption-gunfire = 銃声
caption-distant-gunfire = 遠くの銃声
caption-bullet = 弾がかすめる音
caption-grenade = 手榴弾が跳ねる音
caption-explosion = 爆発
caption-footsteps = 足音
caption-reload = リロード
caption-alert = 敵が警戒
caption-alarm = 警報
caption-beep = 電子音
caption-machinery = 機械音
caption-breaking = 何かが壊れる音
caption-rumble = 地響き
caption-locked = 鍵がかかっている
caption-unlocked = 解錠
caption-rocket = ロケット弾
