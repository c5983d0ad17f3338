//! The sprites that each kind of event makes. The figures are those of OpenXOPS.

use glam::{Vec3, vec3};
use oxops_sim::groups::GroupChange;
use oxops_sim::math::forward;
use oxops_sim::{GameEvent, Human, HumanId, World};
use oxops_tables::{Nature, Projectile, WeaponRow};

use super::{Effects, Sprite, State};
use crate::art::Look;
use crate::art::proportions::{SHOULDER, TENTHS};
use crate::camera::axes;
use crate::ragdoll::hit_way;

/// The frame that turns with a human's arms.
struct Aim {
    human: HumanId,
    shoulder: Vec3,
    right: Vec3,
    up: Vec3,
    ahead: Vec3,
    stride: Vec3,
}

impl Aim {
    fn new(human: HumanId, feet: Vec3, yaw: f32, pitch: f32, stride: Vec3) -> Self {
        let [right, up, ahead] = axes(yaw, pitch);
        Self { human, shoulder: feet + SHOULDER, right, up, ahead, stride }
    }

    /// The point that an offset in the table of weapons stands for.
    fn point(&self, [x, y, z]: [f32; 3]) -> Vec3 {
        self.shoulder + (self.right * x + self.up * y + self.ahead * z) / TENTHS
    }
}

impl Sprite {
    fn turned(self, angle_deg: f32) -> Self {
        Self { now: State { angle_deg, ..self.now }, ..self }
    }
}

impl Effects {
    pub(super) fn show(
        &mut self,
        event: &GameEvent,
        world: &World,
        blood: bool,
        stride: impl Fn(HumanId) -> Vec3,
    ) {
        match *event {
            GameEvent::Muzzle { human, weapon, position, yaw, pitch } => {
                self.muzzle(
                    world.tables().weapon(weapon),
                    &Aim::new(human, position, yaw, pitch, stride(human)),
                );
            }
            GameEvent::Casing { human, weapon, position, yaw, pitch } => {
                self.casing(
                    world.tables().weapon(weapon),
                    &Aim::new(human, position, yaw, pitch, stride(human)),
                );
            }
            GameEvent::WallHit { position } if self.is_modern => self.impact(world.map(), position),
            GameEvent::WallHit { position } => self.wall_hit(position),
            GameEvent::PropHit { position, .. } => self.prop_hit(position),
            GameEvent::Wound { human, position, drops, .. } if blood => {
                self.wound(position, drops);
                if let Some(human) = world.humans().get(human).filter(|_| self.is_modern && drops > 0) {
                    self.spatter(world.map(), position, hit_way(human));
                }
            }
            GameEvent::Explosion { position } => self.explode(world.map(), position),
            GameEvent::Group { group, change: GroupChange::Broke, .. } => {
                world.group(group).into_iter().for_each(|group| self.shatter(group.bounds()));
            }
            GameEvent::CameToRest { human } => {
                if let Some(robot) = world.humans().get(human).filter(|human| human.nature == Nature::Robot) {
                    self.wreck(robot);
                }
            }
            GameEvent::Wound { .. }
            | GameEvent::Killed { .. }
            | GameEvent::PropDestroyed { .. }
            | GameEvent::PickedUp { .. }
            | GameEvent::HumanAdded { .. }
            | GameEvent::Revived { .. }
            | GameEvent::PropAdded { .. }
            | GameEvent::BlockChanged { .. }
            | GameEvent::Group { .. } => {}
        }
    }

    /// A sprite that stands still for ever, at a random angle.
    pub(super) fn sprite(&mut self, look: Look, position: Vec3, size: f32, alpha: f32) -> Sprite {
        Sprite {
            look,
            now: State { position, size, angle_deg: 10.0 * self.roll(36), alpha },
            ..Sprite::default()
        }
    }

    fn add_from_gun(&mut self, sprite: Sprite, aim: &Aim) {
        self.add_moving(Sprite { owner: Some(aim.human), ..sprite }, aim.stride);
    }

    fn muzzle(&mut self, weapon: &WeaponRow, aim: &Aim) {
        let (muzzle, damage) = (aim.point(weapon.muzzle_offset), weapon.damage as f32);
        let flash = self.sprite(Look::Flash, muzzle, if weapon.silenced { 1.2 } else { 0.06 * damage }, 0.63);
        self.add_from_gun(Sprite { life: Some(1), ..flash }, aim);
        let slow = (0.04, aim.ahead * 0.15 + Vec3::Y * 0.02, 0.3, 0.047, 12);
        let fast = (0.032, aim.ahead * 0.45, 0.36, 0.055, 10);
        for (size, velocity, growth, fade, life) in [slow, fast] {
            let smoke = self.sprite(Look::Smoke, muzzle - aim.ahead * 0.1, size * damage, 0.47);
            self.add_from_gun(Sprite { velocity, growth, fade, life: Some(life), ..smoke }, aim);
        }
    }

    fn casing(&mut self, weapon: &WeaponRow, aim: &Aim) {
        let [right, up] = weapon.casing_speed;
        let velocity = 0.12 * (aim.right * right + Vec3::Y * (up + self.roll(3) - 1.0));
        let size =
            if weapon.casing_size < 0.0 { 0.012 * weapon.damage as f32 } else { weapon.casing_size / TENTHS };
        let casing = self.sprite(Look::Casing, aim.point(weapon.casing_offset), size, 1.0);
        let spin_deg = self.roll(61) - 30.0;
        self.add_from_gun(Sprite { velocity, gravity: 0.15, spin_deg, life: Some(25), ..casing }, aim);
    }

