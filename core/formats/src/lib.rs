//! The file formats of X Operations: bytes to plain structs and back.
//!
//! Each module is one format, with a `read` that takes the whole file and, in most, a `write` that returns it.
//! Nothing here opens a file, so an [`Error`] gives the place and the cause, and the caller adds the name.
//!
//! | module | file |
//! | --- | --- |
//! | [`bd1`] | a map: blocks and their textures |
//! | [`pd1`] | the points placed in a map, and what their numbers mean |
//! | [`mif`], [`briefing`] | the description of an add-on mission, and of an official one |
//! | [`msg`] | a mission's messages |
//! | [`prop_file`] | a mission's own prop |
//! | [`x`] | a DirectX model |
//! | [`picture`] | BMP, DDS, PNG, JPEG and TGA |
//! | [`media`] | any picture, model or sound, told from other files |
//! | [`config_dat`], [`ini`] | the settings of X Operations, and those that OpenXOPS adds |
//! | [`grid`] | a floor plan typed as 0s and 1s |
//!
//! Coordinates are left-handed with Y up, as in the files. Mission files come back from `write` byte for
//! byte as they were read, with whatever junk their editors left in them. Every file is untrusted: a
//! reader takes time in proportion to its input, and refuses what is past the [`limits`].
//!
//! The formats are those of X Operations, as OpenXOPS reads them.

#![forbid(unsafe_code)]

pub mod bd1;
mod binary;
pub mod briefing;
pub mod config_dat;
mod error;
pub mod grid;
pub mod ini;
pub mod limits;
pub mod media;
pub mod mif;
pub mod msg;
pub mod pd1;
pub mod picture;
pub mod prop_file;
pub mod text;
pub mod x;

pub use error::{Error, Place, Result};
