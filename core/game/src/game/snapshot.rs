//! The session in play as bytes, and back: what a host makes save states and rewinding of.
//!
//! A snapshot is two chunks. The first is the part of a tick that has passed, with the input in it. The second is a
//! quick save, so it carries its mission and is read as warily.

use std::sync::Arc;
use std::time::Duration;

use oxops_content::{Mission, Recording, ReplayError};
use oxops_sim::container::{Format, append_chunk};
use oxops_sim::record::{decode, encode};
use oxops_sim::replay::MAX_BYTES;
use oxops_sim::{LoadError, World, record};

use crate::input::Carry;
use crate::local::{ResultScreen, quick_save};
use crate::{Context, Flow, Game, Play, replay};

pub(crate) const FORMAT: Format = Format { name: "save state", signature: b"OXOPSNAP", version: 1 };
const MAX_SUBTICK_BYTES: usize = 64 << 10;

struct Subtick {
    nanoseconds: u32,
    input: Carry,
    /// That of each seat, in split screen.
    seats: Vec<Carry>,
}

record!(Subtick { 0 nanoseconds: u32, 1 input: Carry, 2 seats: Vec<Carry> });

impl Game {
    /// The mission that is being played, even under a menu. There is none to take in a roguelike run, an online
    /// game, a replay or a trial.
    pub fn snapshot(&self) -> Option<Vec<u8>> {
        let (mission, world, subtick) = self.stack.all_of::<Play>().find_map(|(_, play)| play.moment())?;
        let ui = &self.cx.ui;
        let carries = || (ui.controls.carry(), ui.seats.iter().map(|seat| seat.controls.carry()).collect());
        let (input, seats) = self.restored.clone().unwrap_or_else(carries);
        let subtick = encode(&Subtick { nanoseconds: subtick.subsec_nanos(), input, seats });
        let mut bytes = FORMAT.begin();
        append_chunk(&mut bytes, &subtick);
        append_chunk(&mut bytes, &quick_save::to_bytes(mission, world));
        Some(bytes)
    }

    /// Goes back to a [snapshot](Self::snapshot), from any screen. With the same input and the same times between
    /// frames, play goes on exactly as it did. The bytes may come from anywhere and have others after them; if they
    /// are refused, nothing changes.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), ReplayError> {
        let mut chunks = FORMAT.open(snapshot)?;
        let bytes = chunks.read(MAX_SUBTICK_BYTES)?;
        let Subtick { nanoseconds, input, seats } =
            decode(&bytes, MAX_SUBTICK_BYTES).map_err(LoadError::from)?;
        let save = Recording::read(&chunks.read(MAX_BYTES)?)?;
        let in_play = self.stack.all_of::<Play>().find_map(|(depth, play)| Some((depth, play.moment()?.0)));
        let (depth, in_play) = in_play.unzip();
        let (mission, world) = open(&self.cx, save, in_play)?;

        let (stack, cx) = (&mut self.stack, &mut self.cx);
        if !depth.is_some_and(|depth| stack.leave_down_to(depth, cx)) {
            let play = Box::new(Play::restored(Arc::clone(&mission), world.clone()));
            let is_over = stack.top_as::<ResultScreen>().is_some();
            stack.follow(if is_over { Flow::Replace(play) } else { Flow::Push(play) }, cx);
        }
        if let Some(play) = stack.top_as::<Play>() {
            play.restore(cx, mission, world, Duration::from_nanos(nanoseconds.into()));
        }
        self.cx.ui.controls.discard();
        self.cx.ui.seats.discard();
        self.follow_input_mode();
        self.restored = Some((input, seats));
        Ok(())
    }

    /// Finishes a restore, in the first frame after it: only now is the input known, and the renderer sure to work.
    pub(crate) fn resume(&mut self) {
        let Some((input, seats)) = self.restored.take() else { return };
        self.cx.ui.controls.resume(&input, self.cx.ui.frame_time);
        for (seat, input) in self.cx.ui.seats.iter_mut().zip(&seats) {
            seat.controls.resume(input, self.cx.ui.frame_time);
        }
        if let Some(play) = self.stack.top_as::<Play>() {
            play.load(&mut self.renderer, || true);
        }
    }
}

/// The saved world and its mission. If that is the one in play, it is given back, so that its art stays loaded.
fn open(
    cx: &Context,
    save: Recording,
    in_play: Option<&Arc<Mission>>,
) -> Result<(Arc<Mission>, World), ReplayError> {
    let in_play = in_play.filter(|mission| save.is_of(mission));
    let source = match in_play {
        Some(mission) => Some(Mission::clone(mission)),
        None => cx.library.mission_of(&save, None, replay::recall(&*cx.storage, save.header()).as_deref())?,
    };
    let (then, playback) = cx.library.play_recording(save, source, cx.extensions.gameplay())?;
    let same = in_play
        .filter(|now| now.blocks == then.blocks && now.digests == then.digests && now.mode == then.mode);
    Ok((same.cloned().unwrap_or_else(|| Arc::new(then)), playback.world().clone()))
}
