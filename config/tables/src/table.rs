//! One table: rows by id, and how a TOML row changes or joins them.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Value;

use crate::TablesError;

/// The highest id. Point files name kinds by a signed byte.
const MAX_ID: i64 = 127;
/// Of a name, a label or a path. `like` copies them, and every saved game holds them all.
const MAX_TEXT_BYTES: usize = 160;

/// Rows by id. Ids may have gaps.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<R>(Vec<Option<R>>);

impl<R> Default for Table<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R> Table<R> {
    /// The row with this id, which may be any integer.
    #[inline]
    pub fn get(&self, id: impl TryInto<usize>) -> Option<&R> {
        self.0.get(id.try_into().ok()?)?.as_ref()
    }

    /// The rows in order of id.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &R> + Clone {
        self.0.iter().flatten()
    }

    /// The row of each id from 0 to the highest, if it has one.
    pub fn slots(&self) -> &[Option<R>] {
        &self.0
    }

    /// The reverse of [`Self::slots`], unless there are too many or a row is not at its id.
    pub fn from_slots(slots: Vec<Option<R>>, id_of: fn(&R) -> u8) -> Option<Self> {
        let table = Self(slots);
        let is_in_place = table.with_ids().all(|(id, row)| usize::from(id_of(row)) == id);
        (is_in_place && table.0.len() <= MAX_ID as usize + 1).then_some(table)
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut R> {
        self.0.iter_mut().flatten()
    }

    pub(crate) fn with_ids(&self) -> impl Iterator<Item = (usize, &R)> {
        self.0.iter().enumerate().filter_map(|(id, row)| Some((id, row.as_ref()?)))
    }
}

impl<R: Clone + Serialize + DeserializeOwned> Table<R> {
    /// Applies the rows written as `[[name]]`, in order.
    pub(crate) fn apply(&mut self, name: &str, rows: Value) -> Result<(), TablesError> {
        self.apply_with(name, rows, R::clone)
    }

    /// The same, where `inherit` gives what `like` copies of a row.
    pub(crate) fn apply_with(
        &mut self,
        name: &str,
        rows: Value,
        inherit: fn(&R) -> R,
    ) -> Result<(), TablesError> {
        let malformed =
            || TablesError::key(name, "expected rows, each with its heading in [[double brackets]]");
        let Value::Array(rows) = rows else { return Err(malformed()) };
        for row in rows {
            let Value::Table(fields) = row else { return Err(malformed()) };
            self.apply_row(name, fields, inherit)?;
        }
        Ok(())
    }

    fn apply_row(
        &mut self,
        name: &str,
        mut fields: toml::Table,
        inherit: fn(&R) -> R,
    ) -> Result<(), TablesError> {
        let id = fields.get("id").and_then(as_id).ok_or_else(|| {
            TablesError::key(
                format!("{name}.id"),
                format!("each row needs an id: a number from 0 to {MAX_ID}"),
            )
        })?;
        for (field, value) in &fields {
            if let Some(problem) = value.as_str().and_then(fault_in) {
                return Err(TablesError::key(format!("{name}[{id}].{field}"), problem));
            }
        }
        let base = match fields.remove("like") {
            None => self.get(id).cloned(),
            Some(like) => {
                Some(as_id(&like).and_then(|like| self.get(like)).map(inherit).ok_or_else(|| {
                    TablesError::key(format!("{name}[{id}].like"), format!("there is no {name} {like}"))
                })?)
            }
        };
        let is_new = base.is_none();
        let mut merged = base.and_then(|row| toml::Table::try_from(row).ok()).unwrap_or_default();
        merged.extend(fields);
        let row = serde_path_to_error::deserialize(merged).map_err(|error| {
            let problem = error.inner().message().to_owned();
            match error.path().to_string().as_str() {
                "." if is_new => TablesError::key(
                    format!("{name}[{id}]"),
                    format!("{problem}; a new row needs every field, or `like = ID` to copy the rest"),
                ),
                field => TablesError::key(format!("{name}[{id}].{field}"), problem),
            }
        })?;
        if self.0.len() <= id {
            self.0.resize_with(id + 1, || None);
        }
        self.0[id] = Some(row);
        Ok(())
    }
}

/// What is wrong with a name, a label or a path.
fn fault_in(text: &str) -> Option<String> {
    if text.len() > MAX_TEXT_BYTES {
        return Some(format!("found {} bytes of text, expected {MAX_TEXT_BYTES} at most", text.len()));
    }
    // As TOML reads "addon\tent.x", it holds a tab.
    let control = text.chars().find(|found| found.is_control())?;
    Some(format!("found the control character {control:?}; write a path with /, or in 'single quotes'"))
}

fn as_id(value: &Value) -> Option<usize> {
    value.as_integer().filter(|id| (0..=MAX_ID).contains(id)).map(|id| id as usize)
}
