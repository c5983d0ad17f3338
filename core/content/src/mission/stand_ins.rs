//! The free pack's art, in place of what a recorded mission names and nobody here has.

use std::sync::Arc;

use oxops_formats::bd1::{FACE_CORNERS, Face};
use oxops_sim::Map;
use oxops_tables::{Table, Tables};

use super::Mission;
use crate::path;

/// One for each of a map's slots.
const TEXTURES: [&str; 10] =
    ["concrete", "plaster", "paving", "stone", "wood", "ashlar", "metal", "tile", "sandstone", "siding"];
/// What [`plain_faces`] show, in `data/texture`: the ground, and the walls.
pub const PLAIN_TEXTURES: [&str; 2] = ["paving.bmp", "plaster.bmp"];
/// The width of those pictures, in units.
const PLAIN_PERIOD: f32 = 48.0;
/// The texture of a face that is not drawn.
const UNSEEN: i32 = -1;
/// The built-in rows whose art stands in for that of a new one: an MP5 and a cardboard box.
const WEAPON: u8 = 1;
const PROP: u8 = 8;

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

/// Replaces each picture, model and sound that the mission's layers lack. `map` has its blocks.
pub(super) fn fill_in(mission: &mut Mission, map: &Map) {
    let layers = mission.layers.clone();
    let lacks = |file: &str| path::optional(file).is_some_and(|file| layers.layer_of(file).is_none());

    for (slot, texture) in mission.textures.iter_mut().enumerate() {
        let Some(missing) = texture.take_if(|texture| lacks(texture)) else { continue };
        let namesake = format!("data/texture/{}", path::split(&missing).1);
        let (blocks, is_its) = (&mut mission.blocks.blocks, |face: &Face| face.slot() == Some(slot));
        if !lacks(&namesake) {
            *texture = Some(namesake);
        } else if blocks
            .iter()
            .zip(map.blocks())
            .any(|(block, it)| it.is_solid() && block.faces.iter().any(is_its))
        {
            *texture = Some(format!("data/texture/{}.bmp", TEXTURES[slot]));
        } else {
            // What only boards wear is leaves, fences or shadows, and a wall in its place would mislead.
            let faces = blocks.iter_mut().flat_map(|block| &mut block.faces);
            faces.filter(|face| is_its(face)).for_each(|face| face.texture = UNSEEN);
        }
    }

    let (ours, tables) = (Tables::builtin(), Arc::make_mut(&mut mission.tables));
    // The files of one group are replaced together, as a picture fits only its own model.
    macro_rules! replace {
        ($row:expr, $like:expr, $([$($file:ident),+ $(; $($with:ident),+)?])+) => {$(
            if let Some(like) = $like.filter(|_| $(lacks(&$row.$file))||+) {
                $($row.$file.clone_from(&like.$file);)+
                $($($row.$with = like.$with;)+)?
            }
        )+};
    }
    macro_rules! replace_in {
        ($table:ident, $otherwise:expr, $($groups:tt)+) => {
            for row in tables.$table.iter_mut() {
                replace!(row, row_or(&ours.$table, row.id, $otherwise), $($groups)+);
            }
        };
    }
    replace_in!(weapons, WEAPON, [model, texture; scale, hold_offset][sound]);
    replace_in!(props, PROP, [model, texture][sound]);
    replace_in!(bullets, 0, [model, texture; scale]);
    replace_in!(human_bodies, 0, [model]);
    replace_in!(human_textures, 0, [path]);
    if let Some(prop) = &mut mission.prop {
        replace!(prop, ours.props.get(PROP), [model, texture][sound]);
    }
}

fn row_or<R>(table: &Table<R>, id: u8, otherwise: u8) -> Option<&R> {
    table.get(id).or(table.get(otherwise))
}
