//! Who is seated in a match, who comes back when, and their scores.

use std::collections::BTreeMap;
use std::time::Duration;

use glam::Vec3;
use oxops_tables::CASE;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{Character, Side};
use crate::{
    Command, Dice, GameEvent, Human, HumanId, Play, PlayerId, Plugins, Scenario, ScenarioError, Setup,
    Status, TICK, WeaponId, World, math,
};

/// The ticks for which a player who is out of lives looks at their own body.
const MOURNING: u32 = 130;
/// The ticks for which a weapon that a player was given lies about before it is cleared away.
const LITTER_LIFE: u32 = 2000;

/// Picks one of a side's starts, given the living players' teams and places, and a random number.
type PickStart = fn(&Side, &[(i8, Vec3)], usize) -> Character;

/// How players come back after a death.
#[derive(Clone, Copy, Debug)]
pub struct Lives {
    /// A player's lives in one match. 0 is no limit.
    pub count: u32,
    /// The wait between two.
    pub respawn: Duration,
}

impl Default for Lives {
    fn default() -> Self {
        Self { count: 0, respawn: Duration::from_secs(5) }
    }
}

/// One player's part in a match.
#[derive(Clone, Debug, Default)]
pub struct Seat {
    /// Whether the player wants a human.
    pub plays: bool,
    /// Which of the [sides](Roster::sides) they are on, once they have played.
    pub side: Option<usize>,
    /// The enemies that they have killed.
    pub kills: u32,
    /// How often they have died.
    pub deaths: u32,
    /// Their human.
    pub body: Option<HumanId>,
    /// How many lives they have begun.
    pub life: u32,
    /// The way that they faced as this life began, or as they came back to it.
    pub first_yaw: f32,
    /// The tick in which their last life ended.
    ended_at: Option<u32>,
}

/// The state of every [`Mode`](super::Mode).
#[derive(Clone, Debug)]
pub struct Roster {
    /// The players.
    pub seats: BTreeMap<PlayerId, Seat>,
    /// The side of the mission's own player, and then any other that players can be on.
    pub sides: Vec<Side>,
    /// The mission's own player, whom its script may name. The first to come takes it over.
    pub(super) lead: Option<HumanId>,
    lives: Lives,
    /// The weapons that players were given, and for how many ticks each has lain about.
    issued: Vec<(WeaponId, u32)>,
    dice: Pcg32,
}

impl Roster {
    /// A world with no players, and an empty roster with the side of the mission's own player.
    pub(super) fn open(
        mut scenario: Scenario,
        play: Play,
        lives: Lives,
        seed: u64,
        plugins: Plugins,
    ) -> Result<(World, Self), ScenarioError> {
        scenario.large = true;
        let setup = Setup { dice: Dice::Seeded(seed), players: 0, play, ..Setup::default() };
        let world = World::with_plugins(&scenario, setup, plugins)?;
        scenario.blocks.clear();
        scenario.mode = None;
        let alone = World::new(&scenario, Setup::default())?;
        let lead = alone.player(PlayerId::FIRST).ok_or(ScenarioError::NoHumans)?.human;
        let characters = Character::all(&scenario.points);
        let roster = Self {
            seats: BTreeMap::new(),
            sides: vec![Side::home(characters[lead.slot()], &characters)],
            lead: Some(lead),
            lives,
            issued: Vec::new(),
            dice: Pcg32::seed_from_u64(seed),
        };
        Ok((world, roster))
    }

    /// The team of a player who plays.
    pub fn team_of(&self, seat: &Seat) -> Option<i8> {
        seat.side.filter(|_| seat.plays).map(|side| self.sides[side].team)
    }

    /// Gives a player a seat. One who is back in their old seat goes on looking the way that they did.
    pub fn admit(&mut self, world: &World, player: PlayerId, plays: bool) {
        let seat = self.seats.entry(player).or_default();
        seat.plays = plays;
        seat.first_yaw = world.player_human(player).map_or(seat.first_yaw, |human| human.yaw);
    }

