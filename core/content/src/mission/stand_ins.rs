//! Readying a recorded map to be drawn without its own pictures. The view stands in for whatever is still missing.

use std::collections::BTreeSet;

use oxops_formats::bd1::{FACE_CORNERS, Face};
use oxops_sim::Map;

use super::Mission;
use crate::path;

/// What [`plain_faces`] show, in `data/texture`: the ground, and the walls.
pub const PLAIN_TEXTURES: [&str; 2] = ["paving.bmp", "plaster.bmp"];
/// The width of those pictures, in units.
const PLAIN_PERIOD: f32 = 48.0;
/// The texture of a face that is not drawn.
const UNSEEN: i32 = -1;

/// Faces for a block of which only the shape is known. A board is left out, since most are see-through.
pub fn plain_faces(block: &oxops_sim::Block) -> [Face; 6] {
    std::array::from_fn(|face| {
        let normal = block.normal(face as u8).abs();
        let is_level = normal.y > 0.5;
        let uvs = [2, 3, 0, 1].map(|corner| {
            let at = block.corners()[FACE_CORNERS[face][corner]] / PLAIN_PERIOD;
            if is_level { [at.x, at.z] } else { [if normal.x > normal.z { at.z } else { at.x }, -at.y] }
        });
        Face { uvs, texture: if block.is_solid() { i32::from(!is_level) } else { UNSEEN } }
    })
}

/// Deals with each of the map's pictures that the mission's layers lack. `map` has its blocks.
pub(crate) fn fill_in(mission: &mut Mission, map: &Map) {
    let (layers, blocks, slots) = (&mission.layers, &mut mission.blocks.blocks, mission.textures.len());
    let solids = blocks.iter().zip(map.blocks()).filter(|(_, block)| block.is_solid());
    let on_solids: BTreeSet<_> =
        solids.flat_map(|(block, _)| block.faces).filter_map(|face| face.slot(slots)).collect();
    let mut left_out = BTreeSet::new();
    for (slot, texture) in mission.textures.iter_mut().enumerate() {
        let Some(missing) = texture.as_mut().filter(|path| layers.layer_of(path).is_none()) else { continue };
        // Whoever watches without the add-on need not be told of each picture.
        layers.is_first_warning(missing);
        let namesake = format!("data/texture/{}", path::split(missing).1);
        if layers.layer_of(&namesake).is_some() {
            *missing = namesake;
        } else if !on_solids.contains(&slot) {
            // What only boards wear is leaves, fences or shadows, and a wall in its place would mislead.
            left_out.insert(slot);
        }
    }
    let faces = blocks.iter_mut().flat_map(|block| &mut block.faces);
    faces
        .filter(|face| face.slot(slots).is_some_and(|slot| left_out.contains(&slot)))
        .for_each(|face| face.texture = UNSEEN);
}
