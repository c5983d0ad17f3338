//! A `[key:ACTION]` that names no action, and so is shown as it is written.

use oxops_i18n::{Msg, Text};
use oxops_toml::did_you_mean;

use super::logic::Written;
use super::operators::sidecar_name;
use crate::{Mission, Place, Problem, limits, path};

const TAG: &str = "[key:";
/// Of a name that is quoted.
const MAX_LETTERS: usize = 64;

/// Looks through the messages, the sidecar and the script. With no `actions` it cannot tell.
pub(super) fn check(mission: &Mission, actions: &[&str]) -> Vec<Problem> {
    if actions.is_empty() {
        return Vec::new();
    }
    let (mentions, script) =
        (mission.sidecar.mentions(), mission.script.as_ref().and_then(oxops_script::mentions));
    let mut written = Written::in_sidecar(sidecar_name(mission), &mentions);
    written.extend(Written::in_script(mission, script.as_ref()));
    let in_logic =
        written.into_iter().filter_map(|it| Some(it.warning(unknown(it.mention.value.as_text()?, actions)?)));

    let file = format!("{}.msg", path::stem(&path::tidy(&mission.description.point_file)));
    let in_messages = mission.messages.iter().enumerate().filter_map(|(index, text)| {
        Some(Problem::warning(&file, unknown(text, actions)?).at(Place::Line(index + 1)))
    });
    in_messages.chain(in_logic).take(limits::PROBLEMS_PER_CHECK).collect()
}

/// What is wrong with the first such name in a text.
fn unknown(text: &str, actions: &[&str]) -> Option<Text> {
    let mut names = text.split(TAG).skip(1).filter_map(|part| Some(part.split_once(']')?.0.trim()));
    let name = names.find(|name| !actions.iter().any(|action| action.eq_ignore_ascii_case(name)))?;
    let name: String = name.chars().take(MAX_LETTERS).collect();
    let hint = did_you_mean(&name.to_lowercase(), actions.iter().copied());
    Some(Msg("check-key-name").with("name", name).with("hint", hint))
}
