//! The outline: everything in the mission by name, to find, select, hide and lock.

use std::collections::{BTreeMap, BTreeSet};

use oxops_i18n::Msg;

use super::Editor;
use super::form::{Field, Form, surely};
use crate::document::{Filter, Flags, Item, Revision, Selection};
use crate::extras::Extra;
use crate::ids::Ids;
use crate::points::words;
use crate::{groups, markers, selection};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Section {
    Groups,
    Markers(Filter),
    Blocks,
}

/// A line of the outline.
pub(crate) struct Row {
    pub(crate) text: String,
    pub(crate) items: Selection,
    /// The section that it heads, and whether that is open.
    pub(crate) heads: Option<(Section, bool)>,
}

#[derive(Default)]
pub(crate) struct Outline {
    search: String,
    /// The sections that have been opened or closed. At first only the groups are open.
    toggled: BTreeSet<Section>,
    /// Whether the search is to take the keyboard.
    pub(crate) wants_keyboard: bool,
    pub(crate) rows: Vec<Row>,
    /// What the rows were made from, and in which language.
    of: Option<(Revision, &'static str)>,
}

impl Editor {
    /// Tells entries apart by where they are, in a map of several storeys.
    fn with_storey(&self, name: String, items: &Selection) -> String {
        let storeys = &self.seeing.storeys;
        match selection::bounds_of(self.document(), items).filter(|_| storeys.all.len() > 1) {
            Some(bounds) => {
                let storey = storeys.place_of_box(bounds) + 1;
                self.locale.format(Msg("editor-outline-on-storey").with("name", name).with("storey", storey))
            }
            None => name,
        }
    }

    /// The entries of all sections, each with its name and with further words that find it.
    fn entries(&self) -> BTreeMap<Section, Vec<(String, &str, Selection)>> {
        let (document, mission, locale) = (self.document(), self.mission(), self.locale);
        let mut sections = BTreeMap::<_, Vec<_>>::new();
        for (name, group) in &mission.sidecar.groups {
            let items = groups::items(document, name);
            let text = match (group.door, group.travels()) {
                (true, _) => Msg("editor-outline-door"),
                (false, true) => Msg("editor-outline-mover"),
                (false, false) => Msg("editor-outline-group"),
            };
            let text = locale.format(text.with("name", name).with("count", items.len()));
            sections.entry(Section::Groups).or_default().push((self.with_storey(text, &items), "", items));
        }
        let ids = Ids::new(document.points());
        let steps = markers::steps(&ids);
        let step_of = |item| if let Item::Point(index) = item { steps.get(&index) } else { None };
        let mut items: Vec<_> = selection::all_items(document).collect();
        items.sort_by_key(|&item| (step_of(item).is_none(), step_of(item)));
        for item in items {
            let (text, more) = match item {
                Item::Block(index) => {
                    let slot =
                        document.blocks()[index].faces.iter().find_map(|it| it.slot(mission.textures.len()));
                    let texture = slot.and_then(|slot| mission.textures.get(slot)?.as_deref());
                    (
                        locale.format(Msg("editor-block-number").with("number", index)),
                        texture.unwrap_or_default(),
                    )
                }
                Item::Point(index) => (words::describe(mission, &ids, index, locale), ""),
                Item::Extra(extra) => (extra.get(&mission.sidecar).name(locale), ""),
            };
            let name =
                (!matches!(item, Item::Block(_))).then(|| crate::logic::names::of(document, item)).flatten();
            let text =
                name.filter(|it| it != "players").map_or(text.clone(), |name| format!("{name}: {text}"));
            let text = match item {
                Item::Point(number) | Item::Extra(Extra::Crystal(number) | Extra::Lamp(number))
                    if step_of(item).is_none() =>
                {
                    format!("{text} #{number}")
                }
                _ => text,
            };
            let text = match step_of(item) {
                Some((line, number)) => format!("{}.{number}  {text}", line + 1),
                None => self.with_storey(text, &[item].into()),
            };
            let section = Filter::of(document, item).map_or(Section::Blocks, Section::Markers);
            sections.entry(section).or_default().push((text, more, [item].into()));
        }
        sections
    }

