//! Writing an edited sidecar over the text that its author wrote.
//!
//! The sidecar as it was opened and as it is now are compared as plain values, and only what differs is
//! changed in the text. So its comments, its order and its spelling stay. A comment on something that is gone
//! moves to the end.

use std::collections::BTreeMap;

use oxops_content::Sidecar;
use oxops_formats::text::Encoding;
use oxops_sim::logic::{Class, Word};
use toml::Value;
use toml_edit::{Array, ArrayOfTables, Decor, DocumentMut, Item, Key, RawString, Table, TableLike};

/// The keys that lead a new table, in this order. Any others follow.
const LEADING: [&str; 17] = [
    "name",
    "id",
    "like",
    "blocks",
    "position",
    "size",
    "operators",
    "targets",
    "when",
    "prompt",
    "hold",
    "reach",
    "once",
    "disabled",
    "if",
    "do",
    "else",
];
/// A new list of tables that is longer than this gets a line for each.
const LINE_LENGTH: usize = 90;

/// The text of `new`. If there was a file, `bytes` are its own and `old` is what they say.
pub(super) fn rewrite(
    bytes: Option<&[u8]>,
    old: &Sidecar,
    new: &Sidecar,
) -> Result<String, Box<dyn std::error::Error>> {
    let blank = Sidecar::default();
    let original =
        bytes.map_or_else(|| blank.write(), |bytes| Encoding::UTF_8.decode(bytes).text.into_owned());
    let mut document: DocumentMut = original.parse()?;
    let (before, old) = (comments(&document), if bytes.is_some() { old } else { &blank });
    change_table(document.as_table_mut(), &old.write().parse()?, &new.write().parse()?, 0);

    let mut text = document.to_string().replace("\r\n", "\n");
    // No way of laying out a file is worth saving something else than was edited.
    let reread = |text: &str| Sidecar::read("", text.as_bytes()).ok();
    if reread(&text) != reread(&new.write()) {
        text = new.write();
    }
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

/// `depth` is 0 for the file, 1 for a table of named things that have headings, and more for any other.
fn change_table(written: &mut dyn TableLike, old: &toml::Table, new: &toml::Table, depth: u8) {
    for key in old.keys().filter(|&key| !new.contains_key(key)) {
        written.remove(key);
    }
    for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
        let has_headings = depth == 1 && written.iter().any(|(_, item)| item.is_table());
        let has_rows = depth == 1 && written.iter().any(|(_, item)| item.is_array_of_tables());
        match (written.get_mut(key), value.as_table().filter(|_| has_headings)) {
            (Some(item), _) => change(item, old.get(key), value, depth.saturating_add(1)),
            (None, Some(table)) => drop(written.insert(key, headed(table).into())),
            (None, None) => drop(
                written.insert(key, if depth == 0 || has_rows { section(key, value) } else { inline(value) }),
            ),
        }
    }
}

/// `old` is `None` if what is written says nothing: an empty list, say.
fn change(written: &mut Item, old: Option<&Value>, new: &Value, depth: u8) {
    let (no_table, no_list) = (toml::Table::new(), Vec::new());
    let old_list = old.and_then(Value::as_array).unwrap_or(&no_list);
    let has_phrases =
        |list: &Vec<Value>| !list.is_empty() && list.iter().all(|it| it.is_table() || it.is_str());
    let is_same_word = |new: &&toml::Table| {
        written.is_table() || old.and_then(Value::as_table).is_none_or(|old| word_of(old) == word_of(new))
    };
    if let (Some(new), Some(table)) = (new.as_table().filter(is_same_word), written.as_table_like_mut()) {
        change_table(table, old.and_then(Value::as_table).unwrap_or(&no_table), new, depth);
    } else if let (Some(rows), Some(new)) =
        (written.as_array_of_tables_mut(), new.as_array().filter(|_| rows_of(new).is_some()))
    {
        change_rows(rows, old_list, new);
    } else if let (Some(items), Some(new)) =
        (written.as_array_mut(), new.as_array().filter(|it| has_phrases(it) && has_phrases(old_list)))
    {
        change_items(items, old_list, new);
    } else if let Some(new) = new.as_array().filter(|new| written.is_array() && new.len() == old_list.len()) {
        for (index, (old, new)) in old_list.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new) {
            change(&mut written[index], Some(old), new, u8::MAX);
        }
    } else {
        let before = std::mem::replace(written, inline(new));
        if let Some((before, now)) = before.as_value().zip(written.as_value_mut()) {
            now.decor_mut().clone_from(before.decor());
        }
    }
}

