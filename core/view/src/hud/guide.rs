//! What a player is to do and where that is, for the HUD and for the plan.
//!
//! A mission that has objectives of its own is taken at its word. For any other they are
//! [worked out](oxops_sim::objectives) from its events.

use glam::Vec3;
use oxops_i18n::{Locale, Msg};
use oxops_sim::objectives::{Goal, Objective, Objectives};
use oxops_sim::operators::Thing;
use oxops_sim::show::{Anchor, Element, Kind, Progress, Shape, Tint};
use oxops_sim::{PlayerId, World};

/// The most markers that are worked out.
const MAX_MARKS: usize = 12;
/// When a mission is won by killing, so many last enemies are marked, once three times as many have fallen.
const STRAGGLERS: u32 = 3;
/// A place is marked this far above the ground.
const RAISE: f32 = 10.0;

/// One line of a list of objectives.
#[derive(Clone, Copy, Debug)]
pub struct ObjectiveLine<'a> {
    /// Its words, translated.
    pub text: &'a str,
    /// How it stands.
    pub progress: Progress,
    /// Whether it waits for an earlier one.
    pub is_later: bool,
    /// Whether it is the first of another way to win.
    pub is_alternative: bool,
    /// How many are done, and of how many.
    pub count: Option<[u32; 2]>,
    /// The [tick](World::show_tick) in which it came or last changed.
    pub since: u32,
}

/// A sign on something or somewhere.
#[derive(Clone, Copy, Debug)]
pub struct Mark<'a> {
    /// What it is on.
    pub at: Anchor,
    /// Its outline.
    pub shape: Shape,
    /// Its colour.
    pub colour: Tint,
    /// Its label, translated.
    pub text: &'a str,
    /// What logic calls it. One that comes with an objective has the name of that.
    pub name: &'a str,
    /// Whether it only warns the player off a target, and so need not show the way there.
    pub is_minor: bool,
}

impl<'a> Mark<'a> {
    /// The same, but with its objective's line if it has no label.
    pub fn labelled(self, world: &'a World, player: PlayerId, locale: Locale) -> Self {
        let objective = world.shown_as(player, Kind::Objective).find(|entry| entry.name == self.name);
        match objective.filter(|_| self.text.is_empty()) {
            Some(entry) => Self { text: locale.translate(&entry.text).trim(), ..self },
            None => self,
        }
    }
}

/// The objectives of one step, as one line.
#[derive(Clone, Copy, Debug)]
struct Step {
    /// The first of them, but for how they all stand.
    objective: Objective,
    is_several: bool,
    is_alternative: bool,
    since: u32,
}

/// The objectives and markers of one mission. Keeping it up to date allocates nothing.
pub struct Guide {
    objectives: Objectives,
    steps: Vec<Step>,
    /// The steps before the last update, which tell what has changed.
    earlier: Vec<Step>,
    marks: Vec<(Anchor, Goal)>,
}

fn wording(&Step { objective, is_several, .. }: &Step) -> Msg {
    match objective.goal {
        Goal::Eliminate => Msg("goal-eliminate"),
        Goal::Kill if is_several => Msg("goal-kill-several"),
        Goal::Kill => Msg("goal-kill"),
        Goal::Destroy if is_several => Msg("goal-destroy-several"),
        Goal::Destroy => Msg("goal-destroy"),
        Goal::Reach => Msg("goal-reach"),
        Goal::Escort if is_several => Msg("goal-escort-several"),
        Goal::Escort => Msg("goal-escort"),
        Goal::Fetch => Msg("goal-fetch"),
        Goal::Deliver => Msg("goal-deliver"),
        Goal::Survive => Msg("goal-survive"),
        Goal::Protect if is_several => Msg("goal-protect-several"),
        Goal::Protect => Msg("goal-protect"),
        Goal::Preserve => Msg("goal-preserve"),
        Goal::Stop => Msg("goal-stop"),
        Goal::Avoid => Msg("goal-avoid"),
        Goal::Deadline => Msg("goal-deadline"),
    }
}

/// No two that ask for different things have one shape.
fn sign(goal: Goal) -> (Shape, Tint, Option<Msg>) {
    match goal {
        Goal::Eliminate => (Shape::Triangle, Tint::Red, None),
        Goal::Kill | Goal::Stop => (Shape::Triangle, Tint::Red, Some(Msg("mark-target"))),
        Goal::Destroy => (Shape::Square, Tint::Red, None),
        Goal::Fetch => (Shape::Star, Tint::Yellow, Some(Msg("mark-case"))),
        Goal::Protect | Goal::Preserve => (Shape::Circle, Tint::Green, Some(Msg("mark-protect"))),
        Goal::Avoid => (Shape::Cross, Tint::Red, Some(Msg("mark-avoid"))),
        Goal::Reach | Goal::Escort | Goal::Deliver | Goal::Survive | Goal::Deadline => {
            (Shape::Diamond, Tint::Yellow, None)
        }
    }
}

impl Guide {
    /// The guide to a world as it stands.
    pub fn new(world: &World) -> Self {
        let objectives = Objectives::new(world);
        // A clock may be yet to come, on each of the three lines.
        let room = || Vec::with_capacity(objectives.list().len() + 4);
        let mut guide =
            Self { steps: room(), earlier: room(), marks: Vec::with_capacity(MAX_MARKS), objectives };
        guide.update(world);
        guide.steps.iter_mut().for_each(|step| step.since = 0);
        guide
    }

