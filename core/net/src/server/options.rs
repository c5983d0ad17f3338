//! How a server is set up.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use oxops_sim::Plugins;
use oxops_sim::rules::{Coop, Mode};

/// A server's settings.
#[derive(Clone)]
#[non_exhaustive]
pub struct Options {
    /// What a client must know. Empty for none.
    pub password: String,
    /// What an admin must know. With an empty one nobody can log in.
    pub admin_secret: String,
    /// The most that is sent to all clients together, with UDP and IP headers. 0 is no limit.
    pub uplink_kbit: u32,
    /// The most clients of any kind.
    pub max_players: u16,
    /// The rules of every round.
    pub mode: Arc<dyn Mode>,
    /// Who is refused from the start.
    pub banned: Vec<IpAddr>,
    /// Seeds the dice of all rounds.
    pub seed: u64,
    /// What from outside changes play. Clients need the same.
    pub plugins: Plugins,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            password: String::new(),
            admin_secret: String::new(),
            uplink_kbit: 750,
            max_players: 128,
            mode: Arc::new(Coop::default()),
            banned: Vec::new(),
            seed: 0,
            plugins: Plugins::default(),
        }
    }
}

impl Options {
    /// A socket for both families gives IPv4 addresses in IPv6's form, so either form stands for the other.
    pub(super) fn bans(&self, address: SocketAddr) -> bool {
        self.banned.iter().any(|banned| banned.to_canonical() == address.ip().to_canonical())
    }
}
