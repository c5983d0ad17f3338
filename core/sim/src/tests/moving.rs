//! Sticks, prediction and poses.

use glam::Vec3;
use proptest::prelude::*;

use super::strategies::*;
use super::support::*;
use crate::movement::Predictor;
use crate::*;

/// Where ten ticks of an input lead.
fn reach(input: PlayerInput) -> Vec3 {
    let mut world = Arena::new(SOLDIER).still();
    (0..10).for_each(|_| world.step(&Inputs::single(input)));
    world.me().position.with_y(0.0)
}

fn by_keys(buttons: Buttons) -> Vec3 {
    reach(PlayerInput { buttons, ..PlayerInput::default() })
}

fn by_stick(stick: [i8; 2]) -> Vec3 {
    reach(PlayerInput { stick, ..PlayerInput::default() })
}

#[test]
fn a_full_stick_matches_the_keys_and_keys_override_it() {
    for (stick, keys) in [
        ([0, 127], Buttons::FORWARD),
        ([-128, 0], Buttons::LEFT),
        ([127, -127], Buttons::BACK | Buttons::RIGHT),
    ] {
        assert!(by_stick(stick).distance(by_keys(keys)) < 1e-3);
        assert_eq!(
            reach(PlayerInput { buttons: keys, stick: [9, 99], ..PlayerInput::default() }),
            by_keys(keys)
        );
    }
    assert!((by_stick([0, 32]).z / by_keys(Buttons::FORWARD).z - 32.0 / 127.0).abs() < 1e-3);
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Whatever direction progress is measured in, some keys do at least as well.
    #[test]
    fn a_stick_goes_where_it_points_and_never_beats_the_keys(stick: [i8; 2], along in 0.0f32..6.3) {
        let (moved, along) = (by_stick(stick), math::forward(along));
        let best = (0..16).map(|keys| by_keys(Buttons::from_bits_retain(keys)).dot(along)).fold(0.0, f32::max);
        prop_assert!(moved.dot(along) <= best + 1e-3);
        let pointed = Vec3::new(stick[0].into(), 0.0, stick[1].into());
        prop_assert!(moved.normalize_or_zero().distance(pointed.normalize_or_zero()) < 1e-3);
    }

    #[test]
    fn a_predicted_move_is_the_real_one(runs in prop::collection::vec((0u16..64, -4.0f32..4.0), 12)) {
        let mut world = Arena::new(SOLDIER).block([5.0, 0.0, -9.0], [20.0, 3.0, 9.0]).block([-30.0, 0.0, 12.0], [30.0, 40.0, 20.0]).still();
        let (mut predicted, mut predictor) = (world.me().clone(), Predictor::default());
        for (buttons, yaw) in runs.into_iter().flat_map(|run| [run; 6]) {
            let input = PlayerInput { buttons: Buttons::from_bits_retain(buttons), yaw: Some(yaw), ..PlayerInput::default() };
            predicted.yaw = yaw;
            predictor.advance(&world, &mut predicted, Orders::from_input(&input, world.player(ME).unwrap().held));
            world.step(&Inputs::single(input));
            prop_assert_eq!((predicted.position, predicted.animation), (world.me().position, world.me().animation));
        }
    }
}

#[test]
fn legs_and_arms_follow_what_the_human_does() {
    let mut world = Arena::new(SOLDIER).still();
    world.hold(Buttons::WALK, 7);
    assert_eq!(world.me().animation.legs, LegPose::Walk(2));
    world.hold(Buttons::BACK | Buttons::LEFT, 61);
    assert_eq!(world.me().animation.legs, LegPose::Run(3));
    assert!((world.me().animation.leg_yaw.to_degrees() - 45.0).abs() < 0.01);
    world.hold(Buttons::SWITCH, 3);
    assert_eq!(world.me().animation.legs, LegPose::Standing);
    assert!((world.me().animation.arm_offset.to_degrees() + 14.0).abs() < 0.01);
}

#[test]
fn the_side_probes_stick_out_along_an_axis_but_not_on_a_diagonal() {
    let distance_past_a_post = |yaw_deg: f32| {
        let (yaw, buttons) = (yaw_deg.to_radians(), Buttons::FORWARD);
        let post = math::forward(yaw) * 15.0 + math::forward(yaw + math::deg(90.0)) * 2.8 + Vec3::Y * 10.0;
        let mut world = Arena::new(SOLDIER).block((post - 0.8).into(), (post + 0.8).into()).still();
        let input = PlayerInput { buttons, yaw: Some(yaw), ..PlayerInput::default() };
        (0..21).for_each(|_| world.step(&Inputs::single(input)));
        world.me().position.dot(math::forward(yaw))
    };
    assert!((12.8..14.2).contains(&distance_past_a_post(0.0)));
    assert!((distance_past_a_post(45.0) - 28.0).abs() < 0.01);
}

#[test]
fn a_player_drops_off_an_edge_on_which_the_ai_stands() {
    let ledge = Arena::new(SOLDIER).block([-50.0, 0.0, 20.0], [0.0, 30.0, 90.0]);
    let mut world = ledge.human(SOLDIER, 0, [-0.1, 30.0, 40.0]).still();
    world.run(Command::Place { human: 0, position: Vec3::new(-0.1, 30.0, 70.0) });
    world.wait(10);
    assert!(world.me().position.y < 25.0 && world.human(2).position.y == 30.0);
}

#[test]
fn the_lowest_numbered_block_underfoot_counts_and_not_the_nearest() {
    let mat = Arena::new(SOLDIER).block([20.0, 0.0, -9.0], [40.0, 0.8, 9.0]);
    let mut world = mat.human(SOLDIER, 0, [30.0, 0.8, 0.0]).still();
    world.wait(1);
    assert_eq!(
        (world.human(2).position.y, world.human(2).ground),
        (0.8, Some(BlockFace { block: 0, face: 0 }))
    );
}

#[test]
fn someone_who_was_never_hit_falls_as_if_hit_from_yaw_0() {
    for (yaw, way) in [(0.0, 1.0), (3.0, -1.0)] {
        let mut world = Arena::new(SOLDIER).still();
        world.step(&Inputs::single(PlayerInput { yaw: Some(yaw), ..PlayerInput::default() }));
        world.run(Command::Kill(0));
        world.wait(15);
        assert_eq!(world.me().tilt.to_degrees().round(), way * 90.0);
    }
}

#[test]
fn a_body_sinks_through_a_thin_floor() {
    let perch = Arena::new(SOLDIER).block([28.0, 97.0, -2.0], [32.0, 100.0, 2.0]);
    let mut world = perch.human(SOLDIER, 0, [30.0, 100.0, 0.0]).still();
    world.run(Command::Kill(2));
    world.wait(100);
    assert!(world.human(2).is_corpse() && world.human(2).position.y < 10.0);
}
