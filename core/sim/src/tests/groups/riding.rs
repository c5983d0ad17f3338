//! Groups that carry, push and crush.

use oxops_formats::pd1::{Point, kind};

use super::*;
use crate::operators::{Operator, Repeat, Target, Task};

/// The player stands on a platform whose top is level with the floor.
pub(super) fn platform(plan: GroupPlan) -> Arena {
    Arena::new(SOLDIER).group([-30.0, -2.0, -30.0], [30.0, 0.0, 30.0], plan)
}

#[test]
fn a_lift_takes_its_rider_up_and_down_without_a_fall() {
    for seconds in [0.6, 3.0, 20.0] {
        let mut world = opening(&platform(GroupPlan { seconds, ..sliding([0.0, 200.0, 0.0]) }));
        for (opens, height) in [(true, 200.0), (false, 0.0)] {
            world.open_group(FIRST, opens);
            for _ in 0..(seconds / 0.03) as u32 + 2 {
                world.wait(1);
                let above = world.me().position.y - world.groups()[0].bounds().1.y;
                assert!(!world.me().airborne && above.abs() < 0.6, "{above} at {}", world.tick());
            }
            assert_near(world.me().position, [0.0, height, 0.0], 0.6);
        }
        assert_eq!(world.me().hp, 120);
    }
}

#[test]
fn a_train_takes_along_the_living_the_dead_and_what_lies_on_it() {
    let mut world = platform(sliding([300.0, 40.0, 0.0]))
        .human(CIVILIAN, 0, [10.0, 0.0, 10.0])
        .point(Point::new(kind::PICKUP, 5, 9, 80).at([-20.0, 2.0, 0.0], 0.0))
        .point(Point::new(kind::PROP, 8, 1, 81).at([20.0, 9.0, -20.0], 0.0))
        .point(Point::new(kind::PROP, 8, 1, 82).at([-33.0, 9.0, 0.0], 0.0))
        .still();
    world.run(Command::Kill(2));
    world.wait(60);
    let places = |world: &World| {
        let pickup = world.weapons().values().find_map(|weapon| weapon.pickup).unwrap().position;
        let [aboard, beside] = [0, 1].map(|slot| world.props().at(slot).unwrap().position);
        [world.me().position, world.human(2).position, pickup, aboard, beside]
    };
    let before = places(&world);
    world.open_group(FIRST, true);
    world.wait(40);
    world.hold(Buttons::JUMP, 1);
    world.wait(10);
    assert!(world.me().airborne, "a jump does not leave the train");
    world.wait(60);
    let moved: Vec<_> = places(&world).into_iter().zip(before).map(|(now, then)| now - then).collect();
    moved[..4].iter().for_each(|&step| assert_near(step, [300.0, 40.0, 0.0], 1.0));
    assert_eq!(moved[4], Vec3::ZERO);
}

#[test]
fn a_turntable_turns_its_rider_and_the_view() {
    let plan = GroupPlan { turn: 90.0, pivot: Some([0.0, 0.0, -20.0]), ..GroupPlan::default() };
    let mut world = opening(&platform(plan));
    let yaw = world.me().yaw;
    world.wait(40);
    assert_near(world.me().position, [20.0, 0.0, -20.0], 0.6);
    assert!((world.player(ME).unwrap().view_yaw - yaw - 90_f32.to_radians()).abs() < 1e-3);
}

#[test]
fn a_drawbridge_lifts_whoever_is_on_it() {
    let plan =
        GroupPlan { turn: -30.0, axis: Axis::X, pivot: Some([0.0, 0.0, -30.0]), ..GroupPlan::default() };
    let mut world = opening(&platform(plan));
    world.wait(60);
    assert_near(world.me().position, [0.0, 15.0, -4.0], 1.0);
    assert_eq!(world.group_under(world.me()).map(Group::id), Some(FIRST));
}

#[test]
fn a_wall_takes_a_rider_off_a_train() {
    let mut world =
        opening(&platform(sliding([200.0, 0.0, 0.0])).block([50.0, 1.0, -50.0], [52.0, 40.0, 50.0]));
    world.wait(110);
    assert!(world.groups()[0].is_open());
    assert_near(world.me().position, [49.0, 0.0, 0.0], 0.6);
}

