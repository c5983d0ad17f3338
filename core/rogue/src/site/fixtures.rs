//! The catalogue of furniture. Each piece is long in X and has its back to +Z.

use super::surfaces::*;
use super::{HEADROOM, Pair, Part, Side, Surface, pair, part};

/// Kinds of prop.
const CAN: i8 = 0;
const COMPUTER: i8 = 9;

/// A few blocks that stand about as one thing.
#[derive(Debug)]
pub(crate) struct Fixture {
    /// The ground that it takes.
    pub(crate) size: Pair,
    pub(crate) parts: &'static [Part],
    /// How far it may be turned from square.
    pub(super) askew_deg: i32,
    /// The height of its light.
    pub(super) lamp: Option<f32>,
    /// The kind of prop that stands on it.
    pub(super) prop: Option<i8>,
}

const fn fixture(width: i32, depth: i32, askew_deg: i32, parts: &'static [Part]) -> Fixture {
    Fixture { size: pair(width, depth), parts, askew_deg, lamp: None, prop: None }
}

impl Fixture {
    pub(super) fn size_facing(&self, side: Side) -> Pair {
        if side.axis() == 1 { self.size } else { pair(self.size.y, self.size.x) }
    }

    const fn lit(self, height: f32) -> Self {
        Self { lamp: Some(height), ..self }
    }

    const fn bearing(self, prop: i8) -> Self {
        Self { prop: Some(prop), ..self }
    }
}

const fn stack(surface: Surface) -> [Part; 3] {
    let cube = part(14, 14, 0, 14, surface);
    [cube.at(-8, 0).turn(3), cube.at(8, 0).turn(-4), cube.lifted(14.0).at(1, 0).turn(-15)]
}

const fn saloon(flank: Surface, paint: Surface) -> [Part; 2] {
    [
        part(46, 20, 0, 10, flank).ends(GRILLE).top(paint),
        part(26, 18, 10, 17, WINDSCREEN).at(-2, 0).taper(0.8).top(paint),
    ]
}

const fn lorry(flank: Surface, paint: Surface, load: Surface) -> [Part; 3] {
    [
        part(64, 24, 0, 14, flank).ends(GRILLE).top(paint),
        part(16, 22, 14, 24, WINDSCREEN).at(17, 0).taper(0.85).top(paint),
        part(39, 23, 14, 32, load).at(-12, 0),
    ]
}

const fn crossed(height: i32, picture: Surface) -> [Part; 2] {
    [part(height, 0, 0, height, picture), part(height, 0, 0, height, picture).turn(90)]
}

pub(crate) const BOX: Fixture = fixture(16, 16, 25, &[part(14, 14, 0, 14, CRATE)]).bearing(CAN);
pub(crate) const BOXES: Fixture = fixture(32, 16, 10, &stack(CRATE));
pub(crate) const ARMY_BOX: Fixture = fixture(16, 16, 25, &[part(14, 14, 0, 14, ARMY_CRATE)]);
pub(crate) const ARMY_BOXES: Fixture = fixture(32, 16, 10, &stack(ARMY_CRATE));
pub(crate) const BREASTWORK: Fixture =
    fixture(38, 10, 15, &[part(38, 9, 0, 13, SANDBAGS).top(CANVAS).taper(0.9)]);
pub(crate) const BARRIER: Fixture = fixture(32, 8, 12, &[part(32, 7, 0, 12, HAZARD).top(GREY).taper(0.88)]);

pub(crate) const RED_CAR: Fixture = fixture(46, 20, 5, &saloon(RED_FLANK, RED));
pub(crate) const BLUE_CAR: Fixture = fixture(46, 20, 5, &saloon(BLUE_FLANK, BLUE));
pub(crate) const VAN: Fixture = fixture(64, 24, 3, &lorry(BLUE_FLANK, BLUE, WHITE));
pub(crate) const ARMY_TRUCK: Fixture = fixture(64, 24, 3, &lorry(ARMY_FLANK, OLIVE, CANVAS));

pub(crate) const STREET_LAMP: Fixture =
    fixture(4, 4, 0, &[part(2, 2, 0, 40, SOOT), part(4, 4, 40, 46, GLOW).taper(1.5).top(SOOT)]).lit(43.0);
pub(crate) const BRAZIER: Fixture =
    fixture(8, 8, 0, &[part(4, 4, 0, 12, SOOT).taper(2.0), part(6, 6, 12, 20, GLOW).taper(0.0).turn(45)])
        .lit(16.0);
