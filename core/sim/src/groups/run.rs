//! The groups' part of a tick.

use glam::Vec3;

use super::broad_phase::BroadPhase;
use super::loads::Load;
use super::pushing::RADIUS;
use super::{Blocked, GroupId, GroupState, Placement};
use crate::map::{Bounds, NEAR_A_MOVER};
use crate::math::{forward, raised, split, wrap};
use crate::operators::Thing;
use crate::{Buttons, Cause, GameEvent, HumanId, Layers, World};

/// How far ahead an AI opens a door.
const DOOR_REACH: f32 = NEAR_A_MOVER - 1.0;
/// It looks for one in every so many ticks.
const DOOR_INTERVAL: u32 = 3;

/// The working space of groups, which is neither saved nor hashed.
#[derive(Clone, Default)]
pub(crate) struct Workspace {
    /// Whether the world is a client's, in which groups only run on from what the server said.
    pub(crate) is_replica: bool,
    /// Whether any group has hit points.
    pub(crate) has_breakables: bool,
    /// The [bits](BroadPhase::bit) of the groups that may meet anything in this tick.
    meeting: u32,
    /// What groups may meet in this tick, each with its [reach](Load::reach).
    loads: Vec<(Bounds, Load)>,
    /// For the group in hand: the place in `loads`, where it goes or `None` if it is crushed, and its turn.
    moves: Vec<(usize, Option<Vec3>, f32)>,
}

impl World {
    /// Gives every group its move, with all that it carries and pushes.
    #[inline]
    pub(crate) fn move_groups(&mut self) {
        if !self.state.groups.is_empty() {
            self.move_each_group();
        }
    }

    fn move_each_group(&mut self) {
        let mut has_loads = false;
        for index in 0..self.state.groups.len() {
            let group = &self.state.groups[index];
            // A client cannot tell when somebody else steps out of the way.
            if self.scratch.groups.is_replica && group.state.is_blocked {
                continue;
            }
            let (id, mut next) = (group.id, group.next_state(group.state));
            if next.is_moving {
                let to = group.placement_in(&next);
                if !std::mem::replace(&mut has_loads, true) {
                    self.gather_loads();
                }
                if !self.try_move(id, to) {
                    next = self.blocked_state(id);
                }
            }
            if !self.scratch.groups.is_replica {
                (next.drift, next.spin) = (Vec3::ZERO, 0.0);
                if next.is_due && self.clear_place_of(id) {
                    next =
                        GroupState { is_present: true, is_due: false, is_broken: false, damage: 0, ..next };
                }
            }
            let group = &mut self.state.groups[index];
            let is_midway = next.progress != 0 && next.progress != group.shape.ticks;
            if is_midway && next.is_moving && group.state.is_moving && !group.state.is_due {
                // There is nothing to tell of one that only goes on.
                group.state = next;
            } else if next != group.state {
                self.change_group(id, |state| *state = next);
            }
        }
    }

    /// Lists all that the groups can meet in the rest of this tick, and little else.
    fn gather_loads(&mut self) {
        let mut near = BroadPhase::EMPTY;
        for group in &self.state.groups {
            let stride = group.longest_stride();
            if stride > 0.0 {
                let ((min, max), margin) = (group.bounds(), stride + RADIUS + 1.0);
                near.insert(group.id.0, min - margin, max + margin);
            }
        }
        let mut loads = std::mem::take(&mut self.scratch.groups.loads);
        loads.clear();
        let is_wanted = |position| near.may_hold(position);
        self.each_load(is_wanted, |load| loads.push((load.reach(), load)));
        let meeting = loads.iter().fold(0, |bits, (_, load)| bits | near.holders(load.position));
        let work = &mut self.scratch.groups;
        (work.loads, work.meeting) = (loads, if work.is_replica { u32::MAX } else { meeting });
    }

    fn blocked_state(&self, id: GroupId) -> GroupState {
        let group = &self.state.groups[usize::from(id.0)];
        let is_under_way = if group.state.opens { !group.is_open() } else { !group.is_closed() };
        let reverses = group.plan.blocked == Blocked::Reverse || group.gives_way();
        let opens = group.state.opens != (reverses && is_under_way);
        GroupState { opens, is_moving: false, is_blocked: true, ..group.state }
    }

    /// Moves a group and its loads, unless somebody stops it.
    fn try_move(&mut self, id: GroupId, to: Placement) -> bool {
        if self.scratch.groups.meeting & BroadPhase::bit(id.0) == 0 {
            self.place_group(id, to);
            return true;
        }
        let mut moves = std::mem::take(&mut self.scratch.groups.moves);
        let mut near = std::mem::take(&mut self.scratch.blocks);
        moves.clear();
        let is_free = self.plan_moves(id, &to, &mut moves, &mut near).is_some();
        if is_free {
            self.place_group(id, to);
            for &(index, position, turn) in &moves {
                let (reach, load) = &mut self.scratch.groups.loads[index];
                load.position = position.unwrap_or(load.position);
                *reach = load.reach();
                // It may have been taken into the way of any other group.
                self.scratch.groups.meeting = u32::MAX;
                match (load.thing, position) {
                    (thing, Some(position)) => _ = self.put_load(thing, position, turn),
                    (Thing::Human(human), None) => self.crush(human),
                    _ => {}
                }
            }
        }
        (self.scratch.groups.moves, self.scratch.blocks) = (moves, near);
        is_free
    }

