//! What the relay of an invite is called.

use oxops_i18n::{Msg, Text};

/// The domain of the relays that iroh's makers run.
const PUBLIC_RELAYS: &str = ".iroh.link";

/// The host and the port of a relay's address.
pub(crate) fn relay_name(relay: &str) -> &str {
    relay.split_once("://").map_or(relay, |(_, name)| name).trim_end_matches('/')
}

/// A relay's name for showing. The empty one stands for any of the public ones.
pub(crate) fn name_of(relay: &str) -> &str {
    if relay.is_empty() { "relay.n0.iroh.link" } else { relay_name(relay).trim_end_matches('.') }
}

/// A sentence that says whose a relay is.
pub(crate) fn whose_relay(relay: &str, is_own_choice: bool) -> Text {
    let name = name_of(relay.trim());
    let message = match (name.ends_with(PUBLIC_RELAYS), is_own_choice) {
        (true, _) => Msg("invite-relay-public"),
        (false, true) => Msg("invite-relay-own"),
        (false, false) => Msg("invite-relay-hosts"),
    };
    message.with("relay", name)
}
