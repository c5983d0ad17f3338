//! The maps of the free pack, the texture library, and the vocabulary that they are built with.
//!
//! A map is a function in [`places`] that stands boxes, ramps and boards on a plain. Texture
//! coordinates, texture slots and the briefing's plan are all worked out from those.

mod area;
mod furniture;
mod map;
mod places;
mod plan;
#[cfg(test)]
mod tests;
mod textures;

pub(crate) use furniture::TOWER_FLOOR;
pub(crate) use map::Map;
pub(crate) use places::Place;
pub(crate) use plan::Plan;

use crate::Pack;

pub(crate) fn add(pack: &mut Pack) {
    for (file, picture) in textures::paint() {
        let bytes = if file.ends_with(".dds") { picture.dds() } else { picture.bmp() };
        pack.add(format!("data/texture/{file}"), bytes);
    }
    for map in Place::CLASSIC.into_iter().chain(Place::BATTLEFIELDS).map(Place::build) {
        pack.add(map.path(), oxops_formats::bd1::write(&map.blocks()).expect("a map fits its format"));
    }
    pack.add("data/briefing/np.bmp", plan::placeholder().bmp());
}
