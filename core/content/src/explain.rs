//! The errors of files, missions and recordings, as messages that can be translated.

use std::error::Error;
use std::sync::{Arc, LazyLock};

use oxops_formats::text::Warning;
use oxops_formats::{Error as FormatError, Place as FormatPlace};
use oxops_i18n::{Languages, Locale, Msg, Root, Text};
use oxops_port::files::{FileError, MemoryFiles};
use oxops_sim::{LoadError as SaveError, ScenarioError};

use crate::{LoadError, Problem, ReplayError, archive};

/// This crate's messages in English, which is what commands print and the log keeps.
pub(crate) fn english() -> Locale {
    static ENGLISH: LazyLock<Locale> = LazyLock::new(|| {
        let files = [
            ("languages/en/files.ftl", include_str!("../../../languages/en/files.ftl")),
            ("languages/en/exchange.ftl", include_str!("../../../languages/en/exchange.ftl")),
            ("languages/en/check.ftl", include_str!("../../../languages/en/check.ftl")),
        ];
        Languages::find([Root::new(Arc::new(MemoryFiles::from_iter(files)), "", "")]).locale(&["en"])
    });
    *ENGLISH
}

/// What to tell a player of an error. One that we have no message for is shown in its own words.
pub fn explain(error: &(dyn Error + 'static)) -> Text {
    None.or_else(|| error.downcast_ref().map(Problem::text))
        .or_else(|| error.downcast_ref().map(of_file))
        .or_else(|| of_format(error.downcast_ref()?))
        .or_else(|| of_text(error.downcast_ref()?))
        .or_else(|| error.downcast_ref().map(of_loading))
        .or_else(|| error.downcast_ref().map(of_scenario))
        .or_else(|| error.downcast_ref().map(of_save))
        .or_else(|| error.downcast_ref().map(of_replay))
        .unwrap_or_else(|| error.into())
}

fn of_file(error: &FileError) -> Text {
    match archive::cause_of(error) {
        Some(cause) => Msg("file-unreadable-archive").with("detail", cause),
        None => Text::of_file_error(error),
    }
}

/// What a limit or a header counts.
pub(crate) fn counted(what: &str) -> Text {
    match what {
        "blocks" => Msg("counted-blocks").into(),
        "points" => Msg("counted-points").into(),
        "humans" => Msg("counted-humans").into(),
        "weapons" => Msg("counted-weapons").into(),
        "props" => Msg("counted-props").into(),
        "different skins" => Msg("counted-skins").into(),
        other => other.into(),
    }
}

fn of_format(error: &FormatError) -> Option<Text> {
    Some(match error {
        FormatError::ShortHeader { length, needed, .. } => {
            Msg("format-short-header").with("length", length).with("needed", needed)
        }
        FormatError::Truncated { what, promised, found, length, .. } => Msg("format-truncated")
            .with("what", counted(what))
            .with("promised", promised)
            .with("found", found)
            .with("length", length),
        FormatError::Unexpected { place, expected, found, .. } => {
            let place = match place {
                FormatPlace::Byte(number) => Msg("place-byte").with("number", number),
                FormatPlace::Line(number) => Msg("place-line").with("number", number),
                FormatPlace::Block(number) => Msg("place-block").with("number", number),
                FormatPlace::Point(number) => Msg("place-point").with("number", number),
            };
            Msg("format-unexpected").with("expected", expected).with("found", found).at(place)
        }
        FormatError::TooMany { what, found, limit, .. } => {
            Msg("format-too-many").with("what", counted(what)).with("found", found).with("limit", limit)
        }
        FormatError::Picture(detail) => Msg("format-picture").with("detail", detail),
        FormatError::Unwritable { .. } => return None,
    })
}

/// The other warnings are for a mission's author, and only `oxops check` shows them.
fn of_text(warning: &Warning) -> Option<Text> {
    let Warning::Undecodable { line, encoding } = warning else { return None };
    Some(Msg("format-undecodable").with("line", line).with("encoding", encoding))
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
