//! Add-on prop files: six lines that define the one prop that a mission may bring.

use crate::error::quoted;
use crate::text::{Decoding, Field, PATH, Rewrite, Source, is_cut_short, leading_number};
use crate::{Error, Place, Result};

const LINE_NAMES: [&str; 6] = ["model", "texture", "size", "hit points", "sound", "bounce"];
const MODEL_LINE: usize = 0;
const TEXTURE_LINE: usize = 1;
const SIZE_LINE: usize = 2;
const HP_LINE: usize = 3;
const SOUND_LINE: usize = 4;
const BOUNCE_LINE: usize = 5;

/// The game keeps only the low bits of each number, so 200 hit points are 72, and −1 are 127.
const SEVEN_BITS: Field<u8> = Field { parse: |line| leading_number(line) as u8 & 0x7f, show: u8::to_string };
const EIGHT_BITS: Field<u8> = Field { parse: |line| leading_number(line) as u8, show: u8::to_string };

/// A whole prop file. The default is the prop that a mission has without one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PropFile {
    /// The path of the model, from the game folder.
    pub model: String,
    /// The path of its picture.
    pub texture: String,
    /// How large a target it is, up to 127.
    pub size: u8,
    /// Its hit points, up to 127.
    pub hp: u8,
    /// The path of the sound that it makes when hit.
    pub sound: String,
    /// How high it flies when destroyed.
    pub bounce: u8,
    /// The file's encoding and layout, and the warnings from reading it.
    pub source: Source,
}

/// Reads a prop file. One of fewer than six lines is refused; the game then plays on as if there were none.
pub fn read(bytes: &[u8], decoding: impl Into<Decoding>) -> Result<PropFile> {
    let mut source = Source::read(bytes, decoding.into())?;
    let count = source.lines().len();
    if let Some(missing) = LINE_NAMES.get(count) {
        let expected = format!("the prop's {missing}");
        return Err(Error::unexpected(Place::Line(count + 1), expected, "the end of the file"));
    }
    let mut number = |index: usize, field: &Field<u8>| {
        let (line, name) = (source.field(index).trim(), LINE_NAMES[index]);
        let (written, kept) = (leading_number(line), source.get(index, field));
        let digits = line.strip_prefix(['-', '+']).unwrap_or(line);
        if !digits.starts_with(|first: char| first.is_ascii_digit()) {
            source.warn(index, format!("expected a number for the {name}; it counts as 0"));
        } else if is_cut_short(line) {
            let found = quoted(line);
            source.warn(
                index,
                format!("expected only digits for the {name}, found {found}; it counts as {kept}"),
            );
        } else if written != i32::from(kept) {
            source.warn(index, format!("{written} is out of range for the {name}: it counts as {kept}"));
        }
        kept
    };
    Ok(PropFile {
        size: number(SIZE_LINE, &SEVEN_BITS),
        hp: number(HP_LINE, &SEVEN_BITS),
        bounce: number(BOUNCE_LINE, &EIGHT_BITS),
        model: source.get(MODEL_LINE, &PATH),
        texture: source.get(TEXTURE_LINE, &PATH),
        sound: source.get(SOUND_LINE, &PATH),
        source,
    })
}

/// Writes a prop file, unless a path holds a line break or a character that its encoding lacks.
pub fn write(file: &PropFile) -> Result<Vec<u8>> {
    let mut out = Rewrite::new(&file.source);
    out.field(&file.model, &PATH)?;
    out.field(&file.texture, &PATH)?;
    out.field(&file.size, &SEVEN_BITS)?;
    out.field(&file.hp, &SEVEN_BITS)?;
    out.field(&file.sound, &PATH)?;
    out.field(&file.bounce, &EIGHT_BITS)?;
    out.keep_rest();
    out.finish()
}
