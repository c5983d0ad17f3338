//! Props: being hit, and flying off.

use glam::Vec3;

use super::percent;
use crate::math::{deg, level};
use crate::things::Flight;
use crate::{Bullet, GameEvent, PropId, SoundKind, World};

const LAST_FLIGHT_TICK: i32 = 34;

impl World {
    /// Moves the destroyed props, through blocks, and notes where all of them are.
    pub(crate) fn update_props(&mut self) {
        let (props, grid) = (&mut self.state.props, &mut self.scratch.prop_grid);
        let may_be_hit =
            self.state.bullets.values().next().is_some() || self.state.grenades.values().next().is_some();
        grid.reset(props.slots());
        self.scratch.largest_prop = 0.0;
        for slot in 0..props.slots() {
            let Some(id) = props.id_at(slot) else { continue };
            let prop = &mut props[id];
            if prop.hp <= 0 {
                let flight = &mut prop.flight;
                prop.position += flight.drift.with_y(0.1 * (prop.bounce - flight.ticks) as f32);
                prop.yaw += flight.yaw_rate;
                prop.tumble += flight.tumble_rate;
                if flight.ticks >= LAST_FLIGHT_TICK {
                    props.remove(id);
                    continue;
                }
                flight.ticks += 1;
            }
            if may_be_hit {
                grid.insert(prop.position, (id, prop.position));
                self.scratch.largest_prop = self.scratch.largest_prop.max(prop.radius);
            }
        }
    }

    /// Notes anew where they are, after something else than their turn has changed that.
    pub(super) fn locate_props(&mut self) {
        self.scratch.prop_grid.reset(self.state.props.slots());
        for (id, prop) in self.state.props.iter() {
            self.scratch.prop_grid.insert(prop.position, (id, prop.position));
            self.scratch.largest_prop = self.scratch.largest_prop.max(prop.radius);
        }
    }

    /// Lists, in slot order, the props that reach into a box.
    #[inline]
    pub(super) fn gather_props(&mut self, min: Vec3, max: Vec3) {
        let (props, found) = (&self.state.props, &mut self.scratch.props);
        found.clear();
        let reach = self.scratch.largest_prop + 1.0;
        self.scratch.prop_grid.each(min - reach, max + reach, |(id, centre)| {
            let reaches =
                |radius: f32| (centre + radius).cmpge(min).all() && (centre - radius).cmple(max).all();
            if reaches(reach) && reaches(props[id].radius) {
                found.push(id);
            }
        });
        found.sort_unstable_by_key(|id| id.slot());
    }

    /// A destroyed prop takes nothing more, but still weakens the bullet.
    pub(super) fn meet_prop(&mut self, bullet: &mut Bullet, sample: Vec3, id: PropId) {
        let prop = self.state.props[id];
        if sample.distance_squared(prop.position) < prop.radius * prop.radius {
            if prop.hp > 0 {
                self.report(GameEvent::PropHit { prop: id, position: sample });
                self.sound(SoundKind::PropHit { kind: prop.kind }, sample, bullet.team);
                self.damage_prop(id, percent(25, bullet.damage));
            }
            bullet.damage = percent(70, bullet.damage);
        }
    }

    /// Quirk: a prop that is already flying is destroyed anew, which keeps events waiting.
    pub(super) fn damage_prop(&mut self, id: PropId, damage: i32) {
        let prop = &mut self.state.props[id];
        let was_whole = prop.hp > 0;
        prop.hp -= damage;
        if prop.hp <= 0 {
            self.destroy_prop(id);
            if was_whole {
                self.report(GameEvent::PropDestroyed { prop: id });
            }
        }
    }

    pub(crate) fn destroy_prop(&mut self, id: PropId) {
        let (prop, dice) = (&mut self.state.props[id], &mut self.state.dice);
        let drift = level(dice.direction()) * (0.04243 * prop.bounce as f32);
        let [yaw_rate, tumble_rate] = [(); 2].map(|()| deg(dice.roll(20) as f32));
        prop.hp = 0;
        prop.flight = Flight { ticks: 0, drift, yaw_rate, tumble_rate };
    }
}
