//! The cues that stand in the map, whether or not anything is attached.

use glam::{Vec3, vec3};
use oxops_sim::World;
use oxops_sim::operators::{Operator, Place, Repeat, Zone};

use super::pen::{Pen, scattered, swell};

/// How far a cue floats above the bottom of its zone, which is often the floor.
const LIFT: f32 = 0.6;
/// What a human loses of its upward speed in a tick, for the arc of a jump pad.
const WEIGHT: f32 = 0.198;
/// Rings are no larger than this, however large their zone.
const MAX_RING: f32 = 24.0;
/// A zone has one streak or arrow for each such volume, within these bounds.
const VOLUME_OF_A_MOTE: f32 = 2500.0;
const MOTES: (f32, f32) = (12.0, 64.0);
const BEAD_SPACING: f32 = 22.0;
const MAX_BEADS: usize = 32;

/// The middle of a zone's floor, and the radius of a ring that fits on it.
fn footprint(zone: &Zone) -> (Vec3, f32) {
    let [width, _, depth] = zone.size;
    (Vec3::from(zone.position).with_y(zone.corners().0.y + LIFT), (0.42 * width.min(depth)).min(MAX_RING))
}

fn is_seen(pen: &Pen, zone: &Zone, margin: f32) -> bool {
    pen.sees(zone.position.into(), Vec3::from(zone.size).length() / 2.0 + margin)
}

/// The edge of a zone's floor, with its corners cut.
pub(super) fn outline(pen: &mut Pen, zone: &Zone) {
    if !is_seen(pen, zone, 0.0) {
        return;
    }
    let (middle, radius) = footprint(zone);
    let (x, z, cut) = (zone.size[0] / 2.0, zone.size[2] / 2.0, (radius * 0.3).min(4.0));
    let half = [(x - cut, z), (x, z - cut), (x, cut - z), (x - cut, -z)].map(|(x, z)| vec3(x, 0.0, z));
    let points: [Vec3; 9] =
        std::array::from_fn(|index| middle + half[index % 4] * if index % 8 < 4 { 1.0 } else { -1.0 });
    pen.glow(&points, 0.45, 0.7 + 0.25 * swell(pen.phase(60.0, 0.0)));
}

pub(super) fn draw(pen: &mut Pen, world: &World, operator: &Operator, zone: Option<&Zone>) {
    let from = zone.map_or(Vec3::ZERO, |zone| zone.position.into());
    // The other places differ from thing to thing.
    let is_shared = |place: &Place| !matches!(place, Place::Home | Place::Player | Place::Cursor);
    let place = operator.place().map(|(_, place)| place).filter(is_shared);
    let place = place.and_then(|place| world.locate(place, from, from));
    match (operator, place) {
        (&Operator::Path { ref points, speed, repeat, .. }, _) => path(pen, points, speed, repeat),
        (&Operator::Magnet { strength, range, .. }, Some(pole)) => magnet(pen, pole, strength, range),
        (Operator::Warp { .. }, Some(exit)) if pen.sees(exit, 5.0) => {
            pen.whirl((exit + Vec3::Y * LIFT, Vec3::Y, 5.0), -90.0, 0.4, 0.8);
        }
        _ => {}
    }
    let Some(zone) = zone else { return };
    match *operator {
        Operator::JumpPad { velocity } => jump_pad(pen, zone, velocity.into()),
        _ if !is_seen(pen, zone, 0.0) => {}
        Operator::Wind { velocity, .. } => wind(pen, zone, velocity.into()),
        Operator::Gravity { acceleration } => gravity(pen, zone, acceleration.into()),
        Operator::Warp { .. } => warp(pen, zone),
        // Their cues are at the place that they pull towards.
        Operator::Magnet { .. } | Operator::Spring { .. } => {}
        Operator::Straight { .. }
        | Operator::Turn { .. }
        | Operator::Path { .. }
        | Operator::Plugin { .. } => {
            let (middle, radius) = footprint(zone);
            pen.whirl((middle, Vec3::Y, radius), 120.0, 0.5, 0.9);
        }
    }
}

