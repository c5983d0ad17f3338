//! How a recording ends, for the list. It is read from the file, so one that was renamed or sent by a friend has it too.

use oxops_content::{Library, engine};
use oxops_sim::replay::{Playback, Replay};
use oxops_sim::{Difficulty, LoadError, Plugins, Status};

/// A recording of version 1 has to be played through, which is done for up to ten minutes of it.
const MAX_RERUN: u32 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    /// Its length.
    pub(crate) ticks: u32,
    /// Unknown if it needs a plugin or a mission that is not here.
    pub(crate) verdict: Option<(Status, Difficulty)>,
    /// The name of its game mode, if it has one and the verdict is known.
    pub(crate) mode: Option<String>,
}

impl Outcome {
    /// `None` for what is no recording.
    pub(crate) fn of(bytes: &[u8], library: &Library, plugins: Plugins) -> Option<Self> {
        let verdict = |mut playback: Playback, position| {
            playback.seek(position);
            (playback.world().status(), playback.world().difficulty())
        };
        match Replay::read(bytes) {
            Ok(replay) => {
                // A verdict always gets a keyframe.
                let (ticks, last) =
                    (replay.ticks(), replay.keyframes().last().map_or(0, |(position, _)| position));
                let opened = Playback::new(replay.clone(), engine(Plugins::default()))
                    .or_else(|_| Playback::new(replay, engine(plugins)));
                let mode = opened.as_ref().ok().and_then(|it| it.world().mode_name()).map(str::to_owned);
                Some(Self { ticks, mode, verdict: opened.ok().map(|playback| verdict(playback, last)) })
            }
            Err(LoadError::Version { found: 1, .. }) => {
                let (_, playback) =
                    super::open_replay(library, None, bytes, None, Plugins::default()).ok()?;
                let ticks = playback.replay().ticks();
                Some(Self {
                    ticks,
                    mode: None,
                    verdict: (ticks <= MAX_RERUN).then(|| verdict(playback, ticks)),
                })
            }
            Err(_) => None,
        }
    }
}
