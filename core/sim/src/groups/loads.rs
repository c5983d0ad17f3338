//! What groups carry.

use glam::Vec3;

use super::{Group, GroupId};
use crate::map::{Bounds, Role};
use crate::math::{raised, split};
use crate::measures::BODY_HEIGHT;
use crate::operators::Thing;
use crate::{Human, Layers, Map, World};

/// How far above a human's feet the ground may be, after a hard landing or on a low step.
pub(super) const ANKLE: f32 = 3.0;
/// A group keeps hold of somebody who jumps on it, which takes them this high.
const JUMP_HEIGHT: f32 = 16.0;
/// How near a group takes anything to a wall.
const WALL_GAP: f32 = 1.0;
/// The height of a pickup or a grenade.
const SMALL: f32 = 0.5;
/// The furthest that a corpse or a prop falls.
const MAX_FALL: f32 = 2000.0;

/// Something that a group might carry.
#[derive(Clone, Copy)]
pub(super) struct Load {
    pub(super) thing: Thing,
    pub(super) position: Vec3,
    /// How far it reaches above that.
    pub(super) height: f32,
    /// How far below that the ground that it goes with may be.
    pub(super) depth: f32,
}

impl Load {
    fn of_human(thing: Thing, human: &Human) -> Self {
        let (height, depth) = match human.is_alive() {
            true if human.airborne => (human.height(), JUMP_HEIGHT),
            true => (human.height(), 1.0),
            false => (2.0 * ANKLE, ANKLE),
        };
        Self { thing, position: human.position, height, depth }
    }

    /// A box round all that can carry it or touch it.
    pub(super) fn reach(&self) -> Bounds {
        let around = Vec3::splat(super::pushing::RADIUS + 0.1);
        Bounds::new(
            self.position - around.with_y(self.depth + 0.1),
            self.position + around.with_y(BODY_HEIGHT),
        )
    }

    /// The group that it stands on, and how far below it that is. A group wins over a floor that is level with it.
    fn support(&self, map: &Map) -> Option<(GroupId, f32)> {
        let above = self.height.min(ANKLE);
        let origin = raised(self.position, above);
        let is_group = |role: Role| role.stops(Layers::PEOPLE) && role.group.is_some();
        let hit = map.cast_among(origin, Vec3::NEG_Y, above + self.depth, is_group)?;
        let is_covered = map.blocks_ray(origin, Vec3::NEG_Y, (hit.distance - 0.1).max(0.0));
        (!is_covered).then_some((GroupId(map.role(hit.block)?.group?), hit.distance - above))
    }

    pub(super) fn rides(&self, map: &Map, id: GroupId) -> bool {
        self.support(map).is_some_and(|(group, _)| group == id)
    }

    /// Where it gets to by a step, among all blocks but those of one group.
    pub(super) fn after_step(&self, map: &Map, mover: GroupId, step: Vec3) -> Vec3 {
        let stops = |role: Role| role.stops(Layers::PEOPLE) && role.group != Some(mover.0);
        let room = |origin: Vec3, direction: Vec3, margin: f32, length: f32| {
            let hit = map.cast_among(origin, direction, margin + length, stops);
            hit.map_or(length, |hit| (hit.distance - margin).max(0.0))
        };
        let (mut position, half) = (self.position, self.height / 2.0);
        if step.y != 0.0 {
            let sign = step.y.signum();
            position.y += sign * room(raised(position, half), Vec3::Y * sign, half, step.y.abs());
        }
        let (direction, length) = split(step.with_y(0.0));
        if length > 0.0 {
            let heights = [half.min(ANKLE + 0.3), half, 0.98 * self.height];
            let free = heights.into_iter().fold(length, |length, height| {
                room(raised(position, height), direction, WALL_GAP, length).min(length)
            });
            position += if free < length { direction * free } else { step.with_y(0.0) };
        }
        position
    }
}

impl World {
    /// The group that a human stands on, lies on or is jumping on.
    pub fn group_under(&self, human: &Human) -> Option<&Group> {
        if self.state.groups.is_empty() {
            return None;
        }
        self.group(Load::of_human(Thing::Crystal(0), human).support(&self.map)?.0)
    }

