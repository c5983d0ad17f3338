### Translated by a language model.

action-squad-follow = 분대: 따라오기/대기
action-squad-go = 분대: 이동
action-squad-hold = 분대: 대기
action-squad-dismiss = 분대: 해산
story-squad-follows = 분대 따라옴
story-squad-holds = 분대 대기
story-squad-moves = 분대 이동
story-squad-dismissed = 분대를 해산했다
story-squad-unheard = 목소리가 닿는 곳에 아군이 없다
story-squad-introduction = [key:squad_follow] 키를 누르면 분대가 따라오거나 대기하고, [key:squad_go] 키를 누르면 조준한 곳으로 이동합니다
