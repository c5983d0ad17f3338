//! Why a game cannot be hosted or joined, where `oxops-net` has no error for it.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use oxops_i18n::{Msg, Text};
use oxops_port::datagram::Reach;

use crate::relay::name_of;

/// A server's socket cannot be opened.
#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {}: {}", .0, listen_problem(.1))]
pub(crate) struct ListenError(pub(crate) SocketAddr, pub(crate) io::Error);

/// Hosts often give their router's public address.
fn listen_problem(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::AddrNotAvailable => {
            "this computer has no such address; 0.0.0.0 stands for all that it has".into()
        }
        _ => cause.to_string(),
    }
}

/// Why a game by invite cannot be hosted or joined.
#[derive(Debug)]
pub enum InviteError {
    /// The program has no back end for invites.
    Unsupported,
    /// The link is cut short or mistyped.
    Damaged,
    /// `online.relay` is no relay's address.
    NoRelay(String),
    /// `online.relay_certificate` names this file, which cannot be used for this reason.
    Certificate(PathBuf, Text),
    /// This relay cannot be reached, for this reason.
    RelayDown(String, String),
    /// This relay's certificate is not trusted, for this reason.
    RelayUntrusted(String, String),
    /// This relay answers, but the host does not.
    Stale(String),
    /// The host answers, but has given no such invite.
    Refused,
    /// The back end has failed.
    Other(io::Error),
}

impl InviteError {
    /// In the player's language.
    pub(crate) fn text(&self) -> Text {
        let about = |message: Msg, relay: &str| message.with("relay", name_of(relay));
        match self {
            Self::Unsupported => Msg("invite-unsupported").into(),
            Self::Damaged => Msg("invite-damaged").into(),
            Self::NoRelay(text) => Msg("invite-no-relay").with("text", format!("{text:?}")),
            Self::Certificate(path, problem) => {
                problem.clone().at(path.display()).at("online.relay_certificate")
            }
            Self::RelayDown(relay, why) => {
                let words = why.split(" (os error").next().unwrap_or(why);
                about(Msg("invite-relay-down"), relay).with("detail", words)
            }
            Self::RelayUntrusted(relay, why) => {
                about(Msg("invite-relay-untrusted"), relay).with("detail", why)
            }
            Self::Stale(relay) => about(Msg("invite-stale"), relay),
            Self::Refused => Msg("invite-refused").into(),
            Self::Other(error) => error.into(),
        }
    }

    /// What keeps a tunnel from its relay, if anything does.
    pub(crate) fn of(reach: Reach, relay: &str) -> Option<Self> {
        match reach {
            Reach::RelayDown(why) => Some(Self::RelayDown(relay.to_owned(), why)),
            Reach::RelayUntrusted(why) => Some(Self::RelayUntrusted(relay.to_owned(), why)),
            Reach::Refused => Some(Self::Refused),
            _ => None,
        }
    }
}

impl std::fmt::Display for InviteError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&oxops_languages::english().format(self.text()))
    }
}

impl std::error::Error for InviteError {}

#[cfg(test)]
mod tests {
    #[test]
    fn a_relay_that_is_down_is_explained_without_the_systems_number() {
        let error =
            super::InviteError::RelayDown("https://r".into(), "Connection refused (os error 111)".into());
        assert!(error.to_string().ends_with("(Connection refused)."), "{error}");
    }
}
