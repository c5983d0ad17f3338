//! The lines, handles and labels that are laid over the mission, as plain data that every view can draw. The
//! markers of items are not among them, since each view lays those out for itself.

pub(crate) mod overlay;

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use glam::Vec3;
use oxops_formats::pd1::event;
use oxops_i18n::{Locale, Msg};
use oxops_view::Colour;

use crate::document::{Document, Item};
use crate::extras::{self, Piece};
use crate::ids::{Class, Ids, Slot, links};
use crate::points::{self, wiring, words};
use crate::space::{Bounds, facing};
use crate::{blocks, groups, operators, selection};

pub(crate) const SELECTED: Colour = Colour::AMBER;
pub(crate) const HOVERED: Colour = Colour::WHITE.alpha(0.8);
const PLAYER: Colour = Colour::hex(0x7EE787);
const FRIEND: Colour = Colour::hex(0x79C0FF);
const ENEMY: Colour = Colour::hex(0xFF6B61);
const THING: Colour = Colour::hex(0xE6E1CF);
pub(crate) const PATH: Colour = Colour::hex(0x3FD9D0);
pub(crate) const EVENT: Colour = Colour::hex(0xD98CFF);
const EXTRA: Colour = Colour::hex(0xA5D6FF);

/// Widths, in points of the desktop.
pub(crate) const THIN: f32 = 1.5;
pub(crate) const THICK: f32 = 3.5;
/// The length of an arrow's barbs and of the stroke that shows which way a point faces, in world units.
const BARB: f32 = 7.0;
const NOSE: f32 = 12.0;
/// Among more points than this, only the links that lead on from the selection are drawn in full.
const CROWD: usize = 60;
/// The edges of more selected blocks than this are faint, or a flight of stairs would be one blot.
const MAX_BRIGHT: usize = 8;
/// More selected blocks than this get one box around them all.
const MAX_OUTLINED: usize = 400;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) ends: [Vec3; 2],
    pub(crate) width: f32,
    pub(crate) colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Point,
    Handle,
}

#[derive(Default)]
pub(crate) struct Sketch {
    pub(crate) lines: Vec<Line>,
    pub(crate) marks: Vec<(Vec3, Mark, Colour)>,
    pub(crate) labels: Vec<(Vec3, String, Colour)>,
    /// They start in their captors' team, but are no enemies.
    hostages: Vec<Item>,
}

/// The size of a box, as a label gives it.
pub(crate) fn size_label(bounds: Bounds) -> String {
    let [x, y, z] = ((bounds.size() * 10.0).round() / 10.0).to_array();
    format!("{x} × {y} × {z}")
}

/// The label of an item's marker.
pub(crate) fn name_of(document: &Document, ids: &Ids, item: Item, locale: Locale) -> String {
    match item {
        Item::Block(_) => String::new(),
        _ if let Some(name) = crate::logic::names::of(document, item).filter(|it| it != "players") => name,
        Item::Extra(extra) => extra.get(&document.mission().sidecar).name(locale),
        Item::Point(index) => {
            let text = words::describe(document.mission(), ids, index, locale);
            let starts_line =
                Class::of(&ids.points[index]) == Class::Event && wiring::starts_line(ids.points, index);
            if starts_line { locale.format(Msg("editor-view-start").with("event", &text)) } else { text }
        }
    }
}

/// The selected points, and the paths and event lines that lead on from them.
fn traced(document: &Document, ids: &Ids) -> BTreeSet<usize> {
    let (mut traced, mut waiting) = (BTreeSet::new(), document.selected_points());
    while let Some(index) = waiting.pop() {
        if traced.insert(index) {
            let onward = links(&ids.points[index]).filter(|link| link.to.is_chained());
            waiting.extend(onward.filter_map(|link| ids.follow(index, link)));
        }
    }
    traced
}

impl Sketch {
    /// The colour of an item's marker.
    pub(crate) fn colour_of(&self, ids: &Ids, item: Item) -> Colour {
        let index = match item {
            Item::Point(index) => index,
            Item::Extra(crate::extras::Extra::Spot(..)) => return overlay::LOGIC,
            _ => return EXTRA,
        };
        match Class::of(&ids.points[index]) {
            Class::Human if ids.player() == Some(index) => PLAYER,
            Class::Human if ids.player().is_some_and(|player| ids.role(player).1 == ids.role(index).1) => {
                FRIEND
            }
            Class::Human if self.hostages.contains(&item) => FRIEND,
            Class::Human => ENEMY,
            Class::Path => PATH,
            Class::Event => EVENT,
            _ => THING,
        }
    }

    pub(crate) fn line(&mut self, from: Vec3, to: Vec3, width: f32, colour: Colour) {
        self.lines.push(Line { ends: [from, to], width, colour });
    }

    /// A line with barbs half way along it.
    pub(crate) fn arrow(&mut self, from: Vec3, to: Vec3, width: f32, colour: Colour) {
        self.line(from, to, width, colour);
        let (back, tip) = ((from - to).normalize_or_zero() * BARB, from.lerp(to, 0.55));
        for side in [-0.7, 0.7] {
            self.line(tip, tip + back + back.cross(Vec3::Y) * side, width, colour);
        }
    }

