//! Humans inside a wall, or above nothing.

use std::collections::BTreeSet;

use glam::Vec3;
use oxops_i18n::{Msg, Text};
use oxops_sim::groups::{GroupPlan, Passer};
use oxops_sim::logic::{Mention, Value};

use super::operators::sidecar_name;
use super::subject::{Human, Subject, WAIST_HEIGHT};
use crate::Problem;

/// How far down the ground is looked for.
const MAX_DEPTH: f32 = 1e5;
/// A human stands on a block that reaches this near to its axis.
const FOOTING: f32 = 2.0;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let Some(mission) = subject.mission else { return Vec::new() };
    let mut near = Vec::new();
    let mut humans = subject.humans.iter().filter(|human| human.is_alive());
    let tested = humans.by_ref().take(subject.affordable_humans());
    let mut problems: Vec<_> = tested
        .filter_map(|human| Some(subject.at_point(human.index, fault(subject, human, &mut near)?)))
        .collect();
    if let Some(next) = humans.next() {
        let message = Msg("check-untested");
        problems.insert(0, subject.at_point(next.index, message));
    }
    let spawns = spawn_places(&subject.mentions).take(subject.affordable_humans());
    let adrift = spawns.filter(|&(_, feet)| !has_ground(subject, feet + Vec3::Y * WAIST_HEIGHT));
    // Logic or a task may bring a floor there first.
    let floor_may_come =
        subject.groups.iter().any(|it| it.travels() && !it.door) || !mission.sidecar.tasks.is_empty();
    if !floor_may_come {
        let warning = |(key, _)| Problem::warning(sidecar_name(mission), Msg("check-no-ground")).under(key);
        problems.extend(adrift.map(warning));
    }
    problems
}

/// The places that are written out for `spawn_human`, with their keys.
fn spawn_places(mentions: &[Mention]) -> impl Iterator<Item = (&str, Vec3)> {
    let steps: BTreeSet<_> = mentions.iter().filter_map(|it| it.key.strip_suffix(".spawn_human")).collect();
    mentions.iter().filter_map(move |it| match it.value {
        Value::Point(place) if steps.contains(it.key.strip_suffix(".at")?) => Some((&*it.key, place)),
        _ => None,
    })
}

fn has_ground(subject: &Subject<'_>, waist: Vec3) -> bool {
    let mut feet = [Vec3::ZERO, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].into_iter();
    feet.any(|offset| subject.map().blocks_ray(waist + offset * FOOTING, Vec3::NEG_Y, MAX_DEPTH))
}

fn fault(subject: &Subject<'_>, human: &Human<'_>, near: &mut Vec<u32>) -> Option<Text> {
    let (map, waist) = (subject.map(), human.waist());
    let is_out_of_the_way = |it: &GroupPlan| it.open || !it.present || it.passes.contains(&Passer::People);
    map.overlapping(waist, waist, near);
    // One whose head is free was put there on purpose: in a bed, a pool or a vehicle.
    if let Some(block) = near.iter().find(|&&block| map.blocks()[block as usize].contains(waist))
        && map.contains(human.eyes())
        && !subject.groups.iter().any(|it| is_out_of_the_way(it) && it.blocks.contains(block))
    {
        return Some(Msg("check-in-wall").with("block", block));
    }
    // A lift that starts open is not where the map has it.
    let may_ride = subject.groups.iter().any(|it| it.open && it.travels());
    (!has_ground(subject, waist) && !may_ride).then(|| Msg("check-no-ground").into())
}
