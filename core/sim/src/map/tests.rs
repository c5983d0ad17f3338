//! The grid, the hulls and the vicinities against the plain queries, which look at every block.

use glam::{Quat, Vec3};
use oxops_formats::bd1;
use proptest::prelude::*;

use super::*;
use crate::tests::strategies::{coordinate, seeded};

fn cuboid(low: Vec3, high: Vec3) -> [Vec3; 8] {
    bd1::Block::cuboid(low.into(), high.into(), 0).vertices.map(Vec3::from)
}

fn plain_cast(map: &Map, origin: Vec3, direction: Vec3, length: f32) -> Option<(f32, u32, u8)> {
    let ray = Ray::new(origin, direction, length);
    let solid = (0..).zip(map.blocks()).filter(|(_, block)| block.is_solid());
    let hits = solid.filter_map(|(number, block)| {
        block.cast_at_faces(&ray).map(|(face, distance)| (distance, number, face))
    });
    hits.reduce(|best, hit| if hit.0 < best.0 { hit } else { best })
}

fn place() -> impl Strategy<Value = Vec3> {
    (coordinate(), -2i8..4, coordinate()).prop_map(|(x, y, z)| Vec3::new(x, 16.0 * f32::from(y), z))
}

/// Boxes that line up with each other, turned boxes, and twisted ones.
fn corners() -> impl Strategy<Value = [Vec3; 8]> {
    let size = prop::array::uniform3(1u8..9).prop_map(|size| Vec3::from(size.map(f32::from)) * 16.0);
    let turn = prop_oneof![Just(0.0), 0.0f32..6.0];
    let twist = prop_oneof![3 => Just(0.0), 1 => -40.0f32..40.0];
    (place(), size, turn, twist).prop_map(|(place, size, turn, twist)| {
        let mut corners = cuboid(Vec3::ZERO, size).map(|corner| place + Quat::from_rotation_y(turn) * corner);
        corners[0] += twist;
        corners
    })
}

/// Boxes of any size, place and numbering of their corners, mirrored ones too.
fn boxes() -> impl Strategy<Value = [Vec3; 8]> {
    let side = || prop_oneof![0.01f32..0.3, 1.0f32..2000.0];
    let axes = Just([0, 1, 2]).prop_shuffle();
    let signs = prop::array::uniform3(prop_oneof![Just(1.0f32), Just(-1.0)]);
    (place(), [side(), side(), side()], axes, signs).prop_map(|(place, size, axes, signs)| {
        let turned = |corner: Vec3| Vec3::from(axes.map(|axis| corner[axis])) * Vec3::from(signs);
        cuboid(Vec3::ZERO, size.into()).map(|corner| place + turned(corner))
    })
}

/// A point as shares of a block's extent and a nudge: often on, or a hair from, a face, an edge or a corner.
fn spot() -> impl Strategy<Value = (Vec3, Vec3)> {
    let share = prop_oneof![1 => Just(0.0f32), 1 => Just(1.0), 3 => -0.5f32..1.5];
    let nudge = prop_oneof![Just(0.0f32), -0.02f32..0.02, -0.2f32..0.2];
    (prop::array::uniform3(share), prop::array::uniform3(nudge)).prop_map(|(a, b)| (a.into(), b.into()))
}

