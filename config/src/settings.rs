//! Layers of settings, and the edits that the game makes to the user's own.

use std::collections::BTreeMap;

use oxops_toml::{Entry, Format, did_you_mean};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use crate::declarations::{definition, definitions};
use crate::definitions::Definition;
use crate::{Config, ConfigError};

/// The newest version of the format that this program reads, and the one that it writes.
pub(crate) const VERSION: i64 = 1;
/// The table that holds plugins' settings, which only they can check.
const PLUGIN_TABLE: &str = "plugin";
const ADDRESS: &str = "online.address";
const PASSWORD: &str = "online.password";
const FORMAT: Format = Format { version: VERSION as u32, max_bytes: SettingsFile::MAX_BYTES };

/// A settings file that the host has read.
#[derive(Clone, Debug)]
pub struct SettingsFile {
    /// What errors call it.
    pub name: String,
    /// What it holds.
    pub text: String,
}

impl SettingsFile {
    /// The most that one may hold.
    pub const MAX_BYTES: u64 = 1 << 20;
}

/// The settings in force, where each came from, and the changes that are not in the user's file yet.
#[derive(Clone, Debug)]
pub struct Settings {
    values: Table,
    /// The defaults that the platform has changed.
    own_defaults: BTreeMap<String, Value>,
    config: Config,
    places: BTreeMap<String, String>,
    changes: Vec<(String, Value)>,
    password_address: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        let mut values = Table::new();
        definitions().iter().for_each(|definition| put(&mut values, &definition.key, &definition.default));
        Self {
            config: typed(&values),
            values,
            own_defaults: BTreeMap::new(),
            places: BTreeMap::new(),
            changes: Vec::new(),
            password_address: None,
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        Settings::default().config
    }
}

fn typed(values: &Table) -> Config {
    values.clone().try_into().expect("every value was accepted by its definition")
}

impl Settings {
    /// The defaults, then the user's file, then `extra`, then each `KEY=VALUE`.
    pub fn load(
        user: Option<SettingsFile>,
        extra: Option<SettingsFile>,
        assignments: &[String],
    ) -> Result<Self, ConfigError> {
        Self::default().under(user, extra, assignments)
    }

    /// The defaults, of which each `KEY=VALUE` replaces one.
    pub fn with_defaults(assignments: &[String]) -> Result<Self, ConfigError> {
        let mut settings = Self::default();
        for assignment in assignments {
            let (key, value) = read_assignment(assignment, assignment)?;
            let value = settings.store(key, value, assignment)?;
            settings.own_defaults.insert(key.to_owned(), value);
        }
        Ok(Self { config: typed(&settings.values), places: BTreeMap::new(), ..settings })
    }

    /// What a key is until somebody sets it.
    pub fn default_of(&self, key: &str) -> Option<&Value> {
        self.own_defaults.get(key).or_else(|| Some(&definition(key)?.default))
    }

    /// As [`load`](Self::load), starting from these.
    pub fn under(
        self,
        user: Option<SettingsFile>,
        extra: Option<SettingsFile>,
        assignments: &[String],
    ) -> Result<Self, ConfigError> {
        let mut settings = self;
        for (file, is_users) in [(user, true), (extra, false)] {
            let Some(SettingsFile { name, text }) = file else { continue };
            settings.apply_file(&name, &text)?;
            if is_users {
                settings.password_address = Some(settings.config.online.address.clone());
            }
        }
        assignments.iter().try_for_each(|assignment| settings.apply_assignment(assignment))?;
        Ok(settings)
    }

    /// The settings in force.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The value in force of a key such as `graphics.fov`.
    pub fn get(&self, key: &str) -> Option<&Value> {
        let (table, rest) = key.split_once('.')?;
        rest.split('.').try_fold(self.values.get(table)?, |value, name| value.get(name))
    }

    /// Whether anyone has set `key`, even to its default.
    pub fn is_set(&self, key: &str) -> bool {
        self.places.contains_key(key)
    }

