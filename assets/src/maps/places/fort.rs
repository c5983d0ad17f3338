//! A desert valley with a ruined fort on a rock in its middle, for battles. Each side comes through a village or past
//! a mesa, or straight over the dunes, and the flanks meet at a fallen temple.

use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::textures::{ADOBE, ASHLAR, DIRT, FRIEZE, PAVING, SAND, SANDSTONE, STAIRS, cutouts};
use oxops_blocks::{Side, Surface};

use crate::maps::Map;
use crate::maps::area::{Area, around, grown};
use crate::maps::furniture::Livery;
use crate::maps::map::{Raise, gate, window};

/// The height of the rock that the fort stands on.
const ROCK: i32 = 28;
const BOULDER: Surface = SANDSTONE.resized(64.0);

pub(super) fn build() -> Map {
    let mut map = Map::battlefield("fort", [-640, -820, 640, 820]);
    map.block([-1300, -1500, 1300, 1500], -30..0, SAND);
    map.block(around(0, 0, 380, 320), 0..ROCK, SANDSTONE).taper(0.95).top(PAVING);
    map.group(keep).raise(ROCK);
    map.twice(|map, is_north| {
        let colour = if is_north { Paint::Red } else { Paint::Blue };
        cliffs(map);
        approaches(map);
        map.group(|map| ramparts(map, colour)).raise(ROCK);
        dunes(map);
        village(map, colour);
        mesa(map);
        temple(map);
        camp(map, colour);
    });
    map
}

/// The tower in the fort's yard, which shows from everywhere. There is a way through its foot.
fn keep(map: &mut Map) {
    map.posts(around(0, 0, 44, 44), 18, 0..32, ASHLAR);
    map.block(around(0, 0, 64, 64), 32..96, ASHLAR).taper(0.84);
    map.block(around(0, 0, 62, 62), 96..110, FRIEZE).top(SAND).underside(ASHLAR);
    for (width, heights, taper) in [(36, 110..120, 1.15), (42, 120..136, 0.7), (29, 136..152, 0.0)] {
        map.block(around(0, 0, width, width), heights, Paint::Teal).taper(taper);
    }
}

fn cliffs(map: &mut Map) {
    for (index, z) in (0..).zip((-740..800).step_by(212)) {
        let height = 110 + index * 37 % 60;
        map.block(around(-742 - index % 2 * 8, z, 230, 290), 0..height, SANDSTONE)
            .taper(0.7)
            .top(SAND)
            .turn(index * 7 % 11 - 5);
    }
    for (index, x) in (0..).zip((-630..700).step_by(210)) {
        let height = 120 + index * 53 % 70;
        map.block(around(x, -922 - index % 2 * 8, 290, 230), 0..height, SANDSTONE)
            .taper(0.7)
            .top(SAND)
            .turn(index * 5 % 9 - 4);
    }
    for (place, height) in [((-900, -420), 270), ((-880, 330), 230), ((260, -1080), 290)] {
        map.crag(place, 190, height, SANDSTONE).taper(0.62).top(SAND);
    }
}

/// The ways up the rock: a broad ramp to the gate, and stairs to the breach in the west wall.
fn approaches(map: &mut Map) {
    map.ramp([-34, -250, 34, -152], 0..ROCK, Side::North, ASHLAR).top(PAVING);
    map.ramp([-250, -66, -180, -22], 0..ROCK, Side::East, ASHLAR).top(STAIRS);
    map.ramp([110, -220, 170, -150], 0..ROCK - 1, Side::North, BOULDER).top(SAND);
    map.pave([-30, -600, 30, -250], DIRT);
}

