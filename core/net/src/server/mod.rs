//! The server: one match, and everybody who is connected to it.

mod admin;
mod bans;
mod bulletin;
mod cast;
mod cues;
mod edition;
mod gathering;
mod groups;
mod histogram;
mod inputs;
mod interest;
mod options;
mod peer;
mod recording;
mod requests;
mod roster;
mod rotation;
mod round;
mod scores;
mod sending;
mod snapshot;
mod task;
mod view;

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use oxops_config::Settings;
use oxops_content::store::Store;
use oxops_content::{Library, Mission};
use oxops_port::datagram::Socket;
use oxops_port::files::Storage;
use oxops_sim::{Play, PlayerId, ScenarioError, Status, TICK, World};

use self::admin::Pending;
pub use self::admin::SaveError;
use self::bans::Bans;
pub use self::bans::BansError;
use self::edition::Edition;
use self::gathering::Gathering;
pub use self::histogram::Histogram;
pub use self::options::{Options, lineup_of};
use self::peer::Peer;
pub use self::recording::Footage;
use self::recording::Recording;
use self::round::Round;
pub use self::task::ServerTask;
use crate::edits::Change;
use crate::link::handshake::{Build, Identity, PROTOCOL};
use crate::link::listener::{Arrival, Listener};
use crate::link::{BUFFER_BYTES, ConnectionId};
use crate::wire::Sequence;
use crate::wire::bits::Writer;
use crate::wire::input::Input;
use crate::wire::message::{self, Notice};
use crate::{Client, DisconnectReason, Kill, Role, ServerStatus};

/// The most datagrams that one update takes in, so that a flood cannot hold up the tick.
const DATAGRAMS_PER_UPDATE: usize = 2048;
/// The most time that is made up for after a stall.
const MAX_STALL: Duration = Duration::from_millis(300);
/// The longest wait. Reading the socket this often keeps its buffer from filling up between ticks.
const NAP: Duration = Duration::from_millis(5);
const MAX_STALENESS: Duration = Duration::from_secs(30);

/// Why a server cannot start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// It was given none.
    #[error("there is no mission to play")]
    NoMission,
    /// One of its missions cannot be played.
    #[error("{0}: {1}")]
    Mission(String, ScenarioError),
    /// It cannot tell who is banned.
    #[error(transparent)]
    Bans(#[from] BansError),
}

/// A server. Call [`update`](Self::update) every few milliseconds.
pub struct Server {
    options: Options,
    /// The most players for which its connections were sized.
    capacity: u16,
    library: Library,
    store: Store,
    /// The earliest time at which edits are autosaved again.
    next_autosave: Duration,
    build: Build,
    listener: Listener,
    /// The client of whoever runs the server.
    host: Option<Identity>,
    peers: BTreeMap<PlayerId, Peer>,
    connections: BTreeMap<ConnectionId, PlayerId>,
    bans: Bans,
    gathering: Gathering,
    /// The missions that have been loaded, those of the rotation in its order.
    rotation: Vec<Edition>,
    /// The place in the rotation of the mission that is being played.
    playing: usize,
    round: Round,
    round_number: u32,
    recording: Recording,
    pending: Vec<Pending>,
    /// To the pending commands of whoever runs the server.
    answers: VecDeque<&'static str>,
    /// Counts on through all rounds, and while the world waits.
    tick: u32,
    next_tick: Duration,
    now: Duration,
    turns: sending::Turns,
    staleness: Histogram,
    packet: Writer,
    inputs: Vec<(Sequence, Input)>,
}

impl Server {
    /// Starts on the first of `missions`, which are played in turn. An admin's saves go to `storage`, and
    /// further missions that one asks for come from `library`.
    pub fn new(
        socket: Box<dyn Socket>,
        missions: Vec<Arc<Mission>>,
        options: Options,
        library: Library,
        storage: Arc<dyn Storage>,
        now: Duration,
    ) -> Result<Self, StartError> {
        let start = |mission: &Arc<Mission>| {
            Round::new(mission, &options, options.seed)
                .map_err(|error| StartError::Mission(mission.description.short_name.clone(), error))
        };
        let round = start(missions.first().ok_or(StartError::NoMission)?)?;
        missions[1..].iter().try_for_each(|mission| start(mission).map(drop))?;
        let (is_queued, mut gathering) = (missions.len() > 1, Gathering::default());
        gathering.is_open = options.has_lobby;
        Ok(Self {
            bans: Bans::load(Arc::clone(&storage))?,
            gathering,
            build: Build::new(&library),
            listener: Listener::new(socket, options.uplink_kbit, options.max_players),
            host: None,
            capacity: options.max_players,
            options,
            library,
            store: Store::new(storage),
            next_autosave: now,
            peers: BTreeMap::new(),
            connections: BTreeMap::new(),
            rotation: missions.into_iter().map(|it| Edition::new(it).queued(is_queued)).collect(),
            playing: 0,
            round,
            round_number: 0,
            recording: Recording::default(),
            pending: Vec::new(),
            answers: VecDeque::new(),
            tick: 0,
            next_tick: now,
            now,
            turns: sending::Turns::default(),
            staleness: Histogram::new(TICK, MAX_STALENESS),
            packet: Writer::default(),
            inputs: Vec::new(),
        })
    }

