//! One playing of a mission: who is seated, who comes back when, the score and the end.

use std::collections::BTreeMap;
use std::time::Duration;

use glam::Vec3;
use oxops_content::Mission;
use oxops_sim::online::Body;
use oxops_sim::{
    Command, Dice, GameEvent, Human, HumanId, Inputs, Play, PlayerId, PlayerInput, ScenarioError, Setup,
    Status, TICK, WeaponId, World, math,
};
use oxops_tables::CASE;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::cast::{Cast, Character, Side};
use super::census::Census;
use super::{Mode, Options};
use crate::wire::records::{Class, Key, Own, angle_steps};

/// The ticks from the verdict to the next round, in which the scoreboard is shown.
const INTERMISSION: u32 = 300;
/// The ticks for which a player who is out of lives looks at their own body.
const MOURNING: u32 = 130;
/// The ticks for which a weapon that a player was given lies about before it is cleared away.
const LITTER_LIFE: u32 = 2000;

fn ticks(duration: Duration) -> u32 {
    duration.div_duration_f64(TICK).ceil() as u32
}

/// A client's part in the round.
#[derive(Debug, Default)]
pub(super) struct Seat {
    /// Whether it wants a human.
    pub(super) plays: bool,
    side: Option<usize>,
    pub(super) kills: u32,
    pub(super) deaths: u32,
    /// Its human, and that human's life in the census.
    body: Option<(HumanId, i32)>,
    /// How many lives it has begun.
    pub(super) life: u32,
    first_yaw: f32,
    /// The tick in which its last life ended.
    ended_at: Option<u32>,
    watched: Option<HumanId>,
    /// How many ticks old its picture was when that was last known.
    lag: u8,
}

pub(super) struct Round {
    pub(super) world: World,
    pub(super) census: Census,
    pub(super) cast: Cast,
    pub(super) seats: BTreeMap<PlayerId, Seat>,
    /// The players' team and, in a match, their opponents.
    pub(super) sides: Vec<Side>,
    /// What the next tick gets.
    pub(super) inputs: Inputs,
    /// Each player who died in the last tick, and the player who did it.
    pub(super) deaths: Vec<(PlayerId, Option<PlayerId>)>,
    options: Options,
    /// The mission's own player, whom its script may name. In co-op the first to come takes it over.
    lead: HumanId,
    /// The weapons that players were given, and for how many ticks each has lain about.
    issued: Vec<(WeaponId, u32)>,
    dice: Pcg32,
}

impl Round {
    pub(super) fn new(mission: &Mission, options: &Options, seed: u64) -> Result<Self, ScenarioError> {
        let mut scenario = mission.scenario();
        scenario.large = true;
        let play = if options.mode == Mode::Teams { Play::Match } else { Play::Mission };
        let setup = Setup { dice: Dice::Seeded(seed), players: 0, play, ..Setup::default() };
        let world = World::with_plugins(&scenario, setup, options.plugins.clone())?;
        scenario.blocks.clear();
        let lead = World::new(&scenario, Setup::default())?
            .player(PlayerId::FIRST)
            .ok_or(ScenarioError::NoHumans)?
            .human;

        let characters = Character::all(&scenario.points);
        let mut sides = vec![Side::home(characters[lead.slot()], &characters)];
        let mut inputs = Inputs::default();
        if options.mode == Mode::Teams {
            sides.push(sides[0].away(&characters, &scenario.tables));
            inputs.commands.extend((0..characters.len() as u32).map(Command::DeleteHuman));
        }
        let mut census = Census::default();
        census.take(&world);
        Ok(Self {
            cast: Cast::new(&characters, &world),
            world,
            census,
            seats: BTreeMap::new(),
            sides,
            inputs,
            deaths: Vec::new(),
            options: options.clone(),
            lead,
            issued: Vec::new(),
            dice: Pcg32::seed_from_u64(seed),
        })
    }

    pub(super) fn is_over(&self) -> bool {
        self.world.ended_at().is_some_and(|end| self.world.tick() - end >= INTERMISSION)
    }

