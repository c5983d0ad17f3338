//! DirectX models (`.x`).
//!
//! The game draws a model unlit, with one picture of its own choice. So of all that the format can hold
//! only positions, faces and texture coordinates are kept, and every mesh in a file is merged into one.

mod binary;
mod mszip;
mod parser;
mod text;
mod token;
mod writer;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
pub use writer::write;

use self::binary::{BinaryTokens, Element};
use self::text::TextTokens;
use self::token::{Token, Tokens};
use crate::error::at_most;
use crate::text::Decoding;
use crate::{Error, Place, Result, limits};

/// The header: `xof `, a version, a form and the bits in a float, four characters each.
const HEADER_BYTES: usize = 16;

/// A rigid model.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mesh {
    /// Finite coordinates, left-handed with Y up.
    pub positions: Vec<[f32; 3]>,
    /// One finite pair for each position: U to the right, V down. Zero where the file gives none.
    pub uvs: Vec<[f32; 2]>,
    /// Indices of positions, which run clockwise seen from the front.
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// Adds a convex polygon with vertices of its own, given as positions and texture coordinates that
    /// run clockwise seen from the front.
    pub fn add_polygon(&mut self, corners: impl IntoIterator<Item = ([f32; 3], [f32; 2])>) {
        let first = self.positions.len() as u32;
        for (position, uv) in corners {
            self.positions.push(position);
            self.uvs.push(uv);
        }
        let end = self.positions.len() as u32;
        self.triangles.extend((first + 2..end).map(|last| [first, last - 1, last]));
    }
}

/// Reads a model in any of the format's forms: text or binary, plain or compressed.
///
/// Frames' transforms are applied, and polygons become fans of triangles, degenerate ones included.
pub fn read(bytes: &[u8]) -> Result<Mesh> {
    at_most(limits::MODEL_BYTES, "bytes in a model", bytes.len())?;
    let Some((header, body)) =
        bytes.split_first_chunk::<HEADER_BYTES>().filter(|_| bytes.starts_with(b"xof "))
    else {
        return read_resaved_text(bytes);
    };
    let float = if header.ends_with(b"64") { Element::Double } else { Element::Single };
    match &header[8..12] {
        b"txt " => read_text(body),
        b"tzip" => read_text(&mszip::inflate(body)?),
        b"bin " => parser::parse(BinaryTokens::new(body, float)),
        b"bzip" => parser::parse(BinaryTokens::new(&mszip::inflate(body)?, float)),
        _ => read_resaved_text(bytes),
    }
}

fn read_text(body: &[u8]) -> Result<Mesh> {
    parser::parse(TextTokens::new(&decode(body)?))
}

/// Only ASCII means anything in a model, but names must be decoded all the same: the second byte of a
/// Shift-JIS character may be a brace.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let mut text = Decoding::default().decode(bytes).text;
    at_most(limits::MODEL_BYTES, "bytes in a model once decoded", text.len())?;
    if let Cow::Owned(copy) = &mut text {
        // The decoder makes room for the worst case, which is three times the input.
        copy.shrink_to_fit();
    }
    Ok(text)
}

/// Reads text whose header an editor has moved, by a byte-order mark, spaces or a comment.
fn read_resaved_text(bytes: &[u8]) -> Result<Mesh> {
    let text = decode(bytes)?;
    let mut tokens = TextTokens::new(&text);
    let mut expect = |ending: &str| match tokens.next()? {
        Token::Word(word) if word.to_ascii_lowercase().ends_with(ending) => Ok(()),
        other => Err(Error::unexpected(Place::Byte(0), "a header such as \"xof 0302txt 0032\"", other)),
    };
    expect("xof")?;
    expect("txt")?;
    parser::parse(tokens)
}
