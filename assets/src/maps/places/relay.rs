//! A radio relay: a walled yard with two garages, a tower whose roof only a lift reaches, and a lane outside.

use oxops_blocks::Side;
use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::textures::{ASPHALT, BRICK, CONCRETE, GRASS, GRAVEL, LEAVES, METAL, SIDING, cutouts};

use crate::maps::Map;
use crate::maps::area::around;
use crate::maps::furniture::Livery::{Blue, Drab, Red};
use crate::maps::map::{ROOM_HEIGHT, door, gate, window};

const WALL: i32 = 44;
const ROOF: i32 = 88;

pub(super) fn build() -> Map {
    let mut map = Map::new("relay", [-168, -330, 260, 240], GRASS);
    machinery(&mut map);
    map.surround([-460, -620, 560, 640], 110, cutouts::WOODS);
    approach(&mut map);
    yard(&mut map);
    tower(&mut map);
    map
}

/// What the mission's sidecar names by number. It comes first, so that the rest can change.
fn machinery(map: &mut Map) {
    // 5 and 6: the gate and its switch.
    map.block([-22, -152, 22, -148], 0..36, kit::SHUTTER);
    map.block([-106, -200, -103, -186], 9..22, Paint::Red).side(Side::East, kit::MACHINES);
    // 7 to 9: the lift, which is a ram, so that nobody can get under it.
    map.block([-16, 28, 16, 60], -ROOF..1, Paint::Steel).top(METAL);
    for x in [-15, 15] {
        map.block(around(x, 44, 2, 32), 1..11, kit::HAZARD).top(Paint::Ochre);
    }
    // 10 and 11: the garages' shutters. 12: the side door.
    for x in [-112, 102] {
        map.block(around(x, 15, 2, 36), 0..30, kit::SHUTTER).underside(Paint::Soot);
    }
    map.block([153, -110, 155, -90], 0..26, kit::DOOR).ends(Paint::Soot).top(Paint::Soot);
    // 13 and 14: the transmitter and the first-aid box.
    map.block(around(0, 170, 24, 10), ROOF..ROOF + 15, kit::MACHINES).top(METAL);
    map.block(around(-54, 186, 10, 8), ROOF..ROOF + 8, Paint::White).top(Paint::Red);
    // 15 to 18: the mast.
    map.block(around(0, 186, 12, 12), ROOF..150, Paint::Red).taper(0.6);
    map.block(around(0, 186, 6, 6), 150..204, Paint::White).taper(0.5);
    map.block(around(0, 186, 44, 8), 172..175, Paint::Steel);
    map.block(around(0, 186, 4, 4), 204..208, Paint::Lamp);
    // 19 and 20: the truck.
    map.block([198, -92, 222, -28], 0..14, kit::FLANKS[Drab as usize]).top(Paint::Timber).ends(kit::GRILLE);
    map.block([199, -48, 221, -30], 14..26, kit::WINDSCREEN).top(Paint::Olive).taper(0.86);
}

/// The road up to the gate, and the guardhouse beside it.
fn approach(map: &mut Map) {
    map.pave([-26, -620, 26, -146], ASPHALT);
    map.wall([-168, -154, 260, -146], 0..WALL, CONCRETE, &[gate(0, 44, 36)]).ends(Paint::Ochre);
    map.sign((56, -154), Side::South, 40, 20..30, kit::sign("KEEP OUT"));
    map.wall([-110, -220, -50, -216], 0..ROOM_HEIGHT, BRICK, &[]);
    map.wall([-110, -172, -50, -168], 0..ROOM_HEIGHT, BRICK, &[window(-80)]);
    map.wall([-110, -216, -106, -172], 0..ROOM_HEIGHT, BRICK, &[]);
    map.wall([-54, -216, -50, -172], 0..ROOM_HEIGHT, BRICK, &[door(-194)]).ends(Paint::Stone);
    map.block([-114, -224, -46, -164], ROOM_HEIGHT..38, CONCRETE);
    map.pave([-106, -216, -54, -172], CONCRETE);
    map.ceiling_lamp(-84, -194);
    map.lamp(34, -170);
    map.truck(76, -276, 80, Blue);
    map.barrier([30, -214, 62, -208]);
    for (x, z) in [(150, -230), (-120, -280), (210, -290)] {
        map.tree(x, z, LEAVES);
    }
}

fn yard(map: &mut Map) {
    map.pave([-160, -146, 150, 232], ASPHALT);
    map.wall([-168, -146, -160, 240], 0..WALL, CONCRETE, &[]);
    map.wall([-160, 232, 158, 240], 0..WALL, CONCRETE, &[]);
    map.wall([150, -146, 158, 232], 0..WALL, CONCRETE, &[door(-100)]).ends(kit::HAZARD);
    map.pave([186, -146, 234, 640], GRAVEL);
    for (front, back) in [(-114, -160), (100, 146)] {
        let (west, east) = (front.min(back), front.max(back) + 4);
        map.wall([front, -16, front + 4, 46], 0..64, SIDING, &[gate(15, 36, 30)]).ends(Paint::Ochre);
        for wall in [[back, -16, back + 4, 46], [west, -20, east, -16], [west, 46, east, 50]] {
            map.wall(wall, 0..64, SIDING, &[]);
        }
        map.block([west - 2, -22, east + 2, 52], 64..68, METAL);
        map.light((west + east) / 2, 40.0, 15, true);
    }
    map.containers((-84, -86), 0, &[Red, Blue]);
    map.containers((62, -48), 0, &[Drab]).turn(10);
    map.crate_pile(-38, -24, 20, kit::ARMY_CRATE);
    map.crate_at(40, 14, 10, kit::CRATE);
    map.crate_at(96, -128, 25, kit::CRATE);
    map.sandbags([-34, -112, -12, -106], 0);
    for (x, z) in [(-44, 44), (134, -72), (176, -124)] {
        map.lamp(x, z);
    }
}

fn tower(map: &mut Map) {
    map.block([-70, 60, 70, 200], 0..ROOF, BRICK).top(CONCRETE);
    for rim in
        [[-70, 60, -16, 64], [16, 60, 70, 64], [-70, 64, -66, 196], [66, 64, 70, 196], [-70, 196, 70, 200]]
    {
        map.block(rim, ROOF..ROOF + 11, CONCRETE);
    }
    for x in [-20, 20] {
        map.block(around(x, 57, 6, 6), 0..ROOF + 36, Paint::Ochre);
    }
    map.block([-25, 53, 25, 61], ROOF + 36..ROOF + 42, kit::HAZARD).top(Paint::Ochre);
    for z in [57, 160] {
        map.light(0, ROOF as f32 + 33.0, z, false);
    }
    for (x, z) in [(-34, 112), (36, 134)] {
        map.block(around(x, z, 24, 20), ROOF..ROOF + 22, kit::MACHINES).top(METAL);
    }
}
