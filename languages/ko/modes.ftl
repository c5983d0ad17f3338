### Translated by a language model.

## In play

story-mode-ready = 준비
story-mode-won = 라운드 승리
story-mode-lost = 라운드 패배
story-mode-drawn = 라운드 무승부
story-mode-back = 다음 라운드에 복귀한다
story-mode-time-up = 시간 종료
story-mode-ours-left = 우리 편 생존
story-mode-enemies = 남은 적
story-mode-waiting = 상대를 기다리는 중
story-mode-teams-aim = 상대보다 많이 쓰러뜨려라
story-mode-teams-limit = 승리 킬 수
story-mode-teams-deciding = 결승 킬
story-mode-teams-reached = 목표 킬 수에 도달했다
story-mode-teams-draw = 동점: 다음 킬로 승부가 난다
story-mode-elimination-aim = 적을 전멸시켜라. 목숨은 하나뿐이다
story-mode-elimination-nobody = 아무도 남지 않았다
story-mode-elimination-standing = 한쪽이 전멸했다
story-mode-flag-limit = 승리 탈취 수
story-mode-flag-ours = 아군 깃발
story-mode-flag-theirs = 적 깃발
story-mode-flag-take = 적 깃발을 빼앗아 아군 깃대로 가져와라
story-mode-flag-bring = 적 깃발을 아군 깃대로 가져와라
story-mode-flag-carrying = 적 깃발을 들고 있다
story-mode-flag-here = 여기로 가져와라
story-mode-flag-guard = 아군 깃발을 지켜라
story-mode-flag-get-back = 아군 깃발을 되찾아라
story-mode-flag-ours-taken = 깃발을 빼앗겼다
story-mode-flag-theirs-taken = 적 깃발을 빼앗았다
story-mode-flag-ours-dropped = 적이 아군 깃발을 떨어뜨렸다
story-mode-flag-theirs-dropped = 아군이 적 깃발을 떨어뜨렸다
story-mode-flag-ours-back = 아군 깃발이 돌아왔다
story-mode-flag-theirs-back = 적 깃발이 돌아갔다
story-mode-flag-ours-captured = 적이 아군 깃발을 가져갔다
story-mode-flag-theirs-captured = 적 깃발을 가져왔다
story-mode-flag-captured = 깃발이 탈취되었다
story-mode-flag-by-kills = 동점이라 킬 수로 승부가 났다
story-mode-flag-draw = 동점: 다음 탈취로 승부가 난다
story-mode-waves-aim = 진지를 사수하라
story-mode-waves-post = 진지
story-mode-waves-wave = 웨이브
story-mode-waves-coming = 적이 온다
story-mode-waves-held = 진지를 지켜 냈다
story-mode-waves-beaten = 웨이브를 물리쳤다. 치료와 보급을 받았다
story-mode-waves-next = 다음 웨이브
story-mode-waves-taking = 적이 진지를 점령하고 있다
story-mode-waves-falling = 진지 함락 진행
story-mode-waves-fallen = 진지가 함락되었다
story-defuse-plant-at = A 또는 B에 폭탄을 설치하라
story-defuse-defend = A와 B를 방어하라
story-defuse-plant = 폭탄 설치
story-defuse-exploded = 폭탄이 폭발했다
story-defuse-defused = 폭탄이 해체되었다
story-defuse-bomb = 폭탄
story-defuse-defuse = 폭탄 해체
story-defuse-guard = 폭탄을 지켜라
story-defuse-planted = 폭탄이 설치되었다
story-defuse-defenders-dead = 수비 팀이 전멸했다
story-defuse-attackers-dead = 공격 팀이 전멸했다

## Instant action

menu-instant = 인스턴트 액션
instant-start = 시작
instant-map = 맵
instant-mode = 모드
instant-allies = 아군
instant-enemies = 적군
instant-skill = 숙련도
instant-weapons = 무기
instant-rivals = 적군 플레이어
instant-free-maps = 무료
instant-floor = 자동 생성 층
instant-floor-title = 전투마다 새로 만들어지는 로그라이크의 층
instant-recruit = 신병
instant-regular = 일반병
instant-veteran = 고참병
instant-elite = 정예
instant-weapons-own = 미션 그대로
instant-weapons-mixed = 혼합
instant-weapons-rifles = 소총
instant-weapons-smgs = 기관단총
instant-weapons-snipers = 저격총
instant-weapons-heavy = 중화기
instant-weapons-pistols = 권총
instant-you = 나
instant-watching = { $next }: 다음 아군 · { $hurry } 길게: 빨리 감기
instant-victory = 승리
instant-defeat = 패배
instant-rematch = 재대결
instant-leave = 뒤로
hud-victory = 승리
hud-defeat = 패배
mode-teams = 팀전
mode-elimination = 섬멸전
mode-defuse = 폭탄 해체
mode-flag = 깃발 뺏기
mode-waves = 웨이브
mode-coop-about = 모든 플레이어가 함께 미션에 도전합니다.
mode-teams-about = 적을 쓰러뜨릴 때마다 득점하고, 죽어도 되살아납니다. 목표에 먼저 도달하거나 시간이 끝났을 때 앞선 쪽이 이깁니다.
mode-elimination-about = 라운드마다 목숨은 하나입니다. 끝까지 살아남은 쪽이 라운드를 가져가고 진영을 바꿉니다. 세 라운드를 먼저 이기면 승리합니다.
mode-defuse-about = 한쪽은 A나 B에 폭탄을 설치하고, 다른 쪽은 막거나 해체합니다. 라운드마다 목숨은 하나이며 공수를 교대합니다. 세 라운드를 먼저 이기면 승리합니다.
mode-flag-about = 적 깃발에 닿아 빼앗은 뒤 아군 깃대로 가져옵니다. 떨어진 아군 깃발은 닿으면 돌아옵니다. 세 번 가져오면 승리합니다.
mode-waves-about = 점점 커지는 다섯 번의 공격에서 진지를 지킵니다. 아군만 되살아납니다. 진지에서 수적 열세가 오래 이어지면 함락됩니다.
mode-other-about = 모드 팩이나 내 폴더에 있는 게임 모드입니다.

## The battle maps

story-canal-name = 세 개의 다리
story-canal-title = 세 개의 다리 — 대전투
story-canal-briefing =
    운하 양쪽에 자리한 대규모 전투용 마을. 인스턴트 액션에서 고를 수 있다.

    다리는 셋이고, 바닥도 걸어서 건널 수 있다. 창고와 아케이드 옥상에서 부두가 내려다보인다.
story-fort-name = 대상의 요새
story-fort-title = 대상의 요새 — 대전투
story-fort-briefing =
    한가운데에 무너진 요새가 있는 대규모 전투용 사막 골짜기. 인스턴트 액션에서 고를 수 있다.

    마을을 지나거나, 탁상지를 돌거나, 모래 언덕을 곧장 넘어라. 양 날개는 무너진 신전에서 만난다.
