//! Between a thing and its pose: reading it, passing it through the operators, and giving it back.

use std::f32::consts::FRAC_PI_2;

use glam::Vec3;

use super::bond::{Body, Bond, bonds_of};
use super::builtin::Context;
use super::contact::{FRICTION, room};
use super::program::Program;
use super::site::{Shape, Site};
use super::{CrystalBox, MAX_BODIES, MAX_SPEED, Pose, State, Thing, humans};
use crate::limits::MAX_COORDINATE;
use crate::math::{length, raised, split};
use crate::{EYE_HEIGHT, Map, Pickup, World};

/// The share of its speed that a prop, pickup, crystal or camera keeps from one tick to the next.
const DRAG: f32 = 0.96;
const PICKUP_WEIGHT: f32 = 0.3;
const PICKUP_FALL: f32 = 1.8;
/// Below this speed a thing that no task holds has stopped.
const STILL: f32 = 0.01;

impl State {
    pub(super) fn move_bodies(&mut self, program: &Program, world: &mut World) {
        let Self { bonds, bodies, crystals, .. } = self;
        for bond in bonds.iter().filter(|bond| bond.acts()) {
            if bodies.len() < MAX_BODIES
                && let Err(index) = bodies.binary_search_by_key(&bond.thing, |body| body.thing)
            {
                bodies.insert(index, Body::new(bond.thing, world));
            }
        }
        bodies.retain_mut(|body| {
            let own = bonds_of(bonds, body.thing);
            body.advance(&mut bonds[own], program, crystals, world)
        });
    }
}

impl Body {
    fn new(thing: Thing, world: &World) -> Self {
        let mut pose = Pose::default();
        match thing {
            Thing::Pickup(id) => {
                let pickup = world.state.weapons.get(id).and_then(|weapon| weapon.pickup);
                pose.velocity = pickup.filter(|it| it.moving).map_or(Vec3::ZERO, |it| it.velocity);
            }
            Thing::Camera(player) => {
                if let Some(human) = world.player_human(player) {
                    pose = Pose { position: human.eye(), yaw: human.yaw, pitch: human.pitch, ..pose };
                }
            }
            _ => {}
        }
        Self { thing, pose, carry: Vec3::ZERO, cushioned: false }
    }

    /// Runs one tick, and returns whether the body is still needed.
    fn advance(
        &mut self,
        bonds: &mut [Bond],
        program: &Program,
        crystals: &mut [CrystalBox],
        world: &mut World,
    ) -> bool {
        let site = Site { world, crystals };
        let Some(mut shape) = site.shape(self.thing) else { return false };
        if let Thing::Camera(_) = self.thing {
            (shape.origin, shape.middle) = (self.pose.position, self.pose.position);
        }
        let before = self.read(site, shape.origin);
        let (mut after, mut is_held) = (before, false);
        let eye_height = if let Thing::Human(_) = self.thing { EYE_HEIGHT } else { 0.0 };
        for bond in bonds.iter_mut().filter(|bond| bond.acts()) {
            let cx = Context { site, age: bond.age, home: bond.home, eye_height };
            let operators = program.task(bond.task).1.operators.iter().zip(&mut bond.memory);
            let ends = operators.filter_map(|(operator, memory)| operator.apply(&mut after, &cx, memory));
            bond.finished = ends.reduce(|all, this| all & this).unwrap_or(false);
            bond.age = bond.age.saturating_add(1);
            is_held = true;
        }
        let after = tamed(&world.map, (self.thing, &shape), &before, after);
        if !after.is_finite() {
            return false;
        }
        self.write(world, crystals, &shape, (&before, after));
        // A pickup does not fall by itself until it is let go.
        let is_needed = is_held || self.is_coasting(world);
        if let Thing::Pickup(id) = self.thing
            && let Some(pickup) = &mut world.state.weapons[id].pickup
        {
            pickup.moving = !is_needed;
        }
        is_needed
    }

