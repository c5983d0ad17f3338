//! Opening and closing.

use oxops_formats::pd1::{Point, kind, mode};

use super::*;

#[test]
fn it_takes_its_time_and_returns_by_itself() {
    use GroupChange::*;
    let plan = GroupPlan { close_after: Some(0.6), open_after: Some(0.3), ..sliding([0.0, 30.0, 0.0]) };
    let mut world = Arena::new(SOLDIER).barrier(plan).still();
    for (ticks, expected) in
        [(10, &[][..]), (99, &[Started]), (1, &[Opened]), (20, &[Stopped]), (99, &[Started]), (1, &[Closed])]
    {
        assert_eq!(changes(&mut world, Buttons::empty(), ticks), expected, "at {}", world.tick());
    }
}

/// Whether an AI whose path leads through the barrier gets to its end.
fn gets_through(plan: GroupPlan, pace: i32) -> bool {
    let mut arena = Arena::new(SOLDIER).human(CIVILIAN, 0, [20.0, 0.0, 0.0]);
    arena.0.points.last_mut().unwrap().b = 60;
    let arena = arena
        .point(Point::new(kind::PATH, pace, 61, 60).at([20.0, 0.0, 70.0], 0.0))
        .point(Point::new(kind::PATH, mode::WAIT, -1, 61).at([20.0, 0.0, 75.0], 0.0));
    let mut world = arena.barrier(plan).lively(Dice::Seeded(3));
    world.wait(400);
    world.human(2).position.z > 60.0
}

#[test]
fn the_ai_opens_a_door_on_its_way_unless_that_is_locked() {
    let door = GroupPlan { door: true, close_after: Some(0.5), ..GroupPlan::default() };
    let hinged = |turn| GroupPlan { turn, pivot: Some([40.0, 0.0, 30.0]), ..door.clone() };
    let raised = GroupPlan { slide: [0.0, 28.0, 0.0], ..door.clone() };
    for pace in [mode::WALK, mode::RUN] {
        for plan in [
            raised.clone(),
            GroupPlan { slide: [-78.0, 0.0, 0.0], ..door.clone() },
            hinged(90.0),
            hinged(-90.0),
        ] {
            assert!(gets_through(plan.clone(), pace), "{plan:?} at pace {pace}");
        }
        assert!(!gets_through(GroupPlan { locked: true, ..raised.clone() }, pace));
        assert!(!gets_through(GroupPlan { door: false, ..raised.clone() }, pace));
    }
}

#[test]
fn a_player_does_not_open_a_door_by_walking_into_it() {
    let mut world =
        Arena::new(SOLDIER).barrier(GroupPlan { door: true, ..sliding([0.0, 28.0, 0.0]) }).lively(Dice::Mid);
    assert_eq!(changes(&mut world, Buttons::FORWARD, 60), []);
}
