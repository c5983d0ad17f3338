//! What the player's hands are doing, followed from tick to tick.

use glam::{Vec2, Vec3, vec2, vec3};
use oxops_sim::math::{deg, wrap};
use oxops_sim::{GameEvent, Human, HumanId, LegPose, PlayerId, World};

use super::anatomy::Class;
use crate::camera::axes;

/// The shares of the way by which a weapon is put away and drawn in a tick. Together they take a switch's time.
const STOWING: f32 = 0.36;
const DRAWING: f32 = 0.13;
/// The ticks for which a hand follows through after a throw.
pub(super) const THROW_TICKS: f32 = 9.0;
/// The distance that is run in two steps.
const STRIDE: f32 = 30.0;
const RUNNING_SPEED: f32 = 1.4;
/// A wall that is nearer to the eye than this makes the hands draw back.
const ROOM: f32 = 11.0;
/// How many casings can be in the air.
const CASINGS: usize = 6;

/// The slow motions of the hands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Drift {
    /// From 0 when the weapon is ready to 1 when it is below the view.
    pub(super) stowed: f32,
    /// From 0 to 1, as a wall comes near.
    pub(super) cramped: f32,
    /// How far the weapon trails a turn, as a yaw and a pitch in degrees.
    pub(super) lag: Vec2,
    /// How far it trails a move to the right, up and ahead, in tenths.
    pub(super) inertia: Vec3,
    /// The phase of the steps in radians, and their strength from 0 to 1.
    pub(super) gait: Vec2,
}

impl Drift {
    fn lerp(&self, to: &Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            stowed: mix(self.stowed, to.stowed),
            cramped: mix(self.cramped, to.cramped),
            lag: self.lag.lerp(to.lag, share),
            inertia: self.inertia.lerp(to.inertia, share),
            gait: vec2(
                to.gait.x - wrap(to.gait.x - self.gait.x) * (1.0 - share),
                mix(self.gait.y, to.gait.y),
            ),
        }
    }
}

/// What is in hand: the slot, and the kind of weapon if there is one.
type Held = (u8, Option<u8>);

#[derive(Clone, Debug, Default)]
pub(super) struct Handling {
    human: Option<HumanId>,
    /// It is a few ticks behind the world, while the last weapon is put away.
    shown: Held,
    before: Drift,
    now: Drift,
    /// The speed of the spring behind `inertia`.
    swing: Vec3,
    aim: Vec2,
    arm_kick: f32,
    /// The ticks of the last shot, of the last throw and of the last casings.
    pub(super) shot: Option<u32>,
    pub(super) throw: Option<u32>,
    pub(super) casings: [Option<u32>; CASINGS],
    /// The recoil that was left when the last shot was fired.
    recoil_left: f32,
}

/// The ticks from the start of tick `event` to the moment `clock`.
pub(super) fn since(event: Option<u32>, clock: f32) -> f32 {
    event.map_or(f32::MAX, |tick| (clock + 1.0 - tick as f32).max(0.0))
}

fn held_by(world: &World, human: &Human) -> Held {
    (human.arms.selected, world.weapon_in_hand(human).map(|weapon| weapon.kind))
}

impl Handling {
    /// The kind of weapon that is seen in the hands of `human`.
    pub(super) fn weapon(&self, world: &World, id: HumanId, human: &Human) -> Option<u8> {
        if self.human == Some(id) { self.shown.1 } else { held_by(world, human).1 }
    }

    pub(super) fn drift(&self, blend: f32) -> Drift {
        self.before.lerp(&self.now, blend)
    }

    /// How far the last shots have thrown the weapon back: about 1 at the height of one shot.
    pub(super) fn recoil(&self, clock: f32) -> f32 {
        const RISE: f32 = 0.7;
        const SETTLING: f32 = 2.4;
        let (age, peak) = (since(self.shot, clock), 1.0 + 0.45 * self.recoil_left);
        match age < RISE {
            true => self.recoil_left + (peak - self.recoil_left) * age / RISE,
            false => peak * ((RISE - age) / SETTLING).exp(),
        }
    }

