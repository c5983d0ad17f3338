//! What a classic mission wants of its players, worked out from its event lines and the classic verdict.
//!
//! A line that ends in a win is a way to win, and what it waits for is to be done. A line that ends in a loss
//! tells what must not happen. Nothing here changes the world. Logic's own objectives are in the
//! [`Show`](crate::show::Show).

mod derive;
mod line;

use glam::Vec3;
use oxops_formats::pd1::{Point, event};
use oxops_tables::CASE;

use self::derive::Task;
use self::line::Line;
use crate::operators::Thing;
use crate::show::{Anchor, Progress};
use crate::{Human, Play, Status, World};

/// The kinds of objective. "It" is the [`subject`](Objective::subject), and "there" the [`place`](Objective::place).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Kill every enemy.
    Eliminate,
    /// Kill it.
    Kill,
    /// Destroy it.
    Destroy,
    /// Come within [`event::REACH`] of there.
    Reach,
    /// Have it get there.
    Escort,
    /// Take the case. It is the case, or whoever carries that.
    Fetch,
    /// Carry the case there.
    Deliver,
    /// Stay alive until the time is up.
    Survive,
    /// It must not die.
    Protect,
    /// It must not be destroyed.
    Preserve,
    /// It must not get there.
    Stop,
    /// The player must not go there.
    Avoid,
    /// Win before the time is up.
    Deadline,
}

impl Goal {
    /// Whether it is a way to lose, and not a step towards a win.
    pub fn is_prohibition(self) -> bool {
        matches!(self, Self::Protect | Self::Preserve | Self::Stop | Self::Avoid | Self::Deadline)
    }
}

/// One thing to do or to prevent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Objective {
    /// What.
    pub goal: Goal,
    /// The human, prop or weapon that it is about, if that is in this world.
    pub subject: Option<Thing>,
    /// The place that it is about. For a prop, that is where it stands.
    pub place: Option<Vec3>,
    /// How it stands.
    pub progress: Progress,
    /// Whether it is open, and all that comes before it is done.
    pub is_current: bool,
    /// Which way to win it is a part of, from 0. Any one way is enough.
    pub way: u8,
    /// Neighbours with the same step have one goal, and can be done in any order: three props to destroy, say.
    pub step: u16,
    /// The ticks that are left of [`Goal::Survive`] or [`Goal::Deadline`].
    pub ticks_left: u32,
    /// For [`Goal::Eliminate`], how many enemies are dead and how many there are. A client does not know.
    pub count: Option<[u32; 2]>,
}

impl Objective {
    /// Where to go for it, or what to keep an eye on.
    pub fn anchor(&self) -> Option<Anchor> {
        let (subject, place) = (self.subject.map(Anchor::Thing), self.place.map(Anchor::Place));
        match self.goal {
            Goal::Reach | Goal::Escort | Goal::Deliver | Goal::Avoid => place,
            Goal::Stop | Goal::Destroy | Goal::Preserve => subject.or(place),
            _ => subject,
        }
    }
}

/// The objectives of one mission. Make it once, and [`update`](Self::update) it as the world goes on.
#[derive(Clone, Debug)]
pub struct Objectives {
    lines: [Line; 3],
    tasks: Vec<Task>,
    list: Vec<Objective>,
    breach: Option<Objective>,
}

impl Objectives {
    /// Reads a world's event lines, at any tick.
    pub fn new(world: &World) -> Self {
        let lines = event::LINE_STARTS.map(|start| Line::read(world, start));
        let tasks = derive::tasks(world, &lines);
        let list = Vec::with_capacity(tasks.len() + 1);
        let mut objectives = Self { lines, tasks, list, breach: None };
        objectives.update(world);
        objectives
    }

    /// Each way to win in its order, and then what must not happen. [`Goal::Eliminate`] is listed only if the
    /// events give no way, though it wins whenever [`World::is_won_by_killing`].
    pub fn list(&self) -> &[Objective] {
        &self.list
    }

    /// What went wrong, if an event line has lost the mission or is about to.
    pub fn breach(&self) -> Option<Objective> {
        self.breach
    }

