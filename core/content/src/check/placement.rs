//! Humans inside a wall, or above nothing.

use glam::Vec3;
use oxops_i18n::{Msg, Text};
use oxops_sim::groups::{GroupPlan, Passer};

use super::subject::{Human, Subject};
use crate::Problem;

/// How far down the ground is looked for.
const DEEPEST: f32 = 1e5;
/// A human stands on a block that reaches this near to its axis.
const FOOTING: f32 = 2.0;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    if subject.mission.is_none() {
        return Vec::new();
    }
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
    problems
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
    let mut feet = [Vec3::ZERO, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].into_iter();
    let has_ground = feet.any(|offset| map.blocks_ray(waist + offset * FOOTING, Vec3::NEG_Y, DEEPEST));
    // A lift that starts open is not where the map has it.
    let may_ride = subject.groups.iter().any(|it| it.open && it.travels());
    (!has_ground && !may_ride).then(|| Msg("check-no-ground").into())
}