    /// Whether a secret has been set, or any setting of a plugin, which may be one.
    pub fn may_hold_secrets(&self) -> bool {
        self.places.keys().any(|key| definition(key).is_none_or(Definition::is_secret))
    }

    /// The address that `online.password` was saved with, which is empty if there was none. `None` if the
    /// password was given for this run.
    pub fn password_address(&self) -> Option<&str> {
        self.password_address.as_deref()
    }

    /// An error about the value of `key` that names where it was set, for what only a key's user can check.
    pub fn error_at(&self, key: &str, problem: impl std::fmt::Display) -> ConfigError {
        let place = self.places.get(key).map_or("the default settings", String::as_str);
        ConfigError { place: place.to_owned(), problem: format!("`{key}`: {problem}") }
    }

    /// Changes a setting now, and notes the change for [`write_changes`](Self::write_changes).
    pub fn change(&mut self, key: &str, value: Value) -> Result<(), ConfigError> {
        let value = self.store(key, value, "the options")?;
        self.config = typed(&self.values);
        if key == PASSWORD || key == ADDRESS && self.password_address() == Some("") {
            self.password_address = Some(self.config.online.address.clone());
        }
        self.changes.retain(|(changed, _)| changed != key);
        self.changes.push((key.to_owned(), value));
        Ok(())
    }

    /// Makes a [`change`](Self::change) that is written as `--set` takes it: `KEY=VALUE`, where VALUE is TOML or
    /// else plain text. Gives the key.
    pub fn assign<'a>(&mut self, assignment: &'a str) -> Result<&'a str, ConfigError> {
        const PLACE: &str = "set";
        let (key, value) = read_assignment(assignment, PLACE)?;
        self.change(key, value).map_err(|error| ConfigError { place: PLACE.to_owned(), ..error })?;
        Ok(key)
    }

    /// Every key that [`assign`](Self::assign) takes, but for plugins' own.
    pub fn keys() -> impl Iterator<Item = &'static str> {
        definitions().iter().map(|definition| definition.key.as_str())
    }

    /// The values to offer for a key, as they are typed; none if it takes any number or text.
    pub fn words(key: &str) -> Vec<String> {
        definition(key).map(Definition::words).unwrap_or_default()
    }

    /// The text of the user's file with the noted changes in it, and all else as it was written. `text` is
    /// what the file holds now, or nothing if there is none. A file that could not be loaded is refused.
    pub fn write_changes(&self, name: &str, text: &str) -> Result<String, ConfigError> {
        let mut saved = Self::default();
        saved.apply_file(name, text)?;
        let unreadable =
            |error: toml_edit::TomlError| ConfigError { place: name.into(), problem: error.to_string() };
        let mut document: DocumentMut = text.parse().map_err(unreadable)?;
        if text.is_empty() {
            document["version"] = toml_edit::value(VERSION);
        }
        self.changes.iter().for_each(|(key, value)| write_key(&mut document, key, value));
        if let Some((key, value)) = self.companion_change(&saved.config) {
            write_key(&mut document, key, &value.into());
        }
        Ok(document.to_string())
    }

    /// What else must change in a file that says `saved`, so that it never pairs an address with another's password.
    fn companion_change(&self, saved: &Config) -> Option<(&'static str, &str)> {
        let (saved, address) = (&saved.online, self.config.online.address.as_str());
        let [has_address, has_password] =
            [ADDRESS, PASSWORD].map(|key| self.changes.iter().any(|(changed, _)| changed == key));
        if has_password {
            let owner = self.password_address().filter(|&owner| has_address || owner != saved.address)?;
            Some(if has_address && owner != address { (PASSWORD, "") } else { (ADDRESS, owner) })
        } else {
            let is_tied = !saved.address.is_empty() && !saved.password.is_empty();
            (has_address && is_tied && address != saved.address).then_some((PASSWORD, ""))
        }
    }

    /// Forgets the noted changes once they are saved, so that a later edit of the file outlasts them.
    pub fn mark_saved(&mut self) {
        self.changes.clear();
    }

    fn apply_file(&mut self, name: &str, text: &str) -> Result<(), ConfigError> {
        for Entry { key, line, value } in FORMAT.open(name, text.as_bytes())?.entries()? {
            self.store(&key, value, &format!("{name}:{line}"))?;
        }
        self.config = typed(&self.values);
        Ok(())
    }

    fn apply_assignment(&mut self, assignment: &str) -> Result<(), ConfigError> {
        let place = format!("--set {assignment}");
        let (key, value) = read_assignment(assignment, &place)?;
        self.store(key, value, &place)?;
        self.config = typed(&self.values);
        Ok(())
    }

    /// Checks a value and puts it in force, except in the typed form. Returns it as stored.
    fn store(&mut self, key: &str, value: Value, place: &str) -> Result<Value, ConfigError> {
        let value = accept(key, value).map_err(|problem| ConfigError { place: place.to_owned(), problem })?;
        put(&mut self.values, key, &value);
        self.places.insert(key.to_owned(), place.to_owned());
        self.password_address.take_if(|_| key == PASSWORD);
        Ok(value)
    }
}

