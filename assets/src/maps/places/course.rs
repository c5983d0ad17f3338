//! A test course for operators: a yard, and three decks over a basin, with no stairs between any of them.

use oxops_blocks::Side;
use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::textures::{ASPHALT, CONCRETE, GRASS, METAL, PAVING, SIDING, WATER, cutouts};

use crate::maps::Map;
use crate::maps::area::around;

const LOW_DECK: i32 = 40;
const HIGH_DECK: i32 = 100;

pub(super) fn build() -> Map {
    let limits = [-110, -330, 110, 310];
    let mut map = Map::new("course", limits, GRASS);
    map.surround([-420, -620, 420, 620], 110, cutouts::WOODS);
    map.enclose(limits, 22, CONCRETE);
    yard(&mut map);
    basin(&mut map);
    summit(&mut map);
    map
}

/// A dark plate that a cue stands out against.
fn plate(map: &mut Map, x: i32, z: i32, foot: i32) {
    map.block(around(x, z, 26, 26), foot..foot + 1, kit::HAZARD).top(Paint::Soot);
}

fn yard(map: &mut Map) {
    map.pave([-110, -330, 110, -180], ASPHALT);
    for (x, z) in [(0, -230), (-70, -250), (-70, -300)] {
        plate(map, x, z, 0);
    }
    map.block([-110, -180, 110, -90], 0..LOW_DECK, SIDING).top(PAVING);
    map.sign((0, -180), Side::South, 44, 22..34, kit::sign("COURSE"));
    for area in [[-76, -180, -24, -176], [24, -180, 110, -176]] {
        map.block(area, LOW_DECK..LOW_DECK + 14, kit::HAZARD).top(Paint::Stone);
    }
    // The warp's far end.
    map.block([-110, -212, -76, -180], 0..70, CONCRETE).top(METAL);
    for (x, z, yaw) in [(-44, -134, 10), (40, -140, -15)] {
        map.block(around(x, z, 14, 14), LOW_DECK..LOW_DECK + 14, kit::CRATE).turn(yaw);
    }
    plate(map, 0, -104, LOW_DECK);
}

fn basin(map: &mut Map) {
    map.block([-110, -90, 110, 150], 0..4, WATER);
    // Two perches: one for a flyer to take off from, and one that bounces its sentry.
    map.block(around(-70, -30, 20, 20), 4..20, CONCRETE).top(METAL);
    map.block(around(70, -20, 26, 26), 4..20, kit::HAZARD).top(Paint::Soot);

    map.block([-44, 20, 44, 62], 4..LOW_DECK, CONCRETE).top(PAVING);
    map.block(around(-28, 52, 14, 14), LOW_DECK..LOW_DECK + 14, kit::ARMY_CRATE);
    map.block([-14, 62, 14, 120], LOW_DECK - 4..LOW_DECK, kit::HAZARD).top(METAL);
    map.block([-30, 120, 30, 150], 4..LOW_DECK, CONCRETE).top(Paint::Soot);
    // The fan that blows across the bridge.
    map.block([-84, 66, -64, 116], 4..34, CONCRETE);
    map.block([-82, 68, -66, 114], 34..76, Paint::Steel).side(Side::East, kit::GRILLE);
}

fn summit(map: &mut Map) {
    map.block([-110, 150, 110, 310], 0..HIGH_DECK, SIDING).top(ASPHALT);
    for area in [[-110, 150, -22, 154], [22, 150, 110, 154], [-110, 306, 110, 310]] {
        map.block(area, HIGH_DECK..HIGH_DECK + 12, kit::HAZARD).top(Paint::Stone);
    }
    for x in [-108, 108] {
        map.block(around(x, 230, 4, 152), HIGH_DECK..HIGH_DECK + 12, kit::HAZARD).top(Paint::Stone);
    }
    for (x, z, height) in [(-50, 196, 14), (54, 204, 24), (-70, 250, 24)] {
        map.block(around(x, z, 20, 20), HIGH_DECK..HIGH_DECK + height, kit::MACHINES).top(METAL);
    }
    // The gantry that the keeper hangs from.
    for x in [-48, 48] {
        map.block(around(x, 286, 8, 8), HIGH_DECK..HIGH_DECK + 84, Paint::Ochre);
    }
    map.block([-54, 280, 54, 292], HIGH_DECK + 84..HIGH_DECK + 92, kit::HAZARD).top(Paint::Ochre);
}
