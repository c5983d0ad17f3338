//! Sounds, music and effects.

use crate::logic::kinds::*;
use crate::logic::word::words;
use crate::show::{self, Cue, Element};

words! { super::SOUND;
    /// Plays a sound, which the AI does not hear.
    command sound(world,
        /// A stock sound, or the path of a file.
        file: Sound,
        /// Where it comes from. Without a place it is heard everywhere alike.
        at: Option<Sight>,
        /// 1 is as it was recorded.
        volume: Volume = 1,
        /// Who hears it.
        to: Audience = "players",
    ) {
        let at = at.and_then(|at| world.focus(at));
        to.into_iter().try_for_each(|to| world.cue(to, Cue::Sound { file: file.to_owned(), at, volume }))?
    }
    /// Plays music, over and over.
    command music(world,
        /// A stock piece, the path of a file, or "" for silence.
        file: Music,
        /// Who hears it.
        to: Audience = "players",
    ) {
        to.into_iter().try_for_each(|to| world.present(to, "", file, Element::Music, None))?
    }
    /// Shows an effect, which does no harm and makes no sound.
    command effect(world,
        /// Which.
        kind: Effect,
        /// Where.
        at: Sight,
    ) {
        if let Some(at) = world.focus(at) {
            world.cue(show::Audience::All, Cue::Effect { effect: kind, at })?;
        }
    }
}
