//! A listening station in a snowy pass, overlooked from a ridge to the south.

use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::textures::{BARRACKS, BUNKER, METAL, ROAD, ROCK, SNOW, WALL, cutouts};
use oxops_blocks::{Side, Surface};

use crate::maps::Map;
use crate::maps::area::around;
use crate::maps::furniture::Livery;
use crate::maps::map::{ROOM_HEIGHT, door, gate, window};

const BOULDER: Surface = ROCK.resized(56.0);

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
        ((-170, 450), 280, 270),
        ((190, 470), 300, 220),
        ((480, 40), 280, 260),
        ((-480, -20), 280, 240),
        ((0, -520), 300, 280),
    ] {
        map.mountain(place, width, height, ROCK.resized(240.0), SNOW);
    }
    for (place, width, height) in [((-290, 240), 150, 140), ((290, 250), 130, 120), ((-306, -90), 90, 124)] {
        map.crag(place, width, height, ROCK).top(SNOW).taper(0.45);
    }
    for (x, z, height) in
        [(-170, -176, 84), (-150, -140, 66), (236, -150, 80), (196, -96, 62), (-244, 110, 76), (236, 176, 72)]
    {
        map.fir(x, z, height, Paint::Frost);
    }
    for (place, width, height) in [
        ((-110, -110), 40, 22),
        ((20, -130), 30, 14),
        ((130, -120), 44, 26),
        ((-232, -26), 32, 24),
        ((-218, -150), 56, 44),
    ] {
        map.crag(place, width, height, BOULDER).top(SNOW).taper(0.7);
    }
    // The road leaves by a tunnel.
    map.block([274, 44, 310, 124], 0..52, WALL).top(SNOW);
    map.sign((274, 84), Side::West, 48, 0..40, kit::SHUTTER);
}

/// Sixty units high, with boulders to hide behind and a slope down at its east end.
fn ridge(map: &mut Map) {
    map.block([-320, -340, 120, -210], 0..60, ROCK).top(SNOW);
    map.ramp([120, -330, 250, -246], 0..60, Side::West, ROCK).top(SNOW);
    for (x, width, height) in [(-130, 36, 26), (-62, 30, 12), (0, 40, 28), (70, 32, 13)] {
        map.block(around(x, -224, width, 18), 60..60 + height, BOULDER).top(SNOW).taper(0.75).turn(x / 8);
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
    map.wall([-124, 130, 40, 136], 0..ROOM_HEIGHT, BUNKER, &[window(-84), door(6)]).ends(Paint::Soot);
    map.wall([-124, 214, 40, 220], 0..ROOM_HEIGHT, BUNKER, &[]);
    map.wall([-124, 136, -118, 214], 0..ROOM_HEIGHT, BUNKER, &[door(194)]).ends(Paint::Soot);
    map.wall([34, 136, 40, 214], 0..ROOM_HEIGHT, BUNKER, &[]);
    map.wall([-44, 136, -40, 214], 0..ROOM_HEIGHT, BUNKER, &[door(170)]).ends(Paint::Soot);
    map.block([-128, 126, 44, 224], ROOM_HEIGHT..38, Paint::Stone).top(SNOW);
    map.pave([-118, 136, 34, 214], METAL);
    map.block([-34, 206, 30, 214], 0..22, kit::MACHINES).top(Paint::Soot);
    map.block([-100, 204, -50, 214], 0..9, Paint::Steel);
    map.block([24, 160, 34, 190], 0..9, Paint::Steel);
    map.ceiling_lamp(-80, 176);
    map.ceiling_lamp(-2, 176);
    map.block([-110, 136, -98, 144], 0..22, kit::MACHINES).top(Paint::Soot);
    map.block(around(-60, 180, 26, 26), 38..72, METAL).taper(0.6);
    for (width, heights, taper) in [(24, 72..86, 2.0), (48, 86..104, 1.0), (48, 104..120, 0.4)] {
        map.block(around(-60, 180, width, width), heights, Paint::White).taper(taper).turn(30);
    }
    map.block(around(14, 196, 6, 6), 38..170, Paint::Red).taper(0.2);
    map.board([-12, 196, 40, 196], 132..142, cutouts::GIRDER);
}
