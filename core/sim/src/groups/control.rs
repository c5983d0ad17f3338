//! Finding groups, telling them what to do, and keeping the map in step with them.

use std::sync::Arc;

use glam::Vec3;

use super::group::{Shape, within_reach};
use super::{Group, GroupId, GroupState, Placement};
use crate::math::wrap;
use crate::operators::Pose;
use crate::{GameEvent, World};

impl World {
    /// The groups of blocks, in the order of their names.
    #[inline]
    pub fn groups(&self) -> &[Group] {
        &self.state.groups
    }

    /// One of them.
    #[inline]
    pub fn group(&self, id: GroupId) -> Option<&Group> {
        self.state.groups.get(usize::from(id.0))
    }

    /// The group with a name.
    pub fn group_named(&self, name: &str) -> Option<&Group> {
        let groups = self.groups();
        groups.binary_search_by(|group| group.name().cmp(name)).ok().map(|index| &groups[index])
    }

    /// The group that a block is in.
    #[inline]
    pub fn group_of(&self, block: u32) -> Option<&Group> {
        self.group(GroupId(self.map.role(block)?.group?))
    }

    /// Works out all that follows from the groups' plans and states and the map, after any of those was replaced.
    pub(crate) fn fit_groups(&mut self) {
        self.fit_groups_where(|_| true);
    }

    /// The same after a change that concerns only some.
    pub(crate) fn fit_groups_where(&mut self, is_concerned: impl Fn(&Group) -> bool) {
        for (index, id) in (0..self.state.groups.len()).zip((0..).map(GroupId)) {
            if !is_concerned(&self.state.groups[index]) {
                continue;
            }
            let (group, map) = (&mut self.state.groups[index], Arc::make_mut(&mut self.map));
            (group.id, group.shape) = (id, Arc::new(Shape::new(&group.plan, map)));
            group.blocks().for_each(|block| map.assign(block, id.0, group.layers()));
            group.placement = group.placement_in(&group.state);
            let has_moved = group.blocks().any(|block| map.role(block).is_some_and(|role| role.moves));
            let placement = group.placement;
            if has_moved || group.plan.door || placement.translation() != Some(Vec3::ZERO) {
                self.place_group(id, placement);
            }
        }
        self.scratch.groups.has_breakables = self.state.groups.iter().any(|group| group.plan.hp.is_some());
        self.scratch.vicinities.clear();
    }

    /// Puts a group's blocks somewhere, whatever is there.
    pub(crate) fn place_group(&mut self, id: GroupId, placement: Placement) {
        let (group, map) = (&mut self.state.groups[usize::from(id.0)], Arc::make_mut(&mut self.map));
        group.placement = placement;
        for (number, rest, hull) in &group.shape.blocks {
            if let Some(room) = map.place(*number, (rest, hull), &placement) {
                self.scratch.vicinities.iter_mut().for_each(|vicinity| vicinity.forget_if_near(&room));
            }
        }
    }

    /// Changes a group's state, though not its place, and tells of what that amounts to.
    pub(super) fn change_group(&mut self, id: GroupId, change: impl FnOnce(&mut GroupState)) -> Option<()> {
        let group = self.state.groups.get_mut(usize::from(id.0))?;
        let old = group.state;
        change(&mut group.state);
        if group.state.is_present != old.is_present {
            let map = Arc::make_mut(&mut self.map);
            group.blocks().for_each(|block| map.assign(block, id.0, group.layers()));
            self.scratch.vicinities.clear();
        }
        if !self.scratch.groups.is_replica {
            self.report_group(id, &old);
        }
        Some(())
    }

    /// Tells what has happened to a group since it was in an earlier state.
    pub(crate) fn report_group(&mut self, id: GroupId, old: &GroupState) {
        let group = &self.state.groups[usize::from(id.0)];
        group.changes_since(old, |change| {
            self.scratch.game_events.push(GameEvent::Group { group: id, change, position: group.centre() });
        });
    }

    /// Puts a group in a state and in the place that goes with it, unless it cannot have that state.
    pub(crate) fn restore_group(&mut self, id: GroupId, state: GroupState) -> Option<()> {
        let group = self.group(id).filter(|group| group.allows(&state))?;
        let placement = group.placement_in(&state);
        if placement != group.placement {
            self.place_group(id, placement);
        }
        self.change_group(id, |old| *old = state)
    }

    /// Sends a group on its way to open or to closed, even if it is locked. One that is there starts its wait anew.
    pub(crate) fn open_group(&mut self, id: GroupId, opens: bool) -> Option<()> {
        self.change_group(id, |state| (state.opens, state.waited) = (opens, 0))
    }

    pub(crate) fn lock_group(&mut self, id: GroupId, is_locked: bool) -> Option<()> {
        self.change_group(id, |state| state.is_locked = is_locked)
    }

    /// Does to a door what Use does, and returns whether it gave way.
    pub(crate) fn use_door(&mut self, id: GroupId) -> bool {
        let Some(state) = self.group(id).map(Group::state) else { return false };
        if state.is_locked {
            self.change_group(id, |state| state.refusals = state.refusals.wrapping_add(1));
        } else {
            self.open_group(id, !state.opens);
        }
        !state.is_locked
    }

    /// Lets operators move a group from one pose to another: in the next tick or, if it is warped, at once.
    pub(crate) fn drive_group(&mut self, id: GroupId, before: &Pose, after: &Pose) -> Option<()> {
        let state = self.group(id)?.state;
        let (step, spin) = (after.position - before.position, wrap(after.yaw - before.yaw));
        if after.warped {
            let (shift, yaw) = (within_reach(state.shift + step), wrap(after.yaw));
            return self.restore_group(id, GroupState { shift, yaw, ..state });
        }
        let state = &mut self.state.groups[usize::from(id.0)].state;
        (state.drift, state.spin) = (step + after.velocity, spin);
        Some(())
    }
}
