//! Finding a walk across any map, by trying strides against its blocks.
//!
//! A walk has no jump and no drop, so it can be taken in both directions.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::Vec3;

use crate::Map;
use crate::math::{flat_length, length, raised, split};
use crate::movement::{MAX_STEP_HEIGHT, is_steep};

/// The side of a square of the lattice that is searched.
const STRIDE: f32 = 8.0;
/// How much a stride can rise or fall, for each unit of its length.
const GRADE: f32 = 1.1;
/// A stride on a slope or on stairs is tried in so many parts.
const PARTS: u8 = 4;
const SHOULDER: f32 = 2.9;
const KNEE: f32 = 5.0;
const HEAD: f32 = 19.0;
/// Floors that are nearer than this, one above the other, count as one.
const STOREY: f32 = 14.0;
/// How far below a place its ground may be.
const DEPTH: f32 = 200.0;
/// How much more the way ahead counts than the way behind. It makes the search quick, and the walk a little longer.
const HASTE: f32 = 1.5;
/// The most strides that become one straight leg.
const MAX_LEG: usize = 6;
/// The most legs in a walk.
const MAX_LEGS: usize = 128;
/// The most rays of the search. Straightening the walk takes at most half as many again.
const MAX_RAYS: u32 = 24_000;

struct Walker<'a> {
    map: &'a Map,
    rays: u32,
}

/// The ends of the straight legs of a walk. It stops as near to `to` as was found.
pub(super) fn route(map: &Map, from: Vec3, to: Vec3) -> Vec<Vec3> {
    let mut walker = Walker { map, rays: 0 };
    let Some(start) = walker.ground(raised(from, KNEE), DEPTH) else { return Vec::new() };
    let goal = walker.ground(raised(to, KNEE), DEPTH).unwrap_or(to);
    let strides = walker.search(start, goal);
    walker.rays = MAX_RAYS / 2;
    let (mut legs, mut rest) = (Vec::new(), &strides[..]);
    while rest.len() > 1 && legs.len() < MAX_LEGS {
        let mut ends = (2..rest.len().min(MAX_LEG + 1)).rev();
        let end = ends.find(|&end| walker.rays < MAX_RAYS && walker.can_walk(rest[0], rest[end]));
        rest = &rest[end.unwrap_or(1)..];
        legs.push(rest[0]);
    }
    legs
}

