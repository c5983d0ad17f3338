//! The pictures of the free pack's `data/texture`, and the size at which each is laid on a map.

pub mod cutouts;
pub mod kit;
mod sheet;

pub use self::sheet::{Patch, Sheet};
use crate::Surface;

pub const ASHLAR: Surface = Surface::tiled("ashlar.bmp", 48.0);
pub const ASPHALT: Surface = Surface::tiled("asphalt.bmp", 64.0);
pub const BRICK: Surface = Surface::tiled("brick.bmp", 28.0);
pub const CONCRETE: Surface = Surface::tiled("concrete.bmp", 64.0);
pub const DIRT: Surface = Surface::tiled("dirt.bmp", 64.0);
pub const GRASS: Surface = Surface::tiled("grass.bmp", 64.0);
pub const GRAVEL: Surface = Surface::tiled("gravel.bmp", 36.0);
pub const LEAVES: Surface = Surface::tiled("leaves.bmp", 36.0);
pub const MARBLE: Surface = Surface::tiled("marble.bmp", 40.0);
pub const METAL: Surface = Surface::tiled("metal.bmp", 48.0);
pub const PAVING: Surface = Surface::tiled("paving.bmp", 40.0);
pub const ROCK: Surface = Surface::tiled("rock.bmp", 150.0);
pub const ROOF: Surface = Surface::tiled("roof.bmp", 40.0);
pub const SAND: Surface = Surface::tiled("sand.bmp", 80.0);
pub const SANDSTONE: Surface = Surface::tiled("sandstone.bmp", 170.0);
pub const SIDING: Surface = Surface::tiled("siding.bmp", 48.0);
pub const SNOW: Surface = Surface::tiled("snow.bmp", 110.0);
pub const STAIRS: Surface = Surface::tiled("stairs.bmp", 36.0);
pub const STONE: Surface = Surface::tiled("stone.bmp", 48.0);
pub const WATER: Surface = Surface::tiled("water.bmp", 110.0);
pub const WOOD: Surface = Surface::tiled("wood.bmp", 32.0);

pub const ADOBE: Surface = Surface::storeys("adobe.bmp", 32.0, 4, 2);
pub const BARRACKS: Surface = Surface::storeys("barracks.bmp", 32.0, 4, 1);
pub const CHAPEL: Surface = Surface::storeys("chapel.bmp", 48.0, 1, 1);
pub const FACADE: Surface = Surface::storeys("facade.bmp", 32.0, 4, 4);
pub const GLASS: Surface = Surface::storeys("glass.bmp", 32.0, 2, 2);
pub const MANOR: Surface = Surface::storeys("manor.bmp", 32.0, 4, 2);
pub const TENEMENT: Surface = Surface::storeys("tenement.bmp", 32.0, 4, 4);
pub const WAREHOUSE: Surface = Surface::storeys("warehouse.bmp", 64.0, 1, 1);

pub const BUNKER: Surface = Surface::tiled("bunker.bmp", 34.0);
pub const STUCCO: Surface = Surface::tiled("stucco.bmp", 40.0);
pub const CROSSING: Surface = Surface::storeys("crossing.bmp", 64.0, 1, 1);

pub const FRIEZE: Surface = Surface::band("frieze.bmp", 28.0);
pub const ROAD: Surface = Surface::band("road.bmp", 72.0);
pub const WALL: Surface = Surface::band("wall.bmp", 64.0);
pub const WALLPAPER: Surface = Surface::tiled("wallpaper.bmp", 34.0);

pub const CARPET: Surface = Surface::tiled("carpet.bmp", 32.0);
pub const PLASTER: Surface = Surface::tiled("plaster.bmp", 64.0);
pub const TILE: Surface = Surface::tiled("tile.bmp", 48.0);
