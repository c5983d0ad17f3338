//! The client: a player's, a spectator's or an editor's end of a game.

mod actor;
mod bulletin;
mod fetch;
pub(crate) mod mirror;
mod notices;
mod partial;
mod playout;
pub(crate) mod session;

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use glam::Vec3;
use oxops_content::{Library, Mission};
use oxops_formats::bd1::Block;
use oxops_formats::pd1::Point;
use oxops_port::datagram::Network;
use oxops_port::files::Storage;
use oxops_sim::{HumanId, PlayerId, PlayerInput, Plugins, World};

use self::fetch::Fetcher;
pub use self::partial::Progress;
use self::playout::Playout;
use self::session::Session;
use crate::edits::{Edit, real_blocks};
use crate::link::secrets::proof;
use crate::text::{CHAT_LENGTH, one_line};
use crate::wire::message::{COMMAND_LENGTH, Request, Round};
use crate::wire::records::{COARSE, steps};
use crate::{DisconnectReason, Kill, Lobby, Role, Scores};

/// What a client tells the server, and how long it waits for it.
#[derive(Clone)]
pub struct Join {
    /// The name that it would like.
    pub name: String,
    /// What it comes as.
    pub(crate) role: Role,
    /// The server's password, if it has one.
    pub password: String,
    /// If not empty, it logs in as an admin with this.
    pub admin_secret: String,
    /// Its plugins. It predicts their operators, and needs none of them.
    pub plugins: Plugins,
    /// How long it tries to get in.
    pub timeout: Duration,
}

impl Join {
    /// With no secrets and no plugins.
    pub fn new(name: impl Into<String>, role: Role) -> Self {
        let (password, admin_secret, timeout) = (String::new(), String::new(), Duration::from_secs(12));
        Self { name: name.into(), role, password, admin_secret, plugins: Plugins::default(), timeout }
    }
}

/// How far a client has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// It has not been let in yet.
    Connecting,
    /// It has this much of the mission's files.
    Downloading(Progress),
    /// It has the mission.
    Playing,
    /// The server has fallen silent, and is being dialled again.
    Reconnecting,
    /// It is over; an [`Event::Closed`] says why.
    Closed,
}

/// Something for a client's owner to act on or to show. Texts have no control characters but line breaks.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Event {
    /// There is a new [mission](Client::mission) and a new [world](Client::world).
    Round,
    /// An admin has changed the mission; perhaps by this client's own [`submit`](Client::submit).
    Edited { is_own: bool },
    /// Somebody of this name has come.
    Joined(String),
    /// Somebody has gone.
    Left(String),
    /// Instead of that: an admin has kicked or banned them.
    Removed { name: String, is_banned: bool },
    /// A player has written to everybody or, without a name, the server has.
    Chat { from: Option<String>, text: String },
    /// A player has written to this client's side.
    TeamChat { from: String, text: String },
    /// One of that side has pointed a place out.
    Ping { from: PlayerId, at: Vec3 },
    /// Somebody has died, perhaps by another's hand.
    Kill(Kill),
    /// The admin's secret was right.
    LoggedIn,
    /// The answer to a command, or why an edit or a login was refused.
    Reply(String),
    /// The lines that a line could become: the answer to [`complete`](Client::complete).
    Completions { line: String, lines: Vec<String> },
    /// The last event.
    Closed(DisconnectReason),
}

/// A client. Call [`update`](Self::update) in every frame, and [`tick`](Self::tick) every 30 ms.
pub struct Client {
    pub(crate) session: Session,
    join: Join,
    fetcher: Fetcher,
    /// The round that has been announced. Its changes gather here until its mission is there.
    round: Option<Round>,
    mission: Option<Arc<Mission>>,
    playout: Option<Playout>,
    /// An editor's blocks and points, as it last gave or got them.
    submitted: (Vec<Block>, Vec<Point>),
    names: BTreeMap<PlayerId, String>,
    scores: Scores,
    lobby: Lobby,
    is_admin: bool,
    events: VecDeque<Event>,
    has_closed: bool,
}

