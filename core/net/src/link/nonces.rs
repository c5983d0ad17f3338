//! Keeping the server from sending two packets under one key and one nonce.
//!
//! A packet's nonce is its number. `renetcode` 2.0 numbers challenges by one counter for the whole server, and a
//! connection's other packets by another, and seals both with the connection's key. So sooner or later a packet
//! gets the number of its connection's challenge, and whoever saw both could forge a third. Here each
//! challenge's number is noted, and the packet that gets it again is never sent.

use std::collections::BTreeSet;

use super::ConnectionId;

/// The numbers of the challenges that were sent, for each connection that is being made or has been.
#[derive(Debug, Default)]
pub(super) struct Nonces(BTreeSet<(ConnectionId, u64)>);

impl Nonces {
    pub(super) fn note_challenge(&mut self, connection: ConnectionId, datagram: &[u8]) {
        self.0.insert((connection, number(datagram)));
    }

    /// Whether a packet that is no challenge may be sent.
    pub(super) fn is_fresh(&self, connection: ConnectionId, datagram: &[u8]) -> bool {
        !self.0.contains(&(connection, number(datagram)))
    }

    /// Call it only once nothing more will be sent under the connection's key.
    pub(super) fn forget(&mut self, connection: ConnectionId) {
        self.0.retain(|&(other, _)| other != connection);
    }
}

/// The number of a packet that `renetcode` has sealed. It follows the first byte, in the clear.
pub(crate) fn number(datagram: &[u8]) -> u64 {
    let bytes = &datagram[1..][..super::number_bytes(datagram)];
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
