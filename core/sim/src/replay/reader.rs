//! Reading a replay.

use std::collections::BTreeMap;

use super::format::{
    Check, Checks, FORMAT, FORMAT_2, Header, MAX_BYTES, MAX_CHUNK_BYTES, MAX_HEADER_BYTES, TICKS_PER_CHUNK,
    Ticks,
};
use super::keyframes::Keyframes;
use super::limits::{Additions, MAX_NAMES, MAX_TICK_MEMORY, NAME_LENGTH};
use crate::container::Chunks;
use crate::record::{Malformed, Reader, Stored, Writer, decode};
use crate::{Inputs, LoadError, PlayerId, World};

/// A recording that has been read. Positions count ticks from its start.
#[derive(Clone, Debug)]
pub struct Replay {
    header: Header,
    /// Every tick's inputs, still encoded.
    inputs: Vec<u8>,
    /// Where each tick begins in those.
    offsets: Vec<u32>,
    /// One for each tick, or none at all.
    checks: Vec<Check>,
    pub(super) keyframes: Keyframes,
    /// By player, and by the position from which each holds.
    names: BTreeMap<(u16, u32), String>,
    additions: Additions,
    kind_of_checks: Option<Checks>,
    is_cut: bool,
}

impl Replay {
    /// Reads a replay of version 2 or later from untrusted bytes. One that ends early is read up to the cut.
    pub fn read(file: &[u8]) -> Result<Self, LoadError> {
        let (mut chunks, kind) = match FORMAT_2.open(file) {
            Ok(chunks) => (chunks, Checks::Hashes),
            Err(_) => (FORMAT.open(file)?, Checks::Digests),
        };
        let header = decode(&chunks.read(MAX_HEADER_BYTES)?, 0)?;
        let start = chunks.read(World::MAX_RECORD_BYTES)?;
        let mut replay = Self { kind_of_checks: Some(kind), ..Self::unchecked(header) }.starting_from(start);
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
                if self.keyframes.sizes().len() > self.offsets.len() / TICKS_PER_CHUNK {
                    return Err(LoadError::Damaged("it has too many keyframes"));
                }
                self.keyframes.push(self.ticks(), chunks.read_packed()?, ticks.is_delta)?;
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
        let (inputs, offsets, checks, keyframes, names, additions) = Default::default();
        Self {
            header,
            inputs,
            offsets,
            checks,
            keyframes,
            names,
            additions,
            kind_of_checks: None,
            is_cut: false,
        }
    }

    /// The same, starting from a [world's record](World::to_record).
    #[must_use]
    pub fn starting_from(mut self, start: Vec<u8>) -> Self {
        self.keyframes.start = start;
        self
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
        self.kind_of_checks.is_some()
    }

    /// The position of each keyframe, and the bytes that it takes in the file.
    pub fn keyframes(&self) -> impl Iterator<Item = (u32, usize)> {
        self.keyframes.sizes()
    }

    /// What a player was called at a position, if the recording says.
    pub fn name(&self, player: PlayerId, position: u32) -> Option<&str> {
        self.names.range((player.0, 0)..=(player.0, position)).next_back().map(|(_, name)| name.as_str())
    }

    /// The inputs of the tick that follows a position.
    pub fn inputs(&self, position: u32) -> Option<Inputs> {
        decode(&self.inputs[*self.offsets.get(position as usize)? as usize..], MAX_TICK_MEMORY).ok()
    }

    /// Whether a world is not what the inputs that lead to a position should have made it.
    pub(super) fn differs(&self, position: u32, inputs: &Inputs, world: &World) -> bool {
        let recorded = position.checked_sub(1).and_then(|tick| self.checks.get(tick as usize));
        self.kind_of_checks
            .zip(recorded)
            .is_some_and(|(kind, &check)| check != kind.of(position, inputs, world))
    }
}
