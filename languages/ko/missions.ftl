### Translated by a language model.

## 01-training

story-training-name = 첫날
story-training-title = 첫날 — 훈련
story-training-briefing =
    부대에 온 것을 환영한다. 누구든 두세 발 맞으면 죽는다. 적이 쏘아 오기 전에 움직이는 법과 쏘는 법부터 익힌다.

    코스(A)를 달리고, 사격장(B)에서 무기를 받아 상자 세 개를 쓰러뜨려라. 그다음 훈련동(C)으로 와서 보고하라.

    정확히 쏘려면 멈춰 서라.
story-training-goal-course = 코스 달리기
story-training-course = 달리기는 [key:forward], 허들은 [key:jump] 버튼으로 뛰어넘어라.
story-training-goal-gun = 총 줍기
story-training-gun = 좋아. 총은 그 위로 걸어가면 주울 수 있다. 손이 비어 있어야 한다.
story-training-goal-cartons = 상자 세 개 쏘기
story-training-cartons = 사격은 [key:fire] 버튼이다. 멈춰 서서 짧게 끊어 쏴라.
story-training-goal-reload = 재장전하고 남은 탄 확인하기
story-training-reload = 재장전은 [key:reload] 버튼이다. 쓰던 탄창에 남은 탄은 모두 버려진다.
story-training-lost = 버린 탄은 돌아오지 않는다. 탄이 얼마 없을 때만 재장전하라.
story-training-goal-house = 훈련동 소탕하기
story-training-intruders = 훈련동에 무장 침입자! 이것은 훈련이 아니다.
story-training-plan = 지도와 목표, 지난 통신은 [key:objectives] 버튼으로 볼 수 있다.
story-training-house = 적은 넷이다. [key:walk] 버튼으로 걸으면 발소리가 들리지 않는다. 무기 교체는 [key:switch] 버튼이다.
story-training-spare = 자, 내 것을 써라.

## 02-assault

story-assault-name = 장날
story-assault-title = 장날 — 강습
story-assault-briefing =
    침입자들은 ‘컬렉터’라는 남자에게서 세공한 크리스털로 보수를 받았다. 그 돌은 이 마을을 거쳐 가며, 한 군벌이 놈을 위해 마을을 장악하고 있다.

    성문으로 들어가 시장(A)을 가로질러, 저택(B)에 있는 군벌을 처치하라. 소총수 두 명이 함께 전진한다.

    지붕을 조심하라. 양쪽 골목은 저택의 옆문으로 이어진다.
story-assault-message-0 = 성문은 정면이다. 우리가 뒤따르겠다.
story-assault-message-1 = 시장이다. 지붕 쪽에서 보이지 않게 엄폐하라.
story-assault-message-2 = 증원이다, 저택에서 나온다!
story-assault-message-3 = 군벌은 안뜰 동쪽 끝, 트럭 뒤에 있다.
story-assault-message-4 = 군벌을 처치했다. 놈의 장부에 9번 부두의 배가 적혀 있다.

## 03-stealth

story-stealth-name = 9번 부두
story-stealth-title = 9번 부두 — 잠입
story-stealth-briefing =
    컬렉터의 화물선은 새벽에 출항한다. 창고 사무실(A)에서 적하 목록을 복사한 뒤 우리 보트(B)로 와라.

    단독 작전이며 무기에는 소음기가 달려 있다. 경비는 뛰는 발소리는 듣지만 걷는 소리는 듣지 못한다. 놈들은 앞만 본다. 어둠은 몸을 숨겨 주지 않으니 컨테이너에 숨어라.

    순찰로는 가로지르기 전에 파악하라.
story-stealth-message-0 = 앞쪽 통로를 경비가 순찰 중이다. 등을 돌릴 때까지 기다려라.
story-stealth-message-1 = 그 단말기다. 복사 중...
story-stealth-message-2 = 됐다. 북쪽 문으로 나가라. 보트는 부두 끝에 있다.
story-stealth-message-3 = 승선 확인. 화물은 산속 기지로 간다.

## 04-sniping

story-sniping-name = 희박한 공기
story-sniping-title = 희박한 공기 — 저격
story-sniping-briefing =
    컬렉터의 수송대를 지휘하는 장교가 이 기지를 시찰 중이다. 1분 안에 벙커(A)를 나와 터널(B)로 걸어간다. 도착하게 두어서는 안 된다.

    탑의 저격수 둘부터 처리하라. 놈들의 총알은 여기까지 닿는다. 줌을 하고, 멈춰 서서, 걷는 상대는 한 걸음 앞을 겨눠라.

    예비 소총은 높은 바위 뒤에 있다.
