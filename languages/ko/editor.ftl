### Translated by a language model.

## Menus

editor-file = 파일
editor-edit = 편집
editor-view = 보기
editor-new = 새로 만들기…
editor-open-menu = 열기…
editor-save = 저장
editor-save-as-menu = 다른 이름으로 저장…
editor-export = zip으로 내보내기
editor-edit-server = 서버 편집…
editor-leave = 에디터 닫기
editor-play = 플레이
editor-play-from-here = 여기서부터 플레이
editor-undo = 실행 취소
editor-redo = 다시 실행
editor-cut = 잘라내기
editor-copy = 복사
editor-paste = 붙여넣기
editor-duplicate = 복제
editor-delete = 삭제
editor-select-all = 모두 선택
editor-select-nothing = 선택 해제
editor-mirror-x = 좌우 반전
editor-mirror-y = 상하 반전
editor-mirror-z = 앞뒤 반전
editor-quarter-turn = 90° 회전
editor-drop = 바닥에 내리기
editor-nudge = 미세 조정
editor-frame-selection = 선택한 것 보기
editor-split-view = 1분할 / 4분할
editor-hide-points = 포인트 숨기기
editor-snap = 그리드에 맞추기
editor-finer-grid = 그리드 촘촘하게
editor-coarser-grid = 그리드 성기게

## Dialogs

editor-cancel = 취소
editor-close = 닫기
editor-later = 나중에
editor-recover = 복구
editor-recover-title = 저장하지 않은 작업 복구
editor-recover-about = 에디터가 지난번에 멈췄을 때 열려 있던 것입니다.
editor-recover-newest = 최신 것 복구
editor-recovered-in-part = 사이드카의 일부를 읽을 수 없어 그 부분을 뺐습니다. 전체 내용은 여기에 남겼습니다: { $file }
editor-discard-all = 모두 버리기
editor-start-title = 미션 만들기
editor-start-empty = 빈 미션으로 시작
editor-from-template = 템플릿에서
editor-template-empty = 비어 있음
editor-template-yard = 경비가 있는 안뜰
editor-template-exit = 출구까지 가기
editor-from-floor = 로그라이크의 층에서
editor-seed = 시드
editor-depth = 층
editor-generate = 생성
editor-from-file = 미션, 맵, 텍스트 그리드에서
editor-from-file-about = ‘열기’를 누르거나 창에 끌어다 놓으세요.
editor-open = 열기
editor-mission = 미션
editor-or-file = 또는 파일
editor-open-about = 미션(.mif, .zip), 맵(.bd1, .map, .glb, .obj), 0과 1로 된 그리드(.txt, .csv) 또는 추가할 그림.
editor-save-as = 다른 이름으로 저장
editor-name-or-path = 이름 또는 경로
editor-replace-title = 이 파일들을 덮어쓸까요?
editor-replace-about = 다른 미션의 파일이거나 다른 프로그램이 바꾼 파일입니다.
editor-replace = 덮어쓰기
editor-unsaved-title = 변경 내용을 저장할까요?
editor-unsaved-about = { $name }에 저장하지 않은 변경 내용이 있습니다.
editor-discard = 버리기
editor-zip-exists-title = 같은 이름의 zip이 있습니다
editor-zip-exists-about = 다른 미션이나 이 미션의 이전 상태가 들어 있습니다.
editor-keep-both = 둘 다 남기기
editor-reload-title = 이 파일들을 다시 읽을까요?
editor-reload-about = 여기서 바꾼 부분을 다른 프로그램도 바꿨습니다. 다시 읽기는 실행 취소할 수 있습니다.
editor-reload = 다시 읽기
editor-keep-own = 에디터의 내용 유지
editor-reload-step = 파일 다시 읽기
editor-server-title = 실행 중인 서버 편집
editor-server-about = 서버의 미션을 엽니다. 블록과 사람을 바꾸면 모든 플레이어에게 바로 반영됩니다.
editor-address = 주소
editor-admin-secret = 관리자 암호
editor-password = 비밀번호
editor-connect = 접속

## The status bar, and notices

