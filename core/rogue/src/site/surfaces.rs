//! The free pack's surfaces under one name each. A few are laid at other sizes here, to suit a floor's walls.

pub(crate) use oxops_blocks::textures::cutouts::{DEAD_TREE, GIRDER, PALM};
use oxops_blocks::textures::kit::{self, Paint};
pub(crate) use oxops_blocks::textures::kit::{
    ARMY_CRATE, AWNING, BOOKS, CRATE, DOOR, GRILLE, HAZARD, HEADSTONE, MACHINES, PAINTING, SANDBAGS, SHUTTER,
    TARGET, WINDSCREEN,
};
pub(crate) use oxops_blocks::textures::{
    ADOBE, ASHLAR, ASPHALT, CARPET, CONCRETE, FACADE, GRASS, MARBLE, METAL, PAVING, PLASTER, ROAD, SAND,
    SIDING, SNOW, STAIRS, STONE, TENEMENT, TILE, WOOD,
};
use oxops_blocks::{Surface, textures};

/// The width of a window bay and the height of a storey.
pub(crate) const BAY: i32 = 32;

pub(crate) const ROCK: Surface = textures::ROCK.resized(130.0);
pub(crate) const SANDSTONE: Surface = textures::SANDSTONE.resized(150.0);
pub(crate) const WATER: Surface = textures::WATER.resized(90.0);
pub(crate) const BUNKER: Surface = Surface::band(textures::BUNKER.file, 48.0);
pub(crate) const CHAPEL: Surface = Surface::whole(textures::CHAPEL.file);
pub(crate) const FRIEZE: Surface = Surface::band(textures::FRIEZE.file, 40.0);
pub(crate) const WALLPAPER: Surface = Surface::band(textures::WALLPAPER.file, 44.0);
pub(crate) const WAREHOUSE: Surface = Surface::band(textures::WAREHOUSE.file, 64.0);

/// The sides of a red, a blue and an ochre container, each with the paint of its roof.
pub(crate) const CONTAINERS: [(Surface, Surface); 3] =
    [(kit::CONTAINERS[0], RED), (kit::CONTAINERS[1], BLUE), (kit::CONTAINERS[2], OCHRE)];
pub(crate) const RED_FLANK: Surface = kit::FLANKS[0];
pub(crate) const BLUE_FLANK: Surface = kit::FLANKS[1];
pub(crate) const ARMY_FLANK: Surface = kit::FLANKS[2];
pub(crate) const PIER_SIGN: Surface = kit::plaque(3).whole();
pub(crate) const OFFICE_SIGN: Surface = kit::plaque(4).whole();
pub(crate) const KEEP_OUT_SIGN: Surface = kit::plaque(7).whole();

pub(crate) const RED: Surface = Paint::Red.surface();
pub(crate) const BLUE: Surface = Paint::Blue.surface();
pub(crate) const OLIVE: Surface = Paint::Olive.surface();
pub(crate) const OCHRE: Surface = Paint::Ochre.surface();
pub(crate) const STEEL: Surface = Paint::Steel.surface();
pub(crate) const SOOT: Surface = Paint::Soot.surface();
pub(crate) const WHITE: Surface = Paint::White.surface();
pub(crate) const GLOW: Surface = Paint::Lamp.surface();
pub(crate) const BARK: Surface = Paint::Bark.surface();
pub(crate) const LEAF: Surface = Paint::Leaf.surface();
pub(crate) const PINE: Surface = Paint::Pine.surface();
pub(crate) const FROST: Surface = Paint::Frost.surface();
pub(crate) const CANVAS: Surface = Paint::Canvas.surface();
pub(crate) const GREY: Surface = Paint::Stone.surface();
pub(crate) const TEAL: Surface = Paint::Teal.surface();
pub(crate) const TIMBER: Surface = Paint::Timber.surface();
