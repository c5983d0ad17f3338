//! Bytes to text and back.

use std::borrow::Cow;
use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

use super::END_OF_FILE;
use crate::{Error, Result};

/// How much of a text the detector is shown. It tries two dozen encodings on each byte.
const SAMPLE_BYTES: usize = 64 << 10;

/// What decides the encoding of text that has no byte-order mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Decoding {
    /// It is detected, and expected to be Japanese.
    #[default]
    HintedJapanese,
    /// It is detected, and expected to be Korean.
    HintedKorean,
    /// It is this one, whatever the text looks like.
    Named(Encoding),
}

impl Decoding {
    /// The encoding of new files, and of names that are too short to judge.
    pub fn assumed(self) -> Encoding {
        match self {
            Self::HintedJapanese => Encoding::SHIFT_JIS,
            Self::HintedKorean => Encoding::KOREAN,
            Self::Named(encoding) => encoding,
        }
    }

    /// The encoding of a text. That of plain ASCII is the [assumed](Self::assumed) one, so that OpenXOPS
    /// can read what is added to it.
    pub fn encoding_of(self, bytes: &[u8]) -> Encoding {
        let domain: &[u8] = match self {
            Self::HintedJapanese => b"jp",
            Self::HintedKorean => b"kr",
            Self::Named(encoding) => return encoding,
        };
        let telling = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
        let sample: Vec<u8> = telling.flatten().copied().take(SAMPLE_BYTES).collect();
        if sample.is_ascii() {
            return self.assumed();
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, sample.len() < SAMPLE_BYTES);
        Encoding(detector.guess(Some(domain), Utf8Detection::Allow))
    }

    /// Decodes a text file. What follows a byte 0x1A is junk, which says nothing of its encoding.
    pub fn decode(self, bytes: &[u8]) -> Decoded<'_> {
        let text = bytes.split(|&byte| char::from(byte) == END_OF_FILE).next().unwrap_or_default();
        self.encoding_of(text).decode(bytes)
    }
}

impl From<Encoding> for Decoding {
    fn from(encoding: Encoding) -> Self {
        Self::Named(encoding)
    }
}

/// An encoding of text. Shift-JIS by default.
///
/// It displays as its standard name, which [`Encoding::for_label`] accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// Text, and how its decoding went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded<'a> {
    /// The text without its byte-order mark. U+FFFD stands for each piece that did not decode.
    pub text: Cow<'a, str>,
    /// The encoding that was used.
    pub(crate) encoding: Encoding,
    /// Whether any piece did not decode.
    pub damaged: bool,
}

impl Encoding {
    /// Windows code page 932, which the game was made for.
    pub const SHIFT_JIS: Self = Self(encoding_rs::SHIFT_JIS);
    /// Windows code page 949, which OpenXOPS uses when its language is Korean.
    pub const KOREAN: Self = Self(encoding_rs::EUC_KR);
    /// UTF-8, which OpenXOPS cannot read beyond ASCII.
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// The encoding with this name, in any letter case: a label of the WHATWG Encoding Standard
    /// (`shift_jis`, `euc-kr`, `utf-8`, `gbk`, `windows-1251`...), `cp932` or `cp949`. Only encodings that
    /// extend ASCII qualify, since names inside binary files use them too.
    pub fn for_label(label: &str) -> Option<Self> {
        match label.trim().to_ascii_lowercase().as_str() {
            "cp932" => Some(Self::SHIFT_JIS),
            "cp949" => Some(Self::KOREAN),
            label => encoding_rs::Encoding::for_label(label.as_bytes())
                .filter(|encoding| encoding.is_ascii_compatible())
                .map(Self),
        }
    }

    /// Decodes text. A byte-order mark (UTF-8 or UTF-16) overrules this encoding.
    pub fn decode(self, bytes: &[u8]) -> Decoded<'_> {
        let (text, encoding, damaged) = self.0.decode(bytes);
        Decoded { text, encoding: Self(encoding), damaged }
    }

    /// Encodes text, adding no byte-order mark, or names the first character that this encoding lacks.
    pub fn encode(self, text: &str) -> Result<Vec<u8>> {
        // encoding_rs reads UTF-16 but does not write it.
        if self.0 == UTF_16LE || self.0 == UTF_16BE {
            let order = if self.0 == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Ok(text.encode_utf16().flat_map(order).collect());
        }
        let (bytes, _, lossy) = self.0.encode(text);
        let lacks = |character: &char| self.0.encode(character.encode_utf8(&mut [0; 4])).2;
        match lossy.then(|| text.chars().find(lacks)).flatten() {
            Some(character) => Err(Error::Unwritable { character, within: self.0.name() }),
            None => Ok(bytes.into_owned()),
        }
    }
}

impl Default for Encoding {
    fn default() -> Self {
        Self::SHIFT_JIS
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.name())
    }
}
