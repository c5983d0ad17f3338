//! Finding a texture slot for a picture.

use oxops_content::brush::UNDRAWN;
use oxops_formats::bd1::{MAX_TEXTURES, TextureName};

use crate::document::{Document, Edit, FULL, Outcome};

/// How many faces show each slot.
pub(crate) fn uses(document: &Document) -> Vec<usize> {
    let mut uses = vec![0; document.mission().textures.len()];
    for face in document.blocks().iter().flat_map(|block| &block.faces) {
        if let Some(count) = face.slot(uses.len()).and_then(|slot| uses.get_mut(slot)) {
            *count += 1;
        }
    }
    uses
}

/// Dresses a slot. Its name in the map is settled when it is saved, with the picture beside it.
pub(crate) fn set(document: &mut Document, slot: usize, path: Option<String>) {
    if document.mission().textures[slot] != path {
        document.apply(Edit::Texture(slot, TextureName::default(), path));
    }
}

/// Gives a picture a slot without changing any face's looks: the one that has it, or else one that no face shows
/// and that is not in `keep`, or else one more.
pub(crate) fn take(document: &mut Document, path: Option<&str>, keep: &[usize]) -> Outcome<usize> {
    let paths = &document.mission().textures;
    if let Some(slot) = paths.iter().position(|held| held.as_deref() == path) {
        return Ok(slot);
    }
    let uses = uses(document);
    let free = (0..paths.len()).filter(|slot| uses[*slot] == 0 && !keep.contains(slot));
    // The game's own pictures give way before the author's.
    let worth =
        |&slot: &usize| paths[slot].as_ref().map(|path| (!path.starts_with("data/"), paths.len() - slot));
    let slot = free.min_by_key(worth).map_or_else(|| add(document), Ok)?;
    set(document, slot, path.map(str::to_owned));
    Ok(slot)
}

fn add(document: &mut Document) -> Outcome<usize> {
    let (mut names, mut paths) =
        (document.mission().blocks.textures.clone(), document.mission().textures.clone());
    let slot = Some(paths.len()).filter(|&count| count < MAX_TEXTURES).ok_or(FULL)?;
    // With more slots, a number that meant "not drawn" or wrapped round would mean something else.
    for index in 0..document.blocks().len() {
        if document.blocks()[index].faces.iter().any(|face| face.slot(slot) != face.slot(slot + 1)) {
            document.change_block(index, |block| {
                block
                    .faces
                    .iter_mut()
                    .for_each(|face| face.texture = face.slot(slot).map_or(UNDRAWN, |it| it as i32));
            });
        }
    }
    names.resize(slot + 1, TextureName::default());
    paths.push(None);
    document.apply(Edit::Textures(names, paths));
    Ok(slot)
}
