//! The grid against the plain queries, which look at every block.

use glam::{Quat, Vec3};
use oxops_formats::bd1;
use proptest::prelude::*;

use super::*;
use crate::testing::{coordinate, seeded};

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

proptest! {
    #![proptest_config(seeded(200))]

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
fn a_map_of_huge_blocks_stays_small() {
    let huge = cuboid(Vec3::splat(-1e5), Vec3::splat(1e5));
    let memory = allocation_counter::measure(|| assert!(Map::new(vec![huge; 3000]).contains(Vec3::ZERO)));
    assert!(memory.bytes_max < 20 << 20, "{memory:?}");
}
