//! A server's one socket: UDP, a tunnel for invited guests, and its announcement on the local network.

use std::net::SocketAddr;

use oxops_port::datagram::{Key, Network, Socket, is_stand_in};

use super::Invitation;
use crate::net_error::ListenError;

pub(super) struct ServerSocket {
    udp: Box<dyn Socket>,
    tunnel: Option<Box<dyn Socket>>,
    /// The two take turns, so that a flood on one does not starve the other.
    is_tunnel_first: bool,
    _announcement: Option<Box<dyn Send>>,
}

impl ServerSocket {
    pub(super) fn open(
        network: &dyn Network,
        address: SocketAddr,
        invitation: Option<&Invitation>,
        may_announce: bool,
    ) -> Result<Self, ListenError> {
        let bind = |network: &dyn Network| network.bind(address).map_err(|error| ListenError(address, error));
        let (udp, tunnel) = (bind(network)?, invitation.map(|it| bind(&*it.tunnel)).transpose()?);
        let discovery =
            network.discovery().filter(|_| may_announce && !address.ip().to_canonical().is_loopback());
        let _announcement = discovery.and_then(|discovery| {
            let announced = discovery.announce(udp.address());
            announced
                .inspect_err(|error| tracing::warn!("the local network is not told of this game: {error}"))
                .ok()
        });
        Ok(Self { udp, tunnel, is_tunnel_first: false, _announcement })
    }
}

impl Socket for ServerSocket {
    fn address(&self) -> SocketAddr {
        self.udp.address()
    }

    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        self.tunnel.as_mut().filter(|_| is_stand_in(to.ip())).unwrap_or(&mut self.udp).send(to, datagram);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let Some(tunnel) = &mut self.tunnel else { return self.udp.receive(buffer) };
        // Over UDP, a guest's stand-in address can only be forged.
        let mut by_udp =
            |buffer: &mut [u8]| self.udp.receive(buffer).filter(|(_, from)| !is_stand_in(from.ip()));
        self.is_tunnel_first ^= true;
        if self.is_tunnel_first {
            tunnel.receive(buffer).or_else(|| by_udp(buffer))
        } else {
            by_udp(buffer).or_else(|| tunnel.receive(buffer))
        }
    }

    fn largest_datagram(&self) -> usize {
        self.tunnel.iter().fold(self.udp.largest_datagram(), |least, it| least.min(it.largest_datagram()))
    }

    fn key_of(&self, peer: SocketAddr) -> Option<Key> {
        self.tunnel.as_ref()?.key_of(peer)
    }
}