/// Rings that fly off along the first half of a human's arc.
fn jump_pad(pen: &mut Pen, zone: &Zone, velocity: Vec3) {
    let (middle, radius) = footprint(zone);
    let flight = (velocity.y / WEIGHT).max(8.0);
    if !is_seen(pen, zone, velocity.length() * flight) {
        return;
    }
    let sag = Vec3::NEG_Y * if velocity.y > 0.0 { velocity.y / flight } else { 0.0 };
    pen.ring((middle, Vec3::Y, radius), 0.7, 1.0);
    for phase in pen.phases(55.0, 5) {
        let ticks = flight * phase * (0.3 + 0.7 * phase);
        let centre = middle + (velocity + sag * ticks / 2.0) * ticks;
        let axis = Vec3::Y.lerp((velocity + sag * ticks).normalize_or(Vec3::Y), phase).normalize_or(Vec3::Y);
        pen.ring((centre, axis, radius * (1.0 - 0.55 * phase)), 0.55, 1.0 - phase * phase);
    }
}

/// Points all over a zone, each with a share of a turn that keeps it out of step with the others.
fn motes(zone: &Zone) -> impl Iterator<Item = (Vec3, f32)> + use<> {
    let (min, size) = (zone.corners().0, Vec3::from(zone.size));
    let count = (size.element_product() / VOLUME_OF_A_MOTE).clamp(MOTES.0, MOTES.1) as usize;
    (0..count).map(move |index| (min + size * scattered(index), index as f32 * 0.618_034))
}

/// Streaks that blow through.
fn wind(pen: &mut Pen, zone: &Zone, velocity: Vec3) {
    let ((min, max), direction) = (zone.corners(), velocity.normalize_or_zero());
    let run = (max - min).dot(direction.abs()).min(90.0);
    for (point, offset) in motes(zone) {
        let phase = pen.phase((run / velocity.length().max(0.2)).max(18.0), offset);
        let centred = point + direction * 0.6 * (Vec3::from(zone.position) - point).dot(direction);
        let head = centred + direction * run * (phase - 0.5);
        let tail = head - direction * (0.35 * run).min(22.0);
        pen.streak(head.clamp(min, max), tail.clamp(min, max), 0.6, swell(phase));
    }
}

/// Arrows that gather speed.
fn gravity(pen: &mut Pen, zone: &Zone, acceleration: Vec3) {
    let ((min, max), direction) = (zone.corners(), acceleration.normalize_or_zero());
    for (point, offset) in motes(zone) {
        let phase = pen.phase(80.0, offset);
        let tip = (point + direction * 18.0 * (phase * phase - 0.4)).clamp(min, max);
        let across = direction.cross(pen.towards_eye(tip)).normalize_or_zero();
        pen.chevron(tip, direction, across, 1.6, 0.9 * swell(phase));
    }
}

/// A column of spinning arcs.
fn warp(pen: &mut Pen, zone: &Zone) {
    let (middle, radius) = footprint(zone);
    pen.whirl((middle, Vec3::Y, radius), 50.0, 0.7, 1.0);
    for (phase, ticks) in pen.phases(100.0, 4).zip([35.0, -35.0].into_iter().cycle()) {
        let centre = middle + Vec3::Y * phase * zone.size[1].clamp(22.0, 40.0);
        pen.whirl((centre, Vec3::Y, radius * (1.0 - 0.35 * swell(phase))), ticks, 0.45, swell(phase));
    }
}

/// Rings that close in on the pole, or spread from one that repels.
fn magnet(pen: &mut Pen, pole: Vec3, strength: f32, range: f32) {
    let reach = (0.4 * range).min(MAX_RING);
    if pen.sees(pole, reach) {
        for phase in pen.phases(70.0, 3) {
            let share = if strength < 0.0 { phase } else { 1.0 - phase * phase };
            pen.ring((pole, pen.towards_eye(pole), reach * share), 0.4, 0.85 * swell(phase));
        }
    }
}

/// A wire with beads that run along it.
fn path(pen: &mut Pen, points: &[[f32; 3]], speed: f32, repeat: Repeat) {
    let back = points
        .last()
        .zip(points.first())
        .filter(|_| repeat == Repeat::Loop)
        .map(|(&last, &first)| [last, first]);
    for leg in points.windows(2).map(|leg| [leg[0], leg[1]]).chain(back) {
        let [start, end] = leg.map(Vec3::from);
        let (direction, length) = (end - start).normalize_and_length();
        if length == 0.0 || !pen.sees(start.midpoint(end), length / 2.0) {
            continue;
        }
        pen.glow(&[start, end], 0.22, 0.7);
        let beads = ((length / BEAD_SPACING) as usize).clamp(1, MAX_BEADS);
        for phase in pen.phases(length / speed.max(0.3), beads) {
            let along = phase * length;
            pen.streak(start + direction * along, start + direction * (along - 7.0).max(0.0), 1.0, 1.0);
        }
    }
}
