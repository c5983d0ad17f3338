//! Why a stored file cannot be read.

use std::collections::BTreeSet;

use crate::record::Malformed;

/// Why a saved game or a replay cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// It is some other kind of file.
    #[error("this is not an oxops {expected}")]
    WrongKind {
        /// What it should have been.
        expected: &'static str,
    },
    /// Another version of oxops wrote it.
    #[error("it has format version {found}, and this oxops reads versions up to {expected}")]
    Version {
        /// The file's version.
        found: u16,
        /// Ours.
        expected: u16,
    },
    /// It ends too early to be of any use.
    #[error("the file is cut short")]
    Cut,
    /// Its content is wrong in the way described.
    #[error("the file is damaged: {0}")]
    Damaged(&'static str),
    /// A replay asks for so much that playing it would hang.
    #[error("it adds more than {most} humans, items, blocks or table changes to its mission")]
    Crowded {
        /// The limit.
        most: usize,
    },
    /// A replay starts with so many in one spot that playing it would hang.
    #[error("too many of its humans and props are in one spot")]
    Heaped,
    /// It was played with these plugins, which are not there.
    #[error("it needs plugins that are not loaded: {0}")]
    PluginsMissing(String),
    /// It was played with another version of a plugin.
    #[error("it needs the plugin {needed}, but {loaded} is loaded")]
    PluginVersion {
        /// The id and the version that it needs.
        needed: String,
        /// Those that it got.
        loaded: String,
    },
    /// It was played with other settings of the plugin with this id.
    #[error("it was played with other settings in [plugin.{0}]")]
    PluginSettings(String),
    /// Its plugins differ in another way, such as the order of the AIs.
    #[error("it was played with {}, but is being opened with {}", plugin_list(.needed), plugin_list(.loaded))]
    Plugins {
        /// The [`Plugins::names`](crate::Plugins::names) that it needs.
        needed: Vec<String>,
        /// Those that it got.
        loaded: Vec<String>,
    },
}

impl LoadError {
    /// What to mend first, of all that differs between two lists of [names](crate::Plugins::names).
    pub(super) fn of_plugins(needed: Vec<String>, loaded: Vec<String>) -> Self {
        let (wanted, present) = (identities(&needed), identities(&loaded));
        let namesake = |plugin: &Identity| present.iter().find(|other| other.id == plugin.id);
        let missing: BTreeSet<_> =
            wanted.iter().filter(|it| namesake(it).is_none()).map(|it| it.release).collect();
        if !missing.is_empty() {
            return Self::PluginsMissing(Vec::from_iter(missing).join(", "));
        }
        match wanted.iter().find(|it| !present.contains(it)).and_then(|it| Some((it, namesake(it)?))) {
            Some((then, now)) if then.release != now.release => {
                Self::PluginVersion { needed: then.release.into(), loaded: now.release.into() }
            }
            Some((then, _)) => Self::PluginSettings(then.id.into()),
            None => Self::Plugins { needed, loaded },
        }
    }
}

/// The parts of a [`Plugins::identity`](crate::Plugins::identity).
#[derive(PartialEq)]
struct Identity<'a> {
    id: &'a str,
    /// The id and the version.
    release: &'a str,
    settings: &'a str,
}

/// The plugins in names such as `rules hill 1.0 (settings 826cc8e5) for the mode hill` and `ai flank 1.0, dodge 2.0`.
fn identities(names: &[String]) -> Vec<Identity<'_>> {
    fn split<'a>(text: &'a str, at: &str) -> (&'a str, &'a str) {
        text.split_once(at).unwrap_or((text, ""))
    }
    let plugins = names.iter().flat_map(|name| split(split(name, " ").1, " for ").0.split(", "));
    let parts = plugins.map(|plugin| split(plugin, " (settings "));
    parts.map(|(release, settings)| Identity { id: split(release, " ").0, release, settings }).collect()
}

fn plugin_list(names: &[String]) -> String {
    if names.is_empty() { "no gameplay plugins".into() } else { format!("the plugins {names:?}") }
}

impl From<Malformed> for LoadError {
    fn from(Malformed(fault): Malformed) -> Self {
        Self::Damaged(fault)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_between_the_plugins_is_told() {
        let told = |loaded: &[&str]| {
            let needed = ["ai a 1, b 1", "rules b 1", "rules c 2 (settings 01) for the mode hill"];
            let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
            LoadError::of_plugins(owned(&needed), owned(loaded)).to_string()
        };
        assert_eq!(told(&["ai a 1"]), "it needs plugins that are not loaded: b 1, c 2");
        assert_eq!(
            told(&["ai a 1, b 3", "rules b 3", "rules c 2"]),
            "it needs the plugin b 1, but b 3 is loaded"
        );
        assert_eq!(
            told(&["ai a 1, b 1", "rules b 1", "rules c 2 for the mode hill"]),
            "it was played with other settings in [plugin.c]"
        );
        let swapped = told(&["ai b 1, a 1", "rules b 1", "rules c 2 (settings 01) for the mode hill"]);
        assert!(swapped.contains("ai a 1, b 1") && swapped.contains("ai b 1, a 1"), "{swapped}");
    }
}
