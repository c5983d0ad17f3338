//! All that a turn works out without dice, and without changing anything.

use glam::Vec3;
use oxops_tables::{AiLevelRow, Nature, Projectile, ScopeRow, Tables, WeaponRow};

use super::senses::{MAX_RANGE, SHORT_RANGE};
use crate::ai::{Among, Candidates, Mode, Task};
use crate::math::{deg, elevation, flat_length, forward, length, raised, right_of, yaw_error};
use crate::{Difficulty, Human, HumanId, World};

/// How far ahead of its prey a zombie steers, by its grade.
const ZOMBIE_LEADS: [f32; 4] = [0.10, 0.20, 0.26, 0.34];
/// Anyone else backs away from an enemy who is nearer than this.
const TOO_CLOSE: f32 = 20.0;

/// The weapon in hand.
#[derive(Clone, Copy)]
pub(super) struct Hand<'a> {
    pub(super) row: &'a WeaponRow,
    pub(super) kind: u8,
    pub(super) is_loaded: bool,
    pub(super) has_rounds: bool,
}

impl<'a> Hand<'a> {
    #[inline(always)]
    pub(super) fn of(world: &World, tables: &'a Tables, human: &Human) -> Option<Self> {
        let weapon = world.weapon_in_hand(human)?;
        let (kind, is_loaded, has_rounds) = (weapon.kind, weapon.loaded > 0, weapon.has_rounds());
        Some(Self { row: tables.weapon(kind), kind, is_loaded, has_rounds })
    }
}

/// Where to aim, and how far off the aim is.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) enemy: HumanId,
    pub(super) point: Vec3,
    pub(super) yaw_error: f32,
    pub(super) pitch_error: f32,
    pub(super) distance: f32,
    /// The odds of firing, if the aim is good enough.
    pub(super) odds: Option<i32>,
    pub(super) enemy_is_close: bool,
    /// Whether it has come to rest, or is out of range.
    pub(super) enemy_is_lost: bool,
}

/// Which way to step along a line, for a wall or a drop on it.
#[derive(Clone, Copy, Default)]
pub(super) enum Footing {
    #[default]
    Safe,
    Advance,
    Retreat,
}

/// What a turn is likely to ask of its [`Observer`].
#[derive(Clone, Copy)]
pub(in crate::ai) struct Percept {
    /// Whom its glances for enemies fall on: the close ones in an attack, or else all that it could see.
    pub(super) candidates: Option<Candidates>,
    /// Only in an attack.
    pub(super) aim: Option<Aim>,
    /// Likewise: ahead, and to the right.
    pub(super) footing: [Footing; 2],
    /// Only out of one.
    pub(super) hears: bool,
    pub(super) sight: f32,
    pub(super) skill: i32,
}

impl Percept {
    #[inline]
    pub(in crate::ai) fn of(world: &World, id: HumanId, human: &Human) -> Self {
        let tables = &**world.tables();
        let observer = Observer { world, tables, id, human, hand: Hand::of(world, tables, human) };
        let enemies =
            |reach| world.scratch.crowd.candidates(human.position, human.team, Among::Enemies, reach);
        let footing = [Footing::Safe; 2];
        let blank = Self { candidates: None, aim: None, footing, hears: false, sight: 0.0, skill: 0 };
        if human.mind.mode != Mode::Attack {
            let (skill, sight) = observer.sight(human.mind.mode == Mode::Caution);
            let candidates = Some(enemies(sight.max(SHORT_RANGE)));
            return Self { candidates, hears: world.scratch.earshot.reaches(human), sight, skill, ..blank };
        }
        let aim = observer.aim();
        let candidates = aim.filter(|aim| aim.distance >= SHORT_RANGE).map(|_| enemies(SHORT_RANGE));
        if human.nature == Nature::Zombie || is_in_the_open(world, id, human.position, human.yaw) {
            return Self { candidates, aim, ..blank };
        }
        let ahead = forward(human.yaw);
        Self { candidates, aim, footing: [ahead, right_of(ahead)].map(|way| observer.footing(way)), ..blank }
    }
}

/// Whether somebody's footing is known to be safe in every direction.
#[inline]
pub(super) fn is_in_the_open(world: &World, id: HumanId, feet: Vec3, yaw: f32) -> bool {
    let vicinity = world.scratch.vicinities.get(id.slot());
    yaw.is_finite() && vicinity.is_some_and(|vicinity| vicinity.open_floor(feet, feet).is_some())
}

/// A human whose mind is as its turn finds it.
pub(super) struct Observer<'a> {
    pub(super) world: &'a World,
    pub(super) tables: &'a Tables,
    pub(super) id: HumanId,
    pub(super) human: &'a Human,
    pub(super) hand: Option<Hand<'a>>,
}

