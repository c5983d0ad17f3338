//! A kit for building maps of blocks in code, as the free pack and the roguelike do.
//!
//! A map is laid out on a whole-numbered plan of [`Rect`]s. Each block is a [`Piece`], whose faces wear
//! [`Surface`]s of the free pack's [`textures`]. [`blocks`] then works out the texture coordinates and slots.

#![forbid(unsafe_code)]
#![expect(missing_docs, reason = "most items are pictures and plain geometry, which their names describe")]

mod pair;
mod piece;
mod rect;
mod slots;
mod surface;
pub mod textures;

pub use pair::{Pair, pair};
pub use piece::{BOTTOM, ENDS, Piece, Pieces, TOP};
pub use rect::{Rect, Side};
pub use slots::blocks;
pub use surface::{Fit, Surface};
