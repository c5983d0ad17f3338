//! Links from humans and path points that lead to no path point.

use std::collections::BTreeSet;

use oxops_formats::pd1::kind::{self, is_human, is_path};
use oxops_formats::pd1::{PointId, event, mode};
use oxops_i18n::Msg;

use super::subject::{Subject, show_id};
use crate::Problem;

/// No id means "none" to the game, but these are what authors write for it.
const NO_LINK: [PointId; 2] = [0, -1];

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let (path_with, human_with) = (subject.firsts(is_path), subject.firsts(is_human));
    let player = subject.player().map(|player| player.index);
    let releases = subject.points.iter().filter(|point| point.kind == event::RELEASE);
    let released: BTreeSet<_> = releases.map(|point| point.a).collect();

    let mut problems = Vec::new();
    for (index, point) in subject.points.iter().enumerate() {
        let is_released = released.contains(&point.id);
        let links = match (point.kind, point.a) {
            (kind::PATH, mode::FOLLOW) if !is_released => {
                if human_with(point.b).is_none() {
                    let message = Msg("check-follows-nobody").with("id", show_id(point.b));
                    problems.push(subject.at_point(index, message));
                }
                vec![]
            }
            (kind::PATH, mode::WAIT) if !is_released => vec![],
            (kind::PATH, _) => vec![point.b],
            (kind::FORK, _) => vec![point.a, point.b],
            (other, _) if is_human(other) && Some(index) != player && point.b != point.id => vec![point.b],
            _ => vec![],
        };
        for id in links.into_iter().filter(|id| !NO_LINK.contains(id)) {
            let why = match (subject.first(id), path_with(id)) {
                (Some(first), Some(meant)) if first == meant => continue,
                (Some(first), Some(meant)) => {
                    Msg("check-link-hidden").with("first", first).with("meant", meant)
                }
                (Some(first), None) => Msg("check-link-no-path").with("first", first),
                (None, _) => Msg("check-link-nowhere").into(),
            };
            problems.push(
                subject.at_point(index, Msg("check-path-link").with("id", show_id(id)).with("why", why)),
            );
        }
    }
    problems
}