    pub(super) fn wall_hit(&mut self, at: Vec3) {
        let puff = self.sprite(Look::Smoke, at, 3.0, 0.63);
        self.add(Sprite { velocity: Vec3::Y * 0.05, growth: 0.24, fade: 0.03, life: Some(20), ..puff });
    }

    /// Fills a box with splinters that fall, and with dust.
    fn shatter(&mut self, (min, max): (Vec3, Vec3)) {
        for number in 0..36 {
            let share = vec3(self.roll(101), self.roll(101), self.roll(101)) / 100.0;
            let (at, scatter) = (min + (max - min) * share, vec3(self.roll(11), 8.0, self.roll(11)) - 5.0);
            if number % 4 == 0 {
                self.wall_hit(at);
            } else {
                let splinter = self.sprite(Look::Smoke, at, 1.6, 1.0);
                self.add(Sprite {
                    velocity: scatter * 0.08,
                    gravity: 0.09,
                    fade: 0.03,
                    life: Some(24),
                    ..splinter
                });
            }
        }
    }

    /// Leaves a puff of smoke behind each rocket.
    pub(super) fn trail_rockets(&mut self, world: &World) {
        for rocket in world.grenades().values() {
            if world.tables().weapon(rocket.weapon).projectile() == Projectile::Rocket {
                self.wall_hit(rocket.position - oxops_sim::math::aim(rocket.yaw, rocket.pitch()) * 6.0);
            }
        }
    }

    fn prop_hit(&mut self, at: Vec3) {
        for rise in [0.0, 0.01 * (self.roll(10) - 5.0)] {
            let puff = self.sprite(Look::Smoke, at, 1.0, 0.625);
            self.add(Sprite { velocity: Vec3::Y * rise, growth: 0.1, fade: 0.047, ..puff });
        }
    }

    pub(super) fn wound(&mut self, at: Vec3, drops: u32) {
        let cloud = self.sprite(Look::Blood, at, 10.0, 0.5);
        self.add(Sprite { growth: 0.2, fade: 0.04, life: Some(13), ..cloud });
        for _ in 0..drops.min(self.room() as u32) {
            let (sin, cos) = (10.0 * self.roll(36)).to_radians().sin_cos();
            let position = at + vec3(cos, (self.roll(20) - 10.0) / 10.0, sin);
            let velocity = vec3(0.5 * cos, 0.5 + 0.1 * self.roll(5), 0.5 * sin);
            let (size, share) = (0.1 + 0.1 * self.roll(40), if self.is_modern { 0.35 } else { 1.0 });
            let drop = self.sprite(Look::Blood, position, size * share, 1.0);
            self.add(Sprite {
                velocity,
                gravity: 0.09,
                growth: 0.1 * share,
                life: Some(16),
                is_drop: true,
                ..drop
            });
        }
    }

    pub(super) fn stain(&mut self, at: Vec3, normal: Vec3) {
        let stain = self.sprite(Look::Blood, at, 10.0, 1.0).turned(10.0 * self.roll(18));
        self.add(Sprite { normal: Some(normal), fade: 0.002, ..stain });
    }

    /// For each axis, a roll of that many sides about zero, in tenths.
    pub(super) fn scatter(&mut self, sides: [u32; 3]) -> Vec3 {
        sides.map(|n| (self.roll(n) - (n - 1) as f32 / 2.0) / 10.0).into()
    }

    pub(super) fn explosion(&mut self, at: Vec3) {
        let flash = self.sprite(Look::Flash, at, 40.0, 0.63).turned(0.0);
        self.add(Sprite { life: Some(2), ..flash });
        let core = self.sprite(Look::Smoke, at, 36.0, 0.6);
        self.add(Sprite { velocity: Vec3::Y * 0.1, growth: 0.2, fade: 0.01, life: Some(50), ..core });

        let (position, size) = (at + self.scatter([7, 5, 7]), 50.0 + 2.0 * self.roll(11));
        let velocity = self.scatter([5, 1, 5]).with_y(self.roll(3) / 10.0);
        let pall = self.sprite(Look::Smoke, position, size, 0.47);
        self.add(Sprite { velocity, growth: 0.3, fade: 0.004, life: Some(120), ..pall });

        for spin_deg in [1.0, -1.0] {
            let (position, size) = (at + self.scatter([13, 11, 13]), 40.0 + 2.0 * self.roll(21));
            let (velocity, swirl) = (self.scatter([7; 3]), self.sprite(Look::Smoke, position, size, 0.4));
            self.add(Sprite { velocity, growth: 0.2, spin_deg, fade: 0.004, life: Some(100), ..swirl });
        }
    }

    fn wreck(&mut self, robot: &Human) {
        let centre = robot.position - forward(robot.yaw) * 10.0 * robot.tilt.sin();
        let angle = 10.0 * self.roll(18);
        for (offset, velocity, angle) in [
            (vec3(1.0, 1.0, 1.0), vec3(0.1, 0.05, 0.1), angle),
            (vec3(1.0, -1.0, -1.0), vec3(0.2, 0.05, -0.2), -angle),
            (vec3(-1.0, -1.0, -1.0), vec3(-0.3, 0.05, -0.3), angle),
        ] {
            let size = 30.0 + 0.1 * self.roll(30);
            let smoke = self.sprite(Look::Smoke, centre + offset, size, 1.0).turned(angle);
            self.add(Sprite { velocity, growth: 0.1, fade: 0.01, life: Some(99), ..smoke });
        }
    }
}