story-sniping-message-0 = 탑마다 저격수가 하나씩 있다. 준비되면 바위 뒤에서 나가라.
story-sniping-message-1 = 장교가 벙커에서 나온다. 선글라스를 쓴 자다.
story-sniping-message-2 = 표적 제거. 능선을 넘어 철수하라.
story-sniping-message-3 = 터널로 들어갔다. 놓쳤다.

## 05-rescue

story-rescue-name = 저택의 손님
story-rescue-title = 저택의 손님 — 구출
story-rescue-briefing =
    지질학자와 측량사가 크리스털의 산지를 알아냈다. 컬렉터는 두 사람을 별장의 서재(A)에 가두고 있다.

    그곳에 도착하면 두 사람은 홀을 지나 우리 밴(B)으로 달려간다. 그 길을 먼저 확보하라. 둘 다 살아야 한다. 손을 드는 사람이 그들이다.

    동쪽의 부엌문은 정문보다 경비가 허술하다.
story-rescue-message-0 = 정원에 경비가 적어도 둘. 대문은 내가 맡겠다.
story-rescue-message-1 = 두 사람을 풀어 줬다. 밴까지 엄호하라!
story-rescue-message-2 = 둘 다 탔다.
story-rescue-message-3 = 지질학자가 죽었다.
story-rescue-message-4 = 측량사가 죽었다.

## 06-escort

story-escort-name = 탈출로
story-escort-title = 탈출로 — 호위
story-escort-briefing =
    측량사가 여기 숨겨 둔 지도를 파냈지만, 용병들이 뒤를 막았다. 그를 트럭(C)까지 데려가라.

    그는 부를 때까지 숨어서 기다린다. 시장의 우물(A), 큰길(B), 성문 밖 순서로 앞서 가라. 표시된 곳에 서기 전에 그 구간을 소탕하라.

    그가 죽으면 단서도 사라진다.
story-escort-message-0 = 그는 여기서 기다린다. 시장을 소탕하고 우물 옆에 서라.
story-escort-message-1 = 매복이다! 동쪽 골목!
story-escort-message-2 = 남서쪽에 척탄병! 우물에서 떨어져라!
story-escort-message-3 = 조용해지면 큰길로 가라.
story-escort-message-4 = 그가 그쪽으로 달려간다. 성문을 조심하라.
story-escort-message-5 = 그가 골목에 들어섰다. 트럭까지 길을 열어라.
story-escort-message-6 = 그가 탔다. 출발!

## 07-case

story-case-name = 수하물
story-case-title = 수하물 — 탈취
story-case-briefing =
    컬렉터가 가장 좋은 돌을 팔려고 한다. 30초 뒤 운반책이 은행 뒤편(A)에서 차(B)까지, 공원이나 동쪽 골목을 지나 그것을 나른다.

    놈을 막고 케이스를 빼앗아 우리 밴(C)으로 가져와라. 주우려면 빈손이 필요하니 먼저 무기를 하나 버려라. 나르는 동안에도 다른 무기로 바꿀 수 있다.
story-case-message-0 = 교차로는 감시당하고 있다. 운반책은 회색 양복을 입었다.
story-case-message-1 = 운반책이 움직이기 시작했다.
story-case-message-2 = 차가 떠났다. 케이스도 함께.
story-case-message-3 = 놈이 떨어뜨렸다. 손을 비우고 주워서 돌아와라.
story-case-message-4 = 큰길로 총잡이들이 온다. 골목으로 가라.
story-case-message-5 = 바로 그거다. 조심해라, 따뜻하다.

## 08-zombies

story-zombies-name = 야간 경계
story-zombies-title = 야간 경계 — 방어
story-zombies-briefing =
    케이스를 하룻밤 마을의 지하 묘지에 숨겼다. 이제 그 돌이 무슨 일을 하는지, 컬렉터가 왜 군대 하나만큼이나 원하는지 알게 됐다.

    트럭을 고칠 때까지 순경 두 명과 예배당 현관(A)을 지키고, 그다음 트럭(B)으로 달려라.

    죽은 자들은 느리지만 좀처럼 쓰러지지 않는다. 머리를 노리고, 재장전할 때는 물러서고, 절대 포위되지 마라. 문 옆에 예비 총이 있다.
