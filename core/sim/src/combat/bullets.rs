//! Bullets. Each is tested at points 2.5 units apart, so it can slip through what is thinner.

use std::f32::consts::PI;
use std::ops::ControlFlow;

use glam::Vec3;

use super::foresight::{Obstacles, Stretch};
use super::zones::{ZONES, ZoneRule};
use super::{Attack, percent};
use crate::cores::Ledger;
use crate::groups::GroupId;
use crate::math::forward;
use crate::measures::BODY_HEIGHT;
use crate::pool::Part;
use crate::proxies::Traits;
use crate::warm::BATCH;
use crate::{Bullet, Cause, GameEvent, Hit, HumanId, Layers, Map, Pool, SoundKind, World, Zone};

const SWEEPS: u8 = 42;
/// The widest zone's radius, with room for rounding.
const HUMAN_REACH: f32 = 3.0;
/// With more humans than this in the cells of its stretch, a bullet is in a heap.
const HEAP: usize = 128;

/// What a bullet flies through.
trait Surroundings {
    fn map(&self) -> &Map;

    /// Hits whatever is at a sample, and returns whether the bullet is left.
    fn meet_targets(&mut self, bullet: &mut Bullet, sample: Vec3) -> bool;

    fn hit_wall(&mut self, bullet: &Bullet, position: Vec3);

