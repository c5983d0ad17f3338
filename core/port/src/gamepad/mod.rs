//! Gamepads. A back end reports raw positions; dead zones and curves are the game's business.

mod memory;

use bytemuck::{Pod, Zeroable};
pub use memory::MemoryGamepads;
use strum::{Display, EnumCount, EnumIter, EnumString, FromRepr, IntoStaticStr};

/// All the pads of a platform. All calls come from the thread that made it.
pub trait Gamepads {
    /// The next event, or `None` if there is none just now. It never waits. Pads that were plugged in
    /// before the start are announced like any other.
    fn poll_event(&mut self) -> Option<PadEvent>;

    /// Runs a pad's motors, in place of any rumble in progress. A pad without motors ignores it.
    fn rumble(&mut self, _pad: PadId, _rumble: Rumble) {}
}

/// Why pads cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GamepadError {
    /// The back end cannot start on this machine. The text is the platform's reason.
    #[error("{0}")]
    Unavailable(String),
}

/// A pad, for as long as it stays plugged in. It may have another id when it comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct PadId(pub u32);

/// Something that happened to a pad.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[non_exhaustive]
pub enum PadEvent {
    /// It was plugged in.
    Connected {
        /// Which pad.
        pad: PadId,
        /// What is printed on its buttons.
        family: Family,
    },
    /// It was unplugged. No releases are promised for what was held.
    Disconnected {
        /// Which pad.
        pad: PadId,
    },
    /// A button went down or up.
    Button {
        /// Which pad.
        pad: PadId,
        /// Which button.
        button: Button,
        /// Whether it is down now.
        down: bool,
    },
    /// A stick or a trigger moved.
    Axis {
        /// Which pad.
        pad: PadId,
        /// Which axis.
        axis: Axis,
        /// For a stick -1 to 1, growing rightwards and upwards; for a trigger 0 (at rest) to 1.
        value: f32,
    },
}

/// A button, by its place on the pad. As text it is in snake case: `south`, `dpad_up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[derive(Display, EnumIter, EnumString, FromRepr, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[repr(u8)]
pub enum Button {
    /// The lowest face button: A on an Xbox pad, the cross on a PlayStation's.
    South,
    /// The right face button.
    East,
    /// The left face button.
    West,
    /// The top face button.
    North,
    /// The button above the left trigger.
    LeftShoulder,
    /// The button above the right trigger.
    RightShoulder,
    /// The left stick, pressed in.
    LeftStick,
    /// The right stick, pressed in.
    RightStick,
    /// The left one of the small middle buttons.
    Select,
    /// The right one of the small middle buttons.
    Start,
    /// The maker's logo.
    Guide,
    /// Up on the cross.
    DpadUp,
    /// Down on the cross.
    DpadDown,
    /// Left on the cross.
    DpadLeft,
    /// Right on the cross.
    DpadRight,
}

/// One direction of a stick's travel, or a trigger. As text it is in snake case: `left_x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[derive(Display, EnumCount, EnumIter, EnumString, FromRepr, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[repr(u8)]
pub enum Axis {
    /// The left stick, rightwards.
    LeftX,
    /// The left stick, upwards.
    LeftY,
    /// The right stick, rightwards.
    RightX,
    /// The right stick, upwards.
    RightY,
    /// The left trigger.
    LeftTrigger,
    /// The right trigger.
    RightTrigger,
}

/// Whose lettering a pad carries, so that prompts can name its buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRepr)]
#[repr(u8)]
#[non_exhaustive]
pub enum Family {
    /// A at the bottom and B on the right, as on most pads.
    #[default]
    Xbox,
    /// Cross, circle, square and triangle.
    PlayStation,
    /// B at the bottom and A on the right.
    Nintendo,
}

impl Family {
    /// The family of a pad whose maker has this USB vendor id.
    pub fn of_vendor(vendor: u16) -> Self {
        const SONY: u16 = 0x054c;
        const NINTENDO: u16 = 0x057e;
        match vendor {
            SONY => Self::PlayStation,
            NINTENDO => Self::Nintendo,
            _ => Self::Xbox,
        }
    }
}

/// A run of a pad's two motors. The default stops them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Rumble {
    /// The heavy, slow motor, from 0 to 1.
    pub heavy: f32,
    /// The light, fast motor, from 0 to 1.
    pub light: f32,
    /// How long they run.
    pub milliseconds: u32,
}
