//! Block files (`.bd1`): the map, made of six-sided solids.

use std::array;

use serde::{Deserialize, Serialize};

use crate::binary::{Table, count_bytes, until_zero};
use crate::error::at_most;
use crate::text::Encoding;
use crate::{Error, Place, Result};

/// The number of textures that a block file names.
pub const TEXTURE_SLOTS: usize = 10;

/// The most that its TOML form names.
pub const MAX_TEXTURES: usize = 4096;

/// The room for a texture's name, in bytes.
pub const NAME_BYTES: usize = 31;

/// For each face, the vertices at its corners A, B, C and D, which run clockwise seen from outside.
/// On a [`Block::cuboid`] the faces look toward +Y, −Y, −Z, +X, +Z and −X.
pub const FACE_CORNERS: [[usize; 4]; 6] =
    [[1, 0, 3, 2], [6, 7, 4, 5], [5, 4, 0, 1], [6, 5, 1, 2], [7, 6, 2, 3], [4, 7, 3, 0]];

/// A block's record, in 32-bit words: the X, Y and Z of its vertices, then these.
const U_AT: usize = 24;
const V_AT: usize = 48;
const TEXTURES_AT: usize = 72;
const FLAG_AT: usize = 78;
const BLOCK_BYTES: usize = 4 * (FLAG_AT + 1);

/// A whole block file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlockFile {
    /// File names, relative to the block file's folder. There are at least [`TEXTURE_SLOTS`].
    pub textures: Vec<TextureName>,
    /// Every block in the file, even past the 160 that OpenXOPS loads.
    pub blocks: Vec<Block>,
    /// The bytes after the last block, which mean nothing. Map editors leave ten.
    pub trailing: Vec<u8>,
}

impl Default for BlockFile {
    fn default() -> Self {
        Self {
            textures: vec![TextureName::default(); TEXTURE_SLOTS],
            blocks: Vec::new(),
            trailing: Vec::new(),
        }
    }
}

/// A texture's name as it is stored: encoded text up to the first zero byte, then junk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TextureName(pub [u8; NAME_BYTES]);

impl TextureName {
    /// Stores a name, which must fit [`NAME_BYTES`] once encoded.
    pub fn new(name: &str, encoding: Encoding) -> Result<Self> {
        if name.contains('\0') {
            return Err(Error::Unwritable { character: '\0', within: "a texture's name" });
        }
        let bytes = encoding.encode(name)?;
        at_most(NAME_BYTES, "bytes in a texture's name", bytes.len())?;
        Ok(Self(array::from_fn(|at| bytes.get(at).copied().unwrap_or(0))))
    }

    /// The encoded name, without the junk after it.
    pub fn bytes(&self) -> &[u8] {
        until_zero(&self.0)
    }

    /// The name without spaces around it; empty if the slot has no texture.
    pub fn decode(&self, encoding: Encoding) -> String {
        encoding.decode(self.bytes()).text.trim_ascii().to_owned()
    }
}

/// A solid with eight vertices and six faces, which need not be flat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    /// Finite world coordinates. On an upright box 0..4 are the top, and 4..8 lie under them.
    pub vertices: [[f32; 3]; 8],
    /// The faces, in the order of [`FACE_CORNERS`].
    pub faces: [Face; 6],
    /// Means nothing to the game. Map editors write 1.
    pub flag: i32,
}

/// How one face of a block is textured.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Face {
    /// U and V as stored, which is for the corners C, D, A and B: on a side, clockwise from the top left.
    /// They may be anything, even NaN; draw with [`Block::corners`].
    pub uvs: [[f32; 2]; 4],
    /// The texture slot as stored; see [`Face::slot`].
    pub texture: i32,
}

impl Face {
    /// A face that shows the whole picture of a slot once.
    pub const fn new(texture: i32) -> Self {
        Self { uvs: [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]], texture }
    }

    /// The texture slot in a map that has so many, or `None` for a face that is solid but never drawn. With the
    /// ten of a block file, only the low byte counts.
    pub fn slot(&self, slots: usize) -> Option<usize> {
        let slot = if slots > TEXTURE_SLOTS {
            usize::try_from(self.texture).ok()?
        } else {
            (self.texture as u8).into()
        };
        Some(slot).filter(|&slot| slot < slots.max(TEXTURE_SLOTS))
    }
}

