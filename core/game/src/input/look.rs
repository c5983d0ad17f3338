//! Turning the view: the mouse, the turn keys, the look stick and a dragging finger.

use std::time::Duration;

use glam::Vec2;
use oxops_config::Input;

/// Degrees a tick that a turn key tends to, and the share of the gap that each tick closes.
const KEY_RATE: f32 = 4.0;
const KEY_EASE: f32 = 0.2;
/// Enemies are spread across more than up and down, so the stick pitches slower than it turns.
const STICK_PITCH: f32 = 0.7;
/// A longer frame is a stall, during which the player saw nothing to steer by.
const MAX_FRAME: Duration = Duration::from_millis(250);

/// The turning that the simulation has yet to be told of. Vectors are yaw and pitch.
#[derive(Debug)]
pub(super) struct Look {
    /// Counts, rightwards and downwards.
    pub(super) mouse: Vec2,
    /// Degrees.
    pub(super) stick: Vec2,
    /// Degrees a tick.
    pub(super) key_rate: Vec2,
    /// What zoom and aim slow-down left of the stick's speed at the last tick.
    pub(super) stick_scale: f32,
}

impl Default for Look {
    fn default() -> Self {
        Self { mouse: Vec2::ZERO, stick: Vec2::ZERO, key_rate: Vec2::ZERO, stick_scale: 1.0 }
    }
}

impl Look {
    pub(super) fn move_mouse(&mut self, counts: Vec2) {
        self.mouse += counts;
    }

    /// Adds what a finger has dragged, in degrees rightwards and downwards. It slows as the stick does.
    pub(super) fn drag(&mut self, degrees: Vec2, settings: &Input) {
        self.stick +=
            degrees * Vec2::new(1.0, if settings.invert_mouse { 1.0 } else { -1.0 }) * self.stick_scale;
    }

    /// Adds what a shaped stick turns in that time.
    pub(super) fn hold_stick(&mut self, stick: Vec2, elapsed: Duration, settings: &Input) {
        let axes = Vec2::new(1.0, if settings.invert_pad { -STICK_PITCH } else { STICK_PITCH });
        let seconds = elapsed.min(MAX_FRAME).as_secs_f32();
        self.stick += stick * axes * settings.pad_look_speed * self.stick_scale * seconds;
    }

    /// The radians turned so far, `blend` of the way to the next tick. `keys` is -1, 0 or 1 on each axis.
    pub(super) fn pending(&self, keys: Vec2, blend: f32, mouse_factor: f32, settings: &Input) -> Vec2 {
        let axes = Vec2::new(1.0, if settings.invert_mouse { 1.0 } else { -1.0 });
        let mouse = self.mouse * axes * (mouse_factor * settings.mouse_sensitivity as f32);
        (mouse + self.stick + self.next_key_rate(keys) * blend).map(f32::to_radians)
    }

    /// The radians for the next tick.
    pub(super) fn take(&mut self, keys: Vec2, mouse_factor: f32, settings: &Input) -> Vec2 {
        let look = self.pending(keys, 1.0, mouse_factor, settings);
        *self = Self { key_rate: self.next_key_rate(keys), stick_scale: self.stick_scale, ..Self::default() };
        look
    }

    fn next_key_rate(&self, keys: Vec2) -> Vec2 {
        (self.key_rate + (keys * KEY_RATE - self.key_rate) * KEY_EASE) * keys.abs()
    }
}
