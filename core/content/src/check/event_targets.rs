//! Events about a human, prop, path point, case or message that the mission lacks.

use oxops_formats::msg::MESSAGES;
use oxops_formats::pd1::kind::{self, is_human, is_path};
use oxops_formats::pd1::{self, event};
use oxops_i18n::{Msg, Text};
use oxops_tables::CASE;

use super::subject::{Subject, show_id};
use crate::Problem;

/// What is wrong with one event point.
pub(super) struct Fault {
    pub(super) index: usize,
    /// Whether its line can never get past it.
    pub(super) holds_for_good: bool,
    message: Text,
}

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    faults(subject).into_iter().map(|fault| subject.at_point(fault.index, fault.message)).collect()
}

pub(super) fn faults(subject: &Subject<'_>) -> Vec<Fault> {
    let (human_with, prop_with) = (subject.firsts(is_human), subject.firsts(|found| found == kind::PROP));
    let has_case = subject.pickups().any(|weapon| weapon.id == CASE)
        || subject.humans.iter().any(|human| human.weapons().any(|weapon| weapon == CASE));
    // With no text at all the message file is missing, and loading has said so.
    let texts = subject.mission.map(|mission| &mission.messages).filter(|texts| !texts.concat().is_empty());

    let faults = subject.points.iter().enumerate().filter_map(|(index, point)| {
        let (target, number) = (show_id(point.a), usize::from(pd1::byte(point.a)));
        let (holds_for_good, message) = match point.kind {
            event::DEATH | event::ARRIVAL | event::CASE if human_with(point.a).is_none() => {
                (true, Msg("check-waits-for-nobody").with("target", target))
            }
            event::CASE if !has_case => (true, Msg("check-waits-for-case").with("case", CASE)),
            event::ENGINE_CHECK if point.a != 0 => (true, Msg("check-engine-check").with("found", point.a)),
            event::CHANGE_TEAM if human_with(point.a).is_none() => {
                (false, Msg("check-changes-nobody").with("target", target))
            }
            event::DESTRUCTION if prop_with(point.a).is_none() => {
                (false, Msg("check-passes-at-once").with("target", target))
            }
            event::RELEASE
                if !subject.first(point.a).is_some_and(|first| is_path(subject.points[first].kind)) =>
            {
                (false, Msg("check-releases-nobody").with("target", target))
            }
            event::MESSAGE if number >= MESSAGES => {
                (false, Msg("check-message-number").with("number", number).with("last", MESSAGES - 1))
            }
            // A blank message is how authors clear the screen, so only one past the file's end is wrong.
            event::MESSAGE if texts?.iter().skip(number).all(String::is_empty) => {
                (false, Msg("check-message-empty").with("number", number).with("line", number + 1))
            }
            _ => return None,
        };
        Some(Fault { index, holds_for_good, message })
    });
    faults.collect()
}
