//! Missions that cannot be won, or are won at once.

use std::collections::BTreeSet;

use glam::Vec3;
use oxops_formats::pd1::event;
use oxops_i18n::Msg;
use oxops_tables::{Projectile, WeaponRow};

use super::subject::{Human, Subject};
use super::{event_links, event_targets};
use crate::Problem;

/// Somebody who meets a wall within this distance in every direction is taken to be shut in.
const CELL_RADIUS: f32 = 50.0;
/// How many directions are tried.
const DIRECTIONS: u16 = 400;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    // A script may end it in any way.
    let has_script = subject.mission.is_some_and(|mission| mission.script.is_some());
    let Some(player) = subject.player().filter(|_| !has_script) else { return Vec::new() };
    let runs = events_that_can_run(subject);
    let events =
        |kind| runs.iter().map(|&index| &subject.points[index]).filter(move |point| point.kind == kind);
    let mut enemies: Vec<_> =
        subject.humans.iter().filter(|human| human.is_alive() && human.team() != player.team()).collect();
    let logic = &subject.logic;
    if enemies.is_empty() && !logic.has_command("verdict") && !logic.has_command("spawn_human") {
        let message = Msg("check-no-enemy");
        return vec![Problem::warning(&subject.point_file, message)];
    }
    // These can end the mission, or bring an enemy within reach.
    let remedies = ["win", "kill", "hurt", "explode", "remove", "place", "set_team", "arm", "spawn_weapon"];
    if events(event::COMPLETE).next().is_some() || remedies.iter().any(|it| logic.has_command(it)) {
        return Vec::new();
    }
    let converts: BTreeSet<_> = events(event::CHANGE_TEAM).map(|point| point.a).collect();
    enemies.retain(|enemy| !converts.contains(&enemy.point.id));

    // Any group may be the way out.
    let mut tested = enemies.iter().take(subject.affordable_humans()).filter(|_| subject.groups.is_empty());
    let problem = if let Some(enemy) = tested.find(|enemy| is_shut_in(subject, enemy, player)) {
        let message = Msg("check-walled-in");
        Some(subject.at_point(enemy.index, message))
    } else if !enemies.is_empty() && !can_be_killed(subject, &enemies, player) {
        let message = Msg("check-unarmed");
        Some(subject.at_point(player.index, message))
    } else {
        let message = Msg("check-ending-unreached");
        let unreached = subject.points.iter().position(|point| point.kind == event::COMPLETE);
        unreached.map(|index| subject.at_point(index, message))
    };
    problem.into_iter().collect()
}

fn events_that_can_run(subject: &Subject<'_>) -> Vec<usize> {
    let faults = event_targets::faults(subject).into_iter();
    let stuck: BTreeSet<_> = faults.filter(|fault| fault.holds_for_good).map(|fault| fault.index).collect();
    let lines = event::LINE_STARTS.map(|start| event_links::line(subject, start));
    lines.into_iter().flat_map(|line| line.into_iter().take_while(|index| !stuck.contains(index))).collect()
}

/// Enemies of several teams kill each other, and drop their weapons.
fn can_be_killed(subject: &Subject<'_>, enemies: &[&Human<'_>], player: &Human<'_>) -> bool {
    let hurts = |weapon: &WeaponRow| {
        weapon.projectile() != Projectile::Bullet || (weapon.damage > 0 && weapon.pellets > 0)
    };
    let friends = subject.humans.iter().filter(|human| human.team() == player.team());
    let carried = friends.flat_map(Human::weapons).map(|weapon| subject.tables.weapon(weapon));
    carried.chain(subject.pickups()).any(hurts)
        || enemies.iter().any(|enemy| enemy.team() != enemies[0].team())
}

pub(super) fn is_shut_in(subject: &Subject<'_>, enemy: &Human<'_>, player: &Human<'_>) -> bool {
    let (map, eyes) = (subject.map(), enemy.eyes());
    let is_enclosed = || directions().all(|direction| map.blocks_ray(eyes, direction, CELL_RADIUS));
    let is_buried = map.contains(eyes) && map.contains(enemy.waist());
    is_buried || (is_enclosed() && !map.is_clear(eyes, player.eyes()))
}

/// Unit vectors spread evenly over the sphere, from straight up to straight down.
fn directions() -> impl Iterator<Item = Vec3> {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    (0..DIRECTIONS).map(f32::from).map(|step| {
        let y = 1.0 - (2.0 * step + 1.0) / f32::from(DIRECTIONS);
        let flat = glam::Vec2::from_angle(step * GOLDEN_ANGLE) * (1.0 - y * y).sqrt();
        Vec3::new(flat.x, y, flat.y)
    })
}