/// The south and the west wall, with a walk behind the first.
fn ramparts(map: &mut Map, colour: Paint) {
    map.wall([-150, -140, 112, -130], 0..42, ASHLAR, &[gate(0, 52, 34)]);
    for x in [-40, 40] {
        map.block(around(x, -138, 26, 26), 0..64, ASHLAR).taper(0.84);
        map.block(around(x, -138, 26, 26), 64..72, FRIEZE).top(SAND).underside(ASHLAR);
    }
    map.block(around(0, -141, 24, 1), 34..54, colour);
    map.block([-146, -130, -56, -104], 0..30, ASHLAR).top(PAVING);
    map.ramp([-146, -104, -120, -50], 0..30, Side::South, ASHLAR).top(STAIRS);
    for x in [-134, -104, -74] {
        map.block(around(x, -135, 12, 8), 42..54, ASHLAR);
    }
    map.block(around(-162, -134, 36, 36), 0..76, ASHLAR).taper(0.8);
    map.block(around(-162, -134, 34, 34), 76..85, FRIEZE).top(SAND).underside(ASHLAR);
    map.wall([-172, -118, -162, -72], 0..34, ASHLAR, &[]);
    map.wall([-172, -16, -162, 104], 0..30, ASHLAR, &[window(20), window(66)]);
    map.crag((-140, 4), 20, 11, ASHLAR).taper(0.8);
    map.sandbags([-18, -84, 22, -76], 0);
    map.crate_pile(84, -84, 20, kit::ARMY_CRATE);
    map.crate_at(-84, -30, 35, kit::ARMY_CRATE);
}

/// The open ground before the gate, with a line of sandbags and what is left of a convoy.
fn dunes(map: &mut Map) {
    for (x, z, width, depth, height, yaw) in [
        (-130, -330, 170, 110, 20, 12),
        (140, -400, 190, 120, 24, -16),
        (-110, -480, 150, 90, 16, -8),
        (260, -230, 130, 100, 17, 30),
    ] {
        map.block(around(x, z, width, depth), 0..height, SAND).taper(0.25).turn(yaw);
    }
    for (x, z, yaw) in [(-66, -262, 14), (72, -278, -12), (-190, -226, 30), (-52, -410, 0), (50, -500, 8)] {
        map.sandbags(around(x, z, 40, 8), 0).turn(yaw);
    }
    map.truck(8, -340, 62, Livery::Drab);
    map.car(-12, -456, 110, Livery::Drab);
    map.cutout(92, -244, 44, cutouts::DEAD_TREE);
}

fn hut(map: &mut Map, area: Area, storeys: i32) {
    map.block(area, 0..storeys * 32, ADOBE);
    map.block(grown(area, 2), storeys * 32..storeys * 32 + 4, SAND);
}

/// Lanes between houses, two of which have stairs to their roofs.
fn village(map: &mut Map, colour: Paint) {
    let houses = [
        ([-600, -520, -504, -456], 1),
        ([-464, -530, -400, -434], 2),
        ([-350, -510, -254, -446], 1),
        ([-610, -410, -546, -314], 2),
        ([-330, -400, -266, -304], 2),
        ([-590, -260, -494, -196], 1),
        ([-400, -250, -304, -186], 1),
    ];
    for (area, storeys) in houses {
        hut(map, area, storeys);
    }
    map.block([-592, -512, -552, -480], 36..66, ADOBE).top(SAND);
    for (west, south, north) in [(-590, -262, -194), (-400, -252, -184)] {
        map.ramp([west + 4, south - 24, west + 70, south], 0..36, Side::East, ASHLAR).top(STAIRS);
        map.block([west + 70, south - 24, west + 98, south], 0..36, ASHLAR).top(SAND);
        map.block([west, north - 6, west + 96, north - 1], 36..47, ASHLAR);
    }
    map.pave([-520, -410, -350, -296], PAVING);
    map.block(around(-436, -352, 24, 24), 0..11, ASHLAR).top(Paint::Teal).turn(45);
    for (x, z) in [(-492, -384), (-384, -322)] {
        map.block(around(x, z, 34, 12), 0..11, kit::CRATE).top(Paint::Timber);
        for dx in [-20, 20] {
            map.block(around(x + dx, z, 2, 2), 0..28, Paint::Bark);
        }
        map.block(around(x, z, 46, 30), 27..35, kit::AWNING).ends(colour).ridge();
    }
    map.block(around(-376, -416, 24, 24), 0..112, ASHLAR).taper(0.66);
    map.block(around(-376, -416, 24, 24), 112..119, Paint::White);
    map.block(around(-376, -416, 16, 16), 119..146, colour).taper(0.0);
    map.car(-446, -214, 70, Livery::Red);
    for (x, z, height) in
        [(-524, -300, 74), (-350, -280, 66), (-484, -440, 70), (-250, -420, 62), (-284, -170, 72)]
    {
        map.cutout(x, z, height, cutouts::PALM);
    }
}

