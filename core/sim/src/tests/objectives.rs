//! Objectives that are worked out from event lines.

use oxops_formats::pd1::event::*;
use oxops_formats::pd1::{Point, kind, mode};
use oxops_tables::CASE as THE_CASE;

use super::support::*;
use crate::objectives::Goal::{self, *};
use crate::objectives::Objectives;
use crate::show::Progress;
use crate::*;

const FAR: [f32; 3] = [500.0, 0.0, 0.0];
const FRIEND: i32 = 2;
const PROP: i32 = 60;

/// The player, an enemy, a friend who waits at point 70, a prop and a case. Every event is at [`FAR`].
fn mission(lines: &[&[(i8, i32)]]) -> World {
    let mut arena = Arena::new(SOLDIER).human(CIVILIAN, 0, [50.0, 0.0, 0.0]);
    arena.0.points.last_mut().unwrap().b = 70;
    arena.0.points.extend([
        Point::new(kind::PATH, mode::WAIT, 70, 70),
        Point::new(kind::PROP, 0, 1, PROP).at([0.0, 2.0, 80.0], 0.0),
        Point::new(kind::PICKUP, THE_CASE, 0, 61).at([0.0, 2.0, 200.0], 0.0),
    ]);
    for (line, start) in lines.iter().zip(LINE_STARTS) {
        let id = |step: i32| if step == 0 { start } else { -10 * start + step };
        let points = (0..).zip(*line).map(|(step, &(kind, a))| Point::new(kind, a, id(step + 1), id(step)));
        arena.0.points.extend(points.map(|point| point.at(FAR, 0.0)));
    }
    arena.still()
}

fn goals(world: &World) -> Vec<Goal> {
    world.objectives().iter().map(|objective| objective.goal).collect()
}

fn run(world: &mut World, commands: Vec<Command>, ticks: u32) {
    world.step(&Inputs { commands, ..Inputs::default() });
    (1..ticks).for_each(|_| world.step(&Inputs::default()));
}

#[test]
fn the_shape_of_the_lines_says_what_is_to_be_done_and_what_must_not_happen() {
    const WIN: (i8, i32) = (COMPLETE, 0);
    const LOSE: (i8, i32) = (FAILED, 0);
    type Lines = &'static [&'static [(i8, i32)]];
    let cases: [(Lines, &[Goal]); 15] = [
        (&[], &[Eliminate]),
        (&[&[(TIMER, 2), (MESSAGE, 0), (ARRIVAL, 0), (MESSAGE, 1)]], &[Eliminate]),
        (&[&[(TIMER, 2), (DEATH, 1), (DESTRUCTION, PROP), (ARRIVAL, 0), WIN]], &[Kill, Destroy, Reach]),
        (&[&[(TIMER, 6), (MESSAGE, 0), (TIMER, 6), WIN]], &[Survive]),
        (&[&[(CASE, 0), WIN], &[(ARRIVAL, 1), LOSE]], &[Fetch, Deliver, Stop]),
        (&[&[(ARRIVAL, FRIEND), WIN], &[(ARRIVAL, 0), (RELEASE, 70)]], &[Reach, Escort]),
        (&[&[(ARRIVAL, FRIEND), WIN], &[(ARRIVAL, 0), (RELEASE, 71)]], &[Escort]),
        (&[&[(DEATH, FRIEND), (TIMER, 3), LOSE], &[(TIMER, 90), LOSE]], &[Eliminate, Protect, Deadline]),
        (&[&[(DESTRUCTION, PROP), LOSE], &[(ARRIVAL, 0), LOSE]], &[Eliminate, Preserve, Avoid]),
        (&[&[(CASE, 0), (MESSAGE, 0), (CASE, 0), WIN]], &[Fetch, Deliver, Deliver]),
        // What only arms a trap is not forbidden.
        (&[&[(ARRIVAL, 0), (DEATH, FRIEND), LOSE]], &[Eliminate, Protect]),
        (
            &[&[(DESTRUCTION, PROP), (ARRIVAL, 0), WIN], &[(DESTRUCTION, PROP), (TIMER, 30), LOSE]],
            &[Destroy, Reach],
        ),
        // Lines that can never get to their ends, and one that ends with the player.
        (&[&[(DEATH, 33), WIN], &[(ENGINE_CHECK, 1), (ARRIVAL, 0), WIN]], &[Eliminate]),
        (&[&[(DEATH, 0), WIN], &[(DEATH, 0), LOSE]], &[Eliminate]),
        (&[&[(DESTRUCTION, 33), (ARRIVAL, 0), WIN]], &[Reach]),
    ];
    for (lines, expected) in cases {
        assert_eq!(goals(&mission(lines)), expected, "{lines:?}");
    }
}

#[test]
fn a_line_that_goes_round_is_no_way_to_win() {
    let circle =
        Arena::new(SOLDIER).point(Point::new(ARRIVAL, 0, LINE_STARTS[0], LINE_STARTS[0]).at(FAR, 0.0));
    assert_eq!(goals(&circle.still()), [Eliminate]);
}

#[test]
fn somebody_who_starts_where_a_line_waits_for_them_is_not_to_be_stopped() {
    let line = [(DESTRUCTION, PROP, LINE_STARTS[0]), (ARRIVAL, 2, -99), (FAILED, 0, -98)];
    let mut arena = Arena::new(SOLDIER).human(CIVILIAN, 1, FAR).point(Point::new(kind::PROP, 0, 1, PROP));
    arena.0.points.extend(line.map(|(kind, a, id)| Point::new(kind, a, id + 1, id).at(FAR, 0.0)));
    assert_eq!(goals(&arena.still()), [Eliminate, Preserve]);
}

#[test]
fn they_follow_the_mission_and_a_clock_shows_once_it_runs_and_ends_with_it() {
    let wreck = (DESTRUCTION, PROP);
    let mut world =
        mission(&[&[wreck, (ARRIVAL, 0), (COMPLETE, 0)], &[wreck, (TIMER, 4), (TIMER, 6), (FAILED, 0)]]);
    let mut objectives = Objectives::new(&world);
    let mut state = |world: &World| {
        objectives.update(world);
        assert_eq!(objectives.list(), world.objectives());
        let list: Vec<_> = objectives.list().iter().map(|it| (it.goal, it.progress, it.is_current)).collect();
        (list, objectives.list().last().unwrap().ticks_left, objectives.breach().map(|it| it.goal))
    };
    let (open, done) = (Progress::Open, Progress::Done);
    assert_eq!(state(&world).0, [(Destroy, open, true), (Reach, open, false)]);
    run(&mut world, vec![Command::DeleteProp(0)], 200);
    let (list, left, breach) = state(&world);
    assert_eq!(
        (&list[..], breach),
        (&[(Destroy, done, false), (Reach, open, true), (Deadline, open, true)][..], None)
    );
    run(&mut world, Vec::new(), left);
    assert_eq!((world.status(), state(&world).1), (Status::Playing, 0));
    run(&mut world, Vec::new(), 1);
    assert_eq!((world.status(), state(&world).2), (Status::Failed, Some(Deadline)));
}

#[test]
fn a_loss_is_put_down_to_whoever_had_to_live() {
    let mut world = mission(&[&[(DEATH, FRIEND), (TIMER, 12), (FAILED, 0)]]);
    run(&mut world, vec![Command::Kill(2)], 600);
    let breach = Objectives::new(&world).breach().unwrap();
    let friend = world.human_with_id(FRIEND).map(operators::Thing::Human);
    assert_eq!((world.status(), breach.goal, breach.subject), (Status::Failed, Protect, friend));
}