    /// Lists what a group's move would do to the loads. `None` if somebody stops it.
    fn plan_moves(
        &self,
        id: GroupId,
        to: &Placement,
        moves: &mut Vec<(usize, Option<Vec3>, f32)>,
        near: &mut Vec<u32>,
    ) -> Option<()> {
        let (group, map) = (self.group(id)?, &*self.map);
        if !group.layers().contains(Layers::PEOPLE) {
            return Some(());
        }
        let (old, new) = (group.bounds(), group.bounds_at(to));
        let swept = Bounds::new(old.0.min(new.0), old.1.max(new.1));
        let loads = self.scratch.groups.loads.iter().enumerate();
        for (index, (_, load)) in loads.filter(|(_, (reach, _))| reach.touches(&swept)) {
            let (mut position, mut turn) = (Some(load.position), 0.0);
            if load.rides(map, id) {
                position = Some(load.after_step(map, id, group.placement.step_to(to, load.position)));
                turn = wrap(to.yaw() - group.placement.yaw());
            }
            if let Thing::Human(human) = load.thing
                && self.state.humans[human].is_alive()
            {
                let carried = position?;
                position = group.shove(map, to, (load, Load { position: carried, ..*load }), near);
                if (position.is_none() && !self.may_crush(id, human))
                    || (position != Some(carried) && group.gives_way())
                {
                    return None;
                }
            }
            if position != Some(load.position) || turn != 0.0 {
                moves.push((index, position, turn));
            }
        }
        Some(())
    }

    fn may_crush(&self, id: GroupId, human: HumanId) -> bool {
        self.group(id).is_some_and(|group| group.plan.blocked == Blocked::Crush) && !self.is_spared(human)
    }

    fn crush(&mut self, id: HumanId) {
        const DROPS: u32 = 10;
        if self.scratch.groups.is_replica {
            return;
        }
        let human = &mut self.state.humans[id];
        let (damage, cause) = (std::mem::take(&mut human.hp), Cause::Crush);
        let position = raised(human.position, human.height() / 2.0);
        let drops = if human.nature == oxops_tables::Nature::Robot { 0 } else { DROPS };
        self.report(GameEvent::Wound { human: id, by: id, cause, position, damage, drops });
        self.report(GameEvent::Killed { human: id, by: None, cause });
    }

    /// Whether a group can appear, for which it may crush those who are where it would be.
    fn clear_place_of(&mut self, id: GroupId) -> bool {
        let (group, mut inside) = (&self.state.groups[usize::from(id.0)], Vec::new());
        let (min, max) = group.bounds();
        let bounds = Bounds::new(min, max);
        let look_at = |load: Load| {
            if let Thing::Human(human) = load.thing
                && load.reach().touches(&bounds)
                && self.state.humans[human].is_alive()
                && group.overlaps(&load)
            {
                inside.push(human);
            }
        };
        self.each_load(|_| group.shape.layers.contains(Layers::PEOPLE), look_at);
        let is_free = inside.iter().all(|&human| self.may_crush(id, human));
        inside.into_iter().filter(|_| is_free).for_each(|human| self.crush(human));
        is_free
    }

    /// Lets each AI that is heading into a door open it.
    #[inline]
    pub(crate) fn open_doors_for_ais(&mut self) {
        let has_doors = self.state.groups.iter().any(|group| group.plan.door);
        if !has_doors {
            return;
        }
        let first = (self.state.tick % DOOR_INTERVAL) as usize;
        for slot in (first..self.state.humans.slots()).step_by(DOOR_INTERVAL as usize) {
            if let Some(door) = self.door_ahead_of(slot) {
                self.open_group(door, true);
            }
        }
    }

    fn door_ahead_of(&self, slot: usize) -> Option<GroupId> {
        let human = self.state.humans.at(slot).filter(|it| it.orders.keys.intersects(Buttons::MOVES))?;
        if !self.map.is_near_a_mover(human.position) || !human.is_alive() || !self.is_ai_driven(human) {
            return None;
        }
        let is_going_ahead = human.orders.keys.intersects(Buttons::FORWARD | Buttons::WALK);
        let way = if is_going_ahead { forward(human.yaw) } else { split(human.velocity.with_y(0.0)).0 };
        // A door that is closing from above or from below is met by the head or by the feet first.
        [0.5, 0.95, 0.2].into_iter().find_map(|share| {
            let hit = self.map.cast(raised(human.position, share * human.height()), way, DOOR_REACH)?;
            let door = self.group_of(hit.block)?;
            (door.plan.door && !door.state.is_locked && !door.state.opens).then_some(door.id)
        })
    }
}
