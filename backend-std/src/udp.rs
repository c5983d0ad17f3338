//! The operating system's UDP.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, ToSocketAddrs, UdpSocket};

use oxops_port::datagram::{Network, Socket};
use oxops_port::tasks::Task;

use crate::Threads;

/// How many failed reads in a row are passed over. Windows fails one for each datagram that was too long,
/// and for each of ours that found nobody listening.
const ERRORS_SKIPPED: usize = 64;

/// The real network.
#[derive(Clone, Copy, Debug, Default)]
pub struct Udp;

impl Network for Udp {
    fn bind(&self, address: SocketAddr) -> io::Result<Box<dyn Socket>> {
        let socket = UdpSocket::bind(address)?;
        socket.set_nonblocking(true)?;
        Ok(Box::new(Bound { address: socket.local_addr()?, socket }))
    }

    /// Prefers IPv4, whose headers are smaller and on which servers listen by default.
    fn resolve(&self, host: &str, port: u16) -> io::Result<SocketAddr> {
        (host, port).to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6).ok_or(ErrorKind::NotFound.into())
    }

    fn resolve_later(&self, host: &str, port: u16) -> Task<io::Result<SocketAddr>> {
        let host = host.to_owned();
        Task::spawn(&Threads, move || Self.resolve(&host, port))
    }
}

struct Bound {
    socket: UdpSocket,
    address: SocketAddr,
}

impl Socket for Bound {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        let _lost = self.socket.send_to(datagram, to);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        std::iter::repeat_with(|| self.socket.recv_from(buffer))
            .take(ERRORS_SKIPPED)
            .take_while(|result| !matches!(result, Err(error) if error.kind() == ErrorKind::WouldBlock))
            .find_map(Result::ok)
    }
}