/// A table of rock that overlooks the fort and the temple, in a field of boulders.
fn mesa(map: &mut Map) {
    map.block([380, -400, 540, -250], 0..52, SANDSTONE).taper(0.9).top(SAND);
    map.ramp([430, -510, 490, -392], 0..52, Side::North, SANDSTONE).top(SAND);
    map.group(|map| {
        for (place, width, height) in
            [((404, -274), 24, 12), ((456, -270), 30, 26), ((512, -276), 24, 12), ((402, -330), 22, 24)]
        {
            map.crag(place, width, height, BOULDER).taper(0.75);
        }
    })
    .raise(52);
    let boulders = [
        ((300, -470), 50, 30),
        ((320, -340), 36, 13),
        ((580, -440), 46, 34),
        ((590, -300), 30, 13),
        ((560, -190), 54, 40),
        ((420, -180), 34, 13),
        ((340, -150), 48, 30),
        ((250, -110), 28, 12),
    ];
    for (place, width, height) in boulders {
        map.crag(place, width, height, BOULDER).taper(0.7);
    }
    map.cutout(350, -250, 48, cutouts::DEAD_TREE);
}

/// Two rows of columns on a low floor, some of them broken.
fn temple(map: &mut Map) {
    const FLOOR: i32 = 3;
    map.block(around(-460, 0, 150, 190), 0..FLOOR, ASHLAR).top(PAVING);
    map.group(|map| {
        for (x, heights) in [(-516, [52, 52, 52, 20, 52]), (-404, [13, 52, 52, 52, 30])] {
            for (z, height) in (-76..).step_by(38).zip(heights) {
                map.block(around(x, z, 12, 12), 0..height, ASHLAR).taper(0.86);
            }
        }
        for area in [[-524, -84, -508, 8], [-412, -46, -396, 46]] {
            map.block(area, 52..66, FRIEZE).top(SAND).underside(ASHLAR);
        }
        map.block(around(-460, 0, 40, 22), 0..12, FRIEZE).top(ASHLAR);
        map.block(around(-466, -56, 44, 11), 0..11, ASHLAR).turn(24);
        map.block(around(-452, 58, 36, 11), 0..11, ASHLAR).turn(-30);
    })
    .raise(FLOOR);
    map.block(around(-320, 60, 110, 130), 0..18, SAND).taper(0.25).turn(20);
    map.block([-606, -40, -560, -30], 0..26, ASHLAR).turn(15);
    for (x, z, height) in [(-580, 40, 78), (-566, 76, 62), (-340, -70, 70)] {
        map.cutout(x, z, height, cutouts::PALM);
    }
}

/// Where a side gathers, behind a ridge with a pass for each lane.
fn camp(map: &mut Map, colour: Paint) {
    for (x, width, height, yaw) in [
        (-590, 130, 58, 6),
        (-300, 170, 66, -5),
        (-124, 130, 46, 7),
        (150, 190, 62, -6),
        (560, 170, 70, 5),
        (346, 80, 40, 12),
    ] {
        map.block(around(x, -596, width, 64), 0..height, SANDSTONE).taper(0.68).top(SAND).turn(yaw);
    }
    map.sandbags(around(0, -640, 56, 8), 0);
    for x in [-440, -220, 0, 220, 440] {
        map.block(around(x, -790, 60, 40), 0..14, Paint::Canvas).ends(colour);
        map.block(around(x, -790, 64, 44), 14..34, Paint::Canvas).ends(colour).ridge();
    }
    for (x, yaw) in [(-440, 10), (-190, 174), (270, 6), (440, 186)] {
        map.truck(x, -660, yaw, Livery::Drab);
    }
    map.crate_pile(-70, -784, 0, kit::ARMY_CRATE);
    map.crate_pile(110, -788, 15, kit::ARMY_CRATE);
    for x in [-330, 330] {
        map.cutout(x, -784, 72, cutouts::PALM);
    }
}
