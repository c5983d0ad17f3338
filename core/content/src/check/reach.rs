//! Enemies, goals and items that the player has no way to.
//!
//! It needs the map's navigation, which takes too long to make after every edit, so it is no part of
//! [`lint`](super::lint). Wherever it cannot tell, it keeps quiet.

use std::collections::BTreeSet;

use glam::Vec3;
use oxops_bots::nav::Survey;
use oxops_formats::pd1::{event, kind};
use oxops_i18n::Msg;
use oxops_sim::logic::{Logic, Type, Value};
use oxops_sim::measures::{HAND_HEIGHT, PICKUP_REACH, USE_REACH};
use oxops_sim::operators::{Operator, Place, Target};
use oxops_sim::{PlayerId, Setup, World};

use super::operators::sidecar_name;
use super::subject::{Human, Subject, pickup_kinds};
use super::{ending, event_links};
use crate::{Mission, Problem};

/// An enemy this far above or below all floor that can be got to is not meant to be met.
const STOREY: f32 = 20.0;
/// The most points of an enemy's path that are looked at.
const PATH_POINTS: usize = 32;

/// Each command of the triggers that has a key, with where it is written.
fn commands<'a>(logic: &'a Logic, word: &'a str) -> impl Iterator<Item = (String, &'a Value)> {
    logic.triggers.iter().enumerate().flat_map(move |(number, trigger)| {
        let steps = [("do", &trigger.steps), ("else", &trigger.other_steps)].into_iter();
        steps.flat_map(move |(part, steps)| {
            let meant = steps.items().iter().filter(move |step| field(step, word).is_some());
            meant.map(move |step| (format!("trigger[{number}].{part}"), step))
        })
    })
}

fn field<'a>(table: &'a Value, key: &str) -> Option<&'a Value> {
    let Value::Table(entries) = table else { return None };
    entries.iter().find(|(name, _)| name == key).map(|(_, value)| value)
}

/// The box round what a value names, if that is written out and stays where it is.
fn fixed_box(world: &World, written: &Value) -> Option<(Vec3, Vec3)> {
    let value = Type::Place.accept(written).ok()?;
    let meant = value.as_text().and_then(|name| world.logic().names.get(name)).unwrap_or(&value);
    let group = match (meant.as_selector(), meant) {
        (Some(("block", block)), _) => world.group_of(block as u32),
        (Some(("point", _)), _) => None,
        (Some(_), _) | (_, Value::List(_)) if !matches!(Type::Place.accept(meant), Ok(Value::Point(_))) => {
            return None;
        }
        (_, Value::Text(name)) if oxops_sim::logic::CROWDS.iter().any(|it| it.0 == name) => return None,
        (_, Value::Text(name)) => world.group_named(name),
        _ => None,
    };
    world
        .box_around(&value)
        .filter(|_| group.is_none_or(|group| !group.plan().travels() || group.plan().door))
}

/// Whether anything can take the player where navigation would not.
fn has_wings(mission: &Mission, world: &World) -> bool {
    let is_foreseen = |operator: &Operator| match *operator {
        Operator::Gravity { acceleration } => acceleration[1] <= 0.0,
        Operator::Warp { to, .. } => matches!(to, Place::Point(_)),
        Operator::JumpPad { .. } | Operator::Wind { .. } | Operator::Path { .. } | Operator::Turn { .. } => {
            true
        }
        _ => false,
    };
    let lifts = world.tasks().any(|task| {
        let is_for_player =
            |it: &Target| matches!(it, Target::Humans | Target::Players | Target::Team(_) | Target::Human(0));
        let is_a_carrier = task.zone.is_some() && task.operators.iter().all(is_foreseen);
        let is_harmless = task.operators.iter().all(|it| matches!(it, Operator::Turn { .. }));
        task.task.targets.iter().any(is_for_player) && !is_a_carrier && !is_harmless
    });
    lifts || mission.script.as_ref().is_some_and(|script| script.source.contains("place("))
}

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let found = subject.mission.and_then(|mission| {
        let mut scenario = mission.scenario();
        scenario.mode = None;
        let world = World::new(&scenario, Setup { ai: false, ..Setup::default() }).ok()?;
        let mut starts = vec![world.player_human(PlayerId::FIRST)?.position];
        for (_, command) in commands(world.logic(), "place") {
            let (min, max) = fixed_box(&world, field(command, "at")?)?;
            starts.push(min.midpoint(max));
        }
        let mut survey = Survey::new(&world, &starts).filter(|_| !has_wings(mission, &world))?;
        let mut problems = goals(subject, &mut survey);
        problems.extend(logic_goals(mission, &world, &mut survey));
        problems.extend(enemies(subject, &world, &mut survey));
        problems.extend(items(subject, &world, &mut survey));
        Some(problems)
    });
    found.unwrap_or_default()
}

