//! What the server's logic shows to a replica's player.

use glam::Vec3;

use super::Replica;
use crate::show::{Audience, Cue, Entry};
use crate::{GameEvent, SoundKind};

/// The ticks by which the entries' clock may be wrong. Setting it makes a cut scene's camera stumble.
const SLACK: u32 = 3;

impl Replica {
    /// Shows these, in place of all that was shown.
    pub fn set_entries(&mut self, entries: impl Iterator<Item = Entry>) {
        let (state, entries) = (&mut self.world.state, Vec::from_iter(entries));
        state.journal.note_news(state.tick, state.show.entries(), &entries);
        state.show.replace(entries.into_iter());
    }

    /// Says which tick of the server's world this one stands for.
    pub fn set_show_tick(&mut self, tick: u32) {
        let error = tick.wrapping_sub(self.world.show_tick());
        if error.cast_signed().unsigned_abs() > SLACK {
            self.world.state.show.skew = self.world.state.show.skew.wrapping_add(error);
        }
    }

    /// Plays a sound or an effect in this tick, unless logic could not have.
    pub fn cue(&mut self, cue: Cue) {
        let _ = self.world.cue(Audience::All, cue);
    }

    /// Shows an explosion, which harms nobody here.
    pub fn explode(&mut self, position: Vec3) {
        self.world.report(GameEvent::Explosion { position });
        self.world.sound(SoundKind::Explosion, position, 0);
    }
}
