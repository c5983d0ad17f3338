//! Where the markers and their labels go in a view. Drawing and picking both take it from here.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3, vec2};
use oxops_formats::pd1::event::LINE_STARTS;
use oxops_view::Area;

use crate::document::{Document, Item};
use crate::ids::{Class, Ids};
use crate::viewport::Viewport;
use crate::{extras, points};

/// The distance between events that have been spread out, and the room that each has for its label, in points.
const PITCH: f32 = 18.0;
const LABEL_WIDTH: f32 = 150.0;
/// A mission with more events in view has them left where they are.
const MAX_SPREAD: usize = 400;

/// How a marker looks. A later one is drawn over an earlier, and is picked before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Glyph {
    Stop,
    Extra,
    Thing,
    /// With its line and its number on that, if a line leads to it.
    Event(Option<(usize, usize)>),
    Human,
}

impl Glyph {
    /// In points.
    pub(crate) fn radius(self) -> f32 {
        match self {
            Self::Stop => 4.0,
            Self::Extra | Self::Thing => 5.0,
            Self::Human => 5.5,
            Self::Event(_) => 8.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Marker {
    pub(crate) item: Item,
    pub(crate) glyph: Glyph,
    pub(crate) place: Vec3,
    /// Where its place is seen, and where it is drawn. They differ for events that would cover each other.
    pub(crate) anchor: Vec2,
    pub(crate) pixel: Vec2,
    /// Whether it is a row of a list, with room for a label on its right.
    pub(crate) is_listed: bool,
    /// Whether it is the first of some that have been set out together.
    pub(crate) leads_crowd: bool,
}

/// For each event that a line leads to, that line and its number on it, from 1.
pub(crate) fn steps(ids: &Ids) -> BTreeMap<usize, (usize, usize)> {
    let starts = LINE_STARTS.into_iter().enumerate();
    let mut steps = BTreeMap::new();
    for (line, first) in starts.filter_map(|(line, id)| Some((line, ids.find(Class::Event, id)?))) {
        for (index, number) in ids.line_from(first).into_iter().zip(1..) {
            steps.entry(index).or_insert((line, number));
        }
    }
    steps
}

/// The markers of all that is shown in front of a view's camera, from the bottom one to the top one.
pub(crate) fn lay_out(document: &Document, view: &Viewport) -> Vec<Marker> {
    let (project, sidecar) = (view.projector(), &document.mission().sidecar);
    let steps = steps(&Ids::new(document.points()));
    let points = points::shown(document).into_iter().map(|index| {
        let point = &document.points()[index];
        let glyph = match Class::of(point) {
            Class::Human => Glyph::Human,
            Class::Path => Glyph::Stop,
            Class::Event => Glyph::Event(steps.get(&index).copied()),
            _ => Glyph::Thing,
        };
        (Item::Point(index), glyph, point.position.into())
    });
    let extras = extras::all(sidecar).filter(|&extra| document.is_shown(Item::Extra(extra)));
    let extras = extras.map(|extra| (Item::Extra(extra), Glyph::Extra, extra.get(sidecar).centre()));
    let marker = |(item, glyph, place)| {
        let anchor = project(place)?;
        Some(Marker { item, glyph, place, anchor, pixel: anchor, is_listed: false, leads_crowd: false })
    };
    let mut markers: Vec<_> = points.chain(extras).filter_map(marker).collect();
    markers.sort_by_key(|marker| marker.glyph);
    spread(&mut markers, view);
    markers
}

/// The sets of events that run into each other, each in the order of its lines.
fn crowds(markers: &[Marker], view: &Viewport) -> Vec<Vec<usize>> {
    let is_event =
        |&at: &usize| matches!(markers[at].glyph, Glyph::Event(_)) && view.area.contains(markers[at].anchor);
    let (mut waiting, mut crowds): (Vec<_>, Vec<_>) =
        ((0..markers.len()).filter(is_event).collect(), Vec::new());
    if waiting.len() > MAX_SPREAD {
        return crowds;
    }
    while let Some(first) = waiting.pop() {
        let (mut crowd, mut next) = (vec![first], 0);
        while let Some(&member) = crowd.get(next) {
            let is_near =
                |at: &mut usize| markers[*at].anchor.distance(markers[member].anchor) < PITCH * view.density;
            crowd.extend(waiting.extract_if(.., is_near));
            next += 1;
        }
        crowd.sort_unstable();
        crowds.extend((crowd.len() > 1).then_some(crowd));
    }
    crowds
}

/// The best place for a box of events, and its cost: how far that is from them, and how much it covers.
fn lodge(size: Vec2, middle: Vec2, markers: &[Marker], taken: &[Area], view: &Viewport) -> (f32, Area) {
    /// Covering a marker is as bad as being this many points away. An event leaves only a dot behind.
    const COVERING: f32 = 60.0;
    let (pitch, room) = (PITCH * view.density, view.area.inset(4.0 * view.density));
    let shifts = (-4..=4).flat_map(|x| (-4..=4).map(move |y| vec2(x as f32, y as f32)));
    let places = shifts.map(|shift| {
        let corner = middle - size / 2.0 + shift * (size / 4.0 + pitch / 2.0);
        let corner = corner.min(room.max() - size).max(room.min()).round();
        let area = Area::between(corner, corner + size);
        let wide = area.inset(-pitch / 3.0);
        let weight = |marker: &Marker| if matches!(marker.glyph, Glyph::Event(_)) { 0.2 } else { 1.0 };
        let covered: f32 = markers.iter().filter(|marker| wide.contains(marker.anchor)).map(weight).sum();
        let clashes = taken.iter().filter(|other| other.overlaps(area)).count() as f32;
        let way =
            middle.distance(middle.clamp(area.min(), area.max())) + middle.distance(area.centre()) / 4.0;
        (way / view.density + COVERING * (covered + 1000.0 * clashes), area)
    });
    places.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or((0.0, room))
}

/// Sets each crowd of events out beside where they are: as a list if the view has free room for that, and
/// otherwise as rows of numbers.
fn spread(markers: &mut [Marker], view: &Viewport) {
    /// The highest cost at which a list is made, and the most of a view's width that it takes.
    const TOLERANCE: f32 = 170.0;
    const SHARE: f32 = 0.35;
    let pitch = PITCH * view.density;
    // The view's name is in its corner.
    let mut taken = vec![Area::between(view.area.min(), view.area.min() + vec2(3.0, 1.3) * pitch)];
    let mut crowds = crowds(markers, view);
    crowds.sort_by_key(|crowd| std::cmp::Reverse(crowd.len()));
    for crowd in crowds {
        let count = crowd.len() as f32;
        let middle = crowd.iter().map(|&at| markers[at].anchor).sum::<Vec2>() / count;
        let size = vec2(pitch + LABEL_WIDTH * view.density, count * pitch);
        let fits = size.x <= view.area.width * SHARE && size.y + pitch <= view.area.height;
        let list = fits.then(|| lodge(size, middle, markers, &taken, view)).filter(|it| it.0 <= TOLERANCE);
        let columns = if list.is_some() { 1.0 } else { count.sqrt().ceil().max(count.min(4.0)) };
        let rows = || lodge(vec2(columns, (count / columns).ceil()) * pitch, middle, markers, &taken, view);
        let (_, area) = list.unwrap_or_else(rows);
        taken.push(area);
        markers[crowd[0]].leads_crowd = true;
        for (place, &at) in crowd.iter().enumerate() {
            let cell = vec2(place as f32 % columns, (place as f32 / columns).floor());
            (markers[at].pixel, markers[at].is_listed) = (area.min() + (cell + 0.5) * pitch, list.is_some());
        }
    }
}

/// Finds places for labels, so that none covers a marker or another label.
pub(crate) struct Labels {
    room: Area,
    density: f32,
    taken: Vec<Area>,
}

impl Labels {
    pub(crate) fn new(view: &Viewport) -> Self {
        Self { room: view.area, density: view.density, taken: Vec::new() }
    }

    /// Keeps labels off an area.
    pub(crate) fn avoid(&mut self, area: Area) {
        self.taken.extend(area.overlaps(self.room).then_some(area));
    }

    /// Takes an area for a label, if it is free.
    pub(crate) fn take(&mut self, area: Area) -> Option<Area> {
        let is_free = !self.taken.iter().any(|other| other.overlaps(area));
        self.taken.extend(is_free.then_some(area));
        is_free.then_some(area)
    }

    /// The free place for a label that is nearest to what it names, best on its right. There may be none.
    pub(crate) fn place(&mut self, pixel: Vec2, size: Vec2) -> Option<Area> {
        const WAYS: [[f32; 2]; 8] = [
            [1.0, 0.0],
            [-1.0, 0.0],
            [0.0, 1.0],
            [0.0, -1.0],
            [1.0, 1.0],
            [1.0, -1.0],
            [-1.0, 1.0],
            [-1.0, -1.0],
        ];
        const GAPS: [f32; 7] = [11.0, 18.0, 28.0, 42.0, 62.0, 90.0, 130.0];
        let room = self.room;
        GAPS.into_iter().flat_map(|gap| WAYS.map(|way| (gap, Vec2::from(way)))).find_map(|(gap, way)| {
            let corner = pixel + way * (gap * self.density + size / 2.0) - size / 2.0;
            let corner = corner.min(room.max() - size).max(room.min());
            self.take(Area::between(corner, corner + size))
        })
    }
}
