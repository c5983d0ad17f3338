//! The texture library in `data/texture/`, and the size at which each picture is laid on a map.

mod brush;
pub(crate) mod cutouts;
mod facades;
pub(crate) mod kit;
mod plain;

use super::surface::{Fit, Surface};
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

/// A picture that holds many small ones.
#[derive(Clone, Copy)]
struct Sheet {
    file: &'static str,
    width: usize,
    height: usize,
}

impl Sheet {
    const fn patch(self, left: usize, top: usize, width: usize, height: usize) -> Patch {
        Patch { sheet: self, left, top, width, height }
    }
}

/// A rectangle of a sheet, in pixels.
#[derive(Clone, Copy)]
struct Patch {
    sheet: Sheet,
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Patch {
    const fn inset(self, by: usize) -> Self {
        self.sheet.patch(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)
    }

    /// Stretched over a face, but for its outermost pixels, which filtering mixes with the neighbours.
    const fn whole(self) -> Surface {
        let Self { sheet, left, top, width, height } = self.inset(1);
        let (across, down) = (sheet.width as f32, sheet.height as f32);
        Surface {
            file: sheet.file,
            across: Fit::Stretch(left as f32 / across, (left + width) as f32 / across),
            down: Fit::Stretch(top as f32 / down, (top + height) as f32 / down),
        }
    }

    /// Stretched to a face's height, and repeated along it every `length` units.
    const fn band(self, length: f32) -> Surface {
        Surface { across: Fit::Repeat(length), ..self.whole() }
    }

    fn fill(self, sheet: &mut Canvas, picture: &Canvas) {
        for (x, y) in (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y))) {
            sheet.set(self.left + x, self.top + y, picture.get(x, y));
        }
    }
}
