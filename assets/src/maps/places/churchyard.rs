//! A chapel among graves at night. Tall yew hedges on three sides hide whatever waits behind them.

use oxops_blocks::Side;
use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::textures::{CHAPEL, GRASS, GRAVEL, LEAVES, PAVING, ROOF, STONE, cutouts};

use crate::maps::Map;
use crate::maps::area::{around, grown};
use crate::maps::furniture::Livery;

pub(super) fn build() -> Map {
    let mut map = Map::new("churchyard", [-230, -230, 230, 200], GRASS);
    grounds(&mut map);
    graves(&mut map);
    chapel(&mut map);
    map
}

fn grounds(map: &mut Map) {
    map.enclose(map.limits, 10, STONE);
    map.surround(grown(map.limits, 60), 130, cutouts::WOODS);
    map.surround(grown(map.limits, 4), 34, cutouts::SPIKES);
    for area in [[-180, -130, -168, 70], [168, -130, 180, 70], [-110, -180, 110, -168]] {
        map.block(area, 0..34, LEAVES).taper(0.96);
    }
    map.pave([-70, -60, 70, 30], PAVING);
    map.pave([-14, -168, 14, -60], GRAVEL);
    map.pave([-168, -28, -70, -4], GRAVEL);
    map.pave([70, -28, 168, -4], GRAVEL);
    map.pave([76, -4, 104, 200], GRAVEL);
    for (x, z) in [(-66, -56), (66, -56), (-140, -34), (140, -34), (20, -140), (112, 150)] {
        map.lamp(x, z);
    }
    for (x, z, height) in [(-120, -110, 84), (126, -96, 72), (-110, 120, 96), (170, 140, 80)] {
        map.cutout(x, z, height, cutouts::DEAD_TREE);
    }
    map.truck(136, 178, 0, Livery::Drab);
    for side in [-1, 1] {
        map.sandbags(around(side * 40, -48, 36, 7), 0);
    }
    map.crate_at(-50, 14, 10, kit::ARMY_CRATE);
    map.crate_at(52, 16, -15, kit::ARMY_CRATE);
}

fn graves(map: &mut Map) {
    let rows = [
        (-96, [-88, -64, -40, 44, 68, 92]),
        (-128, [-84, -60, -36, 48, 72, 96]),
        (24, [-146, -124, -102, -80, 124, 146]),
    ];
    for (z, row) in rows {
        for x in row {
            let height = 10 + i32::abs(x + z) % 5;
            map.block(around(x, z, 8, 4), 0..height, kit::HEADSTONE)
                .top(Paint::Stone)
                .ends(Paint::Stone)
                .turn(x % 17);
        }
    }
    for (x, z) in [(-118, -66), (112, -62)] {
        map.block(around(x, z, 4, 4), 0..28, Paint::Stone);
        map.block(around(x, z, 14, 2), 18..22, Paint::Stone);
    }
    let tomb = around(-130, 160, 44, 52);
    map.block(tomb, 0..32, STONE);
    map.gable(tomb, 32..48, STONE, STONE);
    map.sign((-130, 134), Side::South, 14, 0..24, kit::DOOR);
}

fn chapel(map: &mut Map) {
    let nave = [-48, 54, 48, 198];
    map.block(nave, 0..52, CHAPEL);
    map.gable(nave, 52..98, ROOF, STONE);
    map.block([-22, 22, 22, 60], 0..76, STONE);
    map.block([-24, 20, 24, 62], 76..122, CHAPEL);
    map.block([-27, 17, 27, 65], 122..196, ROOF).taper(0.0);
    map.sign((0, 22), Side::South, 20, 0..32, kit::DOOR);
    map.block(around(0, 20, 4, 4), 36..42, Paint::Lamp);
    map.light(0, 39.0, 19, false);
    for z in [102, 150] {
        map.block(around(0, z, 112, 6), 0..44, STONE).taper(0.88);
    }
}