/// For each new item, the old one that it was: an equal one, or else the most similar, or else the row that stood
/// in its place in a list that is as long as before.
fn pair(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    let (mut pairs, mut is_free) = (vec![None; new.len()], vec![true; old.len()]);
    let is_row = |value: &Value| value.as_table().is_some_and(|table| word_of(table).is_none());
    let scores: [&dyn Fn(usize, usize) -> usize; 3] = [
        &|was, is| usize::from(old[was] == new[is]),
        &|was, is| likeness(&old[was], &new[is]),
        &|was, is| usize::from(was == is && old.len() == new.len() && is_row(&old[was])),
    ];
    for score in scores {
        for (is, pair) in pairs.iter_mut().enumerate().filter(|(_, pair)| pair.is_none()) {
            let scored = (0..old.len()).filter(|&was| is_free[was]).map(|was| (score(was, is), was));
            *pair = scored.filter(|it| it.0 > 0).rev().max_by_key(|it| it.0).map(|it| it.1);
            pair.iter().for_each(|&was| is_free[was] = false);
        }
    }
    pairs
}

/// How much two rows share. A name counts for more than all else, and an id is all that tells a table's rows apart.
fn likeness(one: &Value, other: &Value) -> usize {
    let Some((one, other)) = one.as_table().zip(other.as_table()) else { return 0 };
    let weight = |(key, value): (&String, &Value)| match other.get(key) {
        Some(same) if same == value => {
            if key == "name" {
                one.len()
            } else {
                1
            }
        }
        _ => 0,
    };
    match word_of(one) {
        word if word != word_of(other) => 0,
        None if one.get("id") != other.get("id") => 0,
        word => usize::from(word.is_some()) + one.iter().map(weight).sum::<usize>(),
    }
}

fn change_rows(written: &mut ArrayOfTables, old: &[Value], new: &[Value]) {
    let mut tables: Vec<_> = std::mem::take(written).into_iter().map(Some).collect();
    // A table is written at its position, and one without any after the one before it.
    let mut position = tables.iter().flatten().find_map(Table::position);
    for (row, was) in new.iter().zip(pair(old, new)).filter_map(|(row, was)| Some((row.as_table()?, was))) {
        let kept = was.and_then(|was| old[was].as_table().zip(tables.get_mut(was)?.take()));
        let mut table = kept.map_or_else(
            || headed(row),
            |(old, mut table)| {
                change_table(&mut table, old, row, u8::MAX);
                table
            },
        );
        if table.position() < position {
            unplace(&mut table);
            table.set_position(position.filter(|_| written.is_empty()));
        }
        position = position.max(table.position());
        written.push(table);
    }
}

/// Lets a table, and those within it, be written wherever they come.
fn unplace(table: &mut Table) {
    table.set_position(None);
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(table) => unplace(table),
            Item::ArrayOfTables(rows) => rows.iter_mut().for_each(unplace),
            Item::Value(_) | Item::None => {}
        }
    }
}

