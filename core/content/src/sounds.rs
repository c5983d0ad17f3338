//! Which file is meant by the name that logic gives a sound or some music.

/// Where the stock sounds are.
pub(crate) const FOLDER: &str = "data/sound";
/// Where the stock music is.
pub(crate) const MUSIC_FOLDER: &str = "data/music";
/// That of every stock sound.
pub(crate) const STOCK_EXTENSION: &str = "wav";
/// Those that music and ambience are looked for with, in order.
pub(crate) const EXTENSIONS: [&str; 4] = ["ogg", "mp3", "flac", "wav"];

/// Whether a name is a file's path, and not that of something in stock.
pub(crate) fn is_path(name: &str) -> bool {
    name.contains(['.', '/', '\\'])
}

/// The file of a sound, given its path or its name in stock.
pub fn path_of(name: &str) -> String {
    if is_path(name) { name.to_owned() } else { format!("{FOLDER}/{name}.{STOCK_EXTENSION}") }
}

/// The files that some music or ambience may be, given its path, with or without the extension, or its name in stock.
pub fn music_paths(name: &str) -> impl Iterator<Item = String> + use<> {
    let stock = (!is_path(name)).then(|| format!("{MUSIC_FOLDER}/{name}"));
    let stems = [name.to_owned()].into_iter().chain(stock);
    [name.to_owned()].into_iter().chain(stems.flat_map(|stem| EXTENSIONS.map(|it| format!("{stem}.{it}"))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_bare_name_is_looked_for_in_stock() {
        assert_eq!(["gong", "own/gong.ogg"].map(path_of), ["data/sound/gong.wav", "own/gong.ogg"]);
        assert!(music_paths("boss").any(|path| path == "data/music/boss.mp3"));
        assert!(music_paths("own/boss").all(|path| path.starts_with("own/boss")));
    }
}
