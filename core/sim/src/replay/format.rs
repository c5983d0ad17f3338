//! What a replay's chunks hold: a [`Header`], a world, any number of [`Ticks`], and nothing, to mark the end.

use crate::container::Format;
use crate::{Inputs, RULES, World, record};

/// The extension of a replay's file.
pub const EXTENSION: &str = "oxr";
/// The most bytes in a replay, and in its inputs once they are unpacked. That is a day of one player.
pub const MAX_BYTES: usize = 256 << 20;

pub(super) const FORMAT: Format = Format { name: "replay", signature: b"OXOPSREP", version: 3 };
/// Its checks are all of the whole world, and so are its keyframes.
pub(super) const FORMAT_2: Format = Format { version: 2, ..FORMAT };
/// The most keyframes in a row that hold only what has changed.
pub(super) const MAX_DELTAS: usize = 7;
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
    /// Whether that keyframe leaves out what is as in the one before it, or in the start.
    pub(super) is_delta: bool,
}

record!(Ticks {} unchecked { 0 inputs: Vec<u8>, 1 checks: Vec<u8>, 2 has_keyframe: bool, 3 names: Vec<Name>, 4 is_delta: bool });

/// What a player was called online.
#[derive(Clone, Debug)]
pub(super) struct Name {
    pub(super) player: u16,
    pub(super) text: String,
}

record!(Name {} unchecked { 0 player: u16, 1 text: String });

/// Enough of a world's checksum to catch the first tick that differs.
pub(super) type Check = [u8; 4];

/// What a replay's checks are of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Checks {
    /// The whole world.
    Hashes,
    /// Its digest, but the whole of it wherever something from outside the rules can have changed any part.
    Digests,
}

impl Checks {
    /// The check at a position, to which these inputs have brought a world.
    pub(super) fn of(self, position: u32, inputs: &Inputs, world: &World) -> Check {
        let is_whole = self == Self::Hashes
            || position == 1
            || !inputs.commands.is_empty()
            || !world.plugins().is_empty()
            || world.ended_at() == Some(world.tick());
        let hash = if is_whole { world.hash() } else { world.digest() };
        ((hash ^ hash >> 32) as u32).to_le_bytes()
    }
}