/// The key and the value of `KEY=VALUE`, where VALUE is TOML or else plain text.
fn read_assignment<'a>(assignment: &'a str, place: &str) -> Result<(&'a str, Value), ConfigError> {
    let Some((key, text)) = assignment.split_once('=') else {
        return Err(ConfigError { place: place.to_owned(), problem: "expected KEY=VALUE".into() });
    };
    let (key, text) = (key.trim(), text.trim());
    let wants_text = definition(key).is_some_and(|definition| definition.default.is_str());
    let value = text.parse().ok().filter(|value: &Value| value.is_str() || !wants_text);
    Ok((key, value.unwrap_or_else(|| text.into())))
}

/// Sets one key. An old value's comments stay.
fn write_key(document: &mut DocumentMut, key: &str, value: &Value) {
    let mut written: toml_edit::Value = value.to_string().parse().expect("a TOML value reads back");
    let (tables, name) = key.rsplit_once('.').expect("an accepted key is in a table");
    let mut table: &mut dyn TableLike = document.as_table_mut();
    for part in tables.split('.') {
        let item = table.entry(part).or_insert(toml_edit::table());
        if !item.is_table_like() {
            *item = toml_edit::table();
        }
        table = item.as_table_like_mut().expect("it was just made a table");
    }
    match table.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) => {
            *written.decor_mut() = old.decor().clone();
            *old = written;
        }
        None => drop(table.insert(name, Item::Value(written))),
    }
}

fn accept(key: &str, value: Value) -> Result<Value, String> {
    if let Some(definition) = definition(key) {
        return definition.accept(value);
    }
    match key.split('.').collect::<Vec<_>>()[..] {
        [PLUGIN_TABLE, _] if value.is_table() => Ok(value),
        [PLUGIN_TABLE, _, _] => Ok(value),
        [PLUGIN_TABLE, ..] => Err(format!("`{key}`: a plugin's settings go in a table named `[plugin.ID]`")),
        ["plugins", id] if value.is_table() => {
            Err(format!("there is no table `[{key}]`; did you mean `[{PLUGIN_TABLE}.{id}]`?"))
        }
        _ => {
            Err(format!("there is no setting `{key}`{}", did_you_mean(&key.to_lowercase(), Settings::keys())))
        }
    }
}

fn put(values: &mut Table, key: &str, value: &Value) {
    let nested =
        key.rsplit('.').fold(value.clone(), |inner, name| Table::from_iter([(name.into(), inner)]).into());
    if let Value::Table(nested) = nested {
        merge(values, nested);
    }
}

fn merge(into: &mut Table, from: Table) {
    for (name, value) in from {
        match (into.get_mut(&name), value) {
            (Some(Value::Table(old)), Value::Table(new)) => merge(old, new),
            (_, value) => drop(into.insert(name, value)),
        }
    }
}

#[cfg(test)]
mod tests;