/// Whether any task has such a target.
fn may_be_moved(world: &World, is_target: impl Fn(&Target) -> bool) -> bool {
    world.tasks().any(|task| task.task.targets.iter().any(&is_target))
}

fn ground_under(world: &World, point: Vec3) -> Vec3 {
    let hit = world.map().cast(point, Vec3::NEG_Y, f32::MAX).filter(|_| !world.map().contains(point));
    point - Vec3::Y * hit.map_or(0.0, |hit| hit.distance)
}

/// What the lines that end in a win wait for the player to go to, or to destroy.
fn goals(subject: &Subject<'_>, survey: &mut Survey<'_>) -> Vec<Problem> {
    let (player, prop_with) = (subject.player().map(|it| it.point.id), subject.firsts(|it| it == kind::PROP));
    let lines = event::LINE_STARTS.map(|start| event_links::line(subject, start));
    let wins = lines
        .iter()
        .filter(|line| line.last().is_some_and(|&last| subject.points[last].kind == event::COMPLETE));
    let faults = wins.flatten().filter_map(|&index| {
        let (point, place) = (&subject.points[index], Vec3::from(subject.points[index].position));
        let message = match point.kind {
            event::ARRIVAL | event::CASE if Some(point.a) == player => {
                (!survey.comes_within((place, place), event::REACH)).then_some(Msg("check-goal-unreachable"))
            }
            event::DESTRUCTION => {
                let prop = Vec3::from(subject.points[prop_with(point.a)?].position);
                let is_near = survey.comes_within((prop, prop), HAND_HEIGHT);
                (!is_near && !survey.can_shoot(&[prop, prop + Vec3::Y * 3.0]))
                    .then_some(Msg("check-prop-unreachable"))
            }
            _ => None,
        };
        Some(subject.at_point(index, message?))
    });
    faults.collect()
}

/// What triggers offer for use, and where their objectives point.
fn logic_goals(mission: &Mission, world: &World, survey: &mut Survey<'_>) -> Vec<Problem> {
    let (file, logic, mut problems) = (sidecar_name(mission), world.logic(), Vec::new());
    let to_body = |(min, max): (Vec3, Vec3)| (min - Vec3::Y * oxops_sim::EYE_HEIGHT, max);
    for (number, trigger) in logic.triggers.iter().enumerate() {
        let reach = trigger.reach.as_number().map_or(USE_REACH, |reach| reach as f32);
        if let Some(corners) = field(&trigger.when, "use").and_then(|what| fixed_box(world, what))
            && !survey.comes_within(to_body(corners), reach)
        {
            let key = format!("trigger[{number}].when");
            problems.push(Problem::warning(file, Msg("check-use-unreachable")).under(&key));
        }
    }
    for (key, command) in commands(logic, "objective") {
        if let Some(corners) = field(command, "at").and_then(|at| fixed_box(world, at))
            && !survey.comes_within(to_body(corners), event::REACH)
        {
            // A group may be there to be shot.
            let name = field(command, "at").and_then(Value::as_text).unwrap_or_default();
            if world.group_named(name).is_none_or(|group| group.plan().hp.is_none()) {
                problems.push(Problem::warning(file, Msg("check-goal-unreachable")).under(&key));
            }
        }
    }
    problems
}

