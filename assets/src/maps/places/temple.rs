//! A dig in a canyon: the diggers' camp, a pylon gate, a court of columns and a stepped temple.

use oxops_blocks::Side;
use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::textures::{ASHLAR, FRIEZE, PAVING, SAND, SANDSTONE, STAIRS, WATER, cutouts};

use crate::maps::Map;
use crate::maps::area::around;
use crate::maps::furniture::Livery;
use crate::maps::map::{door, gate};

pub(super) fn build() -> Map {
    let mut map = Map::new("temple", [-220, -360, 220, 300], SAND);
    canyon(&mut map);
    camp(&mut map);
    court(&mut map);
    steps(&mut map);
    map
}

fn canyon(map: &mut Map) {
    let cliffs = [
        ([-360, -480, -218, 420], 130),
        ([218, -480, 360, 420], 150),
        ([-330, 298, 330, 440], 110),
        ([-330, -480, 330, -358], 100),
    ];
    for (area, height) in cliffs {
        map.block(area, 0..height, SANDSTONE).taper(0.86);
    }
    let buttes = [
        ((-250, -220), 110, 170),
        ((256, -130), 100, 190),
        ((-262, 90), 110, 200),
        ((250, 290), 130, 210),
        ((-150, 440), 220, 240),
        ((230, -350), 130, 140),
    ];
    for (place, width, height) in buttes {
        map.crag(place, width, height, SANDSTONE).taper(0.55);
    }
    for (place, width, height) in [
        ((-10, -280), 70, 40),
        ((34, -268), 34, 18),
        ((170, -280), 60, 30),
        ((-200, -10), 30, 16),
        ((190, 200), 50, 34),
    ] {
        map.crag(place, width, height, SANDSTONE.resized(60.0)).taper(0.65);
    }
    for (x, z, height) in [(-176, -300, 72), (166, -84, 78), (-186, 60, 70), (186, 40, 82)] {
        map.cutout(x, z, height, cutouts::PALM);
    }
}

fn camp(map: &mut Map) {
    for (x, z, yaw) in [(120, -210, 80), (136, -150, 96)] {
        map.block(around(x, z, 48, 36), 0..27, Paint::Canvas).ends(Paint::Olive).ridge().turn(yaw);
    }
    // The control post, under an awning.
    let post = [-170, -150, -120, -110];
    map.posts(post, 2, 0..28, Paint::Steel);
    map.gable(post, 28..36, Paint::Canvas.into(), Paint::Olive);
    map.block([-180, -146, -172, -114], 0..20, kit::MACHINES).top(Paint::Soot);
    map.block([-160, -116, -132, -106], 0..9, Paint::Steel);
    map.truck(-120, -214, 200, Livery::Drab);
    map.crate_pile(50, -196, 30, kit::ARMY_CRATE);
    map.crate_pile(-56, -150, -10, kit::CRATE);
    map.crate_at(74, -128, 15, kit::CRATE);
    map.sandbags([-20, -112, 20, -105], 0);
}

fn court(map: &mut Map) {
    map.wall([-240, -70, 240, -58], 0..44, FRIEZE, &[door(-180), gate(0, 44, 44)]).top(ASHLAR);
    for x in [-48, 48] {
        map.block(around(x, -64, 50, 30), 0..72, ASHLAR).taper(0.8);
    }
    map.block([-72, -78, 72, -50], 72..90, FRIEZE).top(ASHLAR).underside(ASHLAR);
    map.pave([-26, -104, 26, 30], PAVING);
    for side in [-1, 1] {
        map.block(around(side * 124, 24, 60, 36), 0..3, ASHLAR).top(WATER);
        for (z, height) in [(-24, 52), (16, if side < 0 { 22 } else { 52 }), (56, 52)] {
            map.block(around(side * 56, z, 12, 12), 0..height, ASHLAR).taper(0.8);
            map.block(around(side * 56, z, 10, 10), height..height + 6, Paint::Teal).taper(1.5).top(ASHLAR);
        }
    }
    map.block(around(-100, -22, 40, 10), 0..10, ASHLAR).turn(24);

    // A stall that keeps the robot out of sight of the gate.
    map.block([84, -58, 90, -18], 0..30, ASHLAR);
}

/// Two terraces, 28 units each, and the shrine on top.
fn steps(map: &mut Map) {
    map.block([-150, 90, 150, 320], 0..28, FRIEZE).top(PAVING);
    map.block([-90, 170, 90, 320], 28..56, FRIEZE).top(PAVING);
    map.ramp([-24, 30, 24, 90], 0..28, Side::North, ASHLAR).top(STAIRS);
    map.ramp([-20, 116, 20, 170], 28..56, Side::North, ASHLAR).top(STAIRS);
    map.ramp([-186, 110, -150, 180], 0..28, Side::North, ASHLAR).top(STAIRS);
    map.block([-186, 180, -150, 216], 0..28, ASHLAR).top(PAVING);
    for side in [-1, 1] {
        map.block(around(side * 90, 98, 70, 8), 28..39, ASHLAR);
        map.block(around(side * 58, 177, 44, 8), 56..67, ASHLAR);
        map.block(around(side * 132, 136, 14, 14), 28..104, ASHLAR).taper(0.5);
        map.block(around(side * 132, 136, 8, 8), 104..114, Paint::Ochre).taper(0.0);
    }
    map.posts([-42, 214, 42, 280], 10, 56..104, ASHLAR);
    map.block([-54, 202, 54, 292], 104..120, FRIEZE).top(ASHLAR).underside(ASHLAR);
    map.block([-44, 212, 44, 282], 120..146, ASHLAR).taper(0.45);
    map.block([-62, 286, 62, 300], 56..104, ASHLAR);
    map.block([-26, 283, 26, 286], 56..100, Paint::White);
    map.block(around(0, 246, 22, 22), 56..64, ASHLAR).taper(0.8);
}
