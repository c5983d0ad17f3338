//! A mission's own kinds of weapon, human and prop: rows of the parameter tables that its sidecar states.

pub(crate) mod carry;
pub(crate) mod fields;
pub(crate) mod fit;

use std::sync::Arc;

use oxops_formats::pd1::kind;
use oxops_i18n::Msg;
use oxops_tables::Tables;

use crate::document::{Document, Edit, Item, Outcome, Refusal};
use crate::ids::{Class, Ids};
use crate::points::wiring;
use crate::references::{self, Reference};
use crate::tables::{self, Row, Table};

const NO_FREE_ROW: Refusal = Refusal(Msg("editor-refused-kinds"));
const BAD_VALUE: Refusal = Refusal(Msg("editor-refused-value"));
const IN_USE: Refusal = Refusal(Msg("editor-refused-in-use"));

/// Adds a row, and gives its id. `base` is the tables without the mission's rows.
pub(crate) fn add(document: &mut Document, base: &Tables, table: Table, row: &Row) -> Outcome<i32> {
    let tables = &document.mission().tables;
    let id = table.free_ids(tables).next().ok_or(NO_FREE_ROW)?;
    let stated = table.stated(tables, id, row);
    restate(document, base, |all| table.rows_in(all).push(stated.into())).map(|()| id)
}

/// Gives some fields of a row new values.
pub(crate) fn change(
    document: &mut Document,
    base: &Tables,
    (table, id): (Table, i32),
    fields: Row,
) -> Outcome {
    let old = table.row(&document.mission().tables, id).unwrap_or_default();
    let changed = fields.into_iter().filter(|(key, value)| old.get(key) != Some(value));
    restate(document, base, |all| changed.for_each(|(key, value)| table.state(all, id, &key, value)))
}

/// Puts a weapon in the player's hands, and selects the player. That takes a kind of human that nobody else is.
pub(crate) fn arm_player(document: &mut Document, base: &Tables, weapon: i32) -> Outcome {
    let ids = Ids::new(document.points());
    let Some(player) = ids.player() else { return Ok(()) };
    let (kind, tables) = (ids.role(player).0, &document.mission().tables);
    let is_shared = Table::Human.has(base, kind)
        || ids.of_class(Class::Human).any(|other| other != player && ids.role(other).0 == kind)
        || references::of_sidecar(&document.mission().sidecar).contains(&Reference::Kind(Table::Human, kind));
    let mut row = Table::Human.row(tables, kind).ok_or(BAD_VALUE)?;
    row.get_mut("weapons").and_then(|both| both.get_mut(1)).into_iter().for_each(|it| *it = weapon.into());
    // A stock kind's label ends with its weapon.
    let label = row.get("label").and_then(|label| label.as_str()?.split(',').next()).unwrap_or_default();
    row.insert("label".to_owned(), label.to_owned().into());
    if is_shared {
        let own = add(document, base, Table::Human, &row)?;
        wiring::recast(document, &[player], |(_, team)| (own, team))?;
    } else {
        change(document, base, (Table::Human, kind), row)?;
    }
    // Recasting may have moved it in the list.
    let player = Ids::new(document.points()).player().unwrap_or(player);
    document.change_point(player, |point| point.kind = kind::HUMAN);
    document.select(Item::Point(player));
    Ok(())
}

/// Whether the mission has added a row, or has changed a stock one.
pub(crate) fn is_stated(document: &Document, (table, id): (Table, i32)) -> bool {
    table.is_stated(&document.mission().sidecar.tables, id)
}

/// Takes back all that the mission says of a row: a stock one is as it was, and one of its own is gone.
pub(crate) fn remove(document: &mut Document, base: &Tables, (table, id): (Table, i32)) -> Outcome {
    if !table.has(base, id)
        && references::of_mission(document.mission()).contains(&Reference::Kind(table, id))
    {
        return Err(IN_USE);
    }
    restate(document, base, |all| table.rows_in(all).retain(|row| !tables::is_row(row, id)))
        .map_err(|_| IN_USE)
}

/// Changes the rows that the sidecar states, and with them the tables, which they make of `base`.
pub(crate) fn restate(
    document: &mut Document,
    base: &Tables,
    change: impl FnOnce(&mut toml::Table),
) -> Outcome {
    let mut stated = document.mission().sidecar.tables.clone();
    change(&mut stated);
    stated.retain(|_, rows| rows.as_array().is_none_or(|rows| !rows.is_empty()));
    let tables = base.with_parsed_overrides(stated.clone()).map_err(|_| BAD_VALUE)?;
    if tables != *document.mission().tables {
        document.apply(Edit::Tables(Arc::new(tables)));
    }
    document.change_sidecar(|sidecar| sidecar.tables = stated);
    Ok(())
}
