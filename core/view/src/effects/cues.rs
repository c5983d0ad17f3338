//! The sprites of the effects that logic asks for.

use glam::Vec3;
use oxops_sim::Map;
use oxops_sim::show::{Cue, Effect};

use super::{Effects, Sprite};
use crate::art::Look;

impl Effects {
    pub(super) fn cue(&mut self, cue: &Cue, map: &Map, blood: bool) {
        let &Cue::Effect { effect, at } = cue else { return };
        match effect {
            Effect::Explosion => self.explode(map, at),
            Effect::Smoke => (0..5).for_each(|puff| self.billow(at, puff as f32)),
            Effect::Sparks => (0..16).for_each(|_| self.spark(at)),
            Effect::Dust => (0..8).for_each(|_| self.dust(at)),
            Effect::Flash => {
                let flash = self.sprite(Look::Flash, at, 45.0, 1.0);
                self.add(Sprite { growth: 4.0, fade: 0.2, ..flash });
            }
            Effect::Blood if blood => self.wound(at, 6),
            // Shaking is the camera's.
            Effect::Blood | Effect::Shake => {}
        }
    }

    fn billow(&mut self, at: Vec3, height: f32) {
        let (place, velocity) = (at + self.scatter([41, 1, 41]), self.scatter([3, 1, 3]) / 2.0);
        let (puff, spin_deg) =
            (self.sprite(Look::Smoke, place, 12.0 + 2.0 * height, 0.7), self.roll(3) - 1.0);
        let velocity = velocity.with_y(0.08 + 0.06 * height);
        self.add(Sprite { velocity, growth: 0.22, spin_deg, fade: 0.005, ..puff });
    }

    fn spark(&mut self, at: Vec3) {
        let (velocity, size) = (self.scatter([19, 15, 19]) + Vec3::Y * 0.6, 1.2 + 0.2 * self.roll(6));
        let (spark, fade) = (self.sprite(Look::Flash, at, size, 1.0), 0.035 + 0.005 * self.roll(8));
        self.add(Sprite { velocity, gravity: 0.09, growth: -0.03, fade, ..spark });
    }

    fn dust(&mut self, at: Vec3) {
        let (velocity, puff) =
            (self.scatter([9, 1, 9]).with_y(0.04), self.sprite(Look::Smoke, at, 7.0, 0.45));
        self.add(Sprite { velocity, growth: 0.25, fade: 0.011, ..puff });
    }
}
