//! What each operator does to a pose.

use glam::Vec3;

use super::site::Site;
use super::{Call, Memory, Operator, Place, Pose, Repeat};
use crate::math::{aim, deg, elevation, flat_length, forward, length, raised, split, yaw_error};

/// How fast a path swings the yaw round to the way of travel.
const FACING_RATE: f32 = deg(6.0);
/// Nearer than this, a place has no direction.
const TOUCHING: f32 = 0.01;

/// What a task's operators know besides the pose.
pub(super) struct Context<'a> {
    pub(super) site: Site<'a>,
    pub(super) age: u32,
    pub(super) home: Vec3,
    /// How far above its position the pose looks from.
    pub(super) eye_height: f32,
}

impl Context<'_> {
    fn offset_to(&self, place: Place, from: Vec3) -> Option<Vec3> {
        Some(self.site.locate(place, from, self.home)? - from)
    }
}

impl Operator {
    /// Acts for one tick. Gives whether it is finished, or `None` for a kind that has no end.
    pub(super) fn apply(&self, pose: &mut Pose, cx: &Context<'_>, memory: &mut Memory) -> Option<bool> {
        match *self {
            Self::Straight { speed, turn, climb } => {
                pose.yaw += deg(turn);
                pose.position += speed * if climb { aim(pose.yaw, pose.pitch) } else { forward(pose.yaw) };
            }
            Self::Turn { toward, rate } => {
                let offset = cx.offset_to(toward, raised(pose.position, cx.eye_height));
                return Some(offset.is_none_or(|offset| turn(pose, offset, deg(rate))));
            }
            Self::Path { ref points, speed, repeat, face } => {
                let start = pose.position;
                let is_at_end = follow(pose, points, speed, repeat, &mut memory[0]);
                if face {
                    swing(&mut pose.yaw, pose.position - start, FACING_RATE);
                }
                return Some(is_at_end);
            }
            Self::JumpPad { velocity } => {
                if cx.age == 0 {
                    pose.velocity = velocity.into();
                }
                return Some(true);
            }
            Self::Wind { velocity, grip } => {
                let (direction, speed) = split(velocity.into());
                pose.velocity += direction * ((speed - pose.velocity.dot(direction)).max(0.0) * grip);
            }
            Self::Gravity { acceleration } => pose.velocity += Vec3::from(acceleration),
            Self::Magnet { toward, strength, range } => {
                let (direction, distance) = split(cx.offset_to(toward, pose.position)?);
                pose.velocity += direction * (strength * (1.0 - distance / range).max(0.0));
            }
            Self::Spring { anchor, stiffness, length, damping } => {
                let (direction, distance) = split(cx.offset_to(anchor, pose.position)?);
                let pull = stiffness * (distance - length) - damping * pose.velocity.dot(direction);
                pose.velocity += direction * pull;
            }
            Self::Warp { to, yaw } => {
                if cx.age == 0
                    && let Some(position) = cx.site.locate(to, pose.position, cx.home)
                {
                    let yaw = yaw.map_or(pose.yaw, deg);
                    *pose = Pose { position, velocity: Vec3::ZERO, yaw, warped: true, ..*pose };
                }
                return Some(true);
            }
            Self::Plugin { ref id, ref parameters } => {
                let custom = cx.site.world.plugins.operators.iter().find(|custom| custom.id() == id)?;
                let mut changed = *pose;
                let is_finished = custom.apply(&mut changed, Call::new(parameters, cx.age, cx.home, memory));
                if changed.is_finite() {
                    *pose = changed;
                }
                return Some(is_finished);
            }
        }
        None
    }
}

/// Turns a yaw towards an offset, and returns whether it got there.
fn swing(yaw: &mut f32, offset: Vec3, rate: f32) -> bool {
    let error = if flat_length(offset) < TOUCHING { 0.0 } else { yaw_error(*yaw, offset) };
    *yaw += error.clamp(-rate, rate);
    error.abs() <= rate
}

fn turn(pose: &mut Pose, offset: Vec3, rate: f32) -> bool {
    let error = if length(offset) < TOUCHING { 0.0 } else { elevation(offset) - pose.pitch };
    pose.pitch += error.clamp(-rate, rate);
    swing(&mut pose.yaw, offset, rate) && error.abs() <= rate
}

/// Goes on towards the point that `reached` counts up to, and returns whether the path has ended.
fn follow(pose: &mut Pose, points: &[[f32; 3]], speed: f32, repeat: Repeat, reached: &mut u32) -> bool {
    let (count, last) = (*reached as usize, points.len() - 1);
    let next = match repeat {
        Repeat::Once => count.min(last),
        Repeat::Loop => count % points.len(),
        Repeat::Bounce => last - last.abs_diff(count % (2 * last).max(1)),
    };
    let (direction, distance) = split(Vec3::from(points[next]) - pose.position);
    pose.position += direction * distance.min(speed);
    pose.velocity = Vec3::ZERO;
    if distance <= speed {
        *reached = reached.wrapping_add(1);
    }
    repeat == Repeat::Once && *reached as usize > last
}