story-zombies-message-0 = 남쪽 산울타리 뒤에서 뭔가 움직인다.
story-zombies-message-1 = 더 온다! 서쪽과 남쪽!
story-zombies-message-2 = 동쪽이다! 엔진은 거의 다 고쳤어...
story-zombies-message-3 = 시동이 걸렸다! 예배당 동쪽으로 돌아와, 빨리!
story-zombies-message-4 = 빈 총을 버리면 새 총을 주울 수 있다.

## 09-sabotage

story-sabotage-name = 전파 두절
story-sabotage-title = 전파 두절 — 파괴 공작
story-sabotage-briefing =
    능선에서 지켜봤던 그 기지는 날아오는 것을 모두 컬렉터에게 알린다. 그 눈을 멀게 하면 놈의 채굴장에 갈 수 있다.

    벙커(A)의 컴퓨터 세 대를 쏴라. 컴퓨터가 멈추면 기지는 자폭하게 되어 있다. 45초 안에 터널(B)에 도착해야 한다.

    서쪽 벽에 틈이 있고, 벙커에는 뒷문이 있다.
story-sabotage-message-0 = 절벽을 따라가라. 가까운 탑은 등을 돌리고 있다.
story-sabotage-message-1 = 화면이 꺼졌다. 45초 남았다! 동쪽 터널로!
story-sabotage-goal-computers = 벙커의 컴퓨터 세 대 파괴하기
story-sabotage-goal-escape = 터널로 가기
story-sabotage-won = 컬렉터는 이제 눈이 멀었다. 다음은 채굴장이다.
story-sabotage-lost = 빠져나가기 전에 기지가 폭발했다.

## 10-finale

story-finale-name = 유리 세공
story-finale-title = 유리 세공 — 최종 결전
story-finale-briefing =
    크리스털은 여기서 자란다. 컬렉터는 마지막 정예와 함께 제단(B)에 있다. 끝을 내라.

    안뜰은 장갑 로봇이 지키고 있으며, 지금 장비로는 제때 멈출 수 없다. 로봇은 관제소(A)의 명령을 따른다. 그곳에 먼저 가면 우리 명령을 따를 것이다.

    정문 서쪽의 작은 문은 신전 옆 계단으로 이어진다.
story-finale-message-0 = 관제소는 왼쪽, 트럭 너머에 있다.
story-finale-message-1 = 명령을 바꾸는 중...
story-finale-message-2 = 로봇은 이제 우리 편이다. 앞장세워라.
story-finale-message-3 = 끝났다. 협곡을 무너뜨려 돌을 묻고 귀환하라.

## 11-playground

story-playground-name = 놀이터
story-playground-title = 놀이터 — 오퍼레이터
story-playground-briefing =
    가져온 크리스털로 시험 코스를 만들었는데, 컬렉터의 잔당이 들어앉았다. 우두머리는 맨 위 덱(A)에 있다. 계단은 없다.

    빛을 따라가라. 초록은 던져 올리고, 노랑은 실어 나르고, 파랑은 바람을 불고, 보라는 몸을 가볍게 하고, 주황은 끌어당기고, 분홍은 다른 곳으로 보낸다. 물에 빠져도 되돌아갈 뿐이다.

    여기서는 떨어진 무기가 다가오고, 수류탄은 바라보는 쪽으로 날아간다.
story-playground-message-0 = 초록 발판을 밟아라. 왼쪽의 노란 판에서는 코스를 둘러볼 수 있다.
story-playground-message-1 = 노란 줄로 물을 건널 수 있다. 가는 도중에도 쏠 수 있다.
story-playground-message-2 = 바람을 버티며 가든지, 송풍기를 돌리는 컴퓨터를 쏴라.
story-playground-message-3 = 코스를 되찾았다.

## 12-lockdown

story-lockdown-name = 봉쇄
story-lockdown-title = 봉쇄 — 트리거
story-lockdown-briefing =
    컬렉터의 잔당은 아직도 중계소 한 곳에서 명령을 받는다. 정문은 잠겨 있고, 스위치는 경비실(A)에 있다.

    리프트로 옥상에 올라가 송신기(B)에 폭약을 설치하라. 경보가 울리고 정문이 닫힐 것이다.

    옆문의 자물쇠는 우리가 끊겠다. 폭약이 터지기 전에 트럭(C)에 타라.
