### Translated by a language model.

## Starting a run

rogue-about = 매번 달라지는 10개 층. 체력, 총, 크리스털은 다음 층으로 이어지고, 쓰러지면 끝입니다.
rogue-about-replacing = 중단한 도전이 있습니다. 새로 시작하면 그 도전은 끝납니다.
rogue-about-daily = 모두가 같은 층에 도전합니다. UTC 자정에 바뀝니다.
rogue-about-seed = 시드가 같으면 층도 같으므로 다른 사람과 겨룰 수 있습니다.
rogue-about-retries = 다음 도전부터, 쓰러져도 그 층을 다시 할 수 있습니다. 다시 할 때마다 점수가 낮아집니다.
rogue-resume = 이어하기
rogue-new-run = 새로 시작
rogue-daily-run = 오늘의 시드
rogue-type-a-seed = 시드 입력
rogue-retries = 재도전
rogue-keep-run = 중단한 도전 남겨 두기
rogue-replace-run = 끝내고 새로 시작
rogue-seed-prompt = 시드: 숫자나 아무 낱말
rogue-in-another-window = 다른 창에서 도전을 진행 중입니다.
rogue-cannot-start = 도전을 시작할 수 없습니다
rogue-floor-restarts = 다른 버전에서 저장했거나 손상되어, 이 층을 처음부터 시작합니다. 이전 기록의 사본: { $file }

## On a floor

rogue-floor-number = 지하 { $depth }층
rogue-suspend = 중단하기
rogue-pack-hint = 지도와 크리스털
rogue-task-warden = 파수꾼을 쓰러뜨리고 탈출하라
rogue-task-hatch = 녹색 게이트 아래의 해치를 찾아라
rogue-warden = 파수꾼
rogue-found-supplies = 붕대와 탄약을 얻었다
rogue-found-rounds = { $weapon } 탄약 { $count }발
rogue-seed-number = 시드 { $seed }
rogue-no-crystals = 크리스털이 없습니다.
rogue-use = 사용
rogue-exit = 출구
rogue-supplies = 보급 상자
rogue-weapon = 무기
rogue-hazard = 함정
rogue-high-ground = 고지대
rogue-upgrades = 강화

## The messages of the last floor, which are found by their English

story-sanctum-sealed = 파수꾼을 쓰러뜨리기 전에는 출구가 열리지 않는다.
story-sanctum-east = 수호자가 쓰러졌다. 동쪽 회랑이 깨어난다!
story-sanctum-west = 수호자가 쓰러졌다. 서쪽 회랑이 깨어난다!
story-sanctum-open = 파수꾼을 쓰러뜨렸다. 제단 뒤의 해치로 가라!

## Between floors, and at the end

rogue-floor-cleared = 지하 { $depth }층 돌파
rogue-choose-upgrade = 강화를 하나 고르세요
rogue-next-floor = 다음은 { $floor }
rogue-score = 점수
rogue-seed = 시드
rogue-retry = 이 층 다시 하기
rogue-give-up = 여기서 끝내기
rogue-same-seed = 같은 시드로 다시
rogue-survived = 살아 돌아왔다
rogue-died = 여기서 쓰러졌다
rogue-health = 체력
rogue-crystals-found = 찾은 크리스털
rogue-rank = #
rogue-floor = 층
rogue-date = 날짜
rogue-won = 생환
rogue-no-best-runs = 최고 기록이 여기에 표시됩니다

## The kinds of floor

floor-bunker = 벙커
floor-manor = 저택
floor-crypt = 지하 묘지
floor-city = 시가지
floor-bazaar = 바자르
floor-harbour = 부두
floor-warehouse = 창고
floor-canyon = 협곡
floor-pass = 눈 덮인 고개
floor-sanctum = 성역

## Crystals

crystal-red = 빨간 크리스털
crystal-orange = 주황 크리스털
crystal-yellow = 노란 크리스털
crystal-green = 초록 크리스털
crystal-cyan = 하늘색 크리스털
crystal-blue = 파란 크리스털
crystal-violet = 보라 크리스털
crystal-pink = 분홍 크리스털

## What crystals do

effect-unknown = 미확인
effect-unknown-about = 써 보면 효과를 알 수 있습니다. 해로울 수도 있습니다.
effect-mending = 치유
effect-mending-about = 체력을 60 회복한다.
effect-plenty = 풍요
effect-plenty-about = 총마다 탄창 2개를 얻는다.
effect-ward = 수호
effect-ward-about = 10초 동안 피해를 입지 않는다.
effect-veil = 은신
effect-veil-about = 15초 동안 적에게 들키지 않는다.
effect-insight = 천리안
effect-insight-about = 이 층의 지형과 적이 지도에 나타난다.
effect-venom = 맹독
effect-venom-about = 체력의 3분의 1을 잃는다.
effect-alarm = 경보
effect-alarm-about = 이 층의 모든 적이 강해진다.
effect-warp = 전이
effect-warp-about = 이 층의 어딘가로 날아간다.

## Upgrades

upgrade-vitality = 생명력
upgrade-vitality-about = 최대 체력이 40 늘어난다.
upgrade-surgery = 수술
upgrade-surgery-about = 체력을 모두 회복한다.
upgrade-armour = 방탄 장비
upgrade-armour-about = 총알에 입는 피해가 15% 줄어든다.
upgrade-hollow-points = 할로 포인트탄
upgrade-hollow-points-about = 총알로 주는 피해가 25% 늘어난다.
upgrade-quick-hands = 빠른 손놀림
upgrade-quick-hands-about = 재장전 시간이 40% 줄어든다.
upgrade-steady-aim = 안정된 조준
upgrade-steady-aim-about = 반동이 30% 줄어든다.
upgrade-deep-magazines = 확장 탄창
upgrade-deep-magazines-about = 장탄 수가 50% 늘어난다.
upgrade-silencers = 소음기
upgrade-silencers-about = 총소리가 가까운 곳에서만 들린다.
upgrade-scavenger = 수집가
upgrade-scavenger-about = 적이 떨어뜨리는 탄약과 보급 상자의 회복량이 2배가 된다.
upgrade-lore = 감정안
upgrade-lore-about = 모든 크리스털의 효과를 바로 안다.
