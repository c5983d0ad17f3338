//! Angles and vectors, rounded exactly as the rules need.
//!
//! Space is left-handed with Y up. Angles are radians: yaw 0 faces +Z and grows to the right, and positive
//! pitch looks up. The order of the arithmetic here decides last bits, and so what replays do.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec3, Vec4};

/// Degrees as radians, rounded as OpenXOPS rounds them.
#[inline]
pub const fn deg(degrees: f32) -> f32 {
    (PI / 180.0) * degrees
}

/// The same angle in -π..=π.
#[inline]
pub fn wrap(mut angle: f32) -> f32 {
    /// Beyond this, taking off turns one by one would be slow, or would never end.
    const HUGE: f32 = 100.0;
    if angle.abs() > HUGE {
        angle = libm::fmodf(angle, TAU);
    }
    while angle > PI {
        angle -= TAU;
    }
    while angle < -PI {
        angle += TAU;
    }
    angle
}

/// The level unit vector at an angle counted from +X towards +Z.
#[inline]
pub(crate) fn level(angle: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(angle);
    Vec3::new(cos, 0.0, sin)
}

/// To the right of a level direction.
#[inline]
pub fn right_of(ahead: Vec3) -> Vec3 {
    Vec3::new(ahead.z, 0.0, -ahead.x)
}

/// The level unit vector along a yaw.
#[inline]
pub fn forward(yaw: f32) -> Vec3 {
    level(FRAC_PI_2 - yaw)
}

/// The unit vector along a yaw and a pitch.
#[inline]
pub fn aim(yaw: f32, pitch: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(pitch);
    (forward(yaw) * cos).with_y(sin)
}

/// The yaw that faces along an offset. Quirk: straight up or down gives a quarter turn, not 0.
#[inline]
pub fn bearing(offset: Vec3) -> f32 {
    FRAC_PI_2 - libm::atan2f(offset.z, offset.x)
}

/// How far to turn right from `yaw` to face along an offset, in -π..=π.
#[inline]
pub fn yaw_error(yaw: f32, offset: Vec3) -> f32 {
    -wrap(libm::atan2f(offset.z, offset.x) - (FRAC_PI_2 - yaw))
}

/// The pitch that looks along an offset.
#[inline]
pub fn elevation(offset: Vec3) -> f32 {
    libm::atan2f(offset.y, flat_length(offset))
}

#[inline]
pub(crate) fn length(vector: Vec3) -> f32 {
    vector.length_squared().sqrt()
}

#[inline]
pub(crate) fn flat_length_squared(vector: Vec3) -> f32 {
    vector.x * vector.x + vector.z * vector.z
}

#[inline]
pub(crate) fn flat_length(vector: Vec3) -> f32 {
    flat_length_squared(vector).sqrt()
}

/// A vector's direction and length. The zero vector is its own direction.
#[inline]
pub(crate) fn split(vector: Vec3) -> (Vec3, f32) {
    let length = length(vector);
    (if length > 0.0 { vector / length } else { vector }, length)
}

#[inline]
pub(crate) fn raised(point: Vec3, height: f32) -> Vec3 {
    point.with_y(point.y + height)
}

/// The cells of a grid in which four coordinates lie, counted in cells from `0.0` up to `last`, which is whole
/// and below 2²³. A cell never decreases as its coordinate grows, and one on a border may fall to either side.
/// For what is not a number, the result is arbitrary.
#[inline]
pub(crate) fn cells(at: Vec4, last: Vec4) -> [usize; 4] {
    /// From here up floats are whole, so adding it rounds. That is much cheaper than four saturating casts.
    const WHOLE: f32 = (1 << 23) as f32;
    let rounded = (at - 0.5).max(Vec4::ZERO).min(last) + WHOLE;
    rounded.to_array().map(|cell| (cell.to_bits() & 0x7f_ffff) as usize)
}
