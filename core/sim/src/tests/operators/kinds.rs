//! What each operator does.

use std::sync::Arc;

use super::*;
use crate::{Inputs, PlayerInput, Plugins, Setup};

fn on_prop(operator: Operator) -> Arena {
    arena().task(&[operator], Target::Prop(PROP))
}

fn on_me(operator: Operator) -> Arena {
    arena().task(&[operator], Target::Players)
}

/// The prop's position after each tick.
fn track(arena: &Arena, ticks: usize) -> Vec<Vec3> {
    let mut world = arena.still();
    let step = |_| {
        world.wait(1);
        prop(&world)
    };
    (0..ticks).map(step).collect()
}

#[test]
fn straight_follows_the_heading_and_a_turn_closes_a_circle() {
    assert_near(prop(&on_prop(NORTHWARD).after(30)), [0.0, 50.0, 30.0], 0.01);
    let circle = track(&on_prop(Operator::Straight { speed: 1.0, turn: 3.0, climb: false }), 120);
    assert_near(circle[59], [38.2, 50.0, -1.0], 0.1);
    assert_near(circle[119], [0.0, 50.0, 0.0], 0.01);
}

#[test]
fn turn_and_a_climbing_straight_home_in() {
    let goal = [60.0, 90.0, -40.0];
    let seek = Operator::Turn { toward: Place::Point(goal), rate: 15.0 };
    let fly = Operator::Straight { speed: 1.0, turn: 0.0, climb: true };
    let flight = track(&arena().task(&[seek, fly], Target::Props), 100);
    assert!(flight.iter().any(|at| at.distance(goal.into()) < 1.0));
}

#[test]
fn turn_keeps_to_its_rate_and_takes_the_players_view_along() {
    let arena = on_me(Operator::Turn { toward: Place::Point([500.0, 19.0, 0.0]), rate: 2.0 });
    let view =
        |world: World| world.player(ME).map(|it| vec3(it.view_yaw, it.view_pitch, 0.0) * 1f32.to_degrees());
    assert_near(view(arena.after(10)).unwrap(), [20.0, -10.0, 0.0], 0.1);
    assert_near(view(arena.after(60)).unwrap(), [90.0, 0.0, 0.0], 0.1);
}

#[test]
fn the_cursor_is_where_the_aim_meets_the_map() {
    let mut world = on_prop(Operator::Warp { to: Place::Cursor, yaw: None })
        .block([100.0, 0.0, -50.0], [110.0, 50.0, 50.0])
        .still();
    let east = PlayerInput { yaw: Some(90f32.to_radians()), pitch: Some(0.0), ..PlayerInput::default() };
    world.step(&Inputs::single(east));
    assert_near(prop(&world), [97.0, 19.0, 0.0], 0.01);
}

#[test]
fn a_path_stops_loops_or_bounces() {
    let corners = [[0.0, 50.0, 0.0], [10.0, 50.0, 0.0], [10.0, 60.0, 0.0]];
    let visits = |repeat| {
        let track = track(&on_prop(path(&corners, 2.0, repeat)), 24);
        let corner_at = |at: &Vec3| corners.iter().position(|&corner| at.distance(corner.into()) < 0.01);
        let mut visits: Vec<usize> = track.iter().filter_map(corner_at).collect();
        visits.dedup();
        visits
    };
    assert_eq!(visits(Repeat::Once), [0, 1, 2]);
    assert_eq!(visits(Repeat::Loop), [0, 1, 2, 0, 1]);
    assert_eq!(visits(Repeat::Bounce), [0, 1, 2, 1, 0]);
}

#[test]
fn a_path_carries_a_human_through_the_air_and_can_turn_it() {
    let wire =
        Operator::Path { points: vec![[80.0, 60.0, 0.0]], speed: 2.0, repeat: Repeat::Once, face: true };
    let world = on_me(wire).after(100);
    assert_near(world.me().position, [80.0, 60.0, 0.0], 0.2);
    assert!((world.me().yaw.to_degrees() - 90.0).abs() < 1.0);
}

#[test]
fn a_jump_pad_throws_a_human_as_far_as_documented_and_unhurt() {
    let mut world = on_me(Operator::JumpPad { velocity: [0.0, 6.0, 2.0] }).still();
    let mut top = 0f32;
    for _ in 0..100 {
        world.wait(1);
        top = top.max(world.me().position.y);
    }
    assert!((top - 2.5 * 36.0).abs() < 3.0, "{top}");
    assert_near(world.me().position, [0.0, 0.0, 2.0 * 60.0], 8.0);
    assert_eq!((world.me().hp, world.me().airborne), (120, false));

    world.run(Command::Place { human: 0, position: vec3(0.0, 60.0, 0.0) });
    world.wait(40);
    assert!(world.me().hp < 120, "the next fall hurts again");
}

#[test]
fn wind_brings_things_up_to_its_speed_and_no_further() {
    let wind = |velocity| Operator::Wind { velocity, grip: 0.2 };
    let drift = track(&on_prop(wind([2.0, 0.0, 0.0])), 100);
    assert!((1.6..2.0).contains(&(drift[99].x - drift[98].x)));
    assert_near(on_me(wind([3.0, 0.0, 0.0])).after(100).me().position, [100.0, 0.0, 0.0], 2.0);
    assert!(on_me(wind([0.0, 3.0, 0.0])).after(50).me().position.y > 80.0);
}

