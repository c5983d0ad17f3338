//! The recording of the mission that is being played. It is written as it grows, so a crash loses little.

use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_net::Footage;
use oxops_rogue::FloorMatch;
use oxops_sim::replay::{Header, Recorder};
use oxops_sim::{Inputs, World};

use super::{EXTENSION, FOLDER, Retention, places};
use crate::{Context, floor, stored};

/// The target of the log event that tells of a new recording. Its field `path` is within the user's folder.
pub const RECORDING_TARGET: &str = "oxops_game::recording";

/// A recorder, and the file that it fills.
pub(crate) struct Tape {
    recorder: Recorder,
    file: File,
    is_blank: bool,
}

struct File {
    subject: String,
    /// `None` until the first bytes have made it.
    path: Option<String>,
    /// A write has failed. Nothing more is added, so that the file stays a good recording up to there.
    is_broken: bool,
}

impl Tape {
    /// Starts to record, unless no recordings are kept.
    pub(crate) fn start(cx: &Context, mission: &Mission, world: &World) -> Option<Self> {
        let header = mission.replay_header();
        let tape = Self::new(cx, &header, &mission.description.short_name, world)?;
        places::remember(&*cx.storage, &header, mission);
        Some(tape)
    }

    /// Starts to record a floor of the roguelike, unless no recordings are kept.
    pub(crate) fn start_floor(cx: &Context, mission: &Mission, floor_match: &FloorMatch) -> Option<Self> {
        Self::new(
            cx,
            &floor::header(floor_match, mission),
            &mission.description.long_name,
            floor_match.world(),
        )
    }

    fn new(cx: &Context, header: &Header, subject: &str, world: &World) -> Option<Self> {
        (cx.config().game.replays_kept > 0).then(|| Self {
            recorder: Recorder::new(header, world),
            file: File::new(subject),
            is_blank: true,
        })
    }

    /// Adds a tick: its inputs, and the world after it.
    pub(crate) fn record(&mut self, cx: &mut Context, inputs: &Inputs, world: &World) {
        self.is_blank = false;
        self.recorder.record(inputs, world);
        self.file.append(cx, &self.recorder.take_bytes());
    }

    /// Writes every tick so far and does the rest of [`finish`](Self::finish), in case that never comes. The
    /// recording can go on.
    pub(crate) fn suspend(&mut self, cx: &mut Context, earlier: Option<&str>) -> Option<String> {
        if !self.is_blank {
            self.recorder.flush();
            self.file.append(cx, &self.recorder.take_bytes());
        }
        self.file.enlist(cx, earlier)
    }

    /// Ends the recording and gives its path, if there is one. It counts as one with `earlier`, the recording
    /// that it went on from by a quick load, and the oldest ones past the number that is kept are deleted.
    pub(crate) fn finish(mut self, cx: &mut Context, earlier: Option<&str>) -> Option<String> {
        if !self.is_blank {
            self.file.append(cx, &self.recorder.finish());
        }
        self.file.enlist(cx, earlier)
    }
}

/// The file that a host's server is recording to.
#[derive(Default)]
pub(crate) struct HostTape(Option<File>);

impl HostTape {
    pub(crate) fn add(&mut self, cx: &mut Context, footage: Footage) {
        match footage {
            Footage::Start(mission) => {
                places::remember(&*cx.storage, &mission.replay_header(), &mission);
                self.0 = Some(File::new(&mission.description.short_name));
            }
            Footage::Bytes(bytes) => self.0.iter_mut().for_each(|file| file.append(cx, &bytes)),
            Footage::End => _ = self.0.take().and_then(|file| file.enlist(cx, None)),
        }
    }
}

impl File {
    fn new(subject: &str) -> Self {
        Self { subject: subject.to_owned(), path: None, is_broken: false }
    }

    /// Lists it among those that are deleted when they are old, and gives its path.
    fn enlist(&self, cx: &Context, earlier: Option<&str>) -> Option<String> {
        let (path, kept) = (self.path.clone()?, cx.config().game.replays_kept);
        // A host may record although no missions are. That must not clear out the old ones.
        if kept > 0
            && let Err(error) = Retention::add(&*cx.storage, kept, &path, earlier)
        {
            tracing::warn!("cannot delete old replays: {error}");
        }
        Some(path)
    }

    fn append(&mut self, cx: &mut Context, bytes: &[u8]) {
        if bytes.is_empty() || self.is_broken {
            return;
        }
        let written = match &self.path {
            Some(path) => cx.storage.append(path, bytes),
            None => stored::create(cx, FOLDER, &self.subject, EXTENSION, bytes).map(|path| {
                tracing::info!(target: RECORDING_TARGET, path, "recording");
                self.path = Some(path);
            }),
        };
        if let Err(error) = written {
            self.is_broken = true;
            let file = self.path.as_deref().unwrap_or(FOLDER);
            cx.ui.report(Msg("error-record").with("file", file).with("problem", crate::explain(&error)));
        }
    }
}
