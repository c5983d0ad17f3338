//! A mission's characters, and where players start among them.

use glam::Vec3;
use oxops_formats::pd1::{Point, kind};
use oxops_tables::{NO_WEAPON, Nature, Tables};

use crate::world::ById;

/// A start is crowded once this many players are within this distance of it.
const CROWD: usize = 4;
const CROWD_RADIUS: f32 = 40.0;
/// How many of its team's starts a player in a match is offered, to take the safest.
const STARTS_TRIED: usize = 4;

/// What a human point spawns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Character {
    /// The point itself.
    pub point: Point,
    /// The kind of human.
    pub kind: i8,
    /// Its team.
    pub team: i8,
}

impl Character {
    /// All of a mission's, in the order in which they spawn.
    pub fn all(points: &[Point]) -> Vec<Self> {
        let infos = ById::new(points.iter().filter(|it| it.kind == kind::HUMAN_INFO).map(|it| (it.id, it)));
        let character = |&point: &Point| {
            let info = infos.get(point.a);
            let (kind, team) = info.map_or((0, 0), |info| info.role());
            Self { point, kind, team }
        };
        points.iter().filter(|point| kind::is_human(point.kind)).map(character).collect()
    }

    /// Where it starts.
    pub fn position(&self) -> Vec3 {
        self.point.position.into()
    }

    fn can_fight(&self, tables: &Tables) -> bool {
        let row = tables.humans.get(self.kind);
        row.is_some_and(|row| row.nature != Nature::Zombie && row.weapons != [NO_WEAPON; 2])
    }
}

/// The players of one team: what they are, and where they start.
#[derive(Clone, Debug)]
pub struct Side {
    /// Their team.
    pub team: i8,
    /// The kind of human that each gets.
    pub kind: i8,
    pub(crate) starts: Vec<Character>,
    /// The enemies that they have killed.
    pub kills: u32,
}

impl Side {
    /// The side of the mission's own player, whose start comes first.
    pub(crate) fn home(lead: Character, all: &[Character]) -> Self {
        let allies = all.iter().filter(|other| other.team == lead.team && **other != lead);
        Self {
            team: lead.team,
            kind: lead.kind,
            starts: [&lead].into_iter().chain(allies).copied().collect(),
            kills: 0,
        }
    }

    /// The largest other team. Without one, both sides share their starts.
    pub(crate) fn away(&self, all: &[Character], tables: &Tables) -> Self {
        let members = |team: i8| all.iter().filter(move |character| character.team == team);
        let mut counts = [0_u32; 1 << i8::BITS];
        all.iter().for_each(|character| counts[usize::from(character.team.cast_unsigned())] += 1);
        let count = |team: &i8| counts[usize::from(team.cast_unsigned())];
        let others = (i8::MIN..=i8::MAX).rev().filter(|team| *team != self.team && count(team) > 0);
        let Some(team) = others.max_by_key(count) else {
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