story-lockdown-goal-gate = 경비실에서 정문 열기
story-lockdown-goal-roof = 리프트를 타고 옥상으로 가기
story-lockdown-goal-charge = 송신기에 폭약 설치하기
story-lockdown-goal-escape = 옆문으로 나가 트럭에 타기
story-lockdown-locked = 잠겨 있다. 스위치는 경비실에 있다.
story-lockdown-use-gate = 정문 열기
story-lockdown-use-up = 올라가기
story-lockdown-use-down = 내려가기
story-lockdown-aid = 구급상자
story-lockdown-use-aid = 구급상자 사용
story-lockdown-use-charge = 폭약 설치
story-lockdown-fuse = 폭발까지
story-lockdown-alarm = 경보가 울렸다. 거기서 내려와라!
story-lockdown-more = 동쪽 차고에서 더 나온다!
story-lockdown-drive = 출발!
story-lockdown-silent = 중계소가 침묵했다.
story-lockdown-won = 이제 놈들에게 명령할 자는 없다.
story-lockdown-lost = 트럭은 더 기다릴 수 없었다.

## 13-freight

story-freight-name = 야간 화물
story-freight-title = 야간 화물 — 탈취
story-freight-briefing =
    컬렉터는 죽었지만 놈에게는 구매자가 있었다. ‘원수’를 자칭하는 여자로, 군대를 거느리고 있다. 오늘 밤 놈이 캐낸 모든 것을 싣고 그 여자의 열차가 떠난다.

    화물 운송장을 읽고, 선로를 전환하고, 열차를 빼앗아라. 이제 방탄복이 있고, 교전에서 벗어나면 회복된다. 흰 상자에는 탄약이 있다.

    정문은 감시받고 있지만 무너진 담과 골목 문은 그렇지 않다. 사이렌은 정문 초소에 있다.
story-freight-stones = 돌은 본선 건너편 기관고에 있다.
story-freight-first = 먼저 행선지를 알아내라.
story-freight-goal-waybill = 화물 창고에서 운송장을 읽어라
story-freight-use-supplies = 치료하고 장전된 소총을 받기
story-freight-use-siren = 사이렌 선 끊기
story-freight-siren = 사이렌을 끊었다.
story-freight-alarm = 경보가 울렸다. 증원이 온다!
story-freight-use-waybill = 운송장 읽기
story-freight-bound = 행선지는 산속의 댐이다. 다른 곳으로 보내 주자.
story-freight-goal-points = 신호소에서 선로를 전환하라
story-freight-use-points = 선로 전환
story-freight-goal-key = 열쇠를 가진 조차장장을 처치하라
story-freight-goal-fuel = 탱크에서 연료관을 열어라
story-freight-use-valve = 밸브 열기
story-freight-engine = 엔진 시동
story-freight-heard = 조차장 전체가 그 소리를 들었다.
story-freight-goal-hold = 반격을 물리쳐라
story-freight-goal-board = 무개차에 올라타라
story-freight-goal-ride = 열차를 타고 빠져나가라. 앉아서 몸을 숨겨라
story-freight-away = 열차 한 대를 빼앗았다. 다음은 댐이다.
story-freight-won = 원수의 돌은 우리 것이다.

## 14-dam

story-dam-name = 만수위
story-dam-title = 만수위 — 파괴 공작
story-dam-briefing =
    운송장에 적힌 곳이 이 댐이다. 그 아래 어딘가에서 돌을 가루로 갈아 세 도시의 상수도에 풀려 하고 있다.

    입구는 물이 찬 감세지 바닥에 있다. 수문의 잠금을 풀고 댐 마루에서 둘 다 닫으면 물이 빠진다.

    댐 서쪽에는 승강기, 동쪽에는 계단이 있다. 내려올 때는 와이어를 탈 수 있다.
