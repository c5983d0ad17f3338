//! Bullets. Each is tested at points 2.5 units apart, so it can slip through what is thinner.

use std::f32::consts::PI;

use glam::Vec3;

use super::{Attack, percent};
use crate::groups::GroupId;
use crate::math::{flat_length_squared, forward};
use crate::{Bullet, Cause, GameEvent, Hit, HumanId, Layers, SoundKind, World, Zone};

const SWEEPS: u8 = 42;
/// The widest zone's radius, with room for rounding.
const HUMAN_REACH: f32 = 3.0;

/// An upright cylinder of the body, and what a hit on it does.
struct ZoneRule {
    zone: Zone,
    bottom: f32,
    height: f32,
    radius: f32,
    damage_percent: i32,
    damage_roll: i32,
    recoil: i32,
    percent_left: i32,
}

#[rustfmt::skip]
const ZONES: [ZoneRule; 3] = [
    ZoneRule { zone: Zone::Head,  bottom: 17.5, height: 2.9,  radius: 1.5, damage_percent: 200, damage_roll: 16, recoil: 15, percent_left: 50 },
    ZoneRule { zone: Zone::Torso, bottom: 10.5, height: 7.0,  radius: 2.4, damage_percent: 100, damage_roll: 8,  recoil: 12, percent_left: 60 },
    ZoneRule { zone: Zone::Legs,  bottom: 0.0,  height: 10.5, radius: 2.6, damage_percent: 70,  damage_roll: 6,  recoil: 8,  percent_left: 70 },
];

impl ZoneRule {
    /// A crouch shortens the legs, and lowers the rest.
    fn contains(&self, feet: Vec3, crouch_depth: f32, point: Vec3) -> bool {
        let bottom = feet.y + self.bottom - crouch_depth;
        flat_length_squared(point - feet) <= self.radius * self.radius
            && (bottom..=bottom + self.height).contains(&point.y)
            && point.y >= feet.y
    }
}

impl World {
    pub(crate) fn update_bullets(&mut self) {
        for slot in 0..self.state.bullets.slots() {
            let Some(id) = self.state.bullets.id_at(slot) else { continue };
            let mut bullet = self.state.bullets[id];
            bullet.age = bullet.age.saturating_add(1);
            if self.sweep(&mut bullet) && bullet.age < SWEEPS {
                bullet.position += bullet.velocity();
                self.state.bullets[id] = bullet;
                self.sound(SoundKind::Bullet { velocity: bullet.velocity() }, bullet.position, bullet.team);
            } else {
                self.state.bullets.remove(id);
            }
        }
    }

    /// Does the damage along this tick's stretch, and returns whether the bullet is left.
    fn sweep(&mut self, bullet: &mut Bullet) -> bool {
        let wall = self.map.cast_on(Layers::BULLETS, bullet.position, bullet.direction, bullet.speed());
        // Where nothing stops it, it can meet only a group that lets it through and suffers from that.
        if !self.state.groups.is_empty()
            && (wall.is_some() || self.scratch.groups.has_breakables)
            && let Some(met) = self.group_in_line(bullet.position, bullet.direction, bullet.speed())
        {
            return self.sweep_to_group(bullet, wall, met);
        }
        self.sweep_walls(bullet, wall)
    }

    /// The same for a stretch with a group in it. Unlike a wall, that stops a bullet however thin it is.
    #[cold]
    fn sweep_to_group(
        &mut self,
        bullet: &mut Bullet,
        wall: Option<Hit>,
        (group, hit): (GroupId, Hit),
    ) -> bool {
        let steps_before = ((hit.distance / Bullet::STEP) as u8).min(bullet.steps);
        let mut part = Bullet { steps: steps_before, ..*bullet };
        if !self.sweep_walls(&mut part, wall.filter(|wall| wall.distance < hit.distance))
            || part.penetration < 0
        {
            return false;
        }
        self.hit_wall(&part, part.position + part.direction * (hit.distance - 1.0));
        if self.damage_group(group, part.damage) {
            return false;
        }
        part.position += part.direction * (hit.distance + 0.05);
        part.steps = (bullet.steps - steps_before).saturating_sub(1);
        let is_left = part.steps == 0 || self.sweep(&mut part);
        *bullet = Bullet { position: bullet.position, steps: bullet.steps, ..part };
        is_left
    }

