//! Doors, lifts, switches and glass: getting a group to where a walker needs it.

use glam::Vec3;
use oxops_sim::groups::Group;
use oxops_sim::logic::Lever;
use oxops_sim::math::aim;
use oxops_sim::{Buttons, EYE_HEIGHT};

use super::{Progress, Scene, Stride, Walker};
use crate::nav::mesh::Need;
use crate::nav::mix;
use crate::nav::movers::{Effort, GONE, Mover, is_pending, poses_after};
use crate::nav::route::{Leg, Waypoint};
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

    fn levers_for(&self, need: Need) -> impl Iterator<Item = &'a Lever> {
        let group = self.world.groups().get(usize::from(need.group));
        self.nav.mesh().movers.levers.iter().filter(move |lever| {
            let gives = |effect| group.is_some_and(|group| poses_after(group, effect) & need.poses != 0);
            lever.effects.iter().any(|&(id, effect)| id.0 == need.group && gives(effect))
        })
    }

    /// Whether feet at a place would stand on a group.
    fn is_deck(&self, group: u16, place: Vec3) -> bool {
        let below = self.world.map().cast(place + Vec3::Y * 4.0, Vec3::NEG_Y, 6.0);
        below.and_then(|hit| self.world.group_of(hit.block)).is_some_and(|it| it.id().0 == group)
    }

    /// Whether the human stands on a lift that is between its stops.
    pub(super) fn is_in_transit(&self) -> bool {
        let under = self.human.ground.and_then(|ground| self.world.group_of(ground.block));
        under.and_then(|it| self.group(it.id().0)).is_some_and(|(group, mover)| mover.is_under_way(group))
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
            || (!is_free && mover.timed(world, group) & need.poses != 0)
            || scene.levers_for(need).any(|lever| is_pending(world, lever))
        {
            stride.look = Some(at.with_y(scene.human.eye().y)).filter(|_| scene.gap_to(at) > 3.0);
            stride.needs_look = mover.is_ferry() && stride.look.is_some();
            // A door that swings this way would sweep it behind itself.
            if let Some(gap) = mover.gap_to_swing(group, scene.human.position) {
                let back = -toward(scene.human.position, at);
                let is_safe = scene.nav.can_walk(scene.human.position, scene.human.position + back * 3.0);
                stride.heading = if gap < 4.0 && is_safe { back } else { Vec3::ZERO };
            }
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
        if matches!(self.route.last(), Some(Waypoint { leg: Leg::Ride(..), .. })) {
            return self.send(scene, need, stride);
        }
        if scene
            .spot()
            .is_some_and(|from| self.fetch(scene, &scene.own(Effort::Direct), from, self.goal, Some(need)))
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

    /// Works the nearest lever that sends a lift on, without getting off.
    fn send(&mut self, scene: Scene<'_>, need: Need, mut stride: Stride) -> Stride {
        let (world, feet) = (scene.world, scene.human.position);
        let ready = scene.levers_for(need).filter(|lever| world.is_lever_ready(lever));
        let placed = ready.filter_map(|lever| Some((lever, world.lever_box(lever)?)));
        let gap = |(min, max): (Vec3, Vec3)| feet.max(min - Vec3::Y * EYE_HEIGHT).min(max).distance(feet);
        // A zone that it is in would have done its work by now.
        let nearest = placed.min_by_key(|&(lever, corners)| {
            (gap(corners) + if lever.reach.is_some() { 0.0 } else { 30.0 }).to_bits()
        });
        let Some((lever, corners)) = nearest.filter(|_| self.clock < 300) else {
            return if self.clock > 6 * GRACE { self.fail(scene) } else { stride };
        };
        if gap(corners) > 0.8 * lever.reach.unwrap_or(0.0) {
            let place = corners.0.midpoint(corners.1);
            let heading = toward(feet, place);
            stride.heading =
                if scene.is_deck(need.group, feet + heading * 3.0) { heading } else { Vec3::ZERO };
        } else {
            stride.heading = Vec3::ZERO;
        }
        // Everybody aboard has their own moment for it.
        let beat = (u32::from(self.clock) + scene.slot % 16) % lever.hold.saturating_add(20);
        let presses =
            lever.reach.is_some() && face(scene, corners, &mut stride) && beat < lever.hold.saturating_add(3);
        stride.buttons.set(Buttons::USE, presses);
        stride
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
        // In a crowd it is enough to be well clear of the edge.
        let is_safe = self.stall >= 30 && scene.is_deck(number, feet - toward(feet, place) * 4.0);
        let heading = if gap > 3.0 && !is_safe { toward(feet, place) } else { Vec3::ZERO };
        self.stall = self.stall.saturating_add(1);
        // A ferry is left at a run, and so from its very edge.
        if let Some(after) = self.route.iter().rev().nth(1).filter(|_| mover.is_ferry() && self.stall > 30) {
            let way = (after.at - to).with_y(0.0).normalize_or_zero();
            let heading = if scene.is_deck(number, feet + way * 5.0) { way } else { Vec3::ZERO };
            let stride = self.see_to(scene, need, place, heading);
            return Some(Stride { look: Some(scene.human.eye() + way * 60.0), needs_look: true, ..stride });
        }
        if gap > 4.0 && self.stall < 30 && self.clock == 0 {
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