#[test]
fn a_wall_pushes_at_any_speed_and_one_that_slides_past_does_not() {
    for seconds in [0.03, 0.3, 3.0] {
        let mut world =
            opening(&Arena::new(SOLDIER).barrier(GroupPlan { seconds, ..sliding([0.0, 0.0, -60.0]) }));
        world.wait(110);
        assert_near(world.me().position, [0.0, 0.0, -32.8], 0.6);
    }
    let mut world =
        opening(&Arena::new(SOLDIER).group([20.0, 0.0, 2.0], [40.0, 30.0, 4.0], sliding([-80.0, 0.0, 0.0])));
    let place = world.me().position;
    world.wait(110);
    assert!(world.groups()[0].is_open());
    assert_eq!(world.me().position, place);
}

/// A door that slides shut on the player, one that comes down, and a lift under a ceiling.
fn traps(blocked: Blocked) -> [World; 3] {
    let plan = |slide| GroupPlan { blocked, ..sliding(slide) };
    [
        Arena::new(SOLDIER).barrier(plan([0.0, 0.0, -40.0])).block([-40.0, 0.0, -20.0], [40.0, 30.0, -10.0]),
        Arena::new(SOLDIER).group([-9.0, 30.0, -1.0], [9.0, 60.0, 1.0], plan([0.0, -30.0, 0.0])),
        platform(plan([0.0, 40.0, 0.0])).block([-40.0, 40.0, -40.0], [40.0, 45.0, 40.0]),
    ]
    .map(|arena| opening(&arena))
}

#[test]
fn it_waits_for_somebody_who_is_in_its_way() {
    use GroupChange::*;
    for mut world in traps(groups::Blocked::Stop) {
        assert_eq!(changes(&mut world, Buttons::empty(), 150), [Started, Stopped, Blocked]);
        assert_eq!(world.me().hp, 120);
        assert!(!world.map().contains(world.me().eye()));
        world.run(Command::Place { human: 0, position: vec3(200.0, 0.0, 0.0) });
        assert_eq!(changes(&mut world, Buttons::empty(), 100), [Started, Opened, Stopped]);
    }
}

#[test]
fn it_reverses_if_it_is_to() {
    for mut world in traps(Blocked::Reverse) {
        assert!(changes(&mut world, Buttons::empty(), 220).contains(&GroupChange::Blocked));
        assert!(world.groups()[0].is_closed() && world.me().hp == 120);
    }
}

#[test]
fn it_crushes_if_it_is_to_but_not_the_invincible() {
    for mut world in traps(Blocked::Crush) {
        let (mut spared, human) = (world.clone(), world.player(ME).unwrap().human);
        let killed = GameEvent::Killed { human, by: None, cause: Cause::Crush };
        let deaths = (0..110).filter(|_| {
            world.wait(1);
            world.game_events().contains(&killed)
        });
        assert_eq!(deaths.count(), 1);
        assert!(world.groups()[0].is_open());

        spared.state.switches.invincible = Some(human);
        spared.wait(110);
        assert!(spared.me().is_alive() && spared.groups()[0].state().is_blocked);
    }
}

#[test]
fn operators_move_it_through_walls_with_its_rider() {
    let mut arena = platform(GroupPlan::default()).block([50.0, -5.0, 10.0], [60.0, 40.0, 40.0]);
    let points = vec![[0.0, 9.0, 0.0], [200.0, 9.0, 0.0]];
    let plan = &mut arena.0.operators;
    plan.operators
        .insert("rails".into(), Operator::Path { points, speed: 2.0, repeat: Repeat::Once, face: true });
    plan.tasks.push(Task::new("run", &["rails"], &[Target::Group(GroupName::new("g00").unwrap())]));
    let mut world = arena.still();
    world.wait(130);
    assert_near(world.groups()[0].centre(), [200.0, 9.0, 0.0], 0.01);
    assert_near(world.me().position, [200.0, 10.0, 0.0], 0.8);
    assert!((world.me().yaw.to_degrees() - 90.0).abs() < 1.0 && !world.groups()[0].is_moving());
}
