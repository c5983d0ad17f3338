//! Rockets, which fly straight and go off at the first thing that they meet.

use crate::math::{flat_length_squared, split};
use crate::proxies::Proxy;
use crate::{Bullet, Grenade, Layers, World};

/// How near the middle of a body a rocket must pass.
const REACH: f32 = 3.0;
/// How far short of a wall it goes off, so that the wall does not swallow the blast.
const STAND_OFF: f32 = 1.0;
/// More than the tables allow. A loaded world may ask for any speed.
const FASTEST: f32 = 200.0;
/// What it does to a pane that it flies through.
const IMPACT: i32 = 100;

impl World {
    pub(super) fn fly_rocket(&mut self, slot: usize) {
        let Some(mut rocket) = self.state.grenades.at(slot).copied() else { return };
        let (direction, speed) = split(rocket.velocity);
        let speed = speed.min(FASTEST);
        let wall = self.map.cast_on(Layers::BULLETS, rocket.position, direction, speed);
        let open = wall.map_or(speed, |hit| (hit.distance - STAND_OFF).max(0.0));
        let end = self.first_target(&rocket, open).or(wall.map(|_| open));
        if let Some((pane, _)) = self.group_in_line(rocket.position, direction, end.unwrap_or(speed)) {
            self.damage_group(pane, IMPACT);
        }
        rocket.position += direction * end.unwrap_or(speed);
        rocket.age += 1;
        if end.is_some() {
            self.state.grenades.remove_at(slot);
            self.explode(&rocket);
        } else if let Some(stored) = self.state.grenades.at_mut(slot) {
            *stored = rocket;
        }
    }

    /// How far a rocket flies, up to `length`, before it meets a prop or somebody whom its shooter's bullets would hit.
    fn first_target(&mut self, rocket: &Grenade, length: f32) -> Option<f32> {
        let (start, direction) = (rocket.position, split(rocket.velocity).0);
        let end = start + direction * length;
        let (min, max) = (start.min(end) - REACH, start.max(end) + REACH);
        self.gather_props(min, max);
        let (state, scratch) = (&self.state, &mut self.scratch);
        scratch.humans.clear();
        scratch.proxies.each(min, max, |&Proxy { id, .. }| {
            let human = &state.humans[id];
            if human.is_alive()
                && id != rocket.thrower
                && (state.switches.friendly_fire || human.team != rocket.team)
            {
                scratch.humans.push(id);
            }
        });
        let steps = (length / Bullet::STEP) as u8 + 1;
        (1..=steps).map(|step| (f32::from(step) * Bullet::STEP).min(length)).find(|&distance| {
            let sample = start + direction * distance;
            let mut offsets = scratch.humans.iter().map(|&id| (sample - state.humans[id].position, id));
            let mut props = scratch.props.iter().map(|&id| &state.props[id]);
            offsets.any(|(offset, id)| {
                flat_length_squared(offset) < REACH * REACH
                    && (0.0..=state.humans[id].height()).contains(&offset.y)
            }) || props
                .any(|prop| prop.hp > 0 && sample.distance_squared(prop.position) < prop.radius * prop.radius)
        })
    }
}
