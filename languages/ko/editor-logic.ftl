## The page

editor-page-logic = 로직
logic-deed = 로직
logic-triggers = 트리거
logic-objectives = 목표
logic-scenes = 컷신
logic-lines = 이벤트 라인
logic-tasks = 태스크
logic-names = 이름
logic-light = 조명
logic-back = ‹ 목록으로
logic-move-up = 위로
logic-move-down = 아래로
logic-add = 추가
logic-refused-name = 이름은 1~32자의 영문자, 숫자, -, _ 입니다
logic-refused-taken = 이미 쓰이는 이름입니다
logic-refused-pick = 그것은 여기에 쓸 수 없습니다
logic-refused-value = 그 값으로는 미션을 불러올 수 없습니다

## Triggers

logic-add-trigger = + 새 트리거: 언제…
logic-about-triggers = 트리거는 "이 일이 일어났을 때, 이 조건이 맞으면, 이것을 한다"입니다. 문, 리프트, 인질, 증원은 블록이나 사람을 선택해 세부 정보에서 만듭니다.
logic-when = 언제
logic-if = 조건
logic-do = 실행
logic-else = 아니면
logic-add-step = + 단계 추가…
logic-add-condition = + 조건 추가…
logic-word = 고르기…
logic-search = 입력해서 찾기
logic-pick-exit = 인질을 데려갈 곳을 클릭하세요. Esc를 누르면 플레이어의 시작 지점입니다.
logic-common = 자주 쓰는 것
logic-becomes-true = { $topic }: 참이 되었을 때
logic-several = 여러 조건
logic-any-of = 다음 중 하나
logic-not = 아님: { $condition }
logic-negate = 반대로
logic-test = 비교
logic-no-test = 비교하지 않음
logic-once = 한 번만
logic-disabled = 켜질 때까지 꺼 둠
logic-yes = 예
logic-no = 아니요
logic-any = 무엇이든
logic-not-set = 설정 안 함
logic-unchosen = 고르지 않음
logic-seconds = { $seconds }초
logic-leave-out = 생략
logic-plain-value = 값 설정
logic-answer = 질의의 답
logic-row = 행 { $number }
logic-add-row = + 행 추가

## Picking in a view

logic-pick = 찍기
logic-pick-switch = 스위치를 놓을 벽이나 바닥, 또는 작은 블록이나 소품을 클릭하세요. Esc로 취소.
logic-pick-objective = 처치할 사람, 부수거나 줍거나 사용할 물건, 또는 갈 곳을 클릭하세요. Esc로 취소.
logic-pick-ground = 바닥의 한 곳을 클릭하세요. Esc로 취소.
logic-pick-human = 사람을 클릭하세요. Shift로 여러 명. Esc로 그대로 둡니다.
logic-pick-prop = 소품을 클릭하세요. Shift로 여러 개. Esc로 그대로 둡니다.
logic-pick-place = 장소나 물건을 클릭하세요. Shift로 여러 개. Esc로 그대로 둡니다.
logic-pick-path = 경로 포인트를 클릭하세요. Esc로 그대로 둡니다.
logic-pick-event = 이벤트를 클릭하세요. Esc로 그대로 둡니다.
logic-pick-zone = 구역의 마커나, 새 구역을 놓을 바닥을 클릭하세요. Esc로 그대로 둡니다.
logic-pick-group = 문, 리프트 또는 다른 블록을 클릭하세요. Esc로 그대로 둡니다.
logic-pick-thing = 블록, 사람, 소품 또는 무기를 클릭하세요. Esc로 그대로 둡니다.

## The last trial

logic-in-trial = 지난 시험 플레이에서: { $problem }
logic-not-tried = 지난 시험 플레이 뒤에 바뀌었습니다.
logic-never-fired = 지난 시험 플레이에서 발동하지 않았습니다.
logic-fired = 지난 시험 플레이에서 { $count }번 발동. 마지막은 { $seconds }초.

## Doors, lifts and glass

logic-make = 만들기
logic-sliding-door = 미닫이문
logic-swinging-door = 여닫이문
logic-lift = 리프트
logic-glass = 유리
logic-make-sliding-door = 미닫이문으로
logic-make-swinging-door = 여닫이문으로
logic-make-lift = 리프트로
logic-make-glass = 깨지는 유리로
logic-plain-blocks = 보통 블록
logic-lock-with-switch = 스위치로 잠그기…
logic-add-switch = 스위치 추가…
logic-other-way = 방향 바꾸기
logic-pick-hinge = 경첩…
logic-pick-landing = 도착할 바닥…
logic-cut-shaft = 승강로 뚫기
logic-locked = 잠김
logic-runs = 작동
logic-runs-itself = 저절로 오르내림
logic-runs-rider = 올라탔을 때
logic-runs-triggers = 스위치와 트리거로
logic-slide = 이동
logic-turn = 회전
logic-axis = 축
logic-pivot = 회전 중심
logic-travel-time = 걸리는 초
logic-close-after = 닫힐 때까지
logic-open-after = 열릴 때까지
logic-zero-is-never = 0은 "없음"입니다.
logic-more = 그룹 세부 설정
logic-blocked = 막히면
logic-blocked-stop = 기다림
logic-blocked-reverse = 되돌아감
logic-blocked-crush = 짓누름
logic-hp = 내구도
logic-sound = 소리
logic-prompt = 안내 문구
logic-is-door = 사용하면 열림
logic-starts-open = 처음부터 열려 있음
logic-present = 처음부터 있음
logic-visible = 보임
logic-passes-people = 사람이 통과
logic-passes-bullets = 총알이 통과
logic-passes-sight = AI가 꿰뚫어 봄

