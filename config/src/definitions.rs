//! What keys there are, and which values each takes.

use std::fmt;
use std::sync::LazyLock;

use strum::VariantNames;
use toml::Value;
use toml_edit::DocumentMut;

use crate::error::did_you_mean;
use crate::typed::{AudioMode, Crosshair, GamepadBackend, HudMode, Language, LogFile, LogLevel, ServerMode};

pub(crate) const DEFAULTS: &str = include_str!("../config.toml");

/// One key of `config.toml`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Definition {
    /// The table and the name, as in `graphics.fov`.
    pub key: String,
    /// What it does.
    pub about: String,
    /// Its value when nobody sets it.
    pub default: Value,
    /// The values that it takes.
    pub kind: Kind,
}

/// The values that a key takes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Kind {
    /// `true` or `false`.
    Flag,
    /// A number from the first to the second; a whole one if the default is.
    Range(f64, f64),
    /// One of these whole numbers.
    Steps(&'static [i64]),
    /// One of these words.
    Choice(&'static [&'static str]),
    /// One of these words, or the id of a plugin.
    Backend(&'static [&'static str]),
    /// Any text.
    Text,
    /// A list of texts.
    List,
    /// A list of these words.
    ListOf(&'static [&'static str]),
}

/// The kind of each key that does not take just any value of its default's type.
fn narrower_kind(key: &str) -> Option<Kind> {
    use Kind::{Backend, Choice, ListOf, Range, Steps};
    Some(match key {
        "build.backends" => ListOf(&["gl", "vulkan", "sdl", "cpal", "gilrs"]),
        "graphics.renderer" => Backend(&["auto", "vulkan", "gl"]),
        "graphics.width" | "graphics.height" => Range(200.0, 16384.0),
        "graphics.frame_cap" => Range(0.0, 1000.0),
        "graphics.fov" => Range(40.0, 110.0),
        "graphics.msaa" => Steps(&[1, 2, 4, 8]),
        "graphics.anisotropy" => Steps(&[1, 2, 4, 8, 16]),
        "graphics.render_scale" => Range(0.25, 2.0),
        "graphics.brightness" => Range(0.0, 10.0),
        "audio.backend" => Backend(&["auto", "cpal", "sdl", "null"]),
        "audio.mode" => Choice(AudioMode::VARIANTS),
        "audio.master_volume" | "audio.effects_volume" | "input.rumble" => Range(0.0, 1.0),
        "input.gamepad" => Choice(GamepadBackend::VARIANTS),
        "input.mouse_sensitivity" => Range(1.0, 127.0),
        "input.pad_look_speed" => Range(20.0, 720.0),
        "input.move_dead_zone" | "input.look_dead_zone" => Range(0.0, 0.9),
        "input.look_curve" => Range(1.0, 4.0),
        "game.language" => Choice(Language::VARIANTS),
        "game.hud" => Choice(HudMode::VARIANTS),
        "game.crosshair" => Choice(Crosshair::VARIANTS),
        "game.replays_kept" => Range(0.0, 10_000.0),
        "server.uplink_kbit" => Range(0.0, 10_000_000.0),
        "server.max_players" => Range(1.0, 1000.0),
        "server.mode" => Choice(ServerMode::VARIANTS),
        "server.respawn_seconds" | "server.time_limit" => Range(0.0, 3600.0),
        "server.lives" | "server.score_limit" => Range(0.0, 1_000_000.0),
        "server.status_seconds" => Range(1.0, 86_400.0),
        "log.level" => Choice(LogLevel::VARIANTS),
        "log.file" => Choice(LogFile::VARIANTS),
        _ => return None,
    })
}

/// Every key, in the order of `config.toml`.
pub fn definitions() -> &'static [Definition] {
    static ALL: LazyLock<Vec<Definition>> = LazyLock::new(read_definitions);
    &ALL
}

/// The definition of `key`, if there is such a key.
pub fn definition(key: &str) -> Option<&'static Definition> {
    definitions().iter().find(|definition| definition.key == key)
}

