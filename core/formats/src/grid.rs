//! Grids: floor plans typed as rows of 0s and 1s, or saved from a spreadsheet.

use crate::error::{at_most, quoted};
use crate::text::{Decoding, Source, Warning};
use crate::{Error, Place, Result, limits};

/// Spreadsheets write semicolons in place of commas where the comma is the decimal sign.
const COMMAS: [char; 2] = [',', ';'];

/// The comma between two quoted cells.
const QUOTED_COMMA: &str = "\",\"";

/// What a Japanese input method types for the characters of a grid.
const FULL_WIDTH: [(char, char); 4] = [('０', '0'), ('１', '1'), ('，', ','), ('、', ',')];

/// A spreadsheet's blank may mean 0, but two separators may as well be a slip.
const EMPTY_CELL: &str = "an empty cell; fill the empty ones with 0";

/// A rectangle of at least one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: Vec<Vec<bool>>,
    source: Source,
}

impl Grid {
    /// The rows from the top, all of one length, with `true` for each 1.
    pub fn rows(&self) -> &[Vec<bool>] {
        &self.rows
    }

    /// The cells in a row.
    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    /// What was odd about the file.
    pub fn warnings(&self) -> &[Warning] {
        self.source.warnings()
    }
}

/// Reads a grid. Its digits stand side by side, or between commas, semicolons, spaces or tabs. Blank
/// lines and comments are skipped, and a short row is filled up with 0s, with a warning.
pub fn read(bytes: &[u8], decoding: impl Into<Decoding>) -> Result<Grid> {
    let mut source = Source::read(bytes, decoding.into())?;
    let decimal_commas = line_with_decimal_commas(&source);
    if let Some(index) = decimal_commas {
        let reason = "the commas are read as decimal commas, so \"1,0\" is one cell; if they separate cells, \
                      use no other separator";
        source.warn(index, reason);
    }
    let (mut rows, mut indices) = (Vec::new(), Vec::new());
    let mut first_indent = None;
    for (index, line) in source.lines().enumerate() {
        // A file with mixed endings has some rows that end in a lone CR.
        for part in line.split('\r').filter(|part| is_row(part)) {
            let with_points = decimal_commas.map(|_| part.replace(QUOTED_COMMA, ";").replace(',', "."));
            let row = cells(with_points.as_deref().unwrap_or(part))
                .map_err(|found| Error::unexpected(Place::Line(index + 1), "0 or 1", found))?;
            if !row.is_empty() {
                // Tabs before every row are a margin. Before only some, they are a spreadsheet's blanks.
                let indent = part.len() - part.trim_start_matches('\t').len();
                if *first_indent.get_or_insert(indent) != indent {
                    return Err(Error::unexpected(Place::Line(index + 1), "0 or 1", EMPTY_CELL));
                }
                at_most(limits::GRID_SIDE, "columns", row.len())?;
                at_most(limits::GRID_SIDE, "rows", rows.len() + 1)?;
                rows.push(row);
                indices.push(index);
            }
        }
    }
    let Some(width) = rows.iter().map(Vec::len).max() else {
        return Err(Error::unexpected(Place::Line(1), "rows of 0s and 1s", "none"));
    };
    if let Some(short) = rows.iter().position(|row| row.len() < width) {
        let length = rows[short].len();
        source.warn(
            indices[short],
            format!("this row is {length} wide and the longest is {width}; the rest counts as 0s"),
        );
    }
    for row in &mut rows {
        row.resize(width, false);
    }
    Ok(Grid { rows, source })
}

/// Whether a line is neither a comment nor the `sep=;` that tells Excel the separator.
fn is_row(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches('"');
    !line.starts_with("# ") && !line.starts_with("sep=")
}

/// The index of the first line like `1,0;0,0`, provided that every comma in the file stands before zeros in a
/// cell that something else separates from the next.
fn line_with_decimal_commas(source: &Source) -> Option<usize> {
    let is_decimal = |cell: &str| {
        let (whole, fraction) = cell.trim_matches('"').split_once(',').unwrap_or_default();
        let zeros = fraction.split(['e', 'E']).next().unwrap_or_default();
        matches!(whole, "0" | "1") && !zeros.is_empty() && zeros.bytes().all(|digit| digit == b'0')
    };
    let mut first = None;
    for (index, line) in source.lines().enumerate() {
        for row in line.replace(QUOTED_COMMA, ";").split('\r').filter(|row| is_row(row) && row.contains(','))
        {
            let cells = row.split(|found: char| found == ';' || found.is_whitespace());
            let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
            if cells.len() < 2 || !cells.iter().all(|cell| !cell.contains(',') || is_decimal(cell)) {
                return None;
            }
            first.get_or_insert(index);
        }
    }
    first
}

/// The cells of a line, or a description of the first thing that is not one.
fn cells(line: &str) -> std::result::Result<Vec<bool>, String> {
    let plain = |typed| FULL_WIDTH.iter().find(|twins| twins.0 == typed).map_or(typed, |twins| twins.1);
    let line: String = line.chars().map(plain).collect();
    if line.contains(char::REPLACEMENT_CHARACTER) {
        return Err("bytes that are not text; use plain digits".to_owned());
    }
    if line.trim().contains("\t\t") {
        return Err(EMPTY_CELL.to_owned());
    }
    let line = line.trim_end_matches(|last: char| last.is_whitespace() || COMMAS.contains(&last));
    let mut words = Vec::new();
    for field in line.split_terminator(COMMAS) {
        if field.trim().is_empty() {
            return Err(EMPTY_CELL.to_owned());
        }
        words.extend(field.split_whitespace().map(|word| word.trim_matches('"')));
    }
    if let [packed] = words[..]
        && packed.bytes().all(|digit| digit == b'0' || digit == b'1')
    {
        return Ok(packed.bytes().map(|digit| digit == b'1').collect());
    }
    // Numerical tools write `1.0` or `1.000e+00`. Among separated cells, `01` is more likely two of them.
    let cell =
        |word: &str| match word.parse().ok().filter(|_| word.len() == 1 || word.contains(['.', 'e', 'E'])) {
            Some(0.0_f64) => Ok(false),
            Some(1.0) => Ok(true),
            _ => Err(quoted(word)),
        };
    words.into_iter().map(cell).collect()
}
