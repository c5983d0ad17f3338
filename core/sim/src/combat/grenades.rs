//! Grenades: their flight and their blast.

use glam::Vec3;

use super::Attack;
use crate::math::{bearing, forward, length, raised, split};
use crate::{Cause, GameEvent, Grenade, HumanId, Map, SoundKind, World};

/// The updates that a grenade lives through. It goes off in the next.
const FUSE: u8 = 101;
const GRAVITY: f32 = 0.17;
const DRAG: f32 = 0.98;
const AUDIBLE_BOUNCE: f32 = 3.4;
const BLAST_RADIUS: f32 = 80.0;
const BLAST_PUSH: f32 = 2.2;
/// The points of the body that a blast hurts: the height, the damage at no distance, and its loss per unit.
const BODY_POINTS: [(f32, i32, f32); 2] = [(2.0, 80, 1.0), (18.0, 100, 1.25)];

impl World {
    pub(crate) fn update_grenades(&mut self) {
        for slot in 0..self.state.grenades.slots() {
            let Some(grenade) = self.state.grenades.at_mut(slot) else { continue };
            if grenade.age >= FUSE {
                let grenade = *grenade;
                self.state.grenades.remove_at(slot);
                self.explode(&grenade);
            } else if fly(&self.map, grenade) {
                let (position, team) = (grenade.position, grenade.team);
                self.sound(SoundKind::GrenadeBounce, position, team);
            }
        }
    }

    /// Sets off a grenade's blast that nobody has thrown, outside the grenades' turn.
    pub(crate) fn blast_at(&mut self, position: Vec3, by: Option<HumanId>) {
        let thrower = by.unwrap_or(HumanId::from_bits(u64::MAX));
        let team = self.humans().get(thrower).map_or(i8::MIN, |human| human.team);
        self.locate_humans();
        self.locate_props();
        self.explode(&Grenade { position, thrower, team, ..crate::record::Stored::blank() });
    }

    fn explode(&mut self, grenade: &Grenade) {
        let centre = grenade.position;
        let (min, max) = (centre - (BLAST_RADIUS + 1.0), centre + (BLAST_RADIUS + 1.0));
        let victims = &mut self.scratch.humans;
        victims.clear();
        self.scratch.human_grid.each(min, max, |(id, _)| victims.push(id));
        victims.sort_unstable_by_key(|id| id.slot());
        for index in 0..victims.len() {
            self.blast_human(grenade, self.scratch.humans[index]);
        }
        self.gather_props(min, max);
        for index in 0..self.scratch.props.len() {
            let id = self.scratch.props[index];
            let prop = self.state.props[id];
            let distance = length(prop.position - centre);
            if distance <= BLAST_RADIUS && self.map.is_clear(centre, prop.position) {
                self.damage_prop(id, BLAST_RADIUS as i32 - distance as i32);
                self.sound(SoundKind::PropHit { kind: prop.kind }, prop.position, grenade.team);
            }
        }
        self.report(GameEvent::Explosion { position: centre });
        self.sound(SoundKind::Explosion, centre, grenade.team);
    }

    fn blast_human(&mut self, grenade: &Grenade, victim: HumanId) {
        let (centre, feet) = (grenade.position, self.state.humans[victim].position);
        let part = |(height, most, loss): (f32, i32, f32)| {
            let point = raised(feet, height);
            let lost = loss * length(point - centre);
            if lost < most as f32 && self.map.is_clear(centre, point) { most - lost as i32 } else { 0 }
        };
        let damage: i32 = BODY_POINTS.into_iter().map(part).sum();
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
        let strength = BLAST_PUSH * (BLAST_RADIUS - length(ankles - centre)) / BLAST_RADIUS;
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
