//! What keys and sticks add to a human's velocity.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use glam::Vec3;

use crate::math::{deg, level};
use crate::{Buttons, Orders};

const WALK: f32 = 0.35;
/// The thrust at 0, 45, 90, 135 and 180 degrees from straight ahead.
const RUN: [f32; 5] = [0.7, 0.6, 0.5, 0.38, 0.38];

/// Quirk: without thrust not even zero is added, so a speed of -0 keeps its sign. That decides on which side someone
/// who stands at a ledge feels for the ground.
#[inline(always)]
pub(super) fn of(orders: Orders, yaw: f32) -> Option<Vec3> {
    if orders.stick == [0, 0] && !orders.keys.intersects(Buttons::MOVES) {
        return None;
    }
    let thrust = if orders.stick == [0, 0] { of_keys(orders.keys) } else { Some(of_stick(orders.stick)) };
    thrust.map(|(offset, amount)| level((-yaw - offset) + FRAC_PI_2) * amount)
}

/// The angle from the yaw and the amount. Quirk: walking goes forward by itself, whatever else is held.
#[inline(always)]
fn of_keys(keys: Buttons) -> Option<(f32, f32)> {
    if keys.contains(Buttons::WALK) {
        return Some((0.0, WALK));
    }
    let held = [Buttons::FORWARD, Buttons::BACK, Buttons::LEFT, Buttons::RIGHT].map(|key| keys.contains(key));
    let eighths: i8 = match held {
        [true, false, false, false] => 0,
        [true, false, false, true] => 1,
        [false, false, false, true] => 2,
        [false, true, false, true] => 3,
        [true, false, true, false] => -1,
        [false, false, true, false] => -2,
        [false, true, true, false] => -3,
        [false, true, false, false] => -4,
        _ => return None,
    };
    Some((deg(45.0 * f32::from(eighths)), RUN[usize::from(eighths.unsigned_abs())]))
}

/// A stick pushed all the way is exactly as fast as alternating between the two nearest key directions.
fn of_stick(stick: [i8; 2]) -> (f32, f32) {
    let [right, ahead] = stick.map(|axis| f32::from(axis) / 127.0);
    let offset = libm::atan2f(right, ahead);
    let eighth = ((offset.abs() / FRAC_PI_4) as usize).min(3);
    let past = offset.abs() - eighth as f32 * FRAC_PI_4;
    let (before, after) = (RUN[eighth], RUN[eighth + 1]);
    let chord = before * after * libm::sinf(FRAC_PI_4);
    let full = chord / (before * libm::sinf(past) + after * libm::sinf(FRAC_PI_4 - past));
    (offset, full.min(before.max(after)) * (right * right + ahead * ahead).sqrt().min(1.0))
}
