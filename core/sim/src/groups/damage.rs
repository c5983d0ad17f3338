//! Groups that are shot, blown up, or taken away.

use glam::Vec3;

use super::{Group, GroupId};
use crate::math::split;
use crate::{Hit, Layers, World};

impl Group {
    /// Whether it stops what is shot at it, or suffers from that.
    fn feels_shots(&self) -> bool {
        self.state.is_present && (self.shape.layers.contains(Layers::BULLETS) || self.plan.hp.is_some())
    }
}

impl World {
    /// The first group along a ray that stops what is shot at it, or suffers from that.
    pub(crate) fn group_in_line(&self, origin: Vec3, direction: Vec3, length: f32) -> Option<(GroupId, Hit)> {
        let feels_shots = |group: u16| self.group(GroupId(group)).is_some_and(Group::feels_shots);
        let hit =
            self.map.cast_among(origin, direction, length, |role| role.group.is_some_and(feels_shots))?;
        Some((self.group_of(hit.block)?.id, hit))
    }

    /// Hurts a group that has hit points, and returns whether it is left to stop bullets.
    pub(crate) fn damage_group(&mut self, id: GroupId, damage: i32) -> bool {
        let group = &mut self.state.groups[usize::from(id.0)];
        if let Some(hp) = group.plan.hp.filter(|_| group.state.is_present && !self.scratch.groups.is_replica)
        {
            group.state.damage = group.state.damage.saturating_add(damage).clamp(0, hp);
            if group.state.damage == hp {
                self.remove_group(id, true);
            }
        }
        self.state.groups[usize::from(id.0)].layers().contains(Layers::BULLETS)
    }

    /// Hurts each group that has hit points and is exposed to a blast, by the distance to its nearest part.
    pub(crate) fn blast_groups(&mut self, centre: Vec3, radius: f32, damage: i32) {
        for index in 0..self.state.groups.len() {
            let group = &self.state.groups[index];
            if group.plan.hp.is_none() {
                continue;
            }
            let (id, (min, max)) = (group.id, group.bounds());
            let (direction, distance) = split(centre.max(min).min(max) - centre);
            let shelters = |role: crate::map::Role| role.stops(Layers::BULLETS) && role.group != Some(id.0);
            // What the group is set into is no shelter.
            let way = (distance - 1.0).max(0.0);
            if distance < radius && self.map.cast_among(centre, direction, way, shelters).is_none() {
                self.damage_group(id, (damage as f32 * (1.0 - distance / radius)) as i32);
            }
        }
    }

    /// Has a group that is gone appear, whole, as soon as nobody is where it would be.
    pub(crate) fn bring_group(&mut self, id: GroupId) -> Option<()> {
        self.change_group(id, |state| state.is_due = !state.is_present)
    }

    /// Makes a group vanish or break. What lay on it falls.
    pub(crate) fn remove_group(&mut self, id: GroupId, breaks: bool) -> Option<()> {
        let was_present = self.group(id)?.is_present();
        self.drop_loads(id);
        self.change_group(id, |state| {
            state.is_broken |= breaks && was_present;
            (state.is_present, state.is_due) = (false, false);
        })
    }
}
