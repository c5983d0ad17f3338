//! The recording of the mission that is being played. It is written as it grows, so a crash loses little.

use oxops_content::Mission;
use oxops_rogue::Visit;
use oxops_sim::replay::{Header, Recorder};
use oxops_sim::{Inputs, Setup, World};

use super::{EXTENSION, FOLDER, floor};
use crate::Context;
use crate::stored::{describe_name, unused_name};

/// A recorder, and the file that it fills.
pub(crate) struct Tape {
    recorder: Recorder,
    path: String,
    is_blank: bool,
    /// A write has failed. Nothing more is added, so that the file stays a good recording up to there.
    is_broken: bool,
}

impl Tape {
    /// Starts to record, unless no recordings are kept or the mission could not be found again.
    pub(crate) fn start(cx: &Context, mission: &Mission, setup: Setup, world: &World) -> Option<Self> {
        if mission.id.is_empty() {
            return None;
        }
        Self::new(
            cx,
            &cx.library.replay_header(mission, setup, world),
            &mission.description.short_name,
            world,
        )
    }

    /// Starts to record a floor of the roguelike, unless no recordings are kept.
    pub(crate) fn start_floor(cx: &Context, mission: &Mission, visit: &Visit) -> Option<Self> {
        Self::new(cx, &floor::header(visit, mission), &mission.description.long_name, visit.world())
    }

    fn new(cx: &Context, header: &Header, subject: &str, world: &World) -> Option<Self> {
        (cx.config().game.replays_kept > 0).then(|| Self {
            recorder: Recorder::new(header, world),
            path: unused_name(cx, FOLDER, subject, EXTENSION),
            is_blank: true,
            is_broken: false,
        })
    }

    /// Adds a tick: its inputs, and the world after it.
    pub(crate) fn record(&mut self, cx: &mut Context, inputs: &Inputs, world: &World) {
        self.is_blank = false;
        self.recorder.record(inputs, world);
        let bytes = self.recorder.take_bytes();
        if !bytes.is_empty() && !self.is_broken {
            self.is_broken = !append(cx, &self.path, &bytes);
        }
    }

    /// Ends the recording, and deletes the oldest ones past the number that is kept.
    pub(crate) fn finish(self, cx: &mut Context) {
        if self.is_blank || self.is_broken || !append(cx, &self.path, &self.recorder.finish()) {
            return;
        }
        // A file that the player has renamed is one that they want to keep.
        let ours = super::stored(cx).into_iter().filter(|name| describe_name(name).is_some());
        // This one stays even if the clock has been put back, which makes it look old.
        let others = ours.map(|name| format!("{FOLDER}/{name}")).filter(|path| *path != self.path);
        for path in others.skip(cx.config().game.replays_kept.saturating_sub(1)) {
            if let Err(error) = cx.storage.remove(&path) {
                tracing::warn!("cannot delete the old replay {path}: {error}");
            }
        }
    }
}

/// Says whether it worked.
fn append(cx: &mut Context, path: &str, bytes: &[u8]) -> bool {
    let outcome = cx.storage.append(path, bytes);
    outcome.inspect_err(|error| cx.report(format_args!("cannot record to {path}: {error}"))).is_ok()
}
