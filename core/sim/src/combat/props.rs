//! Props: being hit, and flying off.

use glam::{Vec3, Vec3A};

use super::percent;
use crate::grid::Grid;
use crate::map::Bounds;
use crate::math::{deg, level};
use crate::things::Flight;
use crate::{Bullet, GameEvent, Pool, Prop, PropId, SoundKind, World};

const LAST_FLIGHT_TICK: i32 = 34;

/// Moves the destroyed props, through blocks. If anything flies that could hit one, it lists them all and returns the
/// largest radius.
fn update(props: &mut Pool<Prop>, grid: &mut Grid<(PropId, Vec3)>, may_be_hit: bool) -> f32 {
    let (slots, mut largest) = (props.slots(), 0.0);
    let mut lowest_freed = slots;
    grid.reset(slots);
    for (id, place) in props.whole().places() {
        let Some(prop) = place else { continue };
        if prop.hp <= 0 {
            let flight = &mut prop.flight;
            prop.position += flight.drift.with_y(0.1 * (prop.bounce - flight.ticks) as f32);
            prop.yaw += flight.yaw_rate;
            prop.tumble += flight.tumble_rate;
            if flight.ticks >= LAST_FLIGHT_TICK {
                (*place, lowest_freed) = (None, lowest_freed.min(id.slot()));
                continue;
            }
            flight.ticks += 1;
        }
        if may_be_hit {
            grid.insert(prop.position, (id, prop.position));
            largest = if prop.radius > largest { prop.radius } else { largest };
        }
    }
    props.note_freed(lowest_freed);
    largest
}

impl World {
    fn has_projectiles(&self) -> bool {
        self.state.bullets.values().next().is_some() || self.state.grenades.values().next().is_some()
    }

    pub(crate) fn update_props(&mut self) {
        let may_be_hit = self.has_projectiles();
        self.scratch.largest_prop = update(&mut self.state.props, &mut self.scratch.prop_grid, may_be_hit);
    }

    /// The same, while another core puts the humans in their grids.
    pub(crate) fn update_props_and_list_humans(&mut self) {
        let (cores, may_be_hit) = (self.cores_for(self.state.humans.slots()), self.has_projectiles());
        let (props, scratch) = (&mut self.state.props, &mut self.scratch);
        cores.both(
            || scratch.proxies.list(),
            || scratch.largest_prop = update(props, &mut scratch.prop_grid, may_be_hit),
        );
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
    pub(super) fn gather_props(&mut self, min: Vec3, max: Vec3) {
        let mut found = std::mem::take(&mut self.scratch.props);
        self.find_props(min, max, &mut found);
        found.sort_unstable_by_key(|id| id.slot());
        self.scratch.props = found;
    }

    /// The same in any order.
    #[inline(always)]
    pub(super) fn find_props(&self, min: Vec3, max: Vec3, found: &mut Vec<PropId>) {
        found.clear();
        let (reach, bounds) = (self.scratch.largest_prop + 1.0, Bounds::new(min, max));
        self.scratch.prop_grid.each(
            min - reach,
            max + reach,
            #[inline(always)]
            |(id, centre)| {
                let centre = Vec3A::from(centre);
                let reaches =
                    |radius: f32| bounds.touches(&Bounds { min: centre - radius, max: centre + radius });
                if reaches(reach) && reaches(self.state.props[id].radius) {
                    found.push(id);
                }
            },
        );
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