impl Walker<'_> {
    /// The ground below a place, if one can stand on it.
    fn ground(&mut self, above: Vec3, depth: f32) -> Option<Vec3> {
        self.rays += 1;
        let hit = self.map.cast(above, Vec3::NEG_Y, depth)?;
        (!is_steep(hit.normal)).then(|| raised(above, -hit.distance))
    }

    fn is_clear(&mut self, from: Vec3, to: Vec3) -> bool {
        self.rays += 1;
        let (direction, far) = split(to - from);
        !self.map.blocks_ray(from, direction, far)
    }

    /// Where a level offset leads, if there is ground for it and room for a body.
    fn stride(&mut self, from: Vec3, offset: Vec3) -> Option<Vec3> {
        let (ahead, far) = split(offset);
        let rise = MAX_STEP_HEIGHT.max(GRADE * far);
        let to = self.ground(raised(from + offset, rise), 2.0 * rise)?;
        if (to.y - from.y).abs() > MAX_STEP_HEIGHT {
            let (part, step) = (offset / f32::from(PARTS), MAX_STEP_HEIGHT);
            // From inside a ledge, the ground that is found is the floor under it.
            let end = (0..PARTS).try_fold(from, |at, _| self.ground(raised(at + part, step), 2.0 * step));
            end.filter(|end| (end.y - to.y).abs() < 1.0)?;
        }
        let (beside, end) = (Vec3::new(ahead.z, 0.0, -ahead.x) * SHOULDER, to + ahead * SHOULDER);
        // A ray that starts in a wall does not meet it, so each starts from the middle.
        let rays = [(beside, KNEE), (-beside, KNEE), (Vec3::ZERO, HEAD)];
        rays.into_iter()
            .all(|(aside, height)| self.is_clear(raised(from, height), raised(end + aside, height)))
            .then_some(to)
    }

    fn can_walk(&mut self, from: Vec3, to: Vec3) -> bool {
        let strides = libm::ceilf(flat_length(to - from) / STRIDE).max(1.0);
        let offset = (to - from).with_y(0.0) / strides;
        let end = (0..strides as u32).try_fold(from, |at, _| self.stride(at, offset));
        end.is_some_and(|end| (end.y - to.y).abs() < MAX_STEP_HEIGHT)
    }

    /// A*, which gives the start and every stride from there.
    fn search(&mut self, start: Vec3, goal: Vec3) -> Vec<Vec3> {
        struct Node {
            place: Vec3,
            square: [i32; 2],
            walked: f32,
            before: Option<usize>,
        }
        let mut nodes = vec![Node { place: start, square: [0, 0], walked: 0.0, before: None }];
        let mut floors = BTreeMap::from([([0, 0], vec![start.y])]);
        // Numbers that are not negative are in the order of their bits.
        let (mut open, mut nearest) = (BinaryHeap::from([Reverse((0, 0))]), (f32::MAX, 0));
        while let Some(Reverse((_, number))) = open.pop().filter(|_| self.rays < MAX_RAYS) {
            let Node { place, square: [x, z], walked, .. } = nodes[number];
            let left = length(goal - place);
            if left < nearest.0 {
                nearest = (left, number);
            }
            if left < 1.5 * STRIDE && self.can_walk(place, goal) {
                nodes.push(Node { place: goal, before: Some(number), ..nodes[number] });
                nearest.1 = nodes.len() - 1;
                break;
            }
            for [right, ahead] in [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, -1], [-1, 1]] {
                let square = [x + right, z + ahead];
                let known = floors.entry(square).or_default();
                let offset = Vec3::new(right as f32, 0.0, ahead as f32) * STRIDE;
                if known.iter().all(|floor| (floor - place.y).abs() >= STOREY)
                    && let Some(next) = self.stride(place, offset)
                {
                    let walked = walked + length(next - place);
                    known.push(next.y);
                    open.push(Reverse(((walked + HASTE * length(goal - next)).to_bits(), nodes.len())));
                    nodes.push(Node { place: next, square, walked, before: Some(number) });
                }
            }
        }
        let back = std::iter::successors(Some(nearest.1), |&number| nodes[number].before);
        let mut strides: Vec<_> = back.map(|number| nodes[number].place).collect();
        strides.reverse();
        strides
    }
}

#[cfg(test)]
mod tests {
    use oxops_formats::bd1::Block;

    use super::*;

    const START: Vec3 = Vec3::new(0.0, 0.0, -60.0);

    fn yard(boxes: &[([f32; 3], [f32; 3])]) -> Map {
        let all = [([-100.0, -10.0, -100.0], [100.0, 0.0, 100.0])].iter().chain(boxes);
        Map::new(all.map(|&(min, max)| Block::cuboid(min, max, 0).vertices.map(Vec3::from)))
    }

    #[test]
    fn a_walk_goes_round_a_wall_and_through_no_gap_that_is_too_narrow_or_too_low() {
        let map = yard(&[
            ([-100.0, 0.0, -2.0], [-1.5, 40.0, 2.0]),
            ([1.5, 0.0, -2.0], [20.0, 40.0, 2.0]),
            ([20.0, 15.0, -2.0], [70.0, 40.0, 2.0]),
        ]);
        let walk = route(&map, START, -START);
        assert!(walk.last().unwrap().abs_diff_eq(-START, 0.01), "{walk:?}");
        assert!(walk.iter().any(|place| place.x > 70.0), "{walk:?}");
        assert!(walk.windows(2).all(|leg| map.is_clear(raised(leg[0], HEAD), raised(leg[1], HEAD))));
    }

    #[test]
    fn it_climbs_stairs_and_stops_short_of_a_ledge() {
        let (ledge, top) = (([-100.0, 0.0, 20.0], [100.0, 9.0, 100.0]), Vec3::new(0.0, 9.0, 60.0));
        let end = *route(&yard(&[ledge]), START, top).last().unwrap();
        assert!(end.y.abs() < 0.01 && (8.0..20.0).contains(&end.z), "{end}");
        let stairs = [([50.0, 0.0, 10.0], [80.0, 3.0, 20.0]), ([50.0, 0.0, 15.0], [80.0, 6.0, 20.0])];
        let walk = route(&yard(&[ledge, stairs[0], stairs[1]]), START, top);
        assert!(walk.last().unwrap().abs_diff_eq(top, 0.01), "{walk:?}");
        assert!(route(&yard(&[]), START * 9.0, top).is_empty(), "there is no ground to start from");
    }
}
