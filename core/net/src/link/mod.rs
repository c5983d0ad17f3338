//! Encrypted connections.
//!
//! `renetcode` makes and seals them. It expects its tokens to be fetched over HTTPS, which a hobby server has no
//! certificate for; here one round trip of the Noise protocol delivers them, on the same port.

pub(crate) mod dial;
pub(crate) mod handshake;
pub(crate) mod listener;
pub(crate) mod nonces;
pub(crate) mod secrets;
pub(crate) mod token_bucket;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Room for any datagram of ours, and to see that another is too long.
pub(crate) const BUFFER_BYTES: usize = renetcode::NETCODE_MAX_PACKET_BYTES + 1;
/// The most bytes that we put into one, which crosses any tunnel whole.
pub(crate) const MAX_PAYLOAD_BYTES: usize = 1200;
const NETCODE_PROTOCOL: u64 = u64::from_le_bytes(*b"oxopsnet");
/// What tokens call the server. Behind a router it cannot know its own address; nothing is sent to this one.
const TOKEN_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);

/// Names a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ConnectionId(u64);

/// How many bytes a netcode packet says that its number takes.
fn number_bytes(datagram: &[u8]) -> usize {
    datagram.first().map_or(0, |prefix| usize::from(prefix >> 4))
}

/// Whether a datagram has the shape of a netcode packet. `renetcode` panics on one that claims a longer number
/// than fits, so nothing reaches it untested.
fn is_netcode(datagram: &[u8]) -> bool {
    const LONGEST_NUMBER: usize = 6;
    const TAG: usize = 16;
    let number = number_bytes(datagram);
    number <= LONGEST_NUMBER && (1 + number + TAG..BUFFER_BYTES).contains(&datagram.len())
}