fn read_definitions() -> Vec<Definition> {
    let document: DocumentMut = DEFAULTS.parse().expect("the built-in config.toml is TOML");
    let values: toml::Table = DEFAULTS.parse().expect("the built-in config.toml is TOML");
    let tables = document.iter().filter_map(|(name, item)| Some((name, item.as_table()?)));
    let mut all = Vec::new();
    for (table_name, table) in tables {
        for (name, _) in table {
            let comment = table.key(name).and_then(|key| key.leaf_decor().prefix()?.as_str());
            let lines = comment.unwrap_or_default().lines().filter_map(|line| line.strip_prefix("# "));
            let key = format!("{table_name}.{name}");
            let default = values[table_name][name].clone();
            let kind = narrower_kind(&key).unwrap_or(match default {
                Value::Boolean(_) => Kind::Flag,
                Value::String(_) => Kind::Text,
                Value::Array(_) => Kind::List,
                _ => Kind::Range(0.0, f64::from(i32::MAX)),
            });
            all.push(Definition { key, about: lines.collect::<Vec<_>>().join(" "), default, kind });
        }
    }
    all
}

impl Definition {
    /// Whether its value must be kept off the screen and out of logs.
    pub fn is_secret(&self) -> bool {
        self.key.ends_with("password") || self.key.ends_with("secret")
    }

    /// `value` in the form that this key stores, or what is wrong with it. Words may be in any letter case.
    pub(crate) fn accept(&self, value: Value) -> Result<Value, String> {
        let found = if self.is_secret() { "a value without quotes".to_owned() } else { value.to_string() };
        let refusal = |hint: &str| format!("`{}` takes {}, not {found}{hint}", self.key, self.expectation());
        let word = |words: &[&str], found: &Value| {
            let text = found.as_str().unwrap_or_default().trim().to_lowercase();
            let hint = || refusal(&did_you_mean(&text, words.iter().copied()));
            if words.contains(&text.as_str()) { Ok(Value::String(text.clone())) } else { Err(hint()) }
        };
        match (self.kind, &value) {
            (Kind::Flag, Value::Boolean(_)) | (Kind::Text, Value::String(_)) => Ok(value),
            (Kind::Range(low, high), _) => self.number(&value, low, high).ok_or_else(|| refusal("")),
            (Kind::Steps(steps), Value::Integer(number)) if steps.contains(number) => Ok(value),
            (Kind::Choice(words), _) => word(words, &value),
            (Kind::Backend(words), Value::String(_)) => Ok(word(words, &value).unwrap_or(value.clone())),
            (Kind::List | Kind::ListOf(_), Value::String(text)) if text.is_empty() => {
                Ok(Value::Array(Vec::new()))
            }
            (Kind::List | Kind::ListOf(_), Value::String(_)) => self.accept(Value::Array(vec![value])),
            (Kind::List, Value::Array(items)) if items.iter().all(Value::is_str) => Ok(value),
            (Kind::ListOf(words), Value::Array(items)) => {
                items.iter().map(|item| word(words, item)).collect::<Result<_, _>>().map(Value::Array)
            }
            _ => Err(refusal("")),
        }
    }

    fn number(&self, value: &Value, low: f64, high: f64) -> Option<Value> {
        let number = value.as_float().or(value.as_integer().map(|whole| whole as f64))?;
        match self.default {
            _ if !(low..=high).contains(&number) => None,
            Value::Integer(_) => (number.fract() == 0.0).then_some(Value::Integer(number as i64)),
            _ => Some(Value::Float(number)),
        }
    }

    /// The values that it takes, in words.
    pub(crate) fn expectation(&self) -> String {
        match self.kind {
            Kind::Flag => "`true` or `false`".into(),
            Kind::Range(low, high) if self.default.is_integer() => {
                format!("a whole number from {low} to {high}")
            }
            Kind::Range(low, high) => format!("a number from {low} to {high}"),
            Kind::Steps(steps) => format!("one of {}", quoted(steps)),
            Kind::Choice(words) => format!("one of {}", quoted(words)),
            Kind::Backend(words) => format!("{} or a plugin's id", quoted(words)),
            Kind::Text => "text".into(),
            Kind::List => "a list of texts".into(),
            Kind::ListOf(words) => format!("a list of {}", quoted(words)),
        }
    }
}

fn quoted(items: &[impl fmt::Display]) -> String {
    items.iter().map(|item| format!("`{item}`")).collect::<Vec<_>>().join(", ")
}