    /// Brings it up to date with a world of the same mission. It allocates nothing.
    pub fn update(&mut self, world: &World) {
        self.list.clear();
        self.breach = None;
        if world.play() != Play::Mission || world.mode_name().is_some() {
            return;
        }
        let places = [0, 1, 2].map(|line| self.lines[line].place(world.state.lines[line].id));
        // Logic says in its first tick whether killing wins.
        let is_settled = world.tick() > 0 || !world.has_logic();
        if self.tasks.iter().all(|task| task.goal.is_prohibition()) && world.is_won_by_killing() && is_settled
        {
            self.list.push(elimination(world));
        }
        // The first step of each way that is not done.
        let mut frontier = [None; 3];
        for task in &self.tasks {
            let (line, at) = (&self.lines[task.line], places[task.line]);
            if task.goal == Goal::Deadline && at < task.span.start {
                continue;
            }
            let point = &line.points[task.span.start];
            let mut objective = Objective { way: task.way, step: task.step, ..blank(task.goal) };
            let is_gone = locate(world, point, &mut objective);
            let is_past = at >= task.span.end;
            if matches!(task.goal, Goal::Survive | Goal::Deadline) {
                let waited = if task.span.contains(&at) { world.state.lines[task.line].waited } else { 0 };
                let ahead = at.clamp(task.span.start, task.span.end)..task.span.end;
                objective.ticks_left = line.ticks(ahead).saturating_sub(waited);
            }
            objective.progress = match task.goal {
                goal if goal.is_prohibition() && (is_past || is_gone && goal != Goal::Stop) => {
                    Progress::Failed
                }
                Goal::Stop if is_gone => Progress::Done,
                goal if goal.is_prohibition() && world.status() == Status::Complete => Progress::Done,
                _ if is_past => Progress::Done,
                Goal::Kill | Goal::Destroy if is_gone => Progress::Done,
                Goal::Escort if is_gone => Progress::Failed,
                Goal::Fetch if is_with_a_player(world, objective.subject) => Progress::Done,
                _ => Progress::Open,
            };
            if objective.progress == Progress::Open {
                objective.is_current = task.goal.is_prohibition()
                    || *frontier[usize::from(task.way)].get_or_insert(task.step) == task.step;
            }
            if task.goal.is_prohibition() && is_past && line.is_spent(at) {
                // A death that is followed by a long farewell is still the cause.
                let is_a_detail = task.goal == Goal::Deadline && self.breach.is_some();
                self.breach = if is_a_detail { self.breach } else { Some(objective) };
            }
            self.list.push(objective);
        }
    }
}

fn blank(goal: Goal) -> Objective {
    let (subject, place, count, progress) = Default::default();
    Objective { goal, subject, place, progress, is_current: false, way: 0, step: 0, ticks_left: 0, count }
}

fn elimination(world: &World) -> Objective {
    let team = world.home_team();
    let enemies = world.humans().values().filter(|human| human.team != team);
    let count = enemies.fold([0, 0], |[dead, all], human| [dead + u32::from(!human.is_alive()), all + 1]);
    let is_won = world.status() == Status::Complete;
    Objective {
        progress: if is_won { Progress::Done } else { Progress::Open },
        is_current: !is_won,
        count: Some(count).filter(|_| !world.is_replica()),
        ..blank(Goal::Eliminate)
    }
}

/// Fills in the subject and the place, and says whether the subject is known to be dead or destroyed.
fn locate(world: &World, point: &Point, objective: &mut Objective) -> bool {
    if matches!(point.kind, event::ARRIVAL | event::CASE) && objective.goal != Goal::Fetch {
        objective.place = Some(point.position.into());
    }
    match objective.goal {
        Goal::Kill | Goal::Escort | Goal::Protect | Goal::Stop => {
            let human = world.human_with_id(point.a);
            objective.subject = human.map(Thing::Human);
            human.is_some_and(|human| !world.humans()[human].is_alive())
        }
        Goal::Destroy | Goal::Preserve => {
            let prop = world.prop_with_id(point.a).filter(|_| !world.is_replica());
            let whole = prop.and_then(|id| world.props().get(id)).filter(|prop| prop.hp > 0);
            let placed = world.point_with_id(point.a).map(|index| world.points()[index as usize].position);
            objective.subject = prop.filter(|_| whole.is_some()).map(Thing::Prop);
            objective.place = whole.map(|prop| prop.position).or(placed.map(Vec3::from));
            prop.is_some() && whole.is_none()
        }
        Goal::Fetch => {
            objective.subject = find_case(world);
            false
        }
        _ => false,
    }
}

/// A player who has a case, or else one that lies about, or else whoever has one.
fn find_case(world: &World) -> Option<Thing> {
    let carrier = |is_player: bool| {
        let has_it = |human: &Human| human.player.is_some() == is_player && world.carries_case(human);
        world.humans().iter().find(|(_, human)| has_it(human)).map(|(id, _)| Thing::Human(id))
    };
    let lying = || world.weapons().iter().find(|(_, weapon)| weapon.kind == CASE && weapon.pickup.is_some());
    carrier(true).or_else(|| lying().map(|(id, _)| Thing::Pickup(id))).or_else(|| carrier(false))
}

fn is_with_a_player(world: &World, case: Option<Thing>) -> bool {
    matches!(case, Some(Thing::Human(id)) if world.humans()[id].player.is_some())
}

impl World {
    /// The objectives as they stand. Whoever asks in every tick should keep an [`Objectives`].
    pub fn objectives(&self) -> Vec<Objective> {
        Objectives::new(self).list
    }

    /// Whether the death of the last enemy would win the mission.
    pub fn is_won_by_killing(&self) -> bool {
        self.play() == Play::Mission && self.allows_verdict(Status::Complete)
    }

    /// Whether it is a client's copy, which holds only what the client has been told of.
    pub fn is_replica(&self) -> bool {
        self.scratch.groups.is_replica
    }
}