editor-saved = 저장했습니다: { $file }
editor-kept = 덮어쓰기 전의 내용을 남겼습니다: { $file }
editor-exported = 내보냈습니다: { $file }
editor-save-failed = 저장하지 못했습니다. 기존 파일은 그대로입니다
editor-reloaded = 다시 읽었습니다: { $file }
editor-saved-as-unicode = { $encoding }에 없는 글자가 있어 UTF-8로 저장합니다. OpenXOPS에서는 깨져 보입니다
editor-bad-name = 미션 이름으로 쓸 수 없습니다: { $name }. \ : * ? " < > | 없이 1~{ $limit }자여야 하고, Windows의 장치 이름이면 안 됩니다
editor-open-failed = 열지 못했습니다
editor-export-failed = 내보내지 못했습니다
editor-cannot-play = 아직 플레이할 수 없습니다
editor-not-saved = 저장 안 됨
editor-grid-on = 그리드 { $step }
editor-grid-off = 그리드 { $step } (끔)
editor-fits-openxops = OpenXOPS에서 실행됩니다
editor-needs-oxops = oxops에서만 온전히 실행
editor-too-large = OpenXOPS의 한도를 넘습니다
editor-no-problems = 문제 없음
editor-file-missing = 파일이 없습니다: { $file }
editor-problems = 문제: { $count }개
editor-live-detached = 서버에 접속되어 있지 않습니다
editor-live-change = 서버 쪽 변경
editor-live-unsent = 텍스처, 텍스트, 사이드카는 서버로 전송되지 않습니다. 이 변경을 남기려면 사본을 저장하세요.
editor-live-set-aside = 서버의 미션이 바뀌었습니다. 저장하지 않은 작업은 보관되어 있으며, 다음에 에디터를 시작할 때 복구할 수 있습니다.
editor-live = { $address } 편집 중
editor-live-not-admin = { $address }의 관리자가 아닙니다
editor-live-connecting = { $address }에 접속하는 중…
editor-refused-doorway = 여기에는 벽이 없습니다. 이 층의 벽을 가리키세요
editor-refused-full = 더 이상 추가할 수 없습니다
editor-refused-operators = 오퍼레이터의 한도를 넘습니다
editor-refused-far = 원점에서 너무 멉니다
editor-refused-ids = ID가 부족합니다. 경로 포인트, 이벤트, 대상은 합쳐서 약 250개까지입니다
editor-refused-lines = 이벤트 라인 3개가 모두 사용 중입니다
editor-refused-link = 이 둘은 연결할 수 없습니다

## Views

editor-view-3d = 3D
editor-view-top = 위
editor-view-front = 정면
editor-view-side = 측면
editor-view-start = 시작: { $event }

## Storeys, hiding, groups and the outline

editor-storey-up = 위층으로
editor-storey-down = 아래층으로
editor-all-storeys = 모든 층 또는 한 층
editor-hide = 선택 숨기기
editor-isolate = 선택만 보기
editor-show-all = 모두 보기
editor-lock = 선택 잠그기
editor-unlock-all = 모두 잠금 해제
editor-preview-light = 모던 화면 미리 보기
editor-show-walkable = 봇이 걸을 수 있는 곳 보기
editor-find = 찾기…
editor-group = 그룹 만들기
editor-ungroup = 그룹 해제
editor-group-name = 그룹 이름
editor-bar-storey = 층
editor-bar-all = 전체
editor-bar-storey-about = 바닥 높이는 { $height }입니다. “{ $down }” 키는 아래층, “{ $up }” 키는 위층입니다.
editor-bar-new-storey-about = 높이 { $height }에 새 층을 만듭니다. “{ $down }” 키는 아래층, “{ $up }” 키는 위층입니다.
editor-bar-heights = 높이…
editor-bar-markers = 마커…
editor-bar-light = 조명
editor-bar-walkable = 보행 영역
editor-floor-height = 만들 높이
editor-slice-top = 단면 위쪽
editor-slice-bottom = 단면 아래쪽
editor-filter-humans = 인물
editor-filter-weapons = 무기
editor-filter-props = 소품
editor-filter-paths = 경로 포인트
editor-filter-events = 이벤트
editor-filter-others = 구역 및 기타
editor-walkable-open = 보행 가능
editor-walkable-special = 문, 리프트, 패드
editor-walkable-cut-off = 시작점에서 갈 수 없음
editor-walkable-busy = 길을 찾는 중…
editor-view-part-of = { $name }의 일부
editor-page-outline = 목록
editor-outline-search = 검색
editor-outline-nothing = 찾은 것이 없습니다.
editor-outline-groups = 그룹
editor-outline-blocks = 블록
editor-outline-group = { $name } ({ $count })
editor-outline-door = { $name } ({ $count }), 문
editor-outline-mover = { $name } ({ $count }), 움직임
editor-outline-on-storey = { $name } · { $storey }층
editor-outline-hide = 숨기기 또는 보기
editor-outline-lock = 잠그기 또는 해제
editor-refused-hidden = 숨겨져 있거나 잠겨 있습니다.
editor-refused-group-empty = 먼저 블록을 선택하세요.
editor-refused-group-large = 그룹은 1,024개까지, 그룹마다 블록 4,096개까지입니다.
editor-refused-group-used = 트리거나 태스크가 아직 이 그룹을 씁니다.

## The list of keys

