### Translated by a language model.

## Words that many screens use

common-on = 켬
common-off = 끔
common-back = 뒤로
common-cancel = 취소
common-select = 선택
common-options = 옵션
common-back-to-the-menu = 메뉴로 돌아가기
common-loading = 불러오는 중
common-saved-file = 저장했습니다: { $file }
common-more-warnings = …외 { $count }건. 미션의 경고는 명령 "oxops check"로 확인할 수 있습니다.

## The keyboard on the screen

keyboard-erase = 지우기
keyboard-done = 완료
keyboard-space = 공백
keyboard-shift = 시프트
keyboard-script = hangul

## Touch controls

touch-arrange = 버튼 배치
touch-about-arranging = 스틱이나 버튼을 원하는 곳으로 끌어다 놓으세요.
touch-reset = 초기화
pointing-by-touch = 한 손가락은 도구를 씁니다. 두 손가락은 화면 이동과 확대, 세 손가락은 둘러보기입니다.
pointing-by-pad = { $move } 포인터   { $click } 클릭   { $slide } 누른 채 이동   { $look } 누른 채 둘러보기   { $zoom } 확대   { $cancel } 취소

## Finding a file or a folder

browser-find-folder = X Operations 폴더 찾기
browser-find-file = 애드온이나 리플레이 열기
browser-this-folder = 이 폴더 사용
browser-no-folder = 사용 중지
browser-parent = 위로
browser-type-path = 경로 입력
browser-cannot-open = { $folder } 폴더를 열 수 없습니다: { $problem }

## The main menu

menu-missions = 미션
menu-roguelike = 로그라이크
menu-replays = 리플레이
menu-online = 온라인
menu-editor = 에디터
menu-files = 파일
menu-quit = 종료
menu-drop-game-folder = X Operations가 있다면 미션의 공식 탭에서 폴더를 고르거나 이 창에 끌어다 놓으세요.
menu-imported = X Operations의 설정을 가져왔습니다

## The opening

opening-original = 원작 X OPERATIONS
opening-original-authors = nine-two / TENNKUU
opening-recreation = 재현 OPENXOPS
opening-recreation-author = [-_-;](mikan)
opening-title = OXOPS

## The list of missions

missions-campaign = 캠페인
missions-first-act = 1막
missions-interlude = 막간
missions-second-act = 2막
credits-heading = 크레디트
credits-text =
    플레이해 주셔서 감사합니다.

    규칙과 파일 형식은 nine-two와 TENNKUU가 만든 X Operations의 것이며, [-_-;](mikan)과 OpenXOPS 프로젝트가 OpenXOPS에서 재현한 것입니다. oxops에는 그들의 코드나 데이터가 들어 있지 않습니다.

    엔진, 그림, 소리와 이 캠페인은 oxops를 위해 만들어졌으며 MIT 및 Apache 2.0 라이선스로 자유롭게 쓸 수 있습니다. Rust와 수많은 자유 라이브러리 위에 세워졌습니다.

    모든 미션은 에디터에서 열 수 있습니다. 다음 미션은 당신의 차례입니다.
missions-official = 공식
missions-add-ons = 애드온
missions-search = 검색
missions-type-to-search = 입력해서 검색
missions-choose-folder = 폴더 선택
missions-open-file = 파일 열기
missions-nothing-matches = 일치하는 미션이 없습니다.
missions-looking = 애드온을 찾는 중…
missions-no-add-ons = 애드온의 .zip, .7z, .lzh, .mif 파일은 아래 버튼으로 열거나 이 창에 끌어다 놓으면 플레이할 수 있습니다. X Operations나 oxops의 addon 폴더에 있는 것은 여기에 표시됩니다.
missions-no-official = 공식 미션 58개에는 프리웨어인 X Operations의 데이터가 필요합니다. 아래 버튼으로 그 폴더를 고르거나 이 창에 끌어다 놓으세요.
missions-unpack = 압축 해제 필요
missions-unpack-about = 이 압축 파일은 oxops가 열 수 없습니다. 같은 폴더에 풀면 그 안의 미션이 여기에 표시됩니다.
missions-best-result = 최고 기록
missions-not-completed = 미완료
missions-cannot-play = 이 미션은 플레이할 수 없습니다

## The briefing

briefing-heading = 브리핑
briefing-begin = 작전 개시

## In a mission

play-paused = 일시 정지
play-resume = 계속하기
play-restart = 처음부터 다시
play-leave = 미션 그만두기
play-dead-cannot-save = 사망한 상태에서는 저장할 수 없습니다
play-saved = 저장했습니다
play-checkpoint = 체크포인트에 도달했습니다
play-last-checkpoint = 체크포인트부터 다시
play-loaded = 불러왔습니다
play-hud-changed = HUD: { $mode }. { $button } 버튼으로 전환합니다
play-no-quick-save = 빠른 저장이 아직 없습니다
console-more = Page Up: { $count }줄 더
console-type = 입력

## The result

result-heading = 결과
result-time = 시간
result-rounds-on-target = 명중 수
result-accuracy = 명중률
result-kills = 처치한 적
result-head-shots = 헤드샷
result-complete = 임무 완료
result-failed = 임무 실패
result-new-best = 최고 기록 경신
result-best = 최고 기록 { $time }
result-next-mission = 다음 미션
result-play-again = 다시 플레이

## Replays

