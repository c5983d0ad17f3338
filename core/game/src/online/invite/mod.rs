//! Games by invite: the host's side and the guest's.

mod destination;
pub(super) mod link;
mod screen;

use std::io;
use std::sync::Arc;

use oxops_i18n::Text;
use oxops_port::datagram::Tunnel;

pub use self::destination::Destination;
pub(crate) use self::screen::InviteScreen;
use super::Outside;
use crate::net_error::InviteError;
use crate::relay::whose_relay;

const MAX_CERTIFICATE_BYTES: usize = 1 << 20;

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
