//! A quay at night: a maze of containers under lamps, a crane, a moored freighter and a warehouse.

use oxops_blocks::Side;
use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::textures::{ASPHALT, BRICK, CONCRETE, METAL, SIDING, WAREHOUSE, WATER, cutouts};

use crate::maps::Map;
use crate::maps::area::around;
use crate::maps::furniture::Livery::{self, Blue, Drab, Red};
use crate::maps::map::{ROOM_HEIGHT, door, gate, window};

const QUAY_EDGE: i32 = 120;

pub(super) fn build() -> Map {
    let mut map = Map::on("harbour", [-300, -200, 300, QUAY_EDGE], [-420, -280, 420, QUAY_EDGE], ASPHALT);
    quay(&mut map);
    freighter(&mut map);
    crane(&mut map);
    yard(&mut map);
    warehouse(&mut map);
    map
}

fn quay(map: &mut Map) {
    map.block([-1200, QUAY_EDGE, 1200, 1100], -30..-14, WATER);
    map.pave([-300, 84, 300, QUAY_EDGE], CONCRETE);
    map.block([-300, QUAY_EDGE, 300, QUAY_EDGE + 4], -14..3, kit::HAZARD).top(Paint::Stone);
    map.board([-300, QUAY_EDGE + 2, 300, QUAY_EDGE + 2], 3..14, cutouts::RAILING);
    for area in
        [[-300, -264, -44, -200], [-20, -264, 300, -200], [-364, -264, -300, 124], [300, -264, 364, 124]]
    {
        map.block(area, 0..64, WAREHOUSE);
        map.gable([area[0] + 4, area[1], area[2] - 4, area[3]], 64..82, SIDING, SIDING);
    }
    map.block([-44, -230, -20, -201], 0..44, BRICK);
    for x in [-204, -76, 44] {
        map.sign((x, -200), Side::North, 40, 0..36, kit::SHUTTER);
    }
    map.sign((-300, -8), Side::East, 56, 26..40, kit::sign("PIER 9"));
    for (x, z) in [(-236, -78), (-160, 96), (-84, -104), (56, -44), (170, 30), (270, 104)] {
        map.lamp(x, z);
    }
    // The launch that waits at the east end.
    map.block([236, 130, 284, 146], -14..-4, Paint::Soot).taper(1.2).top(Paint::Timber);
    map.block([250, 132, 268, 144], -4..6, kit::WINDSCREEN).taper(0.8).top(Paint::White);
}

fn freighter(map: &mut Map) {
    map.block([-190, 144, 130, 212], -14..0, Paint::Red).taper(1.04);
    map.block([-196, 142, 136, 214], 0..25, METAL).taper(1.06);
    map.block([-208, 138, 148, 218], 25..30, Paint::White).top(METAL);
    map.block(around(146, 178, 48, 48), -14..34, METAL).taper(1.2).top(METAL).turn(45);
    map.block([-196, 148, -132, 208], 30..72, Paint::White);
    map.block([-192, 142, -126, 214], 72..84, kit::WINDSCREEN).top(Paint::White).underside(Paint::White);
    map.block(around(-172, 178, 18, 22), 84..112, Paint::Red).taper(0.8);
    map.containers((-80, 162), 30, &[Blue, Red]);
    map.containers((-8, 162), 30, &[Drab]);
    map.containers((64, 162), 30, &[Red, Blue]);
}

fn crane(map: &mut Map) {
    map.posts([-36, 56, 16, 108], 6, 0..104, Paint::Red);
    map.block([-42, 50, 22, 114], 104..112, Paint::Red);
    map.block([-22, 62, 2, 90], 90..104, kit::WINDSCREEN).underside(Paint::Soot);
    for x in [-20, 0] {
        map.board([x, 0, x, 224], 112..128, cutouts::GIRDER);
    }
    map.block(around(-10, 164, 2, 2), 70..114, Paint::Soot);
}

fn yard(map: &mut Map) {
    let stacks: [(_, _, &[Livery]); 12] = [
        ((-216, -140), 0, &[Red]),
        ((-196, -112), 0, &[Blue, Drab]),
        ((-268, -30), 90, &[Drab]),
        ((-186, -30), 0, &[Red, Blue]),
        ((-124, -142), 90, &[Drab]),
        ((-226, 52), 0, &[Blue, Red]),
        ((-116, 24), 90, &[Blue, Drab]),
        ((-70, -54), 0, &[Drab]),
        ((-46, -152), 8, &[Blue]),
        ((20, -112), 90, &[Red, Blue]),
        ((4, 6), 0, &[Red]),
        ((100, 52), -6, &[Blue, Drab]),
    ];
    for (place, yaw, stack) in stacks {
        map.containers(place, 0, stack).turn(yaw);
    }
    map.crate_pile(-66, 70, 15, kit::CRATE);
    map.crate_at(-166, 22, 30, kit::CRATE);
    map.truck(150, -176, 0, Blue);
    map.crate_pile(222, 66, 80, kit::CRATE);
}

/// A gate in the west, a door in the north, and the office in the far corner.
fn warehouse(map: &mut Map) {
    map.wall([90, -146, 94, -14], 0..64, SIDING, &[gate(-80, 40, 38)]).ends(Paint::Ochre);
    map.wall([246, -146, 250, -14], 0..64, WAREHOUSE, &[]);
    map.wall([90, -150, 250, -146], 0..64, WAREHOUSE, &[]);
    map.wall([90, -14, 250, -10], 0..64, SIDING, &[door(216)]).ends(Paint::Ochre);
    map.gable([90, -150, 250, -10], 64..92, SIDING, SIDING);
    for x in [130, 170, 210] {
        map.board([x, -146, x, -14], 52..64, cutouts::GIRDER);
    }
    map.sign((90, -80), Side::West, 44, 42..53, kit::sign("PIER 9"));
    map.pave([94, -146, 246, -14], CONCRETE);
    map.wall([180, -100, 246, -96], 0..ROOM_HEIGHT, BRICK, &[door(226)]).ends(Paint::Stone);
    map.wall([180, -146, 184, -100], 0..ROOM_HEIGHT, BRICK, &[window(-122)]);
    map.block([178, -146, 246, -94], ROOM_HEIGHT..38, CONCRETE);
    map.sign((198, -96), Side::North, 24, 19..25, kit::sign("OFFICE"));
    map.block([200, -146, 236, -136], 0..9, Paint::Timber);
    map.crate_pile(136, -40, 0, kit::ARMY_CRATE);
    map.crate_pile(140, -124, 90, kit::CRATE);
    map.crate_at(182, -56, 20, kit::CRATE);
    map.light(150, 48.0, -76, true);
    map.ceiling_lamp(216, -120);
}
