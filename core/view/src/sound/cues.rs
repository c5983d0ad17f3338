//! Which sounds a tick has for a listener.

use glam::{Vec3, Vec3Swizzles};
use oxops_port::audio::Sound;
use oxops_sim::{Buttons, GameEvent, Human, SoundKind, World};
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::bank::{Bank, Fixed};
use super::level::RANGE;
use super::{Listener, SoundMode};

/// The listener's team where there is no player.
const ONLOOKERS_TEAM: i8 = 1;
/// Ticks from one step to the next, and its volume.
const RUN: (u32, i32) = (12, 76);
const WALK: (u32, i32) = (18, 56);
/// A human that moves less than this in a tick is pushing against something, not stepping.
const LEAST_PACE: f32 = 0.2;
/// The last sound of a reload starts this many ticks before the weapon is ready.
const RELOAD_END_TICKS: u32 = 14;
/// One's own steps and gear are heard in the middle, and this many levels down, as they are always near.
const OWN_QUIETER: i32 = 14;
/// A landing or a reload this near one's own feet, in plan, is one's own. A tick's move is less.
const OWN_RADIUS: f32 = 3.5;

/// A sound to start.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cue {
    pub(super) sound: Sound,
    pub(super) volume: i32,
    pub(super) position: Vec3,
    /// Units a tick.
    pub(super) velocity: Vec3,
    /// The listener's own sounds have no direction and no distance.
    pub(super) is_own: bool,
}

impl Cue {
    pub(super) fn distance_from(&self, ear: Vec3) -> f32 {
        if self.is_own { 0.0 } else { self.position.distance(ear) }
    }
}

pub(super) fn gather(
    world: &World,
    listener: Listener,
    mode: SoundMode,
    bank: &Bank,
    dice: &mut Pcg32,
    cues: &mut Vec<Cue>,
) {
    let own = listener.player.and_then(|player| world.player_human(player));
    let hearing = Hearing { world, listener, own, bank, is_spatial: mode == SoundMode::Spatial };
    cues.extend(world.sounds().iter().filter_map(|sound| hearing.event(sound, dice)));
    if hearing.is_spatial {
        for (id, human) in world.humans().iter().filter(|(_, human)| human.is_alive()) {
            cues.extend(hearing.step(human, id.slot() as u32));
            if human.arms.reload_timer == RELOAD_END_TICKS {
                cues.extend(hearing.extra(Fixed::ReloadEnd, 90, human.eye()));
            }
        }
        cues.extend(world.game_events().iter().filter_map(|event| hearing.game_event(event)));
    }
}

struct Hearing<'a> {
    world: &'a World,
    listener: Listener,
    own: Option<&'a Human>,
    bank: &'a Bank,
    is_spatial: bool,
}

impl Hearing<'_> {
    fn event(&self, event: &oxops_sim::Sound, dice: &mut Pcg32) -> Option<Cue> {
        let fixed = |which, volume| self.cue(self.bank.fixed(which), volume, event.position);
        match event.kind {
            SoundKind::Shot { weapon, player } => {
                let volume = self.world.tables().weapon(weapon).sound_volume;
                let cue = self.cue(self.bank.shot(weapon, self.is_spatial), volume, event.position)?;
                Some(Cue { is_own: player.is_some() && player == self.listener.player, ..cue })
            }
            SoundKind::BlockImpact => {
                fixed(if dice.next_u32().is_multiple_of(3) { Fixed::Ricochet } else { Fixed::Impact }, 95)
            }
            SoundKind::Hit(_) | SoundKind::Strike => fixed(Fixed::Flesh, 75),
            SoundKind::PropHit { kind } => self.cue(self.bank.prop(kind), 110, event.position),
            SoundKind::Bullet { velocity }
                if event.team != self.own.map_or(ONLOOKERS_TEAM, |own| own.team) =>
            {
                let position = event.heard_from(self.listener.position)?;
                Some(Cue { position, velocity, ..fixed(Fixed::Whizz, 80)? })
            }
            SoundKind::GrenadeBounce => fixed(Fixed::Bounce, 100),
            SoundKind::Explosion => fixed(Fixed::Explosion, 120),
            SoundKind::Landing if self.is_spatial => self.extra(Fixed::Landing, 82, event.position),
            SoundKind::Reload if self.is_spatial => self.extra(Fixed::ReloadStart, 90, event.position),
            SoundKind::Bullet { .. }
            | SoundKind::Footstep(_)
            | SoundKind::Landing
            | SoundKind::Jump
            | SoundKind::Reload => None,
        }
    }

    fn game_event(&self, event: &GameEvent) -> Option<Cue> {
        match *event {
            GameEvent::PickedUp { human, .. } => {
                self.extra(Fixed::PickUp, 88, self.world.humans().get(human)?.eye())
            }
            GameEvent::CameToRest { human } => {
                self.extra(Fixed::Landing, 80, self.world.humans().get(human)?.position)
            }
            _ => None,
        }
    }

    /// The world's own footsteps come on every tick, even in mid-air, so the audible ones are timed here.
    fn step(&self, human: &Human, slot: u32) -> Option<Cue> {
        let keys = human.last_orders.keys;
        let (period, volume) = if keys.contains(Buttons::WALK) { WALK } else { RUN };
        // Offset by the slot, so that a squad does not march in step.
        let time = self.world.tick().wrapping_add(slot * 5);
        let is_stepping =
            keys.intersects(Buttons::MOVES) && !human.airborne && human.velocity.xz().length() > LEAST_PACE;
        let foot = if (time / period).is_multiple_of(2) { Fixed::LeftStep } else { Fixed::RightStep };
        (is_stepping && time.is_multiple_of(period)).then(|| self.extra(foot, volume, human.position))?
    }

    fn extra(&self, which: Fixed, volume: i32, position: Vec3) -> Option<Cue> {
        let is_own = self.own.is_some_and(|own| {
            let offset = position - own.position;
            offset.xz().length() < OWN_RADIUS && offset.y.abs() < 2.0 * oxops_sim::EYE_HEIGHT
        });
        let volume = if is_own { volume - OWN_QUIETER } else { volume };
        Some(Cue { is_own, ..self.cue(self.bank.fixed(which), volume, position)? })
    }

    fn cue(&self, sound: Option<Sound>, volume: i32, position: Vec3) -> Option<Cue> {
        let sound = sound.filter(|_| position.distance(self.listener.position) < RANGE)?;
        Some(Cue { sound, volume, position, velocity: Vec3::ZERO, is_own: false })
    }
}
