//! Encrypted connections: one round trip of the Noise protocol, and then its transport messages, both by `snow`.
//!
//! | a datagram that starts with | is | in |
//! | --- | --- | --- |
//! | [`MARK`] and a protocol's number | a connect request, or its answer | `handshake` |
//! | [`MARK`] and 0 | a rebuff | `handshake` |
//! | [`MARK`] and 254 or 255 | a status request, or its reply | `status` |
//! | anything else | a counter and a sealed payload | `transport` |
//!
//! Until a sealed payload has come from an address, the server sends it no more than it has sent.

pub(crate) mod dial;
pub(crate) mod handshake;
pub(crate) mod listener;
pub(crate) mod secrets;
pub(crate) mod status;
pub(crate) mod token_bucket;
pub(crate) mod transport;
pub(crate) mod uplink;

use std::net::SocketAddr;
use std::time::Duration;

use oxops_port::datagram::Socket;

/// What starts every datagram but a sealed one.
const MARK: [u8; 3] = *b"\xFFox";
/// The longest datagram of ours, which crosses any tunnel whole, and the least that a socket must be able to send.
pub(crate) const MAX_DATAGRAM_BYTES: usize = 1232;
pub(crate) const MIN_DATAGRAM_BYTES: usize = 512;
/// Room for any datagram of ours, and to see that another is too long.
pub(crate) const BUFFER_BYTES: usize = MAX_DATAGRAM_BYTES + 1;
/// How long after a connection is given up the server keeps the seat, and the client dials for it.
pub(crate) const GRACE: Duration = Duration::from_secs(30);

/// Names a connection, even after a later one has come from the same address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ConnectionId {
    number: u64,
    address: SocketAddr,
}

/// The longest datagram that we send through a socket.
fn largest_datagram(socket: &dyn Socket) -> usize {
    socket.largest_datagram().clamp(MIN_DATAGRAM_BYTES, MAX_DATAGRAM_BYTES)
}
