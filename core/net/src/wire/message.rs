//! What goes over the reliable channel. Variants are stored by position: new ones go at the end.

use std::collections::BTreeSet;

use oxops_sim::PlayerId;
use serde::{Deserialize, Serialize};

use crate::edits::{Change, Edit};
use crate::link::secrets::Digest;
use crate::{Kill, Lobby};

/// The most bytes in a [`Request`] and in a [`Notice`].
pub(crate) const MAX_REQUEST_BYTES: usize = 64 << 10;
pub(crate) const MAX_NOTICE_BYTES: usize = 32 << 20;
/// The most bots of one side on the scoreboard, which comes out of the same budget as the game.
pub(crate) const MAX_LISTED_BOTS: usize = 12;
/// The most characters in an admin's command.
pub(crate) const COMMAND_LENGTH: usize = 1000;

/// From a client to the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Request {
    /// Asks for the files of the round with this number, from a byte on.
    Download {
        round: u32,
        from: u32,
    },
    /// Has loaded that round, and wants to see it.
    Ready(u32),
    Chat(String),
    Scores,
    Spectate(bool),
    WatchNext,
    /// Proves that it knows the admin's secret.
    LogIn(Digest),
    Command(String),
    Edit(Edit),
    /// Asks what this start of a command could become.
    Complete(String),
    TeamChat(String),
    /// Points a place out to its side.
    Ping([i32; 3]),
    /// Asks who is in the lobby. While that is open, it is told of most changes unasked.
    Lobby,
    Side(u8),
    SetReady(bool),
    /// Gives the command behind one of the lobby's buttons.
    Press(String),
}

/// From the server to a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Notice {
    Round(Round),
    /// The next bytes of the round's files.
    Files(Vec<u8>),
    Change {
        change: Change,
        is_own: bool,
    },
    Joined {
        player: PlayerId,
        name: String,
        is_new: bool,
    },
    Left(PlayerId),
    Chat {
        from: Option<PlayerId>,
        text: String,
    },
    Kill(Kill),
    Scores(Scores),
    /// Answers an admin, or somebody who is none.
    Reply(String),
    LoggedIn,
    Completions {
        line: String,
        lines: Vec<String>,
    },
    /// The numbers of the entries that logic no longer shows to this client, and the records of those that are new
    /// or have changed.
    Show {
        gone: BTreeSet<u32>,
        changed: Vec<(u32, Vec<u8>)>,
    },
    /// The record of a sound or an effect.
    Cue(Vec<u8>),
    /// An explosion, in a tick of the server's.
    Explosion {
        tick: u16,
        at: [i32; 3],
    },
    TeamChat {
        from: PlayerId,
        text: String,
    },
    Ping {
        from: PlayerId,
        at: [i32; 3],
    },
    Lobby(Lobby),
    /// Comes before the [`Left`](Self::Left) of one whom an admin has thrown out.
    Removed {
        player: PlayerId,
        is_banned: bool,
    },
}

/// One playing of a mission.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    pub(crate) number: u32,
    pub(crate) mission: Label,
    /// Whether it is played in a game mode, and not in co-op.
    pub(crate) is_match: bool,
    /// What admins have done to the mission so far.
    pub(crate) changes: Vec<Change>,
}

/// What tells a mission from every other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Label {
    pub(crate) name: String,
    /// The hash of all in it that decides play.
    pub(crate) rules: Digest,
    /// The hash and the length of its packed files, unless they are too large to hand out.
    pub(crate) files: Option<(Digest, u32)>,
}

/// The scoreboard.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// In a match, the two teams, each with the score that logic has given it, or else its kills.
    pub teams: Option<[(i8, i32); 2]>,
    /// The seconds until the time limit, if there is one.
    pub seconds_left: Option<u32>,
    /// Every client, the best first.
    pub players: Vec<Score>,
    /// The bots of a battle, the best first. Of a large one, only the best of each side.
    pub bots: Vec<BotScore>,
}

/// One bot's line on the scoreboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotScore {
    /// The slot of its human in the real world, which gives its call sign.
    pub slot: u32,
    /// Its team.
    pub team: i8,
    /// Enemies killed in this round.
    pub kills: u32,
    /// Deaths in this round.
    pub deaths: u32,
}

/// One player's line on the scoreboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Whose it is.
    pub player: PlayerId,
    /// Their team; `None` for a spectator.
    pub team: Option<i8>,
    /// The score that logic has given them, if it has given one to any player.
    pub points: Option<i32>,
    /// Enemies killed in this round.
    pub kills: u32,
    /// Deaths in this round.
    pub deaths: u32,
    /// The round trip, in milliseconds.
    pub ping_ms: u32,
}
