//! Telling from the shape of the event lines which of their waits are objectives.

use std::collections::BTreeSet;
use std::ops::Range;

use glam::Vec3;
use oxops_formats::pd1::{PLAYER_ID, Point, PointId, event, kind, mode};

use super::Goal;
use super::line::Line;
use crate::measures::TICKS_PER_SECOND;
use crate::{Status, World};

/// A shorter wait only paces the messages.
const MIN_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// The most path points that are followed in search of where an escort waits.
const MAX_PATH_POINTS: usize = 4096;

/// An objective as far as it never changes.
#[derive(Clone, Debug)]
pub(super) struct Task {
    pub(super) goal: Goal,
    pub(super) line: usize,
    /// Its points in that line.
    pub(super) span: Range<usize>,
    pub(super) way: u8,
    pub(super) step: u16,
}

pub(super) fn tasks(world: &World, lines: &[Line; 3]) -> Vec<Task> {
    let reading = Reading { world, lines };
    let ending = |verdict| (0..lines.len()).filter(move |&line| lines[line].verdict == Some(verdict));
    let ways = ending(Status::Complete).filter_map(|line| reading.way_to_win(line));
    let mut tasks = Vec::new();
    for (way, steps) in (0..).zip(ways) {
        tasks.extend(steps.into_iter().map(|task| Task { way, ..task }));
    }
    let prohibitions: Vec<_> =
        ending(Status::Failed).flat_map(|line| reading.ways_to_lose(line, &tasks)).collect();
    tasks.extend(prohibitions);
    for at in 1..tasks.len() {
        let is_one = reading.are_one_step(&tasks[at - 1], &tasks[at]);
        tasks[at].step = tasks[at - 1].step + u16::from(!is_one);
    }
    tasks
}

struct Reading<'a> {
    world: &'a World,
    lines: &'a [Line; 3],
}

fn task(goal: Goal, line: usize, span: Range<usize>) -> Task {
    Task { goal, line, span, way: 0, step: 0 }
}

fn are_near(one: &Point, other: &Point) -> bool {
    Vec3::from(one.position).distance_squared(other.position.into()) <= event::REACH * event::REACH
}