replay-none = 플레이한 미션은 자동으로 기록되어 여기에 표시됩니다.
replay-cannot-show = 이 리플레이는 재생할 수 없습니다
replay-cut-short = 이 기록은 도중에 끊어져 있습니다
replay-diverged = { $tick }틱부터는 기록과 일치하지 않습니다
replay-play = 재생
replay-pause = 일시 정지
replay-tick-back = 1틱 뒤로
replay-tick-forward = 1틱 앞으로
replay-seek-back = 5초 뒤로
replay-seek-forward = 5초 앞으로
replay-slower = 느리게
replay-faster = 빠르게
replay-camera = 카메라
replay-next-player = 다음 플레이어

## Joining and hosting

lobby-join = 참가
lobby-host = 호스트
lobby-your-name = 이름
lobby-password = 비밀번호
lobby-none = 없음
lobby-enter = 게임에 참가하기
lobby-watch = 관전하기
lobby-record = 경기 녹화
lobby-start = 게임 시작하기
lobby-mission = 미션
lobby-mode = 모드
lobby-co-op = 협동
lobby-open-to = 공개 범위
lobby-this-computer = 이 컴퓨터만
lobby-the-network = 네트워크
lobby-about-private = { $address }에서 접속을 기다립니다. 이 컴퓨터에서만 참가할 수 있습니다. 다른 사람과 하려면 공개 범위를 바꾸세요.
lobby-about-public = { $address }에서 접속을 기다립니다. 비밀번호가 없으면 이 컴퓨터에 접속할 수 있는 누구나 참가할 수 있습니다. 인터넷에 공개하려면 공유기에서 이 UDP 포트를 열어 주세요.
lobby-cannot-host = 게임을 열 수 없습니다
lobby-cannot-join = 게임에 참가할 수 없습니다

## In an online game

online-own-game = 내 게임
online-listening-private = { $address }에서 대기 중: 이 컴퓨터에서만 참가할 수 있습니다
online-listening-everywhere = { $port } 포트로 네트워크에 공개되어 있습니다. 친구는 참가 탭에서 찾거나 이 컴퓨터의 IP 주소를 입력하면 됩니다.
online-listening-public = { $address }에서 대기 중: 네트워크에 공개되어 있습니다
online-downloading = 미션을 내려받는 중
online-connecting = { $address }에 접속하는 중
online-disconnected = 연결이 끊어졌습니다
online-reconnecting = 서버가 응답하지 않습니다. 다시 접속하는 중...
online-joined = { $name } 님이 참가했습니다
online-left = { $name } 님이 나갔습니다
online-write = 모두에게 메시지
online-resume = 게임으로 돌아가기
online-play = 참전하기
online-watch = 관전하기
online-end = 게임 끝내기
online-leave = 나가기
online-respawn = 복귀까지 { $seconds }
online-character = 캐릭터
online-watching = { $name } 관전 중 ({ $button }: 다음)

## The scoreboard

scores-blue = 청팀
scores-red = 홍팀
scores-points = 점수
scores-kills = 킬
scores-deaths = 데스
scores-ping = 핑
scores-players = 참가자: { $count }

## The options; settings.ftl has their rows

options-video = 화면
options-sound = 소리
options-controls = 조작
options-buttons = 버튼 설정
options-game = 게임
options-comfort = 편의
options-plugins = 플러그인
options-clear = 해제
options-no-plugins = 플러그인이 없습니다. oxops의 plugins 폴더나 프로그램과 같은 곳에 넣어 주세요.
options-about-buttons = 한 동작에 여러 버튼을 지정할 수 있습니다. 이미 지정된 버튼을 누르면 해제됩니다.
options-reset-buttons = 모두 기본값으로 되돌리기
options-choose-again = 한 번 더 선택하면 실행합니다
options-buttons-reset = 모든 버튼을 기본값으로 되돌렸습니다
options-button-taken = ‘{ $action }’에서 { $button } 지정을 해제했습니다
options-press-button = 키나 버튼을 누르세요…

## What can be bound to a button

action-move-forward = 전진
action-move-back = 후진
action-move-left = 왼쪽으로 이동
action-move-right = 오른쪽으로 이동
action-walk = 걷기
action-jump = 점프
action-crouch = 앉기
door-open = 열기
door-close = 닫기
door-locked = 잠김
action-use = 사용
action-fire = 사격
action-zoom = 줌
action-reload = 재장전
action-switch-weapon = 무기 교체
action-weapon-1 = 무기 1
action-weapon-2 = 무기 2
action-fire-mode = 사격 모드
action-drop-weapon = 무기 버리기
action-look-up = 위 보기
action-look-down = 아래 보기
action-turn-left = 왼쪽으로 돌기
action-turn-right = 오른쪽으로 돌기
action-pause = 일시 정지
action-restart-mission = 미션 다시 시작
action-quick-save = 빠른 저장
action-quick-load = 빠른 불러오기
action-third-person = 3인칭 시점
action-orbit-up = 카메라 위로
action-orbit-down = 카메라 아래로
action-orbit-left = 카메라 왼쪽으로
action-orbit-right = 카메라 오른쪽으로
action-change-hud = HUD 전환
action-show-arms = 팔 표시
action-screenshot = 스크린샷
action-chat = 채팅
action-scoreboard = 점수판
action-map-and-crystals = 지도와 크리스털
action-console = 콘솔

## The mouse. Keys and a pad's buttons go by what is printed on them.

mouse-left = 왼쪽 클릭
mouse-right = 오른쪽 클릭
mouse-middle = 가운데 클릭
mouse-back = 마우스 뒤로
mouse-forward = 마우스 앞으로
mouse-wheel-up = 휠 위로
mouse-wheel-down = 휠 아래로
