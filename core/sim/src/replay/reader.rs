//! Reading a replay.

use std::collections::BTreeMap;

use super::format::{
    Check, FORMAT, Header, MAX_BYTES, MAX_CHUNK_BYTES, MAX_HEADER_BYTES, TICKS_PER_CHUNK, Ticks,
};
use super::limits::{Additions, MAX_NAMES, MAX_TICK_MEMORY, NAME_LENGTH};
use crate::container::Chunks;
use crate::record::{Malformed, Reader, Stored, Writer, decode};
use crate::{Inputs, LoadError, PlayerId, World};

/// A recording that has been read. Positions count ticks from its start.
#[derive(Clone, Debug)]
pub struct Replay {
    header: Header,
    /// The record of the world at position 0.
    pub(super) start: Vec<u8>,
    /// Every tick's inputs, still encoded.
    inputs: Vec<u8>,
    /// Where each tick begins in those.
    offsets: Vec<u32>,
    /// One for each tick, or none at all.
    checks: Vec<Check>,
    /// By position, still packed.
    pub(super) keyframes: BTreeMap<u32, Vec<u8>>,
    /// By player, and by the position from which each holds.
    names: BTreeMap<(u16, u32), String>,
    additions: Additions,
    has_checksums: bool,
    is_cut: bool,
}

impl Replay {
    /// Reads a replay of the present version from untrusted bytes. One that ends early is read up to the cut.
    pub fn read(file: &[u8]) -> Result<Self, LoadError> {
        let mut chunks = FORMAT.open(file)?;
        let header = decode(&chunks.read(MAX_HEADER_BYTES)?, 0)?;
        let start = chunks.read(World::MAX_RECORD_BYTES)?;
        let mut replay = Self { start, has_checksums: true, ..Self::unchecked(header) };
        match replay.read_ticks(&mut chunks) {
            Err(LoadError::Cut) => Ok(replay.cut_short()),
            outcome => outcome.map(|()| replay),
        }
    }

    fn read_ticks(&mut self, chunks: &mut Chunks<'_>) -> Result<(), LoadError> {
        loop {
            let chunk = chunks.read(MAX_CHUNK_BYTES)?;
            if chunk.is_empty() {
                return Ok(());
            }
            let ticks: Ticks = decode(&chunk, MAX_TICK_MEMORY)?;
            for name in ticks.names.iter().take(MAX_NAMES.saturating_sub(self.names.len())) {
                let text = name.text.chars().filter(|it| !it.is_control()).take(NAME_LENGTH).collect();
                self.names.insert((name.player, self.ticks()), text);
            }
            let mut rest = &ticks.inputs[..];
            for &check in ticks.checks.as_chunks().0 {
                rest = self.take_tick(rest)?;
                self.checks.push(check);
            }
            if !rest.is_empty() || ticks.inputs.is_empty() {
                return Err(Malformed::GARBLED.into());
            }
            if ticks.has_keyframe {
                if self.keyframes.len() > self.offsets.len() / TICKS_PER_CHUNK {
                    return Err(LoadError::Damaged("it has too many keyframes"));
                }
                self.keyframes.insert(self.ticks(), chunks.read_packed()?.to_vec());
            }
        }
    }

    /// Adds the tick that `bytes` begin with, and gives the rest.
    fn take_tick<'a>(&mut self, bytes: &'a [u8]) -> Result<&'a [u8], LoadError> {
        let mut reader = Reader::new(bytes, MAX_TICK_MEMORY);
        self.count(&Inputs::read(&mut reader)?)?;
        let (tick, rest) = bytes.split_at(reader.position());
        self.inputs.extend(tick);
        Ok(rest)
    }

    /// Holds the next tick to the limits, and notes where it begins.
    fn count(&mut self, inputs: &Inputs) -> Result<(), LoadError> {
        if self.inputs.len() + size_of_val(&self.checks[..]) + size_of_val(&self.offsets[..]) > MAX_BYTES {
            return Err(LoadError::Damaged("it is longer than any recording"));
        }
        self.offsets.push(self.inputs.len() as u32);
        self.additions.count(inputs)
    }

    /// A replay with no start and no ticks yet, for a migration to fill.
    pub fn unchecked(header: Header) -> Self {
        let (start, inputs, offsets, checks, keyframes, names, additions) = Default::default();
        Self {
            header,
            start,
            inputs,
            offsets,
            checks,
            keyframes,
            names,
            additions,
            has_checksums: false,
            is_cut: false,
        }
    }

    /// The same, starting from a [world's record](World::to_record).
    #[must_use]
    pub fn starting_from(self, start: Vec<u8>) -> Self {
        Self { start, ..self }
    }

    /// Adds a tick that has no checksum to such a replay.
    pub fn push(&mut self, inputs: &Inputs) -> Result<(), LoadError> {
        self.count(inputs)?;
        inputs.write(&mut Writer::new(&mut self.inputs));
        Ok(())
    }

    /// The same, marked as never finished.
    #[must_use]
    pub fn cut_short(self) -> Self {
        Self { is_cut: true, ..self }
    }

    /// What it is a recording of.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The number of ticks recorded.
    pub fn ticks(&self) -> u32 {
        self.offsets.len() as u32
    }

    /// Whether it was never finished, as after a crash.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// Whether a [`Playback`](super::Playback) has anything to compare its ticks with.
    pub fn has_checksums(&self) -> bool {
        self.has_checksums
    }

    /// The position of each keyframe, and the bytes that it takes in the file.
    pub fn keyframes(&self) -> impl Iterator<Item = (u32, usize)> {
        self.keyframes.iter().map(|(&position, packed)| (position, packed.len()))
    }

    /// What a player was called at a position, if the recording says.
    pub fn name(&self, player: PlayerId, position: u32) -> Option<&str> {
        self.names.range((player.0, 0)..=(player.0, position)).next_back().map(|(_, name)| name.as_str())
    }

    /// The inputs of the tick that follows a position.
    pub fn inputs(&self, position: u32) -> Option<Inputs> {
        decode(&self.inputs[*self.offsets.get(position as usize)? as usize..], MAX_TICK_MEMORY).ok()
    }

    /// What the world should come to at a position.
    pub(super) fn check(&self, position: u32) -> Option<Check> {
        self.checks.get(position.checked_sub(1)? as usize).copied()
    }
}
