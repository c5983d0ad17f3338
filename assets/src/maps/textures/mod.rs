//! Painting the texture library in `data/texture/`.

mod cutouts;
mod facades;
mod kit;
mod patterns;
mod plain;

use oxops_blocks::textures::{self, Patch};

use crate::paint::Canvas;

/// Every picture, by its file name.
pub(super) fn paint() -> Vec<(&'static str, Canvas)> {
    vec![
        (textures::ASHLAR.file, plain::ashlar()),
        (textures::ASPHALT.file, plain::asphalt()),
        (textures::BRICK.file, plain::brick()),
        (textures::CONCRETE.file, plain::concrete()),
        (textures::DIRT.file, plain::dirt()),
        (textures::GRASS.file, plain::grass()),
        (textures::GRAVEL.file, plain::gravel()),
        (textures::LEAVES.file, plain::leaves()),
        (textures::MARBLE.file, plain::marble()),
        (textures::METAL.file, plain::metal()),
        (textures::PAVING.file, plain::paving()),
        (textures::ROCK.file, plain::rock()),
        (textures::ROOF.file, plain::roof()),
        (textures::SAND.file, plain::sand()),
        (textures::SANDSTONE.file, plain::sandstone()),
        (textures::SIDING.file, plain::siding()),
        (textures::SNOW.file, plain::snow()),
        (textures::STAIRS.file, plain::stairs()),
        (textures::STONE.file, plain::stone()),
        (textures::WATER.file, plain::water()),
        (textures::WOOD.file, plain::wood()),
        (textures::ADOBE.file, facades::adobe()),
        (textures::BARRACKS.file, facades::barracks()),
        (textures::CHAPEL.file, facades::chapel()),
        (textures::FACADE.file, facades::facade()),
        (textures::GLASS.file, plain::glass()),
        (textures::MANOR.file, facades::manor()),
        (textures::TENEMENT.file, facades::tenement()),
        (textures::WAREHOUSE.file, facades::warehouse()),
        (textures::BUNKER.file, facades::bunker()),
        (textures::STUCCO.file, facades::stucco()),
        (textures::CROSSING.file, plain::crossing()),
        (textures::FRIEZE.file, facades::frieze()),
        (textures::ROAD.file, plain::road()),
        (textures::WALL.file, facades::wall()),
        (textures::WALLPAPER.file, facades::wallpaper()),
        // For the editor, and as stand-ins for textures that other people's maps lack.
        (textures::CARPET.file, plain::carpet()),
        ("ceiling.bmp", plain::ceiling()),
        ("container.bmp", kit::container(128, 0xb25a4c)),
        ("crate.bmp", kit::wooden_crate()),
        ("door.bmp", kit::door()),
        ("paper.bmp", plain::paper()),
        (textures::PLASTER.file, plain::plaster()),
        (textures::TILE.file, plain::tile()),
        ("fence.dds", cutouts::fence()),
        ("foliage.dds", cutouts::foliage()),
        ("railing.dds", cutouts::railing()),
        (textures::kit::SHEET.file, kit::sheet()),
        (textures::cutouts::SHEET.file, cutouts::sheet()),
    ]
}

/// Copies a picture to its place on a sheet.
fn fill(sheet: &mut Canvas, place: Patch, picture: &Canvas) {
    for (x, y) in (0..place.height).flat_map(|y| (0..place.width).map(move |x| (x, y))) {
        sheet.set(place.left + x, place.top + y, picture.get(x, y));
    }
}
