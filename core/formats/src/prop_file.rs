//! Add-on prop files: six lines that define the one prop that a mission may bring.

use crate::text::{Encoding, Field, PATH, Rewrite, Source, leading_number};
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
pub fn read(bytes: &[u8], encoding: Encoding) -> Result<PropFile> {
    let mut source = Source::read(bytes, encoding)?;
    let count = source.lines().len();
    if let Some(missing) = LINE_NAMES.get(count) {
        let expected = format!("the prop's {missing}");
        return Err(Error::unexpected(Place::Line(count + 1), expected, "the end of the file"));
    }
    let mut number = |index: usize, field: &Field<u8>| {
        let (written, kept) = (leading_number(source.field(index)), source.get(index, field));
        if !source.field(index).trim_start().starts_with(|first: char| "+-0123456789".contains(first)) {
            source.warn(index, format!("expected a number for the {}; it counts as 0", LINE_NAMES[index]));
        } else if written != i32::from(kept) {
            source.warn(
                index,
                format!("{written} is out of range for the {}: it counts as {kept}", LINE_NAMES[index]),
            );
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
