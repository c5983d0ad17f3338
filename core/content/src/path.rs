//! The paths that game data holds: Windows paths, typed by hand, relative to the game folder.

use unicode_normalization::UnicodeNormalization;

use crate::limits;

/// The folder of a game folder that holds add-ons.
pub(crate) const ADDON: &str = "addon";

/// The picture that X Operations and the free pack both have for a briefing without one.
pub const NO_PICTURE: &str = r".\data\briefing\np.bmp";

/// Japanese Windows shows `\` as `¥`, and `iconv` turns it into one.
const SEPARATORS: [char; 3] = ['/', '\\', '¥'];

/// Characters that Windows and other systems decode differently from Shift-JIS: theirs, then that of Windows.
const TWINS: [(char, char); 3] =
    [('\u{301c}', '\u{ff5e}'), ('\u{2212}', '\u{ff0d}'), ('\u{2016}', '\u{2225}')];

/// A path from game data, split into names. It has no empty or `.` name, and `..` only at its start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DataPath<'a> {
    /// How many folders it climbs before its first name.
    pub(crate) climbs: usize,
    pub(crate) names: Vec<&'a str>,
    /// Whether it began with a drive, which meant something only on its author's machine.
    pub(crate) foreign: bool,
}

impl<'a> DataPath<'a> {
    /// Splits decoded text. Spaces and quotes around it, and spaces that end a name, are dropped.
    pub(crate) fn parse(text: &'a str) -> Self {
        let text = trim(text);
        let foreign = has_drive(text);
        let mut path = Self { foreign, ..Self::default() };
        for name in text[if foreign { "C:".len() } else { 0 }..].split(SEPARATORS) {
            match name.trim_end_matches(' ') {
                "" | "." => {}
                ".." => path.climbs += usize::from(path.names.pop().is_none()),
                name => path.names.push(name),
            }
        }
        path
    }

    /// The names that it may stand for, likeliest first. Nobody can tell where the game folder ends in a
    /// foreign path, so every tail of one is a candidate.
    pub(crate) fn readings(&self) -> impl Iterator<Item = &[&'a str]> {
        let count = match self.names.len() {
            length if length > limits::PATH_DEPTH => 0,
            length if self.foreign => length,
            length => length.min(1),
        };
        (0..count).map(|skipped| &self.names[skipped..])
    }
}

fn trim(text: &str) -> &str {
    text.trim().trim_matches('"')
}

fn has_drive(text: &str) -> bool {
    matches!(text.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic())
}

/// Whether a path begins at a drive, a root or a share. One from the root may also be meant from the game folder.
pub(crate) fn is_absolute(text: &str) -> bool {
    has_drive(trim(text)) || trim(text).starts_with(SEPARATORS)
}

/// The path in a field that may say "none", with `!` or by being blank.
pub(crate) fn optional(field: &str) -> Option<&str> {
    Some(trim(field)).filter(|path| !matches!(*path, "" | "!"))
}

/// Whether a field for a path holds one, and does not say "none" with `!` or by being blank.
pub fn names_a_file(field: &str) -> bool {
    optional(field).is_some()
}

/// The path as we show it: with `/`, and nothing that it can do without.
pub fn tidy(text: &str) -> String {
    let path = DataPath::parse(text);
    let drive = path.foreign.then(|| &trim(text)[.."C:".len()]);
    let climbs = std::iter::repeat_n("..", path.climbs);
    drive.into_iter().chain(climbs).chain(path.names).collect::<Vec<_>>().join("/")
}

/// The form in which two names are equal if Windows takes them for the same, whichever system has
/// unpacked them: macOS stores a kana and its voicing mark as two characters.
pub(crate) fn fold(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    let as_on_windows = |found| TWINS.iter().find(|twins| twins.0 == found).map_or(found, |twins| twins.1);
    name.to_lowercase().nfc().map(as_on_windows).collect()
}

/// A plain path's folder and last name.
pub(crate) fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// `name` within `folder`, which may be empty.
pub(crate) fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

/// A plain path within the folder of add-ons, as game data writes it.
pub fn in_addon(path: &str) -> String {
    format!(r".\{ADDON}\{}", path.replace('/', r"\"))
}

/// The last name of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit(SEPARATORS).next().unwrap_or(path)
}

/// A path without its extension.
pub fn stem(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, extension)| !extension.contains(SEPARATORS)).map_or(path, |it| it.0)
}

/// Whether a name ends in `.extension`, in any letter case.
pub fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_habit_tidies_to_the_same_path() {
        for habit in [
            r".\addon\x\map.bd1",
            "./addon/x/map.bd1",
            ".¥addon¥x¥map.bd1",
            r"\addon\\x//map.bd1",
            r"addon\y\..\x\.\map.bd1  ",
            "\t\"addon\\x \\map.bd1\"",
        ] {
            assert_eq!(tidy(habit), "addon/x/map.bd1", "{habit}");
        }
        assert_eq!(tidy(r"a\..\..\b"), "../b");
        assert_eq!(tidy(r"C:\xops\a.bmp"), "C:/xops/a.bmp");
    }

    #[test]
    fn a_foreign_path_is_read_from_each_of_its_names() {
        let path = DataPath::parse(r"D:\games\addon\a.x");
        let readings: Vec<_> = path.readings().map(|names| names.join("/")).collect();
        assert_eq!(readings, ["games/addon/a.x", "addon/a.x", "a.x"]);
    }

    #[test]
    fn a_dot_in_a_folder_is_no_extension() {
        assert_eq!(["v1.2/points", r"v1.2\points"].map(stem), ["v1.2/points", r"v1.2\points"]);
        assert_eq!(stem("v1.2/points.PD1"), "v1.2/points");
    }
}
