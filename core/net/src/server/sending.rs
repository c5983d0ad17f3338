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
use crate::link::transport::SEAL_BYTES;
use crate::wire::forces::Forces;
use crate::wire::records::{Class, Key, Own};

/// Packets are no smaller than this on average, or their headers would take most of the budget. The least has
/// room for a segment of the reliable channel.
const USUAL_PAYLOAD_BYTES: usize = 140;
const MIN_PAYLOAD_BYTES: usize = 80;
/// Those of IPv4, of UDP and of the link.
const HEADER_BYTES: usize = 28 + SEAL_BYTES;
/// What downloads leave to each other client in a tick, if they can: a small packet in every third.
const COMFORT_BYTES: f64 = (USUAL_PAYLOAD_BYTES + HEADER_BYTES) as f64 / 3.0;
/// The least and the greatest share of the budget that downloads take ahead of the players.
const DOWNLOADS: (f64, f64) = (0.5, 0.9);
/// Each client gets a new look round this often, at least; a few clients get one in every tick.
const TICKS_PER_LOOK: usize = 12;
const MIN_LOOKS_PER_TICK: usize = 4;
/// The most further packets in a tick for a client that has many messages waiting, such as a download.
const EXTRA_PACKETS: usize = 30;

/// Whose turn it was last.
#[derive(Debug, Default)]
pub(super) struct Turns {
    look: PlayerId,
    packet: PlayerId,
    backlog: PlayerId,
    /// The bytes that downloads may still take in this tick; less than none if they have overdrawn.
    credit: f64,
}

impl Server {
    /// The connected client that comes after another.
    fn after(&self, last: PlayerId) -> Option<PlayerId> {
        let all = self.peers.range((Bound::Excluded(last), Bound::Unbounded)).chain(&self.peers);
        all.filter(|(_, peer)| peer.connection.is_some()).map(|(&player, _)| player).next()
    }

    pub(super) fn look_around(&mut self) {
        let count = self.clients();
        for _ in 0..count.div_ceil(TICKS_PER_LOOK).max(MIN_LOOKS_PER_TICK).min(count) {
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

    /// Whoever is not metered gets all that there is. Of the others, downloads get their share, then everybody a
    /// turn, and whoever has messages waiting gets what is left.
    pub(super) fn send(&mut self) {
        let free = self.those(|peer| !peer.is_metered);
        for &player in &free {
            self.send_to(player, usize::MAX, true);
        }
        self.send_backlog(&free, usize::MAX);

        let metered = self.those(|peer| peer.is_metered);
        let loading = self.those(|peer| peer.is_metered && peer.is_downloading());
        let budget = self.listener.uplink.rate.unwrap_or(0.0) * TICK.as_secs_f64();
        let wanted = (metered.len() - loading.len()) as f64 * COMFORT_BYTES / budget.max(1.0);
        let for_downloads =
            if loading.is_empty() { 0.0 } else { budget * (1.0 - wanted).clamp(DOWNLOADS.0, DOWNLOADS.1) };
        self.turns.credit = self.turns.credit.min(0.0) + for_downloads;
        self.turns.credit -= self.send_backlog(&loading, self.turns.credit.ceil() as usize) as f64;

        let share = ((budget - for_downloads) / metered.len().max(1) as f64) as usize;
        let usual = share.saturating_sub(HEADER_BYTES).max(USUAL_PAYLOAD_BYTES);
        let demand = |peer: &Peer| peer.view.as_ref().map_or(0.0, |view| view.demand);
        let mean =
            metered.iter().map(|player| demand(&self.peers[player])).sum::<f32>() / metered.len() as f32;
        for player in in_turn(&metered, self.turns.packet) {
            if !self.listener.uplink.may_send(self.now) {
                return;
            }
            self.turns.packet = player;
            // Beyond the least, a packet grows with what there is to tell, so that equal news waits equally long.
            let need = if mean > 0.0 { demand(&self.peers[&player]) / mean } else { 1.0 };
            let least = MIN_PAYLOAD_BYTES.max(usual / 2);
            self.send_to(player, least + ((usual - least) as f32 * need) as usize, true);
        }
        self.send_backlog(&metered, usize::MAX);
    }

    /// The connected clients of some kind, in order.
    fn those(&self, counts: impl Fn(&Peer) -> bool) -> Vec<PlayerId> {
        let all = self.peers.iter().filter(|(_, peer)| peer.connection.is_some() && counts(peer));
        all.map(|(&player, _)| player).collect()
    }

    /// Sends these clients packets of messages in turn, until `most` bytes have gone. Gives how many did.
    fn send_backlog(&mut self, players: &[PlayerId], most: usize) -> usize {
        let mut sent = 0;
        for _ in 0..EXTRA_PACKETS {
            let before = sent;
            for player in in_turn(players, self.turns.backlog) {
                let peer = &self.peers[&player];
                let may_send = sent < most && (!peer.is_metered || self.listener.uplink.may_send(self.now));
                if may_send && peer.channel.has_due() {
                    self.turns.backlog = if peer.is_metered { player } else { self.turns.backlog };
                    sent += self.send_to(player, usize::MAX, false).unwrap_or(0);
                }
            }
            if sent == before {
                break;
            }
        }
        sent
    }

    /// Sends a packet with a payload of about `bytes`, and gives what it has taken up on the line.
    fn send_to(&mut self, player: PlayerId, bytes: usize, with_scene: bool) -> Option<usize> {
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
            max_bits: 8 * peer.max_payload,
        });
        peer.write(&mut self.packet, bytes.min(peer.max_payload), scene.as_ref(), self.now);
        Some(self.listener.send(connection, self.packet.as_bytes(), peer.is_metered))
    }
}

/// Sorted players, from the one after `last` round to `last`.
fn in_turn(players: &[PlayerId], last: PlayerId) -> impl Iterator<Item = PlayerId> {
    let (earlier, later) = players.split_at(players.partition_point(|&player| player <= last));
    later.iter().chain(earlier).copied()
}
