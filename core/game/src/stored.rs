//! Naming the files that the game leaves in the user's folder.

use oxops_content::store;
use oxops_port::files::FileError;

use crate::Context;

/// Writes a new file in `folder`, and gives its path. The name starts with the time, so that names sort by age.
pub(crate) fn create(
    cx: &Context,
    folder: &str,
    subject: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<String, FileError> {
    let (time, taken) = (cx.host.timestamp(), cx.storage.list(folder).unwrap_or_default());
    let same_second = taken.iter().filter_map(|entry| entry.name.strip_prefix(&time)?.strip_prefix('.'));
    let serials = same_second.filter_map(|rest| rest.get(..2)?.parse::<u32>().ok());
    let serial = serials.max().map_or(0, |last| last + 1);
    let subject = if subject.is_empty() { String::new() } else { format!("_{}", file_word(subject)) };
    store::create(
        &*cx.storage,
        |more| format!("{folder}/{time}.{:02}{subject}.{extension}", serial + more),
        bytes,
    )
}

/// The time and the subject in a name made by [`create`], for people to read. A name that it could not
/// have made is the user's own, and has none.
pub(crate) fn describe_name(name: &str) -> Option<(String, String)> {
    /// The time and the serial number, with 0 for any digit.
    const SHAPE: &str = "0000-00-00_00-00-00.00";
    let (stamp, rest) = name.rsplit_once('.')?.0.split_at_checked(SHAPE.len())?;
    let subject = if rest.is_empty() { rest } else { rest.strip_prefix('_')? };
    let is_ours = stamp.replace(|character: char| character.is_ascii_digit(), "0") == SHAPE
        && subject.chars().all(|character| character.is_alphanumeric() || character == '-');
    let (date, time) = stamp.split_once('_').filter(|_| is_ours)?;
    Some((format!("{date} {}", time.rsplit_once('-')?.0.replace('-', ":")), subject.replace('-', " ")))
}

/// Anyone's text, as part of a file name that is safe on every platform.
pub(crate) fn file_word(text: &str) -> String {
    let words = text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").chars().take(40).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missions_name_cannot_steer_a_path() {
        assert_eq!(file_word("../..\\C:/夜の 倉庫\0.exe"), "C-夜の-倉庫-exe");
    }

    #[test]
    fn a_name_gives_back_its_time_and_subject() {
        let described = describe_name("2026-03-09_21-05-44.00_Night-Raid.oxr");
        assert_eq!(described, Some(("2026-03-09 21:05".into(), "Night Raid".into())));
        assert_eq!(describe_name("2026-03-09_21-05-44.00.oxr"), Some(("2026-03-09 21:05".into(), "".into())));
    }

    #[test]
    fn a_name_that_the_user_gave_is_not_taken_for_ours() {
        for name in [
            "mine.oxr",
            "1_first_win.oxr",
            "2026-03-09_night_raid_on_the_dam.oxr",
            "2026-03-09_21-05-44.00_Raid (best).oxr",
        ] {
            assert_eq!(describe_name(name), None, "{name}");
        }
    }
}
