//! Sharing out the uplink, and the time for working out who sees what.
//!
//! Clients take turns. A tight budget makes the turns come round less often, and never skips anybody.

use std::ops::Bound;

use oxops_sim::operators::Sway;
use oxops_sim::{PlayerId, TICK};

use super::Server;
use super::interest::{Interest, Look};
use super::peer::Peer;
use super::view::Scene;
use crate::link::MAX_PAYLOAD_BYTES;
use crate::wire::forces::Forces;
use crate::wire::records::{Class, Key, Own};

/// Packets are no smaller than this, or their 47 bytes of headers would take most of the budget.
const LEAST_PAYLOAD_BYTES: usize = 140;
const HEADER_BYTES: usize = 47;
/// Each client gets a new look round this often, at least; a few clients get one in every tick.
const TICKS_PER_LOOK: usize = 12;
const LEAST_LOOKS_PER_TICK: usize = 4;
/// The most further packets in a tick for a client that has many messages waiting, such as a download.
const EXTRA_PACKETS: usize = 8;

/// Whose turn it was last.
#[derive(Debug, Default)]
pub(super) struct Turns {
    look: PlayerId,
    packet: PlayerId,
    download: usize,
}

impl Server {
    /// The connected client that comes after another.
    fn after(&self, last: PlayerId) -> Option<PlayerId> {
        let all = self.peers.range((Bound::Excluded(last), Bound::Unbounded)).chain(&self.peers);
        all.filter(|(_, peer)| peer.connection.is_some()).map(|(&player, _)| player).next()
    }

    pub(super) fn look_around(&mut self) {
        let count = self.clients();
        for _ in 0..count.div_ceil(TICKS_PER_LOOK).max(LEAST_LOOKS_PER_TICK).min(count) {
            let Some(player) = self.after(self.turns.look) else { return };
            self.turns.look = player;
            self.look_for(player);
        }
    }

    fn look_for(&mut self, player: PlayerId) -> Option<()> {
        let view = self.peers.get_mut(&player)?.view.as_mut()?;
        let (eyes, is_own) = self.round.eyes(player)?;
        let (world, snapshot, own) =
            (&self.round.game.world, &self.round.snapshot, Key::new(Class::Human, eyes.slot()));
        let camera = self.round.camera(player, view.looks);
        let look = Look::new(world.map(), snapshot, world.humans().get(eyes)?, camera, view.looks);
        (view.looks, view.eye) = (view.looks + 1, look.eye);
        let subjects = self.round.bulletin.subjects(self.round.addressee(player));
        for (key, interest) in look.finds().chain(subjects).filter(|&(key, _)| key != own) {
            view.notice(key, interest, self.tick);
            if interest.is_enemy_in_sight {
                view.measure(key, snapshot, self.tick, &mut self.staleness);
            }
        }
        if !is_own {
            view.notice(own, Interest::WATCHED, self.tick);
        }
        Some(())
    }

    /// Downloads get their share, then everybody a turn, and whoever has messages waiting gets what is left.
    pub(super) fn send(&mut self) {
        let loading = self.with_backlog(|peer| peer.view.is_none() && peer.downloaded.is_some());
        for _ in 0..loading.len() {
            if self.listener.grant_download(MAX_PAYLOAD_BYTES + HEADER_BYTES, self.now) {
                self.turns.download = (self.turns.download + 1) % loading.len();
                self.send_to(loading[self.turns.download], MAX_PAYLOAD_BYTES, false);
            }
        }
        let count = self.clients();
        let share =
            self.listener.rate.map_or(usize::MAX, |rate| (rate * TICK.as_secs_f64()) as usize / count.max(1));
        let bytes = share.saturating_sub(HEADER_BYTES).clamp(LEAST_PAYLOAD_BYTES, MAX_PAYLOAD_BYTES);
        for _ in 0..count {
            let Some(player) = self.after(self.turns.packet).filter(|_| self.listener.may_send(self.now))
            else {
                return;
            };
            self.turns.packet = player;
            self.send_to(player, bytes, true);
        }
        let waiting = self.with_backlog(|_| true);
        for &player in std::iter::repeat_n(&waiting, EXTRA_PACKETS).flatten() {
            if self.peers[&player].channel.has_more() && self.listener.may_send(self.now) {
                self.send_to(player, MAX_PAYLOAD_BYTES, false);
            }
        }
    }

    fn with_backlog(&self, counts: impl Fn(&Peer) -> bool) -> Vec<PlayerId> {
        let waiting = self
            .peers
            .iter()
            .filter(|(_, peer)| peer.connection.is_some() && peer.channel.has_more() && counts(peer));
        waiting.map(|(&player, _)| player).collect()
    }

    fn send_to(&mut self, player: PlayerId, bytes: usize, with_scene: bool) -> Option<()> {
        let peer = self.peers.get_mut(&player)?;
        let connection = peer.connection?;
        peer.feed(&self.rotation[self.playing].packed);
        peer.post(&self.round.bulletin, self.round.addressee(player), self.now);
        let scene = (with_scene && peer.view.is_some()).then(|| Scene {
            tick: self.tick,
            snapshot: &self.round.snapshot,
            own: Own { input: peer.inputs.last.0.0.into(), ..self.round.own(player, self.tick) },
            forces: Sway::of(&self.round.game.world, player).as_ref().map(Forces::of),
            body: self
                .round
                .game
                .world
                .player(player)
                .map(|player| Key::new(Class::Human, player.human.slot())),
        });
        peer.write(&mut self.packet, bytes, scene.as_ref(), self.now);
        self.listener.send(connection, self.packet.as_bytes());
        Some(())
    }
}
