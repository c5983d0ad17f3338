//! The server's socket: who gets in, what they may cost, and the budget that all sending shares.

use std::collections::{BTreeMap, VecDeque};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use oxops_port::datagram::{Socket, size_on_the_wire};
use oxops_sim::{PlayerId, TICK};
use renetcode::{
    ClientAuthentication, ConnectToken, NetcodeClient, NetcodeServer, ServerAuthentication, ServerConfig,
    ServerResult,
};

use super::handshake::{self, CONNECT_REQUEST_BYTES, Hello, Ticket};
use super::nonces::Nonces;
use super::secrets::Digest;
use super::token_bucket::TokenBucket;
use super::{BUFFER_BYTES, ConnectionId, NETCODE_PROTOCOL, TOKEN_ADDRESS, is_netcode};
use crate::{DisconnectReason, Options};

/// The most connections that netcode has room for.
const MAX_CONNECTIONS: usize = 1024;
/// The share of the budget that is planned for. The rest absorbs what one tick overdraws.
const PLANNED_SHARE: f64 = 0.985;
/// The share of the budget that newcomers can take: in a rush, and for good.
const RUSH_SHARE: f64 = 0.7;
const LASTING_SHARE: f64 = 0.05;
/// The share that downloads get even when players could use all of it.
const DOWNLOAD_SHARE: f64 = 0.25;
/// What letting one client in costs, about.
const JOIN_BYTES: f64 = 1700.0;
/// The connect requests that are answered in the long run: in a second at most, and from one address.
const REQUESTS_PER_SECOND: f64 = 20.0;
const REQUESTS_PER_SECOND_FROM_ONE: f64 = 1.0;
/// The share of a connect request that is given back once it has led to a connection.
const REFUND: f64 = 0.75;
/// The most key exchanges in a tick. Each takes a tenth of a millisecond.
const REQUESTS_PER_TICK: usize = 4;
const MAX_ADDRESSES: usize = 4096;
/// How many of netcode's challenges a ticket is good for.
const CHALLENGES: u8 = 8;
const TICKET_LIFE: Duration = Duration::from_secs(30);
/// What a client gets at a time when the budget is tight, with its headers.
const SMALL_PACKET_BYTES: f64 = 190.0;
const LEAST_PATIENCE: Duration = Duration::from_secs(4);

/// Somebody who has been given a ticket.
#[derive(Debug)]
pub(crate) struct Guest {
    pub(crate) connection: ConnectionId,
    pub(crate) address: SocketAddr,
    pub(crate) hello: Hello,
    pub(crate) player: PlayerId,
    pub(crate) session: Digest,
    request: Vec<u8>,
    reply: Vec<u8>,
    expires: Duration,
    challenges: u8,
    is_connected: bool,
}

