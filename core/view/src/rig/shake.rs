//! The tremor of the view after a near blast.

use glam::{Vec2, Vec3, vec2};
use oxops_sim::math::deg;
use oxops_sim::show::{Cue, Effect};
use oxops_sim::{GameEvent, World};

use crate::Camera;

/// A blast further away than this is not felt.
const REACH: f32 = 260.0;
/// The share of a blast that is felt behind cover.
const SHELTERED: f32 = 0.6;
/// The strength that is lost in a tick.
const DECAY: f32 = 0.045;
/// The most that the view strays from the aim, as a yaw and a pitch in an unzoomed view.
const SWING: Vec2 = vec2(deg(1.1), deg(1.7));

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shake {
    /// From 0 to 1. The swing goes by its square, so that it ends gently.
    strength: f32,
    /// The ticks since it began.
    age: f32,
}

impl Shake {
    pub(crate) fn add(&mut self, strength: f32) {
        self.strength = self.strength.hypot(strength).min(1.0);
    }

    /// Calms down by a tick, and feels that tick's blasts from `eye`.
    pub(super) fn tick(&mut self, world: &World, eye: Vec3) {
        self.strength = (self.strength - DECAY).max(0.0);
        self.age = if self.strength > 0.0 { self.age + 1.0 } else { 0.0 };
        for event in world.game_events() {
            if let GameEvent::Explosion { position, .. } = *event
                && position.distance(eye) < REACH
            {
                let cover = if world.map().is_clear(position, eye) { 1.0 } else { SHELTERED };
                self.add(cover * (1.0 - position.distance(eye) / REACH));
            }
        }
    }

    /// Feels the shaking that logic asks for, which carries as far as one can see.
    pub(super) fn feel_cues<'c>(&mut self, cues: impl Iterator<Item = &'c Cue>, eye: Vec3) {
        for cue in cues {
            if let Cue::Effect { effect: Effect::Shake, at } = cue {
                self.add((1.0 - (at.distance(eye) / Camera::FAR).powi(2)).max(0.0));
            }
        }
    }

    /// What is added to the yaw and the pitch, `blend` of the way through the last tick.
    pub(super) fn turn(&self, blend: f32) -> Vec2 {
        let time = self.age + blend;
        let wave = |slow: f32, fast: f32| 0.65 * (slow * time).sin() + 0.35 * (fast * time).sin();
        SWING * vec2(wave(1.13, -2.31), wave(1.57, 2.67)) * self.strength * self.strength
    }
}