/// Where a human starts, and the points of its path.
fn haunts(subject: &Subject<'_>, human: &Human<'_>) -> Vec<Vec3> {
    let (mut places, mut open, mut seen) =
        (vec![human.point.position.into()], vec![human.point.b], BTreeSet::new());
    while let Some(id) = open.pop().filter(|_| seen.len() < PATH_POINTS) {
        if let Some(point) = subject.first(id).filter(|&it| seen.insert(it)).map(|it| &subject.points[it])
            && kind::is_path(point.kind)
        {
            if point.kind == kind::FORK {
                open.push(point.a);
            } else {
                places.push(point.position.into());
            }
            open.push(point.b);
        }
    }
    places
}

/// A sniper on a tower is no fault: only somebody who can be neither got at nor shot.
fn enemies(subject: &Subject<'_>, world: &World, survey: &mut Survey<'_>) -> Vec<Problem> {
    let Some(player) = subject.player() else { return Vec::new() };
    let is_scripted = subject.mission.is_some_and(|mission| mission.script.is_some())
        || ["place", "remove", "kill", "set_team"].iter().any(|word| world.logic().has_command(word));
    let waited_for: BTreeSet<_> =
        subject.points.iter().filter(|it| it.kind == event::DEATH).map(|it| it.a).collect();
    let converts: BTreeSet<_> =
        subject.points.iter().filter(|it| it.kind == event::CHANGE_TEAM).map(|it| it.a).collect();
    let has_other_win =
        subject.points.iter().any(|it| it.kind == event::COMPLETE) || world.logic().has_command("win");
    let (lowest, highest) = survey.heights();
    let enemies = subject.humans.iter().filter(|it| it.is_alive() && it.team() != player.team());
    let lost = enemies.filter(|enemy| {
        let (id, team) = (enemy.point.id, enemy.team());
        let is_meant = |it: &Target| *it == Target::Human(id) || *it == Target::Team(team);
        let is_exposed = |survey: &mut Survey<'_>, start: Vec3| {
            let feet = ground_under(world, start + Vec3::Y * 10.0);
            survey.comes_within((feet, feet), 1.0)
                || survey.can_shoot(&[18.0, 12.0, 4.0].map(|it| feet + Vec3::Y * it))
        };
        // Authors keep a mission from being won by killing with one who is walled in, buried or on the roof.
        let is_walled_in = || ending::is_shut_in(subject, enemy, player);
        let is_off_stage = !(lowest - STOREY..=highest + STOREY).contains(&enemy.point.position[1]);
        let is_a_keeper = || has_other_win && !waited_for.contains(&id) && (is_off_stage || is_walled_in());
        let is_told_of = || !has_other_win && subject.groups.is_empty() && is_walled_in();
        let is_excused = (is_scripted && id != 0 && has_other_win)
            || converts.contains(&id)
            || may_be_moved(world, is_meant)
            || haunts(subject, enemy).into_iter().any(|place| is_exposed(survey, place))
            || is_a_keeper()
            || is_told_of();
        !is_excused
    });
    lost.map(|enemy| subject.at_point(enemy.index, Msg("check-enemy-unreachable"))).collect()
}

fn items(subject: &Subject<'_>, world: &World, survey: &mut Survey<'_>) -> Vec<Problem> {
    let is_drawn = |task: oxops_sim::operators::TaskState<'_>| {
        task.zone.is_none()
            && task.task.targets.iter().any(|it| matches!(it, Target::Pickups | Target::Pickup(_)))
    };
    let points = subject.points.iter().enumerate().filter(|(_, point)| pickup_kinds(point).next().is_some());
    let lost = points.filter(|(_, point)| {
        let place = ground_under(world, point.position.into());
        !world.tasks().any(is_drawn)
            && !survey.comes_within((place - Vec3::Y * (HAND_HEIGHT - PICKUP_REACH), place), PICKUP_REACH)
    });
    lost.map(|(index, _)| subject.at_point(index, Msg("check-item-unreachable"))).collect()
}