pub(crate) const STALL: Fixture = fixture(
    40,
    20,
    0,
    &[
        part(34, 12, 0, 11, CRATE).top(TIMBER),
        part(3, 3, 11, HEADROOM, BARK),
        part(44, 28, HEADROOM, 41, AWNING).taper(0.5),
    ],
);
pub(crate) const OBELISK: Fixture = fixture(
    22,
    22,
    0,
    &[
        part(22, 22, 0, 12, ASHLAR).taper(0.9).top(TEAL),
        part(11, 11, 12, 62, ASHLAR).taper(0.6),
        part(7, 7, 62, 70, OCHRE).taper(0.0),
    ],
);

pub(crate) const TREE: Fixture = fixture(
    8,
    8,
    40,
    &[
        part(6, 6, 0, 35, BARK).taper(0.6),
        part(20, 20, HEADROOM, 44, LEAF).taper(1.9),
        part(38, 38, 44, 62, LEAF).taper(0.35),
    ],
);
pub(crate) const FIR: Fixture = fixture(
    8,
    8,
    40,
    &[
        part(4, 4, 0, 26, BARK),
        part(36, 36, 24, 62, PINE).taper(0.0),
        part(24, 24, 44, 80, FROST).taper(0.0).turn(45),
    ],
);
pub(crate) const PALM_TREE: Fixture = fixture(8, 8, 40, &crossed(66, PALM));
pub(crate) const BARE_TREE: Fixture = fixture(8, 8, 40, &crossed(48, DEAD_TREE));
pub(crate) const HEDGE: Fixture = fixture(40, 8, 0, &[part(40, 8, 0, 13, PINE).top(LEAF).taper(0.92)]);
pub(crate) const GREY_BOULDER: Fixture =
    fixture(26, 24, 40, &[part(26, 20, 0, 16, ROCK).taper(0.65).top(SNOW)]);
pub(crate) const RED_BOULDER: Fixture = fixture(26, 24, 40, &[part(26, 20, 0, 17, SANDSTONE).taper(0.65)]);
pub(crate) const COLUMN: Fixture =
    fixture(14, 14, 0, &[part(13, 13, 0, 46, ASHLAR).taper(0.8), part(11, 11, 46, 53, TEAL).taper(1.6)]);
pub(crate) const RUIN: Fixture = fixture(
    44,
    10,
    8,
    &[part(26, 8, 0, 30, FRIEZE).at(-9, 0).top(ASHLAR), part(18, 8, 0, 13, ASHLAR).at(13, 0)],
);

pub(crate) const CONSOLES: Fixture =
    fixture(48, 10, 0, &[part(48, 10, 0, 22, MACHINES).top(STEEL).ends(STEEL)]);
pub(crate) const GENERATOR: Fixture = fixture(
    28,
    18,
    0,
    &[part(28, 18, 0, 14, MACHINES).top(OLIVE), part(6, 6, 14, 48, RED).at(7, 0).turn(45)],
);
pub(crate) const STEEL_DESK: Fixture =
    fixture(26, 12, 0, &[part(26, 12, 0, 9, STEEL).top(WHITE)]).bearing(COMPUTER);
pub(crate) const BOOKCASE: Fixture = fixture(44, 8, 0, &[part(44, 8, 0, 27, BOOKS).top(BARK).ends(BARK)]);
pub(crate) const TABLE: Fixture =
    fixture(34, 16, 0, &[part(26, 9, 0, 8, BARK), part(34, 16, 8, 10, TIMBER)]).bearing(CAN);
pub(crate) const SOFA: Fixture =
    fixture(28, 12, 0, &[part(26, 9, 0, 6, TEAL).at(0, -1), part(28, 3, 0, 13, TEAL).at(0, 4)]);
pub(crate) const TOMB: Fixture =
    fixture(30, 15, 0, &[part(27, 12, 0, 10, STONE).ends(HEADSTONE), part(30, 15, 10, 13, GREY).taper(0.85)]);
pub(crate) const GRAVESTONE: Fixture =
    fixture(12, 4, 12, &[part(12, 3, 0, 15, HEADSTONE).ends(GREY).top(GREY)]);

/// The way down: a hatch under a gantry.
pub(crate) const EXIT: Fixture = fixture(
    40,
    40,
    0,
    &[
        part(38, 38, 0, 0, TEAL).lifted(0.24),
        part(28, 28, 0, 0, SHUTTER).lifted(0.34),
        part(3, 3, 0, 38, OCHRE).at(-19, 0),
        part(3, 3, 0, 38, OCHRE).at(19, 0),
        part(44, 5, 38, 43, TEAL).underside(GLOW),
    ],
)
.lit(34.0);
