//! Clients coming, dropping out, coming back and going.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use oxops_sim::PlayerId;

use super::Server;
use super::peer::Peer;
use crate::DisconnectReason;
use crate::link::ConnectionId;
use crate::link::handshake::Identity;
use crate::link::listener::Guest;
use crate::wire::message::{NAME_LENGTH, Notice, one_line};

/// How long a seat, with its human and its score, is kept for a client that has fallen silent.
const GRACE: Duration = Duration::from_secs(30);
/// A farewell is not acknowledged, so it is said this often.
const FAREWELLS: usize = 3;

fn seat_of(peers: &BTreeMap<PlayerId, Peer>, identity: &Identity) -> Option<PlayerId> {
    peers.iter().find(|(_, peer)| peer.identity == *identity).map(|(&player, _)| player)
}

impl Server {
    /// Gives tickets to those who have asked to connect, or tells them why not.
    pub(super) fn accept_connections(&mut self) {
        self.listener.keep_up(self.now);
        self.listener.answer_requests(&self.options.password, self.now, |listener, address, hello| {
            if self.options.bans(address) {
                return Err(DisconnectReason::Banned);
            }
            if let Some(objection) = self.build.objection_to(&hello.build) {
                return Err(objection.tamed());
            }
            if let Some(player) = seat_of(&self.peers, &hello.identity) {
                return Ok(player);
            }
            // A ticket holds a number but no seat, or asking alone could fill the server.
            let is_free = |player: &PlayerId| {
                !self.peers.contains_key(player)
                    && listener
                        .guests()
                        .all(|guest| guest.player != *player || guest.hello.identity == hello.identity)
            };
            let has_room = self.peers.len() < self.options.max_players.into();
            (0..PlayerId::LIMIT)
                .map(PlayerId)
                .find(is_free)
                .filter(|_| has_room)
                .ok_or(DisconnectReason::Full)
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
            gone.extend((silence > self.listener.patience + GRACE).then_some(player));
        }
        gone.into_iter().for_each(|player| self.remove(player, &"did not come back"));
    }

    pub(super) fn let_in(&mut self, guest: &Guest) {
        let player = guest.player;
        let is_back = seat_of(&self.peers, &guest.hello.identity) == Some(player);
        if self.options.bans(guest.address) {
            return self.say_farewell(guest.connection, &DisconnectReason::Banned);
        }
        if !is_back
            && (self.peers.len() >= self.options.max_players.into() || self.peers.contains_key(&player))
        {
            return self.say_farewell(guest.connection, &DisconnectReason::Full);
        }
        let mut peer = Peer::new(guest, self.free_name(&guest.hello.name), self.now);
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
        tracing::info!("{} {} from {}", peer.name, if is_back { "is back" } else { "joined" }, guest.address);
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
        self.remove(player, &format_args!("was told: {why}"));
    }

    fn say_farewell(&mut self, connection: ConnectionId, why: &DisconnectReason) {
        /// A first byte with its lowest bit set, which no other packet has.
        const FAREWELL: u8 = 1;
        let payload = crate::encode(&(FAREWELL, why));
        (0..FAREWELLS).for_each(|_| self.listener.send(connection, &payload));
        self.listener.disconnect(connection);
    }

    pub(super) fn remove(&mut self, player: PlayerId, what_happened: &dyn Display) {
        let Some(peer) = self.peers.remove(&player) else { return };
        tracing::info!("{} {what_happened}", peer.name);
        self.connections.retain(|_, other| *other != player);
        self.round.remove(player);
        self.broadcast(&Notice::Left(player));
    }
}
