//! The pictures of the free pack's `data/texture`, and the scale at which each covers a face.

/// What one axis of a picture does along one axis of a face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lay {
    /// Starts again at each multiple of this many world units.
    Every(f32),
    /// Runs from here to there, whatever the face's size.
    Once(f32, f32),
    /// Shows whole windows or storeys, of which the picture has this many.
    Bays(f32),
}

/// The width of a window bay and the height of a storey.
pub(crate) const BAY: i32 = 32;

impl Lay {
    /// The texture coordinate at `at`, on a face that reaches from `low` to `high`.
    pub(super) fn coordinate(self, at: f32, low: f32, high: f32) -> f32 {
        let share = (at - low) / (high - low).max(0.001);
        match self {
            Self::Every(period) => at / period,
            Self::Once(first, last) => first + share * (last - first),
            Self::Bays(bays) => 1.0 - (1.0 - share) * ((high - low) / BAY as f32).round().max(1.0) / bays,
        }
    }
}

/// A picture, and how it lies across and down a face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Skin {
    pub(crate) file: &'static str,
    pub(super) lay: [Lay; 2],
}

const WHOLE: Lay = Lay::Once(0.0, 1.0);
const KIT: &str = "kit.bmp";
pub(super) const CUTOUTS: &str = "cutouts.dds";

const fn tile(file: &'static str, period: f32) -> Skin {
    Skin { file, lay: [Lay::Every(period); 2] }
}

const fn frieze(file: &'static str, period: f32) -> Skin {
    Skin { file, lay: [Lay::Every(period), WHOLE] }
}

const fn front(file: &'static str, storeys: f32) -> Skin {
    Skin { file, lay: [Lay::Bays(4.0), Lay::Bays(storeys)] }
}

/// Pixels of one of the two sheets, which are 512 by 1024. The rim is left out, since it blurs.
const fn cut(file: &'static str, [x, y, width, height]: [u16; 4]) -> Skin {
    let across = Lay::Once((x + 1) as f32 / 512.0, (x + width - 1) as f32 / 512.0);
    Skin { file, lay: [across, Lay::Once((y + 1) as f32 / 1024.0, (y + height - 1) as f32 / 1024.0)] }
}

/// A whole row of a sheet, which repeats sideways.
const fn ribbon(file: &'static str, y: u16, height: u16, period: f32) -> Skin {
    Skin { file, lay: [Lay::Every(period), cut(file, [0, y, 512, height]).lay[1]] }
}

const fn paint(column: u16, row: u16) -> Skin {
    cut(KIT, [column * 64 + 12, 972 + row * 32, 40, 8])
}

/// Each floor paints its own.
pub(crate) const SHADE: Skin = Skin { file: "shade.dds", lay: [WHOLE; 2] };

pub(crate) const ASHLAR: Skin = tile("ashlar.bmp", 48.0);
pub(crate) const ASPHALT: Skin = tile("asphalt.bmp", 64.0);
pub(crate) const CARPET: Skin = tile("carpet.bmp", 32.0);
pub(crate) const CONCRETE: Skin = tile("concrete.bmp", 64.0);
pub(crate) const GRASS: Skin = tile("grass.bmp", 64.0);
pub(crate) const MARBLE: Skin = tile("marble.bmp", 40.0);
pub(crate) const METAL: Skin = tile("metal.bmp", 48.0);
pub(crate) const PAVING: Skin = tile("paving.bmp", 40.0);
pub(crate) const PLASTER: Skin = tile("plaster.bmp", 64.0);
pub(crate) const ROCK: Skin = tile("rock.bmp", 130.0);
pub(crate) const SAND: Skin = tile("sand.bmp", 80.0);
pub(crate) const SANDSTONE: Skin = tile("sandstone.bmp", 150.0);
pub(crate) const SIDING: Skin = tile("siding.bmp", 48.0);
pub(crate) const SNOW: Skin = tile("snow.bmp", 110.0);
pub(crate) const STAIRS: Skin = tile("stairs.bmp", 36.0);
pub(crate) const STONE: Skin = tile("stone.bmp", 48.0);
pub(crate) const TILE: Skin = tile("tile.bmp", 48.0);
pub(crate) const WATER: Skin = tile("water.bmp", 90.0);
pub(crate) const WOOD: Skin = tile("wood.bmp", 32.0);

