//! What one player does in a tick, and the orders that this gives a human's legs.

use crate::bots::SquadOrder;

/// The buttons that a player holds. Presses are worked out by the world, from one tick to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buttons(u16);

bitflags::bitflags! {
    impl Buttons: u16 {
        /// Run forward. Wins over `BACK`.
        const FORWARD = 1;
        /// Run backward.
        const BACK = 1 << 1;
        /// Run to the left. Wins over `RIGHT`.
        const LEFT = 1 << 2;
        /// Run to the right.
        const RIGHT = 1 << 3;
        /// Walk forward, whatever else is held.
        const WALK = 1 << 4;
        /// Jump, on a press.
        const JUMP = 1 << 5;
        /// Shoot, throw or claw.
        const FIRE = 1 << 6;
        /// Reload, on a press.
        const RELOAD = 1 << 7;
        /// Take the other slot in hand, on a press.
        const SWITCH = 1 << 8;
        /// Take slot 0 in hand, on a press.
        const WEAPON1 = 1 << 9;
        /// Take slot 1 in hand, on a press.
        const WEAPON2 = 1 << 10;
        /// Change the fire mode, on a press.
        const MODE = 1 << 11;
        /// Drop the weapon in hand, on a press.
        const DROP = 1 << 12;
        /// Zoom in or out, on a press.
        const ZOOM = 1 << 13;
        /// Use what is within reach.
        const USE = 1 << 14;
        /// Crouch, in a mission that allows it.
        const CROUCH = 1 << 15;
    }
}

impl Buttons {
    /// The four directions.
    pub(crate) const DIRECTIONS: Self = Self::FORWARD.union(Self::BACK).union(Self::LEFT).union(Self::RIGHT);
    /// The directions and `WALK`.
    pub const MOVES: Self = Self::DIRECTIONS.union(Self::WALK);
    /// Those and `CROUCH`: all that shows in the legs for as long as it is held.
    pub const STANCE: Self = Self::MOVES.union(Self::CROUCH);
}

/// What one player does in one tick. Angles that are not finite are ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayerInput {
    /// The buttons held.
    pub buttons: Buttons,
    /// An analogue stick: to the right and forward, with 127 for all the way. Move buttons override it.
    pub stick: [i8; 2],
    /// Radians added to the view's yaw and pitch, with sensitivity and zoom already applied.
    pub look: [f32; 2],
    /// Sets the view's yaw, before `look` is added.
    pub yaw: Option<f32>,
    /// Sets the view's pitch likewise.
    pub pitch: Option<f32>,
    /// How many ticks old the picture is that the player answers, up to 20. The player's bullets meet people where
    /// they stood then.
    pub lag: u8,
    /// What the player tells their squad in this tick.
    pub order: Option<SquadOrder>,
}

/// What a human's legs are told to do in one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    /// Any of [`Buttons::STANCE`] and [`Buttons::JUMP`]. For a stick, the nearest keys, which decide
    /// spread, noise and pose.
    pub keys: Buttons,
    /// If not zero, it decides the thrust in place of the keys.
    pub(crate) stick: [i8; 2],
}

impl Orders {
    /// The orders that a player's input gives, after a tick in which `held_before` were down.
    pub(crate) fn from_input(input: &PlayerInput, held_before: Buttons) -> Self {
        let mut keys = input.buttons & (Buttons::MOVES | (Buttons::JUMP - held_before));
        if keys.contains(Buttons::FORWARD) {
            keys -= Buttons::BACK;
        }
        if keys.contains(Buttons::LEFT) {
            keys -= Buttons::RIGHT;
        }
        if keys.intersects(Buttons::MOVES) {
            return Self { keys, stick: [0, 0] };
        }
        Self { keys: keys | nearest_keys(input.stick), stick: input.stick }
    }
}

/// The keys that a stick counts as. Up to half way forward it is no faster than a walk, and as quiet.
fn nearest_keys(stick: [i8; 2]) -> Buttons {
    let [right, ahead] = stick.map(i32::from);
    // 5 / 12 is the tangent of half the angle between two neighbouring key directions.
    let counts = |axis: i32, other: i32| 12 * axis > 5 * other.abs();
    let mut keys = Buttons::empty();
    keys.set(Buttons::FORWARD, counts(ahead, right));
    keys.set(Buttons::BACK, counts(-ahead, right));
    keys.set(Buttons::RIGHT, counts(right, ahead));
    keys.set(Buttons::LEFT, counts(-right, ahead));
    if keys == Buttons::FORWARD && right * right + ahead * ahead <= 63 * 63 { Buttons::WALK } else { keys }
}
