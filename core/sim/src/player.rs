//! The players and their scores.

use crate::{Buttons, HumanId};

/// The figures of the result screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Statistics {
    /// Gunshots fired by the player's own hand.
    pub shots: u32,
    /// Hits on humans. A pellet counts as a fraction. Quirk: one bullet can hit more than once.
    pub hits: f32,
    /// Bullets and pellets that hit a head.
    pub headshots: u32,
    /// Kills. Quirk: friends count, and a blast counts the dying again.
    pub kills: u32,
}

/// Someone who controls a human.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    /// The human. It exists for as long as the player has it.
    pub human: HumanId,
    /// The yaw of the view, which a zombie's grip does not shake.
    pub view_yaw: f32,
    /// The pitch of the view.
    pub view_pitch: f32,
    /// Whether the AI drives the human.
    pub autopilot: bool,
    /// Whether it was hit in the last tick, for the red flash.
    pub hurt: bool,
    /// The buttons that were down in the last tick.
    pub(crate) held: Buttons,
    /// The score so far.
    pub statistics: Statistics,
    /// This tick's hits, which are summed apart before they join the total.
    pub(crate) new_hits: f32,
    pub(crate) rising: bool,
}
