//! The enemies: who they are at each depth, where they stand and where they walk.

use glam::{Vec3, vec3};
use oxops_sim::EYE_HEIGHT;
use oxops_sim::math::{bearing, forward};

use super::{Draft, Item};
use crate::Look;
use crate::difficulty::{ZOMBIES, threat};

/// No enemy stands or walks nearer to the start than this.
const GRACE: f32 = 130.0;
/// Enemies start at least this far apart.
const ELBOW_ROOM: f32 = 45.0;
const MIN_PATROLS: usize = 2;
const LEG: std::ops::Range<f32> = 50.0..170.0;

/// An enemy.
pub(super) struct Guard {
    pub(super) kind: u8,
    pub(super) yaw: f32,
    /// Where it starts, and then the corners that it walks to and back from.
    pub(super) beat: Vec<Vec3>,
}

impl Draft<'_> {
    /// Posts a sentry near the exit and near every other item, and sends the rest on patrol.
    pub(super) fn post_guards(&mut self, items: &[Item], mut taken: Vec<Vec3>) -> Option<Vec<Guard>> {
        let threat = threat(self.depth);
        let spots = self.spots(5, |_| true);
        let mut charges = [self.exit].into_iter().chain(items.iter().step_by(2).map(|item| item.place));
        let mut guards = Vec::new();
        for number in 0..threat.enemies {
            let charge = charges.next();
            let is_fit = |place: &Vec3| {
                taken.iter().all(|it| it.distance(*place) > ELBOW_ROOM) && self.is_unseen(*place)
            };
            let near = charge.and_then(|charge| {
                spots
                    .iter()
                    .copied()
                    .filter(|place| (20.0..70.0).contains(&place.distance(charge)))
                    .find(is_fit)
            });
            let post = near.or_else(|| spots.iter().copied().find(is_fit))?;
            taken.push(post);
            let beat = if near.is_some() { vec![post] } else { self.beat(post, &spots) };
            let is_undead = self.look == Look::Crypt && number % 3 == 2;
            let kind = self.chance.pick(if is_undead { &ZOMBIES } else { threat.kinds });
            let yaw = beat.get(1).map_or_else(|| self.longest_view(post), |&next| bearing(next - post));
            guards.push(Guard { kind, yaw, beat });
        }
        (guards.iter().filter(|guard| guard.beat.len() > 1).count() >= MIN_PATROLS).then_some(guards)
    }

    /// Up to two straight legs, since the AI cannot find its way round anything.
    fn beat(&mut self, post: Vec3, spots: &[Vec3]) -> Vec<Vec3> {
        let mut beat = vec![post];
        for _ in 0..2 {
            let (from, skipped) = (beat[beat.len() - 1], self.chance.below(spots.len() / 2));
            let is_walkable = |to: &Vec3| {
                beat.iter().all(|corner| corner.distance(*to) > LEG.start)
                    && self.ground.is_straight(from, *to)
                    && (1..=16_u8).all(|step| self.is_unseen(from.lerp(*to, f32::from(step) / 16.0)))
            };
            let others = spots.iter().skip(skipped).copied();
            let next = others.filter(|to| LEG.contains(&to.distance(from))).take(80).find(is_walkable);
            beat.extend(next);
        }
        beat
    }

    /// Whether someone here is well away from the start and out of its sight, even a step to either side.
    fn is_unseen(&self, place: Vec3) -> bool {
        let (own, other) = (self.start + Vec3::Y * EYE_HEIGHT, place + Vec3::Y * EYE_HEIGHT);
        let aside = (other - own).cross(Vec3::Y).normalize_or_zero() * 4.0;
        // Two blocks could leave a slit between them, so one block must hide the whole of the jitter at spawn.
        let screen =
            |by: Vec3| Some(self.map.cast(own + by, (other - own).normalize(), own.distance(other))?.block);
        own.distance(other) > GRACE
            && screen(aside / 8.0).is_some_and(|block| screen(-aside / 8.0) == Some(block))
            && [Vec3::ZERO, aside, -aside, vec3(0.0, 2.0, 0.0)]
                .iter()
                .all(|&by| !self.map.is_clear(own + by, other + by))
    }

    /// The yaw along which the most can be seen from a place.
    fn longest_view(&self, place: Vec3) -> f32 {
        const FAR: f32 = 400.0;
        let depth = |yaw: f32| {
            let hit = self.map.cast(place + Vec3::Y * 12.0, forward(yaw), FAR);
            hit.map_or(FAR, |hit| hit.distance)
        };
        let yaws = (0..16_u8).map(|step| f32::from(step) * std::f32::consts::FRAC_PI_8);
        yaws.max_by_key(|&yaw| (depth(yaw - 0.15) + depth(yaw) + depth(yaw + 0.15)) as u32).unwrap_or(0.0)
    }
}
