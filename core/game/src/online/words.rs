//! Why a game has ended, in the player's language.

use oxops_i18n::{Msg, Text};
use oxops_net::Closure;

pub(super) const DISCONNECTED: Msg = Msg("online-disconnected");
pub(super) const CANNOT_JOIN: Msg = Msg("lobby-cannot-join");

pub(super) fn explain(why: &Closure) -> Text {
    match why {
        Closure::NoAnswer => Msg("closed-no-answer").into(),
        Closure::Lost => Msg("closed-lost").into(),
        Closure::Stopped => Msg("closed-stopped").into(),
        Closure::Password => Msg("closed-password").into(),
        Closure::Version { server, client } => {
            Msg("closed-version").with("server", server).with("client", client)
        }
        Closure::Tables => Msg("closed-tables").into(),
        Closure::Plugins { server } => Msg("closed-plugins").with("server", server),
        Closure::Full => Msg("closed-full").into(),
        Closure::Kicked(reason) if reason.is_empty() => Msg("closed-kicked").into(),
        Closure::Kicked(reason) => Msg("closed-kicked-for").with("reason", reason),
        Closure::Banned => Msg("closed-banned").into(),
        Closure::Secret => Msg("closed-secret").into(),
        Closure::Mission(problem) => Msg("closed-mission").with("problem", problem),
        Closure::Garbled => Msg("closed-garbled").into(),
        Closure::Left => Msg("closed-left").into(),
        other => other.into(),
    }
}
