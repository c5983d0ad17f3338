//! Playing together: hosting and joining from the menu, and the screen on which it is played.

mod chat;
mod ending;
mod invite;
mod join;
mod lobby;
mod overlay;
mod room;
mod scoreboard;
mod session;
mod socket;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use oxops_config::{Config, Settings};
use oxops_content::{Library, Mission};
use oxops_i18n::Msg;
pub use oxops_net::Role;
use oxops_net::{Client, Join, Options, Server};
use oxops_port::datagram::Network;
use oxops_port::files::Storage;

pub use self::invite::{Destination, Invitation, qr_code};
use self::join::lists::identify;
pub(crate) use self::lobby::Lobby;
use self::socket::ServerSocket;
pub use crate::net_error::InviteError;
use crate::{Context, Extensions, HostError};

const CANNOT_JOIN: Msg = Msg("lobby-cannot-join");

/// What reaching other machines takes, in a game or in a command that runs none.
pub trait Outside {
    /// The network.
    fn network(&self) -> Arc<dyn Network>;

    /// The settings.
    fn config(&self) -> &Config;

    /// The user's own folder.
    fn storage(&self) -> Arc<dyn Storage>;

    /// A file that the settings name, unless it is longer than `limit` bytes.
    fn read_file(&self, path: &Path, limit: usize) -> Result<Vec<u8>, HostError>;
}

impl Outside for Context {
    fn network(&self) -> Arc<dyn Network> {
        self.host.network()
    }

    fn config(&self) -> &Config {
        self.settings.config()
    }

    fn storage(&self) -> Arc<dyn Storage> {
        Arc::clone(&self.storage)
    }

    fn read_file(&self, path: &Path, limit: usize) -> Result<Vec<u8>, HostError> {
        self.host.read_file(path, limit)
    }
}

/// Starts to connect, with the game's own data and plugins.
pub fn connect(cx: &Context, to: &Destination, mut join: Join) -> Result<Client, HostError> {
    let (network, storage) = (Arc::clone(&to.network), Arc::clone(&cx.storage));
    join.plugins = cx.extensions.gameplay();
    Ok(Client::connect(network, to.address, join, cx.library.clone(), storage, cx.clock.now())?)
}

/// Gives `join` the password of the settings, if that was given for this run or saved for this address.
pub fn use_password(join: &mut Join, settings: &Settings, address: &str) {
    let password = &settings.config().online.password;
    match settings.password_address().map(str::trim) {
        Some("") if !password.is_empty() => {
            tracing::warn!("online.password is not tried, since it is saved with no online.address");
        }
        Some(owner) if identify(owner) != identify(address) => {}
        _ => join.password.clone_from(password),
    }
}

/// All that a server is started from.
pub struct Hosting<'a> {
    /// The settings, of which it goes by the `server` table.
    pub settings: &'a Settings,
    /// Where it listens.
    pub listen: &'a str,
    /// Where invited guests reach it, if any are.
    pub invitation: Option<&'a Invitation>,
    /// The network.
    pub network: &'a dyn Network,
    /// Where the missions of the rotation come from.
    pub library: &'a Library,
    /// Where an admin's saves go.
    pub storage: Arc<dyn Storage>,
    /// What from outside changes play, or adds commands.
    pub plugins: &'a dyn Extensions,
    /// Seeds the dice.
    pub seed: u64,
}

impl Hosting<'_> {
    /// Starts a server on `first`, with the rotation to follow, and logs who can reach it.
    pub fn start(self, first: Mission, now: Duration) -> Result<Server, HostError> {
        let mut missions = vec![Arc::new(first)];
        for name in &self.settings.config().server.rotation {
            let mission = self.library.load(name).map_err(|error| format!("server.rotation: {error}"))?;
            missions.extend((mission.id != missions[0].id).then(|| Arc::new(mission)));
        }
        let mut options = Options::new(self.settings.clone(), self.library)?;
        (options.seed, options.plugins) = (self.seed, self.plugins.gameplay());
        options.plugin_commands = self.plugins.console();
        let address = oxops_net::resolve(self.network, self.listen)?;
        let may_announce = self.settings.config().online.discovery;
        let socket = Box::new(ServerSocket::open(self.network, address, self.invitation, may_announce)?);
        let lock = if options.password.is_empty() { "no password" } else { "with a password" };
        let server = Server::new(socket, missions, options, self.library.clone(), self.storage, now)?;
        let invited = if self.invitation.is_some() { ", and whoever has the invite" } else { "" };
        tracing::info!(
            "listening on {} (UDP; {}{invited}; {lock})",
            server.address(),
            oxops_net::audience(address)
        );
        Ok(server)
    }
}