    /// Does the damage along a stretch in which the first thing that stops bullets is a plain `wall`, if anything is.
    /// Returns whether the bullet is left.
    #[inline(never)]
    fn cross(&mut self, bullet: &mut Bullet, Obstacles { wall, buried }: Obstacles) -> bool {
        let impact = wall.map(|hit| bullet.position + bullet.direction * (hit.distance - 1.0));
        let mut was_in_a_block = false;
        for (step, sample) in Stretch::of(bullet).samples().enumerate() {
            if bullet.penetration < 0 || !self.meet_targets(bullet, sample) {
                return false;
            }
            let is_buried = |_: &Vec3| match buried {
                Some(bits) => bits >> step & 1 != 0,
                None => self.map().contains_on(Layers::BULLETS, sample),
            };
            // Quirk: without a face ahead, the rest of a block is crossed for free.
            if let Some(impact) = impact.filter(is_buried) {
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
}

/// The bare map, for a bullet that is near nothing else.
impl Surroundings for (&Map, &mut Ledger<usize>) {
    fn map(&self) -> &Map {
        self.0
    }

    fn meet_targets(&mut self, _: &mut Bullet, _: Vec3) -> bool {
        true
    }

    fn hit_wall(&mut self, bullet: &Bullet, position: Vec3) {
        self.1.report(GameEvent::WallHit { position });
        self.1.sound(SoundKind::BlockImpact, position, bullet.team);
    }
}

/// With the targets that have been gathered.
impl Surroundings for World {
    fn map(&self) -> &Map {
        &self.map
    }

    fn meet_targets(&mut self, bullet: &mut Bullet, sample: Vec3) -> bool {
        for index in 0..self.scratch.humans.len() {
            self.meet_human(bullet, sample, self.scratch.humans[index]);
        }
        if bullet.penetration < 0 {
            return false;
        }
        for index in 0..self.scratch.props.len() {
            self.meet_prop(bullet, sample, self.scratch.props[index]);
        }
        true
    }

    fn hit_wall(&mut self, bullet: &Bullet, position: Vec3) {
        self.report(GameEvent::WallHit { position });
        self.sound(SoundKind::BlockImpact, position, bullet.team);
    }
}

impl Bullet {
    /// The box in which it may touch a human's middle in this tick.
    #[inline]
    fn reach(&self) -> (Vec3, Vec3) {
        let (start, end) = (self.position, self.position + self.velocity());
        (start.min(end) - HUMAN_REACH, start.max(end) + HUMAN_REACH)
    }

    /// Moves it to the end of a stretch that it has come through, and gives its sound, unless it is spent.
    #[inline]
    fn fly_on(&mut self) -> Option<SoundKind> {
        self.age = self.age.saturating_add(1);
        self.position += self.velocity();
        (self.age < SWEEPS).then(|| SoundKind::Bullet { velocity: self.velocity() })
    }
}

impl World {
    /// A bullet that can meet only plain walls flies by itself. The others then take their turns.
    pub(crate) fn update_bullets(&mut self) {
        let mut bullets = std::mem::replace(&mut self.state.bullets, Pool::new(0));
        let mut ledgers = std::mem::take(&mut self.scratch.bullet_ledgers);
        let cores = self.cores_for(bullets.slots());
        let is_foreseen = self.scratch.foresight.keep_if_of(&self.map);
        cores.each(bullets.whole().cut(cores.part).zip(ledgers.open(&cores)), |(bullets, ledger)| {
            for batch in bullets.cut(BATCH) {
                if cores.is_large {
                    self.warm_stretches(&batch, !is_foreseen);
                }
                for (id, place) in batch.places() {
                    let Some(bullet) = place else { continue };
                    let Some(is_left) = self.sweep_alone(id.slot(), bullet, ledger) else {
                        ledger.defer(id.slot());
                        continue;
                    };
                    match bullet.fly_on().filter(|_| is_left) {
                        Some(sound) => ledger.sound(sound, bullet.position, bullet.team),
                        None => *place = None,
                    }
                }
            }
        });
        bullets.note_freed(0);
        self.state.bullets = bullets;
        ledgers.settle(self, Self::update_bullet);
        self.scratch.bullet_ledgers = ledgers;
    }

    #[inline(never)]
    fn warm_stretches(&self, bullets: &Part<Bullet>, with_map: bool) {
        let (mut ends, mut count) = ([Vec3::ZERO; 2 * BATCH], 0);
        for bullet in bullets.values() {
            (ends[count], ends[count + 1], count) =
                (bullet.position, bullet.position + bullet.velocity(), count + 2);
        }
        self.scratch.proxies.standing.warm(&ends[..count]);
        self.scratch.prop_grid.warm(&ends[..count]);
        if with_map {
            self.map.warm(&ends[..count]);
        }
    }

    /// The same as [`Self::sweep`], unless the bullet may meet something that other bullets can change.
    #[inline(always)]
    fn sweep_alone(&self, slot: usize, bullet: &mut Bullet, ledger: &mut Ledger<usize>) -> Option<bool> {
        let (min, max) = bullet.reach();
        self.find_humans(bullet, (min, max), &mut ledger.humans);
        self.find_props(min, max, &mut ledger.props);
        let is_lagging = !self.scratch.lags.is_empty() && self.lag_of(bullet).is_some();
        if !ledger.humans.is_empty() || !ledger.props.is_empty() || is_lagging {
            return None;
        }
        let obstacles @ Obstacles { wall, .. } = self.scratch.foresight.obstacles(&self.map, slot, bullet);
        if (wall.is_some() && self.scratch.groups.has_breakables) || self.group_met(bullet, wall).is_some() {
            return None;
        }
        Some(if wall.is_some() {
            (&*self.map, ledger).cross(bullet, obstacles)
        } else {
            bullet.penetration >= 0
        })
    }

    fn update_bullet(&mut self, slot: usize) {
        let Some(id) = self.state.bullets.id_at(slot) else { return };
        let mut bullet = self.state.bullets[id];
        let obstacles = self.scratch.foresight.obstacles(&self.map, slot, &bullet);
        match self.sweep(&mut bullet, obstacles).then(|| bullet.fly_on()).flatten() {
            Some(sound) => {
                self.state.bullets[id] = bullet;
                self.sound(sound, bullet.position, bullet.team);
            }
            None => _ = self.state.bullets.remove(id),
        }
    }

    #[inline(always)]
    fn group_met(&self, bullet: &Bullet, wall: Option<Hit>) -> Option<(GroupId, Hit)> {
        // Where nothing stops it, it can meet only a group that lets it through and suffers from that.
        if self.state.groups.is_empty() || !(wall.is_some() || self.scratch.groups.has_breakables) {
            return None;
        }
        self.group_in_line(bullet.position, bullet.direction, bullet.speed())
    }

    /// Does the damage along this tick's stretch, and returns whether the bullet is left.
    fn sweep(&mut self, bullet: &mut Bullet, obstacles: Obstacles) -> bool {
        match self.group_met(bullet, obstacles.wall) {
            Some(met) => self.sweep_to_group(bullet, obstacles.wall, met),
            None => self.sweep_walls(bullet, obstacles),
        }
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
        let wall = wall.filter(|wall| wall.distance < hit.distance);
        if !self.sweep_walls(&mut part, Obstacles { wall, buried: None }) || part.penetration < 0 {
            return false;
        }
        self.hit_wall(&part, part.position + part.direction * (hit.distance - 1.0));
        if self.damage_group(group, part.damage) {
            return false;
        }
        part.position += part.direction * (hit.distance + 0.05);
        part.steps = (bullet.steps - steps_before).saturating_sub(1);
        let beyond = (part.steps > 0).then(|| Stretch::of(&part).obstacles(&self.map));
        let is_left = beyond.is_none_or(|obstacles| self.sweep(&mut part, obstacles));
        *bullet = Bullet { position: bullet.position, steps: bullet.steps, ..part };
        is_left
    }

    /// The same for a stretch in which the first thing that stops bullets is a plain wall, if anything is.
    fn sweep_walls(&mut self, bullet: &mut Bullet, obstacles: Obstacles) -> bool {
        self.gather_targets(bullet);
        if obstacles.wall.is_none() && self.scratch.humans.is_empty() && self.scratch.props.is_empty() {
            return bullet.penetration >= 0;
        }
        self.cross(bullet, obstacles)
    }

    /// Lists, in slot order, the humans and props that this tick's stretch may touch.
    fn gather_targets(&mut self, bullet: &Bullet) {
        let ((min, max), mut found) = (bullet.reach(), std::mem::take(&mut self.scratch.humans));
        self.find_humans(bullet, (min, max), &mut found);
        found.sort_unstable_by_key(|id| id.slot());
        found.dedup();
        self.scratch.humans = found;
        if !self.scratch.lags.is_empty() {
            self.gather_as_seen(bullet, min, max);
        }
        self.gather_props(min, max);
    }

    /// Lists at least the humans that it hits, in any order and perhaps more than once.
    #[inline(always)]
    fn find_humans(&self, bullet: &Bullet, (min, max): (Vec3, Vec3), found: &mut Vec<HumanId>) {
        let (proxies, start, mut budget) = (&self.scratch.proxies, bullet.position, HEAP);
        found.clear();
        let search = proxies.standing.visit(
            min,
            max,
            #[inline(always)]
            |(slot, feet)| {
                let aside = (feet.x - start.x) * bullet.direction.z - (feet.z - start.z) * bullet.direction.x;
                // First the test that most of a cell's humans fail.
                if aside.abs() <= HUMAN_REACH
                    && (min.x..=max.x).contains(&feet.x)
                    && (min.z..=max.z).contains(&feet.z)
                    && (min.y - BODY_HEIGHT..=max.y).contains(&feet.y)
                {
                    let proxy = &proxies.by_slot[slot as usize];
                    if proxy.is(Traits::ALIVE)
                        && proxy.id != bullet.shooter
                        && Some(proxy.team) != self.spared_by(bullet)
                    {
                        found.push(proxy.id);
                    }
                }
                budget -= 1;
                if budget > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        );
        if search.is_break() {
            self.find_humans_in_a_heap(bullet, found);
        }
    }

    #[cold]
    fn find_humans_in_a_heap(&self, bullet: &Bullet, found: &mut Vec<HumanId>) {
        found.clear();
        let heap = self.scratch.proxies.heap();
        Stretch::of(bullet).samples().for_each(|sample| heap.hit_at(sample, self.spared_by(bullet), found));
        found.retain(|&id| id != bullet.shooter);
    }

    /// The team that a bullet passes through.
    #[inline]
    fn spared_by(&self, bullet: &Bullet) -> Option<i8> {
        (!self.state.switches.friendly_fire).then_some(bullet.team)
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
}
