//! Carriers: the tasks that take whoever steps into a zone somewhere else.

use glam::{Vec3, Vec3Swizzles};
use oxops_sim::operators::{Operator, Place, Repeat, Target};
use oxops_sim::{Human, World};

use super::steering::{RUN, flight_time, toward};

/// A pad or a wind that lifts less than this is only walked through.
const WEAKEST: f32 = 1.0;
/// A zone that is wider than this and only drags is taken for weather.
const MAX_DRAG_WIDTH: f32 = 160.0;
const MAX_CARRIERS: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Lift {
    Pad(Vec3),
    /// The air's velocity, and its grip.
    Updraft(Vec3, f32),
    Warp(Vec3),
    /// A path, by its last point.
    Wire(Vec3),
    /// A gust, a magnet or the like, which takes nobody anywhere and is best gone round.
    Drag,
}

pub(super) struct Carrier {
    /// Its place among the world's tasks.
    task: usize,
    is_for_players: bool,
    pub(super) min: Vec3,
    pub(super) max: Vec3,
    pub(super) lift: Lift,
}

impl Carrier {
    pub(super) fn all_of(world: &World) -> Vec<Self> {
        let carriers = world.tasks().enumerate().filter_map(|(task, state)| {
            let is_for_players = !state.task.targets.contains(&Target::Humans);
            let (min, max) = state
                .zone
                .filter(|_| !is_for_players || state.task.targets.contains(&Target::Players))?
                .corners();
            let lift = state.operators.iter().find_map(|operator| match *operator {
                Operator::JumpPad { velocity } if velocity[1] > WEAKEST => Some(Lift::Pad(velocity.into())),
                Operator::Wind { velocity, grip } if velocity[1] > WEAKEST => {
                    Some(Lift::Updraft(velocity.into(), grip))
                }
                Operator::Warp { to: Place::Point(to), .. } => Some(Lift::Warp(to.into())),
                Operator::Path { ref points, repeat: Repeat::Once, .. } => {
                    Some(Lift::Wire((*points.last()?).into()))
                }
                _ => None,
            });
            let drags = |it: &Operator| !matches!(it, Operator::Turn { .. } | Operator::Gravity { .. });

            let lift = lift.or(state.operators.iter().any(drags).then_some(Lift::Drag))?;
            Some(Self { task, is_for_players, min, max, lift })
        });
        carriers.take(MAX_CARRIERS).collect()
    }

    /// Whether its zone is anything to routes.
    pub(super) fn is_mapped(&self) -> bool {
        !matches!(self.lift, Lift::Drag) || (self.max - self.min).xz().max_element() <= MAX_DRAG_WIDTH
    }

    /// Whether it takes a player, or anybody else, now.
    pub(super) fn is_on(&self, world: &World, is_player: bool) -> bool {
        (is_player || !self.is_for_players) && world.task(self.task).is_some_and(|task| task.is_on)
    }

    /// Whether somebody with their feet at a place is in its zone, or within a margin of it.
    pub(super) fn holds(&self, feet: Vec3, margin: f32) -> bool {
        feet.cmpge(self.min - Vec3::Y * 20.0 - margin).all() && feet.cmple(self.max + margin).all()
    }

    /// The place nearest to one that is well within its zone, at the same height.
    pub(super) fn inside(&self, place: Vec3) -> Vec3 {
        let margin = ((self.max - self.min) / 2.0).min(Vec3::splat(2.0));
        place.max(self.min + margin).min(self.max - margin).with_y(place.y)
    }

    /// The heading with which somebody whom it has thrown comes down at a place.
    pub(super) fn steer(&self, human: &Human, to: Vec3) -> Vec3 {
        let (feet, offset) = (human.position, to - human.position);
        match self.lift {
            Lift::Pad(velocity) => {
                // What is high is best come at from above, and so in the last part of the flight.
                let (ticks, drift) = (flight_time(human.velocity.y, offset.y).max(2.0), velocity.with_y(0.0));
                let missing = offset.with_y(0.0) - drift * ticks;
                let can_wait = offset.y > 0.0 && missing.xz().length() < 0.7 * RUN * ticks;
                if can_wait && drift == Vec3::ZERO {
                    Vec3::ZERO
                } else {
                    (missing / ticks / RUN * 1.3).clamp_length_max(1.0)
                }
            }
            Lift::Updraft(..) if offset.y > -1.0 && human.velocity.y > 0.0 && self.holds(feet, 0.0) => {
                toward(feet, self.min.midpoint(self.max))
            }
            Lift::Updraft(..) | Lift::Warp(_) | Lift::Drag => toward(feet, to),
            Lift::Wire(_) => Vec3::ZERO,
        }
    }
}
