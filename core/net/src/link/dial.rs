//! One attempt of a client's to connect, and the connection that comes of it.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use oxops_port::datagram::{Network, Socket, size_on_the_wire};
use oxops_sim::PlayerId;

use super::handshake::{ConnectRequest, Hello};
use super::secrets::Digest;
use super::transport::{SEAL_BYTES, Transport};
use super::{BUFFER_BYTES, MAX_DATAGRAM_BYTES, largest_datagram};
use crate::DisconnectReason;

/// The time from one connect request to the next.
const REQUEST_AGAIN: Duration = Duration::from_secs(1);
/// A goodbye is not acknowledged, so it is said this often.
const GOODBYES: usize = 3;

/// What the server said on letting a client in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Admission {
    pub(crate) player: PlayerId,
    pub(crate) session: Digest,
    pub(crate) patience: Duration,
    /// When it said so.
    pub(crate) at: Duration,
}

pub(crate) struct Dial {
    socket: Box<dyn Socket>,
    server: SocketAddr,
    /// Until it is answered: the request, and when to send it again.
    request: Option<(Box<ConnectRequest>, Duration)>,
    connection: Option<(Transport, Admission)>,
    /// All bytes received, with their headers.
    pub(crate) received: u64,
}

/// The address to dial for a server's. Linux takes the forms that this replaces, but Windows sends neither to
/// the address that stands for all of a computer's, nor to an IPv4 address in IPv6's form.
pub(super) fn reachable(mut server: SocketAddr) -> SocketAddr {
    server.set_ip(match server.ip().to_canonical() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        other => other,
    });
    server
}

/// Where to bind a socket from which to reach a server. For one on this computer it is open to nothing else.
pub(super) fn own_address(server: SocketAddr) -> SocketAddr {
    let own: IpAddr = match (server.is_ipv4(), server.ip().is_loopback()) {
        (true, true) => Ipv4Addr::LOCALHOST.into(),
        (true, false) => Ipv4Addr::UNSPECIFIED.into(),
        (false, true) => Ipv6Addr::LOCALHOST.into(),
        (false, false) => Ipv6Addr::UNSPECIFIED.into(),
    };
    (own, 0).into()
}

impl Dial {
    /// Each has a socket of its own, so nothing of an earlier connection reaches it.
    pub(crate) fn new(
        network: &dyn Network,
        server: SocketAddr,
        password: &str,
        hello: &Hello,
    ) -> io::Result<Self> {
        let server = reachable(server);
        let socket = network.bind(own_address(server))?;
        let request = ConnectRequest::new(password, hello, largest_datagram(&*socket))
            .ok_or_else(|| io::Error::other("the system gives no random numbers"))?;
        let request = Some((Box::new(request), Duration::ZERO));
        Ok(Self { socket, server, request, connection: None, received: 0 })
    }

    /// What the server said, once packets can be sent.
    pub(crate) fn admission(&self) -> Option<Admission> {
        self.connection.as_ref().map(|&(_, admission)| admission)
    }

    /// The longest payload that can be sent.
    pub(crate) fn max_payload(&self) -> usize {
        largest_datagram(&*self.socket) - SEAL_BYTES
    }

    /// Sends the connect request, if that is due. Afterwards our own packets keep the connection alive.
    pub(crate) fn keep_up(&mut self, now: Duration) {
        if let Some((request, again)) = self.request.as_mut().filter(|(_, again)| now >= *again) {
            *again = now + REQUEST_AGAIN;
            self.socket.send(self.server, &request.datagram);
        }
    }

    /// Takes in one datagram, and gives its payload, which is empty if it has none. `None` if there is no datagram.
    pub(crate) fn receive<'a>(
        &mut self,
        payload: &'a mut [u8; BUFFER_BYTES],
        now: Duration,
    ) -> Result<Option<&'a [u8]>, DisconnectReason> {
        let mut buffer = [0; BUFFER_BYTES];
        // The sender's address is not looked at: a server with several may answer from another one.
        let Some((length, from)) = self.socket.receive(&mut buffer) else { return Ok(None) };
        self.received += size_on_the_wire(from, length) as u64;
        let datagram = &buffer[..length];
        if let Some((transport, _)) = &mut self.connection {
            let length = transport.open(datagram, payload).unwrap_or(0);
            return Ok(Some(&payload[..length]));
        }
        if let Some(answer) = self.request.as_mut().and_then(|(request, _)| request.hear(datagram)) {
            let ticket = answer?;
            let finished = self.request.take().and_then(|(request, _)| request.finish());
            let (transport, session) = finished.ok_or(DisconnectReason::Garbled)?;
            let (player, patience) = (ticket.player, Duration::from_secs(ticket.patience.into()));
            self.connection = Some((transport, Admission { player, session, patience, at: now }));
        }
        Ok(Some(&[]))
    }

    pub(crate) fn send(&mut self, payload: &[u8]) {
        let mut buffer = [0; MAX_DATAGRAM_BYTES];
        if let Some((transport, _)) = &mut self.connection
            && let Some(datagram) = transport.seal(payload, &mut buffer)
        {
            self.socket.send(self.server, datagram);
        }
    }

    /// Tells the server that we are gone for good.
    pub(crate) fn disconnect(&mut self) {
        (0..GOODBYES).for_each(|_| self.send(&[]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_is_dialled_in_a_form_that_every_platform_sends_to() {
        let dialled = ["0.0.0.0", "::", "::ffff:127.0.0.2", "::1"]
            .map(|ip| reachable(SocketAddr::new(ip.parse().unwrap(), 1)).ip().to_string());
        assert_eq!(dialled, ["127.0.0.1", "::1", "127.0.0.2", "::1"]);
    }
}