    /// Follows the tick that the world has just run. `stride` says how far a human moved in it.
    pub(super) fn tick(&mut self, world: &World, player: PlayerId, stride: impl Fn(HumanId) -> Vec3) {
        let Some((player, human)) =
            world.player(player).zip(world.player_human(player)).filter(|it| it.1.is_alive())
        else {
            return *self = Self::default();
        };
        let (id, aim) = (player.human, vec2(player.view_yaw, player.view_pitch));
        if self.human != Some(id) {
            *self = Self { human: Some(id), shown: held_by(world, human), aim, ..Self::default() };
        }
        self.before = self.now;
        for event in world.game_events() {
            match *event {
                GameEvent::Muzzle { human, .. } if human == id => {
                    self.recoil_left = self.recoil(world.tick() as f32 - 1.0);
                    self.shot = Some(world.tick());
                }
                GameEvent::Casing { human, .. } if human == id => {
                    self.casings.rotate_right(1);
                    self.casings[0] = Some(world.tick());
                }
                _ => {}
            }
        }
        self.change_weapon(world, human);
        self.sway(world, human, aim, stride(id));
    }

    fn change_weapon(&mut self, world: &World, human: &Human) {
        let (held, tables, kick) = (held_by(world, human), world.tables(), world.arm_pose(human).kick);
        let is_thrown = self.shown.1.is_some_and(|kind| Class::of(tables.weapon(kind)) == Class::Thrown);
        if kick > std::mem::replace(&mut self.arm_kick, kick).max(0.0) + deg(4.0) && is_thrown {
            self.throw = Some(world.tick());
        }
        // Another fire mode is another kind of weapon, but mostly the same model.
        let model = |(slot, kind): Held| (slot, kind.map(|kind| &tables.weapon(kind).model));
        let is_gone = self.shown.0 == held.0 && self.shown.1.is_some() && held.1.is_none();
        let is_throwing = since(self.throw, world.tick() as f32) <= THROW_TICKS;
        if model(self.shown) == model(held) && !is_throwing {
            let least = if human.arms.is_busy() { DRAWING } else { 0.0 };
            (self.shown, self.now.stowed) = (held, (self.now.stowed - DRAWING).max(least));
        } else if is_gone || is_throwing || self.now.stowed >= 1.0 - STOWING {
            (self.shown, self.before.stowed, self.now.stowed) = (held, 1.0, 1.0);
        } else {
            self.now.stowed += STOWING;
        }
    }

    fn sway(&mut self, world: &World, human: &Human, aim: Vec2, stride: Vec3) {
        let ([right, _, ahead], drift) = (axes(aim.x, aim.y), &mut self.now);
        let turn = (aim - std::mem::replace(&mut self.aim, aim)).map(|angle| wrap(angle).to_degrees());
        drift.lag = drift.lag.lerp((turn * -0.55).clamp_length_max(4.5), 0.35);

        let trailing = vec3(-0.7 * stride.dot(right), -0.9 * stride.y, -0.8 * stride.dot(ahead));
        self.swing = self.swing * 0.62 + (trailing.clamp_length_max(2.6) - drift.inertia) * 0.17;
        drift.inertia += self.swing;

        // Somebody on a lift moves without a step.
        let is_still = human.airborne || human.animation.legs == LegPose::Standing;
        let speed = if is_still { 0.0 } else { stride.with_y(0.0).length().min(RUNNING_SPEED) };
        drift.gait.x = wrap(drift.gait.x + std::f32::consts::TAU * speed.sqrt() / STRIDE);
        drift.gait.y += (speed / RUNNING_SPEED - drift.gait.y) * 0.25;

        let wall = world.map().cast(human.eye(), ahead, ROOM);
        drift.cramped += (wall.map_or(0.0, |hit| 1.0 - hit.distance / ROOM) - drift.cramped) * 0.3;
    }
}