#[test]
fn gravity_changes_a_jump_but_not_standing() {
    let top = |extra: f32| {
        let mut world = on_me(Operator::Gravity { acceleration: [0.0, extra, 0.0] }).after(50);
        assert_near(world.me().position, [0.0; 3], 0.01);
        world.hold(Buttons::JUMP, 1);
        let height = |_| {
            world.wait(1);
            world.me().position.y
        };
        (0..60).map(height).fold(0.0, f32::max)
    };
    assert!(top(0.1) > 1.9 * top(0.0) && top(-0.2) < 0.55 * top(0.0));
    let dropped = on_prop(Operator::Gravity { acceleration: [0.0, -0.2, 0.0] }).after(100);
    assert_near(prop(&dropped), [0.0, 2.8, 0.0], 0.01);
}

#[test]
fn a_magnet_pulls_or_repels_within_its_range() {
    let shift = |strength, range| {
        let magnet = Operator::Magnet { toward: Place::Point([40.0, 50.0, 0.0]), strength, range };
        prop(&on_prop(magnet).after(1)).x
    };
    assert_eq!([shift(1.0, 80.0), shift(-1.0, 160.0), shift(1.0, 39.0)], [0.5, -0.75, 0.0]);
}

#[test]
fn a_spring_overshoots_and_settles_at_its_length() {
    let anchor = Place::Point([60.0, 50.0, 0.0]);
    let swing =
        track(&on_prop(Operator::Spring { anchor, stiffness: 0.01, length: 30.0, damping: 0.02 }), 400);
    assert!(swing.iter().any(|at| at.x > 36.0));
    assert_near(swing[399], [30.0, 50.0, 0.0], 0.01);
}

#[test]
fn a_spring_to_home_brings_a_kicked_thing_back() {
    let spring = Operator::Spring { anchor: Place::Home, stiffness: 0.02, length: 0.0, damping: 0.1 };
    let swing =
        track(&arena().task(&[Operator::JumpPad { velocity: [3.0, 0.0, 0.0] }, spring], Target::Props), 200);
    assert!(swing[8].x > 10.0);
    assert_near(swing[199], [0.0, 50.0, 0.0], 0.01);
}

#[test]
fn a_warp_crosses_walls_once_but_never_ends_in_one() {
    let wall = |arena: Arena| arena.block([20.0, 0.0, -50.0], [40.0, 50.0, 50.0]);
    let mut world =
        wall(on_me(Operator::Warp { to: Place::Point([100.0, 0.0, 0.0]), yaw: Some(90.0) })).after(1);
    assert_near(world.me().position, [100.0, 0.0, 0.0], 0.01);
    world.hold(Buttons::FORWARD, 10);
    assert!(world.me().position.x > 110.0);
    assert_near(wall(on_me(warp([30.0, 0.0, 0.0]))).after(1).me().position, [0.0; 3], 0.01);
}

#[test]
fn places_follow_what_they_name() {
    let mut arena = arena().human(CIVILIAN, 1, [30.0, 0.0, 0.0]).task(&[NORTHWARD], Target::Props);
    arena.0.crystals.push(CrystalBox { position: Vec3::splat(9.0), size: Vec3::ONE, yaw: 0.0 });
    let world = arena.after(5);
    let locate = |place| world.locate(place, Vec3::ZERO, Vec3::ZERO);
    assert_near(locate(Place::Player).unwrap(), [0.0, 10.0, 0.0], 0.01);
    assert_near(locate(Place::Human(2)).unwrap(), [30.0, 10.0, 0.0], 0.01);
    assert_near(locate(Place::Prop(PROP)).unwrap(), [0.0, 50.0, 5.0], 0.01);
    assert_eq!(locate(Place::Crystal(0)), Some(Vec3::splat(9.0)));
    assert_eq!([Place::Human(9), Place::Prop(9), Place::Crystal(9)].map(locate), [None; 3]);
}

/// Rises by its first parameter for as many ticks as its second says, and counts them in its memory.
struct Lift;

impl Custom for Lift {
    fn id(&self) -> &str {
        "lift"
    }

    fn apply(&self, pose: &mut Pose, call: Call<'_>) -> bool {
        pose.position.y += 1.0 / call.parameters[0];
        call.memory[0] += 1;
        call.memory[0] as f32 >= call.parameters[1]
    }
}

#[test]
fn a_plugin_operator_has_parameters_a_memory_and_limits() {
    let mut plugins = Plugins::default();
    plugins.operators.push(Arc::new(Lift));
    let height = |slowness: f32, plugins: &Plugins| {
        let lift = Operator::Plugin { id: "lift".into(), parameters: vec![slowness, 4.0] };
        let arena = on_prop(lift).between(Trigger::Start, Trigger::Finished);
        let mut world = World::with_plugins(&arena.0, Setup::default(), plugins.clone()).unwrap();
        world.wait(2);
        let mut world = World::load(&world.save(), plugins.clone()).unwrap();
        world.wait(8);
        prop(&world).y - 50.0
    };
    assert_eq!(height(0.5, &plugins), 8.0);
    assert_eq!(height(0.001, &plugins), 4.0 * MAX_SPEED);
    assert_eq!(height(0.0, &plugins), 0.0, "an infinite step is not taken");
    assert_eq!(height(0.5, &Plugins::default()), 0.0);
    assert_eq!(plugins.names(), ["operator lift"]);
}