impl Observer<'_> {
    #[inline(always)]
    fn scope(&self) -> &ScopeRow {
        self.tables.scope(self.hand.map_or(0, |hand| hand.row.scope))
    }

    #[inline(always)]
    fn level(&self) -> AiLevelRow {
        let mut level = self.tables.ai_level(self.human.mind.level).clone();
        if self.world.difficulty() != Difficulty::Normal && self.human.team != self.world.home_team() {
            let handicap = self.world.difficulty().handicap();
            level.fire_odds = (level.fire_odds.saturating_mul(handicap.hesitation) / 100).max(1);
            // Nobody is made blind, and nobody who was is given eyes.
            level.search = if level.search == 0 { 0 } else { (level.search + handicap.search).max(1) };
        }
        level
    }

    /// Its skill in searching, and how far it sees.
    #[inline(always)]
    pub(super) fn sight(&self, is_alert: bool) -> (i32, f32) {
        let (skill, scope) = (self.level().search, self.scope());
        if is_alert {
            (skill, 420.0 + 15.0 * (skill - 2) as f32 + scope.ai_sight_bonus_caution)
        } else {
            (skill, 350.0 + 12.0 * (skill - 2) as f32 + scope.ai_sight_bonus_normal)
        }
    }

    #[inline(always)]
    pub(super) fn aim(&self) -> Option<Aim> {
        let (me, id) = (self.human, self.human.mind.enemy?);
        let enemy = self.world.humans().get(id)?;
        let (point, apart) = (enemy.eye() + self.lead(enemy), enemy.position.distance_squared(me.position));
        let (enemy_is_close, enemy_is_lost) =
            (apart < TOO_CLOSE * TOO_CLOSE, enemy.is_corpse() || apart > MAX_RANGE * MAX_RANGE);
        let offset = point - me.eye();
        let distance = length(offset);
        let (yaw_error, pitch_error) = (yaw_error(me.yaw, offset), elevation(offset) - me.pitch);
        let odds = self.fire_odds(yaw_error.abs() + pitch_error.abs());
        Some(Aim { enemy: id, point, yaw_error, pitch_error, distance, odds, enemy_is_close, enemy_is_lost })
    }

    /// The allowance for the enemy's movement, or for a grenade's arc.
    #[inline(always)]
    fn lead(&self, enemy: &Human) -> Vec3 {
        let (me, velocity) = (self.human, enemy.velocity.with_y(0.0));
        let distance = flat_length(enemy.position - me.position);
        let by_range = |short: f32, long: f32| if me.mind.long_range { long } else { short };
        if me.nature == Nature::Zombie {
            let row = self.tables.humans.get(me.kind);
            let factor = row.and_then(|row| ZOMBIE_LEADS.get(usize::try_from(row.zombie_lead).ok()?));
            return velocity * distance.min(180.0) * *factor.unwrap_or(&0.0);
        }
        match self.hand.map(|hand| hand.row.projectile()) {
            Some(Projectile::Thrown) => Vec3::Y * (by_range(0.12, 0.4) * (distance - SHORT_RANGE)),
            // At the waist, where a near miss is still a hit.
            Some(Projectile::Rocket) => raised(velocity * (0.12 * distance), -enemy.height() / 2.0),
            Some(Projectile::Bullet) | None => velocity * by_range(1.5, 0.12 * distance),
        }
    }

    /// Neither walls nor friends in the way are checked.
    #[inline(always)]
    fn fire_odds(&self, error: f32) -> Option<i32> {
        let (mind, scope, level) = (&self.human.mind, self.scope(), self.level());
        let tolerance = level.aim_tolerance as f32;
        if mind.long_range {
            (error < deg(scope.ai_fire_angle_far) + deg(0.2) * tolerance).then_some(level.fire_odds + 1)
        } else {
            let haste = if mind.task == Task::PriorityRun { 1.5 } else { 1.0 };
            (error < (deg(scope.ai_fire_angle_near) + deg(0.5) * tolerance) * haste)
                .then_some(level.fire_odds)
        }
    }

    /// Quirk: if both ways are unsafe, as in mid-air, it advances.
    #[inline(never)]
    pub(super) fn footing(&self, way: Vec3) -> Footing {
        let is_unsafe = |way: Vec3| {
            let is_solid = |height: f32| {
                [2.8, 1.4]
                    .into_iter()
                    .any(|step| self.is_solid(raised(self.human.position + way * step, height)))
            };
            is_solid(10.0) || !is_solid(-1.0)
        };
        if is_unsafe(-way) {
            Footing::Advance
        } else if is_unsafe(way) {
            Footing::Retreat
        } else {
            Footing::Safe
        }
    }

    /// The same as [`Map::contains`](crate::Map::contains), and quicker for a point near the human.
    #[inline(never)]
    pub(super) fn is_solid(&self, point: Vec3) -> bool {
        let (map, vicinity) = (self.world.map(), self.world.scratch.vicinities.get(self.id.slot()));
        vicinity.map_or_else(|| map.contains(point), |vicinity| vicinity.contains(map, point))
    }
}
