//! The ways for a connection to end.

use serde::{Deserialize, Serialize};

use crate::text::{CHAT_LENGTH, one_line};

/// Why a client was refused, or is connected no longer. Texts in it come from the server, cut to one plain line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum DisconnectReason {
    /// Nothing came back.
    #[error("the server does not answer; check its address, and that its UDP port is open")]
    NoAnswer,
    /// It fell silent, and could not be reached again.
    #[error("the connection to the server was lost")]
    Lost,
    /// It was shut down.
    #[error("the server has stopped")]
    Stopped,
    /// The passwords differ, or only one end has one.
    #[error("the password is wrong")]
    Password,
    /// The programs differ.
    #[error("the versions differ: the server has {server}, and this is {client}")]
    Version {
        /// The server's version.
        server: String,
        /// The client's.
        client: String,
    },
    /// The users' overrides of the tables differ.
    #[error("the server's parameter tables differ from yours; both need the same tables.toml, or none")]
    Tables,
    /// Every seat is taken.
    #[error("the server is full")]
    Full,
    /// An admin has thrown the client out, perhaps with a reason.
    #[error("an admin has removed you from the game{}{}", if .0.is_empty() { "" } else { ": " }, .0)]
    Kicked(String),
    /// Its address is not welcome.
    #[error("you are banned from this server")]
    Banned,
    /// An editor's secret is wrong, or a player's was too often.
    #[error("the admin secret is wrong")]
    Secret,
    /// The mission could not be fetched or loaded, for this reason.
    #[error("the server's mission cannot be played: {0}")]
    Mission(String),
    /// One end sent what the other cannot read.
    #[error("the connection broke down over a message that makes no sense")]
    Garbled,
    /// The client has left.
    #[error("you have left the game")]
    Left,
}

impl DisconnectReason {
    /// The same, safe to show whoever wrote it.
    pub(crate) fn sanitized(mut self) -> Self {
        let tame = |text: &mut String| *text = one_line(text, CHAT_LENGTH);
        match &mut self {
            Self::Version { server, client } => [server, client].into_iter().for_each(tame),
            Self::Kicked(text) | Self::Mission(text) => tame(text),
            _ => {}
        }
        self
    }
}
