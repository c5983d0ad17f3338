//! A stage's share of the game's sounds.

use oxops_sim::World;
use oxops_view::sound::{Ears, Listener};

use super::Parts;
use crate::speakers::Speakers;
use crate::stage::{Stage, Viewer};

/// What the sound device has been told for one play screen.
#[derive(Default)]
pub(super) struct Sound {
    /// Whether the game's sounds are this mission's.
    is_loaded: bool,
    is_paused: bool,
}

/// The ears are the cameras of the last frame.
fn ears(stage: &Stage, parts: Parts) -> Ears {
    let listener = |Viewer { camera, rig, .. }: &Viewer| Listener {
        position: camera.position,
        yaw: camera.yaw,
        player: (!parts.is_onlooker).then_some(rig.player()),
    };
    stage.viewers().iter().map(listener).collect()
}

impl Sound {
    /// Plays the tick that the world has just run.
    pub(super) fn after_tick(&mut self, speakers: &mut Speakers, stage: &Stage, parts: Parts, world: &World) {
        if !std::mem::replace(&mut self.is_loaded, true) {
            speakers.sounds.load(&mut *speakers.audio, stage.mission(), stage.surfaces());
        }
        speakers.sounds.tick(&mut *speakers.audio, world, ears(stage, parts));
    }

    /// Turns the sounds that are playing with the view.
    pub(super) fn turn(&self, speakers: &mut Speakers, stage: &Stage, parts: Parts) {
        speakers.sounds.turn(&mut *speakers.audio, ears(stage, parts));
    }

    pub(super) fn set_paused(&mut self, speakers: &mut Speakers, is_paused: bool) {
        if std::mem::replace(&mut self.is_paused, is_paused) != is_paused {
            speakers.audio.set_paused(is_paused);
        }
    }

    /// Leaves the device to others. The sounds load again when they are next needed.
    pub(super) fn release(&mut self, speakers: &mut Speakers) {
        if std::mem::take(&mut self.is_loaded) {
            speakers.sounds.leave(&mut *speakers.audio);
        }
        self.set_paused(speakers, false);
    }
}
