//! How a server is set up.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use oxops_sim::Plugins;

/// Whom the players fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// The mission's enemies, by its script.
    Coop,
    /// Each other, in two teams, on the mission's map.
    Teams,
}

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
    /// Whom the players fight.
    pub mode: Mode,
    /// The wait between two lives.
    pub respawn: Duration,
    /// A player's lives in one round. 0 is no limit.
    pub lives: u32,
    /// The kills that win a match. 0 is no limit.
    pub score_limit: u32,
    /// The length of a match. Zero is no limit.
    pub time_limit: Duration,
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
            mode: Mode::Coop,
            respawn: Duration::from_secs(5),
            lives: 0,
            score_limit: 50,
            time_limit: Duration::from_secs(600),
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
