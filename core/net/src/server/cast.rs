//! The mission's characters: which point stands for which human, and where players start among them.

use glam::Vec3;
use oxops_formats::pd1::{Point, kind};
use oxops_sim::{Command, HumanId, World};
use oxops_tables::{NO_WEAPON, Nature, Tables};

/// A start is crowded once this many players are within this distance of it.
const CROWD: usize = 4;
const CROWD_RADIUS: f32 = 40.0;
/// How many of its team's starts a player in a match is offered, to take the safest.
const STARTS_TRIED: usize = 4;

/// What a human point spawns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Character {
    pub(super) point: Point,
    pub(super) kind: i8,
    pub(super) team: i8,
}

impl Character {
    /// All of a mission's, in the order in which they spawn.
    pub(super) fn all(points: &[Point]) -> Vec<Self> {
        let infos: Vec<_> = points.iter().filter(|point| point.kind == kind::HUMAN_INFO).collect();
        let character = |&point: &Point| {
            let info = infos.iter().find(|info| info.id == point.a);
            Self { point, kind: info.map_or(0, |info| info.a), team: info.map_or(0, |info| info.b) }
        };
        points.iter().filter(|point| kind::is_human(point.kind)).map(character).collect()
    }

    pub(super) fn position(&self) -> Vec3 {
        self.point.position.into()
    }

    fn can_fight(&self, tables: &Tables) -> bool {
        let row = tables.humans.get(self.kind);
        row.is_some_and(|row| row.nature != Nature::Zombie && row.weapons != [NO_WEAPON; 2])
    }
}

/// The players of one team: what they are, and where they start.
#[derive(Clone, Debug)]
pub(super) struct Side {
    pub(super) team: i8,
    pub(super) kind: i8,
    starts: Vec<Character>,
    pub(super) kills: u32,
}

impl Side {
    /// The side of the mission's own player, whose start comes first.
    pub(super) fn home(lead: Character, all: &[Character]) -> Self {
        let allies = all.iter().filter(|other| other.team == lead.team && **other != lead);
        Self {
            team: lead.team,
            kind: lead.kind,
            starts: [&lead].into_iter().chain(allies).copied().collect(),
            kills: 0,
        }
    }

    /// The largest other team. Without one, both sides share their starts.
    pub(super) fn away(&self, all: &[Character], tables: &Tables) -> Self {
        let members = |team: i8| all.iter().filter(move |character| character.team == team);
        let others =
            (i8::MIN..=i8::MAX).rev().filter(|&team| team != self.team && members(team).next().is_some());
        let Some(team) = others.max_by_key(|&team| members(team).count()) else {
            return Self { team: self.team.wrapping_add(1), ..self.clone() };
        };
        let soldier = members(team).find(|character| character.can_fight(tables));
        Self {
            team,
            kind: soldier.map_or(self.kind, |it| it.kind),
            starts: members(team).copied().collect(),
            kills: 0,
        }
    }

    /// The first start that is not crowded, or else any.
    pub(super) fn roomy_start(&self, players: &[(i8, Vec3)], chance: usize) -> Character {
        let has_room = |start: &&Character| {
            players.iter().filter(|(_, at)| at.distance(start.position()) < CROWD_RADIUS).count() < CROWD
        };
        *self.starts.iter().find(has_room).unwrap_or(&self.starts[chance % self.starts.len()])
    }

    /// Of a few starts, the farthest from any enemy.
    pub(super) fn safe_start(&self, players: &[(i8, Vec3)], chance: usize) -> Character {
        let safety = |start: &Character| {
            let enemies = players.iter().filter(|&&(team, _)| team != self.team);
            enemies.map(|(_, at)| at.distance(start.position()) as u32).min()
        };
        let tried = self.starts.iter().copied().cycle().skip(chance % self.starts.len()).take(STARTS_TRIED);
        tried.max_by_key(safety).unwrap_or(self.starts[0])
    }
}

/// Each character, with its human if it has one.
#[derive(Debug)]
pub(super) struct Cast {
    members: Vec<(Character, Option<HumanId>)>,
    /// Those who are to be spawned in the next tick.
    entering: Vec<Character>,
}

impl Cast {
    /// For a world that has just been made from these characters.
    pub(super) fn new(characters: &[Character], world: &World) -> Self {
        let members =
            characters.iter().enumerate().map(|(slot, &it)| (it, world.humans().id_at(slot))).collect();
        Self { members, entering: Vec::new() }
    }

    pub(super) fn character_of(&self, human: HumanId) -> Option<Character> {
        self.members.iter().find(|&&(_, id)| id == Some(human)).map(|&(character, _)| character)
    }

    /// Adds the commands that make the world follow a change of the points. Whoever was only moved, or put in
    /// another team, stays the same human, on the same patrol.
    pub(super) fn follow(&mut self, mut wanted: Vec<Character>, world: &World, commands: &mut Vec<Command>) {
        let mut is_unwanted = |character: &Character| {
            wanted.iter().position(|it| it == character).map(|index| wanted.remove(index)).is_none()
        };
        let leaving: Vec<_> = self.members.extract_if(.., |(character, _)| is_unwanted(character)).collect();
        self.entering.retain(|character| !is_unwanted(character));
        for (old, id) in leaving {
            let Some((id, human)) = id.and_then(|id| Some((id, world.humans().get(id)?))) else { continue };
            let slot = id.slot() as u32;
            let heir = wanted.iter().position(|new| new.kind == old.kind).filter(|_| human.is_alive());
            let Some(new) = heir.map(|index| wanted.remove(index)) else {
                commands.push(Command::DeleteHuman(slot));
                continue;
            };
            commands.push(Command::SetTeam { human: slot, team: new.team });
            if new.position() != old.position() {
                commands.push(Command::Place { human: slot, position: new.position() });
            }
            self.members.push((new, Some(id)));
        }
        self.entering.extend(wanted);
    }

    /// The commands for the newcomers, which must be the last of their tick.
    pub(super) fn entrances(&self) -> impl Iterator<Item = Command> {
        self.entering.iter().map(|it| Command::Spawn {
            kind: it.kind.cast_unsigned(),
            team: it.team,
            position: it.position(),
            yaw: it.point.angle,
            player: None,
        })
    }

    /// Learns from the tick that has run which humans the newcomers have become.
    pub(super) fn welcome(&mut self, world: &World) {
        let mut added = world.game_events().iter().rev().filter_map(|event| match event {
            oxops_sim::GameEvent::HumanAdded { human } => Some(*human),
            _ => None,
        });
        for (character, &was_done) in self.entering.drain(..).rev().zip(world.command_results().iter().rev())
        {
            self.members.push((character, was_done.then(|| added.next()).flatten()));
        }
    }
}
