//! A town on both banks of a shallow canal, for battles. Each bank has docks, a market and a park, and a bridge
//! leads from each of those to the other side. The bed can be waded, and passes under all three.

use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::textures::{FACADE, GRASS, PAVING, ROAD, ROOF, STONE, TENEMENT, WATER, cutouts};
use oxops_blocks::{Side, Surface};

use crate::maps::Map;
use crate::maps::area::{Area, around, grown};
use crate::maps::furniture::Livery::{self, Blue, Drab, Red};
use crate::maps::map::{Raise, gate, window};

/// Half of the canal's width, and the height of its bed.
const BANK: i32 = 56;
const BED: i32 = -30;
/// The height of the roofs that can be walked on.
const TERRACE: i32 = 40;

pub(super) fn build() -> Map {
    let mut map = Map::battlefield("canal", [-600, -800, 600, 800]);
    map.block([-640, -BANK, 640, BANK], BED - 10..BED, WATER);
    map.block([-40, -BANK, 40, BANK], -5..0, STONE).top(PAVING).underside(STONE);
    map.twice(|map, is_north| {
        // The banks differ in their colours, so that one can tell which is which.
        let (fronts, livery) = if is_north { ([TENEMENT, FACADE], Red) } else { ([FACADE, TENEMENT], Blue) };
        quay(map);
        bridges(map);
        outskirts(map, fronts);
        docks(map);
        market(map, fronts, livery);
        park(map);
        square(map, fronts, livery);
    });
    map
}

fn house(map: &mut Map, area: Area, storeys: i32, front: Surface) {
    map.block(area, 0..storeys * 32, front);
    map.gable(area, storeys * 32..storeys * 32 + 26, ROOF, STONE);
}

fn quay(map: &mut Map) {
    map.block([-900, -1100, 900, -BANK], BED - 10..0, STONE).top(PAVING);
    map.block([600, -BANK, 660, BANK], BED..58, STONE);
    map.gable([600, -BANK, 660, BANK], 58..84, ROOF, STONE);
    map.sign((600, 0), Side::West, 64, BED..12, kit::SHUTTER);
    // A slip leads down to the water between each two bridges.
    for west in [-560, -290, 150] {
        map.ramp([west, -BANK, west + 76, -30], BED..0, Side::East, STONE).top(PAVING);
        map.block([west + 76, -BANK, west + 108, -30], BED..0, STONE).top(PAVING);
    }
    for [west, east] in
        [[-600, -500], [-350, -226], [-160, -100], [-76, -46], [46, 120], [150, 214], [280, 366], [440, 520]]
    {
        map.block([west, -BANK - 7, east, -BANK - 1], 0..11, STONE);
    }
    for (x, z, paint) in [(-130, -22, Paint::Teal), (310, -30, Paint::Red)] {
        map.block(around(x, z, 84, 26), BED..BED + 11, paint).taper(1.15).top(Paint::Timber);
        map.block(around(x - 22, z, 24, 18), BED + 11..BED + 24, kit::WINDSCREEN)
            .taper(0.85)
            .top(Paint::White);
    }
    for x in [-310, -110, 100, 300, 480] {
        map.tree(x, -88, Paint::Leaf.into());
    }
    for x in [-450, -56, 56, 350] {
        map.lamp(x, -74);
    }
    map.sandbags([-30, -112, 8, -104], 0);
    map.sandbags([-424, -110, -390, -102], 0);
    map.sandbags([404, -104, 440, -96], 0);
    map.car(-220, -108, 8, Drab);
    map.car(196, -100, 170, Red);
}

fn bridges(map: &mut Map) {
    map.block([-46, -BANK, -40, BANK], -9..11, STONE).underside(STONE);
    for x in [-43, 43] {
        map.block(around(x, -62, 12, 12), 0..22, STONE).taper(0.85);
        map.block(around(x, -62, 6, 6), 22..40, Paint::Teal).taper(0.3);
    }
    map.block([-44, -26, 44, -16], BED..-5, STONE);
    map.group(|map| _ = map.barrier([4, -24, 34, -17])).turn(12);

    map.block([-430, -BANK, -370, BANK], -4..0, Paint::Steel).top(ROAD).underside(Paint::Soot);
    for x in [-432, -368] {
        map.block(around(x, 0, 4, 2 * BANK), -6..11, Paint::Olive).underside(Paint::Soot);
        map.board([x, -BANK, x, BANK], 32..46, cutouts::GIRDER);
        for z in [-BANK - 3, BANK + 3] {
            map.block(around(x, z, 6, 6), 0..48, Paint::Olive);
        }
    }
    map.crate_pile(-414, 12, 20, kit::ARMY_CRATE);
}

