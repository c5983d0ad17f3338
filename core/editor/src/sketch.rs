//! The lines, handles and labels that are laid over the mission, as plain data that every view can draw.

use std::f32::consts::TAU;

use glam::Vec3;
use oxops_config::Language;
use oxops_view::Colour;

use crate::document::{Document, Item};
use crate::points::{Class, Ids, Slot, event, links, wiring, words};
use crate::space::{Bounds, facing};
use crate::{blocks, extras};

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
const BARB: f32 = 4.0;
const NOSE: f32 = 8.0;
/// Past this many selected items, they go without labels.
const MOST_LABELS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) ends: [Vec3; 2],
    pub(crate) width: f32,
    pub(crate) colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Point,
    SelectedPoint,
    Handle,
}

#[derive(Default)]
pub(crate) struct Sketch {
    pub(crate) lines: Vec<Line>,
    pub(crate) marks: Vec<(Vec3, Mark, Colour)>,
    pub(crate) labels: Vec<(Vec3, String, Colour)>,
}

/// The size of a box, as a label gives it.
pub(crate) fn size_label(bounds: Bounds) -> String {
    let [x, y, z] = ((bounds.size() * 10.0).round() / 10.0).to_array();
    format!("{x} × {y} × {z}")
}

impl Sketch {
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

    pub(crate) fn handle(&mut self, at: Vec3, colour: Colour) {
        self.marks.push((at, Mark::Handle, colour));
    }

    /// The points, their links, the sidecar's things and the selection.
    pub(crate) fn of(document: &Document, language: Language) -> Self {
        let mut sketch = Self::default();
        let ids = Ids::new(document.points());
        ids.shown().for_each(|index| sketch.point(document, &ids, index, language));
        for index in document.selected_blocks() {
            sketch.block(&blocks::corners(&document.blocks()[index]), SELECTED);
        }
        let sidecar = &document.mission().sidecar;
        for extra in extras::all(sidecar) {
            let (piece, is_selected) = (extra.get(sidecar), document.selection.contains(&Item::Extra(extra)));
            piece.sketch(&mut sketch, if is_selected { SELECTED } else { EXTRA.alpha(0.7) });
            let mark = if is_selected { Mark::SelectedPoint } else { Mark::Point };
            sketch.marks.push((piece.centre(), mark, EXTRA));
            if is_selected && document.selection.len() <= MOST_LABELS {
                sketch.labels.push((piece.centre(), piece.name(language), EXTRA));
            }
        }
        sketch
    }

    fn point(&mut self, document: &Document, ids: &Ids, index: usize, language: Language) {
        let point = &ids.points[index];
        let (class, at) = (Class::of(point), Vec3::from(point.position));
        let is_selected = document.selection.contains(&Item::Point(index));
        let colour = match class {
            Class::Human if ids.player() == Some(index) => PLAYER,
            Class::Human if ids.player().is_some_and(|player| ids.role(player).1 == ids.role(index).1) => {
                FRIEND
            }
            Class::Human => ENEMY,
            Class::Path => PATH,
            Class::Event => EVENT,
            _ => THING,
        };
        self.marks.push((at, if is_selected { Mark::SelectedPoint } else { Mark::Point }, colour));
        if class == Class::Human || is_selected && class != Class::Event {
            self.line(at, at + facing(point.angle) * NOSE, THIN, colour);
        }
        if matches!(point.kind, event::ARRIVAL | event::CASE) {
            self.circle(at, Vec3::Y, event::REACH, EVENT.alpha(0.6));
        }
        for link in links(point).filter(|link| link.to != Class::Info) {
            let Some(target) = ids.follow(index, link).filter(|&target| target != index) else { continue };
            let to = ids.points[target].position.into();
            match (class, link.slot) {
                (Class::Event, Slot::A) => self.line(at, to, THIN, EVENT.alpha(0.55)),
                (Class::Event, Slot::B) => self.arrow(at, to, THICK, EVENT),
                _ => self.arrow(at, to, THICK, PATH.alpha(0.85)),
            }
        }
        let starts_line = class == Class::Event && wiring::starts_line(ids.points, index);
        if starts_line || is_selected && document.selection.len() <= MOST_LABELS {
            let mut text = words::describe(document.mission(), ids, index, language);
            if starts_line {
                text = oxops_game::Phrase("Start: {0}", "開始: {0}").fill(language, &[&text]);
            }
            self.labels.push((at, text, colour));
        }
    }
}
