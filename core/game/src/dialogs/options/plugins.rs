//! What the options say of each plugin.

use oxops_i18n::Msg;

use crate::{PluginEntry, Ui};

/// Those that come with oxops, by id.
const OURS: [(&str, Msg); 7] = [
    ("compass", Msg("plugin-compass")),
    ("hill", Msg("plugin-hill")),
    ("ladder", Msg("plugin-ladder")),
    ("regen", Msg("plugin-regen")),
    ("software", Msg("plugin-software")),
    ("tactics", Msg("plugin-tactics")),
    ("wav", Msg("plugin-wav")),
];

/// Ours are described in the player's language, whether they are on or off.
pub(super) fn describe<'a>(plugin: &'a PluginEntry, ui: &Ui) -> &'a str {
    let ours = OURS.iter().find(|(id, _)| id.eq_ignore_ascii_case(plugin.name.trim()));
    match (&plugin.problem, ours) {
        (Some(problem), _) => problem,
        (None, Some(&(_, about))) => ui.say(about),
        (None, None) if plugin.about.is_empty() => ui.say(Msg("plugin-unknown")),
        (None, None) => &plugin.about,
    }
}
