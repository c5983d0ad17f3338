//! The settings as plain structs: a table is a struct, and a key is a field of the same name.

#![expect(missing_docs, reason = "config.toml says what each key means")]

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use strum::VariantNames;

use crate::Settings;

/// Every setting.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Config {
    pub build: Build,
    pub graphics: Graphics,
    pub audio: Audio,
    pub input: Input,
    pub game: Game,
    pub files: Files,
    pub online: Online,
    pub server: Server,
    pub plugins: Plugins,
    pub log: Log,
    /// What each action is bound to.
    pub bindings: BTreeMap<String, Vec<String>>,
    /// Each plugin's own table, by its id.
    #[serde(default)]
    pub plugin: BTreeMap<String, toml::Table>,
}

impl Default for Config {
    fn default() -> Self {
        Settings::default().config().clone()
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Build {
    pub backends: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Graphics {
    pub renderer: String,
    pub platform: String,
    pub fullscreen: bool,
    pub width: u32,
    pub height: u32,
    pub vsync: bool,
    pub frame_cap: u32,
    pub fov: f32,
    pub msaa: u32,
    pub anisotropy: u32,
    pub render_scale: f32,
    pub brightness: u8,
    pub show_fps: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Audio {
    pub backend: String,
    pub mode: AudioMode,
    pub master_volume: f32,
    pub effects_volume: f32,
    pub doppler: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Input {
    pub gamepad: GamepadBackend,
    pub mouse_sensitivity: u32,
    pub invert_mouse: bool,
    pub pad_look_speed: f32,
    pub invert_pad: bool,
    pub swap_sticks: bool,
    pub hold_to_zoom: bool,
    pub move_dead_zone: f32,
    pub look_dead_zone: f32,
    pub look_curve: f32,
    pub aim_slowdown: bool,
    pub rumble: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Game {
    pub language: Language,
    pub player_name: String,
    pub hud: HudMode,
    pub crosshair: Crosshair,
    pub show_arms: bool,
    pub blood: bool,
    pub opening: bool,
    pub replays_kept: usize,
    pub rogue_retries: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Files {
    pub data: PathBuf,
    pub import_settings: bool,
    pub mods: Vec<PathBuf>,
    pub encoding: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Online {
    pub address: String,
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Server {
    pub listen: String,
    pub password: String,
    pub admin_secret: String,
    pub uplink_kbit: u32,
    pub max_players: u16,
    pub mode: ServerMode,
    pub respawn_seconds: u32,
    pub lives: u32,
    pub score_limit: u32,
    pub time_limit: u32,
    pub rotation: Vec<String>,
    pub banned: Vec<String>,
    pub status_seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Plugins {
    pub load: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Log {
    pub level: LogLevel,
    pub file: LogFile,
}

/// Declares the enums of keys that take one of a few words.
macro_rules! choices {
    ($($(#[$attribute:meta])* $name:ident { $($variant:ident),+ })+) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantNames)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum $name {
            $($variant),+
        }
    )+};
}

choices! {
    #[non_exhaustive]
    AudioMode { Spatial, Classic }
    GamepadBackend { Gilrs, Sdl, Off }
    #[non_exhaustive]
    Language { Auto, En, Ja }
    HudMode { Full, Simple, None }
    #[non_exhaustive]
    Crosshair { Standard, Alternative }
    #[non_exhaustive]
    ServerMode { Coop, Teams }
    LogLevel { Error, Warn, Info, Debug }
    LogFile { Off, Text, Html }
}
