//! `set` and `config`. What they answer may go into a log or to another machine, so it never holds a secret.

use oxops_config::{Settings, Value, definition, definitions};
use oxops_toml::did_you_mean;

use crate::Permission::{Admin, Anyone};
use crate::secrets::{is_secret, is_separator};
use crate::{Argument, Configurable, HIDDEN, Misuse, Permission, Registry, Words};

pub(super) fn add<'a, S: Configurable + 'a>(registry: &mut Registry<'a, S>) {
    registry.add(Admin, "config", "the settings that are not at their defaults", |shell, ()| changed(shell));
    declare_set(registry, Admin);
}

/// Adds `set` for a shell that has no world, and whose settings are the caller's own.
pub fn add_set<'a, S: Configurable + 'a>(registry: &mut Registry<'a, S>) {
    declare_set(registry, Anyone);
}

fn declare_set<'a, S: Configurable + 'a>(registry: &mut Registry<'a, S>, permission: Permission) {
    registry.add(permission, "set KEY [VALUE]", "shows a setting, or changes it", set);
}

/// `KEY`, `KEY VALUE` or `KEY=VALUE`.
#[derive(Debug)]
pub struct Assignment {
    key: String,
    /// As `--set` takes it.
    value: Option<String>,
}

impl Assignment {
    /// The key at the start of some text, in the letter case of the settings.
    pub fn key_in(text: &str) -> String {
        let key = text.trim_start().split(is_separator).next().unwrap_or_default();
        definition(&key.to_lowercase()).map_or(key, |definition| &definition.key).to_owned()
    }
}

impl<S: Configurable> Argument<S> for Assignment {
    fn read(words: &mut Words, shell: &S) -> Result<Self, Misuse> {
        words.offer(|| Settings::keys().filter(|key| shell.reveals(key)));
        let key = Self::key_in(words.peek());
        if words.take(words.peek().find(is_separator).unwrap_or(words.peek().len())).is_empty() {
            return Err(Misuse::Shape);
        }
        let has_sign = words.peek().starts_with('=');
        words.take(has_sign.into());
        words.offer(|| shell.words(&key).into_iter().filter(|_| shell.reveals(&key)));
        Ok(Self { key, value: words.rest().ok().or(has_sign.then_some("")).map(str::to_owned) })
    }
}

fn set<S: Configurable>(shell: &mut S, Assignment { key, value }: Assignment) -> Result<String, String> {
    let unknown = || {
        let hint = did_you_mean(&key.to_lowercase(), Settings::keys());
        format!("there is no setting `{key}`{hint}")
    };
    if definition(&key).is_none() && !key.starts_with("plugin.") {
        return Err(unknown());
    }
    if !shell.reveals(&key) {
        return Err(format!("`{key}` is for the server's own console"));
    }
    let mut remark = None;
    if let Some(value) = value {
        let mut changed = shell.settings().clone();
        changed.assign(&format!("{key}={value}")).map_err(|error| error.to_string())?;
        remark = shell.configure(&key, changed)?;
    }
    let line = shown(&key, shell.settings().get(&key).ok_or_else(unknown)?);
    Ok(remark.map_or(line.clone(), |remark| format!("{line}, {remark}")))
}

fn changed(shell: &impl Configurable) -> String {
    let lines = definitions().iter().filter(|it| shell.reveals(&it.key)).filter_map(|it| {
        let value = shell
            .settings()
            .get(&it.key)
            .filter(|&value| Some(value) != shell.settings().default_of(&it.key))?;
        Some(shown(&it.key, value) + "\n")
    });
    lines.collect::<String>() + "all others are at their defaults"
}

fn shown(key: &str, value: &Value) -> String {
    match value {
        Value::Table(table) => {
            let lines = table.iter().map(|(name, value)| shown(&format!("{key}.{name}"), value));
            lines.collect::<Vec<_>>().join("\n")
        }
        _ if is_secret(&key.to_lowercase()) && value.as_str() != Some("") => format!("{key} = {HIDDEN}"),
        _ => format!("{key} = {value}"),
    }
}
