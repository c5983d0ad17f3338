### Translated by a language model.

## The page round the game in a browser. Each is one line of plain text.

web-loading = 불러오는 중…
web-no-webgl = oxops가 화면을 그리려면 WebGL 2가 필요하지만 이 브라우저에서는 쓸 수 없습니다. 브라우저 설정에서 하드웨어 가속을 켜거나 최신 Chrome, Edge, Firefox, Safari를 사용해 보세요.
web-not-loaded = 게임을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.
web-stopped = oxops가 멈췄습니다. 저장된 데이터는 그대로 있습니다.
web-other-tab = oxops가 다른 탭에 열려 있습니다. 여기서 플레이하려면 그 탭을 닫으세요.
web-no-context = 브라우저의 그래픽이 복구되기를 기다리는 중…
web-reload = 새로 고침
web-click = 클릭하면 마우스로 조준합니다
web-store-full = 브라우저 저장 공간이 가득 차서 새 데이터는 페이지를 닫으면 사라집니다. 파일에서 필요 없는 것을 삭제하세요.
web-store-refused = 브라우저가 이 사이트의 저장을 허용하지 않아 설정과 세이브는 페이지를 닫으면 사라집니다.
web-too-much = 브라우저에서 다루기에는 너무 큽니다. 한 번에 512 MB, 파일 20,000개까지 추가할 수 있습니다.
web-nothing-to-open = 미션, 압축 파일, 리플레이, X Operations 폴더 중 어느 것도 아닙니다.
web-unreadable = 파일을 읽지 못했습니다
web-other-site = 애드온은 게임과 같은 사이트에 있어야 합니다
web-no-addon = 애드온을 가져오지 못했습니다
web-files = 파일
web-about-files = 이 파일들은 이 브라우저에 보관됩니다. 애드온, 리플레이, X Operations 폴더를 여기서 추가하거나 게임 위에 끌어다 놓으세요.
web-add-files = 파일 추가…
web-add-folder = 폴더 추가…
web-close = 닫기
web-download = 다운로드
web-delete = 삭제
web-really-delete = 완전히 삭제할까요?
web-really-restore = 이 파일들을 복원할까요? 같은 이름의 파일은 교체되고 게임이 다시 시작됩니다.
web-add-ons = 애드온과 내 미션
web-games = X Operations
web-replays = 리플레이
web-saves = 빠른 저장
web-others = 설정 및 기타
