//! Datagrams: small packets that may be lost, doubled or overtaken.

mod discovery;
mod invites;
mod memory;
mod memory_services;

use std::io;
use std::net::SocketAddr;

pub use discovery::{Discovery, Search};
pub use invites::{Invite, Invites, Key, Reach, Tunnel, is_stand_in, stand_in_address};
pub use memory::{Conditions, MemoryNetwork};

use crate::tasks::Task;

/// A way to reach other machines.
pub trait Network {
    /// Opens a socket at a local address. Port 0 stands for any free one.
    fn bind(&self, address: SocketAddr) -> io::Result<Box<dyn Socket>>;

    /// The address of a host, given by name or in digits. It may block while a name is looked up.
    fn resolve(&self, host: &str, port: u16) -> io::Result<SocketAddr>;

    /// The same while frames go on. By default it is done at once.
    fn resolve_later(&self, host: &str, port: u16) -> Task<io::Result<SocketAddr>> {
        Task::done(self.resolve(host, port))
    }

    /// The file at an `https://` or `http://` address, unless it is longer than `limit` bytes.
    fn fetch(&self, _url: &str, _limit: usize) -> Task<io::Result<Vec<u8>>> {
        Task::done(Err(io::ErrorKind::Unsupported.into()))
    }

    /// The way to reach machines by invite, if there is one.
    fn invites(&self) -> Option<&dyn Invites> {
        None
    }

    /// The way to find servers on the local network, if there is one.
    fn discovery(&self) -> Option<&dyn Discovery> {
        None
    }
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

    /// The most bytes that a datagram may have, which is at least 512 and never changes. By default it is what
    /// crosses any IPv6 path whole.
    fn largest_datagram(&self) -> usize {
        1232
    }

    /// The key that a peer has proved to be its own, if it is known by one. Its address is then a
    /// [`stand_in_address`].
    fn key_of(&self, _peer: SocketAddr) -> Option<Key> {
        None
    }
}

/// The bytes that a datagram takes up on the line, with its UDP and IP headers.
pub fn size_on_the_wire(peer: SocketAddr, length: usize) -> usize {
    const UDP_HEADER: usize = 8;
    const IPV4_HEADER: usize = 20;
    const IPV6_HEADER: usize = 40;
    length + UDP_HEADER + if peer.ip().to_canonical().is_ipv4() { IPV4_HEADER } else { IPV6_HEADER }
}
