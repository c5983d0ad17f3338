//! Why a file cannot be opened or read, as messages that can be translated.

use std::sync::{Arc, LazyLock};

use oxops_formats::text::Warning;
use oxops_formats::{Error as FormatError, Place as FormatPlace};
use oxops_i18n::{Languages, Locale, Msg, Root, Text};
use oxops_port::files::{FileError, MemoryFiles};

use crate::archive;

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

pub(crate) fn of_file(error: &FileError) -> Text {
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

pub(crate) fn of_format(error: &FormatError) -> Text {
    match error {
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
        FormatError::Unwritable { .. } => error.into(),
    }
}

/// The other warnings are for a mission's author, and only `oxops check` shows them.
pub(crate) fn of_text(warning: &Warning) -> Text {
    let Warning::Undecodable { line, encoding } = warning else { return warning.into() };
    Msg("format-undecodable").with("line", line).with("encoding", encoding)
}
