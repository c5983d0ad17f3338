//! The lobby: sides, readiness, and when a round that waits begins.

use std::collections::BTreeMap;
use std::time::Duration;

use oxops_sim::PlayerId;

use super::Server;
use super::peer::Peer;
use crate::lobby::{MAX_BANNED, MAX_ROTATION};
use crate::wire::message::Notice;
use crate::{Lobby, Member, Readiness, Role};

/// How long half of the players wait for the rest, where no host says when to begin.
const COUNTDOWN: Duration = Duration::from_secs(30);
/// Changes are told once in so many ticks for each sixteen clients, since the news grows with them too.
const TICKS_PER_NEWS: u32 = 4;

/// What a player has chosen. It outlasts their connection, and the side outlasts the round.
#[derive(Clone, Copy, Debug, Default)]
struct Choice {
    side: Option<usize>,
    is_ready: bool,
}

#[derive(Debug, Default)]
pub(super) struct Gathering {
    /// Whether the round is waiting to begin.
    pub(super) is_open: bool,
    choices: BTreeMap<PlayerId, Choice>,
    deadline: Option<Duration>,
    /// Those who sit this tick out, to come back on the other side.
    crossing: Vec<PlayerId>,
    /// What everybody was told last.
    told: Lobby,
}

impl Gathering {
    /// What was agreed to is no longer what will be played.
    pub(super) fn begin_round(&mut self, is_open: bool) {
        (self.is_open, self.deadline) = (is_open, None);
        self.choices.values_mut().for_each(|choice| choice.is_ready = false);
    }

    pub(super) fn forget(&mut self, player: PlayerId) {
        self.choices.remove(&player);
    }

    pub(super) fn set_ready(&mut self, player: PlayerId, is_ready: bool) {
        self.choices.entry(player).or_default().is_ready = is_ready;
    }
}

impl Server {
    /// Makes this round, and each new one, wait in the lobby.
    pub fn gather(&mut self) {
        (self.options.has_lobby, self.gathering.is_open) = (true, true);
    }

    /// The side that a client is on, or will be. A spectator has none.
    pub(super) fn side_of(&self, player: PlayerId) -> Option<usize> {
        self.peers.get(&player).filter(|peer| !peer.is_spectator)?;
        let seated = || self.round.game.state.seats.get(&player)?.side;
        let chosen = || self.gathering.choices.get(&player)?.side;
        if self.round.has_sides { seated().or_else(chosen) } else { Some(0) }
    }

    /// Puts a player on a side. During a round that costs them their life.
    pub(super) fn choose_side(&mut self, player: PlayerId, side: usize) {
        if !self.round.has_sides || side > 1 || self.side_of(player) == Some(side) {
            return;
        }
        self.gathering.choices.entry(player).or_default().side = Some(side);
        if let Some(seat) = self.round.game.state.seats.get_mut(&player).filter(|it| it.side != Some(side)) {
            (seat.side, seat.plays) = (Some(side), false);
            self.gathering.crossing.push(player);
        }
    }

    /// Lets a client watch, or play again.
    pub(super) fn spectate(&mut self, player: PlayerId, is_spectator: bool) {
        let plays = !is_spectator && !self.gathering.crossing.contains(&player);
        self.peers.entry(player).and_modify(|peer| peer.is_spectator = is_spectator);
        self.round.game.state.seats.entry(player).and_modify(|seat| seat.plays = plays);
    }

    /// Gives a client that has loaded the round its seat, on the side that it has chosen.
    pub(super) fn seat(&mut self, player: PlayerId, plays: bool) {
        let chosen =
            self.gathering.choices.get(&player).and_then(|it| it.side).filter(|_| self.round.has_sides);
        self.round.admit(player, plays);
        self.round.game.state.seats.entry(player).and_modify(|seat| seat.side = chosen.or(seat.side));
    }

    /// Follows a tick: shares out newcomers, begins the round once that is due, and tells everybody.
    pub(super) fn keep_lobby(&mut self) {
        for player in std::mem::take(&mut self.gathering.crossing) {
            let plays = self.peers.get(&player).is_some_and(|peer| !peer.is_spectator);
            self.round.game.state.seats.entry(player).and_modify(|seat| seat.plays = plays);
        }
        if self.gathering.is_open {
            self.share_out();
            self.count_down();
        }
        let is_due = self.tick.is_multiple_of(TICKS_PER_NEWS * (1 + self.peers.len() as u32 / 16));
        if self.gathering.is_open != self.gathering.told.is_open || self.gathering.is_open && is_due {
            let lobby = self.lobby();
            // A client that is behind misses a change, and asks. It must not miss the beginning.
            let is_vital = lobby.is_open != self.gathering.told.is_open;
            if lobby != self.gathering.told {
                let notice = Notice::Lobby(lobby.clone());
                let tell = if is_vital { Peer::tell } else { Peer::mention };
                self.peers.values_mut().for_each(|peer| tell(peer, &notice));
                self.gathering.told = lobby;
            }
        }
    }