    /// Makes a client of this process an admin as it comes in, with no secret. It keeps its seat through any
    /// silence, and lends the server its name if that has none.
    pub fn trust(&mut self, host: &Client) {
        self.host = Some(host.session.hello.identity);
        if self.options.name.is_empty() {
            self.options.name.clone_from(&host.session.hello.name);
        }
    }

    /// The address on which it listens.
    pub fn address(&self) -> SocketAddr {
        self.listener.uplink.address()
    }

    /// What it tells anybody who asks.
    pub fn status(&self) -> ServerStatus {
        ServerStatus {
            name: self.options.name.clone(),
            mission: self.rotation[self.playing].label.name.clone(),
            mode: self.settings().config().server.mode.clone(),
            players: self.peers.len() as u16,
            max_players: self.options.max_players,
            has_password: !self.options.password.is_empty(),
            version: self.build.version.clone(),
            protocol: PROTOCOL,
        }
    }

    /// The settings that it was started with, as admins have changed them.
    pub fn settings(&self) -> &Settings {
        &self.options.settings
    }

    /// The real world.
    pub fn world(&self) -> &World {
        &self.round.game.world
    }

    /// The mission that is being played, as admins have left it.
    pub(crate) fn mission(&self) -> &Arc<Mission> {
        &self.rotation[self.playing].mission
    }

    /// How many clients are connected.
    pub fn clients(&self) -> usize {
        self.connections.len()
    }

    /// All bytes sent so far, with their UDP and IP headers.
    pub fn bytes_sent(&self) -> u64 {
        self.listener.uplink.sent
    }

    /// Samples, since the last call, of how long ago a client was last sent the place of a moving enemy that is
    /// on its screen. Time on the line is not in them.
    pub fn take_staleness(&mut self) -> Histogram {
        std::mem::replace(&mut self.staleness, Histogram::new(TICK, MAX_STALENESS))
    }

    /// How long its loop may wait before the next [`update`](Self::update).
    pub fn nap(&self, now: Duration) -> Duration {
        self.next_tick.saturating_sub(now).min(NAP)
    }

    /// Takes in what has arrived and, if a tick is due, runs one and says so. Another may be due at once.
    pub fn update(&mut self, now: Duration) -> bool {
        self.now = now;
        self.receive();
        let is_due = now >= self.next_tick;
        if is_due {
            self.next_tick = self.next_tick.max(now.saturating_sub(MAX_STALL)) + TICK;
            self.run_tick();
        }
        is_due
    }

    /// Tells every client that the server has stopped, and saves the edits that no admin has.
    pub fn stop(&mut self) -> Result<(), SaveError> {
        for player in self.peers.keys().copied().collect::<Vec<_>>() {
            self.dismiss(player, &DisconnectReason::Stopped);
        }
        self.recording.finish();
        let mut failures = self.autosave_all().into_iter().map(|(_, error)| error);
        let first = failures.next();
        failures.for_each(|error| tracing::error!("{error}"));
        first.map_or(Ok(()), Err)
    }

    fn receive(&mut self) {
        let mut buffer = [0; BUFFER_BYTES];
        for _ in 0..DATAGRAMS_PER_UPDATE {
            let (connection, payload) = match self.listener.receive(&mut buffer, self.now) {
                None => return,
                Some(Arrival::Nothing) => continue,
                Some(Arrival::Payload(connection, payload)) => (connection, payload),
                Some(Arrival::Guest(guest, payload)) => {
                    self.let_in(&guest);
                    (guest.connection, payload)
                }
                Some(Arrival::Question(from, token)) => {
                    self.listener.tell_status(from, token, self.status());
                    continue;
                }
                Some(Arrival::Left(connection)) => {
                    if let Some(&player) = self.connections.get(&connection) {
                        self.remove(player, &"left");
                    }
                    continue;
                }
            };
            if let Some(peer) =
                self.connections.get(&connection).and_then(|player| self.peers.get_mut(player))
            {
                peer.read(payload, &mut self.inputs, self.now);
            }
        }
    }

