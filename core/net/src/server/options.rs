//! How a server is set up.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use oxops_config::{Config, Settings};
use oxops_console::PluginCommands;
use oxops_content::{COOP, Library, mode_traits};
use oxops_sim::Plugins;
use oxops_sim::battle::{Lineup, Loadout};
use oxops_sim::bots::Skill;
use oxops_sim::rules::{Coop, Lives, Mode, Versus};

/// A server's settings.
#[derive(Clone)]
pub struct Options {
    /// What a list of servers calls it.
    pub name: String,
    /// What a client must know. Empty for none.
    pub password: String,
    /// What an admin must know. With an empty one nobody can log in.
    pub admin_secret: String,
    /// The most that is sent to all clients together, with UDP and IP headers. 0 is no limit.
    pub uplink_kbit: u32,
    /// Whether that goes for clients on the local network too.
    pub limits_local: bool,
    /// The most clients of any kind.
    pub max_players: u16,
    /// The rules of every round.
    pub mode: Arc<dyn Mode>,
    /// Whether each mission waits in the lobby.
    pub has_lobby: bool,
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
        let settings = Settings::default();
        let mode = Arc::new(Coop { lives: lives_in(settings.config()) });
        Self::in_mode(settings, mode).expect("nobody is banned by default")
    }
}

impl Options {
    /// Those of the settings' `server` table, with no plugins.
    pub fn new(settings: Settings, library: &Library) -> Result<Self, String> {
        let mode = mode_of(settings.config(), library)?;
        Self::in_mode(settings, mode)
    }

    fn in_mode(settings: Settings, mode: Arc<dyn Mode>) -> Result<Self, String> {
        let config = settings.config();
        Ok(Self {
            name: config.server.name.clone(),
            password: config.server.password.clone(),
            admin_secret: config.server.admin_secret.clone(),
            uplink_kbit: config.server.uplink_kbit,
            limits_local: config.server.limit_local,
            max_players: config.server.max_players,
            mode,
            has_lobby: config.server.lobby,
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

fn lives_in(Config { server, .. }: &Config) -> Lives {
    Lives { count: server.lives, respawn: Duration::from_secs(server.respawn_seconds.into()) }
}

/// The sides that the `server` table asks for, with so many in all.
pub fn lineup_of(Config { server, .. }: &Config, total: u16) -> Lineup {
    Lineup {
        skill: Skill::from_name(&server.bot_skill).unwrap_or_default(),
        weapons: Loadout::from_name(&server.weapons).unwrap_or_default(),
        kills: Some(server.score_limit),
        minutes: Some(server.time_limit),
        respawn_seconds: server.respawn_seconds,
        ..Lineup::of(total)
    }
}

pub(super) fn mode_of(config: &Config, library: &Library) -> Result<Arc<dyn Mode>, String> {
    let (server, lives) = (&config.server, lives_in(config));
    Ok(match server.mode.as_str() {
        COOP => Arc::new(Coop { lives }),
        name if library.modes().iter().any(|known| known == name) => {
            let mut mode = library.mode(name).map_err(|problem| format!("server.mode: {problem}"))?;
            // A mode that is no battle keeps the mission's humans, unless bots are asked for.
            let keeps_starts = mode_traits(&mode).keeps_starts && server.bots == 0;
            mode.lineup = (mode.lineup.is_some() || server.bots > 0)
                .then(|| Lineup { keeps_starts, ..lineup_of(config, server.bots) });
            Arc::new(Versus { lives, mode })
        }
        name => {
            let known = library.server_modes().join(", ");
            return Err(format!("server.mode: there is no game mode {name:?}; there are: {known}"));
        }
    })
}

pub(super) fn banned_in(config: &Config) -> Result<Vec<IpAddr>, String> {
    let read =
        |text: &String| text.trim().parse().map_err(|_| format!("server.banned: {text:?} is no IP address"));
    config.server.banned.iter().map(read).collect()
}
