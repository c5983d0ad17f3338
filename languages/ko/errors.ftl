### Translated by a language model.

## Languages

language-unknown = { $tag } 언어가 없어 영어로 표시합니다. 쓸 수 있는 언어: { $known }
language-more-warnings = 언어 파일의 다른 문제 { $count }건은 로그에 있습니다
catalogue-tag = 언어 폴더의 이름은 fr이나 pt-BR 같은 언어 태그여야 합니다
catalogue-empty = .ftl 파일이 없습니다
catalogue-too-many = 이 폴더에서는 처음 { $limit }개만 읽습니다
catalogue-encoding = UTF-8이 아닙니다. UTF-8로 저장하세요
catalogue-syntax = Fluent 구문으로 읽을 수 없습니다: { $detail }
catalogue-too-long = 메시지는 { $bytes }바이트, 여는 괄호 { $brackets }개까지입니다
catalogue-unsupported = 중괄호에는 인수, 메시지, 용어, 짧은 리터럴, 인수나 용어에 따른 선택({ $depth }단계까지)만 쓸 수 있습니다
catalogue-repeated = { $id } 메시지가 이 언어에 이미 있습니다. 이쪽을 사용합니다
catalogue-argument = { $id } 메시지에는 { $name } 인수가 없습니다
catalogue-unresolved = { $id } 메시지를 조합할 수 없습니다: { $detail }

## Why an online game has ended

closed-no-answer = 서버가 응답하지 않습니다. 주소와 UDP 포트를 확인하세요.
closed-lost = 서버와의 연결이 끊어졌습니다.
closed-stopped = 서버가 종료되었습니다.
closed-password = 비밀번호가 틀렸습니다. 비밀번호가 없는 게임이면 비워 두세요.
closed-needs-password = 이 게임에는 비밀번호가 필요합니다. 참가 탭에서 입력하세요.
closed-version = 버전이 다릅니다. 서버는 { $server }, 이쪽은 { $client }입니다.
closed-tables = 파라미터 표가 서버와 다릅니다. 같은 tables.toml이 필요합니다.
closed-full = 서버가 가득 찼습니다.
closed-kicked = 관리자가 게임에서 내보냈습니다.
closed-kicked-for = 관리자가 게임에서 내보냈습니다: { $reason }
closed-banned = 이 서버에서 차단되었습니다.
closed-secret = 관리자 암호가 틀렸습니다.
closed-mission = 서버의 미션을 플레이할 수 없습니다: { $problem }
closed-garbled = 해석할 수 없는 메시지가 와서 연결이 끊어졌습니다.
closed-left = 게임에서 나왔습니다.

## Addresses

address-malformed = 주소가 아닙니다: { $text }. 127.0.0.1:7460처럼 ‘호스트’나 ‘호스트:포트’로 입력하세요(포트는 65535까지)
address-cannot-listen = { $address }에서 접속을 기다릴 수 없습니다: { $problem }
address-in-use = 그 포트는 이미 사용 중입니다
address-unknown = 호스트 { $host } 주소를 찾을 수 없습니다: { $detail }

## What the game could not do

error-new-renderer = 렌더러를 다시 시작합니다: { $problem }
error-screenshot = 스크린샷을 저장할 수 없습니다: { $problem }
error-settings = 설정을 저장할 수 없습니다: { $problem }
error-edits = 서버에서 편집한 내용을 저장할 수 없습니다 ({ $detail })
error-result = 기록을 저장할 수 없습니다: { $problem }
error-records = 최고 기록을 읽을 수 없습니다: { $problem }
error-quick-save = 저장할 수 없습니다: { $problem }
error-checkpoint = 체크포인트를 저장하거나 불러올 수 없습니다: { $problem }
error-quick-load = 불러올 수 없습니다: { $problem }
error-record = { $file }에 기록할 수 없습니다: { $problem }
error-read = { $file } 파일을 읽을 수 없습니다: { $problem }
error-save = { $file } 파일을 저장할 수 없습니다: { $problem }
error-remove = { $file } 파일을 지울 수 없습니다: { $problem }
error-set-aside = { $problem } (옮긴 곳: { $file })
error-not-set-aside = { $problem }. 파일을 옮길 수도 없습니다: { $cause }

## Why a mission cannot start. A $detail is in English.

mission-unknown = 그런 미션이나 파일이 없습니다: { $name }
mission-no-humans = 미션에 사람이 없어 조작할 캐릭터가 없습니다
mission-not-finite = { $place }의 좌표나 각도가 유한한 수가 아닙니다
mission-bad-tables = 파라미터 표가 올바르지 않습니다: { $detail }
mission-bad-groups = 블록 그룹이 올바르지 않습니다: { $detail }
mission-bad-operators = 오퍼레이터가 올바르지 않습니다: { $detail }
mission-bad-logic = 트리거가 올바르지 않습니다: { $detail }

## Pictures, sounds and devices

warning-blurred = 미션의 그림이 메모리를 너무 많이 써서 흐리게 표시합니다
warning-no-sound = 소리를 낼 수 없습니다: { $detail }
warning-no-gamepads = 게임패드를 쓸 수 없습니다: { $detail }
warning-silent = 이 소리는 재생할 수 없습니다: { $detail }

## Replays and saves

recording-wrong-kind = oxops의 리플레이나 저장 파일이 아닙니다
recording-version = 형식 버전이 { $found }인데, 이 oxops는 { $newest }까지만 읽습니다
recording-cut = 파일이 잘려 있습니다
recording-damaged = 파일이 손상되었습니다: { $detail }
recording-crowded = 미션에 추가하는 사람, 아이템, 블록, 표 변경이 { $limit }개를 넘습니다
recording-plugins-missing = 필요한 플러그인을 불러오지 않았습니다: { $plugins }
recording-plugin-version = 필요한 플러그인은 { $needed }인데 지금은 { $loaded }입니다
recording-plugin-settings = 기록할 때와 [plugin.{ $id }] 설정이 다릅니다
recording-plugins = 기록할 때의 플러그인은 [{ $needed }]인데 지금은 [{ $loaded }]입니다
recording-heaped = 한곳에 모인 사람과 소품이 너무 많습니다
recording-changed-file = 미션 파일 { $name }이(가) 기록할 때와 다릅니다
recording-other-tables = 다른 파라미터 표로 기록되었습니다. tables.toml과 미션의 표를 확인하세요
recording-no-mission = 해당 미션을 열 수 없습니다: { $problem }
