//! The operators as far as they concern one player, which is what a network client needs to run them ahead.

use glam::Vec3;
use oxops_formats::pd1::PointId;

use super::bond::{Body, Bond, Hold, bonds_of, is_for_each};
use super::check::MAX_ENTRIES;
use super::program::Program;
use super::site::{Site, means_human};
use super::tasks::Watch;
use super::{MAX_SPEED, Memory, Operator, Operators, Pose, Target, Thing, Trigger, humans};
use crate::{HumanId, PlayerId, World};

/// One task on a player's human or camera.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tie {
    /// The task's place among [`World::tasks`].
    pub task: u16,
    /// Whether it is on the camera.
    pub is_camera: bool,
    /// Whether a command has made it.
    pub is_commanded: bool,
    /// Whether its operators have done their work.
    pub is_finished: bool,
    /// The ticks for which it has acted; `None` once it has let go.
    pub age: Option<u32>,
    /// Where the human or the camera was when it was made.
    pub home: Vec3,
    /// What its operators remember, in their order: a word for a path, and four for a plugin's.
    pub memory: [u32; 8],
    /// The ticks until it acts.
    pub wait: u8,
    /// By how many its start was put off.
    pub lag: u8,
    /// The ticks for which it goes on although it has been detached.
    pub grace: Option<u8>,
}

/// A bit for each task.
type Tasks = [u32; MAX_ENTRIES / u32::BITS as usize];

/// What the operators are doing to one player after a tick, and what they are about to.
///
/// It has a fixed size, so that it fits any packet. What finds no room in it is predicted wrongly, no worse.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sway {
    /// The ticks that the world has run.
    pub tick: u32,
    /// The id of the human, by which a task can name it.
    pub point_id: PointId,
    /// The tasks that are on.
    pub switches: Tasks,
    /// Those that the player would attach by entering a zone, and those that they would detach.
    pub armed: [Tasks; 2],
    /// Where the humans, props and crystals are that operators on players refer to.
    pub landmarks: [Option<Vec3>; Self::LANDMARKS],
    /// Tasks that are on for a set time, each with the ticks for which it has been.
    pub timers: [Option<(u16, u32)>; 16],
    /// Those that act come first.
    pub ties: [Option<Tie>; 16],
    /// The level velocity that operators have given the human, for as long as they move it.
    pub drift: Option<Vec3>,
    /// The camera, while they have it.
    pub camera: Option<Pose>,
}

/// The word and the bit of a task in [`Sway::switches`].
fn switch_bit(task: u16) -> (usize, u32) {
    let task = u32::from(task);
    ((task / u32::BITS) as usize, 1 << (task % u32::BITS))
}

fn fill<T>(places: &mut [Option<T>], things: impl Iterator<Item = T>) {
    places.iter_mut().zip(things).for_each(|(place, thing)| *place = Some(thing));
}

/// The words of a bond's memory that a task's operators use, each as the operator's place and its own.
fn words_in_use(program: &Program, task: u16) -> impl Iterator<Item = (usize, usize)> {
    program.task(task).1.operators.iter().enumerate().flat_map(|(place, operator)| {
        let count = match operator {
            Operator::Path { .. } => 1,
            Operator::Plugin { .. } => Memory::default().len(),
            _ => 0,
        };
        (0..count).map(move |word| (place, word))
    })
}

impl Operators {
    fn tie(&self, bond: &Bond) -> Tie {
        let mut words =
            words_in_use(&self.program, bond.task).map(|(operator, word)| bond.memory[operator][word]);
        Tie {
            task: bond.task,
            is_camera: matches!(bond.thing, Thing::Camera(_)),
            is_commanded: bond.hold == Hold::Command,
            is_finished: bond.finished,
            age: (bond.hold != Hold::Released).then_some(bond.age),
            home: bond.home,
            memory: std::array::from_fn(|_| words.next().unwrap_or(0)),
            wait: bond.wait,
            lag: bond.lag,
            grace: bond.grace,
        }
    }
}

impl Tie {
    fn bond(&self, program: &Program, human: HumanId) -> Bond {
        let thing = if self.is_camera { Thing::Camera(PlayerId::FIRST) } else { Thing::Human(human) };
        let hold = match self.age {
            None => Hold::Released,
            Some(_) if self.is_commanded => Hold::Command,
            Some(_) => Hold::Target,
        };
        let Self { task, home, is_finished: finished, wait, lag, grace, .. } = *self;
        let mut bond = Bond {
            age: self.age.unwrap_or(0),
            finished,
            wait,
            lag,
            grace,
            ..Bond::new(thing, task, hold, home)
        };
        for ((operator, word), value) in words_in_use(program, task).zip(self.memory) {
            bond.memory[operator][word] = value;
        }
        bond
    }
}

impl Sway {
    /// The most moving places that it tells.
    pub const LANDMARKS: usize = 8;

