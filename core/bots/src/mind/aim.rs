//! Turning the head, and what is done once it is turned: firing, throwing and Use.
//!
//! A bot turns no faster than its skill allows, and towards where it believes that its target is. That belief wanders,
//! and is furthest off in the first moments. Whether a shot hits is left to the weapon and the world.

use glam::Vec3;
use oxops_sim::math::{bearing, deg, elevation, wrap};
use oxops_sim::{Bullet, Buttons, Human, MAX_PITCH, SPREAD_STEP};
use oxops_tables::{Nature, Projectile, WeaponRow};

use super::senses::{CHEST, chest};
use super::turn::{SECOND, Turn, Work};

/// Its fastest turn outside a fight, in radians a tick.
const EASY_TURN: f32 = deg(14.0);
/// It takes the last of a turn in one tick.
const LAST_TURN: f32 = deg(2.5);
/// For how many ticks its aim wanders one way.
const WANDER_TICKS: u32 = 9;
/// How near to its line of fire it lets nobody stand who must not be hit.
const CLEARANCE: f32 = 5.0;
const CLAW_REACH: f32 = 6.0;

impl Turn<'_> {
    /// The radians by which it turns in this tick. It presses what that lets it.
    pub(super) fn look_and_act(&mut self) -> [f32; 2] {
        let (mut needed, mut wanted) = (None, None);
        if let Some(stride) = &self.intent.stride {
            self.intent.buttons |= stride.buttons;
            wanted = stride.look;
            needed = stride.look.filter(|_| stride.needs_look).map(|point| (point, stride.shoot));
        }
        let is_leaping =
            needed.is_some() && (self.me.airborne || self.intent.buttons.contains(Buttons::JUMP));
        let enemy =
            self.target().map(|(_, enemy)| enemy).filter(|enemy| self.can_attack(enemy) && !is_leaping);
        match (self.intent.work, enemy, needed) {
            (Some(Work::Throw(angles)), ..) => self.throw_along(angles),
            (Some(Work::Use(point)), ..) => self.use_at(point),
            (_, Some(enemy), _) => self.attack(enemy),
            (Some(Work::Shoot(point)), ..) | (.., Some((point, true))) => self.shoot_at(point, [0.0; 2]),
            (.., Some((point, false))) => self.turn_to(self.angles_of(point), EASY_TURN).0,
            _ => match self.watched_threat().or(self.intent.gaze).or(wanted).or_else(|| self.way_ahead()) {
                Some(point) => self.turn_to(self.angles_of(point), self.calm_turn()).0,
                None => self.turn_to([self.me.yaw, 0.0], EASY_TURN).0,
            },
        }
    }

    fn calm_turn(&self) -> f32 {
        if self.threat(SECOND).is_some() { self.traits.turn } else { EASY_TURN }
    }

    /// It faces fresh news of an enemy even on the run, and older news while it stands or closes in.
    fn watched_threat(&self) -> Option<Vec3> {
        let threat = self.threat(4 * SECOND).filter(|&threat| self.distance_to(threat) > 8.0)?;
        let heading = self.intent.stride.as_ref().map_or(Vec3::ZERO, |stride| stride.heading);
        let is_fresh = self.threat(SECOND * 3 / 4).is_some() && self.gun().is_some();
        (is_fresh || heading.dot(self.way_to(threat)) >= 0.0).then_some(threat + Vec3::Y * CHEST)
    }

    fn way_ahead(&self) -> Option<Vec3> {
        let heading = self.intent.stride.as_ref().map_or(self.intent.step, |stride| stride.heading);
        (heading != Vec3::ZERO).then(|| self.me.eye() + heading * 100.0)
    }

    fn angles_of(&self, point: Vec3) -> [f32; 2] {
        let offset = point - self.me.eye();
        [bearing(offset), elevation(offset).clamp(-MAX_PITCH, MAX_PITCH)]
    }

    /// A turn that slows down towards its end, and the angle by which it leaves the aim off.
    fn turn_to(&self, [yaw, pitch]: [f32; 2], rate: f32) -> ([f32; 2], f32) {
        let errors = [wrap(yaw - self.me.yaw), pitch - self.me.pitch];
        let turn = errors.map(|error| {
            let most = (0.6 * error.abs()).max(LAST_TURN).min(rate);
            error.max(-most).min(most)
        });
        (turn, (errors[0] - turn[0]).abs() + (errors[1] - turn[1]).abs())
    }

    fn throw_along(&mut self, angles: [f32; 2]) -> [f32; 2] {
        let (turn, error) = self.turn_to(angles, EASY_TURN);
        if error == 0.0 && self.row_in_hand().is_some_and(WeaponRow::is_thrown) && self.is_ready() {
            self.intent.buttons |= Buttons::FIRE - self.bot.held;
        }
        turn
    }

    /// It goes on holding Use while that does something, and else presses again now and then.
    fn use_at(&mut self, point: Vec3) -> [f32; 2] {
        let (turn, error) = self.turn_to(self.angles_of(point), EASY_TURN);
        let is_due = error == 0.0 && self.every(8) && !self.bot.held.contains(Buttons::USE);
        self.intent.buttons.set(Buttons::USE, is_due || self.world.is_holding_use(self.id));
        turn
    }

    fn attack(&mut self, enemy: &Human) -> [f32; 2] {
        let (distance, known) = (self.distance_to(enemy.position), self.memory.enemy);
        if self.me.nature == Nature::Zombie {
            if distance < CLAW_REACH && self.every(SECOND) {
                self.intent.buttons |= Buttons::FIRE;
            }
            return self.turn_to(self.angles_of(enemy.eye()), EASY_TURN).0;
        }
        let gun = self.gun();
        let is_rocket = gun.is_some_and(|gun| gun.projectile() == Projectile::Rocket);
        let goes_for_the_head = known.is_some_and(|it| it.is_covered)
            || enemy.nature != Nature::Person
            || distance < self.traits.head_range;
        let point = if goes_for_the_head && !is_rocket { enemy.eye() } else { chest(enemy) };
        let speed = |gun: &WeaponRow| {
            if is_rocket { gun.launch_speed } else { gun.bullet_speed as f32 * Bullet::STEP }
        };
        // A human moves twice its stored velocity along the ground, and does so before a bullet's first flight.
        let (motion, ticks) =
            (enemy.velocity * Vec3::new(2.0, 1.0, 2.0), 0.5 + distance / gun.map_or(25.0, speed).max(1.0));
        let motion = if enemy.airborne { motion } else { motion.with_y(0.0) };
        let settling = known.map_or(0.0, |it| 2.5 / (1.0 + self.since(it.noticed) as f32 / 6.0));
        let steadiness = if self.me.arms.zoom != 0 { 0.5 } else { 1.0 };
        let tremor = self.traits.tremor * steadiness * (1.0 + settling + 0.25 * motion.length().min(2.0));
        self.shoot_at(point + motion * ticks * self.traits.lead, self.wander().map(|it| it * tremor))
    }

    /// Two numbers from -1 to 1 that drift with time.
    fn wander(&self) -> [f32; 2] {
        let ((mut from, part), (mut to, _)) =
            (self.steady_dice(1, WANDER_TICKS, 0), self.steady_dice(1, WANDER_TICKS, 1));
        [(); 2].map(|()| from.signed() * (1.0 - part) + to.signed() * part)
    }

    fn shoot_at(&mut self, point: Vec3, [aside, up]: [f32; 2]) -> [f32; 2] {
        let ([yaw, pitch], distance) = (self.angles_of(point), self.me.eye().distance(point));
        let (turn, error) = self.turn_to([yaw + aside, pitch + up], self.traits.turn);
        if let Some(gun) = self.gun()
            && error * distance < 1.5
            && self.is_ready()
            && self.is_steady(self.me.arms.stance_spread, distance)
            && !self.would_endanger(point)
        {
            let is_single = gun.shots_per_press == 1;
            self.intent.buttons |= if is_single { Buttons::FIRE - self.bot.held } else { Buttons::FIRE };
        }
        turn
    }

    /// Whether a shot would land near enough, with so much spread from its stance. Without recoil, any is worth a try.
    pub(super) fn is_steady(&self, stance: i32, distance: f32) -> bool {
        let recoil = self.me.arms.recoil;
        (stance + recoil) as f32 * SPREAD_STEP * distance <= self.traits.scatter || recoil == 0
    }

    /// Whether a bystander is in the line of fire, before the target or behind it, or a friend who could be hurt.
    fn would_endanger(&self, point: Vec3) -> bool {
        let (eye, aimed_at) = (self.me.eye(), self.memory.enemy.map(|it| it.id));
        let (way, distance) = ((point - eye).normalize_or_zero(), eye.distance(point));
        let is_in_line = |feet: Vec3, range: f32| {
            let along = (feet + Vec3::Y * CHEST - eye).dot(way);
            let miss = eye + way * along - feet;
            (0.0..range).contains(&along)
                && miss.with_y(0.0).length() < CLEARANCE
                && (-2.0..23.0).contains(&miss.y)
        };
        let is_friendly_fire = self.world.switches().friendly_fire;
        let mut bystanders = self.field.bystanders.iter().filter(|&&id| Some(id) != aimed_at);
        let mut is_endangered = bystanders.any(|&id| {
            let other = &self.world.humans()[id];
            other.team != self.me.team
                && is_in_line(other.position, distance + 100.0)
                && self.has_line_to(other.eye())
        });
        if let Some(friends) = self.field.friends_of(self.me.team).filter(|_| is_friendly_fire) {
            friends.sample(eye.midpoint(point), distance / 2.0 + CHEST, 64, 0, |feet, id| {
                is_endangered |= id != self.id && is_in_line(feet, distance);
            });
        }
        is_endangered
    }
}
