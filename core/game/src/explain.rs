//! Errors, in the player's language.

use std::error::Error;
use std::io::ErrorKind;

use oxops_i18n::{Msg, Text};
use oxops_net::{AddressError, DisconnectReason};

use crate::net_error::{InviteError, ListenError};
use crate::records::{self, RecordsError};

/// What to tell the player of any error. One that we have no message for, such as a driver's, is shown in its
/// own words.
pub fn explain(error: &(dyn Error + 'static)) -> Text {
    if let Some(why) = error.downcast_ref() {
        return of_disconnect(why);
    }
    if let Some(error) = error.downcast_ref::<InviteError>() {
        return error.text();
    }
    if let Some(ListenError(address, cause)) = error.downcast_ref() {
        let is_taken = cause.kind() == ErrorKind::AddrInUse;
        let problem: Text = if is_taken { Msg("address-in-use").into() } else { cause.into() };
        return Msg("address-cannot-listen").with("address", address).with("problem", problem);
    }
    match error.downcast_ref() {
        Some(AddressError::Malformed(text)) => {
            return Msg("address-malformed").with("text", format!("{text:?}"));
        }
        Some(AddressError::Unknown(host, cause)) => {
            return Msg("address-unknown").with("host", format!("{host:?}")).with("detail", cause);
        }
        None => {}
    }
    match error.downcast_ref() {
        Some(RecordsError::File(cause)) => explain(cause).at(records::FILE),
        _ => oxops_content::explain(error),
    }
}

/// Why an online game has ended.
fn of_disconnect(why: &DisconnectReason) -> Text {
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

/// What to tell the player of a host's warning, which is a line of the log. Those about a device begin by saying
/// what is lost, and that much can be translated.
pub(crate) fn of_warning(line: &str) -> Text {
    match line.split_once(": ") {
        Some(("no sound", detail)) => Msg("warning-no-sound").with("detail", detail),
        Some(("no gamepads", detail)) => Msg("warning-no-gamepads").with("detail", detail),
        _ => line.into(),
    }
}