impl Reading<'_> {
    fn point(&self, task: &Task) -> &Point {
        &self.lines[task.line].points[task.span.start]
    }

    fn is_player(&self, id: PointId) -> bool {
        match self.world.human_with_id(id) {
            Some(human) => self.world.humans()[human].player.is_some(),
            None => id == PLAYER_ID,
        }
    }

    fn is_enemy(&self, id: PointId) -> bool {
        let human = self.world.human_with_id(id).map(|human| &self.world.humans()[human]);
        human.is_some_and(|human| human.team != self.world.home_team())
    }

    /// Quirk: the line does not wait for a prop that never existed.
    fn is_idle(&self, point: &Point) -> bool {
        point.kind == event::DESTRUCTION
            && self.world.prop_with_id(point.a).is_none()
            && !self.world.has_logic()
    }

    /// Whether it waits for somebody to come to where they start. Authors put a human there as a switch.
    fn is_there(&self, point: &Point) -> bool {
        let start = self.world.point_with_id(point.a).map(|index| &self.world.points()[index as usize]);
        point.kind == event::ARRIVAL
            && !self.is_player(point.a)
            && start.is_some_and(|start| kind::is_human(start.kind) && are_near(start, point))
    }

    /// What the players have to do for a line to get to a point.
    fn steps(&self, number: usize, before: usize) -> Vec<Task> {
        let (line, mut steps) = (&self.lines[number], Vec::<Task>::new());
        for span in line.waits().into_iter().filter(|span| span.end <= before) {
            let point = &line.points[span.start];
            let goals: &[Goal] = match point.kind {
                event::TIMER if line.ticks(span.clone()) >= MIN_TICKS => &[Goal::Survive],
                event::DEATH if !self.is_player(point.a) => &[Goal::Kill],
                event::DESTRUCTION if !self.is_idle(point) => &[Goal::Destroy],
                event::ARRIVAL if self.is_player(point.a) => &[Goal::Reach],
                event::CASE if self.is_player(point.a) => &[Goal::Fetch, Goal::Deliver],
                event::ARRIVAL | event::CASE => &[Goal::Escort],
                _ => &[],
            };
            for &goal in goals {
                // A case that goes to several places is taken once, and is needed until the last.
                match steps.iter_mut().find(|it| goal == Goal::Fetch && it.goal == goal) {
                    Some(fetch) => fetch.span.end = span.end,
                    None => steps.push(task(goal, number, span.clone())),
                }
            }
        }
        steps
    }

    /// A line that waits for the player's own death is no way to aim for.
    fn way_to_win(&self, number: usize) -> Option<Vec<Task>> {
        let line = &self.lines[number];
        if line.points.iter().any(|point| point.kind == event::DEATH && self.is_player(point.a)) {
            return None;
        }
        let own = self.steps(number, line.points.len());
        let escorts = own.iter().filter(|task| task.goal == Goal::Escort);
        let posts = self.path_points(escorts.map(|task| self.point(task).a));
        // An escort may stand still until a line of no verdict sends them on. Then that line is part of the way.
        let mut steps = Vec::new();
        for side in (0..self.lines.len()).filter(|&side| self.lines[side].verdict.is_none()) {
            let sends_on = |point: &Point| point.kind == event::RELEASE && posts.contains(&point.a);
            if let Some(release) = self.lines[side].points.iter().rposition(sends_on) {
                steps.extend(self.steps(side, release).into_iter().filter(|task| task.goal != Goal::Survive));
            }
        }
        steps.extend(own);
        Some(steps).filter(|steps| !steps.is_empty())
    }

    /// The ids of the path points that some humans may come to.
    fn path_points(&self, humans: impl Iterator<Item = PointId>) -> BTreeSet<PointId> {
        let (world, humans): (_, BTreeSet<_>) = (self.world, humans.collect());
        let starts = world.points().iter().filter(|it| kind::is_human(it.kind) && humans.contains(&it.id));
        let (mut open, mut seen): (Vec<_>, _) = (starts.map(|start| start.b).collect(), BTreeSet::new());
        while let Some(id) = open.pop().filter(|_| seen.len() < MAX_PATH_POINTS) {
            let point = world.point_with_id(id).map(|index| &world.points()[index as usize]);
            match point.filter(|point| kind::is_path(point.kind) && seen.insert(id)) {
                Some(fork) if fork.kind == kind::FORK => open.extend([fork.a, fork.b]),
                Some(point) if point.a != mode::FOLLOW => open.push(point.b),
                _ => {}
            }
        }
        seen
    }

    /// Only a line's last wait is what loses: those before it arm the trap, and may well be objectives.
    fn ways_to_lose(&self, number: usize, wanted: &[Task]) -> Vec<Task> {
        let line = &self.lines[number];
        let mut waits = line.waits();
        waits.retain(|span| {
            !self.is_idle(&line.points[span.start]) && !self.is_there(&line.points[span.start])
        });
        let clock = waits.pop_if(|span| line.points[span.start].kind == event::TIMER);
        let clock = clock.filter(|span| line.ticks(span.clone()) >= MIN_TICKS);
        let is_wanted = |point: &Point| {
            wanted.iter().map(|task| self.point(task)).any(|other| {
                (other.kind, other.a) == (point.kind, point.a)
                    && (matches!(point.kind, event::DEATH | event::DESTRUCTION) || are_near(point, other))
            })
        };
        let last_kind = waits.last().map(|span| line.points[span.start].kind);
        let mut tasks = Vec::new();
        for span in waits.into_iter().rev() {
            let point = &line.points[span.start];
            let goal = match point.kind {
                kind if Some(kind) != last_kind || is_wanted(point) => break,
                event::DEATH if self.is_player(point.a) => break,
                event::DEATH if clock.is_none() || !self.is_enemy(point.a) => Goal::Protect,
                // Anything else before a clock only starts that.
                _ if clock.is_some() => break,
                event::DESTRUCTION => Goal::Preserve,
                _ if !tasks.is_empty() => break,
                _ if self.is_player(point.a) => Goal::Avoid,
                _ => Goal::Stop,
            };
            tasks.push(task(goal, number, span));
        }
        tasks.reverse();
        tasks.extend(clock.map(|span| task(Goal::Deadline, number, span)));
        tasks
    }

    fn are_one_step(&self, one: &Task, next: &Task) -> bool {
        (one.goal, one.way) == (next.goal, next.way)
            && match one.goal {
                Goal::Kill | Goal::Destroy | Goal::Protect | Goal::Preserve => true,
                Goal::Reach | Goal::Escort | Goal::Stop => are_near(self.point(one), self.point(next)),
                _ => false,
            }
    }
}
