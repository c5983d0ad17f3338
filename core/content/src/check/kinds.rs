//! Numbers that name no kind of point, human, weapon, prop or path.

use oxops_formats::pd1::{Point, byte, event, kind, mode, unsigned};
use oxops_i18n::{Msg, Text};
use oxops_tables::ADD_ON_PROP;

use super::subject::{Subject, pickup_kinds};
use crate::Problem;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let points = subject.points.iter().enumerate();
    points.filter_map(|(index, point)| Some(subject.at_point(index, fault(subject, point)?))).collect()
}

fn fault(subject: &Subject<'_>, point: &Point) -> Option<Text> {
    let (tables, a) = (subject.tables, point.a);
    match point.kind {
        kind::HUMAN_INFO if tables.humans.get(a).is_none() => {
            Some(Msg("check-human-kind").with("kind", unsigned(a)))
        }
        kind::PICKUP | kind::RANDOM_PICKUP => {
            let unknown = pickup_kinds(point).find(|&weapon| tables.weapons.get(weapon).is_none())?;
            Some(Msg("check-weapon-kind").with("kind", unsigned(unknown)))
        }
        kind::PROP if byte(a) == ADD_ON_PROP => {
            let is_undefined = subject.mission?.description.prop_file.is_none();
            is_undefined.then(|| Msg("check-prop-undefined").into())
        }
        kind::PROP if tables.props.get(a).is_none() => Some(Msg("check-prop-kind").with("kind", unsigned(a))),
        kind::PATH if !(mode::WALK..=mode::PRIORITY_RUN).contains(&a) => {
            Some(Msg("check-path-mode").with("mode", a).with("last", mode::PRIORITY_RUN))
        }
        // Map editors leave points of type 0 behind, and authors use them to switch a point off.
        0..=kind::FORK => None,
        other if event::is_event(other) => None,
        other => Some(Msg("check-point-type").with("kind", other.cast_unsigned())),
    }
}
