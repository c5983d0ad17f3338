//! What the author has put out of the way. None of it is a part of the mission, or of its history.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use oxops_content::Sidecar;
use oxops_i18n::Msg;
use oxops_view::Cutaway;

use super::{Document, Edit, Item, ListEdit};
use crate::extras::{self, Extra};
use crate::ids::Class;
use crate::space::{Bounds, Slice};

/// The ways in which one item can be out of the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Flags {
    pub(crate) is_hidden: bool,
    /// Whether it is hidden for as long as something else is isolated.
    pub(crate) is_left_out: bool,
    pub(crate) is_locked: bool,
}

/// The markers that are shown or hidden together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Filter {
    Humans,
    Weapons,
    Props,
    Paths,
    Events,
    Others,
}

impl Filter {
    pub(crate) const ALL: [(Self, Msg); 6] = [
        (Self::Humans, Msg("editor-filter-humans")),
        (Self::Weapons, Msg("editor-filter-weapons")),
        (Self::Props, Msg("editor-filter-props")),
        (Self::Paths, Msg("editor-filter-paths")),
        (Self::Events, Msg("editor-filter-events")),
        (Self::Others, Msg("editor-filter-others")),
    ];

    /// A block has none.
    pub(crate) fn of(document: &Document, item: Item) -> Option<Self> {
        Some(match item {
            Item::Block(_) => return None,
            Item::Extra(_) => Self::Others,
            Item::Point(index) => match Class::of(&document.points()[index]) {
                Class::Human => Self::Humans,
                Class::Pickup => Self::Weapons,
                Class::Prop => Self::Props,
                Class::Path => Self::Paths,
                Class::Event => Self::Events,
                Class::Info | Class::Unknown => Self::Others,
            },
        })
    }
}

#[derive(Default)]
pub(super) struct Visibility {
    /// By their numbers. Those past the end have no flag set.
    blocks: Vec<Flags>,
    points: Vec<Flags>,
    extras: BTreeMap<Extra, Flags>,
    filtered: BTreeSet<Filter>,
    slice: Slice,
    revision: u64,
}

/// `done` is the edit that would take back what has just been done to a list.
fn follow_list<T>(flags: &mut Vec<Flags>, done: &ListEdit<T>) {
    match *done {
        ListEdit::Remove(at) if at < flags.len() => flags.insert(at, Flags::default()),
        ListEdit::Insert(at, _) if at < flags.len() => drop(flags.remove(at)),
        _ => {}
    }
}

impl Visibility {
    /// Keeps the flags on their items through an edit, which has become the one that takes it back.
    pub(super) fn follow(&mut self, done: &Edit, sidecar: &Sidecar) {
        match done {
            Edit::Block(edit) => follow_list(&mut self.blocks, edit),
            Edit::Point(edit) => follow_list(&mut self.points, edit),
            Edit::Sidecar(old) if !self.extras.is_empty() && !extras::all(old).eq(extras::all(sidecar)) => {
                let new: Vec<_> =
                    extras::all(sidecar).map(|extra| (extra, extra.get(sidecar).body)).collect();
                let moved = self.extras.iter().filter_map(|(extra, &flags)| {
                    let body = extra.get(old).body;
                    Some((new.iter().find(|(_, each)| *each == body)?.0, flags))
                });
                self.extras = moved.collect();
            }
            _ => {}
        }
    }
}

impl Document {
    pub(crate) fn flags(&self, item: Item) -> Flags {
        let flags = match item {
            Item::Block(index) => self.visibility.blocks.get(index),
            Item::Point(index) => self.visibility.points.get(index),
            Item::Extra(extra) => self.visibility.extras.get(&extra),
        };
        flags.copied().unwrap_or_default()
    }

    /// Whether any item's flags pass a test.
    pub(crate) fn has_flag(&self, test: impl Fn(&Flags) -> bool) -> bool {
        let Visibility { blocks, points, extras, .. } = &self.visibility;
        blocks.iter().chain(points).chain(extras.values()).any(test)
    }

