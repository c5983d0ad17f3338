//! Clients coming, dropping out, coming back and going.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use oxops_sim::PlayerId;

use super::bans::Bans;
use super::peer::Peer;
use super::{Options, Server};
use crate::DisconnectReason;
use crate::link::handshake::Identity;
use crate::link::listener::{Caller, Guest, Listener, Verdict};
use crate::link::uplink::is_on_local_network;
use crate::link::{ConnectionId, GRACE};
use crate::text::{NAME_LENGTH, one_line};
use crate::wire::message::Notice;

/// A farewell is not acknowledged, so it is said this often.
const FAREWELLS: usize = 3;
/// After this much silence a client may be dead, and a caller like it waits to learn that. One who would
/// otherwise be refused waits on less.
const SUSPICIOUS: Duration = Duration::from_secs(1);
const FAINTLY_SUSPICIOUS: Duration = Duration::from_millis(100);

/// The seats, as a caller finds them.
struct Seats<'a> {
    peers: &'a BTreeMap<PlayerId, Peer>,
    host: Option<Identity>,
}

impl Seats<'_> {
    /// The seats that may have been a caller's before its program was restarted: those of the same name and role,
    /// from the same key or else the same IP address.
    fn like(&self, caller: &Caller) -> impl Iterator<Item = (PlayerId, &Peer)> {
        let is_like = move |peer: &Peer| {
            let is_from_there =
                peer.key == caller.key && (peer.key.is_some() || peer.address.ip() == caller.address.ip());
            is_from_there && peer.wanted_name == caller.hello.name && peer.role == caller.hello.role
        };
        let guests = self.peers.iter().filter(|(_, peer)| Some(peer.identity) != self.host);
        guests.filter(move |(_, peer)| is_like(peer)).map(|(&player, peer)| (player, peer))
    }

    /// The seats that a caller can come back to: its own, and then its ghosts'.
    fn of(&self, caller: &Caller) -> impl Iterator<Item = PlayerId> {
        let own = self.peers.iter().filter(|(_, peer)| peer.identity == caller.hello.identity);
        let ghosts = self.like(caller).filter(|(_, peer)| peer.connection.is_none());
        own.map(|(&player, _)| player).chain(ghosts.map(|(player, _)| player))
    }

    fn assign(&self, listener: &Listener, caller: &Caller, most: usize, now: Duration) -> Verdict {
        // A ticket holds a number but no seat, or asking alone could fill the server.
        let is_unpromised = |player: &PlayerId| {
            let mut holders = listener.guests().filter(|guest| guest.player == *player);
            holders.all(|guest| guest.caller.hello.identity == caller.hello.identity)
        };
        let is_own = |player: &PlayerId| self.peers[player].identity == caller.hello.identity;
        if let Some(player) = self.of(caller).find(|player| is_own(player) || is_unpromised(player)) {
            return Some(Ok(player));
        }
        let has_room = self.peers.len() < most;
        let doubt = if has_room { SUSPICIOUS } else { FAINTLY_SUSPICIOUS };
        if self.like(caller).any(|(_, peer)| peer.connection.is_some() && now > peer.heard + doubt) {
            return None;
        }
        let mut free = (0..PlayerId::LIMIT).map(PlayerId).filter(|player| !self.peers.contains_key(player));
        Some(free.find(is_unpromised).filter(|_| has_room).ok_or(DisconnectReason::Full))
    }
}

/// A host may share its address with somebody whom it has banned.
fn is_banned(caller: &Caller, host: Option<Identity>, options: &Options, bans: &Bans) -> bool {
    host != Some(caller.hello.identity)
        && (options.bans(caller.address) || bans.covers(caller.address, caller.key))
}

impl Server {
    /// Gives tickets to those who have asked to connect, or tells them why not.
    pub(super) fn accept_connections(&mut self) {
        let seats = Seats { peers: &self.peers, host: self.host };
        self.listener.answer_requests(&self.options.password, self.now, |listener, caller| {
            if is_banned(caller, self.host, &self.options, &self.bans) {
                return Some(Err(DisconnectReason::Banned));
            }
            if let Some(objection) = self.build.objection_to(&caller.hello.build) {
                return Some(Err(objection.sanitized()));
            }
            seats.assign(listener, caller, self.options.max_players.into(), self.now)
        });
    }

