//! Why a game has ended, in the player's language.

use oxops_i18n::{Msg, Text};
use oxops_net::DisconnectReason;

pub(super) const DISCONNECTED: Msg = Msg("online-disconnected");
pub(super) const CANNOT_JOIN: Msg = Msg("lobby-cannot-join");

pub(crate) fn explain(why: &DisconnectReason) -> Text {
    match why {
        DisconnectReason::NoAnswer => Msg("closed-no-answer").into(),
        DisconnectReason::Lost => Msg("closed-lost").into(),
        DisconnectReason::Stopped => Msg("closed-stopped").into(),
        DisconnectReason::Password => Msg("closed-password").into(),
        DisconnectReason::Version { server, client } => {
            Msg("closed-version").with("server", server).with("client", client)
        }
        DisconnectReason::Tables => Msg("closed-tables").into(),
        DisconnectReason::Full => Msg("closed-full").into(),
        DisconnectReason::Kicked(reason) if reason.is_empty() => Msg("closed-kicked").into(),
        DisconnectReason::Kicked(reason) => Msg("closed-kicked-for").with("reason", reason),
        DisconnectReason::Banned => Msg("closed-banned").into(),
        DisconnectReason::Secret => Msg("closed-secret").into(),
        DisconnectReason::Mission(problem) => Msg("closed-mission").with("problem", problem),
        DisconnectReason::Garbled => Msg("closed-garbled").into(),
        DisconnectReason::Left => Msg("closed-left").into(),
    }
}
