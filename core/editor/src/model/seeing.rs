//! Seeing into a building: storeys and the slice, hiding and locking, and what else the views can show.

use glam::Vec3;
use oxops_i18n::Msg;
use oxops_port::window::Key;

use super::form::{Field, Form, surely};
use super::{Editor, Page};
use crate::chord::Chord;
use crate::document::{Filter, Flags, Item, Selection};
use crate::shapes::Shape;
use crate::space::{Bounds, MIN_SIZE, REACH, Slice};
use crate::storeys::Storeys;
use crate::tools::Options;
use crate::walkable::Walkable;
use crate::{groups, selection};

/// The commands that change what the views show, and never the mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum See {
    StoreyUp,
    StoreyDown,
    AllStoreys,
    Hide,
    Isolate,
    ShowAll,
    Lock,
    UnlockAll,
    Markers,
    Light,
    Walkable,
    Find,
}

impl See {
    pub(super) fn describe(self) -> (Msg, Chord) {
        match self {
            Self::StoreyUp => (Msg("editor-storey-up"), Chord::plain(Key::Period)),
            Self::StoreyDown => (Msg("editor-storey-down"), Chord::plain(Key::Comma)),
            Self::AllStoreys => (Msg("editor-all-storeys"), Chord::plain(Key::Slash)),
            Self::Hide => (Msg("editor-hide"), Chord::plain(Key::V)),
            Self::Isolate => (Msg("editor-isolate"), Chord::plain(Key::I)),
            Self::ShowAll => (Msg("editor-show-all"), Chord::plain(Key::V).shifted()),
            Self::Lock => (Msg("editor-lock"), Chord::plain(Key::L)),
            Self::UnlockAll => (Msg("editor-unlock-all"), Chord::plain(Key::L).shifted()),
            Self::Markers => (Msg("editor-hide-points"), Chord::plain(Key::H)),
            Self::Light => (Msg("editor-preview-light"), Chord::plain(Key::P)),
            Self::Walkable => (Msg("editor-show-walkable"), Chord::plain(Key::N)),
            Self::Find => (Msg("editor-find"), Chord::ctrl(Key::F)),
        }
    }
}

#[derive(Default)]
pub(crate) struct Seeing {
    pub(crate) storeys: Storeys,
    /// The revision of the blocks that those were found in.
    found_in: Option<u64>,
    /// Whether the slice is that of the storey being worked on, and so changes as that is built.
    follows_storey: bool,
    /// Whether the 3D view has the light of the modern look.
    pub(crate) is_lit: bool,
    /// `None` while it is not shown.
    pub(crate) walkable: Option<Walkable>,
}

impl Editor {
    /// Finds the storeys anew if blocks have changed. It waits for the end of a gesture.
    pub(crate) fn follow_storeys(&mut self) {
        let (document, seeing) = (&mut self.bench.document, &mut self.seeing);
        let revision = Some(document.revision().blocks);
        if seeing.found_in != revision && self.drag.is_none() {
            (seeing.storeys, seeing.found_in) = (Storeys::of(document.blocks()), revision);
            if seeing.follows_storey {
                document.set_slice(seeing.storeys.at(self.bench.options.focus.y).slice);
            }
        }
    }

    /// The place among the storeys of the one being worked on. It is their count for one that has no floor yet.
    pub(crate) fn storey(&self) -> usize {
        let (storeys, height) = (&self.seeing.storeys, self.bench.options.focus.y);
        if height >= storeys.next_floor { storeys.all.len() } else { storeys.place_of(height) }
    }

    /// Shows one storey alone, counted from 0, and takes the views and new things there. Past the top, it is a new one.
    pub fn choose_storey(&mut self, place: usize) {
        self.settle();
        self.follow_storeys();
        let storeys = &self.seeing.storeys;
        let floor = storeys.all.get(place).map_or(storeys.next_floor, |storey| storey.floor);
        let rise = floor - std::mem::replace(&mut self.bench.options.focus.y, floor);
        self.views.iter_mut().for_each(|view| view.shift(Vec3::Y * rise));
        self.slice_at_floor();
    }

    /// Slices open the house that has just been built, whose roof would hide all that is done in it next.
    pub(super) fn enter_new_house(&mut self) {
        let Options { shape, finish, .. } = self.bench.options;
        let is_covered = shape == Shape::RoofedRoom || shape == Shape::Room && finish.storeys > 1;
        if let Some(house) = selection::bounds(self.document()).filter(|_| is_covered && !self.is_sliced()) {
            self.bench.document.selection.clear();
            self.follow_storeys();
            self.choose_storey(self.seeing.storeys.place_of_box(house));
        }
    }

    /// Works on the storey that a height is on, and leaves the slice as it is.
    pub(super) fn start_on_storey(&mut self, height: f32) {
        self.follow_storeys();
        let storeys = &self.seeing.storeys;
        self.bench.options.focus.y = storeys.all[storeys.place_of(height)].floor;
    }

    fn slice_at_floor(&mut self) {
        self.cut(self.seeing.storeys.at(self.bench.options.focus.y).slice);
        self.seeing.follows_storey = true;
    }

    /// Sets the slice. What it leaves out is deselected, so that no key changes what cannot be seen, and so is the
    /// rest of its group, so that none tears a flight of stairs in two.
    fn cut(&mut self, slice: Slice) {
        let document = &mut self.bench.document;
        document.set_slice(slice);
        let mut selection = std::mem::take(&mut document.selection);
        let gone: Selection = selection.extract_if(.., |&item| !document.is_in_slice(item)).collect();
        for name in document.mission().sidecar.groups.keys().filter(|_| !gone.is_empty()) {
            let members = groups::items(document, name);
            if !members.is_disjoint(&gone) {
                members.iter().for_each(|member| _ = selection.remove(member));
            }
        }
        (document.selection, self.seeing.follows_storey) = (selection, false);
    }

