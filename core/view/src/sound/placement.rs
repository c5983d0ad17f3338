//! How a place sounds from another, in spatial mode.

use glam::Vec3;
use oxops_port::audio::Mix;
use oxops_sim::{Layers, Map};

use super::level::{RANGE, spatial_fade};

/// The share of the far ear's power that a sound straight to one side loses. A head never hides all of it.
const WIDTH: f32 = 0.9;
/// Sounds nearer than this come towards the middle, so that none flips sides as it passes.
const HEAD: f32 = 6.0;
/// The muffling of a sound straight behind, which tells it from one in front.
const BEHIND_MUFFLE: f32 = 0.35;
/// The muffling by the air, at the edge of hearing.
const AIR_MUFFLE: f32 = 0.4;
/// The muffling of a sound that is wholly hidden, and the share of its gain that it loses.
const WALL_MUFFLE: f32 = 0.92;
const WALL_LOSS: f32 = 0.45;
/// How far to look above and beside a hidden sound for a way round.
const DETOUR: f32 = 16.0;
/// Units a tick: 343 m/s, with a human of 20 units being 1.8 m tall.
pub(super) const SPEED_OF_SOUND: f32 = 114.0;

pub(super) struct Ear {
    pub(super) position: Vec3,
    pub(super) yaw: f32,
}

impl Ear {
    /// Panning keeps the power of the two ears together, so turning does not change how near a sound seems.
    pub(super) fn hear(&self, source: Vec3, gain: f32, hidden: f32) -> Mix {
        let offset = source - self.position;
        let distance = offset.length();
        let direction = offset / distance.max(HEAD);
        let (sin, cos) = self.yaw.sin_cos();
        let pan = WIDTH * (direction.x * cos - direction.z * sin);
        let behind = -(direction.x * sin + direction.z * cos).min(0.0);

        let gain = gain * spatial_fade(distance) * (1.0 - WALL_LOSS * hidden);
        let muffles =
            [BEHIND_MUFFLE * behind, AIR_MUFFLE * (distance / RANGE).min(1.0), WALL_MUFFLE * hidden];
        let clear: f32 = muffles.iter().map(|muffle| 1.0 - muffle).product();
        Mix { gain: [gain * (1.0 - pan).sqrt(), gain * (1.0 + pan).sqrt()], speed: 1.0, muffle: 1.0 - clear }
    }
}

/// How far blocks hide a sound: 0 in plain sight, a little behind a post or a crate, 1 behind a wall.
/// What stops a bullet stops sound: glass does, and a fence does not.
pub(super) fn hidden(map: &Map, ear: Vec3, source: Vec3) -> f32 {
    let back = (ear - source).normalize_or_zero();
    // Steps and bounces lie on a surface, which must not hide them.
    let source = source + back + Vec3::Y * 0.5;
    if map.is_clear_on(Layers::BULLETS, ear, source) {
        return 0.0;
    }
    let side = back.cross(Vec3::Y).normalize_or_zero();
    let blocked = [Vec3::Y, side, -side]
        .into_iter()
        .filter(|way| !map.is_clear_on(Layers::BULLETS, ear, source + *way * DETOUR));
    (1 + blocked.count()) as f32 / 4.0
}

/// The factor for the pitch of a sound at `offset` from the ear, given the moves of both in a tick.
pub(super) fn doppler(offset: Vec3, source_move: Vec3, ear_move: Vec3) -> f32 {
    let away = offset / offset.length().max(HEAD);
    let along = |moved: Vec3| moved.dot(away).clamp(-SPEED_OF_SOUND / 2.0, SPEED_OF_SOUND / 2.0);
    (SPEED_OF_SOUND + along(ear_move)) / (SPEED_OF_SOUND + along(source_move))
}
