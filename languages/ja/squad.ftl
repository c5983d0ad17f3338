### Translated by a language model.

action-squad-follow = 分隊：追従／待機
action-squad-go = 分隊：移動
action-squad-hold = 分隊：待機
action-squad-dismiss = 分隊：解散
story-squad-follows = 分隊：追従
story-squad-holds = 分隊：待機
story-squad-moves = 分隊：移動
story-squad-dismissed = 分隊を解散した
story-squad-unheard = 声の届く範囲に味方がいない
story-squad-introduction = [key:squad_follow] を押すと分隊が追従／待機、[key:squad_go] を押すと照準の先へ移動