    /// The same for a stretch in which the first thing that stops bullets is a plain `wall`, if anything is.
    #[inline(always)]
    fn sweep_walls(&mut self, bullet: &mut Bullet, wall: Option<Hit>) -> bool {
        let impact = wall.map(|hit| bullet.position + bullet.direction * (hit.distance - 1.0));
        self.gather_targets(bullet);
        if impact.is_none() && self.scratch.humans.is_empty() && self.scratch.props.is_empty() {
            return bullet.penetration >= 0;
        }
        let mut was_in_a_block = false;
        for step in 1..=bullet.steps {
            let sample = bullet.position + bullet.direction * (Bullet::STEP * f32::from(step));
            if bullet.penetration < 0 {
                return false;
            }
            for index in 0..self.scratch.humans.len() {
                self.meet_human(bullet, sample, self.scratch.humans[index]);
            }
            if bullet.penetration < 0 {
                return false;
            }
            for index in 0..self.scratch.props.len() {
                self.meet_prop(bullet, sample, self.scratch.props[index]);
            }
            // Quirk: without a face ahead, the rest of a block is crossed for free.
            if let Some(impact) = impact.filter(|_| self.map.contains_on(Layers::BULLETS, sample)) {
                was_in_a_block = true;
                self.hit_wall(bullet, impact);
                bullet.penetration -= 1;
                bullet.damage = percent(60, bullet.damage);
            }
        }
        // Quirk: any bullet passes a wall between two samples, and is weakened only now.
        if let Some(impact) = impact.filter(|_| !was_in_a_block) {
            self.hit_wall(bullet, impact);
            bullet.damage = percent(if bullet.penetration > 0 { 75 } else { 55 }, bullet.damage);
        }
        true
    }

    /// Lists, in slot order, the humans and props that this tick's stretch may touch.
    fn gather_targets(&mut self, bullet: &Bullet) {
        let (start, end) = (bullet.position, bullet.position + bullet.velocity());
        let (min, max) = (start.min(end) - HUMAN_REACH, start.max(end) + HUMAN_REACH);
        let (state, scratch) = (&self.state, &mut self.scratch);
        scratch.humans.clear();
        scratch.human_grid.each(min, max, |(id, feet)| {
            let aside = (feet.x - start.x) * bullet.direction.z - (feet.z - start.z) * bullet.direction.x;
            // First the test that most of a cell's humans fail.
            if aside.abs() <= HUMAN_REACH
                && (min.x..=max.x).contains(&feet.x)
                && (min.z..=max.z).contains(&feet.z)
                && id != bullet.shooter
                && (state.switches.friendly_fire || state.humans[id].team != bullet.team)
            {
                scratch.humans.push(id);
            }
        });
        scratch.humans.sort_unstable_by_key(|id| id.slot());
        if !self.scratch.lags.is_empty() {
            self.gather_as_seen(bullet, min, max);
        }
        self.gather_props(min, max);
    }

    /// Quirk: a sample on the border of two zones hits both, even if the first hit kills.
    fn meet_human(&mut self, bullet: &mut Bullet, sample: Vec3, victim: HumanId) {
        let human = &self.state.humans[victim];
        if human.is_alive() && bullet.last_victim != Some(victim) {
            let (feet, depth) = (self.feet_as_seen(bullet, victim, human.position), human.crouch_depth());
            for rule in ZONES.iter().filter(|rule| rule.contains(feet, depth, sample)) {
                self.hit_human(bullet, sample, victim, rule);
            }
        }
    }

    fn hit_human(&mut self, bullet: &mut Bullet, sample: Vec3, victim: HumanId, rule: &ZoneRule) {
        let team = self.state.humans.get(bullet.shooter).map_or(bullet.team, |shooter| shooter.team);
        let damage = percent(rule.damage_percent, bullet.damage);
        let attack = Attack {
            by: bullet.shooter,
            team,
            cause: Cause::Bullet { zone: rule.zone, weapon: bullet.weapon },
            damage: damage + self.state.dice.roll(rule.damage_roll),
            recoil: rule.recoil,
            from_yaw: bullet.yaw - PI,
            wound: sample,
            drops: damage.unsigned_abs() / 10,
        };
        let is_fatal = self.hurt(victim, &attack);
        self.state.humans[victim].velocity += forward(bullet.yaw);
        self.sound(SoundKind::Hit(rule.zone), sample, team);
        if let Some(player) = self.state.player_of(bullet.shooter) {
            let statistics = &mut player.statistics;
            player.new_hits += bullet.weight;
            statistics.headshots = statistics.headshots.saturating_add((rule.zone == Zone::Head).into());
            statistics.kills = statistics.kills.saturating_add(is_fatal.into());
        }
        bullet.damage = percent(rule.percent_left, bullet.damage);
        bullet.penetration -= 1;
        bullet.last_victim = Some(victim);
    }

    fn hit_wall(&mut self, bullet: &Bullet, position: Vec3) {
        self.report(GameEvent::WallHit { position });
        self.sound(SoundKind::BlockImpact, position, bullet.team);
    }
}