## The selection's logic

logic-when-used = + 사용했을 때
logic-when-opened = + 열렸을 때
logic-when-destroyed = + 파괴되었을 때
logic-when-dead = + 죽었을 때
logic-when-taken = + 주웠을 때
logic-when-entered = + 들어갔을 때
logic-appears = 등장
logic-appears-at-start = 처음부터
logic-appears-on-new = 새 트리거로…
logic-make-reinforcement = 경보 때 오는 증원으로
logic-make-hostage = 인질로 만들기
logic-named-place = 이름 붙은 장소

## Objectives, cut scenes, event lines and names

logic-add-objective = + 새 목표…
logic-about-objectives = 목표는 플레이어 목록의 한 줄이며 마커가 붙습니다. 트리거로 달성합니다.
logic-needed = 승리에 필요
logic-add-scene = + 3D 뷰에서 새 컷신
logic-about-scenes = 3D 뷰를 카메라 위치로 옮긴 뒤 추가하세요. 트리거를 바꾸기 전에는 시작할 때 재생됩니다.
logic-shot = 숏 { $number }
logic-add-shot = + 3D 뷰에서 숏 추가
logic-shot-look = 여기서 보기
logic-shot-start = 3D 뷰를 시작점으로
logic-shot-end = 3D 뷰를 끝점으로
logic-line = 라인 { $number }
logic-new-line = 새 라인
logic-first-event = 첫 이벤트
logic-add-event = 이어서 추가
logic-loose-events = 어느 라인에도 없음
logic-add-name = + 새 이름…
logic-add-variable = + 새 변수
logic-about-names = 트리거에서 찍은 것에는 자동으로 이름이 붙습니다. 변수는 처음 값이 필요할 때만 여기에 둡니다.
logic-means = 대상
logic-first-value = 처음 값

## Light

logic-lamp = 램프
logic-add-lamp = + 새 램프…
logic-colour = 색
logic-sun-and-fog = 해와 안개
logic-by-sky = 하늘에 맞춤
logic-sun-yaw = 해의 방위
logic-sun-pitch = 해의 높이
logic-sun-strength = 햇빛
logic-sun-colour = 해의 색
logic-fog-start = 안개 시작
logic-fog-end = 안개 끝
logic-fog-colour = 안개 색

## Tasks

logic-add-task = 새 태스크
logic-about-tasks = 태스크는 오퍼레이터로 물체를 움직입니다. 점프대, 바람, 집라인, 비행 카메라 등입니다.
logic-show-task = 태스크 전체…
logic-operators = 오퍼레이터
logic-targets = 대상
logic-everywhere = 어디서나
logic-attach = 시작
logic-detach = 끝
logic-no-cue = 표시를 그리지 않음
logic-cause-when = 다음 때…
logic-cause-command = 트리거의 단계로만
logic-cause-outside = 구역 밖에 있는 것마다
logic-cause-finished = 끝난 것마다
logic-repeat = 끝에서
logic-repeat-once = 멈춤
logic-repeat-loop = 처음부터 다시
logic-repeat-bounce = 되돌아감
logic-place = 장소
logic-place-home = 시작한 곳
logic-place-player = 가장 가까운 플레이어
logic-place-cursor = 플레이어가 겨눈 곳
logic-place-point = 고정된 점
logic-add-point = 뒤에 점 추가
logic-climbs = 위아래 방향을 따름
logic-faces-ahead = 가는 쪽을 향함
logic-turns-on-arrival = 도착할 때 방향을 바꿈
logic-plugin-id = 플러그인
logic-plugin-numbers = 숫자

## What new triggers tell players

logic-text-unlock = 문 잠금 해제
logic-text-unlocked = 문이 열렸다.
logic-text-locked = 잠겨 있다. 스위치를 찾아라.
logic-text-call = 스위치 누르기
logic-text-alarm = 경보가 울렸다!
logic-text-reach = 표시된 곳으로 가라
logic-text-kill = 표적을 처치하라
logic-text-destroy = 표적을 파괴하라
logic-text-take = 표시된 물건을 확보하라
logic-text-use = 표시된 장치를 사용하라
logic-text-find-hostage = 인질을 구출하라
logic-text-free-hostage = 인질 풀어 주기
logic-text-lead-hostage = 인질을 출구까지 데려가라
logic-text-hostage-dead = 인질이 사망했다.
