### Translated by a language model.

## The HUD. The look of X Operations draws its own words, in its picture font.

hud-reloading = 재장전 중
hud-changing = 무기 교체 중
hud-complete = 임무 완료
hud-failed = 임무 실패
hud-objectives = 목표
hud-our-team = 아군
hud-other-team = 적군
hud-score = 점수
hud-metres = m
hud-skip = 건너뛰기
hud-unarmed = 맨손
hud-fine = 양호
hud-caution = 주의
hud-danger = 위험
hud-dead = 사망
