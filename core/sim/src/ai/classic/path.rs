//! Following the points of a path.

use glam::Vec3;
use oxops_formats::pd1::{Point, kind, mode};
use oxops_tables::Projectile;

use super::Turn;
use super::keys::FACING;
use crate::ai::{Action, Keys, Mind, Task};
use crate::math::{deg, elevation, flat_length_squared, wrap, yaw_error};
use crate::{Weapon, World};

const PAUSE_TICKS: u32 = 165;
pub(super) const ARRIVED: f32 = 5.0;
const CAUGHT_UP: f32 = 18.0;

fn task_of(mode: i32) -> Option<Task> {
    Some(match mode {
        mode::WALK => Task::Walk,
        mode::RUN => Task::Run,
        mode::WAIT | mode::WAIT_FOR_ALERT => Task::Wait,
        mode::FOLLOW => Task::Follow,
        mode::PAUSE => Task::Pause,
        mode::GRENADE => Task::Grenade,
        mode::PRIORITY_RUN => Task::PriorityRun,
        _ => return None,
    })
}

fn current_point<'w>(world: &'w World, mind: &Mind) -> Option<&'w Point> {
    world.points().get(mind.point? as usize)
}

/// Sets the task and the goal from the current point, which events may have changed.
pub(super) fn read(world: &World, mind: &mut Mind) {
    match current_point(world, mind) {
        _ if mind.pinned => follow_leader(world, mind),
        Some(point) if point.kind == kind::PATH => {
            let task = task_of(point.a);
            // Quirk: an unknown mode keeps the task of the point before.
            mind.task = task.unwrap_or(mind.task);
            if task == Some(Task::Follow) {
                // Quirk: the first leader is never replaced.
                mind.leader = mind.leader.or_else(|| world.human_with_id(point.b));
                follow_leader(world, mind);
            } else {
                (mind.goal, mind.goal_yaw) = (point.position.into(), point.angle);
            }
        }
        Some(point) if point.kind == kind::FORK => mind.task = Task::Fork,
        _ => mind.task = Task::None,
    }
}

fn follow_leader(world: &World, mind: &mut Mind) {
    if let Some(leader) = mind.leader.and_then(|leader| world.humans().get(leader)) {
        mind.goal = leader.position;
    }
}

/// Goes on to the next point. Quirk: an earlier point of any type with the same id ends the path.
pub(in crate::ai) fn advance(world: &World, mind: &mut Mind, by_first_branch: bool) {
    let next = current_point(world, mind).map(|point| if by_first_branch { point.a } else { point.b });
    mind.point = next.and_then(|id| world.point_with_id(id)).or(mind.point);
    read(world, mind);
}

impl Turn<'_> {
    fn point(&self) -> Option<&Point> {
        current_point(self.agent.world(), &self.mind)
    }

    pub(super) fn advance(&mut self) {
        let by_first_branch = self.point().is_some_and(|point| point.kind == kind::FORK) && self.one_in(2);
        advance(self.agent.world(), &mut self.mind, by_first_branch);
    }

    pub(super) fn is_waiting_for_an_alert(&self) -> bool {
        self.point().is_some_and(|point| point.kind == kind::PATH && point.a == mode::WAIT_FOR_ALERT)
    }

    /// Whether a place is nearer than a distance, seen from above.
    pub(super) fn is_within(&self, distance: f32, place: Vec3) -> bool {
        flat_length_squared(place - self.position) < distance * distance
    }

    pub(super) fn do_task(&mut self) {
        let task = self.mind.task;
        let has_arrived =
            self.is_within(if task == Task::Follow { CAUGHT_UP } else { ARRIVED }, self.mind.goal);
        match task {
            Task::None | Task::Fork | Task::Grenade => {}
            _ if !has_arrived => self.travel(self.mind.goal),
            Task::Wait | Task::Follow => self.look_around(),
            Task::Pause if self.mind.pause_count < PAUSE_TICKS => {
                self.mind.keys -= Keys::TURN_LEFT | Keys::TURN_RIGHT;
                if !self.turn_towards(wrap(self.mind.goal_yaw - self.yaw), FACING) {
                    self.mind.pause_count += 1;
                }
            }
            Task::Walk | Task::Run | Task::PriorityRun | Task::Pause => {
                self.mind.pause_count = 0;
                self.advance();
            }
        }
    }

    /// Aims straight at a grenade point from where it stands, and returns whether it threw.
    #[cold]
    pub(super) fn throw_at_point(&mut self) -> bool {
        let offset = self.point().map_or(self.mind.goal, |point| point.position.into()) - self.eye();
        let (yaw_error, pitch_error) = (yaw_error(self.yaw, offset), elevation(offset) - self.pitch);
        let (weapons, arms) = (self.agent.world().weapons(), self.agent.human().arms);
        let is_grenade = |weapon: &Weapon| {
            self.agent.world().tables().weapon(weapon.kind).projectile() != Projectile::Bullet
        };
        let slot =
            arms.slots.iter().position(|slot| slot.and_then(|id| weapons.get(id)).is_some_and(is_grenade));
        if slot.is_some_and(|slot| slot != usize::from(arms.selected)) {
            self.act(Action::Switch);
        }
        self.mind.keys = Keys::empty();
        self.turn_towards(yaw_error, 0.0);
        if slot.is_none() {
            // Quirk: it has turned all the same, so a loop of such points keeps a human facing them.
            self.rest_arms();
            self.advance();
            return false;
        }
        self.hold_if(Keys::TURN_UP, pitch_error > 0.0);
        self.hold_if(Keys::TURN_DOWN, pitch_error < 0.0);
        let must_let_go = self.mind.just_threw && self.hand.is_none_or(|hand| hand.row.shots_per_press == 1);
        let is_on_target = yaw_error.abs() < deg(1.5) && pitch_error.abs() < deg(1.5);
        let threw = is_on_target && !must_let_go && self.act(Action::Fire);
        if threw {
            self.advance();
        }
        threw
    }
}
