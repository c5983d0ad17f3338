//! Hashing, saving and loading a world.

pub(crate) mod bounded;
pub(crate) mod container;
mod hash;
mod validate;

use std::sync::Arc;

use glam::Vec3;
use oxops_tables::Tables;
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::container::{Format, append_chunk};
pub(crate) use self::hash::hash_of;
use crate::operators::Operators;
use crate::world::State;
use crate::{Map, Plugins, World};

const FORMAT: Format = Format { name: "saved game", signature: b"OXOPSSAV", version: 1 };

/// The most bytes in the unpacked state of a saved world.
pub(crate) const MAX_STATE_BYTES: usize = 128 << 20;
/// Valid tables fit even with every row filled and every text at its longest.
const MAX_TABLE_BYTES: usize = 512 << 10;
const MAX_MAP_BYTES: usize = Map::MAX_BLOCKS * size_of::<[Vec3; 8]>() + 3;
pub(crate) const MAX_HEADER_BYTES: usize = 64 << 10;

const UNDECODABLE: LoadError = LoadError::Damaged("a part of it cannot be decoded");

/// Why a saved game or a replay cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It is some other kind of file.
    #[error("this is not an oxops {expected}")]
    WrongKind {
        /// What it should have been.
        expected: &'static str,
    },
    /// Another version of oxops wrote it.
    #[error("it has format version {found}, and this oxops reads version {expected}")]
    Version {
        /// The file's version.
        found: u16,
        /// Ours.
        expected: u16,
    },
    /// It ends too early to be of any use.
    #[error("the file is cut short")]
    Cut,
    /// Its content is wrong in the way described.
    #[error("the file is damaged: {0}")]
    Damaged(&'static str),
    /// A replay asks for so much that playing it would hang.
    #[error("it adds more than {most} humans, items, blocks or table changes to its mission")]
    Crowded {
        /// The limit.
        most: usize,
    },
    /// It was played with other plugins.
    #[error("it was played with {}, but is being opened with {}", plugin_list(.needed), plugin_list(.loaded))]
    Plugins {
        /// The [`Plugins::names`] that it needs.
        needed: Vec<String>,
        /// Those that it got.
        loaded: Vec<String>,
    },
}

fn plugin_list(names: &[String]) -> String {
    if names.is_empty() { "no gameplay plugins".into() } else { format!("the plugins {names:?}") }
}

impl Plugins {
    pub(crate) fn must_be(&self, needed: &[String]) -> Result<(), LoadError> {
        let loaded = self.names();
        if loaded == needed { Ok(()) } else { Err(LoadError::Plugins { needed: needed.to_vec(), loaded }) }
    }
}

impl World {
    /// A hash of everything that affects later ticks. It is the same on every platform.
    pub fn hash(&self) -> u64 {
        let fixed = self.fixed_hash.get_or_init(|| hash_of(&(&self.tables, self.corners())));
        hash_of(&(fixed, &self.state)) ^ self.operators.as_ref().map_or(0, |operators| operators.hash())
    }

    /// The whole world, with its map and its tables, as versioned and compressed bytes.
    pub fn save(&self) -> Vec<u8> {
        let (mut file, mut state) = (FORMAT.begin(), encode(&self.state));
        state.extend(self.operators.iter().flat_map(|operators| operators.save()));
        for part in [encode(&self.plugins.names()), encode(&self.tables), encode(&self.corners()), state] {
            append_chunk(&mut file, &part);
        }
        file
    }

    /// A saved world, which goes on exactly as the original would have. It needs the same plugins.
    /// The bytes may come from anywhere: whatever is accepted is safe to step.
    pub fn load(file: &[u8], plugins: Plugins) -> Result<Self, LoadError> {
        let mut chunks = FORMAT.open(file)?;
        plugins.must_be(&decode::<Vec<String>>(&chunks.read(MAX_HEADER_BYTES)?)?)?;
        let tables: Tables = decode(&chunks.read(MAX_TABLE_BYTES)?)?;
        tables.validate().map_err(|_| LoadError::Damaged("its tables are not valid"))?;
        let map = Map::new(decode::<Vec<[Vec3; 8]>>(&chunks.read(MAX_MAP_BYTES)?)?);
        let bytes = chunks.read(MAX_STATE_BYTES)?;
        let (mut state, operators): (State, _) =
            postcard::take_from_bytes(&bytes).map_err(|_| UNDECODABLE)?;
        if let Some(fault) = validate::fault(&state, &map) {
            return Err(LoadError::Damaged(fault));
        }
        state.rule_states.resize(plugins.rules.len(), Vec::new());
        state.dice.source = plugins.dice.clone();
        let mut world = Self::assemble(Arc::new(tables), Arc::new(map), plugins, state);
        world.operators = (!operators.is_empty()).then(|| Operators::load(operators)).transpose()?;
        world.reserve();
        Ok(world)
    }

    fn corners(&self) -> Vec<&[Vec3; 8]> {
        self.map.blocks().iter().map(|block| block.corners()).collect()
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("our own types can be encoded")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, LoadError> {
    postcard::from_bytes(bytes).map_err(|_| UNDECODABLE)
}