fn locate((share, nudge): (Vec3, Vec3), block: &Block) -> Vec3 {
    let [min, max] = [block.bounds.min, block.bounds.max].map(Vec3::from);
    (min + 0.015) + (max - min - 0.03) * share + nudge
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_hull_answers_as_its_block_does(
        corners in boxes(), stretches in prop::collection::vec((spot(), spot()), 60),
    ) {
        let block = Block::new(corners);
        let hull = Hull::new(&block);
        let solid = Solid { hull: &hull, block: &block };
        for (from, to) in stretches.into_iter().filter(|_| block.is_solid()) {
            let (from, to) = (locate(from, &block), locate(to, &block));
            prop_assert_eq!(solid.contains(from), block.contains(from));
            for (direction, length) in [split(to - from), (Vec3::NEG_Y, 3.5), (Vec3::X, f32::INFINITY)] {
                let ray = Ray::new(from, direction, length);
                prop_assert_eq!(solid.cast(&ray), block.cast_at_faces(&ray));
            }
        }
        for face in (0..6).filter(|_| block.is_solid()) {
            prop_assert_eq!(solid.is_lid(face), block.normal(face) == Vec3::Y);
        }
    }

    #[test]
    fn vector_lanes_give_the_bits_of_scalar_arithmetic(corners in corners(), point in place(), way in place()) {
        let block = Block::new(corners);
        for face in 0..6 {
            let normal = block.normal(face);
            let scalar = [normal.dot(point - block.anchor(face)), normal.dot(way)];
            prop_assert_eq!(block.height_and_slope(face, point, way).map(f32::to_bits), scalar.map(f32::to_bits));
        }
    }

    #[test]
    fn a_vicinity_answers_as_the_map_does_along_a_walk(
        blocks in prop::collection::vec(corners(), 0..120), start in place(),
        pace in prop::array::uniform3(-2.0f32..2.0), probes in prop::collection::vec(prop::array::uniform3(-20.0f32..20.0), 80),
    ) {
        let (map, mut vicinity, mut feet) = (Map::new(blocks), Vicinity::UNKNOWN, start);
        let (mut found, mut expected) = (Vec::new(), Vec::new());
        for probe in probes.into_iter().map(Vec3::from) {
            prop_assert_eq!(vicinity.contains(&map, feet + probe), map.contains(feet + probe));
            feet += Vec3::from(pace);
            vicinity.gather(&map, feet, &mut found);
            let Bounds { min, max } = Vicinity::bounds(feet);
            map.overlapping(min.into(), max.into(), &mut expected);
            prop_assert_eq!(&found, &expected);
        }
    }

    #[test]
    fn the_grid_answers_as_a_plain_scan_does_even_after_edits(
        blocks in prop::collection::vec(corners(), 0..50),
        edits in prop::collection::vec((0u32..50, corners()), 0..10),
        stretches in prop::collection::vec((place(), place()), 60),
    ) {
        let mut map = Map::new(blocks);
        for (number, corners) in edits {
            map.set_block(number.min(map.blocks().len() as u32), corners);
        }
        let mut found = Vec::new();
        for (from, to) in stretches {
            prop_assert_eq!(map.contains(from), map.blocks().iter().any(|block| block.contains(from)));

            let (direction, length) = split(to - from);
            let expected = plain_cast(&map, from, direction, length);
            prop_assert_eq!(map.cast(from, direction, length).map(|hit| (hit.distance, hit.block, hit.face)), expected);
            prop_assert_eq!(map.is_clear(from, to), expected.is_none());

            let bounds = Bounds::new(from.min(to), from.max(to));
            let overlapping = (0..).zip(map.blocks()).filter(|(_, block)| block.is_solid() && block.bounds.overlaps(&bounds));
            map.overlapping(from.min(to), from.max(to), &mut found);
            prop_assert_eq!(&found, &overlapping.map(|(number, _)| number).collect::<Vec<u32>>());
        }
    }
}

#[test]
fn a_face_as_drawn_is_inside_and_faces_are_one_sided() {
    let map = Map::new([cuboid(Vec3::ZERO, Vec3::splat(10.0)); 2]);
    assert!(map.contains(Vec3::new(5.0, 10.0, 5.0)) && !map.contains(Vec3::new(5.0, 10.01, 5.0)));
    let hit = map.cast(Vec3::new(5.0, 20.0, 5.0), Vec3::NEG_Y, f32::INFINITY).unwrap();
    assert_eq!((hit.block, hit.face, hit.normal), (0, 0, Vec3::Y));
    assert_eq!(map.cast(Vec3::splat(5.0), Vec3::NEG_Y, 100.0), None);
}

#[test]
fn wedges_sheets_and_blocks_turned_inside_out_are_boards() {
    let cube = cuboid(Vec3::ZERO, Vec3::splat(10.0));
    let mut wedge = cube;
    wedge[0] = wedge[4];
    let boards =
        [wedge, cuboid(Vec3::ZERO, Vec3::new(10.0, 0.0, 10.0)), cube.map(|corner| corner.with_x(-corner.x))];
    assert!(Block::new(cube).is_solid());
    assert!(boards.into_iter().all(|corners| !Block::new(corners).is_solid()));
}

#[test]
fn far_flung_towns_get_cells_as_fine_as_one_town() {
    let house = |corner: Vec3| cuboid(corner, corner + 30.0);
    let town = |at: f32| {
        (0..400u16).map(move |n| {
            house(Vec3::new(at, 0.0, at) + 50.0 * Vec3::from([n % 20, 0, n / 20].map(f32::from)))
        })
    };
    for gap in [1e3, 9e5] {
        let map = Map::new(town(0.0).chain(town(gap)));
        let fullest = map.blocks().iter().map(|block| map.grid.at(block.corners()[0].into()).len()).max();
        assert!(fullest <= Some(8), "{fullest:?} blocks in a cell, with a gap of {gap}");
        let way = Vec3::new(1.0, 0.0, 1.0).normalize();
        let across = map.cast(Vec3::new(995.0, 5.0, 990.0), way, f32::INFINITY);
        assert_eq!(
            across.map(|hit| hit.block),
            plain_cast(&map, Vec3::new(995.0, 5.0, 990.0), way, f32::INFINITY).map(|hit| hit.1)
        );
    }
}

#[test]
fn a_map_of_huge_blocks_stays_small() {
    let huge = cuboid(Vec3::splat(-1e5), Vec3::splat(1e5));
    let memory = allocation_counter::measure(|| assert!(Map::new(vec![huge; 3000]).contains(Vec3::ZERO)));
    assert!(memory.bytes_max < 20 << 20, "{memory:?}");
}