    pub(crate) fn change_flags(
        &mut self,
        items: impl IntoIterator<Item = Item>,
        change: impl Fn(&mut Flags),
    ) {
        fn entry(list: &mut Vec<Flags>, index: usize) -> &mut Flags {
            list.resize(list.len().max(index + 1), Flags::default());
            &mut list[index]
        }
        let Visibility { blocks, points, extras, .. } = &mut self.visibility;
        for item in items {
            change(match item {
                Item::Block(index) => entry(blocks, index),
                Item::Point(index) => entry(points, index),
                Item::Extra(extra) => extras.entry(extra).or_default(),
            });
        }
        extras.retain(|_, flags| *flags != Flags::default());
        self.visibility.revision += 1;
        self.deselect_flagged();
    }

    /// What is hidden or locked is never selected, so that no command can reach it.
    pub(super) fn deselect_flagged(&mut self) {
        let mut selection = std::mem::take(&mut self.selection);
        selection.retain(|&item| self.flags(item) == Flags::default());
        self.selection = selection;
    }

    pub(crate) fn is_filtered(&self, filter: Filter) -> bool {
        self.visibility.filtered.contains(&filter)
    }

    pub(crate) fn set_filtered(&mut self, filter: Filter, is_filtered: bool) {
        let filtered = &mut self.visibility.filtered;
        if if is_filtered { filtered.insert(filter) } else { filtered.remove(&filter) } {
            self.visibility.revision += 1;
            let mut selection = std::mem::take(&mut self.selection);
            selection.retain(|&item| !is_filtered || Filter::of(self, item) != Some(filter));
            self.selection = selection;
        }
    }

    pub(crate) fn slice(&self) -> Slice {
        self.visibility.slice
    }

    pub(crate) fn set_slice(&mut self, slice: Slice) {
        self.visibility.revision += u64::from(std::mem::replace(&mut self.visibility.slice, slice) != slice);
    }

    /// A counter that goes up whenever something is put out of the way, or brought back.
    pub(crate) fn visibility_revision(&self) -> u64 {
        self.visibility.revision
    }

    pub(crate) fn is_hidden(&self, item: Item) -> bool {
        let flags = self.flags(item);
        flags.is_hidden || flags.is_left_out
    }

    pub(crate) fn is_in_slice(&self, item: Item) -> bool {
        let slice = self.slice();
        slice == Slice::WHOLE
            || match item {
                Item::Block(index) => {
                    slice.meets(Bounds::of_corners(&self.blocks()[index].vertices.map(Vec3::from)))
                }
                Item::Point(index) => slice.holds(Vec3::from(self.points()[index].position)),
                Item::Extra(extra) => {
                    slice.meets(Bounds::of_corners(&extra.get(&self.mission.sidecar).corners()))
                }
            }
    }

    /// Whether the views show it. A marker that is selected shows even where the slice or a filter would hide it.
    pub(crate) fn is_shown(&self, item: Item) -> bool {
        !self.is_hidden(item)
            && match Filter::of(self, item) {
                None => self.is_in_slice(item),
                Some(filter) => {
                    !self.is_filtered(filter) && self.is_in_slice(item) || self.selection.contains(&item)
                }
            }
    }

    /// Whether the pointer can select it, and a tool change it.
    pub(crate) fn is_pickable(&self, item: Item) -> bool {
        !self.flags(item).is_locked && self.is_shown(item)
    }

    /// What the views leave out of the map.
    pub(crate) fn cutaway(&self) -> Cutaway {
        let hidden = (0..self.visibility.blocks.len()).filter(|&index| self.is_hidden(Item::Block(index)));
        let Slice { bottom, top } = self.slice();
        Cutaway { heights: [bottom, top], hidden: hidden.map(|index| index as u32).collect() }
    }
}