    /// Takes a player's seat away, and gives the command that takes their human.
    pub fn remove(&mut self, player: PlayerId) -> Option<Command> {
        let human = self.seats.remove(&player)?.body?;
        Some(Command::Leave { player, keep_human: Some(human) == self.lead })
    }

    /// The ticks until a seat's next life, if one is coming.
    pub fn wait(&self, world: &World, seat: &Seat) -> Option<u32> {
        let is_coming = seat.plays && !is_alive(world, seat) && self.has_lives(world, seat);
        let usual = self.lives.respawn.div_duration_f64(TICK).ceil() as u32;
        let ended_at = seat.ended_at.filter(|_| !has_new_round(world, seat));
        let due = ended_at.map_or(0, |end| end.saturating_add(world.respawns().map_or(usual, |it| it.ticks)));
        (is_coming && world.status() == Status::Playing).then(|| due.saturating_sub(world.tick()))
    }

    /// Whether a side has players, and all of them are dead for good.
    pub(super) fn is_wiped_out(&self, world: &World, side: usize) -> bool {
        let mut members = self.members(side).peekable();
        members.peek().is_some() && members.all(|seat| !is_alive(world, seat) && !self.has_lives(world, seat))
    }

    fn members(&self, side: usize) -> impl Iterator<Item = &Seat> {
        self.seats.values().filter(move |seat| seat.plays && seat.side == Some(side))
    }

    /// Logic has the last word, but everybody has a first life.
    fn has_lives(&self, world: &World, seat: &Seat) -> bool {
        match world.respawns() {
            Some(respawns) => respawns.are_on || seat.life == 0 || has_new_round(world, seat),
            None => self.lives.count == 0 || seat.life < self.lives.count,
        }
    }

    /// Gives humans to those whose turn it is, and takes them from those who are done.
    pub(super) fn spawn(&mut self, world: &World, pick_start: PickStart, commands: &mut Vec<Command>) {
        self.clear_litter(world, commands);
        let mut due = Vec::new();
        for (&player, seat) in &self.seats {
            // Logic may bring the dead back, so under its rule they keep their bodies. A battle has others for them.
            let is_out = (world.respawns().is_none() || world.battle().is_some())
                && !self.has_lives(world, seat)
                && seat.ended_at.is_some_and(|end| world.tick() > end + MOURNING);
            match seat.body {
                Some(human) if !seat.plays || is_out => {
                    commands.push(Command::Leave { player, keep_human: is_out || Some(human) == self.lead });
                }
                Some(_) if world.respawns_by_itself() => {}
                _ if self.wait(world, seat) == Some(0) => due.push(player),
                _ => {}
            }
        }
        if due.is_empty() {
            return;
        }
        let living = world.players().map(|(_, player)| &world.humans()[player.human]);
        let mut places: Vec<_> = living.filter(|it| it.is_alive()).map(|it| (it.team, it.position)).collect();
        let is_free = |human: &Human| human.is_alive() && human.player.is_none();
        let mut lead = self.lead.filter(|&lead| world.humans().get(lead).is_some_and(is_free));
        for player in due {
            commands.push(match lead.take_if(|_| self.seats[&player].body.is_none()) {
                Some(human) => Command::TakeOver { player, human: human.slot() as u32 },
                None => self.birth(world, player, pick_start, &mut places),
            });
            self.seats.entry(player).or_default().side.get_or_insert(0);
        }
    }

