//! Mission descriptions (`.mif`): nine lines of names, paths and options, then the briefing.

use crate::error::quoted;
use crate::text::{Decoding, Field, NAME, OPTIONAL_PATH, PATH, Rewrite, SKY, Source, means_zero, read_sky};
use crate::{Error, Place, Result, briefing};

/// The index of each line.
const SHORT_NAME_LINE: usize = 0;
const LONG_NAME_LINE: usize = 1;
const BLOCKS_LINE: usize = 2;
const POINTS_LINE: usize = 3;
const SKY_LINE: usize = 4;
const OPTIONS_LINE: usize = 5;
const PROP_LINE: usize = 6;
const PICTURE_LINES: [usize; 2] = [7, 8];
const BRIEFING_LINE: usize = 9;

/// Extra collision and darkness. The game compares the whole line, so even a space turns both off.
const OPTIONS: Field<(bool, bool)> = Field {
    parse: |line| (matches!(line, "1" | "3"), matches!(line, "2" | "3")),
    show: |&(extra_collision, dark)| (u8::from(extra_collision) + 2 * u8::from(dark)).to_string(),
};

/// A whole `.mif`. Paths are Windows paths from the game folder, as the author wrote them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissionFile {
    /// The name in the menu.
    pub short_name: String,
    /// The name on the briefing and result screens.
    pub long_name: String,
    /// The path of the `.bd1`, or of its TOML form.
    pub block_file: String,
    /// The path of the `.pd1`, or of its TOML form.
    pub point_file: String,
    /// The sky, from 1 to 5, or 0 for none.
    pub sky: u8,
    /// Whether humans are tested against the map at extra points.
    pub extra_collision: bool,
    /// Whether the map is shaded darker.
    pub dark: bool,
    /// The path of the add-on prop file.
    pub prop_file: Option<String>,
    /// The paths of the briefing's pictures.
    pub pictures: [Option<String>; 2],
    /// The whole briefing, with LF between lines. [`briefing::shown`] gives the part that the game shows.
    pub briefing: String,
    /// The file's encoding and layout, and the warnings from reading it.
    pub source: Source,
}

impl MissionFile {
    /// A mission with one name for both, and no sky, options, pictures or briefing.
    pub fn new(name: &str, block_file: &str, point_file: &str) -> Self {
        Self {
            short_name: name.to_owned(),
            long_name: name.to_owned(),
            block_file: block_file.to_owned(),
            point_file: point_file.to_owned(),
            ..Self::default()
        }
    }
}

/// The index of the first line, which is 0 unless blank lines have pushed the whole file down.
/// Any other shift is refused, for a blank line may as well be an empty field.
fn first_line(source: &Source) -> Result<usize> {
    let names_map = |index| {
        let path = source.get(index, &PATH).to_ascii_lowercase();
        path.ends_with(".bd1") || path.ends_with(".toml")
    };
    let blank = source.lines().take_while(|line| line.trim().is_empty()).count();
    if let Some(first) = (0..=blank).find(|first| names_map(first + BLOCKS_LINE)) {
        return Ok(first);
    }
    let Some(index) = (0..BRIEFING_LINE).find(|&index| names_map(index)) else { return Ok(0) };
    let expected =
        format!("the block file (it is on line {}; every line counts, even a blank one)", index + 1);
    Err(Error::unexpected(Place::Line(BLOCKS_LINE + 1), expected, quoted(source.field(BLOCKS_LINE))))
}

/// Reads a `.mif`. Missing lines are empty, so the paths may be.
pub fn read(bytes: &[u8], decoding: impl Into<Decoding>) -> Result<MissionFile> {
    let mut source = Source::read(bytes, decoding.into())?;
    if source.field(BLOCKS_LINE).trim_end_matches('\0').contains('\0') {
        let found = "zero bytes, as in a binary file or in UTF-16 that lacks its byte-order mark";
        return Err(Error::unexpected(Place::Line(BLOCKS_LINE + 1), "the block file", found));
    }
    let first = first_line(&source)?;
    let sky = read_sky(&mut source, first + SKY_LINE);
    let (extra_collision, dark) = source.get(first + OPTIONS_LINE, &OPTIONS);
    let options = source.field(first + OPTIONS_LINE);
    if !extra_collision && !dark && !means_zero(options) {
        let reason = format!("the options {} are ignored: write 1, 2 or 3, with no spaces", quoted(options));
        source.warn(first + OPTIONS_LINE, reason);
    }
    Ok(MissionFile {
        short_name: source.get(first + SHORT_NAME_LINE, &NAME),
        long_name: source.get(first + LONG_NAME_LINE, &NAME),
        block_file: source.get(first + BLOCKS_LINE, &PATH),
        point_file: source.get(first + POINTS_LINE, &PATH),
        sky,
        extra_collision,
        dark,
        prop_file: source.get(first + PROP_LINE, &OPTIONAL_PATH),
        pictures: PICTURE_LINES.map(|line| source.get(first + line, &OPTIONAL_PATH)),
        briefing: briefing::read_text(&mut source, first + BRIEFING_LINE),
        source,
    })
}

/// Writes a `.mif`, unless a field holds a line break or a character that its encoding lacks.
pub fn write(file: &MissionFile) -> Result<Vec<u8>> {
    let mut out = Rewrite::new(&file.source);
    for _ in 0..first_line(&file.source)? {
        out.keep();
    }
    out.field(&file.short_name, &NAME)?;
    out.field(&file.long_name, &NAME)?;
    out.field(&file.block_file, &PATH)?;
    out.field(&file.point_file, &PATH)?;
    out.field(&file.sky, &SKY)?;
    out.field(&(file.extra_collision, file.dark), &OPTIONS)?;
    for path in [&file.prop_file, &file.pictures[0], &file.pictures[1]] {
        out.field(path, &OPTIONAL_PATH)?;
    }
    out.prose(&file.briefing)?;
    out.finish()
}
