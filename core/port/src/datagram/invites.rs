//! Reaching a machine by its key, wherever it is: through routers, and by a relay where they allow nothing else.

use std::io;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use super::Network;

/// A public key, or the secret that one is made from.
pub type Key = [u8; 32];

/// The first byte of a stand-in address. No network routes `100::/8`.
const STAND_IN: u8 = 1;

/// The address by which a socket names the peer that has this key. Nothing is ever sent to it over IP.
pub fn stand_in_address(key: &Key) -> IpAddr {
    let mut bytes = [STAND_IN; 16];
    bytes[1..].copy_from_slice(&key[..15]);
    Ipv6Addr::from(bytes).into()
}

/// Whether an address is a [`stand_in_address`].
pub fn is_stand_in(address: IpAddr) -> bool {
    matches!(address, IpAddr::V6(address) if address.octets()[0] == STAND_IN)
}

/// All that a guest needs to reach a host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// Where the host waits, as `https://HOST[:PORT]` or `http://HOST[:PORT]`.
    pub relay: String,
    /// The host's key. Nobody else can answer to it.
    pub key: Key,
    /// What a guest must know besides. The relay learns the key, but not this.
    pub secret: [u8; 8],
}

/// How far a [`Tunnel`] has got. It keeps trying, so any state may give way to another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// The relay has not answered yet.
    Starting,
    /// The relay cannot be reached, for this reason.
    RelayDown(String),
    /// The relay's certificate is not trusted, for this reason.
    RelayUntrusted(String),
    /// The relay has answered. A host can be joined now; a guest has not found its host.
    AtRelay,
    /// The host does not accept the invite.
    Refused,
    /// A guest's datagrams go through the relay.
    Relayed,
    /// They go straight to the host.
    Direct,
}

/// One end of a game by invite. [`Network::bind`] takes no notice of its address: a host's socket hears every
/// guest, and a guest's sends everything to the host.
pub trait Tunnel: Network {
    /// The invite. A host has one once a relay has answered.
    fn invite(&self) -> Option<Invite>;

    /// How far it has got.
    fn reach(&self) -> Reach;
}

/// Opens tunnels. Nothing is contacted before one is asked for, nor once it and its sockets are dropped.
/// `certificate` is the text of a PEM file that vouches for a private relay.
pub trait Invites {
    /// Waits for guests under a new key, at this relay or at the nearest of the back end's public ones.
    fn host(&self, relay: Option<&str>, certificate: Option<&[u8]>) -> io::Result<Arc<dyn Tunnel>>;

    /// Seeks a host, who will know this guest by the public key of `identity`.
    fn join(
        &self,
        invite: &Invite,
        identity: &Key,
        certificate: Option<&[u8]>,
    ) -> io::Result<Arc<dyn Tunnel>>;
}