story-dam-spillway = 방류가 계속되는 한 공장 입구는 물속이다.
story-dam-locked = 전기가 들어오는 동안 수문은 잠겨 있다.
story-dam-goal-power = 변전소의 차단기를 내려라
story-dam-use-power = 차단기 내리기
story-dam-goal-locks = 발전소에서 수문 잠금을 풀어라
story-dam-use-locks = 수문 잠금 풀기
story-dam-goal-west = 서쪽 수문을 닫아라
story-dam-goal-east = 동쪽 수문을 닫아라
story-dam-use-sluice = 수문 닫기
story-dam-door = 저기가 입구다.
story-dam-stairs = 승강기와 계단으로 올라온다!
story-dam-goal-enter = 감세지로 내려가 공장을 찾아라
story-dam-goal-mills = 모든 분쇄기에 폭약을 설치하라
story-dam-goal-escape = 호숫물이 밀려들기 전에 트럭으로 가라
story-dam-lost = 벗어나기 전에 폭약이 터졌다.
story-dam-flood = 나머지는 호수에 맡기자.
story-dam-won = 공장은 물에 잠겼다. 그 비용은 시내의 한 은행에서 나왔다.

## 15-tower

story-tower-name = 본점
story-tower-title = 본점 — 잠입
story-tower-briefing =
    원수의 은행에는 장부와 광산 지도, 그리고 포로가 있다. 자네가 전에 구해 낸 그 지질학자다.

    로비나 양쪽 골목으로 들어가 위로 올라가라. 양쪽 동에 계단이 있고, 연구실까지는 승강기도 있다.

    붉은 광선에 닿으면 경보가 울린다. 광선은 이따금 꺼지고, 각 동에는 다른 문도 있다. 옥상에서 헬기가 자네를 태울 것이다.
story-tower-floors = 네 개 층, 층마다 필요한 것이 있다.
story-tower-goal-security = 경비실에서 계단 잠금을 풀어라
story-tower-use-security = 계단 잠금 풀기
story-tower-goal-west = 서관의 장부를 복사하라
story-tower-goal-east = 동관의 장부를 복사하라
story-tower-use-ledger = 장부 복사
story-tower-goal-cell = 연구실의 지질학자를 풀어 줘라
story-tower-use-cell = 감방 열기
story-tower-again = 또 당신이군요! 그 여자가 모든 돌이 나오는 광맥을 찾았어요.
story-tower-go = 지도는 금고에 있어요. 가세요, 뒷계단은 제가 알아요.
story-tower-goal-vault = 꼭대기 층의 금고를 뚫어라
story-tower-use-drill = 드릴 작동
story-tower-staircases = 양쪽 계단에서 온다!
story-tower-chart = 지도 챙기기
story-tower-goal-roof = 옥상에서 헬기를 불러라
story-tower-use-radio = 헬기 호출
story-tower-rockets = 로켓이다! 착륙할 수 없다. 다른 길로 내려가라!
story-tower-goal-cradle = 창문 청소용 곤돌라를 타고 내려가라
story-tower-goal-van = 광장을 건너 우리 밴으로 가라
story-tower-won = 지도에 따르면 광산은 강 건너에 있고, 그 앞을 군대가 막고 있다.

## 16-river

story-river-name = 도하
story-river-title = 도하 — 대전투
story-river-briefing =
    이번 일은 몇 명으로는 안 된다. 원수의 군대가 강과 마을과 요새를 장악하고 있고, 우리도 1개 대대를 데려왔다.

    대대는 자네의 신호에 공격하고 자네를 따른다. 농장과 풍차를 점령하라. 그다음 서쪽 여울이나 동쪽 보를 건너 다리를 내려라.

    아군은 황갈색, 적은 녹색 옷이다. 전열을 앞세워라.
story-river-fort = 요새와 마을과 강. 다리는 올려져 있다.
story-river-waiting = 대대가 자네의 신호를 기다린다.
story-river-goal-signal = 공격 신호를 보내라
story-river-use-flare = 신호탄 발사
story-river-goal-farm = 농장을 점령하라
story-river-goal-mill = 풍차를 점령하라
story-river-ours = 아군
story-river-theirs = 적군
story-river-use-flag = 아군 깃발 올리기
story-river-goal-bridge = 강을 건너 다리를 내려라
story-river-use-winch = 다리 내리기
story-river-forward = 다리가 내려왔다. 전진!
story-river-goal-west = 서쪽 대포를 폭파하라
story-river-goal-east = 동쪽 대포를 폭파하라
story-river-sortie = 요새 문이 열린다. 광장으로 돌아가라!
story-river-goal-square = 광장을 지켜라
story-river-goal-colonel = 요새로 돌입해 대령을 처치하라
story-river-goal-fort = 요새에 아군 깃발을 올려라
story-river-road = 광산으로 가는 길이 열렸다.
story-river-won = 군대는 무너졌지만 원수는 그곳에 없었다.

