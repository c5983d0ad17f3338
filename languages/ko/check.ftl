### Translated by a language model.

## An $id, a $target or a $next is such as "id 5".

check-readable-form = OpenXOPS는 이 형식을 읽지 못합니다. 기존 형식에 담을 수 있는 내용이면 `oxops convert`로 변환할 수 있습니다
check-count = { $what } 수가 { $used }개입니다. OpenXOPS의 한도는 { $limit }개입니다
check-length = { $what } 길이가 { $length }바이트입니다. OpenXOPS의 한도는 { $limit }바이트입니다
check-field-short-name = 이름
check-field-long-name = 제목
check-field-path = 경로
check-field-briefing = 브리핑
check-no-enemy = 적이 없어 이벤트가 실행되기 전에 첫 틱에서 임무가 완료됩니다
check-walled-in = 승리할 수 없습니다. 이 적은 벽에 갇혀 있고 임무 완료 이벤트도 없습니다
check-enemy-unreachable = 플레이어가 이 적에게 갈 수 없고 사선도 닿지 않습니다
check-goal-unreachable = 플레이어가 이 목표 지점에 갈 수 없습니다
check-prop-unreachable = 이 이벤트가 기다리는 소품에 플레이어가 갈 수 없고 사선도 닿지 않습니다
check-item-unreachable = 플레이어가 이 무기가 있는 곳에 갈 수 없습니다
check-use-unreachable = 플레이어가 사용할 대상에 손이 닿는 곳까지 갈 수 없습니다
check-unarmed = 승리할 수 없습니다. 플레이어 쪽이 무기를 얻을 수 없고 임무 완료 이벤트도 없습니다
check-ending-unreached = 어느 라인도 이 이벤트에 이르지 못하므로, 적을 모두 처치해야만 승리합니다
check-event-hidden = 이 이벤트는 실행되지 않습니다. { $id } 링크는 앞에 있는 포인트 { $first } 쪽으로 이어집니다
check-event-unlinked = 이 이벤트는 실행되지 않습니다. { $id }에 연결된 이벤트가 없고, 라인은 -100, -110, -120(156, 146, 136)에서만 시작합니다
check-event-link = 이벤트 링크가 끊겼습니다. { $next }인 이벤트가 없어 이 대기 뒤에 아무것도 이어지지 않습니다
check-waits-for-nobody = 이 이벤트는 끝없이 기다립니다. { $target }인 사람이 없습니다
check-waits-for-case = 이 이벤트는 끝없이 기다립니다. 케이스(무기 { $case })가 미션에 없습니다
check-engine-check = 이 이벤트는 끝없이 기다립니다. OpenXOPS 판정에는 0이 필요한데 { $found }입니다
check-changes-nobody = 이 이벤트는 누구의 팀도 바꾸지 않습니다. { $target }인 사람이 없습니다
check-passes-at-once = 이 이벤트는 바로 넘어갑니다. { $target }인 소품이 없습니다
check-releases-nobody = 이 이벤트는 아무도 풀어 주지 않습니다. { $target }인 경로 포인트가 없습니다
check-message-number = { $number }번 메시지는 없습니다. 0~{ $last } 사이여야 합니다
check-message-empty = 메시지 파일에 { $number }번 메시지({ $line }번째 줄)의 내용이 없습니다
check-human-kind = 종류가 { $kind }인 사람은 없으므로, 이 포인트를 가리키는 사람은 죽은 채로 시작합니다
check-weapon-kind = 종류가 { $kind }인 무기는 없으므로 여기에는 아무것도 놓이지 않습니다
check-prop-undefined = 추가 소품인데 미션에 소품 파일이 지정되어 있지 않습니다
check-prop-kind = 종류가 { $kind }인 소품은 없으므로 여기에는 아무것도 놓이지 않습니다
check-path-mode = { $mode }번 경로 모드는 없습니다. 0~{ $last } 사이여야 합니다
check-point-type = 종류가 { $kind }인 포인트는 없으므로 아무 일도 하지 않습니다
check-follows-nobody = 이 경로는 { $id }인 사람을 따라가는데 그런 사람이 없습니다
check-link-hidden = ID가 같은 { $first }번 포인트가 앞에 있어 { $meant }번 경로 포인트를 가립니다
check-link-no-path = 그것은 { $first }번 포인트이며 경로 포인트가 아닙니다
check-link-nowhere = 그 ID의 포인트가 없습니다
check-path-link = { $id } 경로 링크가 끊겼습니다: { $why }
check-untested = 미션이 너무 커서 여기부터의 사람은 맵과 대조하지 않았습니다
check-in-wall = 이 사람은 벽 안에 있습니다(블록 { $block })
check-no-ground = 이 사람 아래에는 바닥이 없어 맵 밖으로 떨어집니다
check-no-humans = 플레이어도 다른 사람도 없어 이 미션은 플레이할 수 없습니다
check-no-player = 플레이어가 없습니다. ID가 0인 사람이 없어 첫 번째 사람을 조작합니다
check-several-players = 플레이어를 뜻하는 ID 0인 사람이 { $marked }명입니다. 이 사람을 조작합니다
check-no-info = { $id }인 사람 정보가 없어 이 사람은 종류 0, 팀 0이며 경로가 없습니다
check-bent = 이 블록은 뒤틀려 있습니다. { $face }번 면은 평평하지 않지만 평평한 것처럼 충돌합니다
check-concave = 이 블록은 오목해서 일부가 보이기만 하고 아무것도 막지 않습니다. 볼록한 블록 두 개로 만드세요
check-hollow = 이 블록은 뒤틀렸거나 뒤집혀 있어 모든 것이 통과합니다
check-more = 비슷한 문제가 { $more }개 더 있습니다
check-operator-idle = { $name } 오퍼레이터는 아무 일도 하지 않습니다: { $missing }
check-warp-into-block = { $name } 오퍼레이터의 워프 목적지가 블록 안입니다
check-task-target = { $name } 작업의 대상이 없습니다: { $missing }
check-task-waits = { $name } 작업의 { $verb } 조건은 끝내 일어나지 않습니다: { $missing }
check-task-unknown-name = { $task } 작업이 가리키는 { $what } { $name } 항목이 없습니다
check-zone-unused = { $name } 구역을 쓰는 작업이나 트리거가 없습니다
check-operator-unused = { $name } 오퍼레이터를 쓰는 작업이 없습니다
check-lacks-id = { $id }인 { $what } 항목이 없습니다
check-lacked-human = 사람
check-lacked-prop = 소품
check-lacked-event = 이벤트
check-lacks-team = 팀 { $team }에는 아무도 없습니다
check-lacks-weapon = 종류가 { $weapon }인 무기가 없습니다
check-lacks-crystals = 크리스털이 없습니다
check-lacks-crystal = { $number }번 크리스털은 없습니다. 번호는 0부터이고 모두 { $count }개입니다
check-lacked-weapon = 무기
check-lacked-point = 포인트
check-lacked-path = 경로 포인트
check-group-empty = 그룹에 블록이 없습니다
check-group-still = 이 그룹은 움직이지도 돌지도 않아, 열어도 아무 일이 없습니다
check-group-no-door = 문만 잠글 수 있습니다. door = true를 추가하세요
check-group-not-solid = 충돌하는 블록이 없어 총알이 맞지 않습니다
check-lacks-block = 블록 { $number }번이 없습니다. 첫 번호는 0이고 모두 { $count }개입니다
check-lacks-kind = 종류가 { $kind }인 { $what } 항목이 없습니다
check-lacks-stock = 이름이 { $name }인 기본 소리나 음악이 없습니다. 파일에는 확장자가 필요합니다{ $hint }
check-key-name = 이름이 { $name }인 동작이 없어서 [key:{ $name }] 부분은 그대로 표시됩니다{ $hint }
check-script-block = 블록 { $number }의 번호는 앞의 블록을 삭제하면 바뀌지만 스크립트는 따라가지 않습니다. 사이드카에서 이름을 붙이고 그 이름을 쓰세요
check-logic-nothing = 여기에 고른 것이 없거나, 고른 것이 삭제되었습니다
check-logic-name =
    { $what ->
        [variable] { $name } 변수를 설정하는 곳이 없습니다
        [timer] { $name } 타이머를 시작하는 곳이 없습니다
        [signal] { $name } 신호를 보내는 곳이 없습니다
        [shown] 이름이 { $name }인 표시 항목이 없습니다
        [thing] 이름이 { $name }인 대상이 없습니다
       *[other] 이름이 { $name }인 { $what } 항목이 없습니다
    }{ $hint }
counted-humans = 사람
counted-weapons = 무기
counted-props = 소품
counted-skins = 사람 텍스처
