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

online-write-to-team = 팀에게 쓰기
online-team = 팀
online-download-size = { $done } / { $total } MB
online-download-pace = { $size }  ·  { $speed } kB/s  ·  { $left } 남음
room-heading = 로비
room-with-bots = { $mode }, 봇 포함 { $count }명 ({ $skill })
room-start = 시작
room-tally = 준비 { $ready }/{ $count }
room-ready = 준비 완료
room-not-ready = 준비 중
room-yes = 예
room-no = 아니요
room-side = 진영
room-everybody = 플레이어
room-playing = 참가
room-watching = 관전
room-host = 호스트
room-away = 응답 없음
room-bots = 봇
room-bots-up-to = { $count }명까지 채움
room-skill = 봇 실력
room-rotation = 로테이션
room-in-rotation = { $number }번째
room-next = 다음: { $mission }
room-starts-in = 시작까지 { $seconds }
room-players = 강퇴와 차단
room-nobody-else = 다른 사람이 없습니다
room-kick = 이 게임에서 강퇴
room-ban = 앞으로 모든 게임에서 차단
room-unban = 차단됨: 해제하기
room-side-bots = + 봇 { $count }명
room-watchers = 관전: { $names }
online-kicked = { $name } 님이 강퇴되었습니다
online-banned = { $name } 님이 차단되었습니다
online-end-question = 게임을 끝낼까요?
online-end-no = 아니요, 계속하기
online-end-yes = 예, 모두 내보내기
room-gather = 라운드 끝내기
