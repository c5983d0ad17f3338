//! Bullet holes, scorch marks and blood on the faces of blocks, each cut to the faces that it lies on.

use std::collections::VecDeque;

use glam::{Vec2, Vec3, vec2};
use oxops_sim::{BlockFace, Map};

use crate::perch::{Perch, Shift};
use crate::polygon::{Corner, Polygon};

/// How many pieces are kept of holes, of blood and of soot. A mark has a piece on each face that it touches.
const ROOMS: [usize; 3] = [320, 128, 128];
/// The most pieces of one mark.
const MAX_PIECES: usize = 32;
/// So many of the oldest pieces of a full store are fading.
const FADING: f32 = 24.0;
/// How far a mark lies off its face.
const LIFT: f32 = 0.04;
/// A face whose fourth corner is further than this from the plane of the others is marked as two triangles.
const WARPED: f32 = 0.02;

/// A decal's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Chip,
    Dent,
    Splinter,
    Pit,
    Crack,
    Blood,
    Soot,
}

impl Mark {
    pub(crate) const ALL: [Self; 7] =
        [Self::Chip, Self::Dent, Self::Splinter, Self::Pit, Self::Crack, Self::Blood, Self::Soot];
}

/// The part of a mark that lies on one face. Its texture coordinates run from 0 to 1 across the whole mark.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decal {
    pub(crate) mark: Mark,
    pub(crate) polygon: Polygon,
    perch: Perch,
    /// How far it moved with its block in the last tick.
    pub(crate) stride: Vec3,
    pub(crate) normal: Vec3,
    pub(crate) radius: f32,
    pub(crate) opacity: f32,
}

/// A mark as a ball, which marks each face where it meets it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Splash {
    pub(super) mark: Mark,
    pub(super) centre: Vec3,
    pub(super) radius: f32,
    /// How the picture is turned, in radians.
    pub(super) angle: f32,
    /// With a normal, only faces that look about that way and pass close by the centre are marked.
    pub(super) facing: Option<Vec3>,
}

#[derive(Debug, Default)]
pub(crate) struct Decals {
    /// Each with its oldest first.
    stores: [VecDeque<Decal>; 3],
    nearby: Vec<u32>,
}

impl Decals {
    /// The most corners that all of them can have.
    pub(crate) const MAX_CORNERS: usize = 8 * (ROOMS[0] + ROOMS[1] + ROOMS[2]);

    pub(super) fn new() -> Self {
        Self { stores: ROOMS.map(VecDeque::with_capacity), nearby: Vec::with_capacity(512) }
    }

    /// The pieces in the order in which they cover each other, each with how much of it has not faded yet.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&Decal, f32)> {
        self.stores.iter().zip(ROOMS).flat_map(|(store, room)| {
            let to_come = (room - store.len() + 1..).map(|pieces| (pieces as f32 / FADING).min(1.0));
            store.iter().zip(to_come)
        })
    }

    /// Moves marks with their blocks, and takes them off those that have gone or changed their shape.
    pub(super) fn follow(&mut self, map: &Map) {
        self.stores.iter_mut().for_each(|store| store.retain_mut(|decal| decal.follow(map)));
    }

    /// Marks the faces within reach, of solid blocks and of these boards, for which `takes_marks` holds.
    pub(super) fn add(
        &mut self,
        map: &Map,
        splash: Splash,
        boards: impl IntoIterator<Item = u32>,
        takes_marks: impl Fn(BlockFace) -> bool,
    ) {
        let Splash { mark, centre, radius, .. } = splash;
        let kind = usize::from(mark == Mark::Blood) + 2 * usize::from(mark == Mark::Soot);
        map.overlapping(centre - radius, centre + radius, &mut self.nearby);
        let blocks = self.nearby.iter().copied().chain(boards);
        let faces = blocks.flat_map(|block| (0..6).map(move |face| BlockFace { block, face }));
        let perches = faces.filter(|&face| takes_marks(face)).filter_map(|face| Perch::on(map, face));
        for decal in perches.flat_map(|perch| splash.on(map, perch)).take(MAX_PIECES) {
            if self.stores[kind].len() == ROOMS[kind] {
                self.stores[kind].pop_front();
            }
            self.stores[kind].push_back(decal);
        }
    }
}