/// The houses that close the town in.
fn outskirts(map: &mut Map, fronts: [Surface; 2]) {
    for (index, south) in (0..).zip((-824..-BANK).step_by(128)) {
        for (west, turn) in [(-664, 0), (600, 1)] {
            let storeys = 3 + (index + turn) % 2;
            map.block(
                [west, south, west + 64, south + 128],
                0..storeys * 32,
                fronts[(index + turn) as usize % 2],
            );
            map.gable(
                [west, south + 4, west + 64, south + 124],
                storeys * 32..storeys * 32 + 24,
                ROOF,
                STONE,
            );
        }
    }
    for (index, west) in (0..).zip((-600..600).step_by(200)) {
        let storeys = 4 - index % 2;
        map.block([west, -864, west + 200, -800], 0..storeys * 32, fronts[index as usize % 2]);
        map.gable([west + 4, -864, west + 196, -800], storeys * 32..storeys * 32 + 24, ROOF, STONE);
    }
}

/// Containers beside the road to the iron bridge, and a hall with a roof to fight from.
fn docks(map: &mut Map) {
    map.pave([-430, -600, -370, -BANK], ROAD);
    let stacks: [(_, _, &[Livery]); 9] = [
        ((-540, -150), 0, &[Red, Blue]),
        ((-470, -200), 90, &[Drab]),
        ((-560, -250), 6, &[Blue]),
        ((-500, -310), 0, &[Drab, Red]),
        ((-576, -380), 90, &[Red]),
        ((-476, -400), 84, &[Blue, Drab]),
        ((-530, -470), 0, &[Drab]),
        ((-392, -330), 70, &[Red]),
        ((-410, -490), 10, &[Blue]),
    ];
    for (place, yaw, stack) in stacks {
        map.containers(place, 0, stack).turn(yaw);
    }
    map.truck(-388, -200, 96, Blue);
    map.posts([-580, -116, -524, -76], 5, 0..92, Paint::Ochre);
    map.block([-586, -122, -518, -70], 92..100, Paint::Ochre);
    map.block([-564, -108, -540, -84], 100..114, kit::WINDSCREEN).top(Paint::Ochre);
    for x in [-560, -544] {
        map.board([x, -140, x, 20], 114..128, cutouts::GIRDER);
    }

    let height = TERRACE - 4;
    map.wall([-344, -136, -196, -130], 0..height, STONE, &[window(-316), gate(-270, 36, 28), window(-224)]);
    map.wall([-344, -226, -196, -220], 0..height, STONE, &[gate(-316, 32, 28)]);
    map.wall([-344, -220, -338, -136], 0..height, STONE, &[gate(-170, 28, 28)]);
    map.wall([-202, -220, -196, -136], 0..height, STONE, &[gate(-190, 28, 28)]);
    map.block([-346, -228, -194, -128], height..TERRACE, Paint::Stone).top(PAVING);
    map.crate_pile(-270, -180, 0, kit::CRATE);
    map.crate_at(-226, -156, 25, kit::CRATE);
    map.light(-270, 32.0, -160, true);
    map.ramp([-292, -254, -222, -228], 0..TERRACE, Side::East, STONE).top(PAVING);
    map.block([-222, -254, -194, -228], 0..TERRACE, STONE).top(PAVING);
    parapet(map, [-346, -228, -194, -128]);
}

/// A low wall on the canal's side of a terrace, with a taller pier at each end.
fn parapet(map: &mut Map, [west, _, east, north]: Area) {
    map.block([west + 12, north - 6, east - 12, north - 1], TERRACE..TERRACE + 11, STONE);
    for x in [west + 7, east - 7] {
        map.block(around(x, north - 15, 10, 26), TERRACE..TERRACE + 24, STONE);
    }
}

