//! A replay or a quick save of version 1.

use std::path::Path;
use std::sync::Arc;

use oxops_sim::container::{Chunks, Format};
use oxops_sim::replay::{Header, Replay};
use oxops_sim::{Plugins, Setup, World};

use super::transcode::{take, upgrade};
use super::{layout, released};
use crate::{Layers, Library, LoadError, Mission, Problem, ReplayError, path};

const FORMAT: Format = Format { name: "replay", signature: b"OXOPSREP", version: 1 };
const RULES: u32 = 1;

/// Part of a hash of the state as it was laid out then, which nothing can be compared with.
type Check = [u8; 4];

/// Its inputs, and all that it tells of the world that they go into.
#[derive(Clone, Debug)]
pub(crate) struct OldReplay {
    /// It has no start yet. Its header names the mission by its id, which may be an absolute path.
    pub(crate) replay: Replay,
    game_folder: Option<String>,
    /// The name and the hash of each of the mission's files that affects play.
    files: Vec<(String, u64)>,
    setup: Setup,
    tables: u64,
    plugins: Vec<String>,
    /// The record of the world that it starts from, unless that is the mission at tick 0.
    saved: Option<Vec<u8>>,
}

impl OldReplay {
    pub(crate) fn read(file: &[u8]) -> Result<Self, oxops_sim::LoadError> {
        let mut chunks = FORMAT.open(file)?;
        let header = chunks.read(64 << 10)?;
        let header = &mut &header[..];
        let (mission, game_folder, files): (String, _, _) = take(header)?;
        let setup = upgrade(&layout::SETUP, header)?;
        let (tables, plugins, engine) = take(header)?;

        let beginning = chunks.read(World::MAX_RECORD_BYTES)?;
        let (_, saved): (Check, Option<&[u8]>) = take(&mut &beginning[..])?;
        let saved = saved.map(super::world).transpose()?;

        let mut replay = Replay::unchecked(Header { rules: RULES, engine, ..Header::new(mission) });
        let replay = match read_ticks(&mut chunks, &mut replay) {
            Err(oxops_sim::LoadError::Cut) => replay.cut_short(),
            outcome => outcome.map(|()| replay)?,
        };
        Ok(Self { replay, game_folder, files, setup, tables, plugins, saved })
    }

    /// Whether it plays only with its mission at hand.
    pub(crate) fn needs_its_mission(&self) -> bool {
        self.saved.is_none()
    }

    /// A file of the mission that has changed, appeared or gone. The `.mif` does not count, being mostly text.
    pub(crate) fn changed_file(&self, mission: &Mission) -> Option<String> {
        let then: Vec<_> = self.files.iter().map(|(name, hash)| (name, *hash)).collect();
        let now: Vec<_> = mission.digests.iter().map(|file| (&file.name, file.hash)).collect();
        let unmatched = |these: &[(&String, u64)], those: &[(&String, u64)]| {
            let mut files = these.iter().filter(|(name, _)| !path::has_extension(name, "mif"));
            files
                .find(|(_, hash)| those.iter().all(|other| other.1 != *hash))
                .map(|(name, _)| name.to_string())
        };
        unmatched(&then, &now).or_else(|| unmatched(&now, &then))
    }

    /// Its mission, from where it was or from `moved_to`, with the game folder that was in use.
    pub(crate) fn load_mission(
        &self,
        library: &Library,
        moved_to: Option<&Path>,
    ) -> Result<Mission, LoadError> {
        let id = &self.replay.header().mission;
        let game_folder = self.game_folder.as_deref().filter(|folder| !is_remote(folder));
        let with_folder = game_folder.and_then(|folder| library.with_game_folder(folder.as_ref()));
        let loader = with_folder.as_ref().unwrap_or(library);
        match moved_to {
            Some(place) => loader.load(place),
            None if id.starts_with("free:") => released::free_mission(loader, id, released::FREE_MISSIONS),
            None => loader.load(recorded_place(library, id)?),
        }
    }

    /// The replay with the world that it starts from, which is drawn from `layers`.
    pub(crate) fn upgrade(
        self,
        mission: Option<&Mission>,
        layers: &Layers,
        plugins: &Plugins,
    ) -> Result<Replay, ReplayError> {
        let plugins = &plugins.only(super::plugins::upgrade(&self.plugins))?;
        let mut start = match (&self.saved, mission) {
            (Some(saved), _) => World::from_record(saved, plugins.clone())?,
            (None, Some(mission)) => self.first_world(mission, plugins)?,
            (None, None) => return Err(oxops_sim::LoadError::Damaged("it holds no world").into()),
        };
        // Play may go on from it, and be recorded.
        start.change_paths(|path| layers.make_portable(path));
        Ok(self.replay.starting_from(start.to_record()))
    }

    fn first_world(&self, mission: &Mission, plugins: &Plugins) -> Result<World, ReplayError> {
        if let Some(name) = self.changed_file(mission) {
            return Err(ReplayError::File(name));
        }
        let mut scenario = mission.scenario();
        let unmodified = released::tables().with_parsed_overrides(mission.sidecar.tables.clone()).ok();
        let mut tables = [Arc::clone(&mission.tables)].into_iter().chain(unmodified.map(Arc::new));
        scenario.tables = tables
            .find(|tables| released::hash_of(tables) == Some(self.tables))
            .ok_or(ReplayError::Tables)?;
        Ok(World::with_plugins(&scenario, self.setup, plugins.clone())?)
    }
}

fn read_ticks(chunks: &mut Chunks<'_>, replay: &mut Replay) -> Result<(), oxops_sim::LoadError> {
    loop {
        let chunk = chunks.read(2 << 20)?;
        if chunk.is_empty() {
            return Ok(());
        }
        let rest = &mut &chunk[..];
        while !rest.is_empty() {
            replay.push(&upgrade(&layout::INPUTS, rest)?)?;
            take::<Check>(rest)?;
        }
    }
}

/// Where a replay says that its mission is. Another machine is reached only if the user has named it:
/// Windows signs in to whichever one a path leads to.
fn recorded_place<'a>(library: &Library, mission: &'a str) -> Result<&'a Path, LoadError> {
    let place = Path::new(mission);
    if is_remote(mission) && !library.game_folder().is_some_and(|game| place.starts_with(game)) {
        let message = "this is on another machine, where a replay may not lead; name the mission yourself";
        return Err(Problem::error(mission, message).into());
    }
    Ok(place)
}

/// Whether Windows would take a path for a network share or a device.
fn is_remote(path: &str) -> bool {
    match path.as_bytes() {
        // How it spells the full path of a file on a drive.
        [b'\\', b'\\', b'?', b'\\', _, b':', ..] => false,
        [b'\\' | b'/', b'\\' | b'/', ..] | [b'\\' | b'/', b'?', b'?', ..] => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use oxops_port::files::MemoryFiles;

    use super::*;

    #[test]
    fn a_replay_cannot_lead_to_another_machine() {
        let library = Library::new(Arc::new(MemoryFiles::default()), Default::default()).unwrap();
        for share in [r"\\pc\xops\m.mif", "//pc/xops/m.mif", r"\\?\UNC\pc\m.mif", r"\??\UNC\pc\m.mif"] {
            assert!(recorded_place(&library, share).is_err(), "{share}");
        }
        for local in [r"\\?\C:\xops\m.mif", r"C:\xops\m.mif", "/games/m.mif", "free:01-school"] {
            assert_eq!(recorded_place(&library, local), Ok(Path::new(local)));
        }
    }
}