    pub(super) fn seconds_left(&self) -> Option<u32> {
        let has_limit = self.options.mode == Mode::Teams && !self.options.time_limit.is_zero();
        let played = TICK * self.world.ended_at().unwrap_or(self.world.tick());
        has_limit.then(|| self.options.time_limit.saturating_sub(played).as_secs_f32().ceil() as u32)
    }

    pub(super) fn team_of(&self, seat: &Seat) -> Option<i8> {
        seat.side.filter(|_| seat.plays).map(|side| self.sides[side].team)
    }

    /// Gives a client a seat. One that is back in its old seat goes on looking the way that it did.
    pub(super) fn admit(&mut self, player: PlayerId, plays: bool) {
        let seat = self.seats.entry(player).or_default();
        seat.plays = plays;
        seat.first_yaw = self.world.player_human(player).map_or(seat.first_yaw, |human| human.yaw);
    }

    pub(super) fn remove(&mut self, player: PlayerId) {
        if let Some((human, _)) = self.seats.remove(&player).and_then(|seat| seat.body) {
            self.inputs.commands.push(Command::Leave { player, keep_human: human == self.lead });
        }
    }

    /// Gives a player's input for the next tick, and how old their picture was if that is known.
    pub(super) fn steer(&mut self, player: PlayerId, input: PlayerInput, lag: Option<u32>) {
        let (inputs, place) = (&mut self.inputs.players, usize::from(player.0));
        inputs.resize(inputs.len().max(place + 1), PlayerInput::default());
        inputs[place] = input;
        if let Some(seat) = self.seats.get_mut(&player) {
            seat.lag = lag.map_or(seat.lag, |lag| lag.try_into().unwrap_or(u8::MAX));
            inputs[place].lag = seat.lag;
        }
    }

    /// Runs a tick. A mission that nobody plays waits for them.
    pub(super) fn step(&mut self) {
        self.deaths.clear();
        self.seat_players();
        self.inputs.commands.extend(self.verdict().map(Command::End));
        self.clear_litter();
        self.inputs.commands.extend(self.cast.entrances());
        let is_deserted = self.world.players().next().is_none() && self.world.status() == Status::Playing;
        if !is_deserted || !self.inputs.commands.is_empty() {
            self.world.step(&self.inputs);
            self.inputs.commands.clear();
            self.census.take(&self.world);
            self.cast.welcome(&self.world);
            self.keep_score();
            self.note_lives();
        }
        self.inputs.players.clear();
    }

    fn has_lives(&self, seat: &Seat) -> bool {
        self.options.lives == 0 || seat.life < self.options.lives
    }

    fn is_alive(&self, seat: &Seat) -> bool {
        seat.body.and_then(|(human, _)| self.world.humans().get(human)).is_some_and(Human::is_alive)
    }

    /// The ticks until a seat's next life, if one is coming.
    fn wait(&self, seat: &Seat) -> Option<u32> {
        let is_coming = seat.plays && !self.is_alive(seat) && self.has_lives(seat);
        let due = seat.ended_at.map_or(0, |end| end + ticks(self.options.respawn));
        (is_coming && self.world.status() == Status::Playing).then(|| due.saturating_sub(self.world.tick()))
    }

