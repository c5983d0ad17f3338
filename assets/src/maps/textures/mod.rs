//! The texture library in `data/texture/`, and the size at which each picture is laid on a map.

pub(crate) mod cutouts;
mod facades;
pub(crate) mod kit;
mod patterns;
mod plain;
mod sheet;

use super::surface::Surface;
use crate::paint::Canvas;

/// Declares a [`Surface`] for each picture that the maps use, and lists every picture's painter.
macro_rules! library {
    ($($($name:ident = $fit:ident($($size:expr),+))? : $file:literal by $painter:expr;)*) => {
        $($(pub(crate) const $name: Surface = Surface::$fit($file, $($size),+);)?)*

        /// Every picture, by its file name.
        pub(super) fn paint() -> Vec<(&'static str, Canvas)> {
            vec![$(($file, $painter)),*]
        }
    };
}

library! {
    ASHLAR = tiled(48.0): "ashlar.bmp" by plain::ashlar();
    ASPHALT = tiled(64.0): "asphalt.bmp" by plain::asphalt();
    BRICK = tiled(28.0): "brick.bmp" by plain::brick();
    CONCRETE = tiled(64.0): "concrete.bmp" by plain::concrete();
    DIRT = tiled(64.0): "dirt.bmp" by plain::dirt();
    GRASS = tiled(64.0): "grass.bmp" by plain::grass();
    GRAVEL = tiled(36.0): "gravel.bmp" by plain::gravel();
    LEAVES = tiled(36.0): "leaves.bmp" by plain::leaves();
    MARBLE = tiled(40.0): "marble.bmp" by plain::marble();
    METAL = tiled(48.0): "metal.bmp" by plain::metal();
    PAVING = tiled(40.0): "paving.bmp" by plain::paving();
    ROCK = tiled(150.0): "rock.bmp" by plain::rock();
    ROOF = tiled(40.0): "roof.bmp" by plain::roof();
    SAND = tiled(80.0): "sand.bmp" by plain::sand();
    SANDSTONE = tiled(170.0): "sandstone.bmp" by plain::sandstone();
    SIDING = tiled(48.0): "siding.bmp" by plain::siding();
    SNOW = tiled(110.0): "snow.bmp" by plain::snow();
    STAIRS = tiled(36.0): "stairs.bmp" by plain::stairs();
    STONE = tiled(48.0): "stone.bmp" by plain::stone();
    WATER = tiled(110.0): "water.bmp" by plain::water();
    WOOD = tiled(32.0): "wood.bmp" by plain::wood();

    ADOBE = storeys(32.0, 4, 2): "adobe.bmp" by facades::adobe();
    BARRACKS = storeys(32.0, 4, 1): "barracks.bmp" by facades::barracks();
    CHAPEL = storeys(48.0, 1, 1): "chapel.bmp" by facades::chapel();
    FACADE = storeys(32.0, 4, 4): "facade.bmp" by facades::facade();
    GLASS = storeys(32.0, 2, 2): "glass.bmp" by plain::glass();
    MANOR = storeys(32.0, 4, 2): "manor.bmp" by facades::manor();
    TENEMENT = storeys(32.0, 4, 4): "tenement.bmp" by facades::tenement();
    WAREHOUSE = storeys(64.0, 1, 1): "warehouse.bmp" by facades::warehouse();

    BUNKER = tiled(34.0): "bunker.bmp" by facades::bunker();
    STUCCO = tiled(40.0): "stucco.bmp" by facades::stucco();
    CROSSING = storeys(64.0, 1, 1): "crossing.bmp" by plain::crossing();

    FRIEZE = band(28.0): "frieze.bmp" by facades::frieze();
    ROAD = band(72.0): "road.bmp" by plain::road();
    WALL = band(64.0): "wall.bmp" by facades::wall();
    WALLPAPER = tiled(34.0): "wallpaper.bmp" by facades::wallpaper();

    // For the editor, and as stand-ins for textures that other people's maps lack.
    : "carpet.bmp" by plain::carpet();
    : "ceiling.bmp" by plain::ceiling();
    : "container.bmp" by kit::container(128, 0xb25a4c);
    : "crate.bmp" by kit::wooden_crate();
    : "door.bmp" by kit::door();
    : "plaster.bmp" by plain::plaster();
    : "tile.bmp" by plain::tile();
    : "fence.dds" by cutouts::fence();
    : "foliage.dds" by cutouts::foliage();
    : "railing.dds" by cutouts::railing();

    : "kit.bmp" by kit::sheet();
    : "cutouts.dds" by cutouts::sheet();
}
