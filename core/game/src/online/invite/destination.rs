//! Where a client is going: to an address, or through a tunnel to whoever gave an invite.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use oxops_content::store;
use oxops_i18n::{Msg, Text};
use oxops_net::{DisconnectReason, Join};
use oxops_port::datagram::{Key, Network, Reach, Tunnel};
use oxops_port::files::{FileError, Storage};

use super::{link, open_tunnel};
use crate::HostError;
use crate::net_error::InviteError;
use crate::online::Outside;
use crate::relay::{name_of, whose_relay};

/// The secret of the key by which hosts know this player, in the user's folder.
const IDENTITY_FILE: &str = "identity.key";
/// A relay does not say whether a host is there. One that has not answered in this time is taken to be gone.
const STALE_AFTER: Duration = Duration::from_secs(10);
/// The most that one frame counts towards that. After a longer one, the whole machine may have stood still.
const MAX_STEP: Duration = Duration::from_secs(2);
/// The same in a browser, where the tunnel stands still during each frame.
const MAX_STEP_IN_A_PAGE: Duration = Duration::from_millis(100);
/// How long all of joining by invite may take.
const PATIENCE: Duration = Duration::from_secs(90);

/// The player's lasting key. It is made at its first use.
fn identity(storage: &dyn Storage) -> Result<Key, HostError> {
    let _lock = store::lock(storage, IDENTITY_FILE);
    let stored = storage.read(IDENTITY_FILE, size_of::<Key>() as u64);
    if let Some(key) = stored.as_deref().ok().and_then(|bytes| Key::try_from(bytes).ok()) {
        return Ok(key);
    }
    let key: Key = oxops_net::random().ok_or("the system gives no random numbers")?;
    // A file that is something else is left alone.
    if !matches!(stored, Err(FileError::NotFound)) || storage.write_private(IDENTITY_FILE, &key).is_err() {
        tracing::warn!("{IDENTITY_FILE} cannot be used, so this key is for one game only");
    }
    Ok(key)
}

/// A server, and the network on which it is reached.
pub struct Destination {
    /// The network.
    pub network: Arc<dyn Network>,
    /// The server's address on it.
    pub address: SocketAddr,
    /// As it was given or, for an invite, its relay's address.
    place: String,
    tunnel: Option<Arc<dyn Tunnel>>,
    /// When it was last watched, and for how long the host has been sought.
    watched: Option<Duration>,
    sought: Duration,
    max_step: Duration,
}

impl Destination {
    /// Looks up `HOST` or `HOST:PORT`, or starts to reach the relay of an invite.
    pub fn open(text: &str, outside: &dyn Outside) -> Result<Self, HostError> {
        let (watched, sought, max_step) = (None, Duration::ZERO, MAX_STEP);
        let Some(invite) = link::read(text).transpose()? else {
            let network = outside.network();
            let address = oxops_net::resolve(&*network, text)?;
            return Ok(Self {
                network,
                address,
                place: text.to_owned(),
                tunnel: None,
                watched,
                sought,
                max_step,
            });
        };
        let identity = identity(&*outside.storage())?;
        let tunnel =
            open_tunnel(outside, |invites, certificate| invites.join(&invite, &identity, certificate))?;
        let (address, network) = (tunnel.resolve("", 0)?, Arc::clone(&tunnel));
        Ok(Self { network, address, place: invite.relay, tunnel: Some(tunnel), watched, sought, max_step })
    }

    /// Fails as [`open`](Self::open) would for a text that names no server, but contacts no relay.
    pub fn check(text: &str, network: &dyn Network) -> Result<(), HostError> {
        match link::read(text).transpose()? {
            Some(_) => drop(network.invites().ok_or(InviteError::Unsupported)?),
            None => drop(oxops_net::resolve(network, text)?),
        }
        Ok(())
    }

    /// Gives a client the time that an invite takes. [`watch`](Self::watch) gives up sooner, and knows why.
    pub(crate) fn allow_time(&mut self, join: &mut Join, is_in_a_page: bool) {
        if is_in_a_page {
            self.max_step = MAX_STEP_IN_A_PAGE;
        }
        if self.tunnel.is_some() {
            join.timeout = join.timeout.max(PATIENCE);
        }
    }

    /// Says why an invite will not get a client in. Call it often until one is.
    pub fn watch(&mut self, now: Duration) -> Result<(), InviteError> {
        let step = now.saturating_sub(self.watched.replace(now).unwrap_or(now)).min(self.max_step);
        let Some(reach) = self.tunnel.as_ref().map(|tunnel| tunnel.reach()) else { return Ok(()) };
        if reach == Reach::AtRelay {
            self.sought += step;
        }
        let stale = (self.sought > STALE_AFTER).then(|| InviteError::Stale(self.place.clone()));
        InviteError::of(reach, &self.place).or(stale).map_or(Ok(()), Err)
    }

    /// What lies behind a silence, if the tunnel knows better than the client.
    pub fn blame(&self, why: &DisconnectReason) -> Option<InviteError> {
        match (why, self.tunnel.as_ref()?.reach()) {
            (DisconnectReason::NoAnswer, Reach::AtRelay) => Some(InviteError::Stale(self.place.clone())),
            (DisconnectReason::NoAnswer, Reach::Starting) => {
                Some(InviteError::RelayDown(self.place.clone(), "no answer".to_owned()))
            }
            (DisconnectReason::NoAnswer | DisconnectReason::Lost, reach) => {
                InviteError::of(reach, &self.place)
            }
            _ => None,
        }
    }

    /// What to call it. An invite's code is no name, and a secret besides.
    pub(crate) fn name(&self) -> Text {
        match self.tunnel.as_ref().map(|tunnel| tunnel.reach()) {
            None => (&self.place).into(),
            Some(Reach::Direct) => Msg("invite-direct").into(),
            Some(_) => Msg("invite-relayed").with("relay", name_of(&self.place)),
        }
    }

    /// For an invite, a sentence that says whose relay it is.
    pub(crate) fn whose_relay(&self) -> Option<Text> {
        self.tunnel.as_ref().map(|_| whose_relay(&self.place, false))
    }
}
