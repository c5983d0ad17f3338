//! Which of the world's sounds a tick has for a listener.

use glam::{Vec3, Vec3Swizzles};
use oxops_i18n::Msg;
use oxops_port::audio::Sound;
use oxops_sim::{Buttons, GameEvent, Human, SoundKind, World};
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::bank::{Bank, Fixed};
use super::level::RANGE;
use super::logic::Source;
use super::{Listener, SoundMode};
use crate::{Surface, Surfaces};

/// The listener's team where there is no player.
const ONLOOKERS_TEAM: i8 = 1;
/// Ticks from one step to the next, and its volume.
const RUN: (u32, i32) = (12, 76);
const WALK: (u32, i32) = (18, 56);
/// A human that moves less than this in a tick is pushing against something, not stepping.
const MIN_PACE: f32 = 0.2;
/// The last sound of a reload starts this many ticks before the weapon is ready.
const RELOAD_END_TICKS: u32 = 14;
/// One's own steps and gear are heard in the middle, and this many levels down, as they are always near.
const OWN_QUIETER: i32 = 14;
/// The gain of one's own shots in spatial mode. At full level they make a mission with a rifle far louder than a quiet one.
const OWN_SHOT: f32 = 0.5;
/// A landing or a reload this near one's own feet, in plan, is one's own. A tick's move is less.
const OWN_RADIUS: f32 = 3.5;
/// In spatial mode, shots and blasts past [`RANGE`] are heard as distant ones up to here.
const DISTANT_RANGE: f32 = 2000.0;
/// A weapon that does more damage than this is a heavy one from afar.
const LIGHT_DAMAGE: i32 = 52;

/// A sound to start.
#[derive(Clone, Copy, Debug)]
pub(super) struct OneShot {
    pub(super) sound: Sound,
    /// On the original's scale.
    pub(super) volume: i32,
    /// A plain factor besides.
    pub(super) gain: f32,
    pub(super) position: Vec3,
    /// Units a tick.
    pub(super) velocity: Vec3,
    /// The listener's own sounds have no direction and no distance.
    pub(super) is_own: bool,
    /// Whether it takes time to arrive.
    pub(super) is_distant: bool,
    /// Whether its pitch may stray.
    pub(super) varies: bool,
    /// What it follows, and ends with.
    pub(super) source: Option<Source>,
    pub(super) caption: Option<Msg>,
}

impl OneShot {
    pub(super) fn new(sound: Sound, volume: i32, position: Vec3) -> Self {
        Self {
            sound,
            volume,
            gain: 1.0,
            position,
            velocity: Vec3::ZERO,
            is_own: false,
            is_distant: false,
            varies: true,
            source: None,
            caption: None,
        }
    }

    /// One's own sounds need no caption.
    pub(super) fn captioned(self, caption: Msg) -> Self {
        Self { caption: (!self.is_own).then_some(caption), ..self }
    }

    pub(super) fn distance_from(&self, ear: Vec3) -> f32 {
        if self.is_own { 0.0 } else { self.position.distance(ear) }
    }
}

pub(super) struct Hearing<'a> {
    world: &'a World,
    listener: Listener,
    own: Option<&'a Human>,
    bank: &'a Bank,
    surfaces: &'a Surfaces,
    is_spatial: bool,
}

impl<'a> Hearing<'a> {
    pub(super) fn new(
        world: &'a World,
        listener: Listener,
        mode: SoundMode,
        bank: &'a Bank,
        surfaces: &'a Surfaces,
    ) -> Self {
        let own = listener.player.and_then(|player| world.player_human(player));
        Self { world, listener, own, bank, surfaces, is_spatial: mode == SoundMode::Spatial }
    }

    pub(super) fn gather(&self, dice: &mut Pcg32, shots: &mut Vec<OneShot>) {
        let world = self.world;
        shots.extend(world.sounds().iter().filter_map(|sound| self.event(sound, dice)));
        if self.is_spatial {
            let reach = RANGE + oxops_sim::EYE_HEIGHT;
            let is_near =
                |human: &Human| human.position.distance_squared(self.listener.position) < reach * reach;
            for (id, human) in world.humans().iter().filter(|(_, human)| is_near(human) && human.is_alive()) {
                shots.extend(self.step(human, id.slot() as u32));
                if human.arms.reload_timer == RELOAD_END_TICKS {
                    shots.extend(self.extra(self.bank.fixed(Fixed::ReloadEnd), 90, human.eye()));
                }
            }
            shots.extend(world.game_events().iter().filter_map(|event| self.game_event(event)));
        }
    }