    /// Puts whoever has no side on the smaller one.
    fn share_out(&mut self) {
        let sideless =
            self.peers.iter().filter(|&(&it, peer)| !peer.is_spectator && self.side_of(it).is_none());
        for player in sideless.map(|(&player, _)| player).collect::<Vec<_>>() {
            let size = |side| self.peers.keys().filter(|&&other| self.side_of(other) == Some(side)).count();
            self.choose_side(player, usize::from(size(1) < size(0)));
        }
    }

    fn count_down(&mut self) {
        let players = self.members().filter(|it| it.side.is_some() && it.readiness != Readiness::Away);
        let (count, ready) = players.fold((0, 0), |(all, ready), it| {
            (all + 1, ready + usize::from(it.readiness == Readiness::Ready))
        });
        let is_wanted = self.host.is_none() && ready > 0 && 2 * ready >= count;
        let Gathering { deadline, is_open, .. } = &mut self.gathering;
        *deadline = is_wanted.then(|| deadline.unwrap_or(self.now + COUNTDOWN));
        if deadline.take_if(|deadline| ready == count || self.now >= *deadline).is_some() {
            *is_open = false;
        }
    }

    fn members(&self) -> impl Iterator<Item = Member> {
        self.peers.iter().filter(|(_, peer)| peer.role != Role::Editor).map(|(&player, peer)| {
            let is_ready = self.gathering.choices.get(&player).is_some_and(|choice| choice.is_ready);
            let readiness = match peer.view {
                _ if self.host == Some(peer.identity) => Readiness::Host,
                _ if peer.connection.is_none() => Readiness::Away,
                None => {
                    let whole = self.rotation[self.playing].packed.len().max(1) as u64;
                    Readiness::Loading((100 * peer.download.unwrap_or(0) as u64 / whole).min(99) as u8)
                }
                Some(_) if is_ready => Readiness::Ready,
                Some(_) => Readiness::Waiting,
            };
            // One who has joined during a round gets a side with their first life.
            let side = (!peer.is_spectator).then(|| self.side_of(player).unwrap_or(0) as u8);
            Member { player, side, readiness }
        })
    }

    /// The lobby as it is now.
    pub(crate) fn lobby(&self) -> Lobby {
        let settings = &self.options.settings.config().server;
        let left = |deadline: Duration| deadline.saturating_sub(self.now).as_secs_f32().ceil() as u8;
        Lobby {
            is_open: self.gathering.is_open,
            starts_in: self.gathering.deadline.map(left),
            has_sides: self.round.has_sides,
            members: self.members().collect(),
            mode: settings.mode.clone(),
            bots: settings.bots,
            bot_skill: settings.bot_skill.clone(),
            rotation: self.queued().take(MAX_ROTATION).map(str::to_owned).collect(),
            next: self.name_of_next(),
            banned: self.bans.all().iter().rev().take(MAX_BANNED).map(|ban| ban.label()).collect(),
        }
    }

    /// Runs the command behind one of an admin's buttons. They are shown what it has changed, or else its answer.
    pub(super) fn press(&mut self, player: PlayerId, line: &str) {
        let before = (self.round_number, self.lobby());
        let reply = self.run_command(Some(player), line);
        let (round, lobby) = (self.round_number, self.lobby());
        let notice = match reply {
            Some(text) if before.0 == round && before.1 == lobby => Notice::Chat { from: None, text },
            _ => Notice::Lobby(lobby),
        };
        self.peers.entry(player).and_modify(|peer| peer.tell(&notice));
    }

    /// Tells something to everybody on a client's side. Spectators are a side of their own.
    pub(super) fn tell_side(&mut self, of: PlayerId, notice: &Notice) {
        let standing = |player| (self.side_of(player), self.peers.get(&player).map(|peer| peer.is_spectator));
        let mates: Vec<_> = self.peers.keys().copied().filter(|&it| standing(it) == standing(of)).collect();
        for player in mates {
            self.peers.entry(player).and_modify(|peer| peer.mention(notice));
        }
    }
}