/// The avenue from the stone bridge, which runs past an arcade and splits round the church.
fn market(map: &mut Map, fronts: [Surface; 2], livery: Livery) {
    map.pave([-32, -300, 32, -120], ROAD);
    house(map, [-152, -226, -56, -130], 3, fronts[0]);
    house(map, [-340, -380, -212, -300], 2, fronts[1]);
    house(map, [-340, -476, -244, -416], 3, fronts[0]);
    house(map, [150, -470, 230, -310], 3, fronts[0]);
    map.block([-56, -200, -44, -156], 26..27, kit::AWNING);
    map.car(14, -190, 80, livery);

    let arcade = [56, -210, 216, -130];
    for x in (62..216).step_by(37) {
        for z in [-204, -136] {
            map.block(around(x, z, 8, 8), 0..TERRACE - 6, STONE);
        }
    }
    map.block(grown(arcade, 2), TERRACE - 6..TERRACE, STONE).top(PAVING);
    map.ramp([110, -238, 180, -212], 0..TERRACE, Side::West, STONE).top(PAVING);
    map.block([82, -238, 110, -212], 0..TERRACE, STONE).top(PAVING);
    parapet(map, grown(arcade, 2));
    map.crate_pile(140, -168, 90, kit::CRATE);

    let nave = [-40, -460, 40, -364];
    map.block(nave, 0..60, STONE);
    map.gable(nave, 60..100, ROOF, STONE);
    map.block(around(0, -346, 44, 44), 0..128, STONE);
    map.block(around(0, -346, 50, 50), 128..134, Paint::Stone);
    map.block(around(0, -346, 42, 42), 134..210, Paint::Teal).taper(0.0);
    map.sign((0, -324), Side::North, 20, 0..32, kit::DOOR);
    map.sign((0, -324), Side::North, 22, 92..114, kit::TARGET);
    for (x, z) in [(-130, -300), (-96, -370), (-156, -430), (96, -320), (92, -410)] {
        map.block(around(x, z, 34, 12), 0..11, kit::CRATE).top(Paint::Timber);
        for dx in [-20, 20] {
            map.block(around(x + dx, z, 2, 2), 0..28, Paint::Bark);
        }
        map.block(around(x, z, 46, 30), 27..35, kit::AWNING).ends(Paint::Red).ridge();
    }
    map.truck(-176, -264, 10, livery);
    map.crate_at(-70, -270, 30, kit::CRATE);
    map.crate_at(40, -276, 10, kit::CRATE);
}

/// Lawns on either side of the path from the far bank's iron bridge, and a hill with a bandstand.
fn park(map: &mut Map) {
    map.pave([264, -480, 384, -130], GRASS);
    map.pave([416, -480, 600, -130], GRASS);
    map.block(around(508, -300, 180, 250), 0..38, GRASS).taper(0.36);
    map.group(|map| {
        map.posts(around(508, -300, 44, 52), 3, 0..30, Paint::White);
        map.block(around(508, -300, 58, 66), 30..48, Paint::Teal).taper(0.1).underside(Paint::White);
        map.block([490, -264, 526, -259], 0..11, STONE);
        map.block([478, -318, 483, -282], 0..11, STONE);
    })
    .raise(38);
    map.block(around(322, -410, 110, 120), 0..18, GRASS).taper(0.35);
    for (x, z) in [
        (290, -160),
        (356, -230),
        (286, -300),
        (446, -150),
        (570, -150),
        (440, -456),
        (566, -456),
        (366, -340),
    ] {
        map.tree(x, z, Paint::Leaf.into());
    }
    for area in
        [[310, -196, 376, -186], [268, -256, 330, -246], [430, -196, 440, -170], [376, -310, 386, -262]]
    {
        map.block(area, 0..13, Paint::Pine).taper(0.9);
    }
    map.block(around(400, -380, 24, 24), 0..11, STONE).top(WATER).turn(45);
    map.block(around(400, -380, 8, 8), 11..44, STONE).taper(0.4);
}

/// Where a side gathers, behind a row of houses with a gap for each lane.
fn square(map: &mut Map, fronts: [Surface; 2], livery: Livery) {
    let row = [
        ([-568, -440], 2),
        ([-360, -208], 3),
        ([-160, -64], 2),
        ([64, 216], 2),
        ([264, 372], 3),
        ([428, 556], 2),
    ];
    for (index, ([west, east], storeys)) in row.into_iter().enumerate() {
        house(map, [west, -590, east, -526], storeys, fronts[index % 2]);
    }
    map.wall([-64, -574, 64, -544], 0..62, STONE, &[gate(-30, 40, 36), gate(30, 40, 36)]);
    map.block([-62, -578, 62, -540], 62..84, ROOF).ends(STONE).ridge();
    let paint = if let Blue = livery { Paint::Blue } else { Paint::Red };
    for (z, facing) in [(-544, Side::North), (-574, Side::South)] {
        map.sign((0, z), facing, 14, 22..56, paint.into());
    }
    map.pave([-600, -660, 600, -600], ROAD);
    for (x, yaw) in [(-400, 4), (-184, 176), (240, 8), (400, 184)] {
        map.truck(x, -634, yaw, Drab);
    }
    for x in [-480, -240, 240, 480] {
        map.tree(x, -772, Paint::Leaf.into());
    }
    map.block(around(0, -770, 26, 26), 0..14, STONE).taper(0.85);
    map.block(around(0, -770, 12, 12), 14..72, paint).taper(0.4);
}
