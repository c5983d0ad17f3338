//! A walled desert town: a gate, a crooked street, the market square and the governor's compound.

use oxops_blocks::Side;
use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::textures::{ADOBE, ASHLAR, PAVING, SAND, SANDSTONE, STAIRS, STUCCO, cutouts};

use crate::maps::Map;
use crate::maps::area::{around, grown};
use crate::maps::furniture::Livery;
use crate::maps::map::{door, gate};

pub(super) fn build() -> Map {
    let mut map = Map::new("town", [-250, -320, 250, 300], SAND);
    walls(&mut map);
    houses(&mut map);
    market(&mut map);
    compound(&mut map);
    map
}

fn walls(map: &mut Map) {
    map.enclose(map.limits, 40, ASHLAR);
    map.sign((0, -320), Side::North, 36, 0..32, kit::SHUTTER);
    for (place, width, height) in [
        ((-520, 160), 380, 190),
        ((480, 420), 340, 170),
        ((-140, 600), 420, 220),
        ((500, -260), 320, 150),
        ((-260, -600), 400, 170),
    ] {
        map.crag(place, width, height * 3 / 5, SANDSTONE).taper(0.6);
        map.crag((place.0 + 30, place.1 - 10), width / 2, height, SANDSTONE).taper(0.75);
    }
    map.wall([-250, -230, 250, -218], 0..50, ASHLAR, &[gate(0, 44, 38)]);
    for x in [-44, 44] {
        map.block(around(x, -226, 40, 36), 0..68, ASHLAR).taper(0.82);
        map.block(around(x, -226, 38, 34), 68..75, ASHLAR);
    }
    map.truck(-110, -280, -10, Livery::Drab);
    map.cutout(96, -262, 70, cutouts::PALM);
    map.sandbags([10, -172, 36, -165], 0);
    map.crate_at(-24, -146, 10, kit::CRATE);
}

fn houses(map: &mut Map) {
    let houses = [
        ([-132, -200, -36, -136], 1),
        ([-100, -116, -36, -52], 2),
        ([-250, -218, -170, -90], 2),
        ([36, -200, 132, -104], 2),
        ([170, -218, 250, -122], 1),
        ([-250, -50, -140, 46], 1),
        ([-214, 76, -130, 136], 2),
        ([170, -80, 250, 16], 2),
        ([140, 50, 216, 114], 1),
    ];
    for (area, storeys) in houses {
        map.block(area, 0..storeys * 32, ADOBE);
        map.block(grown(area, 2), storeys * 32..storeys * 32 + 4, SAND);
    }
    map.block([-124, -192, -84, -160], 36..66, ADOBE).top(SAND);
    map.block([-242, -30, -190, 30], 36..66, ADOBE).top(SAND);

    // The house that closes the street has stairs to its roof, which commands the square.
    map.block([0, -72, 96, -24], 0..32, ADOBE).top(SAND);
    map.ramp([96, -60, 152, -36], 0..32, Side::West, ASHLAR).top(STAIRS);
    map.block([0, -28, 96, -24], 32..42, ASHLAR);
    map.block([0, -72, 4, -28], 32..42, ASHLAR);
    map.block([-36, -110, -22, -76], 27..28, kit::AWNING);
    map.pave([-30, -218, 30, -76], PAVING);
}

fn market(map: &mut Map) {
    map.pave([-116, -16, 116, 140], PAVING);
    map.block(around(0, 56, 26, 26), 0..11, ASHLAR).top(Paint::Teal).turn(45);
    map.block(around(0, 56, 6, 6), 11..34, ASHLAR).taper(0.4);
    for (x, z) in [(-78, 18), (-74, 92), (76, 66)] {
        map.block(around(x, z, 34, 12), 0..11, kit::CRATE).top(Paint::Timber);
        map.block(around(x - 8, z, 8, 8), 11..16, kit::CRATE);
        for dx in [-20, 20] {
            map.block(around(x + dx, z, 2, 2), 0..28, Paint::Bark);
        }
        map.block(around(x, z, 46, 30), 27..35, kit::AWNING).ends(Paint::Red).ridge();
    }
    map.car(84, 8, 24, Livery::Red);
    map.crate_pile(-70, -40, 0, kit::CRATE);
    map.crate_pile(108, 128, 10, kit::CRATE);
    for (x, z, height) in [(-124, 60, 76), (126, 30, 68), (-60, 148, 72), (-152, -112, 64), (104, 270, 80)] {
        map.cutout(x, z, height, cutouts::PALM);
    }
}

fn compound(map: &mut Map) {
    map.wall([-150, 160, 150, 168], 0..40, STUCCO, &[gate(0, 40, 32)]).top(SAND);
    map.block([-30, 158, 30, 170], 40..46, ASHLAR);
    map.wall([-150, 168, -142, 300], 0..40, STUCCO, &[door(220)]).top(SAND);
    map.wall([142, 168, 150, 300], 0..40, STUCCO, &[door(250)]).top(SAND);
    map.block([-64, 246, 64, 300], 0..64, ADOBE);
    map.block([-67, 243, 67, 303], 64..69, SAND);
    for (width, heights, taper) in [(40, 69..80, 1.15), (46, 80..96, 0.72), (32, 96..110, 0.0)] {
        map.block(around(0, 273, width, width), heights, Paint::Teal).taper(taper);
    }
    map.block(around(196, 186, 30, 30), 0..120, ASHLAR).taper(0.66);
    map.block(around(196, 186, 30, 30), 120..128, Paint::White);
    map.block(around(196, 186, 16, 16), 128..146, Paint::White);
    map.block(around(196, 186, 22, 22), 146..168, Paint::Teal).taper(0.0);
    map.sandbags([22, 132, 56, 139], 0);
    map.sandbags([-50, 200, -20, 207], 0);
    map.truck(90, 206, 180, Livery::Drab);
    map.crate_pile(-104, 272, 0, kit::ARMY_CRATE);
}