    /// Makes the rows anew if the mission has changed. It waits for the end of a drag, in which rows are only read.
    pub(crate) fn follow_outline(&mut self) {
        let of = Some((self.document().revision(), self.locale.say(Msg("editor-page-outline"))));
        if self.outline.of == of || self.is_dragging() {
            return;
        }
        self.follow_storeys();
        let search = self.outline.search.to_lowercase();
        let mut rows = Vec::new();
        for (section, mut entries) in self.entries() {
            let title = self.locale.say(match section {
                Section::Groups => Msg("editor-outline-groups"),
                Section::Markers(filter) => Filter::ALL[filter as usize].1,
                Section::Blocks => Msg("editor-outline-blocks"),
            });
            let is_searched = !search.trim().is_empty();
            entries.retain(|(text, more, _)| {
                let words = is_searched.then(|| format!("{title} {text} {more}").to_lowercase());
                words.is_none_or(|words| search.split_whitespace().all(|word| words.contains(word)))
            });
            let is_open =
                (is_searched || section == Section::Groups) != self.outline.toggled.contains(&section);
            if !entries.is_empty() {
                let items = entries.iter().flat_map(|entry| &entry.2).copied().collect();
                rows.push(Row {
                    text: format!("{title}  {}", entries.len()),
                    items,
                    heads: Some((section, is_open)),
                });
            }
            let entries = entries.into_iter().filter(|_| is_open);
            rows.extend(entries.map(|(text, _, items)| Row { text, items, heads: None }));
        }
        (self.outline.rows, self.outline.of) = (rows, of);
    }

    pub(crate) fn outline_form(&self) -> Vec<Field<Self>> {
        let mut form = Form::new(self.locale);
        let search = |editor: &mut Self, text| {
            let outline = &mut editor.outline;
            (outline.search, outline.toggled, outline.of) = (text, BTreeSet::new(), None);
        };
        form.text(Msg("editor-outline-search"), &self.outline.search, 1, surely(search));
        self.group_field(&mut form);
        form.fields
    }

    /// The name of the group that the selected blocks are in.
    pub(super) fn group_field(&self, form: &mut Form<Self>) {
        let Some(name) = groups::selected(self.document()) else { return };
        form.name(Msg("editor-group-name"), name, |editor, text| {
            // From the name that it had, so that none on the way to the new one captures what logic says.
            editor.bench.document.roll_back();
            let Some(old) = groups::selected(editor.document()).map(str::to_owned) else { return Ok(()) };
            crate::logic::names::rename(
                &mut editor.bench.document,
                oxops_sim::logic::Label::Group,
                &old,
                &text,
            )
        });
    }

    /// Opens or closes a section, or selects an entry and brings it into sight.
    pub(crate) fn click_row(&mut self, place: usize, adds: bool) {
        self.settle();
        let Row { items, heads, .. } = &self.outline.rows[place];
        if let Some((section, _)) = *heads {
            if !self.outline.toggled.remove(&section) {
                self.outline.toggled.insert(section);
            }
            self.outline.of = None;
            return;
        }
        let document = &mut self.bench.document;
        let free: Selection =
            items.iter().copied().filter(|&it| document.flags(it) == Flags::default()).collect();
        if free.is_empty() {
            self.refusal = Some(selection::OUT_OF_REACH);
        } else if adds && free.is_subset(&document.selection) {
            document.selection.retain(|item| !free.contains(item));
        } else {
            document.selection.retain(|_| adds);
            document.selection.extend(free);
            self.reveal_selection();
        }
    }

    /// Whether all of a row's items are selected, hidden and locked.
    pub(crate) fn row_state(&self, row: &Row) -> [bool; 3] {
        let document = self.document();
        let all = |test: &dyn Fn(Item) -> bool| !row.items.is_empty() && row.items.iter().all(|&it| test(it));
        [
            row.heads.is_none() && all(&|item| document.selection.contains(&item)),
            all(&|item| document.is_hidden(item)),
            all(&|item| document.flags(item).is_locked),
        ]
    }

    pub(crate) fn hide_row(&mut self, place: usize, hides: bool) {
        self.settle();
        let items = self.outline.rows[place].items.iter().copied();
        self.bench
            .document
            .change_flags(items, |flags| (flags.is_hidden, flags.is_left_out) = (hides, false));
    }

    pub(crate) fn lock_row(&mut self, place: usize, locks: bool) {
        self.settle();
        let items = self.outline.rows[place].items.iter().copied();
        self.bench.document.change_flags(items, |flags| flags.is_locked = locks);
    }
}
