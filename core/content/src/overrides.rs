//! Rows of the tables that a file changes or adds: the user's `tables.toml`, or a mission's sidecar.

use oxops_tables::{Tables, TablesError};
use oxops_toml::{Format, TomlFile, in_plain_words};

use crate::{Problem, limits};

const FORMAT: Format = Format { version: 1, max_bytes: limits::TOML_BYTES };

/// Applies a file that holds nothing but rows.
pub(crate) fn read(tables: &Tables, name: &str, bytes: &[u8]) -> Result<Tables, Problem> {
    let file = FORMAT.open(name, bytes)?;
    apply(tables, &file, "", file.parse_without(&["version"])?)
}

/// Applies `rows`, which stand in `file` under `prefix` (empty, or a key and a dot).
pub(crate) fn apply(
    tables: &Tables,
    file: &TomlFile<'_>,
    prefix: &str,
    rows: toml::Table,
) -> Result<Tables, Problem> {
    tables.with_parsed_overrides(rows).map_err(|error| {
        let TablesError::Key { key, .. } = &error else { return Problem::error(file.name(), error) };
        file.error_at(&format!("{prefix}{key}"), in_plain_words(&format!("{prefix}{error}"))).into()
    })
}
