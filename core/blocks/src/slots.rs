//! Turning pieces into the blocks of a block file.

use glam::Vec3;
use oxops_formats::bd1::{Block, Face};

use crate::Piece;
use crate::textures::cutouts;

/// The slot of a face that is solid but not drawn.
const NOT_DRAWN: i32 = -1;

/// The names of the textures by slot, and the blocks.
pub fn blocks<'a>(pieces: impl Iterator<Item = &'a Piece> + Clone) -> (Vec<&'static str>, Vec<Block>) {
    let mut files: Vec<_> =
        pieces.clone().flat_map(|piece| piece.faces).flatten().map(|it| it.file).collect();
    // Faces are blended in the order of their slots, so whatever can be seen through comes last.
    files.sort_by_key(|&file| (file == cutouts::SHEET.file, file));
    files.dedup();
    let blocks = pieces.map(|piece| to_block(piece, &files)).collect();
    (files, blocks)
}

fn to_block(piece: &Piece, files: &[&str]) -> Block {
    let mut block = Block::new(piece.corners.map(Vec3::into), NOT_DRAWN);
    for (index, face) in block.faces.iter_mut().enumerate() {
        if let Some(surface) = piece.faces[index] {
            let slot = files.iter().position(|&file| file == surface.file);
            *face = Face {
                uvs: surface.uvs(piece.face(index)),
                texture: slot.map_or(NOT_DRAWN, |slot| slot as i32),
            };
        }
    }
    block
}
