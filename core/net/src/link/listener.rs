//! The server's end of every connection: who gets in, and what strangers may cost.

use std::collections::{BTreeMap, VecDeque};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use oxops_port::datagram::Socket;
use oxops_sim::{PlayerId, TICK};

use super::handshake::{self, Hello, Ticket};
use super::secrets::Digest;
use super::status::{self, ServerStatus};
use super::token_bucket::{Quota, TokenBucket};
use super::transport::{SEAL_BYTES, Transport};
use super::uplink::{Uplink, share_of};
use super::{BUFFER_BYTES, ConnectionId, MARK, MAX_DATAGRAM_BYTES, largest_datagram};
use crate::DisconnectReason;

/// The shares of the budget that answers to connect requests can take in a rush, and in the long run.
const RUSH_SHARE: f64 = 0.5;
const LASTING_SHARE: f64 = 0.05;
/// What an answer to a connect request costs, about.
const ANSWER_BYTES: f64 = 100.0;
/// The connect requests that are answered in the long run: in a second at most, and from one address.
const REQUESTS_PER_SECOND: f64 = 20.0;
const REQUESTS_PER_SECOND_FROM_ONE: f64 = 1.0;
/// The share of a connect request that is given back once it has led to a connection.
const REFUND: f64 = 0.75;
/// The most key exchanges in a tick. Each takes a tenth of a millisecond.
const REQUESTS_PER_TICK: usize = 4;
/// The share of the budget that status replies can take, and for how long that is saved up.
const STATUS_SHARE: (f64, Duration) = (0.03, Duration::from_secs(2));
/// The status requests that are answered from one address in a second, and in a burst.
const STATUSES_FROM_ONE: (f64, f64) = (4.0, 16.0);
const TICKET_LIFE: Duration = Duration::from_secs(30);
/// What a client gets at a time when the budget is tight, with its headers.
const SMALL_PACKET_BYTES: f64 = 190.0;
/// A connection is given up after this long, and so many of its turns at the uplink more.
const MIN_PATIENCE: Duration = Duration::from_secs(4);
const TURNS_OF_PATIENCE: f64 = 7.0;

/// Whoever has sent a connect request.
#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub(crate) address: SocketAddr,
    /// What the socket knows it by, if that knows its peers by their keys.
    pub(crate) key: Option<[u8; 32]>,
    pub(crate) hello: Hello,
}

/// A caller's number or why it gets none; `None` leaves it to ask again.
pub(crate) type Verdict = Option<Result<PlayerId, DisconnectReason>>;

/// A caller who has been given a ticket.
#[derive(Debug)]
pub(crate) struct Guest {
    pub(crate) caller: Caller,
    pub(crate) connection: ConnectionId,
    pub(crate) player: PlayerId,
    pub(crate) session: Digest,
    /// The longest payload that both sockets can carry.
    pub(crate) max_payload: usize,
}

/// A guest from whom nothing sealed has come yet. Its request may have been replayed, or its address forged.
struct HalfOpen {
    guest: Guest,
    transport: Transport,
    request: Vec<u8>,
    reply: Vec<u8>,
    expires: Duration,
}

