//! Finding slots for the textures of pasted blocks.

use std::collections::{BTreeMap, BTreeSet};

use oxops_content::Mission;
use oxops_content::brush::UNDRAWN;
use oxops_content::path::file_name;
use oxops_formats::bd1::Block;

use crate::blocks::slots;
use crate::document::{Document, Outcome};
use crate::media;

/// The slot that shows the same picture as one of another mission's does, under whatever name.
fn twin(mission: &Mission, from: &Mission, slot: usize) -> Option<usize> {
    let path = &from.textures[slot];
    let picture = |mission: &Mission, path: &Option<String>| mission.layers.read(path.as_ref()?).ok();
    let wanted = picture(from, path);
    let mut slots: Vec<_> = (0..mission.textures.len()).collect();
    let name = |path: &Option<String>| path.as_deref().map(file_name).map(str::to_lowercase);
    // The likely ones first, so that few are read.
    slots.sort_by_cached_key(|&other| (name(&mission.textures[other]) != name(path), other != slot));
    slots.into_iter().find(|&other| {
        let other = &mission.textures[other];
        (wanted.is_some() || name(other) == name(path)) && picture(mission, other) == wanted
    })
}

/// The blocks of another mission, in the document's slots. A picture that it lacks takes a slot that no face wears,
/// or else a new one.
pub(super) fn dressed(document: &mut Document, from: &Mission) -> Outcome<Vec<Block>> {
    let faces = from.blocks.blocks.iter().flat_map(|block| block.faces);
    let worn: BTreeSet<_> = faces.filter_map(|face| face.slot(from.textures.len())).collect();
    let mut slots: BTreeMap<_, _> =
        worn.into_iter().map(|slot| (slot, twin(document.mission(), from, slot))).collect();
    let mut taken: Vec<_> = slots.values().flatten().copied().collect();
    for (&theirs, ours) in slots.iter_mut().filter(|(_, ours)| ours.is_none()) {
        let path = from.textures[theirs].as_ref().map(|path| {
            let path = media::bring(document, &from.layers, path);
            // Of a missing picture only the name goes along: its folder may be one that a prefab made up.
            if document.mission().layers.layer_of(&path).is_some() {
                path
            } else {
                file_name(&path).to_owned()
            }
        });
        taken.push(*ours.insert(slots::take(document, path.as_deref(), &taken)?));
    }

    let (mut blocks, count) = (from.blocks.blocks.clone(), document.mission().textures.len());
    for face in blocks.iter_mut().flat_map(|block| &mut block.faces) {
        let slot = face.slot(from.textures.len()).and_then(|slot| slots[&slot]);
        if face.slot(count) != slot {
            face.texture = slot.map_or(UNDRAWN, |slot| slot as i32);
        }
    }
    Ok(blocks)
}
