//! Between recordings and missions: what a recording is told of its mission, and finding art for it again.

mod scenery;

use std::path::Path;

use oxops_sim::record::{Stored, encode};
use oxops_sim::replay::{Header, Playback, Replay};
use oxops_sim::{Plugins, World};

use self::scenery::Scenery;
use crate::library::{is_online_points, is_portable};
use crate::migration::OldReplay;
use crate::{Library, Mission, ReplayError, Source, path, script};

/// The most add-ons of one file name that are opened in search of a recording's art.
const MAX_NAMESAKES: usize = 16;

/// A replay or a quick save of any version.
#[derive(Debug)]
pub struct Recording(Version);

#[derive(Debug)]
enum Version {
    First(OldReplay),
    Present(Replay, Box<Scenery>),
}

impl Recording {
    /// Reads untrusted bytes.
    pub fn read(file: &[u8]) -> Result<Self, oxops_sim::LoadError> {
        Ok(Self(match Replay::read(file) {
            Err(oxops_sim::LoadError::Version { found: 1, .. }) => Version::First(OldReplay::read(file)?),
            Err(error) => return Err(error),
            Ok(replay) => {
                let scenery = Scenery::read(&replay.header().scenery)?;
                Version::Present(replay, Box::new(scenery))
            }
        }))
    }

    /// What it says of itself.
    pub fn header(&self) -> &Header {
        match &self.0 {
            Version::First(OldReplay { replay, .. }) | Version::Present(replay, _) => replay.header(),
        }
    }

    /// The name of the game mode that it was played in.
    pub fn mode_name(&self) -> Option<&str> {
        match &self.0 {
            Version::First(_) => None,
            Version::Present(_, scenery) => scenery.mode.as_deref(),
        }
    }

    /// Whether all that affects play is in a mission as it was in the recorded one. The game mode is no part of that.
    pub fn is_of(&self, mission: &Mission) -> bool {
        match &self.0 {
            Version::First(old) => old.changed_file(mission).is_none(),
            Version::Present(replay, _) => replay.header().scenario == mission.scenario().checksum(),
        }
    }
}

impl Mission {
    /// The header for recording a world that was made from it.
    pub fn replay_header(&self) -> Header {
        let name = if is_portable(&self.id) { &self.id } else { file_name(&self.id) };
        Header {
            scenario: self.scenario().checksum(),
            scenery: encode(&Scenery::of(self)),
            ..Header::new(name)
        }
    }

    /// Whether it has the blocks of a world.
    fn has_map_of(&self, world: &World) -> bool {
        let corners = world.map().blocks().iter().map(|block| block.corners().map(<[f32; 3]>::from));
        corners.eq(self.blocks.blocks.iter().map(|block| block.vertices))
    }
}

impl Library {
    /// The mission of a recording as it is now, if it can be found. `named` is where the user says that it is, and
    /// `last_seen` where it may be. Only a replay of version 1 that starts at tick 0 cannot do without.
    pub fn mission_of(
        &self,
        recording: &Recording,
        named: Option<&Path>,
        last_seen: Option<&Path>,
    ) -> Result<Option<Mission>, ReplayError> {
        match (&recording.0, named) {
            (Version::First(old), None) if !old.needs_its_mission() => Ok(old.load_mission(self, None).ok()),
            (Version::First(old), _) => old.load_mission(self, named).map(Some),
            (Version::Present(..), Some(place)) => self.load(place).map(Some),
            (Version::Present(_, scenery), None) => Ok(self.search(recording, scenery, last_seen)),
        }
        .map_err(ReplayError::Mission)
    }

    /// Of the missions with the recorded file name, one that plays the same, or else one that is called the same.
    fn search(&self, recording: &Recording, scenery: &Scenery, last_seen: Option<&Path>) -> Option<Mission> {
        let (name, open) = (&*recording.header().mission, |place: &Path| self.open(place, &mut |_| {}).ok());
        if is_portable(name) {
            return open(name.as_ref());
        }
        // A stranger chose the name, so it must lead no further than the working folder.
        if name.contains(['/', '\\', ':']) || !(path::has_extension(name, "mif") || is_online_points(name)) {
            return None;
        }
        let add_ons = self.missions_from(Source::Addon);
        let listed = add_ons.iter().filter(|entry| path::fold(file_name(&entry.id)) == path::fold(name));
        // Every save of a server is a `mission.mif`.
        let mut listed: Vec<_> = listed.collect();
        listed.sort_by_key(|entry| entry.name != scenery.short_name);
        let listed = listed.into_iter().take(MAX_NAMESAKES).map(|entry| Path::new(&entry.id));
        let mut edited = None;
        for mission in last_seen.into_iter().chain([Path::new(name)]).chain(listed).filter_map(open) {
            if recording.is_of(&mission) {
                return Some(mission);
            }
            edited = edited.or(Some(mission).filter(|it| it.description.short_name == scenery.short_name));
        }
        edited
    }

    /// Gets ready to play a recording, and gives the mission to draw it in. That is `source` if it has not changed
    /// since, or else the recorded one with as much of the art of `source` as is left.
    pub fn play_recording(
        &self,
        recording: Recording,
        source: Option<Mission>,
        plugins: Plugins,
    ) -> Result<(Mission, Playback), ReplayError> {
        let is_unchanged = source.as_ref().is_some_and(|source| recording.is_of(source));
        let layers = source.as_ref().map_or(self.layers(), |source| &source.layers);
        let (replay, scenery) = match recording.0 {
            Version::First(old) => (old.upgrade(source.as_ref(), layers, &plugins)?, None),
            Version::Present(replay, scenery) => (replay, Some(*scenery)),
        };
        if replay.is_cut() {
            tracing::warn!("the recording was cut short; playing its first {} ticks", replay.ticks());
        }
        let playback = Playback::new(replay, crate::engine(plugins))?;
        let world = playback.world();
        let mission = match source {
            Some(source) if is_unchanged && source.has_map_of(world) => {
                Mission { mode: script::mode_of(world), ..source }
            }
            source => {
                // A mission that was generated has art that fits only its own map.
                let source = source.filter(|source| !source.id.is_empty() || source.has_map_of(world));
                let scenery = scenery.unwrap_or_else(|| Scenery::guessed(world, source.as_ref()));
                scenery.into_mission(world, self, source.as_ref())
            }
        };
        Ok((mission, playback))
    }
}

fn file_name(id: &str) -> &str {
    id.rsplit(['/', '\\']).next().unwrap_or_default()
}
