//! How a server is set up.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use oxops_config::{Config, ServerMode, Settings};
use oxops_console::PluginCommands;
use oxops_sim::Plugins;
use oxops_sim::rules::{Coop, Lives, Mode, Teams};

/// A server's settings.
#[derive(Clone)]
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
    /// What from outside changes play. Clients need none of it.
    pub plugins: Plugins,
    /// What plugins add to the admin's commands.
    pub plugin_commands: Option<Arc<dyn PluginCommands>>,
    /// What the rest was made from, and what `set` shows and changes.
    pub(super) settings: Settings,
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Settings::default()).expect("nobody is banned by default")
    }
}

impl Options {
    /// Those of the settings' `server` table, with no plugins.
    pub fn new(settings: Settings) -> Result<Self, String> {
        let config = settings.config();
        Ok(Self {
            password: config.server.password.clone(),
            admin_secret: config.server.admin_secret.clone(),
            uplink_kbit: config.server.uplink_kbit,
            max_players: config.server.max_players,
            mode: mode_of(config),
            banned: banned_in(config)?,
            seed: 0,
            plugins: Plugins::default(),
            plugin_commands: None,
            settings,
        })
    }

    /// A socket for both families gives IPv4 addresses in IPv6's form, so either form stands for the other.
    pub(super) fn bans(&self, address: SocketAddr) -> bool {
        self.banned.iter().any(|banned| banned.to_canonical() == address.ip().to_canonical())
    }
}

pub(super) fn mode_of(Config { server, .. }: &Config) -> Arc<dyn Mode> {
    let lives = Lives { count: server.lives, respawn: Duration::from_secs(server.respawn_seconds.into()) };
    let time_limit = Duration::from_mins(server.time_limit.into());
    match server.mode {
        ServerMode::Coop => Arc::new(Coop { lives }),
        ServerMode::Teams => Arc::new(Teams { lives, score_limit: server.score_limit, time_limit }),
    }
}

pub(super) fn banned_in(config: &Config) -> Result<Vec<IpAddr>, String> {
    let read =
        |text: &String| text.trim().parse().map_err(|_| format!("server.banned: {text:?} is no IP address"));
    config.server.banned.iter().map(read).collect()
}