editor-keys = 키 목록
editor-keys-look = 시점 돌리기, 평면 뷰 옮기기
editor-keys-right-button = 오른쪽 버튼
editor-keys-slide = 뷰 옮기기
editor-keys-middle-button = 가운데 버튼
editor-keys-zoom = 확대/축소
editor-keys-wheel = 휠
editor-keys-fly = 이동 (Shift로 빠르게)
editor-keys-letters = { $keys }
editor-keys-arrows = 화살표, PageUp, PageDown
editor-keys-tools = 도구
editor-keys-digits = 1~0
editor-keys-next = 도구의 다음 종류
editor-keys-tab = Tab
editor-show-tools = 도구
editor-show-views = 맵
editor-show-pages = 속성

## Tools

editor-tool-select = 선택
editor-tool-select-about = 클릭하면 선택, 다시 클릭하면 뒤의 것, Shift로 추가. 드래그로 범위를 고르거나 선택한 것을 옮깁니다.
editor-tool-move = 이동
editor-tool-move-about = 드래그로 이동. 3D에서는 Ctrl로 위아래. 화살표 키와 Page Up, Page Down으로 미세 조정.
editor-tool-rotate = 회전
editor-tool-rotate-about = 선택한 것 주위를 드래그하면 15°씩 회전. Shift로 자유 회전.
editor-tool-scale = 크기
editor-tool-scale-about = 핸들을 드래그해 그 면을 옮깁니다. Shift로 비율 유지.
editor-tool-build = 만들기
editor-tool-build-about = 바닥에 사각형을, 벽은 선을 드래그합니다. 출입구와 창문은 벽을 클릭합니다. Tab으로 다음 모양을 고릅니다.
editor-tool-reshape = 변형
editor-tool-reshape-about = 블록을 클릭한 뒤 면, 모서리, 꼭짓점을 드래그. 3D에서는 Ctrl로 위아래.
editor-tool-paint = 칠하기
editor-tool-paint-about = 면을 클릭하거나 드래그합니다. Shift는 블록 전체를 칠합니다. Ctrl은 면의 텍스처를 집고, 그대로 드래그하면 옆 면으로 이어 감습니다.
editor-tool-place = 배치
editor-tool-place-about = 클릭으로 배치, 드래그로 방향 지정. Tab으로 다음 종류. 이벤트는 선택한 것 뒤에 이어집니다.
editor-tool-path = 경로
editor-tool-path-about = 사람이나 경로 포인트를 클릭한 뒤 갈 곳을 차례로 클릭. Esc로 끝냅니다.
editor-tool-link = 연결
editor-tool-link-about = 이벤트에서 다음 이벤트나 대상으로, 사람이나 경로 포인트에서 경로로 드래그합니다.
editor-tool-height = 높이
editor-tool-floor = 바닥
editor-tool-loop = 순찰하기
editor-tool-about-teams = 플레이어는 팀 { $team }입니다. 나머지 팀은 모두 적입니다.

## Shapes

editor-shape-block = 블록
editor-shape-room = 방
editor-shape-roofed-room = 지붕 있는 방
editor-shape-ramp = 경사로
editor-shape-stairs = 계단
editor-shape-doorway = 출입구

## The pages of the side panel

editor-page-selection = 선택
editor-page-mission = 미션
editor-page-messages = 메시지
editor-page-textures = 텍스처
editor-page-nothing = 선택한 것이 없습니다.
editor-page-welcome = 첫 미션: 방을 만들고(5), 플레이어와 적을 놓고(8), 적에게 경로를 준 뒤(9) 플레이하세요.
editor-page-camera = 오른쪽 버튼으로 시점을 돌리고, 휠로 확대하고, { $keys } 키로 이동합니다. F1은 키 목록입니다.
editor-page-things = { $count }개

## A block

editor-block-number = 블록 { $number }
editor-block-twisted = 납작하거나 뒤틀려 있어, 보이기는 하지만 아무것도 막지 못합니다.
editor-block-this-face = 이 면
editor-block-all-faces = 모든 면
editor-block-invisible = 투명
editor-block-texture = 텍스처
editor-block-align = 맞춤
editor-block-corner = 모서리 위치
editor-block-position = 위치
editor-block-size = 크기
editor-block-tile = 타일
editor-block-fit = 꽉 채우기
editor-block-turn = 회전
editor-block-flip = 뒤집기
editor-block-larger = 크게
editor-block-smaller = 작게
editor-block-left = 왼쪽으로
editor-block-right = 오른쪽으로
editor-block-up = 위로
editor-block-down = 아래로

## The mission's description

