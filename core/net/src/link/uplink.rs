//! The server's socket, and the budget that all sending shares.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use oxops_port::datagram::{Socket, size_on_the_wire};
use oxops_sim::TICK;

use super::token_bucket::TokenBucket;

/// The share of the budget that is planned for. The rest absorbs what one tick overdraws.
const PLANNED_SHARE: f64 = 0.99;

pub(crate) struct Uplink {
    pub(super) socket: Box<dyn Socket>,
    /// Bytes a second; `None` for no limit.
    pub(crate) rate: Option<f64>,
    budget: TokenBucket,
    /// All bytes sent so far, with their headers.
    pub(crate) sent: u64,
}

impl Uplink {
    pub(super) fn new(socket: Box<dyn Socket>, kbit: u32) -> Self {
        let rate = (kbit > 0).then(|| f64::from(kbit) * 125.0 * PLANNED_SHARE);
        Self { socket, rate, budget: share_of(rate, 1.0, 2 * TICK), sent: 0 }
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.socket.address()
    }

    pub(crate) fn may_send(&mut self, now: Duration) -> bool {
        self.budget.has_any(now)
    }

    /// Gives what the datagram has taken up on the line.
    pub(super) fn send(&mut self, to: SocketAddr, datagram: &[u8], is_metered: bool) -> usize {
        let size = size_on_the_wire(to, datagram.len());
        self.socket.send(to, datagram);
        self.budget.spend(if is_metered { size } else { 0 });
        self.sent += size as u64;
        size
    }
}

/// A bucket for a share of a rate, which saves up for so long.
pub(super) fn share_of(rate: Option<f64>, share: f64, saving: Duration) -> TokenBucket {
    match rate {
        Some(rate) => TokenBucket::new(rate * share, rate * share * saving.as_secs_f64()),
        None => TokenBucket::new(0.0, f64::INFINITY),
    }
}

/// Whether an address is one of a private network, and so is reached without the uplink. The loopback address is
/// not: players come from there through tunnels and proxies, and load tests stand in for those far away.
pub(crate) fn is_on_local_network(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(ip) => ip.is_private() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}
