//! Logic in the views: how groups travel, what appears where, what cameras see, and what triggers join.

use glam::Vec3;
use oxops_sim::groups::GroupPlan;
use oxops_view::Colour;

use super::{HOVERED, Mark, SELECTED, Sketch, THIN};
use crate::blocks;
use crate::document::{Document, Item};
use crate::extras::Extra;
use crate::logic::{motion, names};
use crate::space::{Bounds, HUMAN_HEIGHT, facing};
use crate::triggers::address::{Key, Part, Root};
use crate::triggers::phrases;
use crate::triggers::spots::{self, Spot};

pub(crate) const LOGIC: Colour = Colour::hex(0xFFD866);
const MOVER: Colour = Colour::hex(0x8CE99A);
const RECRUIT: Colour = Colour::hex(0xFF9F7A);
/// A group of more blocks is shown by the box around them.
const MAX_GHOSTS: usize = 24;
/// Past so many triggers, the wires of only those in hand are drawn.
const CROWD: usize = 40;

/// Draws all of it. `in_hand` are the triggers that the author is looking at.
pub(crate) fn draw(document: &Document, in_hand: &[usize], sketch: &mut Sketch) {
    let sidecar = &document.mission().sidecar;
    for plan in sidecar.groups.values().filter(|plan| plan.travels()) {
        let items = || plan.blocks.iter().map(|&it| it as usize).filter(|&it| it < document.blocks().len());
        let is_selected = items().any(|index| document.selection.contains(&Item::Block(index)));
        // A lift belongs to each storey that it passes.
        let passes = |index: usize| {
            let shut = blocks::bounds(&document.blocks()[index]);
            let way =
                Bounds { min: shut.min + plan.slide[1].min(0.0), max: shut.max + plan.slide[1].max(0.0) };
            document.slice().meets(way) && !document.is_hidden(Item::Block(index))
        };
        if is_selected || items().any(passes) {
            travel(document, plan, MOVER.alpha(if is_selected { 1.0 } else { 0.45 }), sketch);
        }
    }
    for (item, at, name) in names::switches(document) {
        sketch.marks.push((at, Mark::Point, LOGIC));
        sketch.labels.extend(document.selection.contains(&item).then(|| (at, name.to_owned(), LOGIC)));
    }
    for (number, lamp) in sidecar.lamps.iter().enumerate() {
        let (item, at) = (Item::Extra(Extra::Lamp(number)), Vec3::from(lamp.position));
        let colour = Colour::hex(lamp.colour.iter().fold(0, |all, part| all << 8 | (part * 255.0) as u32));
        for way in Bounds::between(Vec3::NEG_ONE, Vec3::ONE)
            .corners()
            .into_iter()
            .filter(|_| document.is_shown(item))
        {
            sketch.line(at + way * 2.0, at + way * 4.5, THIN, colour);
        }
        for axis in Vec3::AXES.into_iter().filter(|_| document.only_selected() == Some(item)) {
            sketch.circle(at, axis, lamp.reach, colour.alpha(0.5));
        }
    }
    for owner in spots::owners(sidecar) {
        for (nth, spot) in spots::of(sidecar, owner).iter().enumerate() {
            if document.is_shown(Item::Extra(Extra::Spot(owner, nth))) {
                figure(document, spot, sketch);
            }
        }
    }
    for (_, step) in phrases::steps_of(sidecar, "objective") {
        let at = phrases::entry(&step, "at");
        let is_shown =
            |items: Vec<Item>| items.is_empty() || items.into_iter().any(|it| document.is_shown(it));
        if let Some(at) = names::locate(document, at).filter(|_| is_shown(names::items(document, at))) {
            flag(at, sketch);
        }
    }
    for number in
        (0..sidecar.triggers.len()).filter(|it| sidecar.triggers.len() <= CROWD || in_hand.contains(it))
    {
        wires(document, number, in_hand.contains(&number), sketch);
    }
}

/// A group where it is when open, and its way there.
fn travel(document: &Document, plan: &GroupPlan, colour: Colour, sketch: &mut Sketch) {
    const ARC_STEPS: u8 = 10;
    let shapes = motion::shapes(document, plan);
    let Some(bounds) = Bounds::around(shapes.as_flattened().iter().copied()) else { return };
    let pivot = motion::pivot(&shapes, plan);
    let (open, outline) = (motion::placement(plan, pivot, 1.0), [bounds.corners()]);
    for corners in if shapes.len() <= MAX_GHOSTS { &shapes[..] } else { &outline } {
        sketch.block(&corners.map(|corner| open.transform_point3(corner)), colour);
    }
    if plan.turn == 0.0 {
        return sketch.arrow(bounds.centre(), open.transform_point3(bounds.centre()), THIN, colour);
    }
    let corners = shapes.as_flattened().iter().copied();
    let tip =
        corners.max_by(|one, other| one.distance(pivot).total_cmp(&other.distance(pivot))).unwrap_or(pivot);
    let at = |step: u8| {
        motion::placement(plan, pivot, f32::from(step) / f32::from(ARC_STEPS)).transform_point3(tip)
    };
    (0..ARC_STEPS).for_each(|step| sketch.line(at(step), at(step + 1), THIN, colour));
}

