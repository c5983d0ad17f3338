//! The stand-in for the network, which is as bad as it is told to be.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::memory_services::Services;
use super::{Discovery, Invites, Network, Socket};
use crate::clock::{Clock, ManualClock};
use crate::tasks::Task;

const FIRST_FREE_PORT: u16 = 49_152;

/// What happens to each datagram. The default delivers all of them at once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conditions {
    /// The least time that it takes, one way.
    pub latency: Duration,
    /// Up to this much is added by chance, so that datagrams overtake each other.
    pub jitter: Duration,
    /// The chance, from 0 to 1, that it is lost.
    pub loss: f64,
    /// The chance that it arrives twice.
    pub duplication: f64,
}

/// The datagrams on their way to one socket, with their senders, by time of arrival and order of sending.
type Inbox = BTreeMap<(Duration, u64), (SocketAddr, Vec<u8>)>;

#[derive(Debug)]
pub(super) struct Wires {
    conditions: Conditions,
    dice: Pcg32,
    sent: u64,
    inboxes: BTreeMap<SocketAddr, Inbox>,
    pub(super) services: Services,
}

impl Wires {
    pub(super) fn is_bound(&self, address: SocketAddr) -> bool {
        self.inboxes.contains_key(&address)
    }

    fn chance(&mut self) -> f64 {
        f64::from(self.dice.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }
}

/// A network within the process. Clones share it. The same seed gives the same losses and delays.
#[derive(Clone, Debug)]
pub struct MemoryNetwork {
    wires: Arc<Mutex<Wires>>,
    clock: ManualClock,
}

impl MemoryNetwork {
    /// A faultless network, whose datagrams travel by `clock`.
    pub fn new(clock: ManualClock, seed: u64) -> Self {
        let (conditions, dice) = (Conditions::default(), Pcg32::seed_from_u64(seed));
        Self {
            wires: Arc::new(Mutex::new(Wires {
                conditions,
                dice,
                sent: 0,
                inboxes: BTreeMap::new(),
                services: Services::default(),
            })),
            clock,
        }
    }

    /// Changes what happens to the datagrams that are sent from now on.
    pub fn set_conditions(&self, conditions: Conditions) {
        self.wires().conditions = conditions;
    }

    /// Gives it invites, which it has none of at first, and says whether their relay works.
    pub fn set_relay(&self, is_up: bool) {
        self.wires().services.is_relay_up = Some(is_up);
    }

    /// Puts a file where [`Network::fetch`] finds it.
    pub fn publish(&self, url: &str, file: &[u8]) {
        self.wires().services.published.insert(url.to_owned(), file.to_vec());
    }

    /// Sends a datagram in anybody's name.
    pub fn send(&self, from: SocketAddr, to: SocketAddr, datagram: &[u8]) {
        let mut wires = self.wires();
        let Conditions { latency, jitter, loss, duplication } = wires.conditions;
        let copies = if wires.chance() < loss { 0 } else { 1 + u8::from(wires.chance() < duplication) };
        for _ in 0..copies {
            wires.sent += 1;
            let place = (self.clock.now() + latency + jitter.mul_f64(wires.chance()), wires.sent);
            if let Some(inbox) = wires.inboxes.get_mut(&to) {
                inbox.insert(place, (from, datagram.to_vec()));
            }
        }
    }

    /// The datagrams that are on their way to an address, with their senders.
    pub fn in_flight(&self, to: SocketAddr) -> Vec<(SocketAddr, Vec<u8>)> {
        self.wires().inboxes.get(&to).into_iter().flat_map(Inbox::values).cloned().collect()
    }

    pub(super) fn wires(&self) -> MutexGuard<'_, Wires> {
        self.wires.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Network for MemoryNetwork {
    /// The address that stands for all of a machine's is taken as the loopback address.
    fn bind(&self, address: SocketAddr) -> io::Result<Box<dyn Socket>> {
        let ip = if address.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { address.ip() };
        let ports =
            if address.port() == 0 { FIRST_FREE_PORT..=u16::MAX } else { address.port()..=address.port() };
        let mut wires = self.wires();
        let free = ports.map(|port| SocketAddr::new(ip, port)).find(|free| !wires.inboxes.contains_key(free));
        let address = free.ok_or(ErrorKind::AddrInUse)?;
        wires.inboxes.insert(address, Inbox::new());
        Ok(Box::new(Plug { network: self.clone(), address }))
    }

    fn resolve(&self, host: &str, port: u16) -> io::Result<SocketAddr> {
        Ok(SocketAddr::new(host.parse().map_err(|_| ErrorKind::NotFound)?, port))
    }

    fn fetch(&self, url: &str, limit: usize) -> Task<io::Result<Vec<u8>>> {
        Task::done(match self.wires().services.published.get(url) {
            Some(file) if file.len() > limit => Err(ErrorKind::FileTooLarge.into()),
            Some(file) => Ok(file.clone()),
            None => Err(ErrorKind::NotFound.into()),
        })
    }

    fn invites(&self) -> Option<&dyn Invites> {
        self.wires().services.is_relay_up.map(|_| self as _)
    }

    fn discovery(&self) -> Option<&dyn Discovery> {
        Some(self)
    }
}

struct Plug {
    network: MemoryNetwork,
    address: SocketAddr,
}

impl Socket for Plug {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        self.network.send(self.address, to, datagram);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let mut wires = self.network.wires();
        let next = wires.inboxes.get_mut(&self.address)?.first_entry();
        let (from, datagram) = next.filter(|next| next.key().0 <= self.network.clock.now())?.remove();
        let length = datagram.len().min(buffer.len());
        buffer[..length].copy_from_slice(&datagram[..length]);
        Some((length, from))
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        self.network.wires().inboxes.remove(&self.address);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arrivals(seed: u64) -> Vec<u8> {
        let clock = ManualClock::default();
        let network = MemoryNetwork::new(clock.clone(), seed);
        let (latency, jitter) = (Duration::from_millis(50), Duration::from_millis(20));
        network.set_conditions(Conditions { latency, jitter, loss: 0.25, duplication: 0.0 });
        let [mut a, mut b] = [(); 2].map(|()| network.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap());
        (0..200).for_each(|number| a.send(b.address(), &[number]));
        let mut byte = [0];
        assert_eq!(b.receive(&mut byte), None);
        clock.sleep(latency + jitter);
        std::iter::from_fn(|| b.receive(&mut byte).map(|_| byte[0])).collect()
    }

    #[test]
    fn datagrams_are_delayed_lost_and_reordered_by_the_seed() {
        let arrived = arrivals(1);
        assert!((130..170).contains(&arrived.len()) && !arrived.is_sorted());
        assert_eq!(arrived, arrivals(1));
        assert_ne!(arrived, arrivals(2));
    }
}