    fn seat_players(&mut self) {
        let tick = self.world.tick();
        let mut due = Vec::new();
        for (&player, seat) in &self.seats {
            let is_out = !self.has_lives(seat) && seat.ended_at.is_some_and(|end| tick > end + MOURNING);
            match seat.body {
                Some((human, _)) if !seat.plays || is_out => {
                    self.inputs
                        .commands
                        .push(Command::Leave { player, keep_human: is_out || human == self.lead });
                }
                _ if self.wait(seat) == Some(0) => due.push(player),
                _ => {}
            }
        }
        if due.is_empty() {
            return;
        }
        let living = self.world.players().map(|(_, player)| &self.world.humans()[player.human]);
        let mut places: Vec<_> = living.filter(|it| it.is_alive()).map(|it| (it.team, it.position)).collect();
        let lead = self.world.humans().get(self.lead).filter(|lead| lead.is_alive() && lead.player.is_none());
        let mut lead = lead.map(|_| self.lead.slot() as u32).filter(|_| self.options.mode == Mode::Coop);
        for player in due {
            let command = match lead.take_if(|_| self.seats[&player].body.is_none()) {
                Some(human) => Command::TakeOver { player, human },
                None => self.birth(player, &mut places),
            };
            self.seats.entry(player).or_default().side.get_or_insert(0);
            self.inputs.commands.push(command);
        }
    }

    /// The command that starts a player's next life. A newcomer to a match joins the smaller team.
    fn birth(&mut self, player: PlayerId, places: &mut Vec<(i8, Vec3)>) -> Command {
        let size = |&side: &usize| self.seats.values().filter(|it| it.plays && it.side == Some(side)).count();
        let smaller = (0..self.sides.len()).min_by_key(size).unwrap_or(0);
        let seat = self.seats.entry(player).or_default();
        let (side, chance) = (&self.sides[*seat.side.get_or_insert(smaller)], self.dice.next_u32() as usize);
        let start = match self.options.mode {
            Mode::Coop => side.roomy_start(places, chance),
            Mode::Teams => side.safe_start(places, chance),
        };
        // At the very same spot, players would only ever be pushed apart along X.
        let (position, yaw) = (start.position() + math::forward(player.0.into()) * 0.5, start.point.angle);
        places.push((side.team, position));
        match seat.body {
            Some((human, _)) => Command::Respawn { human: human.slot() as u32, position, yaw },
            None => Command::Spawn {
                kind: side.kind.cast_unsigned(),
                team: side.team,
                position,
                yaw,
                player: Some(player),
            },
        }
    }

    /// How the round ends now, for the first side, by the rules that the world does not know.
    fn verdict(&self) -> Option<Status> {
        let is_wiped_out = |side| {
            let mut members =
                self.seats.values().filter(|seat| seat.plays && seat.side == Some(side)).peekable();
            members.peek().is_some() && members.all(|seat| !self.is_alive(seat) && !self.has_lives(seat))
        };
        let limit = self.options.score_limit;
        let has_won = match &self.sides[..] {
            _ if self.world.status() != Status::Playing => return None,
            [_, _] if is_wiped_out(0) || is_wiped_out(1) => !is_wiped_out(0),
            [home, away] => {
                let is_up =
                    self.seconds_left() == Some(0) || limit > 0 && home.kills.max(away.kills) >= limit;
                // A draw goes on until the next kill.
                (is_up && home.kills != away.kills).then_some(home.kills > away.kills)?
            }
            _ => return None,
        };
        Some(if has_won { Status::Complete } else { Status::Failed })
    }

    fn keep_score(&mut self) {
        let humans = self.world.humans();
        for event in self.world.game_events() {
            let &GameEvent::Killed { human, by, .. } = event else { continue };
            let (Some(victim), killer) = (humans.get(human), by.and_then(|by| humans.get(by))) else {
                continue;
            };
            let scorer = killer.filter(|killer| killer.team != victim.team).and_then(|killer| killer.player);
            if let Some(seat) = scorer.and_then(|player| self.seats.get_mut(&player))
                && self.world.ended_at().is_none_or(|end| end == self.world.tick())
            {
                seat.kills += 1;
                self.sides[seat.side.unwrap_or(0)].kills += 1;
            }
            if let Some((player, seat)) = victim.player.and_then(|it| Some((it, self.seats.get_mut(&it)?))) {
                (seat.deaths, seat.ended_at) = (seat.deaths + 1, Some(self.world.tick()));
                self.deaths.push((player, killer.and_then(|killer| killer.player)));
            }
        }
    }