fn flag(foot: Vec3, sketch: &mut Sketch) {
    let top = foot + Vec3::Y * 1.6 * HUMAN_HEIGHT;
    sketch.line(foot, top, THIN, LOGIC);
    sketch.outline(&[top, top + Vec3::new(8.0, -3.0, 4.0), top - Vec3::Y * 6.0], THIN, LOGIC);
}

/// What is at a spot, where that has a shape.
fn figure(document: &Document, spot: &Spot, sketch: &mut Sketch) {
    let (sidecar, at) = (&document.mission().sidecar, spot.position);
    match (spot.word.map(|word| word.name), spot.key) {
        (Some("spawn_human"), _) => {
            let ahead = facing(spot.facing(sidecar).to_radians());
            let (side, up) = (ahead.cross(Vec3::Y) * 3.0, |height: f32| at + Vec3::Y * height);
            let limbs = [
                (at + side, up(9.0)),
                (at - side, up(9.0)),
                (up(9.0) + side, up(15.0)),
                (up(9.0) - side, up(15.0)),
            ];
            for (from, to) in limbs.into_iter().chain([(up(9.0), up(16.0)), (at, at + ahead * 12.0)]) {
                sketch.line(from, to, THIN, RECRUIT);
            }
            sketch.circle(up(18.0), ahead, 2.0, RECRUIT);
        }
        (Some("scene"), "from" | "to") => {
            let shot = spot.at.parent().parent();
            let place = |key| names::locate(document, &shot.and(Key::Entry(key)).get(sidecar));
            let look = place("pan").filter(|_| spot.key == "to").or_else(|| place("look"));
            camera(at, look.unwrap_or(at + Vec3::Z), sketch);
            if let Some(from) = place("from").filter(|_| spot.key == "to") {
                sketch.arrow(from, at, THIN, LOGIC);
            }
        }
        _ => {}
    }
}

fn camera(eye: Vec3, look: Vec3, sketch: &mut Sketch) {
    let ahead = (look - eye).normalize_or(Vec3::Z);
    let side = ahead.cross(Vec3::Y).normalize_or(Vec3::X);
    let corner = |(x, y): (f32, f32)| eye + ahead * 14.0 + side * x * 8.0 + side.cross(ahead) * y * 5.0;
    let rim = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)].map(corner);
    sketch.outline(&rim, THIN, LOGIC);
    rim.into_iter().for_each(|corner| sketch.line(eye, corner, THIN, LOGIC));
    sketch.line(eye, look, THIN, LOGIC.alpha(0.3));
}

/// Arrows from what a trigger waits for to what it acts on.
fn wires(document: &Document, number: usize, is_in_hand: bool, sketch: &mut Sketch) {
    let (mut cause, mut effects) = (None, Vec::new());
    phrases::each_in(&document.mission().sidecar, number, &mut |site| {
        if !names::is_about_things(site.kind) {
            return;
        }
        let items = names::items(document, site.value);
        if !is_in_hand && !items.iter().all(|&item| document.is_shown(item)) {
            return;
        }
        for item in
            items.into_iter().filter(|it| is_in_hand && !document.selection.contains(it)).take(MAX_GHOSTS)
        {
            highlight(document, item, LOGIC, sketch);
        }
        match (names::locate(document, site.value), &site.at.root) {
            (at, Root::Trigger(_, Part::When)) => cause = cause.or(at),
            (Some(at), Root::Trigger(_, Part::Do | Part::Else)) if !effects.contains(&at) => effects.push(at),
            _ => {}
        }
    });
    let Some(cause) = cause else { return };
    for effect in effects.into_iter().filter(|&effect| effect != cause) {
        sketch.arrow(cause, effect, THIN, LOGIC.alpha(if is_in_hand { 1.0 } else { 0.3 }));
    }
}

/// Makes an item stand out.
pub(crate) fn highlight(document: &Document, item: Item, colour: Colour, sketch: &mut Sketch) {
    let at = match item {
        Item::Block(index) => return sketch.block(&blocks::corners(&document.blocks()[index]), colour),
        Item::Point(index) => document.points()[index].position.into(),
        Item::Extra(extra) => extra.get(&document.mission().sidecar).centre(),
    };
    sketch.circle(at, Vec3::Y, 7.0, colour);
}

/// Shows what a click would pick.
pub(crate) fn candidate(document: &Document, picked: crate::logic::recipes::Picked, sketch: &mut Sketch) {
    use crate::logic::recipes::Picked;
    match picked {
        Picked::Item(item) => highlight(document, item, HOVERED, sketch),
        Picked::Ground(at) => sketch.circle(at, Vec3::Y, 3.0, SELECTED),
        Picked::Wall(at, normal) => sketch.circle(at + normal * 0.5, normal, 3.0, SELECTED),
    }
}