/// A corner of a face, ready to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// World coordinates.
    pub position: [f32; 3],
    /// Finite texture coordinates: U to the right, V down.
    pub uv: [f32; 2],
}

impl Block {
    /// A block whose faces each show the whole picture of one texture slot.
    pub const fn new(vertices: [[f32; 3]; 8], texture: i32) -> Self {
        Self { vertices, faces: [Face::new(texture); 6], flag: 1 }
    }

    /// An upright box between its lowest and highest corner.
    pub const fn cuboid(low: [f32; 3], high: [f32; 3], texture: i32) -> Self {
        let ([x0, y0, z0], [x1, y1, z1]) = (low, high);
        #[rustfmt::skip]
        let vertices = [
            [x0, y1, z0], [x1, y1, z0], [x1, y1, z1], [x0, y1, z1],
            [x0, y0, z0], [x1, y0, z0], [x1, y0, z1], [x0, y0, z1],
        ];
        Self::new(vertices, texture)
    }

    /// The corners A, B, C and D of a face (0..6), which is drawn as the triangles ABC and ACD.
    pub fn corners(&self, face: usize) -> [Corner; 4] {
        array::from_fn(|corner| Corner {
            position: self.vertices[FACE_CORNERS[face][corner]],
            uv: self.faces[face].uvs[(corner + 2) % 4]
                .map(|value| if value.is_finite() { value } else { 0.0 }),
        })
    }

    fn from_bytes(record: &[u8; BLOCK_BYTES]) -> Self {
        let words = record.as_chunks().0;
        let float = |at: usize| f32::from_le_bytes(words[at]);
        Self {
            vertices: array::from_fn(|vertex| array::from_fn(|axis| float(8 * axis + vertex))),
            faces: array::from_fn(|face| Face {
                uvs: array::from_fn(|corner| [U_AT, V_AT].map(|start| float(start + 4 * face + corner))),
                texture: i32::from_le_bytes(words[TEXTURES_AT + face]),
            }),
            flag: i32::from_le_bytes(words[FLAG_AT]),
        }
    }

    fn append_to(&self, bytes: &mut Vec<u8>) {
        for axis in 0..3 {
            bytes.extend(self.vertices.iter().flat_map(|vertex| vertex[axis].to_le_bytes()));
        }
        for axis in 0..2 {
            bytes.extend(self.faces.iter().flat_map(|face| face.uvs).flat_map(|uv| uv[axis].to_le_bytes()));
        }
        bytes.extend(self.faces.iter().flat_map(|face| face.texture.to_le_bytes()));
        bytes.extend(self.flag.to_le_bytes());
    }
}

/// Refuses blocks of which a vertex is not finite.
pub fn check_finite(blocks: &[Block]) -> Result<()> {
    for (index, block) in blocks.iter().enumerate() {
        let coordinates = block.vertices.as_flattened();
        if let Some(at) = coordinates.iter().position(|value| !value.is_finite()) {
            let expected = format!("a finite {} for vertex {}", ["X", "Y", "Z"][at % 3], at / 3);
            return Err(Error::unexpected(Place::Block(index), expected, coordinates[at]));
        }
    }
    Ok(())
}

/// Reads a block file, refusing one that is cut short or has a vertex that is not finite.
pub fn read(bytes: &[u8]) -> Result<BlockFile> {
    let table = Table::split(bytes, TEXTURE_SLOTS * NAME_BYTES, "blocks")?;
    let blocks: Vec<_> = table.records.iter().map(Block::from_bytes).collect();
    check_finite(&blocks)?;
    let textures = table.before.as_chunks().0.iter().copied().map(TextureName).collect();
    Ok(BlockFile { textures, blocks, trailing: table.after.to_vec() })
}

/// Writes a block file, unless [`read`] would refuse it or its blocks or textures are too many.
pub fn write(file: &BlockFile) -> Result<Vec<u8>> {
    check_finite(&file.blocks)?;
    at_most(TEXTURE_SLOTS, "textures", file.textures.len())?;
    let mut bytes: Vec<u8> = file.textures.iter().flat_map(|name| name.0).collect();
    bytes.resize(TEXTURE_SLOTS * NAME_BYTES, 0);
    bytes.extend(count_bytes(file.blocks.len(), "blocks")?);
    for block in &file.blocks {
        block.append_to(&mut bytes);
    }
    bytes.extend(&file.trailing);
    Ok(bytes)
}