impl Decal {
    /// Says whether its face is still there.
    fn follow(&mut self, map: &Map) -> bool {
        let (shift, before) = (self.perch.follow(map), self.polygon.corners()[0].position);
        if let Shift::Moved(moved) = shift {
            (self.polygon, self.normal) = (self.polygon.moved(moved), moved.transform_vector3(self.normal));
        }
        self.stride = self.polygon.corners()[0].position - before;
        shift != Shift::Gone
    }
}

impl Splash {
    fn on(self, map: &Map, perch: Perch) -> impl Iterator<Item = Decal> {
        let [a, b, c, d] = perch.corners();
        let is_flat = (b - a).cross(c - a).normalize_or_zero().dot(d - a).abs() < WARPED;
        let pieces = match is_flat {
            true => [self.on_flat(map, perch, &[a, b, c, d]), None],
            false => [[a, b, c], [a, c, d]].map(|triangle| self.on_flat(map, perch, &triangle)),
        };
        pieces.into_iter().flatten()
    }

    fn on_flat(self, map: &Map, perch: Perch, corners: &[Vec3]) -> Option<Decal> {
        let normal =
            (corners[2] - corners[0]).cross(corners[3 % corners.len()] - corners[1]).try_normalize()?;
        let height = normal.dot(self.centre - corners[0]);
        let is_reached = match self.facing {
            Some(facing) => facing.dot(normal) > 0.8 && height.abs() < 0.3 * self.radius,
            None => (0.0..0.9 * self.radius).contains(&height),
        };
        if !is_reached {
            return None;
        }
        let (radius, (across, along)) =
            ((self.radius.powi(2) - height.powi(2)).sqrt(), normal.any_orthonormal_pair());
        let corner = |&position: &Vec3| {
            let offset = vec2(across.dot(position - self.centre), along.dot(position - self.centre));
            let uv = Vec2::from_angle(self.angle).rotate(offset) / (2.0 * radius) + 0.5;
            Corner { position: position + normal * LIFT, uv }
        };
        let polygon = (0..2).fold(corners.iter().map(corner).collect::<Polygon>(), |polygon, axis| {
            polygon.clipped(|it| it.uv[axis]).clipped(|it| 1.0 - it.uv[axis])
        });
        let places = || polygon.corners().iter().map(|it| it.position);
        let middle = places().sum::<Vec3>() / polygon.corners().len() as f32;
        // A blast does not blacken what lies behind a wall, nor the faces between two blocks.
        let is_exposed = |place: Vec3| map.is_clear(self.centre, place.lerp(middle, 0.1) + normal * 0.2);
        let is_seen =
            places().count() >= 3 && (self.facing.is_some() || places().chain([middle]).any(is_exposed));
        is_seen.then_some(Decal {
            mark: self.mark,
            polygon,
            perch,
            stride: Vec3::ZERO,
            normal,
            radius,
            opacity: radius / self.radius,
        })
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;
    use oxops_formats::bd1::Block;
    use oxops_sim::groups::GroupPlan;
    use oxops_sim::{Inputs, Scenario, Setup, World};

    use super::*;

    /// Two slabs of floor that meet at X = 0 and end at X = 10, and a thin wall on them at Z = 5.
    fn yard() -> Map {
        let blocks = [
            ([-50.0, -5.0, -50.0], [0.0, 0.0, 5.0]),
            ([0.0, -5.0, -50.0], [10.0, 0.0, 5.0]),
            ([-50.0, -5.0, 5.0], [50.0, 50.0, 6.0]),
            ([-50.0, -5.0, 6.0], [50.0, 0.0, 50.0]),
        ];
        Map::new(blocks.map(|(low, high)| Block::cuboid(low, high, 0).vertices.map(Vec3::from)))
    }

    fn hole(x: f32) -> Splash {
        Splash { mark: Mark::Chip, centre: vec3(x, 0.0, 0.0), radius: 1.0, angle: 0.4, facing: Some(Vec3::Y) }
    }

    fn area(decal: &Decal) -> f32 {
        let triangles =
            decal.polygon.fan().map(|places| places.map(|it| decal.polygon.corners()[it].position));
        triangles.map(|[a, b, c]| (b - a).cross(c - a).dot(decal.normal) / 2.0).sum()
    }

    #[test]
    fn a_hole_is_whole_across_a_seam_and_stops_at_an_edge() {
        for (x, pieces, expected) in [(-5.0, 1, 4.0), (0.3, 2, 4.0), (10.0, 1, 2.0)] {
            let mut decals = Decals::new();
            decals.add(&yard(), hole(x), [], |_| true);
            let areas: Vec<_> = decals.iter().map(|(decal, _)| area(decal)).collect();
            assert!(
                areas.len() == pieces && (areas.iter().sum::<f32>() - expected).abs() < 0.05,
                "{x}: {areas:?}"
            );
        }
    }

    #[test]
    fn a_mark_lies_on_the_upper_side_of_a_board() {
        let paving = Block::cuboid([-9.0, 0.05, -9.0], [9.0, 0.05, 9.0], 0);
        let mut decals = Decals::new();
        decals.add(&Map::new([paving.vertices.map(Vec3::from)]), hole(0.0), [0], |_| true);
        let [(decal, _)] = decals.iter().collect::<Vec<_>>()[..] else { panic!("{decals:?}") };
        assert!(decal.polygon.corners().iter().all(|it| it.position.y > 0.05) && area(decal) > 3.9);
    }

    #[test]
    fn a_blast_blackens_the_floor_and_the_wall_but_nothing_behind_it() {
        let mut decals = Decals::new();
        let blast =
            Splash { mark: Mark::Soot, centre: vec3(-2.0, 1.0, 0.0), radius: 15.0, angle: 0.0, facing: None };
        decals.add(&yard(), blast, [], |_| true);
        let marked: Vec<_> =
            decals.iter().map(|(decal, _)| (decal.perch.face.block, decal.normal.round())).collect();
        assert_eq!(marked, [(0, Vec3::Y), (1, Vec3::Y), (2, Vec3::NEG_Z)]);
    }

    #[test]
    fn a_hole_swings_with_its_door_and_goes_when_that_vanishes() {
        let mut scenario = Scenario::new(vec![Block::cuboid([0.0; 3], [12.0, 25.0, 1.0], 0)], Vec::new());
        let door = GroupPlan {
            blocks: vec![0],
            turn: 90.0,
            seconds: 0.5,
            open_after: Some(0.0),
            ..GroupPlan::default()
        };
        scenario.groups.insert("door".into(), door);
        let start =
            |scenario: &Scenario| World::new(scenario, Setup { players: 0, ..Setup::default() }).unwrap();
        let (mut world, mut decals, centre) = (start(&scenario), Decals::new(), vec3(10.0, 9.0, 0.0));
        decals.add(world.map(), Splash { centre, facing: Some(Vec3::NEG_Z), ..hole(0.0) }, [], |_| true);
        for _ in 0..30 {
            world.step(&Inputs::default());
            decals.follow(world.map());
        }
        let (decal, _) = decals.iter().next().unwrap();
        let middle = decal.polygon.corners().iter().map(|corner| corner.position).sum::<Vec3>() / 4.0;
        assert!(middle.distance(world.groups()[0].placement().apply(centre)) < 0.1, "{middle}");
        assert!(decal.normal.x.abs() > 0.99 && (area(decal) - 4.0).abs() < 0.01, "{decal:?}");
        scenario.groups.values_mut().for_each(|door| door.present = false);
        decals.follow(start(&scenario).map());
        assert_eq!(decals.iter().count(), 0);
    }

    #[test]
    fn the_oldest_holes_fade_and_go_and_leave_other_marks_alone() {
        let (map, mut decals) = (yard(), Decals::new());
        decals.add(&map, Splash { mark: Mark::Blood, ..hole(-40.0) }, [], |_| true);
        (0..3 * ROOMS[0]).for_each(|shot| decals.add(&map, hole(-30.0 + shot as f32 / 100.0), [], |_| true));
        let left: Vec<_> = decals.iter().map(|(_, left)| left).collect();
        assert_eq!(left.len(), ROOMS[0] + 1);
        assert!(left[0] < 0.1 && left[..ROOMS[0]].is_sorted() && left[ROOMS[0] - 1..] == [1.0; 2]);
    }
}