    /// The command that starts a player's next life. A newcomer joins the smallest side.
    fn birth(
        &mut self,
        world: &World,
        player: PlayerId,
        pick_start: PickStart,
        places: &mut Vec<(i8, Vec3)>,
    ) -> Command {
        let smallest = (0..self.sides.len()).min_by_key(|&side| self.members(side).count()).unwrap_or(0);
        let seat = self.seats.entry(player).or_default();
        let side = &self.sides[*seat.side.get_or_insert(smallest)];
        if world.battle().is_some() {
            return Command::Enlist { player, team: side.team };
        }
        let start = pick_start(side, places, self.dice.next_u32() as usize);
        // At the very same spot, players would only ever be pushed apart along X.
        let (position, yaw) = (start.position() + math::forward(player.0.into()) * 0.5, start.point.angle);
        places.push((side.team, position));
        let (kind, team) = (side.kind.cast_unsigned(), side.team);
        match seat.body {
            Some(human) => Command::Respawn { human: human.slot() as u32, position, yaw },
            None => Command::Spawn { kind, team, position, yaw, player: Some(player) },
        }
    }

    /// Every life brings new weapons, so without this a long match would fill up with them.
    fn clear_litter(&mut self, world: &World, commands: &mut Vec<Command>) {
        self.issued.retain_mut(|(id, lain)| {
            let Some(weapon) = world.weapons().get(*id).filter(|weapon| weapon.kind != CASE) else {
                return false;
            };
            *lain = if weapon.pickup.is_some() { *lain + 1 } else { 0 };
            if *lain == LITTER_LIFE {
                // First, since another command may free the slot and a third fill it again.
                commands.insert(0, Command::DeleteWeapon(id.slot() as u32));
            }
            *lain < LITTER_LIFE
        });
    }

    /// Counts the last tick's kills and deaths, and the lives that it began.
    pub(super) fn score(&mut self, world: &World) {
        let (humans, mut revived) = (world.humans(), Vec::new());
        for event in world.game_events() {
            match *event {
                GameEvent::Killed { human, by, .. } if let Some(victim) = humans.get(human) => {
                    self.count_death(world, victim, by.and_then(|by| humans.get(by)));
                }
                GameEvent::Revived { human } => revived.push(human),
                _ => {}
            }
        }
        for (&player, seat) in &mut self.seats {
            let body = world.player(player).map(|player| player.human);
            let is_same = std::mem::replace(&mut seat.body, body) == body;
            if is_same && !body.is_some_and(|human| revived.contains(&human)) {
                continue;
            }
            let Some(human) = world.player_human(player) else {
                // Watching for a moment is no quicker way to a new life than dying.
                seat.ended_at.get_or_insert(world.tick());
                continue;
            };
            (seat.life, seat.first_yaw, seat.ended_at) = (seat.life + 1, human.yaw, None);
            if let Some(battle) = world.battle() {
                // The mode may have put them on the other side, and the battle clears its own litter.
                seat.side = battle.side_of(human.team).filter(|&side| side < self.sides.len()).or(seat.side);
                continue;
            }
            self.issued.extend(human.arms.slots.into_iter().flatten().map(|weapon| (weapon, 0)));
        }
    }

    fn count_death(&mut self, world: &World, victim: &Human, killer: Option<&Human>) {
        let scorer = killer.filter(|killer| killer.team != victim.team).and_then(|killer| killer.player);
        if let Some(seat) = scorer.and_then(|player| self.seats.get_mut(&player))
            && world.ended_at().is_none_or(|end| end == world.tick())
        {
            seat.kills += 1;
            self.sides[seat.side.unwrap_or(0)].kills += 1;
        }
        if let Some(seat) = victim.player.and_then(|player| self.seats.get_mut(&player)) {
            (seat.deaths, seat.ended_at) = (seat.deaths + 1, Some(world.tick()));
        }
    }
}

fn is_alive(world: &World, seat: &Seat) -> bool {
    seat.body.and_then(|human| world.humans().get(human)).is_some_and(Human::is_alive)
}

/// Whether a battle has begun another round since a seat's last life ended.
fn has_new_round(world: &World, seat: &Seat) -> bool {
    world.battle().zip(seat.ended_at).is_some_and(|(battle, end)| battle.deployed_at > end)
}