    /// Disconnects clients that have fallen silent, and frees their seats once they have stayed away.
    pub(super) fn drop_the_silent(&mut self) {
        let mut gone = Vec::new();
        for (&player, peer) in &mut self.peers {
            let silence = self.now.saturating_sub(peer.heard);
            if let Some(connection) = peer.connection.take_if(|_| silence > self.listener.patience) {
                tracing::info!("{} has fallen silent", peer.name);
                self.listener.disconnect(connection);
                self.connections.remove(&connection);
                peer.view = None;
            }
            // The host falls silent whenever its window does, for however long.
            let is_host = Some(peer.identity) == self.host;
            gone.extend((silence > self.listener.patience + GRACE && !is_host).then_some(player));
        }
        gone.into_iter().for_each(|player| self.remove(player, &"did not come back"));
    }

    pub(super) fn let_in(&mut self, guest: &Guest) {
        let (player, caller) = (guest.player, &guest.caller);
        let is_back = Seats { peers: &self.peers, host: self.host }.of(caller).any(|seat| seat == player);
        if is_banned(caller, self.host, &self.options, &self.bans) {
            return self.say_farewell(guest.connection, &DisconnectReason::Banned);
        }
        if !is_back
            && (self.peers.len() >= self.options.max_players.into() || self.peers.contains_key(&player))
        {
            return self.say_farewell(guest.connection, &DisconnectReason::Full);
        }
        let mut peer = Peer::new(guest, self.free_name(&caller.hello.name), self.now);
        let is_local = caller.key.is_none() && is_on_local_network(caller.address.ip());
        peer.is_metered = self.listener.uplink.rate.is_some()
            && self.host != Some(peer.identity)
            && (!is_local || self.options.limits_local);
        if let Some(earlier) = self.peers.remove(&player) {
            (peer.name, peer.is_spectator, peer.failed_logins) =
                (earlier.name, earlier.is_spectator, earlier.failed_logins);
            if let Some(connection) = earlier.connection {
                self.listener.disconnect(connection);
                self.connections.remove(&connection);
            }
        } else {
            self.broadcast(&Notice::Joined { player, name: peer.name.clone(), is_new: true });
        }
        let how = if is_back { "is back" } else { "joined" };
        tracing::info!(
            "{} {how} {}{}",
            peer.name,
            if peer.key.is_some() { "" } else { "from " },
            peer.origin()
        );
        let present = self.peers.iter().map(|(&other, it)| (other, it.name.clone()));
        for (player, name) in present.chain([(player, peer.name.clone())]) {
            peer.tell(&Notice::Joined { player, name, is_new: false });
        }
        if self.host == Some(peer.identity) {
            peer.is_admin = true;
            peer.tell(&Notice::LoggedIn);
        }
        self.connections.insert(guest.connection, player);
        self.peers.insert(player, peer);
        self.tell_round(player);
    }

    /// The name that a client wants, with a number after it if somebody else has it.
    fn free_name(&self, wanted: &str) -> String {
        let wanted =
            Some(one_line(wanted, NAME_LENGTH)).filter(|name| !name.is_empty()).unwrap_or("player".into());
        let mut names = [wanted.clone()].into_iter().chain((2..).map(|number| format!("{wanted}-{number}")));
        names
            .find(|name| self.peers.values().all(|peer| !peer.name.eq_ignore_ascii_case(name)))
            .unwrap_or_default()
    }

    fn broadcast(&mut self, notice: &Notice) {
        self.peers.values_mut().for_each(|peer| peer.tell(notice));
    }

    /// Throws a client out, and tells it why.
    pub(super) fn dismiss(&mut self, player: PlayerId, why: &DisconnectReason) {
        if let Some(connection) = self.peers.get(&player).and_then(|peer| peer.connection) {
            self.say_farewell(connection, why);
        }
        if matches!(why, DisconnectReason::Kicked(_) | DisconnectReason::Banned) {
            self.broadcast(&Notice::Removed { player, is_banned: *why == DisconnectReason::Banned });
        }
        self.remove(player, &format_args!("was told: {why}"));
    }

    fn say_farewell(&mut self, connection: ConnectionId, why: &DisconnectReason) {
        /// A first byte with its lowest bit set, which no other packet has.
        const FAREWELL: u8 = 1;
        let payload = crate::encode(&(FAREWELL, why));
        (0..FAREWELLS).for_each(|_| _ = self.listener.send(connection, &payload, true));
        self.listener.disconnect(connection);
    }

    pub(super) fn remove(&mut self, player: PlayerId, what_happened: &dyn Display) {
        let Some(peer) = self.peers.remove(&player) else { return };
        tracing::info!("{} {what_happened}", peer.name);
        peer.connection.into_iter().for_each(|connection| self.listener.disconnect(connection));
        self.connections.retain(|_, other| *other != player);
        self.round.remove(player);
        self.gathering.forget(player);
        self.broadcast(&Notice::Left(player));
    }
}