/// What a datagram came to.
pub(crate) enum Arrival<'a> {
    Nothing,
    /// The first packet of a new connection.
    Guest(Box<Guest>, &'a [u8]),
    Payload(ConnectionId, &'a [u8]),
    Left(ConnectionId),
}

/// The socket, with the account of what it sends.
struct Uplink {
    socket: Box<dyn Socket>,
    budget: TokenBucket,
    sent: u64,
}

impl Uplink {
    fn send(&mut self, to: SocketAddr, datagram: &[u8]) -> usize {
        let size = size_on_the_wire(to, datagram.len());
        self.socket.send(to, datagram);
        self.budget.spend(size);
        self.sent += size as u64;
        size
    }
}

pub(crate) struct Listener {
    uplink: Uplink,
    netcode: NetcodeServer,
    key: [u8; 32],
    nonces: Nonces,
    /// Bytes a second; `None` for no limit.
    pub(crate) rate: Option<f64>,
    /// The silence after which a connection is given up, at either end.
    pub(crate) patience: Duration,
    /// How many may ask to connect at once: a full house, twice.
    crowd: usize,
    requests: VecDeque<(SocketAddr, Vec<u8>)>,
    requests_from: BTreeMap<IpAddr, TokenBucket>,
    requests_in_all: TokenBucket,
    /// The bytes that newcomers may take.
    rush: TokenBucket,
    downloads: TokenBucket,
    guests: BTreeMap<SocketAddr, Guest>,
    connections: u64,
}

impl Listener {
    pub(crate) fn new(socket: Box<dyn Socket>, options: &Options, now: Duration) -> Self {
        let rate = (options.uplink_kbit > 0).then(|| f64::from(options.uplink_kbit) * 125.0 * PLANNED_SHARE);
        let share = |share: f64| match rate {
            Some(rate) => TokenBucket::new(rate * share, rate * share * 2.0 * TICK.as_secs_f64()),
            None => TokenBucket::new(0.0, f64::INFINITY),
        };
        let round = rate.map_or(0.0, |rate| f64::from(options.max_players) * SMALL_PACKET_BYTES / rate);
        let lasting = rate.map_or(REQUESTS_PER_SECOND, |rate| rate * LASTING_SHARE / JOIN_BYTES);
        let (key, crowd) = (renetcode::generate_random_bytes(), 2 * usize::from(options.max_players) + 32);
        let mut listener = Self {
            uplink: Uplink { socket, budget: share(1.0), sent: 0 },
            netcode: NetcodeServer::new(ServerConfig {
                current_time: now,
                max_clients: crowd.min(MAX_CONNECTIONS),
                protocol_id: NETCODE_PROTOCOL,
                public_addresses: vec![TOKEN_ADDRESS],
                authentication: ServerAuthentication::Secure { private_key: key },
            }),
            key,
            nonces: Nonces::default(),
            rate,
            patience: LEAST_PATIENCE + Duration::from_secs_f64((2.0 * round / (1.0 - RUSH_SHARE)).floor()),
            crowd,
            requests: VecDeque::new(),
            requests_from: BTreeMap::new(),
            requests_in_all: TokenBucket::new(lasting.min(REQUESTS_PER_SECOND), 2.0 * crowd as f64),
            rush: share(RUSH_SHARE),
            downloads: share(DOWNLOAD_SHARE),
            guests: BTreeMap::new(),
            connections: 0,
        };
        listener.spend_first_challenge();
        listener
    }

    /// Uses up challenge number 0 on nobody. Every connection's welcome has that number too, so the first client
    /// would not be sent its own, and would wait a quarter of a second for the next.
    fn spend_first_challenge(&mut self) -> Option<()> {
        let connection = self.new_connection();
        let authentication = ClientAuthentication::Secure { connect_token: self.token(connection)? };
        let mut nobody = NetcodeClient::new(self.netcode.current_time(), authentication).ok()?;
        self.netcode.process_packet(TOKEN_ADDRESS, nobody.update(Duration::ZERO)?.0);
        Some(())
    }

    fn new_connection(&mut self) -> ConnectionId {
        self.connections += 1;
        ConnectionId(self.connections)
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.uplink.socket.address()
    }

    /// All bytes sent so far, with their headers.
    pub(crate) fn bytes_sent(&self) -> u64 {
        self.uplink.sent
    }

    pub(crate) fn may_send(&mut self, now: Duration) -> bool {
        self.uplink.budget.has_any(now)
    }

    /// Whether a packet of a download may go ahead of the players' turns. If so, it is counted.
    pub(crate) fn grant_download(&mut self, bytes: usize, now: Duration) -> bool {
        let is_granted = self.may_send(now) && self.downloads.has_any(now) && self.rush.has_any(now);
        if is_granted {
            self.downloads.spend(bytes);
            self.rush.spend(bytes);
        }
        is_granted
    }

    pub(crate) fn guests(&self) -> impl Iterator<Item = &Guest> {
        self.guests.values()
    }

    pub(crate) fn send(&mut self, connection: ConnectionId, payload: &[u8]) {
        while let Ok((to, datagram)) = self.netcode.generate_payload_packet(connection.0, payload) {
            if self.nonces.is_fresh(connection, datagram) {
                self.uplink.send(to, datagram);
                return;
            }
        }
    }

    /// Forgets a connection. Its client has been told why, or is not listening.
    pub(crate) fn disconnect(&mut self, connection: ConnectionId) {
        self.netcode.disconnect(connection.0);
        self.nonces.forget(connection);
    }

    /// Takes in one datagram, or gives `None` if there is none.
    pub(crate) fn receive<'a>(
        &mut self,
        buffer: &'a mut [u8; BUFFER_BYTES],
        now: Duration,
    ) -> Option<Arrival<'a>> {
        let (length, from) = self.uplink.socket.receive(buffer)?;
        let datagram = &mut buffer[..length];
        if handshake::is_handshake(datagram) && length == CONNECT_REQUEST_BYTES {
            self.queue_request(from, datagram, now);
        }
        if !is_netcode(datagram) {
            return Some(Arrival::Nothing);
        }
        let guest = self.guests.get_mut(&from);
        Some(match self.netcode.process_packet(from, datagram) {
            ServerResult::Payload { client_id, payload }
                if guest.as_ref().is_some_and(|it| it.connection.0 == client_id) =>
            {
                self.requests_in_all.refund(REFUND);
                self.requests_from.entry(from.ip()).and_modify(|bucket| bucket.refund(REFUND));
                Arrival::Guest(Box::new(self.guests.remove(&from)?), payload)
            }
            ServerResult::Payload { client_id, payload } => {
                Arrival::Payload(ConnectionId(client_id), payload)
            }
            ServerResult::ClientDisconnected { client_id, .. } => {
                // Its ticket ends too, or repeating its packets would start the numbers over under the same key.
                self.guests.retain(|_, guest| guest.connection.0 != client_id);
                self.disconnect(ConnectionId(client_id));
                Arrival::Left(ConnectionId(client_id))
            }
            ServerResult::PacketToSend { payload, .. } => {
                if let Some(guest) = guest.filter(|guest| guest.challenges > 0) {
                    guest.challenges -= 1;
                    self.nonces.note_challenge(guest.connection, payload);
                    self.rush.spend(self.uplink.send(from, payload));
                }
                Arrival::Nothing
            }
            ServerResult::ClientConnected { client_id, payload, .. } => {
                if let Some(guest) = guest.filter(|guest| guest.connection.0 == client_id) {
                    guest.is_connected = true;
                    if self.nonces.is_fresh(guest.connection, payload) {
                        self.rush.spend(self.uplink.send(from, payload));
                    }
                } else {
                    self.disconnect(ConnectionId(client_id));
                }
                Arrival::Nothing
            }
            ServerResult::None => Arrival::Nothing,
        })
    }

    fn queue_request(&mut self, from: SocketAddr, request: &[u8], now: Duration) {
        let has_room = self.requests.len() < self.crowd && self.requests_from.len() < MAX_ADDRESSES;
        if !has_room || self.requests.iter().any(|&(waiting, _)| waiting == from) {
            return;
        }
        let fresh = TokenBucket::new(REQUESTS_PER_SECOND_FROM_ONE, self.crowd as f64);
        if self.requests_from.entry(from.ip()).or_insert(fresh).take(now) {
            self.requests.push_back((from, request.to_vec()));
        }
    }

    /// Once a tick: forgets those who never came, and reassures those who are nearly in.
    pub(crate) fn keep_up(&mut self, now: Duration) {
        self.netcode.update(now.saturating_sub(self.netcode.current_time()));
        self.requests_from.retain(|_, bucket| !bucket.is_full(now));
        for (_, guest) in self.guests.extract_if(.., |_, guest| now > guest.expires) {
            self.netcode.disconnect(guest.connection.0);
            self.nonces.forget(guest.connection);
        }
        for guest in self.guests.values_mut().filter(|guest| guest.is_connected && guest.challenges > 0) {
            if let ServerResult::PacketToSend { addr, payload } =
                self.netcode.update_client(guest.connection.0)
                && self.nonces.is_fresh(guest.connection, payload)
            {
                guest.challenges -= 1;
                self.rush.spend(self.uplink.send(addr, payload));
            }
        }
    }

    /// Answers as many connect requests as may be. `admit` gives a client its number, or the reason why not.
    pub(crate) fn answer_requests(
        &mut self,
        password: &str,
        now: Duration,
        admit: impl Fn(&Self, SocketAddr, &Hello) -> Result<PlayerId, DisconnectReason>,
    ) {
        for _ in 0..REQUESTS_PER_TICK {
            if self.requests.is_empty() || !self.rush.has_any(now) || !self.requests_in_all.take(now) {
                return;
            }
            let Some((address, request)) = self.requests.pop_front() else { return };
            self.answer(address, request, password, now, &admit);
        }
    }

    fn answer(
        &mut self,
        address: SocketAddr,
        request: Vec<u8>,
        password: &str,
        now: Duration,
        admit: impl Fn(&Self, SocketAddr, &Hello) -> Result<PlayerId, DisconnectReason>,
    ) {
        // A second ticket would void the first, which may be on its way.
        if let Some(guest) = self.guests.get(&address).filter(|guest| guest.request == request) {
            if guest.challenges == CHALLENGES {
                self.rush.spend(self.uplink.send(address, &guest.reply));
            }
            return;
        }
        let (connection, mut admitted) = (self.new_connection(), None);
        let answered = handshake::answer(password, &request, |hello| {
            let player = admit(self, address, &hello)?;
            admitted = Some((hello, player));
            self.ticket(connection, player).ok_or(DisconnectReason::Garbled)
        });
        let Some((reply, session)) = answered else { return };
        self.rush.spend(self.uplink.send(address, &reply));
        let Some(((hello, player), session)) = admitted.zip(session) else { return };
        let (expires, challenges, is_connected) = (now + TICKET_LIFE, CHALLENGES, false);
        let guest = Guest {
            connection,
            address,
            hello,
            player,
            session,
            request,
            reply,
            expires,
            challenges,
            is_connected,
        };
        if let Some(earlier) = self.guests.insert(address, guest) {
            self.disconnect(earlier.connection);
        }
    }

    fn token(&self, connection: ConnectionId) -> Option<ConnectToken> {
        /// We keep our own watch on silence, since netcode's can be put off by packets that are not signed.
        const NO_TIMEOUT: i32 = -1;
        let (now, life, at) = (self.netcode.current_time(), TICKET_LIFE.as_secs(), vec![TOKEN_ADDRESS]);
        ConnectToken::generate(now, NETCODE_PROTOCOL, life, connection.0, NO_TIMEOUT, at, None, &self.key)
            .ok()
    }

    fn ticket(&self, connection: ConnectionId, player: PlayerId) -> Option<Ticket> {
        let mut token = Vec::new();
        self.token(connection)?.write(&mut token).ok()?;
        Some(Ticket { token, player, patience: self.patience.as_secs().try_into().unwrap_or(u16::MAX) })
    }
}