    /// Follows a world of the same mission.
    pub fn update(&mut self, world: &World) {
        self.objectives.update(world);
        std::mem::swap(&mut self.steps, &mut self.earlier);
        self.steps.clear();
        self.marks.clear();
        if world.show().of_kind(Kind::Objective).is_empty() {
            self.find_steps(world.show_tick());
            self.find_marks(world);
        }
    }

    fn find_steps(&mut self, now: u32) {
        let mut way = 0;
        for group in self.objectives.list().chunk_by(|a, b| (a.goal, a.step) == (b.goal, b.step)) {
            let count = |progress| group.iter().filter(|it| it.progress == progress).count() as u32;
            let (done, all, goal) = (count(Progress::Done), group.len() as u32, group[0].goal);
            let progress = match count(Progress::Failed) {
                0 if done == all => Progress::Done,
                0 => Progress::Open,
                _ => Progress::Failed,
            };
            let is_counted = all > 1 && matches!(goal, Goal::Kill | Goal::Destroy | Goal::Escort);
            let objective = Objective {
                progress,
                is_current: group.iter().any(|it| it.is_current),
                count: group[0].count.or(is_counted.then_some([done, all])),
                ..group[0]
            };
            let state = |it: &Objective| (it.goal, it.step, it.progress, it.is_current);
            let same = self.earlier.iter().skip(self.steps.len().saturating_sub(3)).take(7);
            let same = same.filter(|it| it.since <= now).find(|it| state(&it.objective) == state(&objective));
            let is_alternative =
                !goal.is_prohibition() && std::mem::replace(&mut way, objective.way) != objective.way;
            self.steps.push(Step {
                objective,
                is_several: all > 1,
                is_alternative,
                since: same.map_or(now, |it| it.since),
            });
        }
    }

    fn find_marks(&mut self, world: &World) {
        let marks = &mut self.marks;
        let mut add = |at: Anchor, goal| {
            if marks.len() < MAX_MARKS && marks.iter().all(|&(other, _)| other != at) {
                marks.push((at, goal));
            }
        };
        let mut last_place = None;
        for objective in self.objectives.list().iter().filter(|it| it.is_current) {
            match (objective.anchor(), objective.count) {
                // The places of one step lie together.
                (Some(Anchor::Place(_)), _)
                    if objective.goal != Goal::Destroy
                        && last_place.replace(objective.step) == Some(objective.step) => {}
                (Some(Anchor::Place(place)), _) => {
                    add(Anchor::Place(place + Vec3::Y * RAISE), objective.goal)
                }
                (Some(at), _) => add(at, objective.goal),
                (None, Some([dead, all])) if all - dead <= STRAGGLERS && dead >= 3 * (all - dead) => {
                    let team = world.home_team();
                    let left = world.humans().iter().filter(|(_, it)| it.is_alive() && it.team != team);
                    left.for_each(|(id, _)| add(Anchor::Thing(Thing::Human(id)), Goal::Eliminate));
                }
                (None, _) => {}
            }
            if let (Goal::Escort, Some(subject)) = (objective.goal, objective.subject) {
                add(Anchor::Thing(subject), Goal::Protect);
            }
        }
    }

    /// The objectives that logic shows to a player, and with `derived` those that were worked out.
    pub fn lines<'a>(
        &'a self,
        world: &'a World,
        player: PlayerId,
        locale: Locale,
        derived: bool,
    ) -> impl Iterator<Item = ObjectiveLine<'a>> + Clone + use<'a> {
        let own = world.shown_as(player, Kind::Objective).map(move |entry| ObjectiveLine {
            text: locale.translate(&entry.text).trim(),
            progress: if let Element::Objective(progress) = entry.element {
                progress
            } else {
                Progress::Open
            },
            is_later: false,
            is_alternative: false,
            count: None,
            since: entry.since,
        });
        own.chain(self.steps.iter().filter(move |_| derived).map(move |step| ObjectiveLine {
            text: locale.say(wording(step)),
            progress: step.objective.progress,
            is_later: step.objective.progress == Progress::Open && !step.objective.is_current,
            is_alternative: step.is_alternative,
            count: step.objective.count,
            since: step.since,
        }))
    }

    /// Likewise the markers.
    pub fn marks<'a>(
        &'a self,
        world: &'a World,
        player: PlayerId,
        locale: Locale,
        derived: bool,
    ) -> impl Iterator<Item = Mark<'a>> + Clone + use<'a> {
        let own = world.shown_as(player, Kind::Marker).filter_map(move |entry| {
            let Element::Marker { at, shape, colour } = entry.element else { return None };
            let text = locale.translate(&entry.text).trim();
            Some(Mark { at, shape, colour, text, name: &entry.name, is_minor: false })
        });
        let worked_out = self.marks.iter().filter(move |_| derived).map(move |&(at, goal)| {
            let (shape, colour, label) = sign(goal);
            let is_minor = matches!(goal, Goal::Protect | Goal::Preserve | Goal::Avoid);
            Mark { at, shape, colour, text: label.map_or("", |label| locale.say(label)), name: "", is_minor }
        });
        worked_out.chain(own)
    }

    /// The label and the ticks left of the most pressing clock in the events. A client is not told how they run.
    pub fn clock(&self, world: &World) -> Option<(Msg, u32)> {
        let running = self.steps.iter().map(|step| &step.objective).filter(|it| it.is_current);
        let clocks = running.filter_map(|objective| match objective.goal {
            Goal::Survive => Some((Msg("clock-survive"), objective.ticks_left)),
            Goal::Deadline => Some((Msg("clock-deadline"), objective.ticks_left)),
            _ => None,
        });
        clocks.min_by_key(|&(_, ticks)| ticks).filter(|_| !world.is_replica())
    }
}
