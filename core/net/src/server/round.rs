//! One playing of a mission: the match, and how each client looks on it.

use std::collections::BTreeMap;
use std::sync::Arc;

use oxops_content::Mission;
use oxops_sim::online::Body;
use oxops_sim::rules::{Character, Match, Mode};
use oxops_sim::{Command, Human, HumanId, Play, PlayerId, PlayerInput, ScenarioError, Status, TICK};

use super::Options;
use super::cast::Cast;
use super::snapshot::Snapshot;
use crate::wire::records::{Own, angle_steps};

/// The ticks from the verdict to the next round, in which the scoreboard is shown.
const INTERMISSION: u32 = 300;

/// What one client sees.
#[derive(Debug, Default)]
struct Viewer {
    /// Whom it follows while it has no human.
    watched: Option<HumanId>,
    /// How many ticks old its picture was when that was last known.
    lag: u8,
}

pub(super) struct Round {
    pub(super) game: Match<Arc<dyn Mode>>,
    pub(super) snapshot: Snapshot,
    pub(super) cast: Cast,
    viewers: BTreeMap<PlayerId, Viewer>,
}

impl Round {
    pub(super) fn new(mission: &Mission, options: &Options, seed: u64) -> Result<Self, ScenarioError> {
        let game = Arc::clone(&options.mode).begin(mission.scenario(), seed, options.plugins.clone())?;
        let mut snapshot = Snapshot::default();
        snapshot.take(&game.world);
        let cast = Cast::new(&Character::all(game.world.points()), &game.world);
        Ok(Self { game, snapshot, cast, viewers: BTreeMap::new() })
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.world.ended_at().is_some_and(|end| self.game.world.tick() - end >= INTERMISSION)
    }

    pub(super) fn admit(&mut self, player: PlayerId, plays: bool) {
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
        self.game.steer(player, PlayerInput { lag: viewer.lag, ..input });
    }

    /// Runs a tick with some more commands, and gives the place of the first of those among all. A mission that
    /// nobody plays waits for them.
    pub(super) fn step(&mut self, commands: impl Iterator<Item = Command>) -> Option<usize> {
        let game = &mut self.game;
        game.prepare();
        let first = game.inputs.commands.len();
        game.inputs.commands.extend(commands.chain(self.cast.entrances()));
        let is_deserted = game.world.players().next().is_none() && game.world.status() == Status::Playing;
        if is_deserted && game.inputs.commands.is_empty() {
            game.inputs.players.clear();
            return None;
        }
        game.advance();
        self.snapshot.take(&game.world);
        self.cast.welcome(&game.world);
        Some(first)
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

    /// All of a client's own record but the number of its last input.
    pub(super) fn own(&self, player: PlayerId) -> Own {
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
        own.respawn = self.game.state.wait(world, seat).map_or(0, |wait| (TICK * wait).as_secs() as i32 + 1);
        own.status = match (world.status(), seat.side) {
            (Status::Complete, Some(1)) => Status::Failed,
            (Status::Failed, Some(1)) => Status::Complete,
            (status, _) => status,
        } as i32;
        (own.message, own.messages) =
            (world.message().map_or(0, |it| i32::from(it.number) + 1), self.snapshot.messages);
        let line = |line| {
            world.event_point(line).filter(|_| world.play() == Play::Mission).map_or(0, |it| it.id.into())
        };
        [own.line_0, own.line_1, own.line_2] = [0, 1, 2].map(line);
        own
    }
}
