//! The cues on a thing that a task holds.

use std::f32::consts::TAU;

use glam::Vec3;
use oxops_sim::World;
use oxops_sim::math::forward;
use oxops_sim::operators::{Attachment, Operator, Thing};

use super::pen::{Pen, scattered, swell};

/// The size of the marks round a thing.
const MARK: f32 = 6.0;
const COILS: usize = 12;
const POINTS_IN_A_COIL: usize = 8;
const COIL_RADIUS: f32 = 1.6;
/// The ticks for which a thing shows that it was thrown or warped.
const AFTERGLOW: f32 = 16.0;

/// Draws what ties a thing to a place.
pub(super) fn tie(pen: &mut Pen, world: &World, operator: &Operator, attachment: &Attachment) {
    let Attachment { thing, middle, home, .. } = *attachment;
    let place = operator.place().filter(|_| !matches!(thing, Thing::Camera(_)));
    let Some(place) = place.and_then(|(_, place)| world.locate(place, middle, home)) else { return };
    let (direction, distance) = (place - middle).normalize_and_length();
    if distance < 1.0 || !pen.sees(middle.midpoint(place), distance / 2.0 + COIL_RADIUS) {
        return;
    }
    match *operator {
        Operator::Spring { .. } => coil(pen, middle, direction, distance),
        Operator::Magnet { strength, range, .. } if distance < range => {
            for phase in pen.phases(24.0, 3) {
                let head = middle.lerp(place, if strength < 0.0 { 1.0 - phase } else { phase });
                let tail = head - direction * (0.2 * distance).min(8.0).copysign(strength);
                pen.streak(head, tail, 0.5, swell(phase) * (1.0 - distance / range).sqrt());
            }
        }
        _ => {}
    }
}

fn coil(pen: &mut Pen, start: Vec3, direction: Vec3, length: f32) {
    let (u, v) = direction.any_orthonormal_pair();
    let points: [Vec3; COILS * POINTS_IN_A_COIL + 1] = std::array::from_fn(|index| {
        let share = index as f32 / (COILS * POINTS_IN_A_COIL) as f32;
        let (sin, cos) = (share * COILS as f32 * TAU).sin_cos();
        start + direction * length * share + (u * cos + v * sin) * COIL_RADIUS * (4.0 * swell(share)).min(1.0)
    });
    pen.glow(&points, 0.3, 1.0);
}

/// Marks a thing that no zone explains.
pub(super) fn mark(pen: &mut Pen, operator: &Operator, attachment: &Attachment) {
    let Attachment { middle, yaw, age, .. } = *attachment;
    if !pen.sees(middle, 3.0 * MARK) {
        return;
    }
    let (ahead, since) = (forward(yaw), age as f32 / AFTERGLOW);
    let across = Vec3::Y.cross(ahead);
    match *operator {
        Operator::Straight { speed, .. } => {
            let ahead = ahead * speed.signum();
            for phase in pen.phases(30.0, 3) {
                pen.chevron(middle + ahead * MARK * (0.8 + 1.4 * phase), ahead, across, 1.8, swell(phase));
            }
        }
        Operator::Turn { .. } => {
            pen.ring((middle, Vec3::Y, MARK), 0.25, 0.8);
            pen.chevron(middle + ahead * (MARK + 2.5 + swell(pen.phase(20.0, 0.0))), ahead, across, 1.8, 1.0);
        }
        Operator::Wind { velocity: push, .. } | Operator::Gravity { acceleration: push } => {
            let direction = Vec3::from(push).normalize_or_zero();
            for (index, phase) in pen.phases(30.0, 4).enumerate() {
                let head = middle + ((scattered(index) - 0.5) * 2.0 + direction * (2.0 * phase - 0.5)) * MARK;
                pen.streak(head, head - direction * MARK, 0.4, swell(phase));
            }
        }
        Operator::JumpPad { .. } | Operator::Warp { .. } if since < 1.0 => {
            pen.ring((middle, Vec3::Y, MARK * (0.5 + since)), 0.5, 1.0 - since);
        }
        Operator::Plugin { .. } => pen.whirl((middle, Vec3::Y, MARK), 60.0, 0.3, 0.8),
        Operator::Path { .. }
        | Operator::JumpPad { .. }
        | Operator::Magnet { .. }
        | Operator::Spring { .. }
        | Operator::Warp { .. } => {}
    }
}
