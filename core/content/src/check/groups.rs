//! Groups of blocks that cannot do what they are declared to.

use oxops_i18n::{Msg, Text};
use oxops_sim::groups::GroupPlan;

use super::operators::sidecar_name;
use super::subject::Subject;
use crate::Problem;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let Some(mission) = subject.mission else { return Vec::new() };
    let of_group = |(name, plan)| {
        faults(subject, plan).map(move |(key, text)| {
            Problem::warning(sidecar_name(mission), text).under(&format!("group.{name}.{key}"))
        })
    };
    mission.sidecar.groups.iter().flat_map(of_group).collect()
}

/// Each with the key that it is about.
fn faults(subject: &Subject<'_>, plan: &GroupPlan) -> impl Iterator<Item = (&'static str, Text)> + use<> {
    let blocks = subject.map().blocks();
    let missing = plan.blocks.iter().find(|&&number| number as usize >= blocks.len());
    let missing =
        missing.map(|number| Msg("check-lacks-block").with("number", number).with("count", blocks.len()));
    let is_solid =
        plan.blocks.iter().any(|&it| blocks.get(it as usize).is_some_and(|block| block.is_solid()));
    let is_still = !plan.travels();
    let others = [
        ("blocks", plan.blocks.is_empty(), Msg("check-group-empty")),
        ("door", plan.door && is_still, Msg("check-group-still")),
        ("close_after", plan.close_after.is_some() && is_still, Msg("check-group-still")),
        ("open_after", plan.open_after.is_some() && is_still, Msg("check-group-still")),
        ("locked", plan.locked && !plan.door, Msg("check-group-no-door")),
        ("hp", plan.hp.is_some() && !is_solid, Msg("check-group-not-solid")),
    ];
    let others =
        others.into_iter().filter(|&(_, holds, _)| holds).map(|(key, _, message)| (key, message.into()));
    missing.map(|text| ("blocks", text)).into_iter().chain(others)
}
