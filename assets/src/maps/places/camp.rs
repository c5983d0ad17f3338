//! A training camp in a forest clearing: huts, an obstacle course, a range and a roofless practice house.

use oxops_blocks::Side;
use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::textures::{BARRACKS, DIRT, GRASS, ROCK, SIDING, WALL, WOOD, cutouts};

use crate::maps::Map;
use crate::maps::area::{around, grown};
use crate::maps::furniture::Livery;
use crate::maps::map::{ROOM_HEIGHT, door, window};

pub(super) fn build() -> Map {
    let mut map = Map::new("camp", [-240, -200, 240, 200], GRASS);
    clearing(&mut map);
    quarters(&mut map);
    course(&mut map);
    range(&mut map);
    practice_house(&mut map);
    map
}

fn clearing(map: &mut Map) {
    map.surround(grown(map.limits, 70), 110, cutouts::WOODS);
    map.surround(map.limits, 28, cutouts::FENCE);
    for (place, width, height) in
        [((-200, 570), 400, 260), ((580, 80), 380, 250), ((-590, -100), 380, 220), ((140, -560), 380, 220)]
    {
        map.mountain(place, width, height, GRASS.resized(300.0), ROCK.resized(260.0));
    }
    for (x, z, height) in
        [(-120, 40, 84), (-90, 62, 66), (62, 180, 78), (212, -168, 88), (-268, 60, 96), (-150, -222, 90)]
    {
        map.fir(x, z, height, Paint::Pine);
    }
    map.pave([-240, -120, 240, -76], DIRT);
    map.pave([-218, -76, -172, 100], DIRT);
    map.pave([-218, 100, 10, 190], DIRT);
    map.pave([20, -76, 56, 28], DIRT);
    map.pave([56, -8, 80, 28], DIRT);
}

fn quarters(map: &mut Map) {
    for area in [[-130, -188, -2, -140], [30, -188, 158, -140]] {
        map.block(area, 0..32, BARRACKS);
        map.gable(area, 32..48, SIDING, Paint::Olive);
    }
    map.watchtower(-30, 10, WOOD);
    map.truck(-90, -52, 8, Livery::Drab);
    map.car(170, -62, 160, Livery::Drab);
    map.crate_pile(-22, -50, 20, kit::ARMY_CRATE);
    map.crate_at(-146, -150, 15, kit::ARMY_CRATE);
    map.barrier([226, -120, 234, -76]);
    map.barrier([-236, -120, -228, -76]);
}

fn course(map: &mut Map) {
    for x in [-220, -170] {
        map.block(around(x, -60, 4, 4), 0..40, Paint::Bark);
        map.block([x - 1, -58, x + 1, 70], 0..5, WOOD);
    }
    map.board([-218, -60, -172, -60], 28..39, kit::sign("COURSE"));
    map.block([-219, -32, -171, -27], 0..7, WOOD);
    map.block([-219, 0, -171, 6], 0..8, kit::SANDBAGS).top(Paint::Canvas);
    map.ramp([-219, 22, -171, 54], 0..15, Side::North, WOOD);
    map.block([-219, 54, -171, 70], 0..15, WOOD);
}

fn range(map: &mut Map) {
    let shelter = [-204, 108, -158, 184];
    map.posts(shelter, 4, 0..32, Paint::Bark);
    map.gable(grown(shelter, 2), 32..44, SIDING, WOOD);
    map.sign((-181, 102), Side::South, 28, 25..32, kit::sign("RANGE"));
    map.sandbags([-152, 116, -145, 180], 0);
    map.block([10, 92, 22, 196], 0..36, WALL).top(Paint::Stone);
    map.block([-70, 92, 10, 98], 0..26, WALL).top(Paint::Stone);
    for z in [122, 146, 170] {
        map.block(around(-30, z, 6, 6), 0..12, WOOD);
        map.sign((10, z), Side::West, 18, 10..28, kit::TARGET);
    }
}

/// Four rooms, entered from the west and joined anticlockwise.
fn practice_house(map: &mut Map) {
    map.wall([80, -16, 84, 146], 0..ROOM_HEIGHT, WOOD, &[door(10)]);
    map.wall([216, -16, 220, 146], 0..ROOM_HEIGHT, WOOD, &[]);
    map.wall([80, -20, 220, -16], 0..ROOM_HEIGHT, WOOD, &[window(112)]);
    map.wall([80, 146, 220, 150], 0..ROOM_HEIGHT, WOOD, &[]);
    map.wall([84, 60, 216, 64], 0..ROOM_HEIGHT, WOOD, &[door(190)]);
    map.wall([144, -16, 148, 60], 0..ROOM_HEIGHT, WOOD, &[door(42)]);
    map.wall([148, 64, 152, 146], 0..ROOM_HEIGHT, WOOD, &[door(124)]);
    map.sign((80, 42), Side::West, 32, 17..25, kit::sign("HOUSE"));
    map.sign((144, 8), Side::West, 14, 8..22, kit::TARGET);
    map.crate_at(204, 136, 0, kit::CRATE);
    map.crate_at(114, 98, 25, kit::CRATE);
    map.crate_at(160, -4, 0, kit::CRATE);
}
