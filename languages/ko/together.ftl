### Translated by a language model.

## Playing together: split screen, the kill feed and the lobby

menu-split-screen = 화면 분할
split-player = 플레이어 { $number }
split-join = 패드의 { $button } 또는 { $key }(으)로 참가
split-join-by-pad = 패드의 { $button }(으)로 참가
split-pad = 게임패드
    { $button }: 나가기
split-keys = 키보드와 마우스
    { $button }: 나가기
split-too-few = 먼저 두 명 이상이 참가해야 합니다
split-done = 완료
split-layout = 2인 화면
split-rows = 위아래
split-columns = 좌우
split-start-again = 화면 분할로 다시 시작
split-unplugged = { $player }의 패드가 분리되었습니다. 남는 패드의 버튼을 누르세요.
action-team-chat = 팀 채팅
action-ping = 핑 찍기
feed-head-shot = { $weapon } 헤드샷
feed-killed = 처치
feed-died = 사망
feed-ally = 아군
feed-enemy = 적
