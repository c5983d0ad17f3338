//! What a client is told of the lobby, in which players gather before a round.

use oxops_content::COOP;
use oxops_sim::PlayerId;
use serde::{Deserialize, Serialize};

use crate::text::{CHAT_LENGTH, one_line};

/// The most missions in a rotation that admins make, and that a client is told of.
pub(crate) const MAX_ROTATION: usize = 100;
pub(crate) const MAX_BANNED: usize = 16;

/// Who is there, and what is to be played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// Whether the round is waiting to begin.
    pub is_open: bool,
    /// The seconds until it begins without those who are not ready, on a server that has no host.
    pub starts_in: Option<u8>,
    /// Whether the players are on two sides.
    pub has_sides: bool,
    /// Everybody but editors.
    pub members: Vec<Member>,
    /// The server's `mode`.
    pub mode: String,
    /// Its `bots`.
    pub bots: u16,
    /// Its `bot_skill`.
    pub bot_skill: String,
    /// The names of the missions in its rotation.
    pub rotation: Vec<String>,
    /// The name of the mission that follows this one.
    pub next: String,
    /// The names of the last few whom admins have banned.
    pub banned: Vec<String>,
}

/// Somebody in the [`Lobby`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Who it is.
    pub player: PlayerId,
    /// Their side, 0 or 1; `None` for a spectator.
    pub side: Option<u8>,
    /// Whether they can begin.
    pub readiness: Readiness,
}

/// How near a [`Member`] is to playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Readiness {
    /// They have fallen silent, and their seat is kept.
    Away,
    /// They have been sent so many hundredths of the mission.
    Loading(u8),
    /// They have the mission.
    Waiting,
    /// They have said that they are ready.
    Ready,
    /// They host the game, and say when it begins.
    Host,
}

impl Lobby {
    /// The same, safe to show whoever wrote it.
    pub(crate) fn sanitized(mut self) -> Self {
        self.members.truncate(PlayerId::LIMIT.into());
        self.members.iter_mut().for_each(|member| member.side = member.side.map(|side| side.min(1)));
        self.rotation.truncate(MAX_ROTATION);
        self.banned.truncate(MAX_BANNED);
        for text in self.rotation.iter_mut().chain(&mut self.banned).chain([
            &mut self.mode,
            &mut self.bot_skill,
            &mut self.next,
        ]) {
            *text = one_line(text, CHAT_LENGTH);
        }
        self
    }

    /// Whether the mission itself is played, and not a game mode on its map. So it counts until the server has said.
    pub fn is_coop(&self) -> bool {
        matches!(&*self.mode, COOP | "")
    }

    /// A player's own line.
    pub fn member(&self, player: PlayerId) -> Option<Member> {
        self.members.iter().copied().find(|member| member.player == player)
    }
}
