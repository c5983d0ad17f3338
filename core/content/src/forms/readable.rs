//! What the TOML forms of a map and of its points share.

use std::fmt;

use data_encoding::HEXLOWER_PERMISSIVE;
use oxops_formats::limits::RECORDS;
use oxops_toml::{Format, TomlFile};
use serde::de::{DeserializeOwned, Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use crate::{Problem, limits};

/// The version of both forms. Any change that an older reader would refuse or misread raises it.
/// Version 1 holds no more than the classic files do, and is written where that is enough.
const VERSION: u32 = 2;

pub(super) const ROW_HEADINGS: [&str; 2] = ["[[block]]", "[[point]]"];

/// The `format` key.
#[derive(Clone, Copy, PartialEq, Deserialize)]
pub(crate) enum Contents {
    #[serde(rename = "oxops-blocks")]
    Blocks,
    #[serde(rename = "oxops-points")]
    Points,
}

/// The keys that begin a file, with a comment on how to use it.
pub(super) fn heading(contents: Contents, trailing: &[u8], is_classic: bool) -> String {
    let (format, extension) = match contents {
        Contents::Blocks => ("oxops-blocks", "bd1"),
        Contents::Points => ("oxops-points", "pd1"),
    };
    let (advice, version) = if is_classic {
        (format!("To make the game's file: oxops convert NAME.toml NAME.{extension}"), 1)
    } else {
        (format!("This holds more than a .{extension} can, so the .mif names this file itself."), VERSION)
    };
    let mut text = format!(
        "# {advice}\n\
         # Coordinates are left-handed with Y up, and a human is 20 units tall.\n\
         format = \"{format}\"\nversion = {version}\n"
    );
    if !trailing.is_empty() {
        text += &format!("trailing = {} # left by a map editor; may be deleted\n", hex(trailing));
    }
    text
}

/// Cuts a file into pieces that can be parsed, unless it cannot be.
pub(crate) fn pieces<'a>(name: &'a str, bytes: &'a [u8]) -> Result<Vec<TomlFile<'a>>, Problem> {
    let format = Format { version: VERSION, max_bytes: limits::TOML_BYTES };
    Ok(format.open_in_pieces(name, bytes, &ROW_HEADINGS)?)
}

/// A file whose [`heading`] has been read.
pub(crate) struct Readable<'a> {
    pub(crate) contents: Contents,
    pub(super) trailing: Vec<u8>,
    pieces: Vec<TomlFile<'a>>,
}

impl<'a> Readable<'a> {
    /// Refuses a file of a version that we do not know.
    pub(crate) fn open(name: &'a str, bytes: &'a [u8]) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Heading {
            format: Contents,
            #[serde(rename = "version")]
            _version: u32,
            #[serde(default)]
            trailing: Hex,
        }
        let pieces = pieces(name, bytes)?;
        let Heading { format, trailing, .. } = pieces[0].parse()?;
        Ok(Self { contents: format, trailing: trailing.0, pieces })
    }

    /// Refuses points where a map is wanted, and the reverse.
    pub(super) fn must_hold(&self, wanted: Contents) -> Result<(), Problem> {
        let message = match wanted {
            _ if wanted == self.contents => return Ok(()),
            Contents::Blocks => "format: expected a map, \"oxops-blocks\", but these are points",
            Contents::Points => "format: expected points, \"oxops-points\", but this is a map",
        };
        Err(self.pieces[0].error_at("format", message.to_owned()).into())
    }

    /// Each piece, with what it holds besides the heading.
    pub(super) fn body<T: DeserializeOwned>(
        &self,
    ) -> impl Iterator<Item = Result<(&TomlFile<'a>, T), Problem>> {
        self.pieces.iter().map(|piece| Ok((piece, piece.parse_without(&["format", "version", "trailing"])?)))
    }
}

/// Refuses a piece with which the rows under `key` have come to more than a mission can have.
pub(super) fn within_limit(piece: &TomlFile<'_>, key: &str, count: usize) -> Result<(), Problem> {
    if count > RECORDS {
        return Err(piece.error_at(key, format!("{key}: there are more than {RECORDS}")).into());
    }
    Ok(())
}

pub(super) fn hex(bytes: &[u8]) -> String {
    format!("\"{}\"", HEXLOWER_PERMISSIVE.encode(bytes))
}

/// Bytes, written as a string of hexadecimal digits.
#[derive(Default, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Hex(pub(super) Vec<u8>);

impl TryFrom<String> for Hex {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        HEXLOWER_PERMISSIVE
            .decode(digits.as_bytes())
            .map(Self)
            .or(Err("expected pairs of hexadecimal digits"))
    }
}

/// A number that reads back to the bit. One that is not finite, as a texture coordinate may be, is written
/// as a string of its bits, since TOML does not tell one NaN from another.
#[derive(Clone, Copy, Default)]
pub(super) struct Number(pub(super) f32);

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let shortest = format!("{:?}", self.0);
        if !self.0.is_finite() {
            write!(out, "\"{:#010x}\"", self.0.to_bits())
        } else if shortest.parse().is_ok_and(|double: f64| double as f32 == self.0) {
            out.write_str(&shortest)
        } else {
            // TOML's floats are doubles, and rounding twice can land on the neighbouring value.
            write!(out, "{:?}", f64::from(self.0))
        }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberVisitor).map(Self)
    }
}

struct NumberVisitor;

impl Visitor<'_> for NumberVisitor {
    type Value = f32;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a finite number")
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<f32, E> {
        Ok(value as f32)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<f32, E> {
        Some(value as f32)
            .filter(|value| value.is_finite())
            .ok_or(E::invalid_value(Unexpected::Float(value), &self))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<f32, E> {
        let bits = text.strip_prefix("0x").and_then(|digits| u32::from_str_radix(digits, 16).ok());
        bits.map(f32::from_bits).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}

/// Exactly `N` items. A plain array would let further ones pass unnoticed.
#[derive(Clone, Copy)]
pub(super) struct Exactly<T, const N: usize>(pub(super) [T; N]);

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for Exactly<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let wrong = |items: Vec<T>| Error::custom(format!("expected {N} items, found {}", items.len()));
        Vec::deserialize(deserializer)?.try_into().map(Self).map_err(wrong)
    }
}

impl<const N: usize> Exactly<Number, N> {
    pub(super) fn floats(self) -> [f32; N] {
        self.0.map(|number| number.0)
    }
}

/// A TOML array on one line.
pub(super) fn array(items: impl IntoIterator<Item = impl ToString>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}
