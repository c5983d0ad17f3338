//! Locomotion: from a goal to a player's controls, tick by tick.

mod following;
mod planning;
mod working;

use glam::{Vec3, Vec3Swizzles};
use oxops_sim::math::forward;
use oxops_sim::{Buttons, Human, HumanId, World, record, variants};

use super::Navigation;
use super::mesh::Spot;
use super::movers::{Access, Effort};
use super::route::Waypoint;

/// How a walk is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    /// It is under way.
    #[default]
    Moving,
    /// It waits for a door, a lift or its turn to search.
    Waiting,
    /// It is at the goal.
    Arrived,
    /// It is as near as can be to a goal that cannot be reached.
    NoWay,
    /// Time and again it has got nowhere. It will go on trying, but another goal may do better.
    Stuck,
}

/// What a walker wants done in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stride {
    /// The way to move. It is level, and 1 long for full speed.
    pub heading: Vec3,
    /// Any of `JUMP`, `CROUCH` and `USE`.
    pub buttons: Buttons,
    /// A point that it would like to face.
    pub look: Option<Vec3>,
    /// Whether it cannot get on without that, as at a jump or a switch.
    pub needs_look: bool,
    /// Whether what is at `look` has to be shot away.
    pub shoot: bool,
    /// How it is going.
    pub progress: Progress,
}

impl Stride {
    /// The heading as the stick of somebody who faces along a yaw.
    pub fn stick(&self, yaw: f32) -> [i8; 2] {
        let ahead = forward(yaw);
        let right = Vec3::new(ahead.z, 0.0, -ahead.x);
        [right, ahead].map(|axis| (self.heading.dot(axis) * 127.0).round().clamp(-127.0, 127.0) as i8)
    }

    fn still(progress: Progress) -> Self {
        Self { progress, ..Self::default() }
    }
}

/// What is at the end of a route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Ending {
    /// There is no route.
    #[default]
    None,
    Goal,
    /// The next stretch.
    Stretch,
    /// The nearest that one gets to the goal.
    Short,
    /// One of the mesh's levers, which has to be worked.
    Lever(u16),
}

variants!(Ending { 0 None, 1 Goal, 2 Stretch, 3 Short, 4 Lever(0 lever: u16) });

/// Takes one human to its goals. It is part of the world's state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Walker {
    /// The next waypoint is the last.
    route: Vec<Waypoint>,
    ending: Ending,
    /// What the route was made for, and where it ends.
    goal: Vec3,
    end: Vec3,
    /// That of the outlook which it was made with.
    stamp: u32,
    /// Ticks spent on the waypoint in hand, where that counts.
    clock: u16,
    /// The nearest that it has come to the waypoint, and the ticks since.
    best: f32,
    stall: u16,
    /// Where the feet were in the last tick.
    last: Vec3,
    /// How often it has got nowhere near one place, and that place.
    failures: u8,
    jam: Vec3,
    /// A heading that gets it clear of there, and the ticks for which it is still to be kept.
    dodge: Vec3,
    dodging: u8,
}

record! {
    Walker {
        0 route: Vec<Waypoint>,
        1 ending: Ending,
        2 goal: Vec3,
        3 end: Vec3,
        4 stamp: u32,
        5 clock: u16,
        6 best: f32,
        7 stall: u16,
        8 last: Vec3,
        9 failures: u8,
        10 jam: Vec3,
        11 dodge: Vec3,
        12 dodging: u8,
    }
}

/// One human in one tick.
#[derive(Clone, Copy)]
struct Scene<'a> {
    /// For anybody. See [`Self::own`].
    nav: &'a Navigation,
    world: &'a World,
    human: &'a Human,
    slot: u32,
}

impl Scene<'_> {
    /// The navigation for this human.
    fn own(&self, effort: Effort) -> Navigation {
        self.nav.with(Access { effort, is_player: self.human.player.is_some() })
    }

    /// True in one tick of so many, and in different ticks for different humans.
    fn every(&self, ticks: u32) -> bool {
        self.world.tick().wrapping_add(self.slot).is_multiple_of(ticks)
    }

    /// Whether the groups are now as cells with a tag need them.
    fn suits(&self, tag: u32) -> bool {
        self.unmet(tag).is_none()
    }

    /// Where the human is on the floor that is there now.
    fn spot(&self) -> Option<Spot> {
        let mesh = self.nav.mesh();
        mesh.locate(self.human.position, super::SNAP, |cell| self.suits(mesh.cell(cell).tag))
    }

    fn gap_to(&self, place: Vec3) -> f32 {
        self.human.position.xz().distance(place.xz())
    }
}

impl Walker {
    /// Decides one tick of a human's way to a goal. The goal may change at any time, and need not be on the floor.
    /// In a crowd, walkers take turns to search, so a far goal may take half a second to be followed.
    pub fn step(&mut self, nav: &Navigation, world: &World, human: HumanId, goal: Vec3) -> Stride {
        let Some(body) = world.humans().get(human).filter(|it| goal.is_finite() && it.position.is_finite())
        else {
            return Stride::still(Progress::NoWay);
        };
        let scene = Scene { nav, world, human: body, slot: human.slot() as u32 };
        self.review(scene, goal);
        let mut stride = self.follow(scene);
        self.lean(scene, &mut stride);
        self.last = body.position;
        stride
    }

    /// Forgets the route. This is for whenever the human is not moved by [`Self::step`].
    pub fn stop(&mut self) {
        self.route.clear();
        *self = Self { route: std::mem::take(&mut self.route), ..Self::default() };
    }

    /// Whether it is in the midst of a jump, a flight or a ride, which had better not be broken off.
    pub fn is_committed(&self) -> bool {
        use super::route::Leg::{Drop, Fly, Jump, Ride};
        self.route.last().is_some_and(|next| matches!(next.leg, Drop | Jump | Ride(..) | Fly(_)))
    }
}
