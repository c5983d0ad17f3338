//! Taking kinds of weapon, human and prop from one mission to another, with all that they refer to.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use oxops_content::Mission;
use oxops_content::path::{file_name, stem};
use oxops_tables::{ADD_ON_PROP, Tables};
use toml::Value;

use super::fields::{Shape, fields_of};
use super::{BAD_VALUE, NO_FREE_ROW};
use crate::document::{Document, Edit, Outcome};
use crate::media;
use crate::tables::{Row, Table};

fn is_stock(tables: &Tables, table: Table, id: i32) -> bool {
    table.row(tables, id) == table.row(&Tables::builtin(), id)
}

/// The rows that a sidecar needs for some kinds to be as they are in `tables`.
pub(crate) fn rows_for(tables: &Tables, kinds: impl Iterator<Item = (Table, i32)>) -> toml::Table {
    let (mut waiting, mut seen, mut stated) = (Vec::from_iter(kinds), BTreeSet::new(), toml::Table::new());
    while let Some((table, id)) = waiting.pop() {
        if seen.insert((table, id))
            && let Some(row) = table.row(tables, id).filter(|_| !is_stock(tables, table, id))
        {
            for field in fields_of(table) {
                if let Shape::Row(other) | Shape::OptionalRow(other) = field.shape {
                    waiting.extend(field.get(&row).and_then(Value::as_integer).map(|id| (other, id as i32)));
                }
            }
            table.rows_in(&mut stated).push(table.stated(tables, id, &row).into());
        }
    }
    stated
}

/// A row of a mission's tables, among which its add-on prop counts.
fn row_of(mission: &Mission, table: Table, id: i32) -> Option<Row> {
    if (table, id) != (Table::Prop, ADD_ON_PROP.into()) {
        return table.row(&mission.tables, id);
    }
    let prop = mission.prop.as_ref()?;
    let [model, texture, sound] =
        [&prop.model, &prop.texture, &prop.sound].map(|path| path.trim().to_owned());
    let label = stem(file_name(&model)).to_owned();
    let [size, hp, bounce] = [prop.size, prop.hp, prop.bounce].map(i32::from);
    let mut row =
        Row::try_from(oxops_tables::PropRow { id: 0, label, model, texture, size, hp, sound, bounce })
            .ok()?;
    row.remove("id");
    Some(row)
}

/// Brings kinds into a document. One that it has already, under whatever number, is not added again.
pub(crate) struct KindImporter<'a> {
    from: &'a Mission,
    known: BTreeMap<(Table, i32), i32>,
    added: toml::Table,
}

impl<'a> KindImporter<'a> {
    pub(crate) fn new(from: &'a Mission) -> Self {
        Self { from, known: BTreeMap::new(), added: toml::Table::new() }
    }

    /// The number that a kind will have in the document, once this has [finished](Self::finish). A stock one is
    /// whatever the document has made of it.
    pub(crate) fn kind(&mut self, document: &mut Document, table: Table, id: i32) -> Outcome<i32> {
        if let Some(&known) = self.known.get(&(table, id)) {
            return Ok(known);
        }
        let is_own = |row: &Row| table.row(&Tables::builtin(), id).as_ref() != Some(row);
        let Some(mut row) = row_of(self.from, table, id).filter(is_own) else {
            self.known.insert((table, id), id);
            return Ok(id);
        };
        self.follow(document, table, &mut row, |shape| matches!(shape, Shape::Row(_)))?;
        let tables = Arc::clone(&document.mission().tables);
        let mut candidates = [id].into_iter().chain(table.ids(&tables));
        let twin = candidates.find(|&other| self.is_twin(document.mission(), table, other, &row));
        let mut free = table.free_ids(&tables);
        let is_promised = |new: &i32| self.known.iter().any(|(kind, known)| kind.0 == table && known == new);
        let new = twin.or_else(|| free.find(|new| !is_promised(new))).ok_or(NO_FREE_ROW)?;
        self.known.insert((table, id), new);
        if twin.is_none() {
            // Only now that it has a number, since two weapons may each turn into the other.
            self.follow(document, table, &mut row, |shape| !matches!(shape, Shape::Row(_)))?;
            table.rows_in(&mut self.added).push(table.stated(&tables, new, &row).into());
        }
        Ok(new)
    }

    /// Brings the rows and the files that some fields of a row name.
    fn follow(
        &mut self,
        document: &mut Document,
        table: Table,
        row: &mut Row,
        is_due: fn(Shape) -> bool,
    ) -> Outcome {
        for field in fields_of(table).filter(|field| is_due(field.shape)) {
            match (field.shape, field.get_mut(row)) {
                (Shape::Row(other) | Shape::OptionalRow(other), Some(Value::Integer(id))) => {
                    *id = self.kind(document, other, *id as i32)?.into();
                }
                (Shape::File(_), Some(Value::String(path))) => {
                    *path = media::bring(document, &self.from.layers, path);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether a mission's row is `row`, with files that hold the same.
    fn is_twin(&self, mission: &Mission, table: Table, id: i32, row: &Row) -> bool {
        let Some(other) = row_of(mission, table, id) else { return false };
        let shape_of = |key: &str| fields_of(table).find(|field| field.key == key).map(|field| field.shape);
        let (files, plain): (Vec<_>, Vec<_>) =
            row.iter().partition(|(key, _)| matches!(shape_of(key), Some(Shape::File(_))));
        let is_none = |value: Option<&Value>| value.and_then(Value::as_integer) == Some(-1);
        let bytes = |mission: &Mission, path: Option<&Value>| media::read(&mission.layers, path?.as_str()?);
        plain.into_iter().all(|(key, value)| match shape_of(key) {
            Some(Shape::OptionalRow(_)) => is_none(other.get(key)) == is_none(Some(value)),
            _ => other.get(key) == Some(value),
        }) && files
            .into_iter()
            .all(|(key, path)| bytes(mission, other.get(key)) == bytes(self.from, Some(path)))
    }

    /// Adds the new rows.
    pub(crate) fn finish(self, document: &mut Document) -> Outcome {
        if self.added.is_empty() {
            return Ok(());
        }
        let tables = document.mission().tables.with_parsed_overrides(self.added.clone());
        document.apply(Edit::Tables(Arc::new(tables.map_err(|_| BAD_VALUE)?)));
        document.change_sidecar(|sidecar| {
            for (key, rows) in self.added {
                match (sidecar.tables.get_mut(&key), rows) {
                    (Some(Value::Array(old)), Value::Array(new)) => old.extend(new),
                    (_, rows) => drop(sidecar.tables.insert(key, rows)),
                }
            }
        });
        Ok(())
    }
}
