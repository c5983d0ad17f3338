//! Changing a running server's settings. Nothing is saved: the next start reads them afresh.

use oxops_config::Settings;
use oxops_console::{Configurable, Permission};

use super::Admin;
use crate::DisconnectReason;
use crate::server::options::{banned_in, mode_of};

/// What only whoever runs the server sees of its table: its files, its place, and the key to being an admin.
const PRIVATE: [&str; 3] = ["server.rotation", "server.listen", "server.admin_secret"];

impl Configurable for Admin<'_> {
    fn settings(&self) -> &Settings {
        self.server.settings()
    }

    fn reveals(&self, key: &str) -> bool {
        self.permission() == Permission::Owner || key.starts_with("server.") && !PRIVATE.contains(&key)
    }

    fn configure(&mut self, key: &str, changed: Settings) -> Result<Option<&'static str>, String> {
        let (server, new) = (&mut *self.server, &changed.config().server);
        let options = &mut server.options;
        let remark = match key.strip_prefix("server.").unwrap_or_default() {
            "name" => {
                options.name.clone_from(&new.name);
                None
            }
            "password" => {
                options.password.clone_from(&new.password);
                Some("for those who join from now on")
            }
            "admin_secret" => {
                options.admin_secret.clone_from(&new.admin_secret);
                Some("for those who log in from now on")
            }
            "mode" | "bots" | "bot_skill" | "weapons" | "respawn_seconds" | "lives" | "score_limit"
            | "time_limit" => {
                options.mode = mode_of(changed.config(), &server.library)?;
                if !server.gathering.is_open {
                    Some("from the next round on; `restart` begins one")
                } else if let Err(error) = server.start_round(server.playing) {
                    server.options.mode = mode_of(server.options.settings.config(), &server.library)?;
                    return Err(error.to_string());
                } else {
                    None
                }
            }
            "max_players" if new.max_players > server.capacity => {
                return Err(format!("this server was started for {} players at most", server.capacity));
            }
            "max_players" => {
                options.max_players = new.max_players;
                None
            }
            "banned" => {
                let (old, new) = (banned_in(options.settings.config())?, banned_in(changed.config())?);
                options.banned.retain(|address| !old.contains(address));
                options.banned.extend(new);
                let unwelcome = server.peers.iter().filter(|(_, peer)| server.options.bans(peer.address));
                for player in unwelcome.map(|(&player, _)| player).collect::<Vec<_>>() {
                    server.dismiss(player, &DisconnectReason::Banned);
                }
                None
            }
            "lobby" => {
                options.has_lobby = new.lobby;
                Some("from the next mission on")
            }
            "status_seconds" | "campaign" => None,
            _ => {
                return Err(format!(
                    "`{key}` cannot change while the server runs; set it and start it again"
                ));
            }
        };
        server.options.settings = changed;
        Ok(remark)
    }
}