impl Client {
    /// Starts to connect. It looks for missions in `library`, and keeps those that it downloads in `storage`.
    pub fn connect(
        network: Arc<dyn Network>,
        server: SocketAddr,
        join: Join,
        library: Library,
        storage: Arc<dyn Storage>,
        now: Duration,
    ) -> std::io::Result<Self> {
        let fetcher = Fetcher::new(library, storage);
        Ok(Self {
            session: Session::open(network, server, &join, &fetcher.library, now)?,
            join,
            fetcher,
            round: None,
            mission: None,
            playout: None,
            submitted: Default::default(),
            names: BTreeMap::new(),
            scores: Scores::default(),
            lobby: Lobby::default(),
            is_admin: false,
            events: VecDeque::new(),
            has_closed: false,
        })
    }

    /// Takes in what has arrived, and keeps the connection up.
    pub fn update(&mut self, now: Duration) {
        self.session.update(now);
        while let Some(incoming) = self.session.incoming.pop_front() {
            if let Err(why) = self.take_in(incoming) {
                self.session.incoming.clear();
                self.session.close(why);
            }
        }
        if let Some(why) = self.session.disconnect_reason.clone().filter(|_| !self.has_closed) {
            self.has_closed = true;
            self.events.push_back(Event::Closed(why));
        }
    }

    /// The next thing that has happened.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// Runs one tick of the [world](Self::world) with the player's input, and sends that.
    pub fn tick(&mut self, input: &PlayerInput) {
        if let Some(playout) = &mut self.playout {
            playout.tick(input, &mut self.session);
        }
    }

    /// How far it has got.
    pub fn phase(&self) -> Phase {
        match &self.round {
            _ if self.session.disconnect_reason.is_some() => Phase::Closed,
            None => Phase::Connecting,
            Some(_) if self.session.admission.is_none() => Phase::Reconnecting,
            Some(_) if self.mission.is_some() => Phase::Playing,
            Some(_) => Phase::Downloading(self.fetcher.progress(self.session.now)),
        }
    }

    /// The mission, with what admins have done to it. A block that was removed stays, with no size.
    pub fn mission(&self) -> Option<&Arc<Mission>> {
        self.mission.as_ref()
    }

    /// The mission's blocks, without those that were removed.
    pub fn blocks(&self) -> Vec<Block> {
        self.mission.as_deref().map(real_blocks).unwrap_or_default()
    }

    /// What is known of the world. Whoever is played or watched here is its [`PlayerId::FIRST`].
    pub fn world(&self) -> Option<&World> {
        Some(self.playout.as_ref()?.replica.world())
    }

    /// Its number on the server, as on the scoreboard.
    pub fn player(&self) -> Option<PlayerId> {
        Some(self.session.admission?.player)
    }

    /// A player's name.
    pub fn name(&self, player: PlayerId) -> &str {
        self.names.get(&player).map_or("?", String::as_str)
    }

    /// The other players that are in the [world](Self::world), with their humans there.
    pub fn others(&self) -> impl Iterator<Item = (PlayerId, HumanId)> {
        self.playout.iter().flat_map(Playout::players)
    }

    /// Whether it has a human of its own, dead or alive.
    pub fn has_human(&self) -> bool {
        self.playout.as_ref().is_some_and(|playout| playout.own.life != 0)
    }

    /// While it has none: the slot, on the server, of the human that it watches.
    pub fn watched_slot(&self) -> Option<usize> {
        usize::try_from(self.playout.as_ref()?.own.watched).ok()?.checked_sub(1)
    }

    /// The seconds until its next life, if it waits for one.
    pub fn respawns_in(&self) -> Option<u32> {
        u32::try_from(self.playout.as_ref()?.own.respawn).ok().filter(|&seconds| seconds > 0)
    }