    /// `None` in a mission without tasks. One who has no human learns only which tasks are on.
    pub fn of(world: &World, player: PlayerId) -> Option<Self> {
        let operators = world.operators.as_deref()?;
        let (state, mut sway) = (&operators.state, Self { tick: world.tick(), ..Self::default() });
        let on = operators.program.tasks().zip(&state.switches);
        let on = on.filter_map(|((number, (task, _)), switch)| Some((number, task, switch.age?)));
        let timed = on.filter_map(|(number, task, age)| {
            let (word, bit) = switch_bit(number);
            sway.switches[word] |= bit;
            (matches!(task.detach, Trigger::After(_)) && !is_for_each(&task.attach)).then_some((number, age))
        });
        for (place, timer) in timed.enumerate() {
            sway.timers.get_mut(place).into_iter().for_each(|it| *it = Some(timer));
        }

        let Some(id) = world.player(player).map(|player| player.human) else { return Some(sway) };
        for ((number, (task, _)), switch) in operators.program.tasks().zip(&state.switches) {
            let (word, bit) = switch_bit(number);
            let is_ready = [!(switch.held[0] || task.once && switch.has_fired), !switch.held[1]];
            for (end, trigger) in [&task.attach, &task.detach].into_iter().enumerate() {
                if is_ready[end] && matches!(trigger, Trigger::PlayerEnters(_)) {
                    sway.armed[end][word] |= bit;
                }
            }
        }
        for (told, &place) in sway.landmarks.iter_mut().zip(&operators.program.landmarks) {
            *told = world.locate(place, Vec3::ZERO, Vec3::ZERO);
        }
        let own = [Thing::Human(id), Thing::Camera(player)];
        let bonds = |acts: bool| {
            let all = own.into_iter().flat_map(|thing| &state.bonds[bonds_of(&state.bonds, thing)]);
            all.filter(move |bond| (bond.hold != Hold::Released) == acts)
        };
        fill(&mut sway.ties, bonds(true).chain(bonds(false)).map(|bond| operators.tie(bond)));
        let [body, camera] = own.map(|thing| state.body(thing).map(|body| body.pose));
        let point_id = world.state.humans[id].point_id;
        Some(Self { point_id, drift: body.map(|pose| pose.velocity), camera, ..sway })
    }
}

impl World {
    /// Whether operators move a player's human or camera, or are about to.
    pub fn is_swayed(&self, player: PlayerId) -> bool {
        self.operators.as_ref().zip(self.player(player)).is_some_and(|(operators, seat)| {
            [Thing::Human(seat.human), Thing::Camera(player)]
                .into_iter()
                .any(|thing| operators.state.has_hold_of(thing))
        })
    }

    /// Makes a replica's operators as the server says, whatever that is. `own` is the first player's human.
    pub(crate) fn restore_sway(&mut self, sway: &Sway, own: Option<HumanId>) {
        self.with_operators(|program, state, world| {
            for ((number, (task, _)), switch) in program.tasks().zip(&mut state.switches) {
                let (word, bit) = switch_bit(number);
                let timer = sway.timers.iter().flatten().find(|&&(timed, _)| timed == number);
                switch.age =
                    (sway.switches[word] & bit != 0).then(|| timer.map_or(u32::MAX, |&(_, age)| age));
                switch.has_fired = matches!(task.attach, Trigger::Every(_));
                switch.held = sway.armed.map(|armed| armed[word] & bit == 0);
            }
            world.note_landmarks(&program.landmarks, sway);
            state.bonds.clear();
            state.bodies.clear();
            let Some(id) = own else { return };
            world.state.humans[id].point_id = sway.point_id;
            let ties = sway.ties.iter().flatten().filter(|tie| usize::from(tie.task) < state.switches.len());
            state.bonds.extend(ties.map(|tie| tie.bond(program, id)));
            state.bonds.sort_unstable_by_key(Bond::key);
            state.bonds.dedup_by_key(|bond| bond.key());

            let human = sway.drift.map(|velocity| Pose { velocity, ..Pose::default() });
            for (thing, pose) in [(Thing::Human(id), human), (Thing::Camera(PlayerId::FIRST), sway.camera)] {
                if let Some(pose) = pose.filter(Pose::is_finite) {
                    let pose = Pose { velocity: pose.velocity.clamp_length_max(MAX_SPEED), ..pose };
                    state.bodies.push(Body { thing, pose, carry: Vec3::ZERO, cushioned: false });
                }
            }
        });
    }

    /// Does to the first player's human and camera what [`Self::run_operators`] will after `tick` ticks. Of the
    /// triggers that switch a whole task, it foresees those of the clock, and `player_enters`.
    pub(crate) fn predict_operators(&mut self, id: HumanId, tick: u32) {
        self.with_operators(|program, state, world| {
            state.update_switches(program, world, Watch { tick, passed: None });
            state.review_bonds(program, world);
            let (site, human) = (Site { world, crystals: &state.crystals }, &world.state.humans[id]);
            let on = program.tasks().zip(&state.switches).filter(|(_, switch)| switch.age.is_some());
            for ((number, task), _) in on {
                if task.0.targets.iter().any(|&target| means_human(target, human)) {
                    Bond::offer(&mut state.bonds, site, (number, task), Thing::Human(id));
                }
                if task.0.targets.contains(&Target::Camera) {
                    Bond::offer(&mut state.bonds, site, (number, task), Thing::Camera(PlayerId::FIRST));
                }
            }
            state.move_bodies(program, world);
            world.scratch.landmarks.iter_mut().for_each(|landmark| landmark.ahead += 1.0);
        });
    }

    /// Finishes that after the human's own move.
    pub(crate) fn settle_prediction(&mut self) {
        self.with_operators(|_, state, world| {
            state.bodies.iter_mut().for_each(|body| humans::settle(body, world));
        });
    }
}