/// Changes a list of steps or the like. A comment at the end of an item's line is stored before the next item.
fn change_items(written: &mut Array, old: &[Value], new: &[Value]) {
    let text = |space: Option<&RawString>| space.and_then(RawString::as_str).unwrap_or_default().to_owned();
    let mut items: Vec<_> = written.iter().cloned().collect();
    let mut gaps: Vec<_> = items.iter().map(|item| text(item.decor().prefix())).collect();
    let end = items.last_mut().filter(|_| !written.trailing_comma()).map(|last| {
        let end = text(last.decor().suffix());
        last.decor_mut().set_suffix("");
        end
    });
    gaps.push(end.unwrap_or_default() + text(Some(written.trailing())).as_str());
    // What is left of the line before, and the lines above the next item.
    let gaps: Vec<_> = gaps.iter().map(|gap| gap.split_at(gap.find(['\r', '\n']).unwrap_or(0))).collect();
    let usual = gaps.iter().take(items.len()).find_map(|gap| Some(&gap.1[gap.1.rfind('\n')?..]));
    let mut rest_of_line = gaps[0].0;
    written.clear();
    for (place, (value, was)) in new.iter().zip(pair(old, new)).enumerate() {
        let was = was.filter(|&was| was < items.len());
        let mut item = was.map_or_else(|| inline(value), |was| Item::Value(items[was].clone()));
        was.filter(|&was| old[was] != *value)
            .inspect(|&was| change(&mut item, Some(&old[was]), value, u8::MAX));
        let own = was.map(|was| gaps[was].1).filter(|own| own.contains('\n') || was == Some(place));
        let above = own.or(usual).unwrap_or(if place == 0 { "" } else { " " });
        let Item::Value(mut item) = item else { continue };
        item.decor_mut().set_prefix(if above.contains('\n') {
            format!("{rest_of_line}{above}")
        } else {
            above.to_owned()
        });
        rest_of_line = was.map_or("", |was| gaps[was + 1].0);
        written.push_formatted(item);
    }
    let last = gaps[items.len()].1;
    written.set_trailing(if last.contains('\n') { format!("{rest_of_line}{last}") } else { last.to_owned() });
}

/// A list that holds tables and nothing else.
fn rows_of(value: &Value) -> Option<Vec<&toml::Table>> {
    value.as_array().filter(|rows| !rows.is_empty())?.iter().map(Value::as_table).collect()
}

/// The word of logic that a table is written with.
fn word_of(table: &toml::Table) -> Option<&'static Word> {
    let written = Value::Table(table.clone()).try_into().ok()?;
    Word::of_written(&written, &[Class::Command, Class::Event, Class::Query])
        .or_else(|| Word::of_written(&written, &[Class::Event, Class::Query]))
}

/// A table's entries as an author would order them.
fn ordered(table: &toml::Table) -> Vec<(&String, &Value)> {
    let word = word_of(table);
    let rank = |key: &str| match word {
        Some(word) if key == word.name => Some(0),
        Some(word) => word.parameters.iter().position(|parameter| parameter.name == key),
        None => LEADING.iter().position(|&leading| leading == key),
    };
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| rank(key).unwrap_or(usize::MAX));
    entries
}

fn one_line(value: &Value) -> toml_edit::Value {
    match value {
        Value::Array(list) => list.iter().map(one_line).collect::<Array>().into(),
        Value::Table(table) => ordered(table)
            .into_iter()
            .map(|(key, value)| (key, one_line(value)))
            .collect::<toml_edit::InlineTable>()
            .into(),
        plain => plain.to_string().parse().expect("a value displays as TOML"),
    }
}

fn inline(value: &Value) -> Item {
    let mut written = one_line(value);
    let is_long = written.to_string().len() > LINE_LENGTH;
    if let Some(list) =
        written.as_array_mut().filter(|it| is_long && it.iter().any(toml_edit::Value::is_inline_table))
    {
        list.iter_mut().for_each(|item| item.decor_mut().set_prefix("\n    "));
        list.set_trailing_comma(true);
        list.set_trailing("\n");
    }
    Item::Value(written)
}

fn headed(table: &toml::Table) -> Table {
    ordered(table).into_iter().map(|(key, value)| (key, inline(value))).collect()
}

/// A value for the top of the file, where each row or named thing has a heading. Logic's names have one line each.
fn section(key: &str, value: &Value) -> Item {
    if let Some(rows) = rows_of(value) {
        return Item::ArrayOfTables(rows.into_iter().map(headed).collect());
    }
    let Some(named) = value.as_table() else { return inline(value) };
    let thing = |(name, value): (&String, &Value)| match value {
        Value::Table(table) if !["name", "variable"].contains(&key) => (name.clone(), headed(table).into()),
        _ if key == "tables" => (name.clone(), section(name, value)),
        _ => (name.clone(), inline(value)),
    };
    let mut table: Table = named.iter().map(thing).collect();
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