    fn run_tick(&mut self) {
        self.tick += 1;
        self.accept_connections();
        self.drop_the_silent();
        self.serve_requests();
        self.gather_inputs();
        let commands = self.pending.iter().map(|pending| pending.command.clone());
        let first = if self.gathering.is_open { None } else { self.round.step(commands) };
        self.answer_pending(first);
        for fault in self.round.game.world.logic_faults() {
            tracing::warn!("{}", oxops_content::Printable(fault));
        }
        if first.is_some() {
            self.announce_outcomes();
            self.record_tick();
            self.announce_cues();
        }
        if self.round.is_over() {
            self.rotate();
        }
        self.keep_lobby();
        self.look_around();
        self.send();
        self.keep_edits();
    }

    fn gather_inputs(&mut self) {
        for (&player, peer) in &mut self.peers {
            let (input, is_new) = peer.inputs.next(self.round.game.world.is_swayed(player));
            if self.round.game.state.seats.get(&player).is_some_and(|seat| seat.life as i32 == input.life) {
                let picture = peer.inputs.last.0.plus(input.picture);
                let lag = is_new.then(|| Sequence(self.tick as u16).since(picture).max(0).cast_unsigned());
                self.round.steer(player, input.to_sim(), lag);
            }
        }
    }

    fn announce_outcomes(&mut self) {
        /// With more players than this, a death is told only to the two that it concerns.
        const SMALL_GAME: usize = 16;
        let is_small = self.peers.len() <= SMALL_GAME;
        for kill in Kill::all_in(&self.round.game.world) {
            let audience =
                self.peers.iter_mut().filter(|&(&it, _)| is_small || kill.players().any(|other| other == it));
            audience.for_each(|(_, peer)| peer.mention(&Notice::Kill(kill)));
        }
        let world = &self.round.game.world;
        if world.ended_at() == Some(world.tick()) {
            tracing::info!(
                "round over: {}",
                if world.status() == Status::Complete { "complete" } else { "failed" }
            );
        }
    }

    fn start_round(&mut self, place: usize) -> Result<(), StartError> {
        // A mission that is in the rotation twice takes its edits from one place to the other.
        let id = &self.rotation[place].mission.id;
        let is_edited_twin = |it: &Edition| !id.is_empty() && it.mission.id == *id && !it.changes.is_empty();
        let source = self.rotation.iter().position(is_edited_twin).unwrap_or(place);
        let newer = self.saved_anew(source);
        let (edition, number) = (newer.as_ref().unwrap_or(&self.rotation[source]), self.round_number + 1);
        // Only a restart in the middle of a round goes straight on.
        let is_another = place != self.playing || self.world().ended_at().is_some();
        self.round =
            Round::new(&edition.mission, &self.options, self.options.seed.wrapping_add(number.into()))
                .map_err(|error| StartError::Mission(edition.label.name.clone(), error))?;
        tracing::info!("round {}: {}", number + 1, edition.label.name);
        self.recording.finish();
        self.gathering.begin_round(self.gathering.is_open || self.options.has_lobby && is_another);
        self.answer_pending(None);
        if let Some(newer) = newer {
            self.rotation[source] = newer.queued(self.rotation[source].is_queued);
        }
        self.rotation.swap(place, source);
        (self.playing, self.round_number) = (place, number);
        for player in self.peers.keys().copied().collect::<Vec<_>>() {
            self.tell_round(player);
        }
        Ok(())
    }

    fn tell_round(&mut self, player: PlayerId) {
        let lobby = self.gathering.is_open.then(|| Notice::Lobby(self.lobby()));
        let is_match = self.world().play() == Play::Match;
        let (edition, Some(peer)) = (&self.rotation[self.playing], self.peers.get_mut(&player)) else {
            return;
        };
        let changes = edition.changes.iter().filter(|change| concerns(change, peer.role)).cloned().collect();
        let (number, mission) = (self.round_number, edition.label.clone());
        (peer.view, peer.download) = (None, None);
        lobby.iter().for_each(|lobby| peer.tell(lobby));
        peer.tell(&Notice::Round(message::Round { number, mission, is_match, changes }));
    }
}

/// Only an editor has a use for the points; the others see the characters themselves.
fn concerns(change: &Change, role: Role) -> bool {
    role == Role::Editor || !matches!(change, Change::Points(_))
}