pub(crate) const BUNKER: Skin = frieze("bunker.bmp", 48.0);
pub(crate) const CHAPEL: Skin = Skin { file: "chapel.bmp", lay: [WHOLE; 2] };
pub(crate) const FRIEZE: Skin = frieze("frieze.bmp", 40.0);
pub(crate) const ROAD: Skin = frieze("road.bmp", 72.0);
pub(crate) const WALLPAPER: Skin = frieze("wallpaper.bmp", 44.0);
pub(crate) const WAREHOUSE: Skin = frieze("warehouse.bmp", 64.0);

pub(crate) const ADOBE: Skin = front("adobe.bmp", 2.0);
pub(crate) const FACADE: Skin = front("facade.bmp", 4.0);
pub(crate) const TENEMENT: Skin = front("tenement.bmp", 4.0);

/// The sides of a red, a blue and an ochre container, each with the paint of its roof.
pub(crate) const CONTAINERS: [(Skin, Skin); 3] = [
    (ribbon(KIT, 0, 64, 128.0), RED),
    (ribbon(KIT, 64, 64, 128.0), BLUE),
    (ribbon(KIT, 128, 64, 128.0), OCHRE),
];
pub(crate) const SANDBAGS: Skin = ribbon(KIT, 192, 64, 96.0);
pub(crate) const HAZARD: Skin = ribbon(KIT, 256, 64, 96.0);
pub(crate) const AWNING: Skin = ribbon(KIT, 320, 64, 96.0);
pub(crate) const BOOKS: Skin = ribbon(KIT, 384, 64, 128.0);
pub(crate) const MACHINES: Skin = ribbon(KIT, 448, 64, 128.0);

pub(crate) const CRATE: Skin = cut(KIT, [0, 512, 128, 128]);
pub(crate) const ARMY_CRATE: Skin = cut(KIT, [128, 512, 128, 128]);
pub(crate) const DOOR: Skin = cut(KIT, [256, 512, 128, 128]);
pub(crate) const SHUTTER: Skin = cut(KIT, [384, 512, 128, 128]);
pub(crate) const TARGET: Skin = cut(KIT, [0, 640, 128, 128]);
pub(crate) const HEADSTONE: Skin = cut(KIT, [128, 640, 128, 128]);
pub(crate) const PAINTING: Skin = cut(KIT, [256, 640, 128, 128]);
pub(crate) const GRILLE: Skin = cut(KIT, [384, 640, 128, 128]);
pub(crate) const RED_FLANK: Skin = cut(KIT, [0, 768, 256, 64]);
pub(crate) const BLUE_FLANK: Skin = cut(KIT, [256, 768, 256, 64]);
pub(crate) const ARMY_FLANK: Skin = cut(KIT, [0, 832, 256, 64]);
pub(crate) const WINDOWS: Skin = cut(KIT, [256, 832, 256, 64]);
pub(crate) const PIER_SIGN: Skin = cut(KIT, [384, 896, 128, 32]);
pub(crate) const OFFICE_SIGN: Skin = cut(KIT, [0, 928, 128, 32]);
pub(crate) const KEEP_OUT_SIGN: Skin = cut(KIT, [384, 928, 128, 32]);

pub(crate) const RED: Skin = paint(0, 0);
pub(crate) const BLUE: Skin = paint(1, 0);
pub(crate) const OLIVE: Skin = paint(2, 0);
pub(crate) const OCHRE: Skin = paint(3, 0);
pub(crate) const STEEL: Skin = paint(4, 0);
pub(crate) const SOOT: Skin = paint(5, 0);
pub(crate) const WHITE: Skin = paint(6, 0);
pub(crate) const GLOW: Skin = paint(7, 0);
pub(crate) const BARK: Skin = paint(0, 1);
pub(crate) const LEAF: Skin = paint(1, 1);
pub(crate) const PINE: Skin = paint(2, 1);
pub(crate) const FROST: Skin = paint(3, 1);
pub(crate) const CANVAS: Skin = paint(4, 1);
pub(crate) const GREY: Skin = paint(5, 1);
pub(crate) const TEAL: Skin = paint(6, 1);
pub(crate) const TIMBER: Skin = paint(7, 1);

pub(crate) const PALM: Skin = cut(CUTOUTS, [0, 256, 256, 256]);
pub(crate) const DEAD_TREE: Skin = cut(CUTOUTS, [256, 256, 256, 256]);
pub(crate) const GIRDER: Skin = ribbon(CUTOUTS, 944, 64, 112.0);
