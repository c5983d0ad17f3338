//! Grenades: their flight and their blast.

use glam::Vec3;
use oxops_tables::{Projectile, WeaponRow};

use super::Attack;
use crate::math::{aim, bearing, forward, length, raised, split};
use crate::{Cause, GameEvent, Grenade, HumanId, Layers, Map, SoundKind, World};

const GRAVITY: f32 = 0.17;
const DRAG: f32 = 0.98;
const AUDIBLE_BOUNCE: f32 = 3.4;
const BLAST_PUSH: f32 = 2.2;
/// The heights of the two points of the body that a blast hurts.
const SHINS: f32 = 2.0;
const NECK: f32 = 18.0;

/// What a weapon's blast does.
#[derive(Clone, Copy)]
struct Blast {
    radius: f32,
    /// What it takes at no distance: from the shins, which is also what it takes from a prop, and from the neck.
    low: i32,
    high: i32,
}

impl Blast {
    fn of(row: &WeaponRow) -> Self {
        let low = row.blast_damage * 4 / 9;
        Self { radius: row.blast_radius, low, high: row.blast_damage - low }
    }

    /// How much of some damage is lost over a distance.
    fn loss(self, most: i32, distance: f32) -> f32 {
        most as f32 / self.radius * distance
    }
}

impl World {
    pub(crate) fn update_grenades(&mut self) {
        for slot in 0..self.state.grenades.slots() {
            let Some(grenade) = self.state.grenades.at_mut(slot) else { continue };
            let row = self.tables.weapon(grenade.weapon);
            if grenade.age >= row.fuse_ticks {
                let grenade = *grenade;
                self.state.grenades.remove_at(slot);
                self.explode(&grenade);
            } else if row.projectile() == Projectile::Rocket {
                self.fly_rocket(slot);
            } else if fly(&self.map, grenade) {
                let (position, team) = (grenade.position, grenade.team);
                self.sound(SoundKind::GrenadeBounce, position, team);
            }
        }
    }

    /// Where a grenade would go off if it were thrown now, without spread.
    pub fn rehearse_throw(&self, row: &WeaponRow, position: Vec3, yaw: f32, pitch: f32) -> Vec3 {
        /// A longer fuse finds it at rest.
        const MAX_FLIGHT: u16 = 150;
        let velocity = aim(yaw, pitch) * row.launch_speed;
        let mut grenade = Grenade { position, velocity, ..crate::record::Stored::blank() };
        for _ in 0..row.fuse_ticks.min(MAX_FLIGHT) {
            fly(&self.map, &mut grenade);
        }
        grenade.position
    }

    /// Sets off grenades' blasts that nobody has thrown, outside the grenades' turn.
    pub(crate) fn blast_at(&mut self, positions: impl Iterator<Item = Vec3>, by: Option<HumanId>) {
        let thrower = by.unwrap_or(HumanId::from_bits(u64::MAX));
        let team = self.humans().get(thrower).map_or(i8::MIN, |human| human.team);
        for (number, position) in positions.enumerate() {
            // A blast moves nothing at once, so one look at where everything is serves them all.
            if number == 0 {
                self.note_proxies();
                self.scratch.proxies.list();
                self.locate_props();
            }
            self.explode(&Grenade { position, thrower, team, ..crate::record::Stored::blank() });
        }
    }

    pub(crate) fn explode(&mut self, grenade: &Grenade) {
        let (centre, blast) = (grenade.position, Blast::of(self.tables.weapon(grenade.weapon)));
        let (min, max) = (centre - (blast.radius + 1.0), centre + (blast.radius + 1.0));
        let victims = &mut self.scratch.humans;
        victims.clear();
        self.scratch.proxies.each(min, max, |proxy| victims.push(proxy.id));
        victims.sort_unstable_by_key(|id| id.slot());
        for index in 0..victims.len() {
            self.blast_human(grenade, blast, self.scratch.humans[index]);
        }
        self.gather_props(min, max);
        for index in 0..self.scratch.props.len() {
            let id = self.scratch.props[index];
            let prop = self.state.props[id];
            let distance = length(prop.position - centre);
            if distance <= blast.radius && self.map.is_clear_on(Layers::BULLETS, centre, prop.position) {
                self.damage_prop(id, blast.low - blast.loss(blast.low, distance) as i32);
                self.sound(SoundKind::PropHit { kind: prop.kind }, prop.position, grenade.team);
            }
        }
        self.blast_groups(centre, blast.radius, blast.low + blast.high);
        self.report(GameEvent::Explosion { position: centre });
        self.sound(SoundKind::Explosion, centre, grenade.team);
    }

    fn blast_human(&mut self, grenade: &Grenade, blast: Blast, victim: HumanId) {
        let (centre, feet) = (grenade.position, self.state.humans[victim].position);
        let part = |(height, most): (f32, i32)| {
            let point = raised(feet, height);
            let lost = blast.loss(most, length(point - centre));
            if lost < most as f32 && self.map.is_clear_on(Layers::BULLETS, centre, point) {
                most - lost as i32
            } else {
                0
            }
        };
        let damage =
            part((SHINS, blast.low)) + part((NECK - self.state.humans[victim].crouch_depth(), blast.high));
        if damage == 0 {
            return;
        }
        let from_yaw = bearing(centre - feet);
        let (by, team, wound) = (grenade.thrower, grenade.team, raised(feet, 15.0));
        self.hurt(
            victim,
            &Attack { by, team, cause: Cause::Blast, damage, recoil: 10, from_yaw, wound, drops: 0 },
        );

        let ankles = raised(feet, 1.0);
        let strength = BLAST_PUSH * (blast.radius - length(ankles - centre)) / blast.radius;
        // Quirk: a blast that is not below the ankles pulls instead of pushing.
        let direction =
            if centre.y < ankles.y { split(raised(feet, 20.0) - centre).0 } else { forward(from_yaw) };
        let human = &mut self.state.humans[victim];
        human.velocity += direction * strength;
        // Quirk: someone who was already dying counts as a kill again.
        if !human.is_alive()
            && let Some(player) = self.state.player_of(by)
        {
            player.statistics.kills = player.statistics.kills.saturating_add(1);
        }
    }
}

/// Moves or bounces a grenade, and returns whether it bounced hard enough to be heard.
fn fly(map: &Map, grenade: &mut Grenade) -> bool {
    grenade.age += 1;
    if grenade.velocity == Vec3::ZERO {
        return false;
    }
    let (direction, speed) = split(grenade.velocity);
    let hit = map.cast(grenade.position, direction, speed);
    if let Some(hit) = hit {
        let steepness = libm::asinf((-direction.dot(hit.normal)).clamp(-1.0, 1.0));
        let reflected = grenade.velocity - hit.normal * (2.0 * grenade.velocity.dot(hit.normal));
        grenade.velocity = reflected * (0.7 - 0.2546 * steepness);
    } else {
        grenade.position += grenade.velocity;
    }
    grenade.velocity = raised(grenade.velocity, -GRAVITY) * DRAG;
    hit.is_some() && speed > AUDIBLE_BOUNCE
}