    /// How far its human is drawn from where it is predicted to be, while a correction fades.
    #[cfg(test)]
    pub(crate) fn correction(&self) -> f32 {
        self.playout.as_ref().map_or(0.0, |playout| playout.offset.length())
    }

    /// The scoreboard, as of the last answer to [`ask_for_scores`](Self::ask_for_scores).
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Asks for the scoreboard. It is sent only to those who look at it.
    pub fn ask_for_scores(&mut self) {
        self.session.request(&Request::Scores);
    }

    /// Writes to everybody.
    pub fn chat(&mut self, text: &str) {
        self.session.request(&Request::Chat(one_line(text, CHAT_LENGTH)));
    }

    /// Writes to its own side.
    pub fn team_chat(&mut self, text: &str) {
        self.session.request(&Request::TeamChat(one_line(text, CHAT_LENGTH)));
    }

    /// Points a place out to its own side, itself included.
    pub fn ping(&mut self, at: Vec3) {
        self.session.request(&Request::Ping(steps(at, COARSE)));
    }

    /// The lobby. Whether it is open is always up to date; the rest is as of the last news of it.
    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// Asks for news of the lobby.
    pub fn ask_for_lobby(&mut self) {
        self.session.request(&Request::Lobby);
    }

    /// Asks to play on side 0 or 1, or else to watch.
    pub fn choose_side(&mut self, side: Option<u8>) {
        side.into_iter().for_each(|side| self.session.request(&Request::Side(side)));
        self.spectate(side.is_none());
        self.ask_for_lobby();
    }

    /// Says whether it is ready for the round to begin.
    pub fn set_ready(&mut self, is_ready: bool) {
        self.session.request(&Request::SetReady(is_ready));
    }

    /// Gives an admin's command for a button of the lobby. If that changes nothing there, an [`Event::Chat`] says why.
    pub fn press(&mut self, line: &str) {
        self.session.request(&Request::Press(one_line(line, COMMAND_LENGTH)));
    }

    /// Gives up its human to watch the others, or asks for one.
    pub fn spectate(&mut self, is_spectator: bool) {
        self.session.request(&Request::Spectate(is_spectator));
    }

    /// While it has no human, watches somebody else.
    pub fn watch_next(&mut self) {
        self.session.request(&Request::WatchNext);
    }

    /// Logs in as an admin. The secret itself is not sent.
    pub fn log_in(&mut self, secret: &str) {
        self.join.admin_secret = secret.to_owned();
        if let Some(admission) = self.session.admission {
            self.session.request(&Request::LogIn(proof(secret, &admission.session)));
        }
    }

    /// Whether it has logged in.
    pub fn is_admin(&self) -> bool {
        self.is_admin
    }

    /// Gives one of the admin's commands. An [`Event::Reply`] answers it.
    pub fn command(&mut self, line: &str) {
        self.session.request(&Request::Command(one_line(line, COMMAND_LENGTH)));
    }

    /// Asks what the start of a command could become. An admin gets an [`Event::Completions`].
    pub fn complete(&mut self, line: &str) {
        self.session.request(&Request::Complete(line.chars().take(COMMAND_LENGTH).collect()));
    }

    /// For an editor: sends how these differ from the blocks and points that it last submitted, or that it got
    /// with the last [`Event::Round`] or with somebody else's [`Event::Edited`]. Their order does not matter.
    pub fn submit(&mut self, blocks: &[Block], points: &[Point]) {
        if self.phase() == Phase::Playing {
            let old = std::mem::replace(&mut self.submitted, (blocks.to_vec(), points.to_vec()));
            for edit in Edit::between((&old.0, &old.1), (blocks, points)) {
                self.session.request(&Request::Edit(edit));
            }
        }
    }

    /// Leaves the game, as dropping it does too.
    pub fn leave(&mut self) {
        self.session.close(DisconnectReason::Left);
    }
}
