//! One playing of a mission: the match, and how each client looks on it.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec3;
use oxops_content::{Mission, mode_traits};
use oxops_sim::math::wrap;
use oxops_sim::online::Body;
use oxops_sim::rules::{Character, Match, Mode};
use oxops_sim::show::{self, Kind};
use oxops_sim::{Command, Human, HumanId, Play, PlayerId, PlayerInput, ScenarioError, Status, TICK};

use super::Options;
use super::bulletin::{Addressee, Bulletin};
use super::cast::Cast;
use super::snapshot::Snapshot;
use crate::wire::records::{Own, angle_steps};

/// The ticks from the verdict to the next round, in which the scoreboard is shown.
const INTERMISSION: u32 = 300;
/// A turn of the view in one tick that is too large to be recoil or a ride, in radians.
const SUDDEN_TURN: f32 = 0.15;
/// Every other look for somebody in a cut scene is from where its camera will be in so many ticks.
const FORESIGHT: u32 = 25;

/// What one client sees.
#[derive(Debug, Default)]
struct Viewer {
    /// Whom it follows while it has no human.
    watched: Option<HumanId>,
    /// The human that it has, or had last.
    body: Option<HumanId>,
    /// How many ticks old its picture was when that was last known.
    lag: u8,
    /// The yaw that its view will have after this tick, unless the world turns it.
    yaw: Option<f32>,
    /// How often logic has turned it, and in which life and to which yaw it last did.
    turns: i32,
    turned: Option<(u32, f32)>,
}

pub(super) struct Round {
    pub(super) game: Match<Arc<dyn Mode>>,
    /// Whether the players are on two sides. It is known before the script has run, for the lobby.
    pub(super) has_sides: bool,
    pub(super) snapshot: Snapshot,
    pub(super) bulletin: Bulletin,
    pub(super) cast: Cast,
    viewers: BTreeMap<PlayerId, Viewer>,
}

impl Round {
    pub(super) fn new(mission: &Mission, options: &Options, seed: u64) -> Result<Self, ScenarioError> {
        let game = Arc::clone(&options.mode).begin(mission.scenario(), seed, options.plugins.clone())?;
        let mut snapshot = Snapshot::default();
        snapshot.take(&game.world);
        let cast = Cast::new(&Character::all(game.world.points()), &game.world);
        let are_allies = game.world.mode().is_some_and(|mode| mode_traits(&mode).allies_players);
        let has_sides = game.state.sides.len() > 1 && !are_allies;
        Ok(Self { game, has_sides, snapshot, bulletin: Bulletin::default(), cast, viewers: BTreeMap::new() })
    }

    pub(super) fn is_over(&self) -> bool {
        self.game
            .world
            .closes_at()
            .is_some_and(|end| self.game.world.tick().saturating_sub(end) >= INTERMISSION)
    }

    pub(super) fn admit(&mut self, player: PlayerId, plays: bool) {
        self.viewers.entry(player).and_modify(|viewer| viewer.turned = None);
        self.game.state.admit(&self.game.world, player, plays);
    }

    pub(super) fn remove(&mut self, player: PlayerId) {
        self.viewers.remove(&player);
        self.game.inputs.commands.extend(self.game.state.remove(player));
    }

    /// Gives a player's input for the next tick, and how old their picture was if that is known.
    pub(super) fn steer(&mut self, player: PlayerId, input: PlayerInput, lag: Option<u32>) {
        let viewer = self.viewers.entry(player).or_default();
        viewer.lag = lag.map_or(viewer.lag, |lag| lag.try_into().unwrap_or(u8::MAX));
        viewer.yaw = input.yaw.filter(|_| !self.game.world.is_locked(player)).or(viewer.yaw);
        self.game.steer(player, PlayerInput { lag: viewer.lag, ..input });
    }

    /// Runs a tick with some more commands, and gives the place of the first of those among all. A mission that
    /// nobody plays waits for them.
    pub(super) fn step(&mut self, commands: impl Iterator<Item = Command>) -> Option<usize> {
        let game = &mut self.game;
        game.prepare();
        let is_vacant = game.world.players().next().is_none() && game.world.status() == Status::Playing;
        // Whoever waits for a life, or for a mode's next round, has no human but needs the time to pass.
        let mut seats = game.state.seats.values().filter(|seat| seat.plays).peekable();
        let is_deserted = is_vacant && seats.peek().is_none();
        // In co-op the last one who had a life may have gone, and a mission gives no verdict without a human.
        if is_vacant
            && !is_deserted
            && game.world.play() == Play::Mission
            && seats.all(|seat| game.state.wait(&game.world, seat).is_none())
        {
            game.inputs.commands.push(Command::End(Status::Failed));
        }
        let first = game.inputs.commands.len();
        game.inputs.commands.extend(commands.chain(self.cast.entrances()));
        if is_deserted && game.inputs.commands.is_empty() {
            game.inputs.players.clear();
            return None;
        }
        game.advance();
        self.snapshot.take(&game.world);
        self.bulletin.take(&game.world);
        self.cast.welcome(&game.world);
        for (&player, viewer) in &mut self.viewers {
            viewer.body = game.world.player(player).map(|it| it.human).or(viewer.body);
        }
        self.note_turns();
        Some(first)
    }

    /// The corpses of the players who are out, and watch. To the world they are bots.
    pub(super) fn left_bodies(&self) -> Vec<HumanId> {
        let out = self.game.state.seats.iter().filter(|(_, seat)| seat.plays && seat.body.is_none());
        let bodies = out.filter_map(|(player, _)| self.viewers.get(player)?.body);
        bodies.filter(|&id| self.game.world.humans().get(id).is_some_and(|it| !it.is_alive())).collect()
    }

