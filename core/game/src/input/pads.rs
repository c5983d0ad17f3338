//! The pads that are plugged in, and the shaping of their sticks.

use glam::Vec2;
use oxops_port::gamepad::{Axis, Family, PadId};
use strum::EnumCount;

/// A worn stick does not reach the rim, so this far counts as all the way.
const FULL_TILT: f32 = 0.95;

/// Several pads may be plugged in. The player holds the one that was last used in earnest.
#[derive(Debug, Default)]
pub(super) struct Pads {
    all: Vec<Pad>,
    in_hand: Option<PadId>,
}

#[derive(Debug)]
struct Pad {
    id: PadId,
    family: Family,
    axes: [f32; Axis::COUNT],
}

impl Pads {
    pub(super) fn connect(&mut self, id: PadId, family: Family) {
        self.all.retain(|pad| pad.id != id);
        self.all.push(Pad { id, family, axes: [0.0; Axis::COUNT] });
        self.in_hand.get_or_insert(id);
    }

    /// Returns whether it was the pad in hand.
    pub(super) fn disconnect(&mut self, id: PadId) -> bool {
        self.all.retain(|pad| pad.id != id);
        self.in_hand.take_if(|in_hand| *in_hand == id).is_some()
    }

    /// Makes it the pad in hand. Returns whether another was.
    pub(super) fn pick_up(&mut self, id: PadId) -> bool {
        self.in_hand.replace(id).is_some_and(|old| old != id)
    }

    pub(super) fn in_hand(&self) -> Option<PadId> {
        self.in_hand
    }

    pub(super) fn family(&self) -> Family {
        self.held().map(|pad| pad.family).unwrap_or_default()
    }

    pub(super) fn set_axis(&mut self, id: PadId, axis: Axis, value: f32) {
        if let Some(pad) = self.all.iter_mut().find(|pad| pad.id == id && value.is_finite()) {
            pad.axes[axis as usize] = value.clamp(-1.0, 1.0);
        }
    }

    pub(super) fn axis(&self, axis: Axis) -> f32 {
        self.held().map_or(0.0, |pad| pad.axes[axis as usize])
    }

    /// The raw left and right stick of the pad in hand.
    pub(super) fn sticks(&self) -> [Vec2; 2] {
        [[Axis::LeftX, Axis::LeftY], [Axis::RightX, Axis::RightY]]
            .map(|axes| axes.map(|a| self.axis(a)).into())
    }

    fn held(&self) -> Option<&Pad> {
        self.all.iter().find(|pad| Some(pad.id) == self.in_hand)
    }
}

/// A stick with its round dead zone cut out and its response curved. The direction is kept, and the
/// length rises without a step from 0 at the dead zone's edge to 1 at the rim.
pub(super) fn shape(stick: Vec2, dead_zone: f32, curve: f32) -> Vec2 {
    let tilt = ((stick.length() - dead_zone) / (FULL_TILT - dead_zone)).clamp(0.0, 1.0);
    stick.normalize_or_zero() * tilt.powf(curve)
}
