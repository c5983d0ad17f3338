### Translated by a language model.

## Where a problem is

error-at = { $place }: { $problem }
error-with-hint = { $problem } ({ $hint })
place-byte = { $number }번째 바이트
place-block = 블록 { $number }
place-point = 포인트 { $number }
place-line = { $number }번째 줄

## Files

file-not-found = 그런 파일이나 폴더가 없습니다
file-outside = 경로나 그 도중의 심볼릭 링크가 데이터 폴더 밖을 가리킵니다
file-not-a-file = 일반 파일이 아닙니다
file-too-large = 한도인 { $limit }바이트보다 큽니다
file-exists = 같은 이름의 파일이 이미 있습니다
file-locked = 실행 중인 다른 oxops가 사용하고 있습니다
file-unreadable-archive = 압축 파일을 읽을 수 없습니다. 압축을 풀어서 쓰세요 ({ $detail })
file-unmarked-names = { $archive } 안의 이름은 UTF-8로 표시되어 있지 않아 { $encoding } 인코딩으로 읽었습니다. 다른 인코딩이라면 files.encoding을 설정하거나 압축을 푸세요
file-splits-group = 함께 쓰는 모델이나 그림이 없어 사용하지 않습니다
file-unopened = { $role } 열기 실패: { $problem }

## What a file that cannot be opened is for

role-game-folder = 게임 폴더
role-mod = 모드
role-script = 스크립트
role-tables = 파라미터 표 변경 파일
role-mission = 미션
role-map = 맵
role-points = 포인트 파일
role-texture = 맵 텍스처 { $slot }
role-briefing = 브리핑
role-briefing-picture = 브리핑 그림
role-messages = 이벤트 메시지
role-prop = 추가 소품 파일
role-prop-model = 추가 소품 모델
role-prop-picture = 추가 소품 그림
role-prop-sound = 추가 소품 소리

## What is in a file. A $detail, and what is $expected, are in English.

format-short-header = 파일이 잘려 있습니다. 헤더에만 { $needed }바이트가 필요한데 { $length }바이트뿐입니다
format-truncated = 파일이 잘려 있습니다. 헤더에는 { $what } { $promised }개라고 되어 있지만 { $found }개({ $length }바이트)에서 끝납니다
format-unexpected = 내용이 올바르지 않습니다. 필요한 것: { $expected }, 실제: { $found }
format-too-many = { $what } 수가 너무 많습니다: { $found } (한도는 { $limit })
format-picture = 그림으로 읽을 수 없습니다: { $detail }
format-undecodable = { $line }번째 줄이 올바른 { $encoding } 텍스트가 아닙니다. files.encoding에 파일의 인코딩을 설정하거나 BOM이 있는 UTF-8로 저장하세요
format-not-utf-8 = TOML 파일은 UTF-8이어야 합니다. UTF-8로 저장하세요
format-not-toml = TOML로 읽을 수 없습니다: { $detail }
counted-blocks = 블록
counted-points = 포인트

## Missions

mode-unknown = 그런 게임 모드는 없습니다. 사용할 수 있는 모드: { $modes }
mode-needs-server = 이 모드는 서버에서만 플레이할 수 있습니다
mission-no-mif = .mif가 들어 있지 않습니다
mission-wrong-kind = 미션이 아닙니다. .mif, .zip, .7z, .lzh 중 하나여야 합니다
mission-no-path = { $extension } 파일의 경로가 필요한데 비어 있습니다
mission-map-for-points = .pd1 파일의 경로가 필요한데 맵의 경로가 적혀 있습니다
mission-garbled-path = 경로가 깨져 보인다면: { $file } 파일을 { $encoding } 인코딩으로 읽었습니다. files.encoding을 확인하세요
mission-not-installed = X Operations의 이 파일이 없습니다. 그 폴더를 옵션이나 --data로 지정하세요
mission-stand-in-map = X Operations의 이 맵이 없고, 대신 쓰는 무료 맵은 구조가 다릅니다. X Operations 폴더를 옵션이나 --data로 지정하세요
mission-misnamed-file = 이름이 정확하지 않아 이 파일을 읽지 않습니다. 올바른 이름: "{ $name }". 불필요한 확장자나 공백을 지우세요 (메모장에서는 파일 형식을 모든 파일로 선택)
mission-garbled-script = 읽을 수 없는 글자가 있습니다. 스크립트를 UTF-8로 저장하세요
mission-not-listed = 목록에서 뺐습니다: { $problem }
mission-search-stopped = 애드온과 폴더가 { $limit }개에 이르러 검색을 멈췄습니다