    /// The thing's pose, after what drag and weight take from it in a tick.
    fn read(&self, Site { world, crystals }: Site<'_>, position: Vec3) -> Pose {
        let kept = Pose { position, velocity: self.pose.velocity * DRAG, warped: false, ..self.pose };
        match self.thing {
            Thing::Human(id) => humans::read(&world.state.humans[id], self.pose.velocity),
            Thing::Prop(id) => Pose { yaw: world.state.props[id].yaw, ..kept },
            Thing::Pickup(id) => {
                let rise = self.pose.velocity.y;
                let velocity = kept.velocity.with_y((rise - PICKUP_WEIGHT).max(rise.min(-PICKUP_FALL)));
                Pose { velocity, yaw: world.state.weapons[id].pickup.map_or(0.0, |it| it.yaw), ..kept }
            }
            Thing::Grenade(id) => {
                let grenade = &world.state.grenades[id];
                Pose { velocity: grenade.velocity, yaw: grenade.yaw, ..kept }
            }
            Thing::Crystal(number) => Pose { yaw: crystals[usize::from(number)].yaw, ..kept },
            Thing::Camera(_) => kept,
            Thing::Group(id) => Pose { yaw: world.group(id).map_or(0.0, |it| it.state().yaw), ..kept },
        }
    }

    fn write(
        &mut self,
        world: &mut World,
        crystals: &mut [CrystalBox],
        shape: &Shape,
        (before, after): (&Pose, Pose),
    ) {
        self.pose = match self.thing {
            Thing::Human(id) => return humans::write(self, world, id, (before, after)),
            // It passes through walls.
            Thing::Group(id) => {
                world.drive_group(id, before, &after);
                after
            }
            // A grenade flies and bounces by itself.
            Thing::Grenade(_) => Pose { velocity: after.velocity, ..swept(&world.map, shape, after, false) },
            _ => swept(&world.map, shape, after, true),
        };
        let Pose { position, velocity, yaw, .. } = self.pose;
        match self.thing {
            Thing::Prop(id) => {
                let prop = &mut world.state.props[id];
                (prop.position, prop.yaw) = (position, yaw);
            }
            Thing::Pickup(id) => {
                if after.velocity.y < 0.0 && velocity.y == 0.0 {
                    self.pose.velocity *= FRICTION;
                }
                world.state.weapons[id].pickup = Some(Pickup { position, velocity, yaw, moving: false });
            }
            Thing::Grenade(id) => {
                let grenade = &mut world.state.grenades[id];
                (grenade.position, grenade.velocity, grenade.yaw) = (position, velocity, yaw);
            }
            Thing::Crystal(number) => {
                let crystal = &mut crystals[usize::from(number)];
                (crystal.position, crystal.yaw) = (position, yaw);
            }
            Thing::Human(_) | Thing::Camera(_) | Thing::Group(_) => {}
        }
    }

    fn is_coasting(&self, world: &World) -> bool {
        match self.thing {
            // In the air it has yet to be kept from falling through a thin floor.
            Thing::Human(id) => {
                world.state.humans[id].airborne || length(self.pose.velocity) + length(self.carry) > STILL
            }
            Thing::Grenade(_) | Thing::Camera(_) => false,
            _ => length(self.pose.velocity) > STILL,
        }
    }
}

fn limited(vector: Vec3, most: f32) -> Vec3 {
    let (direction, length) = split(vector);
    if length > most { direction * most } else { vector }
}

/// What the operators made of a pose, within what is possible: no great speeds, and no warp into a wall.
fn tamed(map: &Map, (thing, shape): (Thing, &Shape), before: &Pose, mut after: Pose) -> Pose {
    if after.warped {
        after.position = after.position.clamp(Vec3::splat(-MAX_COORDINATE), Vec3::splat(MAX_COORDINATE));
        if !matches!(thing, Thing::Group(_))
            && map.contains(raised(after.position, shape.middle.y - shape.origin.y))
        {
            return *before;
        }
    } else {
        after.position = before.position + limited(after.position - before.position, MAX_SPEED);
    }
    after.velocity = limited(after.velocity, MAX_SPEED.max(length(before.velocity)));
    after.pitch = after.pitch.clamp(-FRAC_PI_2, FRAC_PI_2);
    after
}

/// Moves a shape to a pose's position, and on by its velocity if it `coasts`. It goes one axis at a time, so
/// that it slides along a wall, which takes the velocity along that axis.
fn swept(map: &Map, shape: &Shape, mut pose: Pose, coasts: bool) -> Pose {
    if pose.warped {
        return pose;
    }
    let step = pose.position - shape.origin + if coasts { pose.velocity } else { Vec3::ZERO };
    pose.position = shape.origin;
    for (axis, direction) in Vec3::AXES.into_iter().enumerate() {
        let allowed = room(map, pose.position, direction, shape.half[axis], step[axis]);
        pose.position[axis] += allowed;
        if allowed != step[axis] {
            pose.velocity[axis] = 0.0;
        }
    }
    pose
}
