//! A listening station in a snowy pass, overlooked from a ridge to the south.

use crate::maps::Map;
use crate::maps::furniture::Livery;
use crate::maps::map::{door, gate, window};
use crate::maps::piece::{Side, around};
use crate::maps::textures::kit::{self, Paint};
use crate::maps::textures::{BARRACKS, CONCRETE, METAL, ROAD, ROCK, SNOW, WALL, cutouts};

pub(super) fn build() -> Map {
    let mut map = Map::new("pass", [-280, -300, 280, 250], SNOW);
    mountains(&mut map);
    ridge(&mut map);
    station(&mut map);
    bunker(&mut map);
    map
}

fn mountains(map: &mut Map) {
    let cliffs = [
        ([-420, -420, -278, 360], 110),
        ([-380, 248, 380, 380], 90),
        ([-380, -420, 380, -298], 130),
        ([278, -420, 420, 360], 100),
    ];
    for (area, height) in cliffs {
        map.block(area, 0..height, ROCK).top(SNOW).taper(0.8);
    }
    for (place, width, height) in [
        ((-200, 480), 420, 300),
        ((170, 500), 480, 250),
        ((520, 60), 380, 290),
        ((-520, -20), 400, 270),
        ((0, -560), 460, 300),
    ] {
        map.crag(place, width, height, SNOW).taper(0.04);
    }
    for (place, width, height) in [((-290, 240), 150, 140), ((290, 250), 130, 120), ((-306, -90), 90, 124)] {
        map.crag(place, width, height, ROCK).top(SNOW).taper(0.45);
    }
    for (x, z, height) in
        [(-236, -120, 84), (-204, -160, 66), (236, -150, 80), (196, -96, 62), (-244, 110, 76), (236, 176, 72)]
    {
        map.fir(x, z, height, Paint::Frost);
    }
    for (place, width, height) in
        [((-110, -110), 40, 22), ((20, -130), 30, 14), ((130, -120), 44, 26), ((-230, -30), 36, 24)]
    {
        map.crag(place, width, height, ROCK).top(SNOW).taper(0.7);
    }
    // The road leaves by a tunnel.
    map.block([274, 44, 310, 124], 0..52, CONCRETE).top(SNOW);
    map.sign((274, 84), Side::West, 48, 0..40, kit::SHUTTER);
}

/// Sixty units high, with boulders to hide behind and a slope down at its east end.
fn ridge(map: &mut Map) {
    map.block([-320, -340, 120, -210], 0..60, ROCK).top(SNOW);
    map.ramp([120, -330, 250, -246], 0..60, Side::West, ROCK).top(SNOW);
    for (x, width, height) in [(-130, 36, 26), (-62, 30, 12), (0, 40, 28), (70, 32, 13)] {
        map.block(around(x, -224, width, 18), 60..60 + height, ROCK).top(SNOW).taper(0.75).turn(x / 8);
    }
}

fn station(map: &mut Map) {
    map.pave([-150, 56, 274, 112], ROAD);
    map.pave([36, -20, 84, 56], ROAD);
    map.wall([-190, -26, 190, -20], 0..14, WALL, &[gate(60, 48, 14)]).top(SNOW);
    map.wall([-196, -26, -190, 250], 0..30, WALL, &[gate(30, 28, 30)]).top(SNOW);
    map.wall([190, -26, 196, 250], 0..30, WALL, &[gate(84, 60, 30)]).top(SNOW);
    map.sign((10, -26), Side::South, 32, 4..12, kit::sign("KEEP OUT"));
    map.watchtower(-166, 0, METAL);
    map.watchtower(166, 4, METAL);
    let hut = [70, 140, 166, 188];
    map.block(hut, 0..32, BARRACKS);
    map.gable(hut, 32..48, SNOW, Paint::Olive);
    map.block([-110, 4, -46, 40], 0..32, BARRACKS);
    map.gable([-110, 4, -46, 40], 32..44, SNOW, Paint::Olive);
    map.truck(236, 98, 0, Livery::Drab);
    map.containers((-164, 170), 0, &[Livery::Red]).top(SNOW).turn(90);
    map.crate_pile(122, 32, 10, kit::ARMY_CRATE);
    map.crate_at(0, 24, 30, kit::ARMY_CRATE);
    map.barrier([44, -62, 76, -55]);
}

/// Two rooms full of machines, with a door to the yard and one behind, under the dish.
fn bunker(map: &mut Map) {
    map.wall([-124, 130, 40, 136], 0..32, CONCRETE, &[window(-84), door(6)]);
    map.wall([-124, 214, 40, 220], 0..32, CONCRETE, &[]);
    map.wall([-124, 136, -118, 214], 0..32, CONCRETE, &[door(194)]);
    map.wall([34, 136, 40, 214], 0..32, CONCRETE, &[]);
    map.wall([-44, 136, -40, 214], 0..32, CONCRETE, &[door(170)]);
    map.block([-128, 126, 44, 224], 32..38, CONCRETE).top(SNOW);
    map.pave([-118, 136, 34, 214], METAL);
    map.block([-34, 206, 30, 214], 0..22, kit::MACHINES).top(Paint::Soot);
    map.block([-100, 204, -50, 214], 0..9, Paint::Steel);
    map.block([24, 160, 34, 190], 0..9, Paint::Steel);
    map.light.lamps.extend([(-80, 176), (-2, 176)]);
    map.block(around(-60, 180, 26, 26), 38..72, METAL).taper(0.6);
    for (width, heights, taper) in [(24, 72..86, 2.0), (48, 86..104, 1.0), (48, 104..120, 0.4)] {
        map.block(around(-60, 180, width, width), heights, Paint::White).taper(taper).turn(30);
    }
    map.block(around(14, 196, 6, 6), 38..170, Paint::Red).taper(0.2);
    map.board([-12, 196, 40, 196], 132..142, cutouts::GIRDER);
}