    /// Visits all that is on a group, with that group.
    pub fn each_rider(&self, mut visit: impl FnMut(Thing, &Group)) {
        if self.state.groups.is_empty() {
            return;
        }
        let look_under = |load: Load| {
            if let Some(group) = load.support(&self.map).and_then(|(id, _)| self.group(id)) {
                visit(load.thing, group);
            }
        };
        self.each_load(|_| true, look_under);
    }

    /// Visits all that groups could carry. A replica has only its own human to look after.
    #[inline]
    pub(super) fn each_load(&self, is_wanted: impl Fn(Vec3) -> bool, mut visit: impl FnMut(Load)) {
        let state = &self.state;
        if self.scratch.groups.is_replica {
            let own = self.players().filter(|(_, player)| !player.autopilot).map(|(_, player)| player.human);
            return own.for_each(|id| visit(Load::of_human(Thing::Human(id), &state.humans[id])));
        }
        for (id, human) in state.humans.iter().filter(|(_, human)| is_wanted(human.position)) {
            visit(Load::of_human(Thing::Human(id), human));
        }
        let mut small = |thing, position, depth| {
            if is_wanted(position) {
                visit(Load { thing, position, height: SMALL, depth });
            }
        };
        for (id, prop) in state.props.iter().filter(|(_, prop)| prop.hp > 0) {
            small(Thing::Prop(id), prop.position, prop.radius + 1.0);
        }
        for (id, weapon) in state.weapons.iter() {
            if let Some(pickup) = &weapon.pickup {
                small(Thing::Pickup(id), pickup.position, 2.0);
            }
        }
        for (id, grenade) in state.grenades.iter() {
            if self.tables.weapon(grenade.weapon).is_thrown() {
                small(Thing::Grenade(id), grenade.position, 2.0);
            }
        }
    }

    /// Puts a load somewhere, and turns it to the right.
    pub(crate) fn put_load(&mut self, thing: Thing, to: Vec3, turn: f32) -> Option<()> {
        let state = &mut self.state;
        let (position, yaw) = match thing {
            Thing::Human(id) => {
                if let Some(player) = state.player_of(id) {
                    player.view_yaw += turn;
                }
                let human = &mut state.humans[id];
                state.lag_compensation.carry(id, to - human.position);
                human.animation.leg_yaw += turn;
                (&mut human.position, &mut human.yaw)
            }
            Thing::Prop(id) => state.props.get_mut(id).map(|it| (&mut it.position, &mut it.yaw))?,
            Thing::Grenade(id) => state.grenades.get_mut(id).map(|it| (&mut it.position, &mut it.yaw))?,
            Thing::Pickup(id) => {
                state.weapons.get_mut(id)?.pickup.as_mut().map(|it| (&mut it.position, &mut it.yaw))?
            }
            Thing::Crystal(_) | Thing::Camera(_) | Thing::Group(_) => return None,
        };
        (*position, *yaw) = (to, *yaw + turn);
        Some(())
    }

    /// Lets go of what lies on a group that is about to vanish. Corpses and props cannot fall, and are put down.
    pub(super) fn drop_loads(&mut self, id: GroupId) {
        let Some((min, max)) = self.group(id).map(Group::bounds) else { return };
        let mut loads = Vec::new();
        let is_over = |at: Vec3| (min.x..=max.x).contains(&at.x) && (min.z..=max.z).contains(&at.z);
        self.each_load(is_over, |load| loads.push(load));
        for load in loads {
            let Some((_, clearance)) = load.support(&self.map).filter(|&(group, _)| group == id) else {
                continue;
            };
            match load.thing {
                Thing::Pickup(weapon) => {
                    self.state.weapons[weapon].pickup.iter_mut().for_each(|pickup| pickup.moving = true);
                }
                Thing::Human(human) if !self.state.humans[human].is_corpse() => {}
                Thing::Grenade(_) => {}
                _ => {
                    let floor = load.after_step(&self.map, id, Vec3::NEG_Y * MAX_FALL);
                    self.put_load(load.thing, raised(floor, clearance), 0.0);
                }
            }
        }
    }
}
