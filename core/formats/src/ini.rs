//! `config-openxops.ini`: the settings that OpenXOPS adds to those of `config.dat`.

use crate::Result;
use crate::text::{Decoding, Source, leading_number};

/// Those settings in the file that carry over, or their defaults.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExtraSettings {
    /// Whether the game folder's text is Korean, in code page 949.
    pub korean: bool,
    /// Whether the player's arms and weapon are shown, if the file says.
    pub show_arms: Option<bool>,
    /// The volume, from 0 to 1.
    pub master_volume: f32,
}

impl Default for ExtraSettings {
    fn default() -> Self {
        Self { korean: false, show_arms: None, master_volume: 1.0 }
    }
}

/// Reads the settings. Only a file past the size limit is refused.
pub fn read(bytes: &[u8]) -> Result<ExtraSettings> {
    let source = Source::read(bytes, Decoding::default())?;
    let default = ExtraSettings::default();
    Ok(ExtraSettings {
        korean: value(&source, "Game", "Language").map_or(default.korean, |code| leading_number(&code) == 1),
        show_arms: value(&source, "Game", "ShowArm").map(|flag| leading_number(&flag) != 0),
        master_volume: value(&source, "Sounds", "MasterVolume")
            .and_then(|volume| leading_decimal(&volume))
            .map_or(default.master_volume, |volume| volume.clamp(0.0, 1.0)),
    })
}

/// The decimal at the start of a value, such as `0.5f` or `0,5`.
fn leading_decimal(value: &str) -> Option<f32> {
    let number = value.split(|found: char| !found.is_ascii_digit() && !"+-.,e".contains(found)).next()?;
    number.trim_end_matches('e').replace(',', ".").parse().ok()
}

/// The first value of a key in the first section of that name. OpenXOPS overlooks a name in another letter case,
/// and an indented heading, but what was meant is plain.
fn value(source: &Source, section: &str, key: &str) -> Option<String> {
    let heading = format!("[{section}]").to_ascii_lowercase();
    let lines = source.lines().map(|line| bare(line).to_ascii_lowercase());
    let body = lines.skip_while(|line| !line.starts_with(&heading)).skip(1);
    body.take_while(|line| !line.starts_with('[')).find_map(|line| {
        let (name, value) = line.split_once('=')?;
        name.eq_ignore_ascii_case(key).then(|| value.to_owned())
    })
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
