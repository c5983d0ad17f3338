//! A map and its points in either of the forms that a description can name: classic, or readable TOML.
//!
//! The name's extension decides. The TOML forms hold more: textures past ten, and ids past 255.

pub(crate) mod blocks_toml;
pub(crate) mod points_toml;
pub(crate) mod readable;
mod rewrite;

use oxops_formats::bd1::{self, BlockFile, TEXTURE_SLOTS};
use oxops_formats::pd1::{self, PointFile};
use oxops_formats::text::Encoding;

use self::readable::{Contents, Readable};
use self::rewrite::rewrite;
use crate::{Problem, limits, path, reason};

/// Whether a path from game data names a TOML form.
pub fn is_readable(name: &str) -> bool {
    path::has_extension(&path::tidy(name), "toml")
}

/// `bd1` if a block file can hold a map, or else `toml`.
pub fn map_extension(map: &BlockFile) -> &'static str {
    if map.textures.len() <= TEXTURE_SLOTS { "bd1" } else { "toml" }
}

/// `pd1` if a point file can hold some points, or else `toml`.
pub fn points_extension(file: &PointFile) -> &'static str {
    if file.points.iter().all(|point| point.wide_number().is_none()) { "pd1" } else { "toml" }
}

/// The most bytes that are read of a map or points.
pub(crate) fn max_bytes(name: &str) -> u64 {
    if is_readable(name) { limits::READABLE_BYTES } else { limits::FILE_BYTES }
}

fn refusal(name: &str) -> impl Fn(oxops_formats::Error) -> Problem {
    move |error| Problem::error(name, reason::of_format(&error))
}

fn open<'a>(name: &'a str, bytes: &'a [u8], wanted: Contents) -> Result<Readable<'a>, Problem> {
    let file = Readable::open(name, bytes)?;
    file.must_hold(wanted)?;
    Ok(file)
}

/// Reads a map, and gives the encoding of its textures' names: the one that it states, or else `assumed`.
pub fn read_map(name: &str, bytes: &[u8], assumed: Encoding) -> Result<(BlockFile, Encoding), Problem> {
    if !is_readable(name) {
        return Ok((bd1::read(bytes).map_err(refusal(name))?, assumed));
    }
    let (map, encoding) = blocks_toml::read(open(name, bytes, Contents::Blocks)?)?;
    bd1::check_finite(&map.blocks).map_err(refusal(name))?;
    Ok((map, encoding))
}

/// Reads points.
pub fn read_points(name: &str, bytes: &[u8]) -> Result<PointFile, Problem> {
    if !is_readable(name) {
        return pd1::read(bytes).map_err(refusal(name));
    }
    let file = points_toml::read(open(name, bytes, Contents::Points)?)?;
    pd1::check_finite(&file.points).map_err(refusal(name))?;
    Ok(file)
}

/// Writes a map whose textures' names are in `encoding`. If `old` is an earlier TOML form of it, the author's
/// comments stay, and so does the text of each block that has not changed.
pub fn write_map(
    name: &str,
    map: &BlockFile,
    encoding: Encoding,
    old: Option<&[u8]>,
) -> Result<Vec<u8>, Problem> {
    if !is_readable(name) {
        return bd1::write(map).map_err(refusal(name));
    }
    let plain = |bytes: &[u8]| {
        read_map(name, bytes, encoding).map(|(map, encoding)| blocks_toml::write(&map, encoding))
    };
    written(name, blocks_toml::write(map, encoding), old, plain)
}

/// Writes points likewise.
pub fn write_points(name: &str, file: &PointFile, old: Option<&[u8]>) -> Result<Vec<u8>, Problem> {
    if !is_readable(name) {
        return pd1::write(file).map_err(refusal(name));
    }
    written(name, points_toml::write(file), old, |bytes| {
        read_points(name, bytes).map(|it| points_toml::write(&it))
    })
}

/// A file that says what `new` does, and that loads. `plain` gives the text that we would write for a file.
fn written(
    name: &str,
    new: String,
    old: Option<&[u8]>,
    plain: impl Fn(&[u8]) -> Result<String, Problem>,
) -> Result<Vec<u8>, Problem> {
    let merged = old.and_then(|old| Some(rewrite(str::from_utf8(old).ok()?, &plain(old).ok()?, &new)));
    let text = match merged.filter(|text| plain(text.as_bytes()).is_ok_and(|again| again == new)) {
        Some(text) => text,
        None => plain(new.as_bytes())?,
    };
    if text.len() as u64 > limits::READABLE_BYTES {
        let (count, limit) = (text.len(), limits::READABLE_BYTES);
        return Err(Problem::error(name, format!("the result has {count} bytes, and the limit is {limit}")));
    }
    Ok(text.into_bytes())
}
