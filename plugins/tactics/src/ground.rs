//! Finding places to run to. There is no map of routes: a place counts if a straight run gets there.

use std::f32::consts::TAU;

use oxops_plugin_sdk::{Human, Vec3};

use super::{Turn, right_of};

const DIRECTIONS: u8 = 16;
const STRIDE: f32 = 8.0;
/// The most that the ground may rise or fall in a stride.
const STEP_HEIGHT: f32 = 5.0;
const SHOULDER: f32 = 3.5;
/// From the feet to the eyes.
const EYE: Vec3 = Vec3::new(0.0, Human::EYE_HEIGHT, 0.0);
/// The least upward part of the normal of ground that can be run on.
const LEVEL_ENOUGH: f32 = 0.7;
const STRIDES_TO_COVER: usize = 5;
const STRIDES_TO_FLANK: usize = 12;
const STRIDES_TO_DODGE: usize = 4;
/// A flank keeps about this far from the threat.
const FIGHTING_RANGE: f32 = 70.0;
/// What a place is worth: for a view of the threat, and for each radian round it
/// from where the soldier was last seen.
const VIEW_WORTH: f32 = 60.0;
const ANGLE_WORTH: f32 = 80.0;
const WIDEST_FLANK: f32 = 1.6;
/// What it loses for each unit to run there, and for each unit off the fighting range.
const RUN_COST: f32 = 0.3;
const RANGE_COST: f32 = 0.5;

impl Turn<'_, '_> {
    /// The places along a straight run, up to the first wall or drop.
    fn run_along(&self, way: Vec3) -> impl Iterator<Item = Vec3> {
        let (knee, side) = (Vec3::UP * STEP_HEIGHT, right_of(way) * SHOULDER);
        let stride = move |from: &Vec3| {
            let to = *from + way * STRIDE;
            let has_room = |&offset: &Vec3| self.world.is_clear(*from + offset, to + offset + way * SHOULDER);
            let floor =
                self.world.cast(to + knee, to - knee).filter(|floor| floor.normal.y > LEVEL_ENOUGH)?;
            [knee + side, knee - side, EYE]
                .iter()
                .all(has_room)
                .then(|| to + knee - Vec3::UP * floor.distance)
        };
        std::iter::successors(Some(self.me.position), stride).skip(1)
    }

    fn places_within(&self, strides: usize) -> impl Iterator<Item = Vec3> {
        let way = |step| self.world.forward(TAU * f32::from(step) / f32::from(DIRECTIONS));
        (0..DIRECTIONS).flat_map(move |step| self.run_along(way(step)).take(strides))
    }

    fn has_view_from(&self, place: Vec3) -> bool {
        self.world.is_clear(place + EYE, self.memory.threat + EYE)
    }

    /// The nearest place that hides both shoulders.
    pub(crate) fn find_cover(&self) -> Option<Vec3> {
        let is_hidden = |&place: &Vec3| {
            let side = right_of((self.memory.threat - place).level().unit()) * SHOULDER;
            !self.has_view_from(place + side) && !self.has_view_from(place - side)
        };
        let distance = |place: &Vec3| (*place - self.me.position).length();
        self.places_within(STRIDES_TO_COVER)
            .filter(is_hidden)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The place that best sees the threat from a side where it does not expect the soldier, or leads there.
    pub(crate) fn find_flank(&self) -> Option<Vec3> {
        let expected = (self.memory.exposed_at - self.memory.threat).level().unit();
        let worth = |place: Vec3| {
            let from_threat = (place - self.memory.threat).level();
            let round = self.world.bearing(Vec3::new(
                from_threat.dot(right_of(expected)),
                0.0,
                from_threat.dot(expected),
            ));
            let view = if self.has_view_from(place) { VIEW_WORTH } else { 0.0 };
            let effort = RUN_COST * (place - self.me.position).length()
                + RANGE_COST * (from_threat.length() - FIGHTING_RANGE).abs();
            view + ANGLE_WORTH * round.abs().min(WIDEST_FLANK) - effort
        };
        let rated = self.places_within(STRIDES_TO_FLANK).map(|place| (place, worth(place)));
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
    }

    /// As far as a short run goes.
    pub(crate) fn step_towards(&self, way: Vec3) -> Option<Vec3> {
        self.run_along(way).take(STRIDES_TO_DODGE).last()
    }
}
