//! `config-openxops.ini`: the settings that OpenXOPS adds to those of `config.dat`.

use crate::Result;
use crate::text::{Encoding, Source, leading_number};

/// Those settings in the file that carry over, or their defaults.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExtraSettings {
    /// Whether the game folder's text is Korean, in code page 949.
    pub korean: bool,
    /// The volume, from 0 to 1.
    pub master_volume: f32,
}

impl Default for ExtraSettings {
    fn default() -> Self {
        Self { korean: false, master_volume: 1.0 }
    }
}

/// Reads the settings. Only a file past the size limit is refused.
pub fn read(bytes: &[u8]) -> Result<ExtraSettings> {
    let source = Source::read(bytes, Encoding::default())?;
    let default = ExtraSettings::default();
    Ok(ExtraSettings {
        korean: value(&source, "Game", "Language").map_or(default.korean, |code| leading_number(&code) == 1),
        master_volume: value(&source, "Sounds", "MasterVolume")
            .and_then(|volume| volume.parse().ok())
            .filter(|volume: &f32| !volume.is_nan())
            .map_or(default.master_volume, |volume| volume.clamp(0.0, 1.0)),
    })
}

/// The first value of a key in the first section of that name. A heading starts in the first column.
fn value(source: &Source, section: &str, key: &str) -> Option<String> {
    let heading = format!("[{section}]");
    let body = source.lines().skip_while(|line| !line.starts_with(&heading)).skip(1);
    body.take_while(|line| !line.starts_with('['))
        .find_map(|line| Some(bare(line).strip_prefix(key)?.strip_prefix('=')?.to_owned()))
}

/// A line without its quotation marks, and without the spaces and comment outside them.
fn bare(line: &str) -> String {
    let mut bare = String::new();
    let mut open = None;
    for character in line.chars() {
        match (open, character) {
            (None, ';') => break,
            (None, ' ' | '\t' | '\r') => {}
            (None, '\'' | '"') => open = Some(character),
            (Some(mark), _) if mark == character => open = None,
            _ => bare.push(character),
        }
    }
    bare
}
