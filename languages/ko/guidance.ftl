## The page that a key or the pause menu opens

action-objectives = 목표와 지도
overview-objectives = 목표
overview-messages = 통신 기록
overview-close = 확대
overview-whole = 전체
overview-or = 또는:
overview-no-objectives = 정해진 목표가 없습니다. 브리핑을 확인하세요.
overview-no-messages = 아직 통신이 없습니다.
compass-north = 북
compass-east = 동
compass-south = 남
compass-west = 서

## Objectives that are worked out from a mission's events

goal-eliminate = 적 전멸시키기
goal-kill = 표적 처치하기
goal-kill-several = 표적 모두 처치하기
goal-destroy = 목표물 파괴하기
goal-destroy-several = 목표물 모두 파괴하기
goal-reach = 목표 지점으로 가기
goal-escort = 대상을 목표 지점까지 호위하기
goal-escort-several = 대상 모두를 목표 지점까지 호위하기
goal-fetch = 케이스 확보하기
goal-deliver = 케이스를 목표 지점으로 가져가기
goal-survive = 버티기
goal-protect = 보호 대상 살려 두기
goal-protect-several = 보호 대상 모두 살려 두기
goal-preserve = 목표물 지키기
goal-stop = 표적이 빠져나가지 못하게 하기
goal-avoid = 금지 구역에 가까이 가지 않기
goal-deadline = 시간 안에 끝내기
mark-target = 표적
mark-case = 케이스
mark-protect = 보호
mark-avoid = 접근 금지
clock-survive = 버티기
clock-deadline = 남은 시간

## Why a mission was lost

failure-protect = 보호 대상이 죽었다.
failure-preserve = 지켜야 할 물건이 파괴되었다.
failure-stop = 표적이 빠져나갔다.
failure-avoid = 금지 구역에 들어갔다.
failure-deadline = 시간이 다 되었다.
failure-unknown = 작전이 중단되었다.
failure-killed-by = 죽인 자: { $who }.
failure-accident = 사고였다.
failure-killer = 상대: { $who }, { $side } { $metres }{ "\u00A0" }m.
failure-shot = 총에 맞아 죽었다.
failure-shot-in-the-head = 머리에 총을 맞아 죽었다.
failure-blast = 폭발로 죽었다.
failure-own-blast = 자신이 일으킨 폭발로 죽었다.
failure-claw = 할퀴어져 죽었다.
failure-fall = 추락해 죽었다.
failure-crush = 깔려 죽었다.
failure-died = 죽었다.
failure-ahead = 앞쪽
failure-behind = 뒤쪽
failure-left = 왼쪽
failure-right = 오른쪽
failure-above = 위쪽
culprit-you = 당신
culprit-enemy = 적
culprit-ally = 아군
culprit-zombie = 좀비
culprit-robot = 로봇
culprit-armed = { $who }({ $weapon })
result-retry = 다시 도전
result-last-save = 마지막 저장
result-review = 마지막 10초 보기

## Levels and medals

choice-easy = 쉬움
choice-normal = 보통
choice-hard = 어려움
choice-expert = 전문가
level-easy = 받는 피해가 4분의 1이고, 적의 사격이 느립니다.
level-normal = 제작자가 만든 그대로입니다. 두세 발이면 죽습니다.
level-hard = 적이 더 빨리 알아채고, 더 빨리, 더 세게 쏩니다.
level-expert = 적이 거의 놓치지 않으며, 두 발이면 죽습니다.
medal-time = 시간
medal-accuracy = 명중률
medal-stealth = 잠입
medal-alerts = 발각 ≤ { $count }
result-alerts = 발각된 횟수
result-helped = 도움을 받은 승리는 기록과 메달에서 제외됩니다
setting-game-difficulty = 난이도
setting-game-difficulty-help = 미션의 어려운 정도입니다. 보통은 제작자가 만든 그대로입니다.

## Aids

choice-on = 켬
setting-comfort-objectives = 목표 표시
setting-comfort-objectives-help = 기존 미션의 목표를 표시합니다. 자동은 클래식 화면에서 꺼집니다.
setting-comfort-markers = 표식
setting-comfort-markers-help = 목표와 아군을 표시합니다. 자동은 클래식 화면에서 더하지 않습니다.
setting-comfort-compass = 나침반
setting-comfort-compass-help = 화면 위쪽의 방위 표시입니다. 자동은 클래식 화면에서 꺼집니다.

## The list of replays

replay-won = 성공
replay-lost = 실패
replay-unfinished = 중단
replay-keep = 보관
replay-kept = 보관됨
replay-best = 최고
replay-best-stays = 개인 최고 기록은 경신할 때까지 보관됩니다
replay-yours-stays = 이 리플레이는 삭제되지 않습니다

## The plugins that come with oxops

plugin-compass = 표식을 남기는 나침반입니다. 콘솔의 “mark 이름”이 돌아갈 길을 알려 줍니다.
plugin-hill = 게임 모드 hill: 맵의 한가운데를 차지합니다.
plugin-ladder = 권총으로 시작해, 적을 쓰러뜨릴 때마다 다음 총을 받습니다.
plugin-regen = 체력이 저절로 회복됩니다.
plugin-software = 그래픽 카드 없이 CPU로 그립니다. 화면 설정에서 고릅니다.
plugin-tactics = 엄폐하고 우회하며 본 것을 알리는 더 똑똑한 AI입니다.
plugin-wav = 소리를 WAV 파일로 녹음합니다. 소리 설정에서 고릅니다.
plugin-unknown = 다른 제작자의 플러그인으로, 켜면 설명이 나옵니다. 사용자 권한으로 실행됩니다.
