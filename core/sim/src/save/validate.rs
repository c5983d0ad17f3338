//! What the rules take for granted about a state, and so what a loaded one must be checked for.

use std::ops::RangeInclusive;

use crate::console::MOST;
use crate::world::State;
use crate::{Human, LegPose, Map, PlayerId};

/// More than any table or command gives, and too little to overflow.
const COUNT: RangeInclusive<i32> = 0..=2 * MOST;

/// Names what is wrong, if anything is.
pub(super) fn fault(state: &State, map: &Map) -> Option<&'static str> {
    let is_count = |number: i32| COUNT.contains(&number);
    let checks = [
        ("its players and humans do not match", players_match(state)),
        ("a carried weapon is missing, shared or on the ground", weapons_match(state)),
        ("a human is not valid", state.humans.values().all(|human| is_valid(human, map))),
        (
            "a weapon is not valid",
            state.weapons.values().all(|weapon| is_count(weapon.loaded) && is_count(weapon.reserve)),
        ),
        (
            "a prop is not valid",
            state
                .props
                .values()
                .all(|prop| [prop.hp, prop.bounce, prop.flight.ticks].into_iter().all(is_count)),
        ),
        (
            "a bullet is not valid",
            state
                .bullets
                .values()
                .all(|bullet| is_count(bullet.damage) && is_count(bullet.penetration.saturating_abs())),
        ),
        (
            "the message is not valid",
            state.message.is_none_or(|message| message.number < crate::Message::COUNT),
        ),
    ];
    checks.into_iter().find_map(|(fault, holds)| (!holds).then_some(fault))
}

fn players_match(state: &State) -> bool {
    let human_of = |player: PlayerId| Some(state.players.get(usize::from(player.0))?.as_ref()?.human);
    let player_of = |human| state.humans.get(human)?.player;
    state.players.len() <= usize::from(PlayerId::LIMIT)
        && (0..PlayerId::LIMIT)
            .map(PlayerId)
            .all(|player| human_of(player).is_none_or(|human| player_of(human) == Some(player)))
        && state
            .humans
            .iter()
            .all(|(id, human)| human.player.is_none_or(|player| human_of(player) == Some(id)))
}

fn weapons_match(state: &State) -> bool {
    let mut is_carried = vec![false; state.weapons.slots()];
    state.humans.values().flat_map(|human| human.arms.slots).flatten().all(|id| {
        state.weapons.get(id).is_some_and(|weapon| weapon.pickup.is_none())
            && !std::mem::replace(&mut is_carried[id.slot()], true)
    })
}

fn is_valid(human: &Human, map: &Map) -> bool {
    let arms = &human.arms;
    arms.selected < 2
        && [arms.stance_spread, arms.recoil]
            .iter()
            .chain(arms.remembered.as_flattened())
            .all(|count| COUNT.contains(count))
        && matches!(human.animation.legs, LegPose::Standing | LegPose::Walk(..8) | LegPose::Run(..12))
        && human.ground.is_none_or(|ground| ground.face < 6 && (ground.block as usize) < map.blocks().len())
}
