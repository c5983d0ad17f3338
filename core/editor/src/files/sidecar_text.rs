//! Writing an edited sidecar over the text that its author wrote.
//!
//! The sidecar as it was opened and as it is now are compared as plain values, and only what differs is
//! changed in the text. So its comments, its order and its spelling stay. A comment on something that is gone
//! moves to the end.

use std::collections::BTreeMap;

use oxops_content::Sidecar;
use oxops_formats::text::Encoding;
use toml::Value;
use toml_edit::{ArrayOfTables, Decor, DocumentMut, Item, Key, RawString, Table, TableLike};

/// The text of `new`. If there was a file, `bytes` are its own and `old` is what they say.
pub(super) fn rewrite(
    bytes: Option<&[u8]>,
    old: &Sidecar,
    new: &Sidecar,
) -> Result<String, Box<dyn std::error::Error>> {
    let Some(bytes) = bytes else { return Ok(new.write()) };
    let original = Encoding::UTF_8.decode(bytes).text;
    let mut document: DocumentMut = original.parse()?;
    let before = comments(&document);
    change_table(document.as_table_mut(), &old.write().parse()?, &new.write().parse()?, true);

    let mut text = document.to_string().replace("\r\n", "\n");
    let mut kept = BTreeMap::<_, usize>::new();
    for comment in comments(&text.parse()?) {
        *kept.entry(comment).or_default() += 1;
    }
    for comment in before {
        match kept.get_mut(&comment) {
            Some(count @ 1..) => *count -= 1,
            _ => text.extend([if text.ends_with('\n') { "" } else { "\n" }, &comment, "\n"]),
        }
    }
    Ok(if original.contains("\r\n") { text.replace('\n', "\r\n") } else { text })
}

fn change_table(written: &mut dyn TableLike, old: &toml::Table, new: &toml::Table, is_top: bool) {
    for key in old.keys().filter(|&key| !new.contains_key(key)) {
        written.remove(key);
    }
    for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
        match written.get_mut(key) {
            Some(item) => change(item, old.get(key), value),
            None => drop(written.insert(key, if is_top { section(value) } else { inline(value) })),
        }
    }
}

/// `old` is `None` if what is written says nothing: an empty list, say.
fn change(written: &mut Item, old: Option<&Value>, new: &Value) {
    let (no_table, no_list) = (toml::Table::new(), Vec::new());
    let old_list = old.and_then(Value::as_array).unwrap_or(&no_list);
    if let (Some(table), Some(new)) = (written.as_table_like_mut(), new.as_table()) {
        change_table(table, old.and_then(Value::as_table).unwrap_or(&no_table), new, false);
    } else if let (Some(rows), Some(new)) = (written.as_array_of_tables_mut(), rows_of(new)) {
        change_rows(rows, &old.and_then(rows_of).unwrap_or_default(), &new);
    } else if let Some(new) = new.as_array().filter(|new| written.is_array() && new.len() == old_list.len()) {
        for (index, (old, new)) in old_list.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new) {
            change(&mut written[index], Some(old), new);
        }
    } else {
        let before = std::mem::replace(written, inline(new));
        if let Some((before, now)) = before.as_value().zip(written.as_value_mut()) {
            now.decor_mut().clone_from(before.decor());
        }
    }
}

/// Rows are changed, removed and added, but never reordered. So each new one takes the place of the most
/// similar old one that is still to come.
fn change_rows(written: &mut ArrayOfTables, old: &[&toml::Table], new: &[&toml::Table]) {
    let mut remaining = old.iter().zip(std::mem::take(written));
    // The editor adds and removes no trigger, but may change an id in each of its values.
    let is_in_step = old.len() == new.len() && new.iter().all(|row| row.contains_key("when"));
    let mut passed = 0;
    for &row in new {
        let scores = old[passed..].iter().map(|old| likeness(old, row)).enumerate();
        let best = scores.filter(|&(_, score)| score > 0).rev().max_by_key(|&(_, score)| score);
        let skipped = if is_in_step { Some(0) } else { best.map(|(skipped, _)| skipped) };
        match skipped.and_then(|skipped| Some((skipped, remaining.nth(skipped)?))) {
            Some((skipped, (old, mut table))) => {
                change_table(&mut table, old, row, false);
                written.push(table);
                passed += skipped + 1;
            }
            None => written.push(headed(row)),
        }
    }
}

/// How many values two rows share; none if their names tell them apart.
fn likeness(one: &toml::Table, other: &toml::Table) -> usize {
    let is_other = ["name", "id"].into_iter().any(|key| one.get(key) != other.get(key));
    one.iter().filter(|&(key, value)| !is_other && other.get(key) == Some(value)).count()
}

/// A list that holds tables and nothing else.
fn rows_of(value: &Value) -> Option<Vec<&toml::Table>> {
    value.as_array().filter(|rows| !rows.is_empty())?.iter().map(Value::as_table).collect()
}

fn inline(value: &Value) -> Item {
    Item::Value(value.to_string().parse().expect("a value displays as TOML"))
}

fn headed(table: &toml::Table) -> Table {
    table.iter().map(|(key, value)| (key, inline(value))).collect()
}

/// A value for the top of the file, where each row or named thing has a heading.
fn section(value: &Value) -> Item {
    if let Some(rows) = rows_of(value) {
        return Item::ArrayOfTables(rows.into_iter().map(headed).collect());
    }
    let Some(named) = value.as_table() else { return inline(value) };
    let thing = |value: &Value| value.as_table().map_or_else(|| inline(value), |table| headed(table).into());
    let mut table: Table = named.iter().map(|(name, value)| (name, thing(value))).collect();
    table.set_implicit(true);
    Item::Table(table)
}

/// Every comment, from its `#` to the end of its line.
fn comments(document: &DocumentMut) -> Vec<String> {
    let mut found = Comments::default();
    found.item(document.as_item());
    found.space(document.trailing());
    found.0
}

#[derive(Default)]
struct Comments(Vec<String>);

impl Comments {
    fn space(&mut self, space: &RawString) {
        let lines = space.as_str().unwrap_or_default().lines().map(str::trim);
        self.0.extend(lines.filter(|line| !line.is_empty()).map(str::to_owned));
    }

    fn decor(&mut self, decor: &Decor) {
        decor.prefix().into_iter().chain(decor.suffix()).for_each(|space| self.space(space));
    }

    fn item(&mut self, item: &Item) {
        match item {
            Item::Table(table) => self.table(table, table.decor()),
            Item::ArrayOfTables(rows) => rows.iter().for_each(|row| self.table(row, row.decor())),
            Item::Value(value) => self.value(value),
            Item::None => {}
        }
    }

    fn table(&mut self, table: &dyn TableLike, decor: &Decor) {
        self.decor(decor);
        for (key, item) in table.iter() {
            table.key(key).map(Key::leaf_decor).into_iter().for_each(|decor| self.decor(decor));
            self.item(item);
        }
    }

    fn value(&mut self, value: &toml_edit::Value) {
        match value {
            toml_edit::Value::InlineTable(table) => {
                self.table(table, table.decor());
                self.space(table.trailing());
            }
            toml_edit::Value::Array(values) => {
                self.decor(values.decor());
                values.iter().for_each(|value| self.value(value));
                self.space(values.trailing());
            }
            plain => self.decor(plain.decor()),
        }
    }
}
