//! Quick saves and checkpoints: making them, and playing on from them.

use std::sync::Arc;

use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_sim::World;

use super::LocalSession;
use crate::Context;
use crate::local::quick_save::{self, CHECKPOINTS, Folder, QUICK_SAVES, SaveError};
use crate::play::{Play, Session};

/// A moment that the mission's logic has saved, with the mission as it was then.
#[derive(Clone)]
pub(crate) struct Checkpoint {
    mission: Arc<Mission>,
    pub(super) world: Box<World>,
}

fn load(cx: &Context, folder: Folder, now: &Arc<Mission>) -> Result<(Arc<Mission>, World), SaveError> {
    let (then, world) = quick_save::load(&*cx.storage, folder, &cx.library, cx.extensions.gameplay(), now)?;
    // A mission that a save has brought back was read from no files.
    Ok((if then.digests.is_empty() { Arc::new(then) } else { Arc::clone(now) }, world))
}

fn explain_quick_load(cx: &mut Context, error: SaveError) {
    match error {
        SaveError::Missing => cx.ui.notify(Msg("play-no-quick-save")),
        error => cx.ui.report(Msg("error-quick-load").with("problem", error)),
    }
}

impl Play {
    /// Plays on from a checkpoint, and records that.
    pub(crate) fn from_checkpoint(cx: &mut Context, checkpoint: Checkpoint) -> Self {
        let mut session =
            LocalSession::of(World::clone(&checkpoint.world), Arc::clone(&checkpoint.mission), None);
        session.checkpoint = Some(checkpoint);
        session.begin(cx);
        Self::new(session)
    }

    /// Plays on from a mission's quick save, or tells the player why not.
    pub(crate) fn from_quick_save(cx: &mut Context, mission: &Arc<Mission>) -> Option<Self> {
        let (mission, world) = load(cx, QUICK_SAVES.of(cx.ui.seat_count()), mission)
            .map_err(|error| explain_quick_load(cx, error))
            .ok()?;
        let mut session = LocalSession::of(world, mission, None);
        session.begin(cx);
        Some(Self::new(session))
    }
}

impl LocalSession {
    /// A trial's is only remembered.
    pub(super) fn quick_save(&mut self, cx: &mut Context) {
        if !self.world.players().any(|(_, player)| self.world.humans()[player.human].is_alive()) {
            return cx.ui.notify(Msg("play-dead-cannot-save"));
        }
        let saved = if self.trial.is_some() {
            self.trial_save = Some(self.world.clone());
            Ok(())
        } else {
            quick_save::save(&*cx.storage, QUICK_SAVES.of(self.players()), &self.mission, &self.world)
        };
        match saved {
            Ok(()) => cx.ui.notify(Msg("play-saved")),
            Err(error) => cx.ui.report(Msg("error-quick-save").with("problem", error)),
        }
    }

    /// With no quick save it goes back to the checkpoint that this attempt has passed.
    pub(super) fn quick_load(&mut self, cx: &mut Context) {
        let loaded = if self.trial.is_some() {
            self.trial_save.clone().map(|world| (Arc::clone(&self.mission), world)).ok_or(SaveError::Missing)
        } else {
            load(cx, QUICK_SAVES.of(self.players()), &self.mission)
        };
        match loaded {
            Ok((mission, world)) => {
                self.change_to(cx, mission, world);
                cx.ui.notify(Msg("play-loaded"));
            }
            Err(SaveError::Missing) if self.checkpoint.is_some() => self.return_to_checkpoint(cx),
            Err(error) => explain_quick_load(cx, error),
        }
    }

    /// A trial's is only remembered.
    pub(super) fn keep_checkpoint(&mut self, cx: &mut Context) {
        // Logic that asks in every tick must not keep the disk busy.
        const MIN_TICKS_APART: u32 = 33;
        if self
            .checkpoint
            .as_ref()
            .is_some_and(|last| self.world.tick() < last.world.tick() + MIN_TICKS_APART)
        {
            return;
        }
        self.checkpoint =
            Some(Checkpoint { mission: Arc::clone(&self.mission), world: Box::new(self.world.clone()) });
        let store =
            || quick_save::save(&*cx.storage, CHECKPOINTS.of(self.players()), &self.mission, &self.world);
        match self.trial.is_none().then(store) {
            Some(Err(error)) => cx.ui.report(Msg("error-checkpoint").with("problem", error)),
            _ => cx.ui.notify(Msg("play-checkpoint")),
        }
    }

    pub(super) fn return_to_checkpoint(&mut self, cx: &mut Context) {
        let stored = || {
            load(cx, CHECKPOINTS.of(self.players()), &self.mission)
                .map(|(mission, world)| Checkpoint { mission, world: Box::new(world) })
        };
        match self.checkpoint.clone().map_or_else(stored, Ok) {
            Ok(checkpoint) => {
                self.change_to(cx, Arc::clone(&checkpoint.mission), World::clone(&checkpoint.world));
                self.checkpoint = Some(checkpoint);
            }
            Err(error) => cx.ui.report(Msg("error-checkpoint").with("problem", error)),
        }
    }
}
