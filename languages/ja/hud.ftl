### Translated by a language model.

## The HUD. The look of X Operations draws its own words, in its picture font.

hud-reloading = リロード中
hud-changing = 武器変更中
hud-complete = 任務完了
hud-failed = 任務失敗
hud-objectives = 目標
hud-our-team = 味方
hud-other-team = 敵
hud-score = スコア
hud-metres = m
hud-skip = スキップ
hud-unarmed = 素手
hud-fine = 良好
hud-caution = 注意
hud-danger = 危険
hud-dead = 死亡
