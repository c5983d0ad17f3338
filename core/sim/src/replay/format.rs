//! What a replay's chunks hold: a [`Header`], a world, any number of [`Ticks`], and nothing, to mark the end.

use crate::container::Format;
use crate::{RULES, World, record};

/// The extension of a replay's file.
pub const EXTENSION: &str = "oxr";
/// The most bytes in a replay, and in its inputs once they are unpacked. That is a day of one player.
pub const MAX_BYTES: usize = 256 << 20;

pub(super) const FORMAT: Format = Format { name: "replay", signature: b"OXOPSREP", version: 2 };
pub(super) const TICKS_PER_CHUNK: usize = 33;
pub(super) const MAX_CHUNK_BYTES: usize = 2 << 20;
/// The scenery of the largest map fits.
pub(super) const MAX_HEADER_BYTES: usize = 32 << 20;

/// What a recording is of. Nothing in it affects play.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// A name by which to look for the mission's art. It is never an absolute path.
    pub mission: String,
    /// The checksum of the mission's [`Scenario`](crate::Scenario), by which to tell it from its namesakes.
    pub scenario: u64,
    /// What it takes to draw the mission besides the world, as a record that the simulation does not read.
    pub scenery: Vec<u8>,
    /// The version of the [`RULES`] that it was recorded under.
    pub rules: u32,
    /// The version of oxops that recorded it.
    pub engine: String,
    /// Whether a command made it with no player, and so can make it again.
    pub is_scripted: bool,
}

record!(Header {} unchecked {
    0 mission: String, 1 scenario: u64, 2 scenery: Vec<u8>, 3 rules: u32, 4 engine: String, 5 is_scripted: bool
});

impl Header {
    /// The header for recording now, with no scenery.
    pub fn new(mission: impl Into<String>) -> Self {
        let engine = env!("CARGO_PKG_VERSION").into();
        Self {
            mission: mission.into(),
            scenario: 0,
            scenery: Vec::new(),
            rules: RULES,
            engine,
            is_scripted: false,
        }
    }
}

/// Some ticks in a row.
#[derive(Clone, Debug)]
pub(super) struct Ticks {
    /// The record of each one's inputs.
    pub(super) inputs: Vec<u8>,
    /// The [`Check`] after each.
    pub(super) checks: Vec<u8>,
    /// Whether the next chunk is the world after the last of them.
    pub(super) has_keyframe: bool,
    /// The players who go by another name than before them.
    pub(super) names: Vec<Name>,
}

record!(Ticks {} unchecked { 0 inputs: Vec<u8>, 1 checks: Vec<u8>, 2 has_keyframe: bool, 3 names: Vec<Name> });

/// What a player was called online.
#[derive(Clone, Debug)]
pub(super) struct Name {
    pub(super) player: u16,
    pub(super) text: String,
}

record!(Name {} unchecked { 0 player: u16, 1 text: String });

/// Enough of a world's checksum to catch the first tick that differs.
pub(super) type Check = [u8; 4];

pub(super) fn check_of(world: &World) -> Check {
    let hash = world.hash();
    ((hash ^ hash >> 32) as u32).to_le_bytes()
}
