## The Join screen

join-address = 초대 또는 주소
join-invite = 초대
join-paste = 붙여넣기
join-about = 친구의 초대를 붙여넣거나 주소를 입력하세요. 포트가 { $port }번이 아니면 뒤에 :포트를 붙입니다.
join-about-invites = 친구의 초대를 붙여넣으세요. 브라우저에서는 참가만 할 수 있고 게임을 열 수는 없습니다.
join-searching = 네트워크에서 게임을 찾는 중…
join-no-search = 로컬 네트워크를 검색할 수 없습니다: { $detail }
join-nearby = 근처
join-favourite = 즐겨찾기
join-recent = 최근
join-forget = 지우기
join-asking = 확인 중…
join-silent = 응답 없음
join-by-invite = 초대 전용
join-other-version = 버전 { $version } 필요
join-ping = { $ping } ms
join-list-failed = 서버 목록을 읽을 수 없습니다: { $problem }
join-list-long = 처음 { $count }개 서버만 표시합니다

## Invites

invite-audience = 인터넷의 친구
invite-about = 친구에게 보낼 링크가 만들어집니다. 포트를 열 필요가 없습니다. { $relay }
invite-title = 친구 초대하기
invite-waiting = 릴레이에 연결하는 중…
invite-how = 이 링크를 친구에게 보내세요. 클릭하거나 온라인 화면에 붙여넣으면 참가할 수 있습니다. 게임이 끝날 때까지 유효합니다.
invite-copy = 링크 복사
invite-copied = 복사했습니다. 친구에게 보낼 메시지에 붙여넣으세요.
invite-to-the-game = 게임으로
invite-listening = 초대받은 친구가 참가할 수 있습니다. 초대는 메뉴에 있습니다
invite-own-game = 내 게임(초대 전용)
invite-direct = 친구의 게임(직접 연결)
invite-relayed = 친구의 게임({ $relay } 경유)
invite-relay-public = 릴레이는 iroh를 만든 number 0에서 운영하는 { $relay }입니다. 내 주소는 알 수 있지만 게임 내용은 읽을 수 없습니다.
invite-relay-own = 릴레이는 online.relay 설정의 { $relay }입니다. 내 주소는 알 수 있지만 게임 내용은 읽을 수 없습니다.
invite-relay-hosts = 릴레이는 호스트가 고른 { $relay }입니다. 내 주소는 알 수 있지만 게임 내용은 읽을 수 없습니다.
invite-unsupported = 이 oxops 빌드에서는 초대를 쓸 수 없습니다. build.backends에 iroh가 필요합니다.
invite-damaged = 초대가 잘렸거나 잘못 입력되었습니다. 링크 전체를 다시 복사하세요.
invite-no-relay = online.relay: 릴레이 주소가 아닙니다({ $text }). https://relay.example.org 형식으로 적어 주세요
invite-relay-down = { $relay } 릴레이가 멈췄거나 여기에서 연결할 수 없습니다({ $detail }).
invite-relay-untrusted = { $relay } 릴레이의 인증서를 신뢰할 수 없습니다({ $detail }). 사설 릴레이라면 그 인증서를 online.relay_certificate에 지정하세요.
invite-stale = 만료된 초대입니다. { $relay } 릴레이는 응답하지만 게임이 끝났거나 호스트가 오프라인입니다. 새 초대를 받으세요.
invite-refused = 호스트가 이 초대를 받지 않습니다. 새 초대를 받으세요.
