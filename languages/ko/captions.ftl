### Translated by a language model.

# Sounds, as the captions name them.

caption-gunfire = 총성
caption-distant-gunfire = 먼 총성
caption-bullet = 스치는 총알
caption-grenade = 수류탄 튀는 소리
caption-explosion = 폭발
caption-footsteps = 발소리
caption-reload = 재장전
caption-alert = 적 경계
caption-alarm = 경보
caption-beep = 전자음
caption-machinery = 기계음
caption-breaking = 부서지는 소리
caption-rumble = 땅울림
caption-locked = 잠겨 있음
caption-unlocked = 잠금 해제
caption-rocket = 로켓