    pub(crate) fn block(&mut self, corners: &[Vec3; 8], colour: Colour) {
        blocks::EDGES.iter().for_each(|&[from, to]| self.line(corners[from], corners[to], THIN, colour));
    }

    pub(crate) fn outline(&mut self, corners: &[Vec3], width: f32, colour: Colour) {
        for (index, &corner) in corners.iter().enumerate() {
            self.line(corner, corners[(index + 1) % corners.len()], width, colour);
        }
    }

    pub(crate) fn circle(&mut self, centre: Vec3, axis: Vec3, radius: f32, colour: Colour) {
        const SIDES: u16 = 32;
        let (one, other) = axis.any_orthonormal_pair();
        let angles = (0..SIDES).map(|side| (f32::from(side) / f32::from(SIDES) * TAU).sin_cos());
        let rim: Vec<_> = angles.map(|(sin, cos)| centre + (one * cos + other * sin) * radius).collect();
        self.outline(&rim, THIN, colour);
    }

    /// A crystal or a zone, with arrows for what its effect does.
    pub(crate) fn piece(&mut self, piece: &Piece, colour: Colour) {
        const ARROW: f32 = 20.0;
        self.block(&piece.corners(), colour);
        let (Some(mut effect), mut from) = (piece.effect.clone(), piece.centre()) else { return };
        if let Some(&mut thrust) = operators::thrust(&mut effect.operator) {
            self.arrow(from, from + Vec3::from(thrust).normalize_or_zero() * ARROW, THIN, colour);
        }
        for &mut anchor in operators::anchors(&mut effect.operator) {
            self.arrow(std::mem::replace(&mut from, anchor.into()), anchor.into(), THIN, colour);
        }
    }

    pub(crate) fn handle(&mut self, at: Vec3, colour: Colour) {
        self.marks.push((at, Mark::Handle, colour));
    }

    /// The ways that points face, their links, the sidecar's things and the selection.
    pub(crate) fn of(document: &Document, locale: Locale) -> Self {
        let mut sketch = Self { hostages: crate::logic::recipes::hostages(document), ..Self::default() };
        let ids = Ids::new(document.points());
        let (shown, traced) = (points::shown(document), traced(document, &ids));
        for &index in &shown {
            sketch.point(document, &ids, index);
            sketch.links(document, &ids, index, shown.len() > CROWD && !traced.contains(&index));
        }
        sketch.selected_blocks(document, locale);
        for extra in extras::all(&document.mission().sidecar) {
            let colour =
                if document.selection.contains(&Item::Extra(extra)) { SELECTED } else { EXTRA.alpha(0.7) };
            if document.is_shown(Item::Extra(extra)) {
                sketch.piece(&extra.get(&document.mission().sidecar), colour);
            }
        }
        sketch
    }

    fn selected_blocks(&mut self, document: &Document, locale: Locale) {
        let chosen = document.selected_blocks();
        let Some(bounds) = selection::bounds(document).filter(|_| !chosen.is_empty()) else { return };
        if chosen.len() > MAX_OUTLINED {
            return self.block(&bounds.corners(), SELECTED);
        }
        let colour = if chosen.len() > MAX_BRIGHT { SELECTED.alpha(0.4) } else { SELECTED };
        chosen.iter().for_each(|&index| self.block(&blocks::corners(&document.blocks()[index]), colour));
        if let Some(name) = groups::selected(document) {
            let text = match groups::items(document, name).len() == chosen.len() {
                true => name.to_owned(),
                false => locale.format(Msg("editor-view-part-of").with("name", name)),
            };
            self.labels.push((bounds.centre(), text, SELECTED));
        }
    }

    fn links(&mut self, document: &Document, ids: &Ids, index: usize, is_faint: bool) {
        let (point, is_selected) = (&ids.points[index], document.selection.contains(&Item::Point(index)));
        let (width, opacity) = if is_faint { (THIN, 0.4) } else { (THICK, 0.9) };
        for link in links(point).filter(|link| link.to != Class::Info) {
            let Some(target) = ids.follow(index, link).filter(|&target| target != index) else { continue };
            let (from, to) = (point.position.into(), ids.points[target].position.into());
            if !document.is_shown(Item::Point(target)) {
                if !is_selected {
                    continue;
                }
                self.marks.push((to, Mark::Point, self.colour_of(ids, Item::Point(target)).alpha(0.5)));
            }
            match (Class::of(point), link.slot) {
                (Class::Event, Slot::A) if is_faint && !is_selected => {}
                (Class::Event, Slot::A) => self.line(from, to, THIN, EVENT.alpha(opacity * 0.6)),
                (Class::Event, Slot::B) => self.arrow(from, to, width, EVENT.alpha(opacity)),
                _ => self.arrow(from, to, width, PATH.alpha(opacity)),
            }
        }
    }

    fn point(&mut self, document: &Document, ids: &Ids, index: usize) {
        let (point, item) = (&ids.points[index], Item::Point(index));
        let (class, at) = (Class::of(point), Vec3::from(point.position));
        if class == Class::Human || class != Class::Event && document.selection.contains(&item) {
            self.line(at, at + facing(point.angle) * NOSE, THIN, self.colour_of(ids, item));
        }
        if matches!(point.kind, event::ARRIVAL | event::CASE) {
            self.circle(at, Vec3::Y, event::REACH, EVENT.alpha(0.6));
        }
    }
}