    /// A client says which way it faces in every input, so it must be told of a turn that it has not foreseen.
    fn note_turns(&mut self) {
        let (world, seats) = (&self.game.world, &self.game.state.seats);
        for (&player, viewer) in &mut self.viewers {
            let yaw = world.player(player).map(|it| it.view_yaw);
            let expected = std::mem::replace(&mut viewer.yaw, yaw);
            if let (Some(yaw), Some(expected), Some(seat)) = (yaw, expected, seats.get(&player))
                && wrap(yaw - expected).abs() > SUDDEN_TURN
                && world.player_human(player).is_some_and(Human::is_alive)
                && !world.is_swayed(player)
            {
                (viewer.turns, viewer.turned) = (viewer.turns.wrapping_add(1), Some((seat.life, yaw)));
            }
        }
    }

    /// A client as logic's audiences know it. One who waits for a life is still of their team.
    pub(super) fn addressee(&self, player: PlayerId) -> Addressee {
        let (world, roster) = (&self.game.world, &self.game.state);
        let team = world.viewer(player).team.or_else(|| roster.team_of(roster.seats.get(&player)?));
        Addressee { viewer: show::Viewer { player, team }, body: world.player(player).map(|it| it.human) }
    }

    /// The place and the yaw of a client's camera for one look, while it is not at anybody's eyes.
    pub(super) fn camera(&self, player: PlayerId, look: u32) -> Option<(Vec3, f32)> {
        let (world, viewer) = (&self.game.world, self.addressee(player).viewer);
        let scenes = world.show().of_kind(Kind::Scene).iter().filter(|it| it.audience.includes(viewer));
        // Looks take turns in twos and threes for other ends, and this must fall in with neither.
        let tick = world.tick().saturating_add(if look % 5 < 2 { FORESIGHT } else { 0 });
        let frame = scenes.max_by_key(|it| it.since).and_then(|it| it.frame(tick, 1.0, |at| world.focus(at)));
        frame.map(|it| (it.position, it.yaw)).or_else(|| world.camera(player).map(|it| (it.position, it.yaw)))
    }

    fn watched(&self, player: PlayerId) -> Option<HumanId> {
        self.viewers.get(&player)?.watched
    }

    /// Lets a client without a human watch the next living player or, if there is none, the next character.
    pub(super) fn watch_next(&mut self, player: PlayerId) {
        let roster = &self.game.state;
        let Some(seat) = roster.seats.get(&player) else { return };
        // Whoever is still on one of several sides must not spy for it.
        let team = roster.team_of(seat).filter(|_| roster.sides.len() > 1);
        let after = self.watched(player).map_or(0, |id| id.slot() + 1);
        let humans = self.game.world.humans().iter();
        let living = humans.filter(|(_, it)| it.is_alive() && team.is_none_or(|team| team == it.team));
        let next =
            living.min_by_key(|(id, human)| (human.player.is_none(), id.slot() < after)).map(|(id, _)| id);
        self.viewers.entry(player).or_default().watched = next;
    }

    /// The human through whose eyes a client sees, and whether it is the client's own.
    pub(super) fn eyes(&mut self, player: PlayerId) -> Option<(HumanId, bool)> {
        if let Some(human) = self.game.state.seats.get(&player)?.body {
            return Some((human, true));
        }
        if self.watched(player).and_then(|id| self.game.world.humans().get(id)).is_none_or(Human::is_corpse) {
            self.watch_next(player);
        }
        Some((self.watched(player)?, false))
    }

    /// All of a client's own record but the number of its last input, in a tick of the server's.
    pub(super) fn own(&self, player: PlayerId, tick: u32) -> Own {
        let (world, Some(seat)) = (&self.game.world, self.game.state.seats.get(&player)) else {
            return Own::default();
        };
        let mut own = match seat.body.and(Body::of(world, player).zip(world.player_human(player))) {
            Some((body, human)) => Own {
                life: seat.life as i32,
                kind: human.kind.into(),
                first_yaw: angle_steps(seat.first_yaw),
                ..Own::of(&body)
            },
            None => {
                Own { watched: self.watched(player).map_or(0, |id| id.slot() as i32 + 1), ..Own::default() }
            }
        };
        own = world.player(player).map_or(own, |player| own.with_score(&player.statistics));
        if let Some(viewer) = self.viewers.get(&player) {
            let turned = viewer.turned.filter(|&(life, _)| life == seat.life);
            (own.turns, own.first_yaw) =
                (viewer.turns, turned.map_or(own.first_yaw, |(_, yaw)| angle_steps(yaw)));
        }
        if self.bulletin.is_in_use() || !world.groups().is_empty() {
            own.clock = world.tick().wrapping_sub((tick as u16).into()).cast_signed();
        }
        own.respawn = self.game.state.wait(world, seat).map_or(0, |wait| (TICK * wait).as_secs() as i32 + 1);
        own.status = match (world.status(), seat.side) {
            _ if let Some((winner, team)) = world.winner().zip(self.addressee(player).viewer.team) => {
                if winner == team {
                    Status::Complete
                } else {
                    Status::Failed
                }
            }
            (Status::Complete, Some(1)) => Status::Failed,
            (Status::Failed, Some(1)) => Status::Complete,
            (status, _) => status,
        } as i32;
        (own.message, own.messages) =
            (world.message().map_or(0, |it| i32::from(it.number) + 1), self.snapshot.messages);
        let line =
            |line| world.event_point(line).filter(|_| world.play() == Play::Mission).map_or(0, |it| it.id);
        [own.line_0, own.line_1, own.line_2] = [0, 1, 2].map(line);
        own
    }
}
