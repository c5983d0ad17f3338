//! What matters to a client, and how much: what is near, visible or loud.

use glam::Vec3;
use oxops_sim::{Human, Map, math};

use super::snapshot::Snapshot;
use crate::wire::records::{Class, Key, Thing};

/// As far as the fog lets anybody see, and as far as a shot is heard.
pub(super) const SIGHT: f32 = 800.0;
const EARSHOT: f32 = 335.0;
/// Within this, everything counts, even behind a wall: it can be round the corner in a moment.
const NEAR: f32 = 120.0;
/// Beyond this, weapons and bodies on the ground are too small to miss.
const LITTER: f32 = 250.0;
/// The cosines of the angles from the aim within which something is on the screen, and under the sights.
const ON_SCREEN: f32 = 0.35;
const AIMED_AT: f32 = 0.97;
/// At this distance something matters half as much as close by. An enemy on the screen is a target at any.
const HALVING: f32 = 200.0;
/// The heights of the head and the waist. Looks take turns between them.
const TARGETS: [f32; 2] = [18.5, 9.0];
/// One look in this many goes all round, and takes in the props.
const WIDE_LOOKS: u32 = 3;

/// How much something matters; a thing with twice the weight is sent twice as often.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Interest {
    pub(super) weight: f32,
    pub(super) is_enemy_in_sight: bool,
    /// Whether a rough idea of its place will do.
    pub(super) is_far: bool,
}

impl Interest {
    pub(super) const BACKGROUND: Self = Self::of(0.5);
    pub(super) const WATCHED: Self = Self::of(30.0);
    pub(super) const FILMED: Self = Self::of(12.0);
    pub(super) const MARKED: Self = Self::of(2.0);
    const GRENADE: Self = Self::of(8.0);

    const fn of(weight: f32) -> Self {
        Self { weight, is_enemy_in_sight: false, is_far: false }
    }
}

/// One look round, from a human's eyes or from the camera that a cut scene or operators have taken from them.
pub(super) struct Look<'a> {
    map: &'a Map,
    snapshot: &'a Snapshot,
    pub(super) eye: Vec3,
    aim: Vec3,
    team: i8,
    number: u32,
}

impl<'a> Look<'a> {
    pub(super) fn new(
        map: &'a Map,
        snapshot: &'a Snapshot,
        from: &Human,
        camera: Option<(Vec3, f32)>,
        number: u32,
    ) -> Self {
        let (eye, yaw) = camera.unwrap_or((from.eye(), from.yaw));
        Self { map, snapshot, eye, aim: math::forward(yaw), team: from.team, number }
    }

    /// All that matters. Something that this look misses may turn up in one of the next.
    pub(super) fn finds(&self) -> impl Iterator<Item = (Key, Interest)> {
        let in_range =
            self.snapshot.places.iter().filter(|(_, at)| at.distance_squared(self.eye) < SIGHT * SIGHT);
        in_range.filter_map(|&(key, at)| Some((key, self.weigh(key, at)?)))
    }

    fn weigh(&self, key: Key, at: Vec3) -> Option<Interest> {
        let distance = at.distance(self.eye);
        let is_seen = || self.is_wide() && self.map.is_clear(self.eye, at + Vec3::Y);
        match key.class() {
            Class::Human if let Some(human) = self.snapshot.get(key).filter(|it| it.is_alive()) => {
                self.weigh_living(key, human, at, distance)
            }
            Class::Human | Class::Pickup => {
                (distance < NEAR || distance < LITTER && is_seen()).then_some(Interest::BACKGROUND)
            }
            Class::Prop => (distance < NEAR || is_seen()).then_some(Interest::BACKGROUND),
            // Light passes through them and they are large, so no single ray says whether one is seen.
            Class::Crystal => Some(Interest::BACKGROUND),
            Class::Grenade => {
                (distance < EARSHOT || self.map.is_clear(self.eye, at)).then_some(Interest::GRENADE)
            }
        }
    }

    fn is_wide(&self) -> bool {
        self.number.is_multiple_of(WIDE_LOOKS)
    }

    fn weigh_living(&self, key: Key, human: &Thing, at: Vec3, distance: f32) -> Option<Interest> {
        let facing = (at - self.eye).with_y(0.0).normalize_or(self.aim).dot(self.aim);
        let target = at + Vec3::Y * TARGETS[self.number as usize % TARGETS.len()];
        let is_visible = (facing > ON_SCREEN || self.is_wide()) && self.map.is_clear(self.eye, target);
        if !is_visible && distance > if self.snapshot.is_noisy(key) { EARSHOT } else { NEAR } {
            return None;
        }
        let (is_in_sight, is_enemy) = (is_visible && facing > ON_SCREEN, human.team != i32::from(self.team));
        let (weight, halving) = match (is_in_sight, is_enemy) {
            (true, true) if facing > AIMED_AT => (16.0, SIGHT),
            (true, true) => (12.0, SIGHT),
            (true, false) => (3.0, HALVING),
            // A turn of the head or a step can bring this one on the screen.
            (false, true) => (3.0, HALVING),
            (false, false) => (0.4, HALVING),
        };
        Some(Interest {
            weight: weight / (1.0 + distance / halving),
            is_enemy_in_sight: is_in_sight && is_enemy,
            is_far: distance > NEAR,
        })
    }
}
