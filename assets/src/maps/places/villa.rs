//! A country house behind a formal garden. Its five ground-floor rooms form a ring.

use oxops_blocks::Side;
use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::textures::{GRASS, GRAVEL, LEAVES, MANOR, MARBLE, ROOF, WALLPAPER, cutouts};

use crate::maps::Map;
use crate::maps::area::{Area, around, grown};
use crate::maps::furniture::Livery;
use crate::maps::map::{ROOM_HEIGHT, door, gate};

const HOUSE: Area = [-128, 20, 128, 180];

pub(super) fn build() -> Map {
    let mut map = Map::new("villa", [-220, -260, 220, 230], GRASS);
    garden(&mut map);
    shell(&mut map);
    rooms(&mut map);
    map
}

fn garden(map: &mut Map) {
    map.surround(grown(map.limits, 60), 120, cutouts::WOODS);
    map.surround(map.limits, 28, cutouts::SPIKES);
    map.pave([-24, -200, 24, -110], GRAVEL);
    map.pave([-220, -250, 220, -200], GRAVEL);
    map.pave([-96, -110, 96, 20], GRAVEL);
    map.wall([-222, -192, 222, -182], 0..28, LEAVES, &[gate(0, 64, 28), gate(180, 28, 28)]);
    for x in [-28, 28] {
        map.block(around(x, -187, 12, 14), 0..34, Paint::Stone);
        map.block(around(x, -187, 16, 18), 34..42, Paint::White).taper(0.1);
    }
    for side in [-1, 1] {
        map.block(around(side * 76, -134, 84, 10), 0..13, LEAVES);
        map.block(around(side * 124, -70, 10, 90), 0..13, LEAVES);
        map.block(around(side * 172, -10, 50, 10), 0..26, LEAVES);
        map.block(around(side * 56, 8, 14, 14), 0..34, LEAVES).taper(0.1);
    }
    map.block(around(0, -56, 40, 40), 0..7, Paint::Stone).top(Paint::Teal).turn(45);
    map.block(around(0, -56, 8, 8), 7..20, Paint::White).taper(0.6);
    map.block(around(0, -56, 6, 6), 20..25, Paint::White).taper(3.0).top(Paint::Teal).turn(45);
    for (x, z) in [(-172, -130), (-180, 80), (-160, 200), (178, 84), (150, -150), (188, 204)] {
        map.tree(x, z, LEAVES);
    }
    map.car(66, -30, 110, Livery::Red);
    map.truck(-120, -228, 180, Livery::Blue);
}

/// The outer walls, with the front door in the south and the kitchen door in the east.
fn shell(map: &mut Map) {
    map.wall([-128, 20, 128, 24], 0..ROOM_HEIGHT, WALLPAPER, &[door(0)])
        .side(Side::South, MANOR)
        .ends(Paint::White);
    map.wall([-128, 176, 128, 180], 0..ROOM_HEIGHT, WALLPAPER, &[])
        .side(Side::North, MANOR)
        .ends(Paint::White);
    map.wall([-128, 24, -124, 176], 0..ROOM_HEIGHT, WALLPAPER, &[]).side(Side::West, MANOR);
    map.wall([124, 24, 128, 176], 0..ROOM_HEIGHT, WALLPAPER, &[door(146)])
        .side(Side::East, MANOR)
        .ends(Paint::White);
    map.sign((128, 146), Side::East, 24, 26..ROOM_HEIGHT, Paint::White.into());
    map.block(HOUSE, ROOM_HEIGHT..64, MANOR).underside(Paint::White);
    map.block(grown(HOUSE, 6), 64..98, ROOF).underside(Paint::White).taper(0.55);
    for x in [-60, 60] {
        map.block(around(x, 100, 12, 20), 98..114, Paint::Stone);
    }
    for x in [-30, -16, 16, 30] {
        map.block(around(x, -2, 6, 6), 0..54, Paint::White).taper(0.8);
    }
    map.block([-36, -8, 36, 20], 54..60, Paint::White);
    map.block([-36, -10, 36, 70], 60..82, ROOF).ends(Paint::White).underside(Paint::White).ridge();
    map.sign((0, 20), Side::South, 24, 26..ROOM_HEIGHT, Paint::White.into());
}

/// The hall, between the library (west) and the dining room; behind them the study and the kitchen.
fn rooms(map: &mut Map) {
    map.pave([-124, 24, 124, 176], MARBLE);
    map.wall([-44, 24, -40, 110], 0..ROOM_HEIGHT, WALLPAPER, &[door(66)]).ends(Paint::White);
    map.wall([40, 24, 44, 110], 0..ROOM_HEIGHT, WALLPAPER, &[door(66)]).ends(Paint::White);
    map.wall([-124, 110, 124, 114], 0..ROOM_HEIGHT, WALLPAPER, &[door(-70), door(100)]).ends(Paint::White);
    map.wall([0, 114, 4, 176], 0..ROOM_HEIGHT, WALLPAPER, &[door(146)]).ends(Paint::White);
    map.sign((0, 110), Side::South, 30, 12..28, kit::PAINTING);
    map.sign((124, 66), Side::West, 24, 13..27, kit::PAINTING);
    map.block([-14, 102, 14, 110], 0..9, kit::DOOR).top(Paint::Bark);
    map.block([-124, 30, -118, 106], 0..26, kit::BOOKS).top(Paint::Bark);
    map.block([-100, 24, -52, 30], 0..26, kit::BOOKS).top(Paint::Bark);
    map.block([-100, 52, -90, 80], 0..9, Paint::Red);
    map.block([62, 36, 110, 52], 0..9, Paint::Bark).top(Paint::White);
    map.block([20, 166, 110, 176], 0..11, Paint::White).top(Paint::Steel);
    map.block([-60, 164, -28, 176], 0..9, Paint::Bark);
    map.sign((-92, 176), Side::South, 20, 13..27, kit::PAINTING);
    for (x, z) in [(0, 64), (-82, 66), (84, 70), (-62, 144), (64, 144)] {
        map.ceiling_lamp(x, z);
    }
}
