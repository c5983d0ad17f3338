//! A [`Sway`] in whole numbers. It follows a client's own record, in a mission that has tasks.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use oxops_sim::math::wrap;
use oxops_sim::operators::{Pose, Sway, Tie};

use super::delta::Record;
use super::records::{FINE, steps, vector};

/// Steps in a unit of speed. A flight adds up the error of each of its ticks.
const SPEED: f32 = 4096.0;
/// Steps in a whole turn of a camera.
const TURN: f32 = 65_536.0;

const ON_CAMERA: i32 = 1;
const COMMANDED: i32 = 2;
const FINISHED: i32 = 4;
const ACTING: i32 = 8;

/// One more than a task's number, so that 0 stands for none.
fn task_code(task: u16) -> i32 {
    i32::from(task) + 1
}

fn coded_task(code: i32) -> Option<u16> {
    u16::try_from(code).ok()?.checked_sub(1)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Camera {
    is_taken: i32,
    position: [i32; 3],
    velocity: [i32; 3],
    angles: [i32; 2],
}

impl Camera {
    const ORDERS: &[u8] = &[1, 11, 11, 11, 10, 10, 10, 10, 10];

    fn of(pose: Pose) -> Self {
        let angles = [pose.yaw, pose.pitch].map(|angle| (wrap(angle) * (TURN / TAU)).round() as i32);
        Self {
            is_taken: 1,
            position: steps(pose.position, FINE),
            velocity: steps(pose.velocity, SPEED),
            angles,
        }
    }

    fn pose(&self) -> Option<Pose> {
        let [yaw, pitch] = self.angles.map(|steps| wrap(steps as f32 * (TAU / TURN)));
        let (position, velocity) = (vector(self.position, FINE), vector(self.velocity, SPEED));
        (self.is_taken != 0).then_some(Pose { position, velocity, yaw, pitch, warped: false })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Bond {
    task: i32,
    flags: i32,
    age: i32,
    home: [i32; 3],
    wait: i32,
    lag: i32,
    /// One more than its ticks, so that 0 stands for none.
    grace: i32,
    memory: [i32; 8],
}

impl Bond {
    const ORDERS: &[u8] = &[5, 4, 4, 15, 15, 15, 4, 4, 4, 1, 1, 1, 1, 1, 1, 1, 1];

    fn of(tie: Tie) -> Self {
        let flags = [
            (tie.is_camera, ON_CAMERA),
            (tie.is_commanded, COMMANDED),
            (tie.is_finished, FINISHED),
            (tie.age.is_some(), ACTING),
        ];
        Self {
            task: task_code(tie.task),
            flags: flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).sum(),
            age: tie.age.unwrap_or(0).cast_signed(),
            wait: tie.wait.into(),
            lag: tie.lag.into(),
            grace: tie.grace.map_or(0, |ticks| i32::from(ticks) + 1),
            memory: tie.memory.map(u32::cast_signed),
            home: steps(tie.home, FINE),
        }
    }

    fn tie(&self) -> Option<Tie> {
        let has = |flag: i32| self.flags & flag != 0;
        Some(Tie {
            task: coded_task(self.task)?,
            is_camera: has(ON_CAMERA),
            is_commanded: has(COMMANDED),
            is_finished: has(FINISHED),
            age: has(ACTING).then_some(self.age.cast_unsigned()),
            home: vector(self.home, FINE),
            wait: self.wait as u8,
            lag: self.lag as u8,
            grace: (self.grace as u8).checked_sub(1),
            memory: self.memory.map(i32::cast_unsigned),
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Forces {
    tick: i32,
    is_drifting: i32,
    drift: [i32; 2],
    camera: Camera,
    point_id: i32,
    switches: [i32; 8],
    /// A task and its age.
    timers: [[i32; 2]; 16],
    armed: [[i32; 8]; 2],
    /// Whether each is anywhere, and where.
    landmarks: [[i32; 4]; Sway::LANDMARKS],
    bonds: [Bond; 16],
}

impl Record for Forces {
    #[rustfmt::skip]
    const GROUPS: &[&[u8]] = &[
        &[4], &[1, 10, 10], Camera::ORDERS, &[6; 1 + 8], &[4; 2 * 4], &[4; 2 * 12], &[6; 2 * 8],
        &[9; 4], &[9; 4], &[9; 4 * (Sway::LANDMARKS - 2)],
        Bond::ORDERS, Bond::ORDERS, Bond::ORDERS, Bond::ORDERS,
        Bond::ORDERS, Bond::ORDERS, Bond::ORDERS, Bond::ORDERS,
        Bond::ORDERS, Bond::ORDERS, Bond::ORDERS, Bond::ORDERS,
        Bond::ORDERS, Bond::ORDERS, Bond::ORDERS, Bond::ORDERS,
    ];
}

impl Forces {
    pub(crate) fn of(sway: &Sway) -> Self {
        let [x, _, z] = steps(sway.drift.unwrap_or(Vec3::ZERO), SPEED);
        Self {
            tick: sway.tick.cast_signed(),
            is_drifting: sway.drift.is_some().into(),
            drift: [x, z],
            camera: sway.camera.map(Camera::of).unwrap_or_default(),
            point_id: sway.point_id,
            switches: sway.switches.map(u32::cast_signed),
            timers: sway
                .timers
                .map(|it| it.map_or([0; 2], |(task, age)| [task_code(task), age.cast_signed()])),
            armed: sway.armed.map(|tasks| tasks.map(u32::cast_signed)),
            landmarks: sway.landmarks.map(|place| {
                let [x, y, z] = steps(place.unwrap_or(Vec3::ZERO), FINE);
                [place.is_some().into(), x, y, z]
            }),
            bonds: sway.ties.map(|tie| tie.map(Bond::of).unwrap_or_default()),
        }
    }

    /// The same without the tasks on the player, for when those take more than a packet.
    pub(crate) fn in_short(self) -> Self {
        Self { bonds: Default::default(), ..self }
    }

    pub(crate) fn sway(&self) -> Sway {
        Sway {
            tick: self.tick.cast_unsigned(),
            point_id: self.point_id,
            switches: self.switches.map(i32::cast_unsigned),
            timers: self.timers.map(|[task, age]| Some((coded_task(task)?, age.cast_unsigned()))),
            armed: self.armed.map(|tasks| tasks.map(i32::cast_unsigned)),
            landmarks: self
                .landmarks
                .map(|[is_there, place @ ..]| (is_there != 0).then(|| vector(place, FINE))),
            ties: self.bonds.each_ref().map(Bond::tie),
            drift: (self.is_drifting != 0).then(|| vector([self.drift[0], 0, self.drift[1]], SPEED)),
            camera: self.camera.pose(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_field_is_in_a_group() {
        assert_eq!(Forces::GROUPS.concat().len() * size_of::<i32>(), size_of::<Forces>());
    }
}
