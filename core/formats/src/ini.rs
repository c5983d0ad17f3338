//! `config-openxops.ini`: the settings that OpenXOPS adds to those of `config.dat`.

use crate::Result;
use crate::text::{Encoding, Source, leading_number};

/// The settings in the file, or their defaults.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExtraSettings {
    /// Whether the game folder's text is Korean, in code page 949.
    pub korean: bool,
    /// Whether the player's arms and weapon are shown from the start.
    pub show_arm: bool,
    /// The window's width and height.
    pub window_size: [u32; 2],
    /// Whether the mouse's movement in one tick is limited to 128 counts.
    pub mouse_limit: bool,
    /// The volume, from 0 to 1.
    pub master_volume: f32,
}

impl Default for ExtraSettings {
    fn default() -> Self {
        Self {
            korean: false,
            show_arm: false,
            window_size: window_size(0),
            mouse_limit: true,
            master_volume: 1.0,
        }
    }
}

/// Reads the settings. Only a file past the size limit is refused.
pub fn read(bytes: &[u8]) -> Result<ExtraSettings> {
    let source = Source::read(bytes, Encoding::default())?;
    let number = |section, key| value(&source, section, key).map(|value| leading_number(&value));
    let default = ExtraSettings::default();
    Ok(ExtraSettings {
        korean: number("Game", "Language").map_or(default.korean, |language| language == 1),
        show_arm: number("Game", "ShowArm").map_or(default.show_arm, |flag| flag != 0),
        window_size: number("Graphics", "WindowSize").map_or(default.window_size, window_size),
        mouse_limit: number("Input", "MouseLimit").map_or(default.mouse_limit, |flag| flag != 0),
        master_volume: value(&source, "Sounds", "MasterVolume")
            .and_then(|volume| volume.parse().ok())
            .filter(|volume: &f32| !volume.is_nan())
            .map_or(default.master_volume, |volume| volume.clamp(0.0, 1.0)),
    })
}

fn window_size(code: i32) -> [u32; 2] {
    match code {
        1 => [800, 600],
        2 => [1024, 768],
        3 => [1280, 960],
        4 => [1600, 1200],
        10 => [1280, 720],
        11 => [1600, 900],
        12 => [1920, 1080],
        13 => [2560, 1440],
        14 => [3840, 2160],
        _ => [640, 480],
    }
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
