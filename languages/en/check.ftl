### What the editor and `oxops check` find in a mission. `oxops-content` embeds this file.

## An $id, a $target or a $next is such as "id 5".

check-readable-form = OpenXOPS cannot read this form; `oxops convert` makes the classic one, if that can hold it
check-count = there are { $used } { $what }, and the limit of OpenXOPS is { $limit }
check-length = the { $what } has { $length } bytes, and the limit of OpenXOPS is { $limit }
check-field-short-name = short name
check-field-long-name = long name
check-field-path = path
check-field-briefing = briefing
check-no-enemy = there is no enemy, so the mission is complete on its first tick, before any event runs
check-walled-in = the mission cannot end in a win: this enemy is walled in, and no event completes it
check-enemy-unreachable = this enemy cannot be reached, or shot from anywhere that the player can get to
check-goal-unreachable = this goal cannot be reached from where the player starts
check-prop-unreachable = the prop that this event waits for cannot be reached, or shot from anywhere that the player can get to
check-item-unreachable = this weapon cannot be reached from where the player starts
check-use-unreachable = what is to be used cannot be reached from where the player starts
check-unarmed = the mission cannot end in a win: the player's side can get no weapon, and no event completes it
check-ending-unreached = the mission cannot end by this event, which no line can reach; it is won only by killing every enemy
check-event-hidden = this event never runs: links to { $id } lead to point { $first }, which comes first
check-event-unlinked = this event never runs: no event links to { $id }, and lines start only at -100, -110 and -120 (156, 146 and 136)
check-event-link = broken event link: no event has { $next }, so nothing follows this wait
check-waits-for-nobody = this event waits for ever: no human has { $target }
check-waits-for-case = this event waits for ever: the case (weapon { $case }) is nowhere in the mission
check-engine-check = this event waits for ever: an engine check needs 0, not { $found }
check-changes-nobody = this event changes nobody's team: no human has { $target }
check-passes-at-once = this event passes at once: no prop has { $target }
check-releases-nobody = this event releases nobody: { $target } leads to no path point
check-message-number = there is no message { $number }: expected 0 to { $last }
check-message-empty = the message file has no text for message { $number } (its line { $line })
check-human-kind = there is no human of kind { $kind }, so those who name this point start dead
check-weapon-kind = there is no weapon of kind { $kind }, so nothing lies here
check-prop-undefined = this is the add-on prop, but the mission names no prop file
check-prop-kind = there is no prop of kind { $kind }, so nothing stands here
check-path-mode = there is no path mode { $mode }: expected 0 to { $last }
check-point-type = there is no point of type { $kind }, so this one does nothing
check-follows-nobody = this path follows the human with { $id }, but there is none
check-link-hidden = point { $first } has that id too and comes first, which hides path point { $meant }
check-link-no-path = that is point { $first }, which is no path point
check-link-nowhere = no point has that id
check-path-link = broken path link to { $id }: { $why }
check-untested = the mission is so large that humans from here on were not tested against the map
check-in-wall = this human is inside a wall (block { $block })
check-no-ground = this human has no ground below, and falls out of the map
check-no-humans = there is no player, nor any other human, so the mission cannot be played
check-no-player = there is no player: no human has id 0, so the first one is played
check-several-players = { $marked } humans have id 0, which marks the player; this one is played
check-no-info = no human-info point has { $id }, so this human is of kind 0, on team 0, and has no path
check-bent = this block is twisted: face { $face } is far from flat, but collides as if it were
check-concave = this block is concave, so a part of it is drawn but stops nothing; build it of two convex blocks
check-hollow = this block is twisted or inside out, so everything passes through it
check-more = and { $more } more problems like those
check-operator-idle = operator { $name } does nothing: { $missing }
check-warp-into-block = operator { $name } warps into a block
check-task-target = task { $name } misses a target: { $missing }
check-task-waits = task { $name } waits for ever to { $verb }: { $missing }
check-task-unknown-name = task { $task } names the { $what } { $name }, which does not exist
check-zone-unused = no task or trigger uses the zone { $name }
check-operator-unused = no task uses the operator { $name }
check-lacks-id = no { $what } has { $id }
check-lacked-human = human
check-lacked-prop = prop
check-lacked-event = event point
check-lacks-team = nobody is on team { $team }
check-lacks-weapon = no weapon is of kind { $weapon }
check-lacks-crystals = there are no crystals
check-lacks-crystal = there is no crystal { $number }; the first is 0, and there are { $count }
check-lacked-weapon = weapon
check-lacked-point = point
check-lacked-path = path point
check-group-empty = the group has no blocks
check-group-still = the group neither slides nor turns, so opening it does nothing
check-group-no-door = only a door can be locked: add door = true
check-group-not-solid = no block of the group is solid, so no bullet can hit it
check-lacks-block = there is no block { $number }; the first is 0, and there are { $count }
check-lacks-kind = there is no { $what } of kind { $kind }
check-lacks-stock = no stock sound or music is called { $name }, and a file needs its extension{ $hint }
check-key-name = no action is called { $name }, so [key:{ $name }] is shown as it is written{ $hint }
check-script-block = block { $number } changes its number when an earlier one is deleted, and a script does not follow; name it in the sidecar, and use that name
check-logic-nothing = nothing is chosen here, or what was chosen has been deleted
check-logic-name =
    { $what ->
        [variable] nothing sets the variable { $name }
        [timer] nothing starts the timer { $name }
        [signal] nothing gives the signal { $name }
        [shown] nothing is shown under the name { $name }
        [thing] nothing is called { $name }
       *[other] no { $what } is called { $name }
    }{ $hint }
counted-humans = humans
counted-weapons = weapons
counted-props = props
counted-skins = different skins
