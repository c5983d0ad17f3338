//! Recordings that play back to the bit.
//!
//! A replay is a [`Header`], the saved world if it does not start at tick 0, and then each tick's
//! [`Inputs`] with a hash of the state that they led to. A [`Recorder`] writes it a second at a time, so
//! a crash loses no more than that. [`Replay`] reads it, and a [`Playback`] runs it.

mod limits;
mod playback;
mod recorder;

use serde::{Deserialize, Serialize};

pub use playback::Playback;
pub use recorder::Recorder;

use self::limits::Additions;
use crate::save::container::Format;
use crate::save::{MAX_HEADER_BYTES, MAX_STATE_BYTES, decode, hash_of};
use crate::{Inputs, LoadError, Plugins, Scenario, ScenarioError, Setup, World};

/// The extension of a replay's file.
pub const EXTENSION: &str = "oxr";
/// The most bytes in a replay, packed or unpacked. That is days of one player.
pub const MAX_BYTES: usize = 256 << 20;

const FORMAT: Format = Format { name: "replay", signature: b"OXOPSREP", version: 1 };
const MAX_CHUNK_BYTES: usize = 2 << 20;

/// All that shapes a recording, besides the inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Header {
    /// The path or name by which to open the mission again.
    pub mission: String,
    /// The game folder that was in use.
    pub game_folder: Option<String>,
    /// The name and the hash of each of the mission's files that affects play.
    files: Vec<(String, u64)>,
    /// The seed and the flags.
    pub setup: Setup,
    /// The hash of the tables.
    tables: u64,
    /// The [`Plugins::names`]. They are only compared, never loaded.
    plugins: Vec<String>,
    /// The version of oxops that recorded it.
    pub engine: String,
}

impl Header {
    /// The header for a world that was made with `setup`. `files` has the name and the hash of each of the
    /// mission's files that affects play.
    pub fn new(mission: impl Into<String>, files: Vec<(String, u64)>, setup: Setup, world: &World) -> Self {
        Self {
            mission: mission.into(),
            game_folder: None,
            files,
            setup,
            tables: hash_of(world.tables()),
            plugins: world.plugins().names(),
            engine: env!("CARGO_PKG_VERSION").into(),
        }
    }
}

/// Why a replay cannot be played with what is at hand.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// One of the mission's files has changed, appeared or gone.
    #[error("the mission's file {0:?} is not as it was when this was recorded")]
    File(String),
    /// The tables differ.
    #[error("it was recorded with other parameter tables; check your tables.toml and the mission's own")]
    Tables,
    /// The mission cannot be played at all.
    #[error(transparent)]
    Scenario(#[from] ScenarioError),
    /// The plugins differ, or the world that it starts from is damaged.
    #[error(transparent)]
    Load(#[from] LoadError),
}

/// The chunk after the header.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Beginning {
    check: Check,
    /// The saved world, unless that is the mission at tick 0.
    saved: Option<Vec<u8>>,
}

/// Enough of a state's hash to catch the first tick that differs.
type Check = [u8; 4];

fn check_of(world: &World) -> Check {
    (world.hash() as u32).to_le_bytes()
}

/// A recording that has been read.
#[derive(Clone, Debug)]
pub struct Replay {
    header: Header,
    beginning: Beginning,
    /// Every tick's inputs and check, still encoded.
    records: Vec<u8>,
    /// Where each tick begins in those.
    offsets: Vec<u32>,
    is_cut: bool,
}

impl Replay {
    /// Reads a replay from untrusted bytes. One that ends early is read up to the cut.
    pub fn read(file: &[u8]) -> Result<Self, LoadError> {
        let mut chunks = FORMAT.open(file)?;
        let header: Header = decode(&chunks.read(MAX_HEADER_BYTES)?)?;
        let mut additions = Additions::of_players(header.setup.players)?;
        let beginning = decode(&chunks.read(MAX_STATE_BYTES)?)?;
        let mut replay = Self { header, beginning, records: Vec::new(), offsets: Vec::new(), is_cut: false };
        loop {
            match chunks.read(MAX_CHUNK_BYTES) {
                Ok(chunk) if chunk.is_empty() => return Ok(replay),
                Ok(chunk) => replay.append(&chunk, &mut additions)?,
                Err(LoadError::Cut) => return Ok(Self { is_cut: true, ..replay }),
                Err(error) => return Err(error),
            }
        }
    }

    fn append(&mut self, chunk: &[u8], additions: &mut Additions) -> Result<(), LoadError> {
        let end = self.records.len() + chunk.len();
        if end > MAX_BYTES {
            return Err(LoadError::Damaged("it is longer than any recording"));
        }
        let mut rest = chunk;
        while !rest.is_empty() {
            self.offsets.push((end - rest.len()) as u32);
            let ((inputs, _), after) = postcard::take_from_bytes::<(Inputs, Check)>(rest)
                .map_err(|_| LoadError::Damaged("the inputs of a tick cannot be decoded"))?;
            additions.count(&inputs.commands)?;
            rest = after;
        }
        self.records.extend(chunk);
        Ok(())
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

    /// Gets ready to play. `scenario` and `files` are those of the header's mission as it is now.
    pub fn start(
        self,
        scenario: &Scenario,
        files: &[(String, u64)],
        plugins: Plugins,
    ) -> Result<Playback, StartError> {
        let header = &self.header;
        plugins.must_be(&header.plugins)?;
        let unmatched = |these: &[(String, u64)], those: &[(String, u64)]| {
            these
                .iter()
                .find(|(_, hash)| those.iter().all(|other| other.1 != *hash))
                .map(|(name, _)| name.clone())
        };
        if let Some(name) = unmatched(&header.files, files).or_else(|| unmatched(files, &header.files)) {
            return Err(StartError::File(name));
        }
        let world = match &self.beginning.saved {
            Some(saved) => World::load(saved, plugins)?,
            None if hash_of(&scenario.tables) != header.tables => return Err(StartError::Tables),
            None => World::with_plugins(scenario, header.setup, plugins)?,
        };
        limits::check_start(&world, scenario)?;
        Ok(Playback::new(self, world))
    }

    fn record(&self, index: u32) -> Option<(Inputs, Check)> {
        postcard::from_bytes(&self.records[*self.offsets.get(index as usize)? as usize..]).ok()
    }
}
