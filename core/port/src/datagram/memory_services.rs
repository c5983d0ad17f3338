//! The stand-in network's relay, and its servers that make themselves known.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use super::{
    Discovery, Invite, Invites, Key, MemoryNetwork, Network, Reach, Search, Socket, Tunnel, stand_in_address,
};

const HOST_PORT: u16 = 1;
/// Less than UDP's, as a real tunnel's is.
const MAX_DATAGRAM: usize = 1100;

#[derive(Debug, Default)]
pub(super) struct Services {
    /// `None` where there are no invites.
    pub(super) is_relay_up: Option<bool>,
    pub(super) published: BTreeMap<String, Vec<u8>>,
    keys: BTreeMap<IpAddr, Key>,
    hosts: u64,
    announced: BTreeSet<SocketAddr>,
}

impl Invites for MemoryNetwork {
    fn host(&self, relay: Option<&str>, _: Option<&[u8]>) -> io::Result<Arc<dyn Tunnel>> {
        let services = &mut self.wires().services;
        services.hosts += 1;
        let (mut key, secret) = ([0x5a; 32], services.hosts.to_le_bytes());
        key[..secret.len()].copy_from_slice(&secret);
        let invite = Invite { relay: relay.unwrap_or("https://relay.invalid").to_owned(), key, secret };
        Ok(Arc::new(MemoryTunnel { network: self.clone(), invite, guest: None }))
    }

    /// A guest's public key is its secret here.
    fn join(&self, invite: &Invite, identity: &Key, _: Option<&[u8]>) -> io::Result<Arc<dyn Tunnel>> {
        self.wires().services.keys.insert(stand_in_address(identity), *identity);
        Ok(Arc::new(MemoryTunnel { network: self.clone(), invite: invite.clone(), guest: Some(*identity) }))
    }
}

struct MemoryTunnel {
    network: MemoryNetwork,
    invite: Invite,
    guest: Option<Key>,
}

impl MemoryTunnel {
    fn host(&self) -> SocketAddr {
        (stand_in_address(&self.invite.key), HOST_PORT).into()
    }
}

impl Network for MemoryTunnel {
    fn bind(&self, _: SocketAddr) -> io::Result<Box<dyn Socket>> {
        let own = self.guest.map_or(self.host(), |key| (stand_in_address(&key), 0).into());
        let (plug, network) = (self.network.bind(own)?, self.network.clone());
        Ok(Box::new(TunnelSocket { plug, network, host: self.guest.map(|_| self.host()) }))
    }

    fn resolve(&self, _: &str, _: u16) -> io::Result<SocketAddr> {
        Ok(self.host())
    }
}

impl Tunnel for MemoryTunnel {
    fn invite(&self) -> Option<Invite> {
        (self.guest.is_some() || self.reach() == Reach::AtRelay).then(|| self.invite.clone())
    }

    fn reach(&self) -> Reach {
        let wires = self.network.wires();
        if wires.services.is_relay_up != Some(true) {
            Reach::RelayDown("connection refused".to_owned())
        } else if self.guest.is_some() && wires.is_bound(self.host()) {
            Reach::Relayed
        } else {
            Reach::AtRelay
        }
    }
}

struct TunnelSocket {
    plug: Box<dyn Socket>,
    network: MemoryNetwork,
    /// Where a guest sends everything.
    host: Option<SocketAddr>,
}

impl Socket for TunnelSocket {
    fn address(&self) -> SocketAddr {
        self.plug.address()
    }

    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        let is_relay_up = self.network.wires().services.is_relay_up == Some(true);
        if is_relay_up && datagram.len() <= MAX_DATAGRAM {
            self.plug.send(self.host.unwrap_or(to), datagram);
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        self.plug.receive(buffer)
    }

    fn largest_datagram(&self) -> usize {
        MAX_DATAGRAM
    }

    fn key_of(&self, peer: SocketAddr) -> Option<Key> {
        self.network.wires().services.keys.get(&peer.ip()).copied()
    }
}

impl Discovery for MemoryNetwork {
    fn announce(&self, address: SocketAddr) -> io::Result<Box<dyn Send>> {
        self.wires().services.announced.insert(address);
        Ok(Box::new(Announcement(self.clone(), address)))
    }

    fn search(&self) -> io::Result<Box<dyn Search>> {
        Ok(Box::new(self.clone()))
    }
}

impl Search for MemoryNetwork {
    fn found(&mut self) -> Vec<SocketAddr> {
        self.wires().services.announced.iter().copied().collect()
    }
}

struct Announcement(MemoryNetwork, SocketAddr);

impl Drop for Announcement {
    fn drop(&mut self) {
        self.0.wires().services.announced.remove(&self.1);
    }
}