    fn event(&self, event: &oxops_sim::Sound, dice: &mut Pcg32) -> Option<OneShot> {
        let fixed = |which, volume| self.near(self.bank.fixed(which), volume, event.position);
        let extra = |which, volume| self.extra(self.bank.fixed(which), volume, event.position);
        match event.kind {
            SoundKind::Shot { weapon, player } => {
                let row = self.world.tables().weapon(weapon);
                let sound = self.bank.shot(weapon, self.is_spatial)?;
                let Some(shot) = self.near(Some(sound), row.sound_volume, event.position) else {
                    let which =
                        if row.damage > LIGHT_DAMAGE { Fixed::DistantHeavy } else { Fixed::DistantLight };
                    let shot =
                        self.distant(which, row.sound_volume, event.position).filter(|_| !row.silenced)?;
                    return Some(self.of_enemy(shot, event.team, Msg("caption-distant-gunfire")));
                };
                let is_own = player.is_some() && player == self.listener.player;
                let gain = if is_own && self.is_spatial { OWN_SHOT } else { 1.0 };
                Some(self.of_enemy(OneShot { is_own, gain, ..shot }, event.team, Msg("caption-gunfire")))
            }
            SoundKind::BlockImpact => self.impact(event.position, dice),
            SoundKind::Hit(_) | SoundKind::Strike => fixed(Fixed::Flesh, 75),
            SoundKind::PropHit { kind } => self.near(self.bank.prop(kind), 110, event.position),
            SoundKind::Bullet { velocity } if self.is_hostile(event.team) => {
                let position = event.heard_from(self.listener.position)?;
                Some(
                    OneShot { position, velocity, ..fixed(Fixed::Whizz, 80)? }
                        .captioned(Msg("caption-bullet")),
                )
            }
            SoundKind::GrenadeBounce => Some(fixed(Fixed::Bounce, 100)?.captioned(Msg("caption-grenade"))),
            SoundKind::Explosion => self.explosion(event.position),
            SoundKind::Landing if self.is_spatial => extra(Fixed::Landing, 82),
            SoundKind::Reload if self.is_spatial => {
                Some(self.of_enemy(extra(Fixed::ReloadStart, 90)?, event.team, Msg("caption-reload")))
            }
            SoundKind::Bullet { .. }
            | SoundKind::Footstep(_)
            | SoundKind::Landing
            | SoundKind::Jump
            | SoundKind::Reload => None,
        }
    }

    fn explosion(&self, position: Vec3) -> Option<OneShot> {
        let near = self.near(self.bank.fixed(Fixed::Explosion), 120, position);
        let shot =
            near.or_else(|| Some(OneShot { gain: 3.0, ..self.distant(Fixed::DistantBlast, 120, position)? }));
        Some(shot?.captioned(Msg("caption-explosion")))
    }

    /// Only what is hard turns a bullet away.
    fn impact(&self, position: Vec3, dice: &mut Pcg32) -> Option<OneShot> {
        let glances = dice.next_u32().is_multiple_of(3);
        let is_judged = self.is_spatial && position.distance(self.listener.position) < RANGE;
        let surface =
            if is_judged { self.surfaces.at_impact(self.world.map(), position) } else { Surface::Stone };
        let glances = glances && matches!(surface, Surface::Stone | Surface::Metal);
        self.near(
            if glances { self.bank.fixed(Fixed::Ricochet) } else { self.bank.impact(surface) },
            95,
            position,
        )
    }

    fn game_event(&self, event: &GameEvent) -> Option<OneShot> {
        let humans = self.world.humans();
        match *event {
            GameEvent::PickedUp { human, .. } => {
                self.extra(self.bank.fixed(Fixed::PickUp), 88, humans.get(human)?.eye())
            }
            GameEvent::CameToRest { human } => {
                self.extra(self.bank.fixed(Fixed::Landing), 80, humans.get(human)?.position)
            }
            _ => None,
        }
    }

    /// The world's own footsteps come on every tick, even in mid-air, so the audible ones are timed here.
    fn step(&self, human: &Human, slot: u32) -> Option<OneShot> {
        let keys = human.last_orders.keys;
        let (period, volume) = if keys.contains(Buttons::WALK) || human.crouch > 0 { WALK } else { RUN };
        // Offset by the slot, so that a squad does not march in step.
        let time = self.world.tick().wrapping_add(slot * 5);
        let is_stepping =
            keys.intersects(Buttons::MOVES) && !human.airborne && human.velocity.xz().length() > MIN_PACE;
        if !is_stepping || !time.is_multiple_of(period) {
            return None;
        }
        // A client is not told what others stand on.
        let surface = human.ground.map_or_else(
            || self.surfaces.at_impact(self.world.map(), human.position + Vec3::Y * 0.5),
            |ground| self.surfaces.at(ground, human.position),
        );
        let shot =
            self.extra(self.bank.step(surface, (time / period) as usize % 2), volume, human.position)?;
        Some(self.of_enemy(shot, human.team, Msg("caption-footsteps")))
    }

    fn is_hostile(&self, team: i8) -> bool {
        team != self.own.map_or(ONLOOKERS_TEAM, |own| own.team)
    }

    fn of_enemy(&self, shot: OneShot, team: i8, caption: Msg) -> OneShot {
        if self.is_hostile(team) { shot.captioned(caption) } else { shot }
    }

    fn extra(&self, sound: Option<Sound>, volume: i32, position: Vec3) -> Option<OneShot> {
        let is_own = self.own.is_some_and(|own| {
            let offset = position - own.position;
            offset.xz().length() < OWN_RADIUS && offset.y.abs() < 2.0 * oxops_sim::EYE_HEIGHT
        });
        let volume = if is_own { volume - OWN_QUIETER } else { volume };
        Some(OneShot { is_own, ..self.near(sound, volume, position)? })
    }

    fn near(&self, sound: Option<Sound>, volume: i32, position: Vec3) -> Option<OneShot> {
        let sound = sound.filter(|_| position.distance(self.listener.position) < RANGE)?;
        Some(OneShot::new(sound, volume, position))
    }

    /// It is louder than the distance alone would leave it, as a dull sound seems the quieter.
    fn distant(&self, which: Fixed, volume: i32, position: Vec3) -> Option<OneShot> {
        let is_distant = (RANGE..DISTANT_RANGE).contains(&position.distance(self.listener.position));
        let sound = self.bank.fixed(which).filter(|_| self.is_spatial && is_distant)?;
        Some(OneShot { gain: 1.5, is_distant, ..OneShot::new(sound, volume, position) })
    }
}
