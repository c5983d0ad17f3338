### Orders for a squad of bots. Those that begin with story- are found by their English, which must be the simulation's.

action-squad-follow = Squad: follow, or hold
action-squad-go = Squad: go there
action-squad-hold = Squad: hold
action-squad-dismiss = Squad: dismiss
story-squad-follows = Squad follows
story-squad-holds = Squad holds
story-squad-moves = Squad moves
story-squad-dismissed = Squad dismissed
story-squad-unheard = No squad in earshot
story-squad-introduction = Press [key:squad_follow] to call your squad, [key:squad_go] to send it
