//! The errors of files, missions and recordings, as messages that can be translated.

use std::error::Error;

use oxops_i18n::{Msg, Text};
use oxops_sim::{LoadError as SaveError, ScenarioError};

use crate::reason::{counted, of_file, of_format, of_text};
use crate::{LoadError, Problem, ReplayError};

/// What to tell a player of an error. One that we have no message for is shown in its own words.
pub fn explain(error: &(dyn Error + 'static)) -> Text {
    None.or_else(|| error.downcast_ref().map(Problem::text))
        .or_else(|| error.downcast_ref().map(of_file))
        .or_else(|| error.downcast_ref().map(of_format))
        .or_else(|| error.downcast_ref().map(of_text))
        .or_else(|| error.downcast_ref().map(of_loading))
        .or_else(|| error.downcast_ref().map(of_scenario))
        .or_else(|| error.downcast_ref().map(of_save))
        .or_else(|| error.downcast_ref().map(of_replay))
        .unwrap_or_else(|| error.into())
}

fn of_loading(error: &LoadError) -> Text {
    match error {
        LoadError::Unknown { name, .. } => Msg("mission-unknown").with("name", format!("{name:?}")),
        LoadError::File(problem) => problem.text(),
    }
}

fn of_scenario(error: &ScenarioError) -> Text {
    match error {
        ScenarioError::NoHumans => Msg("mission-no-humans").into(),
        ScenarioError::NotFinite { what, number, .. } => {
            let place = if *what == "block" { Msg("place-block") } else { Msg("place-point") };
            Msg("mission-not-finite").with("place", place.with("number", number))
        }
        ScenarioError::TooMany { what, found, most, .. } => {
            Msg("format-too-many").with("what", counted(what)).with("found", found).with("limit", most)
        }
        ScenarioError::Tables(detail) => Msg("mission-bad-tables").with("detail", detail),
        ScenarioError::Logic(detail) => Msg("mission-bad-logic").with("detail", detail),
        ScenarioError::Groups(detail) => Msg("mission-bad-groups").with("detail", detail),
        ScenarioError::Operators(detail) => Msg("mission-bad-operators").with("detail", detail),
    }
}

fn of_save(error: &SaveError) -> Text {
    match error {
        SaveError::WrongKind { .. } => Msg("recording-wrong-kind").into(),
        SaveError::Version { found, expected, .. } => {
            Msg("recording-version").with("found", found).with("newest", expected)
        }
        SaveError::Cut => Msg("recording-cut").into(),
        SaveError::Damaged(detail) => Msg("recording-damaged").with("detail", detail),
        SaveError::Crowded { most, .. } => Msg("recording-crowded").with("limit", most),
        SaveError::PluginsMissing(plugins) => Msg("recording-plugins-missing").with("plugins", plugins),
        SaveError::PluginVersion { needed, loaded } => {
            Msg("recording-plugin-version").with("needed", needed).with("loaded", loaded)
        }
        SaveError::PluginSettings(id) => Msg("recording-plugin-settings").with("id", id),
        SaveError::Plugins { needed, loaded, .. } => {
            Msg("recording-plugins").with("needed", needed.join(", ")).with("loaded", loaded.join(", "))
        }
        SaveError::Heaped => Msg("recording-heaped").into(),
    }
}

fn of_replay(error: &ReplayError) -> Text {
    match error {
        ReplayError::Unreadable(cause) => explain(cause),
        ReplayError::Mission(cause) => Msg("recording-no-mission").with("problem", explain(cause)),
        ReplayError::File(name) => Msg("recording-changed-file").with("name", format!("{name:?}")),
        ReplayError::Tables => Msg("recording-other-tables").into(),
        ReplayError::Scenario(cause) => explain(cause),
    }
}
