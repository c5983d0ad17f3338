//! Games by invite: the host's side and the guest's.

mod destination;
pub(super) mod link;
mod screen;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use oxops_i18n::{Msg, Text};
use oxops_port::datagram::{Reach, Tunnel};

pub use self::destination::Destination;
pub(crate) use self::screen::InviteScreen;
use super::Outside;

const MAX_CERTIFICATE_BYTES: usize = 1 << 20;
/// The domain of the relays that iroh's makers run.
const PUBLIC_RELAYS: &str = ".iroh.link";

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
    fn of(reach: Reach, relay: &str) -> Option<Self> {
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

/// A relay's name for showing. The empty one stands for any of the public ones.
fn name_of(relay: &str) -> &str {
    if relay.is_empty() { "relay.n0.iroh.link" } else { link::relay_name(relay).trim_end_matches('.') }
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

/// Has `open` make a tunnel, with the certificate of the settings.
fn open_tunnel(
    outside: &dyn Outside,
    open: impl FnOnce(&dyn oxops_port::datagram::Invites, Option<&[u8]>) -> io::Result<Arc<dyn Tunnel>>,
) -> Result<Arc<dyn Tunnel>, InviteError> {
    let (network, path) = (outside.network(), &outside.config().online.relay_certificate);
    let invites = network.invites().ok_or(InviteError::Unsupported)?;
    let certificate = (!path.as_os_str().is_empty()).then(|| outside.read_file(path, MAX_CERTIFICATE_BYTES));
    let certificate = certificate
        .transpose()
        .map_err(|error| InviteError::Certificate(path.clone(), crate::explain(&*error)))?;
    open(invites, certificate.as_deref()).map_err(|error| match error.kind() {
        io::ErrorKind::InvalidData => InviteError::Certificate(path.clone(), error.into()),
        _ => InviteError::Other(error),
    })
}

/// A host's place at a relay, which lasts as long as this or its server does.
#[derive(Clone)]
pub struct Invitation {
    pub(super) tunnel: Arc<dyn Tunnel>,
    /// As the settings name it.
    relay: String,
    site: String,
}

impl Invitation {
    /// Starts to reach the relay of the settings.
    pub fn open(outside: &dyn Outside) -> Result<Self, InviteError> {
        let online = &outside.config().online;
        let relay = match online.relay.trim() {
            relay if relay.is_empty() || relay.contains("://") => relay.to_owned(),
            name => format!("https://{name}"),
        };
        let wanted = Some(relay.as_str()).filter(|relay| !relay.is_empty());
        match open_tunnel(outside, |invites, certificate| invites.host(wanted, certificate)) {
            Ok(tunnel) => Ok(Self { tunnel, relay, site: online.site.clone() }),
            Err(InviteError::Other(error)) if error.kind() == io::ErrorKind::InvalidInput => {
                Err(InviteError::NoRelay(online.relay.clone()))
            }
            Err(error) => Err(error),
        }
    }

    /// What to send to friends, once the relay has answered.
    pub fn link(&self) -> Option<String> {
        Some(link::write(&self.tunnel.invite()?, &self.site))
    }

    /// Why no friend can join just now.
    pub fn problem(&self) -> Option<InviteError> {
        InviteError::of(self.tunnel.reach(), &self.relay())
    }

    /// A sentence that says whose relay it is.
    pub(crate) fn whose_relay(&self) -> Text {
        whose_relay(&self.relay(), true)
    }

    /// The same for the log.
    pub fn whose_relay_in_english(&self) -> String {
        oxops_languages::english().format(self.whose_relay())
    }

    fn relay(&self) -> String {
        self.tunnel.invite().map_or_else(|| self.relay.clone(), |invite| invite.relay)
    }
}

/// A link as a QR code: rows of modules that are dark or not, with the light margin that a reader needs.
pub fn qr_code(link: &str) -> Option<Vec<Vec<bool>>> {
    const MARGIN: usize = 4;
    let code = qrcode::QrCode::with_error_correction_level(link, qrcode::EcLevel::L).ok()?;
    let inside = |at: usize| at.checked_sub(MARGIN).filter(|&at| at < code.width());
    let is_dark = |x, y| inside(x).zip(inside(y)).is_some_and(|at| code[at] == qrcode::Color::Dark);
    let all = 0..code.width() + 2 * MARGIN;
    Some(all.clone().map(|y| all.clone().map(|x| is_dark(x, y)).collect()).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_relay_that_is_down_is_explained_without_the_systems_number() {
        let error =
            super::InviteError::RelayDown("https://r".into(), "Connection refused (os error 111)".into());
        assert!(error.to_string().ends_with("(Connection refused)."), "{error}");
    }
}
