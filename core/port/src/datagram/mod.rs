//! Datagrams: small packets that may be lost, doubled or overtaken.

mod memory;

use std::io;
use std::net::SocketAddr;

pub use memory::{Conditions, MemoryNetwork};

/// A way to reach other machines.
pub trait Network {
    /// Opens a socket at a local address. Port 0 stands for any free one.
    fn bind(&self, address: SocketAddr) -> io::Result<Box<dyn Socket>>;

    /// The address of a host, given by name or in digits. It may block while a name is looked up.
    fn resolve(&self, host: &str, port: u16) -> io::Result<SocketAddr>;
}

/// One end of a [`Network`]. No method blocks.
pub trait Socket: Send {
    /// The address that it is bound to.
    fn address(&self) -> SocketAddr;

    /// Sends a datagram. One that cannot be sent is lost, as it might have been on its way.
    fn send(&mut self, to: SocketAddr, datagram: &[u8]);

    /// The length and the sender of the next datagram, if one waits. One that does not fit `buffer` is
    /// cut short or dropped.
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)>;
}

/// The bytes that a datagram takes up on the line, with its UDP and IP headers.
pub fn size_on_the_wire(peer: SocketAddr, length: usize) -> usize {
    const UDP_HEADER: usize = 8;
    const IPV4_HEADER: usize = 20;
    const IPV6_HEADER: usize = 40;
    length + UDP_HEADER + if peer.ip().to_canonical().is_ipv4() { IPV4_HEADER } else { IPV6_HEADER }
}
