//! What drives the bots, and how the world keeps its state without knowing its shape.

use std::fmt;

use super::Controls;
use crate::battle::{Layout, Survey};
use crate::record::{Malformed, Reader, Stored, Writer};
use crate::{HumanId, World};

/// All that the bots of one world know and intend.
pub trait Minds: Send + Sync {
    /// Decides one tick of some living bots, after everything has moved. What it does must depend on the world and on
    /// what [`Self::store`] gives alone.
    fn think(&mut self, bots: &[HumanId], controls: &mut Controls<'_>);

    /// The bytes from which a [`Brain`] makes the same again.
    fn store(&self) -> Vec<u8>;

    /// A hash of those, which is the same on every platform.
    fn checksum(&self) -> u64;

    /// A copy.
    fn duplicate(&self) -> Box<dyn Minds>;
}

/// What the world asks of the bots' crate.
#[derive(Clone, Copy)]
pub struct Brain {
    /// Makes minds from what they have stored. The bytes may come from anywhere, and are none at first.
    pub wake: fn(&[u8]) -> Box<dyn Minds>,
    /// Places a battle's starts and sites.
    pub lay_out: fn(&World, &Survey) -> Layout,
}

impl fmt::Debug for Brain {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Brain")
    }
}

/// It is part of the engine, which has one.
impl PartialEq for Brain {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A world's minds. Those of a world that was just loaded sleep until a bot is due.
pub(super) enum Kept {
    Asleep { bytes: Vec<u8>, checksum: u64 },
    Awake(Box<dyn Minds>),
}

impl Kept {
    pub(super) fn wake(self, brain: Brain) -> Box<dyn Minds> {
        match self {
            Self::Asleep { bytes, .. } => (brain.wake)(&bytes),
            Self::Awake(minds) => minds,
        }
    }
}

impl Default for Kept {
    fn default() -> Self {
        Self::Asleep { bytes: Vec::new(), checksum: 0 }
    }
}

impl Clone for Kept {
    fn clone(&self) -> Self {
        match self {
            Self::Asleep { bytes, checksum } => Self::Asleep { bytes: bytes.clone(), checksum: *checksum },
            Self::Awake(minds) => Self::Awake(minds.duplicate()),
        }
    }
}

impl Stored for Kept {
    fn blank() -> Self {
        Self::default()
    }

    fn is_blank(&self) -> bool {
        matches!(self, Self::Asleep { bytes, checksum: 0 } if bytes.is_empty())
    }

    #[inline]
    fn checksum(&self) -> u64 {
        match self {
            Self::Asleep { checksum, .. } => *checksum,
            Self::Awake(minds) => minds.checksum(),
        }
    }

    fn write(&self, out: &mut Writer<'_>) {
        let bytes = match self {
            Self::Asleep { bytes, .. } => bytes.clone(),
            Self::Awake(minds) => minds.store(),
        };
        (bytes, self.checksum()).write(out);
    }

    fn read(from: &mut Reader<'_>) -> Result<Self, Malformed> {
        <(Vec<u8>, u64)>::read(from).map(|(bytes, checksum)| Self::Asleep { bytes, checksum })
    }
}
