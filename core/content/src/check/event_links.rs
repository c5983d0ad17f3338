//! Event lines that break off, and event points that no line comes to.

use std::collections::BTreeSet;

use oxops_formats::pd1::{Point, PointId, event};
use oxops_i18n::Msg;

use super::subject::{Subject, show_id};
use crate::Problem;

/// The numbers of the event points on the line that starts at an id, each once, in order.
pub(super) fn line(subject: &Subject<'_>, mut id: PointId) -> Vec<usize> {
    let (mut line, mut seen) = (Vec::new(), BTreeSet::new());
    while let Some(index) = subject.first(id).filter(|&index| seen.insert(index)) {
        let point = &subject.points[index];
        if !event::is_event(point.kind) {
            break;
        }
        line.push(index);
        if ends_mission(point) {
            break;
        }
        id = point.b;
    }
    line
}

fn ends_mission(point: &Point) -> bool {
    matches!(point.kind, event::COMPLETE | event::FAILED)
}

/// Whether a point does something. A line may well stop after one that does, but not after a mere wait.
fn acts(point: &Point) -> bool {
    ends_mission(point) || matches!(point.kind, event::RELEASE | event::MESSAGE | event::CHANGE_TEAM)
}

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let events = || subject.points.iter().enumerate().filter(|(_, point)| event::is_event(point.kind));
    let reached: BTreeSet<_> =
        event::LINE_STARTS.into_iter().flat_map(|start| line(subject, start)).collect();
    let named: BTreeSet<_> = events()
        .filter(|(_, point)| !ends_mission(point) && point.b != point.id)
        .map(|(_, point)| point.b)
        .collect();
    let event_with = subject.firsts(event::is_event);

    let mut problems = Vec::new();
    for (index, point) in events() {
        let (id, next) = (show_id(point.id), show_id(point.b));
        let message = match subject.first(point.id).filter(|&first| first != index) {
            Some(first) => Msg("check-event-hidden").with("id", id).with("first", first),
            // The later points of a loose chain follow from its first, and need no warning of their own.
            None if !reached.contains(&index) && !named.contains(&point.id) => {
                Msg("check-event-unlinked").with("id", id)
            }
            None if reached.contains(&index) && !acts(point) && event_with(point.b).is_none() => {
                Msg("check-event-link").with("next", next)
            }
            None => continue,
        };
        problems.push(subject.at_point(index, message));
    }
    problems
}
