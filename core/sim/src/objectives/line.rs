//! An event line, laid out from its start to its end.

use std::collections::BTreeSet;
use std::ops::Range;

use oxops_formats::pd1::{self, Point, PointId, event, kind};

use crate::measures::TICKS_PER_SECOND;
use crate::{Status, World};

/// A line is followed for this many points, which is four times all that a classic mission has.
const MAX_POINTS: usize = 1024;

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub(super) points: Vec<Point>,
    /// What its last point decides. One that stops short, goes round or waits for nobody decides nothing.
    pub(super) verdict: Option<Status>,
}

impl Line {
    pub(super) fn read(world: &World, start: PointId) -> Self {
        let placed = world.points().iter().filter(|point| kind::is_human(point.kind));
        let placed: BTreeSet<PointId> = placed.map(|point| point.id).collect();
        let may_come = |id| world.human_with_id(id).is_some() || placed.contains(&id) || world.has_logic();
        let (mut line, mut seen, mut id) = (Self::default(), BTreeSet::new(), start);
        while line.verdict.is_none() && line.points.len() < MAX_POINTS && seen.insert(id) {
            let Some(point) = world.point_with_id(id).map(|index| world.points()[index as usize]) else {
                break;
            };
            match point.kind {
                event::COMPLETE => line.verdict = Some(Status::Complete),
                event::FAILED => line.verdict = Some(Status::Failed),
                event::DEATH | event::ARRIVAL | event::CASE if !may_come(point.a) => break,
                event::ENGINE_CHECK if point.a != 0 => break,
                other if !event::is_event(other) => break,
                _ => {}
            }
            line.points.push(point);
            id = point.b;
        }
        line
    }

    /// How many of its points have been passed, when it is at the one with an id.
    pub(super) fn place(&self, id: PointId) -> usize {
        self.points.iter().position(|point| point.id == id).unwrap_or(self.points.len())
    }

    /// Whether it stands at its verdict.
    pub(super) fn is_spent(&self, place: usize) -> bool {
        self.verdict.is_some() && place + 1 == self.points.len()
    }

    /// The ticks that the timers among some of its points take.
    pub(super) fn ticks(&self, span: Range<usize>) -> u32 {
        let timers = self.points[span].iter().filter(|point| point.kind == event::TIMER);
        timers.map(|timer| TICKS_PER_SECOND * u32::from(pd1::unsigned(timer.a))).fold(0, u32::saturating_add)
    }

    /// What it waits for, in order. Timers with no other wait between them are one.
    pub(super) fn waits(&self) -> Vec<Range<usize>> {
        let mut waits: Vec<Range<usize>> = Vec::new();
        for (at, point) in self.points.iter().enumerate() {
            match (point.kind, waits.last_mut()) {
                (event::TIMER, Some(last)) if self.points[last.start].kind == event::TIMER => {
                    last.end = at + 1
                }
                (event::TIMER | event::DEATH | event::ARRIVAL | event::CASE | event::DESTRUCTION, _) => {
                    waits.push(at..at + 1);
                }
                _ => {}
            }
        }
        waits
    }
}