/// What a datagram came to.
pub(crate) enum Arrival<'a> {
    Nothing,
    /// The first packet of a new connection.
    Guest(Box<Guest>, &'a [u8]),
    Payload(ConnectionId, &'a [u8]),
    Left(ConnectionId),
    /// A status request that may be [answered](Listener::tell_status), with its token.
    Question(SocketAddr, [u8; 8]),
}

pub(crate) struct Listener {
    pub(crate) uplink: Uplink,
    /// The silence after which a connection is given up, at either end.
    pub(crate) patience: Duration,
    /// How many may ask to connect at once: a full house, twice.
    crowd: usize,
    requests: VecDeque<(SocketAddr, Vec<u8>)>,
    requests_from: Quota<IpAddr>,
    requests_in_all: TokenBucket,
    answer_bytes: TokenBucket,
    statuses_from: Quota<IpAddr>,
    status_bytes: TokenBucket,
    half_open: BTreeMap<SocketAddr, HalfOpen>,
    open: BTreeMap<SocketAddr, (ConnectionId, Transport)>,
    tickets: u64,
}

impl Listener {
    pub(crate) fn new(socket: Box<dyn Socket>, uplink_kbit: u32, max_players: u16) -> Self {
        let uplink = Uplink::new(socket, uplink_kbit);
        let (rate, crowd) = (uplink.rate, 2 * usize::from(max_players) + 32);
        let turn = rate.map_or(0.0, |rate| f64::from(max_players) * SMALL_PACKET_BYTES / rate);
        let lasting = rate.map_or(REQUESTS_PER_SECOND, |rate| rate * LASTING_SHARE / ANSWER_BYTES);
        Self {
            uplink,
            patience: MIN_PATIENCE + Duration::from_secs_f64((TURNS_OF_PATIENCE * turn).floor()),
            crowd,
            requests: VecDeque::new(),
            requests_from: Quota::new(REQUESTS_PER_SECOND_FROM_ONE, crowd as f64),
            requests_in_all: TokenBucket::new(lasting.min(REQUESTS_PER_SECOND), 2.0 * crowd as f64),
            answer_bytes: share_of(rate, RUSH_SHARE, 2 * TICK),
            statuses_from: Quota::new(STATUSES_FROM_ONE.0, STATUSES_FROM_ONE.1),
            status_bytes: share_of(rate, STATUS_SHARE.0, STATUS_SHARE.1),
            half_open: BTreeMap::new(),
            open: BTreeMap::new(),
            tickets: 0,
        }
    }

    /// Those who have a ticket and have not used it yet.
    pub(crate) fn guests(&self) -> impl Iterator<Item = &Guest> {
        self.half_open.values().map(|it| &it.guest)
    }

    /// Gives what it has taken up on the line.
    pub(crate) fn send(&mut self, connection: ConnectionId, payload: &[u8], is_metered: bool) -> usize {
        let mut buffer = [0; MAX_DATAGRAM_BYTES];
        let open = self.open.get_mut(&connection.address).filter(|(id, _)| *id == connection);
        let datagram = open.and_then(|(_, transport)| transport.seal(payload, &mut buffer));
        datagram.map_or(0, |datagram| self.uplink.send(connection.address, datagram, is_metered))
    }

    /// Forgets a connection. Its client has been told why, or is not listening.
    pub(crate) fn disconnect(&mut self, connection: ConnectionId) {
        if self.open.get(&connection.address).is_some_and(|(id, _)| *id == connection) {
            self.open.remove(&connection.address);
        }
    }

    /// Takes in one datagram, or gives `None` if there is none.
    pub(crate) fn receive<'a>(
        &mut self,
        payload: &'a mut [u8; BUFFER_BYTES],
        now: Duration,
    ) -> Option<Arrival<'a>> {
        let mut buffer = [0; BUFFER_BYTES];
        let (length, from) = self.uplink.socket.receive(&mut buffer)?;
        let datagram = &buffer[..length];
        if !datagram.starts_with(&MARK) {
            return Some(self.unseal(from, datagram, payload).unwrap_or(Arrival::Nothing));
        }
        if let Some(token) = status::token_of(datagram) {
            let is_allowed = self.status_bytes.has_any(now) && self.statuses_from.take(from.ip(), now);
            return Some(if is_allowed { Arrival::Question(from, token) } else { Arrival::Nothing });
        }
        if handshake::is_request(datagram)
            && self.requests.len() < self.crowd
            && self.requests.iter().all(|&(waiting, _)| waiting != from)
            && self.requests_from.take(from.ip(), now)
        {
            self.requests.push_back((from, datagram.to_vec()));
        }
        Some(Arrival::Nothing)
    }

    /// An empty payload is a client's goodbye.
    fn unseal<'a>(
        &mut self,
        from: SocketAddr,
        datagram: &[u8],
        payload: &'a mut [u8; BUFFER_BYTES],
    ) -> Option<Arrival<'a>> {
        if let Some((connection, transport)) = self.open.get_mut(&from)
            && let Some(length) = transport.open(datagram, payload)
        {
            let connection = *connection;
            if length == 0 {
                self.disconnect(connection);
                return Some(Arrival::Left(connection));
            }
            return Some(Arrival::Payload(connection, &payload[..length]));
        }
        // Only whoever made the request and got the answer can seal this, so it ends any doubt of the address.
        let length = self.half_open.get_mut(&from)?.transport.open(datagram, payload)?;
        let HalfOpen { guest, transport, .. } = self.half_open.remove(&from).filter(|_| length > 0)?;
        self.open.insert(from, (guest.connection, transport));
        self.requests_in_all.refund(REFUND);
        self.requests_from.refund(from.ip(), REFUND);
        Some(Arrival::Guest(Box::new(guest), &payload[..length]))
    }

    pub(crate) fn tell_status(&mut self, to: SocketAddr, token: [u8; 8], status: ServerStatus) {
        self.status_bytes.spend(self.uplink.send(to, &status::reply(token, status), true));
    }

    /// Once a tick: forgets those who never came, and answers as many connect requests as may be.
    pub(crate) fn answer_requests(
        &mut self,
        password: &str,
        now: Duration,
        admit: impl Fn(&Self, &Caller) -> Verdict,
    ) {
        self.half_open.retain(|_, it| now <= it.expires);
        [&mut self.requests_from, &mut self.statuses_from].into_iter().for_each(|quota| quota.tidy(now));
        for _ in 0..REQUESTS_PER_TICK.min(self.requests.len()) {
            if self.answer_bytes.has_any(now)
                && self.requests_in_all.take(now)
                && let Some((address, request)) = self.requests.pop_front()
                && let Some(reply) = self.answer(address, request, password, now, &admit)
            {
                self.answer_bytes.spend(self.uplink.send(address, &reply, true));
            }
        }
    }

    fn answer(
        &mut self,
        address: SocketAddr,
        request: Vec<u8>,
        password: &str,
        now: Duration,
        admit: impl Fn(&Self, &Caller) -> Verdict,
    ) -> Option<Vec<u8>> {
        // A second ticket would void the first, which may be on its way.
        if let Some(earlier) = self.half_open.get(&address).filter(|it| it.request == request) {
            return Some(earlier.reply.clone());
        }
        let Some((hello, responder)) = handshake::read_request(password, &request) else {
            return Some(handshake::rebuff(&request));
        };
        let caller = Caller { address, key: self.uplink.socket.key_of(address), hello };
        let verdict = admit(self, &caller)?;
        let patience = self.patience.as_secs().try_into().unwrap_or(u16::MAX);
        let (reply, transport, session) =
            responder.answer(&verdict.clone().map(|player| Ticket { player, patience }))?;
        if let Ok(player) = verdict {
            self.tickets += 1;
            let connection = ConnectionId { number: self.tickets, address };
            // A request is as long as its sender's socket allows.
            let max_payload = request.len().min(largest_datagram(&*self.uplink.socket)) - SEAL_BYTES;
            let guest = Guest { caller, connection, player, session, max_payload };
            let (reply, expires) = (reply.clone(), now + TICKET_LIFE);
            self.half_open.insert(address, HalfOpen { guest, transport, request, reply, expires });
        }
        Some(reply)
    }
}
