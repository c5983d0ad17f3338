//! A crossroads downtown, between a small park and a bank. The opening's camera hangs over its middle.

use oxops_blocks::Side;
use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::textures::{ASHLAR, CROSSING, FACADE, GLASS, GRASS, PAVING, ROAD, TENEMENT};

use crate::maps::Map;
use crate::maps::area::{around, grown};
use crate::maps::furniture::Livery::{Blue, Drab, Red};

pub(super) fn build() -> Map {
    let mut map = Map::new("city", [-260, -290, 260, 280], PAVING);
    buildings(&mut map);
    streets(&mut map);
    park(&mut map);
    bank(&mut map);
    map
}

fn buildings(map: &mut Map) {
    let buildings = [
        ([-178, -290, -50, -150], 3, TENEMENT),
        ([-306, -290, -178, -154], 4, FACADE),
        ([50, -290, 178, -150], 4, FACADE),
        ([178, -290, 306, -146], 6, GLASS),
        ([-338, -50, -210, 110], 7, GLASS),
        ([-306, 110, -178, 280], 4, TENEMENT),
        ([-178, 124, -50, 280], 3, FACADE),
        ([50, 130, 178, 280], 4, TENEMENT),
        ([178, 126, 306, 280], 3, FACADE),
        ([236, -50, 332, 126], 2, TENEMENT),
        // These close the ends of the streets.
        ([-64, 280, 64, 376], 8, GLASS),
        ([-64, -354, 64, -290], 2, FACADE),
        ([-356, -154, -260, -50], 2, TENEMENT),
        ([260, -146, 356, -50], 4, TENEMENT),
    ];
    for (index, (area, storeys, front)) in (0..).zip(buildings) {
        let height = storeys * 32;
        map.block(area, 0..height, front);
        // Neighbours' cornices overlap, so each has a height of its own.
        map.block(grown(area, 3), height..height + 4 + index % 3, Paint::Stone);
    }
    map.block([-520, -330, -400, -210], 0..288, GLASS).top(Paint::Stone);
    map.block([380, 140, 500, 260], 0..256, GLASS).top(Paint::Stone);
    map.block(around(-120, -200, 22, 22), 100..126, Paint::Bark).turn(20);
    map.block(around(-120, -200, 26, 26), 126..136, Paint::Soot).taper(0.0).turn(20);
}

fn streets(map: &mut Map) {
    map.pave([-32, -132, 32, -68], CROSSING);
    for area in [[-32, -290, 32, -132], [-32, -68, 32, 280], [-260, -132, -32, -68], [32, -132, 260, -68]] {
        map.pave(area, ROAD);
    }
    for (x, z, yaw, livery) in [
        (20, -180, 90, Red),
        (-19, -24, 84, Blue),
        (20, 170, 90, Drab),
        (110, -120, 0, Blue),
        (-104, -80, 186, Red),
        (-222, -116, 180, Blue),
    ] {
        map.car(x, z, yaw, livery);
    }
    map.truck(-16, -238, 180, Blue);
    for (x, z) in [(-40, -140), (40, -60), (-40, 60), (40, 122), (-150, -60)] {
        map.lamp(x, z);
    }
    map.truck(-18, 244, 0, Drab);

    map.barrier([206, -128, 213, -96]);
    map.block([212, 50, 234, 64], 0..15, Paint::Olive).top(Paint::Soot);
    map.crate_pile(222, -20, 90, kit::CRATE);
    map.block([-50, -200, -38, -160], 26..27, kit::AWNING);
    map.block([38, -270, 50, -220], 26..27, kit::AWNING);
}

fn park(map: &mut Map) {
    for area in [[-190, -44, -132, 16], [-108, -44, -56, 16], [-190, 44, -132, 104], [-108, 44, -56, 104]] {
        map.pave(area, GRASS);
    }
    for (x, z) in [(-168, -22), (-78, -24), (-166, 82), (-80, 84)] {
        map.tree(x, z, Paint::Leaf.into());
    }
    map.block(around(-120, 30, 22, 22), 0..12, ASHLAR).taper(0.85);
    map.block(around(-120, 30, 12, 12), 12..76, ASHLAR).taper(0.55);
    map.block(around(-120, 30, 8, 8), 76..86, Paint::Ochre).taper(0.0);
    map.block([-100, 44, -76, 50], 0..6, Paint::Timber);
    map.block([-168, 10, -144, 16], 0..6, Paint::Timber);
    map.block([-206, 16, -186, 44], 0..28, Paint::Teal).side(Side::East, kit::SHUTTER);
    map.block([-208, 14, -182, 46], 28..36, Paint::Soot).side(Side::East, kit::sign("METRO"));
}

fn bank(map: &mut Map) {
    map.block([84, -40, 196, 88], 0..70, ASHLAR);
    map.block([54, -43, 199, 91], 70..84, ASHLAR).top(Paint::Stone);
    map.block([54, -43, 199, 91], 84..108, Paint::Teal).ends(ASHLAR).ridge();
    for z in [-34, -11, 12, 36, 59, 82] {
        map.block(around(62, z, 8, 8), 0..70, Paint::White).taper(0.8);
    }
    map.sign((54, 24), Side::West, 48, 71..83, kit::sign("BANK"));
    map.sign((84, 24), Side::West, 20, 0..34, kit::DOOR);
    map.sign((150, 88), Side::North, 14, 0..24, kit::DOOR);
    for along in [-12, 60] {
        map.sign((84, along), Side::West, 28, 16..52, kit::WINDSCREEN);
    }
    for along in [112, 168] {
        map.sign((along, -40), Side::South, 28, 16..52, kit::WINDSCREEN);
    }
}
