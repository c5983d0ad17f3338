//! The keyframes of a replay, most of which hold only what has changed since the one before.

use std::collections::BTreeMap;

use super::format::MAX_DELTAS;
use crate::container::unpack;
use crate::save::{Base, Fixed};
use crate::{LoadError, Plugins, World};

#[derive(Clone, Debug)]
struct Keyframe {
    packed: Vec<u8>,
    /// How many deltas lead up to it from a whole world, counting itself.
    depth: usize,
}

/// The start and the keyframes, by position.
#[derive(Clone, Debug, Default)]
pub(super) struct Keyframes {
    /// The record of the world at position 0.
    pub(super) start: Vec<u8>,
    later: BTreeMap<u32, Keyframe>,
}

impl Keyframes {
    /// Adds one after the last.
    pub(super) fn push(&mut self, position: u32, packed: &[u8], is_delta: bool) -> Result<(), LoadError> {
        let depth = if is_delta { self.later.values().next_back().map_or(0, |it| it.depth) + 1 } else { 0 };
        if depth > MAX_DELTAS {
            return Err(LoadError::Damaged("too many of its keyframes depend on each other"));
        }
        self.later.insert(position, Keyframe { packed: packed.to_vec(), depth });
        Ok(())
    }

    /// The position of each, and the bytes that it takes in the file.
    pub(super) fn sizes(&self) -> impl ExactSizeIterator<Item = (u32, usize)> {
        self.later.iter().map(|(&position, keyframe)| (position, keyframe.packed.len()))
    }

    /// The position of the last that is not after this one.
    pub(super) fn nearest(&self, position: u32) -> Option<u32> {
        self.later.range(..=position).next_back().map(|(&position, _)| position)
    }

    /// The world of the keyframe at a position.
    pub(super) fn world(&self, position: u32, plugins: Plugins, start: &Fixed) -> Result<World, LoadError> {
        let last = self.later.get(&position).ok_or(LoadError::Cut)?;
        let earlier: Vec<_> = self.later.range(..position).rev().take(last.depth).collect();
        // All the records together may be as large as one.
        let (mut base, mut room) = (None, World::MAX_RECORD_BYTES);
        if earlier.len() < last.depth {
            (base, room) = (Some(Base::read(&self.start, None)?), room.saturating_sub(self.start.len()));
        }
        for (_, keyframe) in earlier.into_iter().rev() {
            let record = unpack(&keyframe.packed, room)?;
            (base, room) = (Some(Base::read(&record, base)?), room.saturating_sub(record.len()));
        }
        World::from_keyframe(&unpack(&last.packed, room)?, plugins, Some(start), base)
    }
}
