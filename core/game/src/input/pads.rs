//! The pads that are plugged in, and the shaping of their sticks.

use std::time::Duration;

use glam::Vec2;
use oxops_port::gamepad::{Axis, Family, PadId};
use strum::EnumCount;

/// A worn stick does not reach the rim, so this far counts as all the way.
const FULL_TILT: f32 = 0.95;
/// An axis this far out is being used, and not just drifting.
const IN_EARNEST: f32 = 0.3;
/// An axis is at a place when it is this near.
const NEAR: f32 = 0.15;
/// A stick that is let go stays in the middle for this long, where a pedal only passes through.
const SETTLING: Duration = Duration::from_millis(200);

/// Several pads may be plugged in. The player holds the one that was last used in earnest, and none
/// before that: wheels, throttles and some keyboards and mice are announced as pads too.
#[derive(Debug, Default)]
pub(super) struct Pads {
    all: Vec<Pad>,
    in_hand: Option<PadId>,
}

#[derive(Clone, Debug)]
struct Pad {
    id: PadId,
    family: Family,
    axes: [Reading; Axis::COUNT],
    is_used: bool,
}

/// What is known of an axis.
#[derive(Clone, Copy, Debug, Default)]
struct Reading {
    last: Option<f32>,
    /// Where it seems to rest, if that is not the middle, as with a pedal or a throttle.
    rest: Option<f32>,
    time_centred: Duration,
}

impl Reading {
    fn value(&self) -> f32 {
        let is_moved = |value: &f32| self.rest.is_none_or(|rest| (value - rest).abs() > NEAR);
        self.last.filter(is_moved).unwrap_or(0.0)
    }
}

impl Pads {
    pub(super) fn connect(&mut self, id: PadId, family: Family) {
        self.all.retain(|pad| pad.id != id);
        self.all.push(Pad { id, family, axes: Default::default(), is_used: false });
    }

    /// One of them alone, and in hand.
    pub(super) fn only(&self, id: PadId) -> Self {
        let all = self.all.iter().filter(|pad| pad.id == id).map(|pad| Pad { is_used: true, ..pad.clone() });
        Self { all: all.collect(), in_hand: Some(id) }
    }

    /// Lets time pass. An axis that has settled in the middle was only being held when it was first seen.
    pub(super) fn age(&mut self, elapsed: Duration) {
        for axis in self.all.iter_mut().flat_map(|pad| &mut pad.axes) {
            let is_centred = axis.last.is_some_and(|value| value.abs() < NEAR);
            axis.time_centred = if is_centred { axis.time_centred + elapsed } else { Duration::ZERO };
            axis.rest.take_if(|_| axis.time_centred >= SETTLING);
        }
    }

    /// Returns whether it was the pad in hand.
    pub(super) fn disconnect(&mut self, id: PadId) -> bool {
        self.all.retain(|pad| pad.id != id);
        self.in_hand.take_if(|in_hand| *in_hand == id).is_some()
    }

    /// Makes it the pad in hand. Returns whether another was.
    pub(super) fn pick_up(&mut self, id: PadId) -> bool {
        self.all.iter_mut().for_each(|pad| pad.is_used |= pad.id == id);
        self.in_hand.replace(id).is_some_and(|old| old != id)
    }

    pub(super) fn plugged_in(&self) -> impl Iterator<Item = PadId> {
        self.all.iter().map(|pad| pad.id)
    }

    pub(super) fn in_hand(&self) -> Option<PadId> {
        self.in_hand
    }

    pub(super) fn family(&self) -> Family {
        self.held().or(self.all.first()).map(|pad| pad.family).unwrap_or_default()
    }

    /// Returns whether the axis is being used in earnest. On a pad that has not been used, an axis's first
    /// report only tells where it rests, unless it is of a trigger pulled home.
    pub(super) fn set_axis(&mut self, id: PadId, axis: Axis, value: f32) -> bool {
        let Some(pad) = self.all.iter_mut().find(|pad| pad.id == id && value.is_finite()) else {
            return false;
        };
        let (reading, value) = (&mut pad.axes[axis as usize], value.clamp(-1.0, 1.0));
        let is_pulled = matches!(axis, Axis::LeftTrigger | Axis::RightTrigger) && value > FULL_TILT;
        if reading.last.replace(value).is_none() && !pad.is_used && !is_pulled && value.abs() > IN_EARNEST {
            reading.rest = Some(value);
        }
        reading.value().abs() > IN_EARNEST
    }

    pub(super) fn axis(&self, axis: Axis) -> f32 {
        self.held().map_or(0.0, |pad| pad.axes[axis as usize].value())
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
