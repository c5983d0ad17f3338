//! Doors, lifts, switches and glass: getting a group to where a walker needs it.

use glam::Vec3;
use oxops_sim::Buttons;
use oxops_sim::groups::Group;
use oxops_sim::math::aim;

use super::{Progress, Scene, Stride, Walker};
use crate::nav::mesh::Need;
use crate::nav::mix;
use crate::nav::movers::{Effort, GONE, Mover, poses_after};
use crate::nav::steering::toward;

/// The longest wait for a group.
const PATIENCE: u16 = 1500;
/// The ticks that a group is given to stir by itself, or for somebody else.
const GRACE: u16 = 10;

/// Looks at the part of a box that is nearest, though not at its very edge. Returns whether the aim is there.
fn face(scene: Scene<'_>, (min, max): (Vec3, Vec3), stride: &mut Stride) -> bool {
    let (eye, inset) = (scene.human.eye(), ((max - min) / 2.0).min(Vec3::splat(4.0)));
    let (point, ahead) = (eye.max(min + inset).min(max - inset), aim(scene.human.yaw, scene.human.pitch));
    // From within a zone, any way will do.
    let Some(way) = (point - eye).try_normalize() else { return true };
    (stride.look, stride.needs_look) = (Some(point), true);
    way.dot(ahead) > 0.93
}

impl<'a> Scene<'a> {
    fn group(&self, number: u16) -> Option<(&'a Group, &'a Mover)> {
        let number = usize::from(number);
        self.world.groups().get(number).zip(self.nav.mesh().movers.groups.get(number))
    }

    /// The first thing that cells with a tag need, and do not have now.
    pub(super) fn unmet(&self, tag: u32) -> Option<Need> {
        let mut needs = self.nav.mesh().tags.get(tag as usize)?.needs.iter().copied();
        needs
            .find(|need| self.group(need.group).is_some_and(|(group, mover)| !mover.suits(group, need.poses)))
    }

    /// Now and then. Two who used a door in the same tick would undo each other.
    fn dares(&self) -> bool {
        self.world.tick().is_multiple_of(2) && mix(self.world.tick(), self.slot).is_multiple_of(2)
    }
}

impl Walker {
    /// Does what it takes to have a need met, while keeping to a heading.
    pub(super) fn see_to(&mut self, scene: Scene<'_>, need: Need, at: Vec3, heading: Vec3) -> Stride {
        let (world, Some((group, mover))) = (scene.world, scene.group(need.group)) else {
            return self.fail(scene);
        };
        let mut stride = Stride { heading, ..Stride::still(Progress::Waiting) };
        self.clock = self.clock.saturating_add(1);
        if self.clock > PATIENCE {
            return self.fail(scene);
        }
        let is_free = mover.is_door && !group.state().is_locked && group.is_present();
        if mover.bound_for(group) & need.poses != 0
            || (!is_free && mover.by_itself(world, group) & need.poses != 0)
        {
            stride.look = Some(at.with_y(scene.human.eye().y)).filter(|_| scene.gap_to(at) > 3.0);
            return stride;
        }
        if is_free {
            // The sim opens a door for an AI that heads into it, and Use would close it again.
            let is_opened = world.is_ai_driven(scene.human) && (heading != Vec3::ZERO || self.clock < GRACE);
            let is_facing = face(scene, group.bounds(), &mut stride);
            stride.buttons.set(Buttons::USE, is_facing && !is_opened && scene.dares());
            return if self.clock > 150 { self.fail(scene) } else { stride };
        }
        if self.clock < GRACE || group.is_moving() {
            return stride;
        }
        let is_riding = world.group_under(scene.human).is_some_and(|under| under.id() == group.id());
        let nav = scene.own(Effort::Direct);
        if let Some(from) = scene.spot().filter(|_| !is_riding || self.clock.is_multiple_of(GRACE))
            && self.fetch(scene, &nav, from, self.goal, Some(need))
        {
            return stride;
        }
        if group.hp().is_some() && need.poses & GONE != 0 {
            let (min, max) = group.bounds();
            let eye = scene.human.eye();
            let corners = group.blocks().map(|block| world.map().blocks()[block as usize].placed_corners());
            let middles = corners.map(|corners| corners.iter().sum::<Vec3>() / 8.0);
            let middle = middles.min_by_key(|it| it.distance(eye).to_bits()).unwrap_or(min.midpoint(max));
            (stride.look, stride.needs_look, stride.shoot) = (Some(middle), true, true);
            return stride;
        }
        if self.clock > 6 * GRACE { self.fail(scene) } else { stride }
    }

    /// Stays on a group until that is where the cells with a tag need it.
    pub(super) fn ride(&mut self, scene: Scene<'_>, to: Vec3, number: u16, tag: u32) -> Option<Stride> {
        let needs = scene.nav.mesh().tags.get(tag as usize).map_or(&[][..], |tag| &tag.needs);
        let need = needs.iter().find(|need| need.group == number && need.poses.is_power_of_two());
        let Some((&need, (group, mover))) = need.zip(scene.group(number)) else {
            return Some(self.fail(scene));
        };
        let Some(pose) = mover.poses.get(need.poses.ilog2() as usize) else { return Some(self.fail(scene)) };
        let (feet, place) = (scene.human.position, group.placement().apply(pose.undo(to)));
        let is_aboard = (feet.y - place.y).abs() < 14.0 && scene.gap_to(place) < 80.0 && group.is_present();
        if !is_aboard {
            self.forget();
            return Some(Stride::still(Progress::Waiting));
        }
        if mover.suits(group, need.poses) {
            return None;
        }
        let gap = scene.gap_to(place);
        let heading = if gap > 3.0 { toward(feet, place) } else { Vec3::ZERO };
        self.stall = self.stall.saturating_add(1);
        if gap > 4.0 && self.stall < 30 {
            return Some(Stride { heading, ..Stride::still(Progress::Moving) });
        }
        Some(self.see_to(scene, need, place, heading))
    }

    /// Uses the lever at which the route has ended, and then thinks again.
    pub(super) fn work_lever(&mut self, scene: Scene<'_>, number: u16) -> Stride {
        let world = scene.world;
        let lever = scene.nav.mesh().movers.levers.get(usize::from(number));
        let Some((lever, corners)) = lever.and_then(|lever| Some((lever, world.lever_box(lever)?))) else {
            return self.fail(scene);
        };
        let mut stride = Stride::still(Progress::Waiting);
        let is_facing = lever.reach.is_none() || face(scene, corners, &mut stride);
        if is_facing || self.clock > 0 {
            self.clock = self.clock.saturating_add(1);
        }
        let (clock, pressed) = (u32::from(self.clock), lever.hold.saturating_add(4));
        // Somebody else may have done it meanwhile, and a second press may undo that.
        let is_under_way = lever.effects.iter().any(|&(id, effect)| {
            let is_bound =
                |(group, mover): (&Group, &Mover)| mover.bound_for(group) == poses_after(group, effect);
            scene.group(id.0).is_some_and(|it| it.0.is_moving() && is_bound(it))
        });
        stride
            .buttons
            .set(Buttons::USE, lever.reach.is_some() && (2..pressed).contains(&clock) && !is_under_way);
        if is_under_way || (clock > 0 && !world.is_lever_ready(lever)) {
            self.forget();
        } else if clock > pressed.saturating_add(GRACE.into()) {
            return self.fail(scene);
        }
        stride
    }
}