    /// Notices who has got a human, a new life in it, or lost it.
    fn note_lives(&mut self) {
        for (&player, seat) in &mut self.seats {
            let id = self.world.player(player).map(|player| player.human);
            let body = id.and_then(|id| Some((id, self.census.get(Key::new(Class::Human, id.slot()))?.life)));
            if std::mem::replace(&mut seat.body, body) == body {
                continue;
            }
            let Some(human) = self.world.player_human(player) else {
                // Watching for a moment is no quicker way to a new life than dying.
                seat.ended_at.get_or_insert(self.world.tick());
                continue;
            };
            (seat.life, seat.first_yaw, seat.ended_at) = (seat.life + 1, human.yaw, None);
            self.issued.extend(human.arms.slots.into_iter().flatten().map(|weapon| (weapon, 0)));
        }
    }

    /// Every life brings new weapons, so without this a long round would fill up with them.
    fn clear_litter(&mut self) {
        self.issued.retain_mut(|(id, lain)| {
            let Some(weapon) = self.world.weapons().get(*id).filter(|weapon| weapon.kind != CASE) else {
                return false;
            };
            *lain = if weapon.pickup.is_some() { *lain + 1 } else { 0 };
            if *lain == LITTER_LIFE {
                // First, since another command may free the slot and a third fill it again.
                self.inputs.commands.insert(0, Command::DeleteWeapon(id.slot() as u32));
            }
            *lain < LITTER_LIFE
        });
    }

    /// Lets a client without a human watch the next living player or, if there is none, the next character.
    pub(super) fn watch_next(&mut self, player: PlayerId) {
        let Some(seat) = self.seats.get(&player) else { return };
        // In a match, whoever is still on a team must not spy for it.
        let team = self.team_of(seat).filter(|_| self.options.mode == Mode::Teams);
        let after = seat.watched.map_or(0, |id| id.slot() + 1);
        let living = self
            .world
            .humans()
            .iter()
            .filter(|(_, it)| it.is_alive() && team.is_none_or(|team| team == it.team));
        let next =
            living.min_by_key(|(id, human)| (human.player.is_none(), id.slot() < after)).map(|(id, _)| id);
        self.seats.entry(player).or_default().watched = next;
    }

    /// The human through whose eyes a client sees, and whether it is the client's own.
    pub(super) fn eyes(&mut self, player: PlayerId) -> Option<(HumanId, bool)> {
        let seat = self.seats.get(&player)?;
        if let Some((human, _)) = seat.body {
            return Some((human, true));
        }
        if seat.watched.and_then(|id| self.world.humans().get(id)).is_none_or(Human::is_corpse) {
            self.watch_next(player);
        }
        Some((self.seats[&player].watched?, false))
    }

    /// All of a client's own record but the number of its last input.
    pub(super) fn own(&self, player: PlayerId) -> Own {
        let (world, Some(seat)) = (&self.world, self.seats.get(&player)) else { return Own::default() };
        let mut own = match seat.body.and(Body::of(world, player).zip(world.player_human(player))) {
            Some((body, human)) => Own {
                life: seat.life as i32,
                kind: human.kind.into(),
                first_yaw: angle_steps(seat.first_yaw),
                ..Own::of(&body)
            },
            None => Own { watched: seat.watched.map_or(0, |id| id.slot() as i32 + 1), ..Own::default() },
        };
        own.respawn = self.wait(seat).map_or(0, |wait| (TICK * wait).as_secs() as i32 + 1);
        own.status = match (world.status(), seat.side) {
            (Status::Complete, Some(1)) => Status::Failed,
            (Status::Failed, Some(1)) => Status::Complete,
            (status, _) => status,
        } as i32;
        (own.message, own.messages) =
            (world.message().map_or(0, |it| i32::from(it.number) + 1), self.census.messages);
        let line = |line| {
            world.event_point(line).filter(|_| world.play() == Play::Mission).map_or(0, |it| it.id.into())
        };
        [own.line_0, own.line_1, own.line_2] = [0, 1, 2].map(line);
        own
    }
}
