//! What the rules take for granted about a state, and so what a loaded one must be checked for.

use std::ops::RangeInclusive;

use glam::Vec3;

use crate::console::MAX_AMOUNT;
use crate::groups::Group;
use crate::lag::MAX_LAG;
use crate::world::State;
use crate::{Bullet, Human, LegPose, Map, Message, PlayerId, Plugins, Prop, Sound, SoundKind};

/// More than any table or command gives, and too little to overflow.
const COUNT: RangeInclusive<i32> = 0..=2 * MAX_AMOUNT;

/// More than any table gives a prop's radius or a bullet's speed. Beyond it they would flood the grids.
const MAX_LENGTH: f32 = 700.0;
/// What a point file can hold.
pub(super) const MAX_POINTS: usize = u16::MAX as usize;
const MAX_SOUNDS: usize = 1 << 20;
/// More than there are ids.
const MAX_NAMED_PROPS: usize = 1 << (u16::BITS + 1);

/// Names what is wrong, if anything is.
pub(super) fn fault(state: &State, map: &Map, plugins: &Plugins) -> Option<&'static str> {
    let checks = [
        ("its players and humans do not match", players_match(state)),
        ("a carried weapon is missing, shared or on the ground", weapons_match(state)),
        ("a human is not valid", state.humans.values().all(|human| is_valid_human(human, map))),
        ("a weapon is not valid", state.weapons.values().all(|it| are_counts(&[it.loaded, it.reserve]))),
        ("a prop is not valid", state.props.values().all(is_valid_prop)),
        ("a bullet is not valid", state.bullets.values().all(is_valid_bullet)),
        ("a group is not valid", Group::are_valid(&state.groups)),
        ("a sound is not valid", state.sounds.len() <= MAX_SOUNDS && state.sounds.iter().all(is_valid_sound)),
        ("it looks too far back", is_valid_past(state)),
        ("it names too many props", state.named_props.len() <= MAX_NAMED_PROPS),
        ("it holds more than its plugins can have kept", plugin_states_fit(state, plugins)),
        ("its battle is not valid", state.battle.as_ref().is_none_or(|battle| battle.fits())),
        ("what it shows is not valid", state.show.is_valid()),
        ("its journal is not valid", state.journal.is_valid()),
        ("it has too many points", state.points.len() <= MAX_POINTS),
        ("the message is not valid", state.message.is_none_or(|message| message.number < Message::COUNT)),
    ];
    checks.into_iter().find_map(|(fault, holds)| (!holds).then_some(fault))
}

fn is_valid_past(state: &State) -> bool {
    let past = &state.lag_compensation.past;
    past.len() <= MAX_LAG.into() && past.iter().all(|places| places.len() <= state.humans.slots())
}

fn plugin_states_fit(state: &State, plugins: &Plugins) -> bool {
    let fits =
        |kept: &[u8], has_owner: bool| kept.len() <= if has_owner { Plugins::MAX_STATE_BYTES } else { 0 };
    fits(&state.dice.source_state, plugins.dice.is_some())
        && state.humans.values().all(|human| fits(&human.memory, !plugins.ais.is_empty()))
        && state.rule_states.len() <= plugins.rules.len()
        && state.rule_states.iter().all(|kept| fits(kept, true))
}

fn are_counts(numbers: &[i32]) -> bool {
    numbers.iter().all(|number| COUNT.contains(number))
}

/// What is not a number reaches no further than one cell, and so does no harm.
fn is_too_long(vector: Vec3) -> bool {
    vector.abs().cmpgt(Vec3::splat(MAX_LENGTH)).any()
}

fn is_valid_prop(prop: &Prop) -> bool {
    are_counts(&[prop.hp, prop.bounce, prop.flight.ticks]) && (0.0..=MAX_LENGTH).contains(&prop.radius)
}

fn is_valid_bullet(bullet: &Bullet) -> bool {
    are_counts(&[bullet.damage, bullet.penetration.saturating_abs()]) && !is_too_long(bullet.velocity())
}

fn is_valid_sound(sound: &Sound) -> bool {
    !matches!(sound.kind, SoundKind::Bullet { velocity } if is_too_long(velocity))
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

fn is_valid_human(human: &Human, map: &Map) -> bool {
    let arms = &human.arms;
    arms.selected < 2
        && human.crouch <= Human::CROUCH_TICKS
        && are_counts(&[arms.stance_spread, arms.recoil])
        && are_counts(arms.remembered.as_flattened())
        && matches!(
            human.animation.legs,
            LegPose::Standing
                | LegPose::Walk(..LegPose::WALK_STEPS)
                | LegPose::Run(..LegPose::RUN_STEPS)
                | LegPose::Crouch(..LegPose::CROUCH_STEPS)
        )
        && human.ground.is_none_or(|ground| ground.face < 6 && (ground.block as usize) < map.blocks().len())
}