## 17-mine

story-mine-name = 낙반
story-mine-title = 낙반 — 폭파
story-mine-briefing =
    모든 돌은 이 산에서 나왔다. 원수는 지치지 않는 망자들에게 채굴을 시키고, 교대 사이에는 우리에 가둬 둔다.

    화약고에서 화약을 챙겨라. 승강기나 노천갱을 도는 길로 내려가, 천장을 받치는 세 기둥에 폭약을 설치하라.

    망자는 누구 편도 아니다. 풀어 주고 비켜서 있으면 경비를 줄여 줄 것이다. 이쪽으로 돌아서면 머리를 노려라.
story-mine-ways = 내려가는 길은 둘이다. 노천갱과 승강기.
story-mine-shift = 그리고 이쪽이 야간조다.
story-mine-goal-powder = 화약고에서 화약을 챙겨라
story-mine-use-powder = 화약 챙기기
story-mine-goal-pens = 내려가서 우리를 열어라
story-mine-use-pens = 우리 열기
story-mine-loose = 누가 채찍을 들었는지 저들은 기억한다.
story-mine-goal-red = 붉은 기둥에 폭약을 설치하라
story-mine-goal-green = 초록 기둥에 폭약을 설치하라
story-mine-goal-blue = 푸른 기둥에 폭약을 설치하라
story-mine-goal-wire = 도화선을 갈림길까지 끌어라
story-mine-waking = 광맥이 여기서 죽은 모든 것을 깨우고 있다!
story-mine-goal-dead = 망자들을 쓰러뜨려라
story-mine-goal-fire = 지상으로 나가 폭약을 터뜨려라
story-mine-use-exploder = 기폭
story-mine-blast = 이제 돌은 더 나오지 않는다.
story-mine-won = 광맥은 묻혔다. 하지만 가장 큰 돌은 어젯밤 원수와 함께 떠났다.

## 18-summit

story-summit-name = 마지막 빛
story-summit-title = 마지막 빛 — 최종전
story-summit-briefing =
    원수는 큰 돌을 산 위의 수도원으로 옮겼다. 해가 지면 돌을 깨우고, 온 나라의 무덤을 함께 깨울 것이다.

    케이블카를 타거나 산길을 올라라. 작은 돌 세 개가 본탑을 막고 있다. 쏘아 부숴라. 그리고 끝을 내라.

    큰 돌이 서 있는 한 그 여자는 죽지 않는다고 한다. 반드시 내려와라. 명령이다.
story-summit-last = 마지막 돌, 그리고 마지막 빛.
story-summit-up = 오를 길이 멀다.
story-summit-goal-engine = 케이블카를 가동하라
story-summit-goal-climb = 수도원에 도달하라
story-summit-goal-cloister = 회랑의 돌을 부숴라
story-summit-goal-chapel = 예배당의 돌을 부숴라
story-summit-goal-graveyard = 묘지의 돌을 부숴라
story-summit-toy = 컬렉터의 장난감을 하나 남겨 뒀군.
story-summit-goal-robot = 로봇을 파괴하라
story-summit-goal-keep = 본탑에 올라라
story-summit-marshal = 열차와 댐과 군대를 앗아 갔군. 그렇다면 또 일으키면 그만이다.
story-summit-goal-marshal = 원수를 처치하라
story-summit-risen = 내가 나 자신에게 써 보지 않았을 줄 알았나?
story-summit-goal-stone = 큰 돌에 폭약을 설치하라
story-summit-run = 산이 무너진다. 뛰어라!
story-summit-clock = 붕괴
story-summit-goal-escape = 케이블카로 돌아가라
story-summit-lost = 무너지는 산에 휩쓸렸다.
story-summit-graveyard = 묘지의 것들이 모조리 쫓아온다!
story-summit-snow = 아침이 되자 눈이 모든 것을 덮었다.
story-summit-dead = 망자들은 누웠고, 다시는 일어나지 않았다.
story-summit-report = 지질학자는 보고서에 이 산에는 값진 것이 아무것도 없다고 썼다.
story-summit-nobody = 그 말에 반박한 사람은 아직 아무도 없다.
story-summit-won = 끝났다.
