//! Where the mission's script has got to, and the message that it shows.

use oxops_formats::pd1::PointId;

/// Where one of the three lines of the script has got to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EventLine {
    pub(crate) id: PointId,
    pub(crate) waited: u32,
    pub(crate) skip: bool,
}

impl EventLine {
    pub(crate) fn at(id: PointId) -> Self {
        Self { id, waited: 0, skip: false }
    }
}

/// The message on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message {
    /// Its number in the mission's message file, 0 to 15.
    pub number: u8,
    /// The ticks for which it has been shown.
    pub age: u8,
}

impl Message {
    pub(crate) const COUNT: u8 = 16;
    pub(crate) const LIFE: u8 = 166;
    const FADE: u8 = 6;

    /// From 0 to 1, as it fades in and out.
    pub fn opacity(self) -> f32 {
        f32::from(self.age.min(Self::LIFE.saturating_sub(self.age)).min(Self::FADE)) / f32::from(Self::FADE)
    }
}