    pub(crate) fn is_sliced(&self) -> bool {
        self.seeing.follows_storey || self.document().slice() != Slice::WHOLE
    }

    /// Brings the selection into sight, wherever it is hidden.
    pub(crate) fn reveal_selection(&mut self) {
        let document = &mut self.bench.document;
        document.change_flags(document.selection.clone(), |flags| *flags = Flags::default());
        if !document.selection.iter().any(|&item| document.is_in_slice(item))
            && let Some(bounds) = selection::bounds(document)
        {
            let chosen = document.selection.clone();
            self.choose_storey(self.seeing.storeys.place_of_box(bounds));
            if self.document().selection.is_empty() {
                self.cut(Slice::WHOLE);
            }
            self.bench.document.selection = chosen;
        }
    }

    /// The heights of the floor and of the slice, for where the storeys that were found do not fit.
    pub(crate) fn slice_form(&self) -> Vec<Field<Self>> {
        let (mut form, document, range) = (Form::new(self.locale), self.document(), -REACH..=REACH);
        let set_floor = |editor: &mut Self, height| {
            editor.bench.options.focus.y = height;
            if editor.seeing.follows_storey {
                editor.slice_at_floor();
            }
        };
        form.number(
            Msg("editor-floor-height"),
            self.bench.options.focus.y,
            range.clone(),
            1.0,
            surely(set_floor),
        );
        // An open end is shown as the end of the map, from where it can be dragged inward.
        let map = Bounds::around(document.blocks().iter().flat_map(|block| block.vertices.map(Into::into)));
        let (slice, [low, high]) = (document.slice(), map.map_or([0.0; 2], |map| [map.min.y, map.max.y]));
        let set_top = move |editor: &mut Self, top: f32| {
            editor.cut(Slice { bottom: slice.bottom.min(top - MIN_SIZE), top });
        };
        let set_bottom = move |editor: &mut Self, bottom: f32| {
            editor.cut(Slice { bottom, top: slice.top.max(bottom + MIN_SIZE) });
        };
        let or = |end: f32, other| if end.is_finite() { end } else { other };
        form.number(Msg("editor-slice-top"), or(slice.top, high), range.clone(), 1.0, surely(set_top));
        form.number(Msg("editor-slice-bottom"), or(slice.bottom, low), range, 1.0, surely(set_bottom));
        form.fields
    }

    /// A switch for each kind of marker.
    pub(crate) fn filter_form(&self) -> Vec<Field<Self>> {
        let mut form = Form::new(self.locale);
        for (filter, name) in Filter::ALL {
            let set = move |editor: &mut Self, is_shown: bool| {
                editor.bench.document.set_filtered(filter, !is_shown)
            };
            form.flag(name, !self.document().is_filtered(filter), surely(set));
        }
        form.fields
    }

    fn hides_all_markers(&self) -> bool {
        Filter::ALL.iter().all(|&(filter, _)| self.document().is_filtered(filter))
    }

    /// Brings the markers back for a tool that works on them, if all are hidden.
    pub(super) fn need_markers(&mut self) {
        if self.hides_all_markers() {
            self.see(See::Markers);
        }
    }

    pub(super) fn can_see(&self, command: See) -> bool {
        let document = self.document();
        match command {
            See::Hide | See::Lock => !document.selection.is_empty(),
            See::Isolate => !document.selection.is_empty() || self.is_seeing(command),
            See::ShowAll => document.has_flag(|flags| flags.is_hidden || flags.is_left_out),
            See::UnlockAll => document.has_flag(|flags| flags.is_locked),
            _ => true,
        }
    }

    /// Whether it is a switch that is on.
    pub(super) fn is_seeing(&self, command: See) -> bool {
        match command {
            See::AllStoreys => !self.is_sliced(),
            See::Isolate => self.document().has_flag(|flags| flags.is_left_out),
            See::Markers => self.hides_all_markers(),
            See::Light => self.seeing.is_lit,
            See::Walkable => self.seeing.walkable.is_some(),
            _ => false,
        }
    }

    pub(super) fn see(&mut self, command: See) {
        self.follow_storeys();
        let (is_on, is_sliced, storey) = (self.is_seeing(command), self.is_sliced(), self.storey());
        let document = &mut self.bench.document;
        let (chosen, all) = (document.selection.clone(), selection::all_items(document));
        let others = all.filter(|item: &Item| !chosen.contains(item));
        match command {
            // From the whole building, either key goes into the storey that is being worked on.
            See::StoreyUp => self.choose_storey(storey + usize::from(is_sliced)),
            See::StoreyDown => self.choose_storey(storey.saturating_sub(is_sliced.into())),
            See::AllStoreys if is_sliced => self.cut(Slice::WHOLE),
            See::AllStoreys => self.slice_at_floor(),
            See::Hide => document.change_flags(chosen, |flags| flags.is_hidden = true),
            See::Isolate => document.change_flags(others, |flags| flags.is_left_out = !is_on),
            See::ShowAll => {
                document.change_flags(others, |it| (it.is_hidden, it.is_left_out) = (false, false))
            }
            See::Lock => document.change_flags(chosen, |flags| flags.is_locked = true),
            See::UnlockAll => document.change_flags(others, |flags| flags.is_locked = false),
            See::Markers => Filter::ALL.iter().for_each(|&(filter, _)| document.set_filtered(filter, !is_on)),
            See::Light => self.seeing.is_lit = !is_on,
            See::Walkable => self.seeing.walkable = (!is_on).then(Walkable::default),
            See::Find => (self.page, self.outline.wants_keyboard) = (Page::Outline, true),
        }
    }
}