editor-mission-name = 이름
editor-mission-title = 제목
editor-mission-sky = 하늘
editor-sky-none = 없음
editor-sky-fair = 맑음
editor-sky-overcast = 흐림
editor-sky-night = 밤
editor-sky-dusk = 해질녘
editor-sky-wilderness = 황야
editor-mission-dark = 어두움
editor-mission-extra-collision = 추가 충돌 판정
editor-mission-crouch = 앉기 허용
editor-mission-keep-rounds = 재장전 때 남은 탄 유지
editor-mission-large = OpenXOPS의 한도 무시
editor-mission-briefing = 브리핑
editor-mission-briefing-cut = { $bytes }바이트씩 { $lines }줄까지만 표시됩니다.
editor-mission-picture-1 = 그림 1
editor-mission-picture-2 = 그림 2
editor-mission-about-pictures = 그림을 창에 끌어다 놓으면 추가됩니다.
editor-mission-about-messages = 이벤트가 번호로 표시합니다.
editor-mission-texture-slot = 텍스처 슬롯
editor-mission-slot-picture = 바꾸기
editor-mission-about-textures = 그림은 빈 슬롯에 들어가며 아무것도 다시 칠하지 않습니다. 내 그림은 창에 끌어다 놓으세요.

## A point

editor-point-human = 사람
editor-point-weapon = 무기
editor-point-prop = 소품
editor-point-event = 이벤트
editor-point-player = 플레이어
editor-point-nothing = 없음
editor-point-own-prop = 추가 소품
editor-point-human-of-team = { $kind }, 팀 { $team }
editor-point-either-weapon = { $first } 또는 { $second }
editor-point-wait = { $seconds }초 대기
editor-point-unused-info = 쓰이지 않는 사람 정보
editor-point-unknown = 종류 { $kind }의 포인트
editor-point-kind = 종류
editor-point-team = 팀
editor-point-order = 행동
editor-point-first-branch = 분기 1
editor-point-second-branch = 분기 2
editor-point-or = 또는
editor-point-who = 대상 인물
editor-point-which = 대상
editor-point-then = 다음
editor-point-grounded = 바닥에 놓기
editor-point-armed = 주 무기 소지
editor-point-make-player = 플레이어로 지정
editor-point-role = 역할
editor-point-rounds = 탄약 수
editor-point-random = 둘 중 무작위
editor-point-starts = 시작할 때 실행
editor-point-seconds = 초
editor-point-number = 번호
editor-point-text = 내용
editor-point-show-raw = P1~P4 표시
editor-point-p1 = P1
editor-point-p2 = P2
editor-point-p3 = P3
editor-point-p4 = P4

## What a path tells a human

editor-order-walk = 걷기
editor-order-run = 달리기
editor-order-pause = 5초 기다리기
editor-order-wait = 대기
editor-order-wait-for-alert = 경계할 때까지 대기
editor-order-priority-run = 무조건 달리기
editor-order-grenade = 수류탄 던지기
editor-order-follow = 따라가기
editor-order-fork = 무작위 분기

## Events

editor-event-arrival = 도착 대기
editor-event-death = 사망 대기
editor-event-destruction = 소품 파괴 대기
editor-event-case = 케이스 대기
editor-event-timer = 시간 대기
editor-event-message = 메시지 표시
editor-event-release = 대기 중인 경로 풀기
editor-event-change-team = 팀 0으로 변경
editor-event-complete = 임무 완료
editor-event-failed = 임무 실패
editor-event-engine-check = OpenXOPS 판정

## Crystals, zones and their operators

editor-operator-crystal = 크리스털
editor-operator-zone = 구역
editor-operator-jump-pad = 점프대
editor-operator-wind = 바람
editor-operator-gravity = 중력
editor-operator-magnet = 자석
editor-operator-spring = 스프링
editor-operator-warp = 워프
editor-operator-drift-and-spin = 직진과 회전
editor-operator-face-the-player = 플레이어 바라보기
editor-operator-shuttle = 왕복
editor-operator-plugin = 플러그인
editor-operator-effect = 효과
editor-operator-speed = 속도
editor-operator-acts-on-everyone = 모두에게 작용
editor-operator-acts-on-players = 플레이어에게 작용
editor-operator-acts-on-grenades = 수류탄에 작용
editor-operator-acts-on-weapons = 무기에 작용
editor-operator-acts-on-props = 소품에 작용
editor-operator-facing = 방향
editor-operator-absorption = 흡수
editor-operator-refraction = 굴절률
editor-operator-spin = 회전 속도
editor-operator-grip = 잡는 힘
editor-operator-strength = 세기
editor-operator-range = 범위
editor-operator-stiffness = 강성
editor-operator-length = 길이
editor-operator-damping = 감쇠
editor-operator-tint = 색
editor-operator-reflections = 반사 횟수
editor-operator-push = 미는 방향
editor-operator-to = 목표
editor-operator-pulse = 주기(초)
