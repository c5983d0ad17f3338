//! The oddities of the classic AI that are kept on purpose and that no recorded trace shows.
//!
//! With low dice an AI sees only slot 0, and does all that is left to chance. With middle dice it sees
//! only slot 48, and does none of it.

use glam::Vec3;
use oxops_formats::pd1::{Point, kind, mode};

use super::support::*;
use crate::ai::{Keys, Mode};
use crate::*;

const BEHIND_THE_PLAYER: [f32; 3] = [0.0, 0.0, -100.0];

#[test]
fn a_far_sighting_that_is_dismissed_still_names_the_enemy() {
    let watcher = Arena::new(SOLDIER).human(SOLDIER, 0, [1000.0, 0.0, 0.0]);
    let crowd = (3..48).fold(watcher, |arena, n| arena.human(CIVILIAN, 0, [-10.0 * n as f32, 0.0, 900.0]));
    let mut world = crowd.human(CIVILIAN, 1, [1000.0, 0.0, 300.0]).lively(Dice::Mid);
    world.wait(5);
    assert_eq!(
        (world.human(2).mind.mode, world.human(2).mind.enemy),
        (Mode::Normal, world.humans().id_at(48))
    );
    world.run(Command::Alert);
    world.wait(1);
    assert_eq!((world.human(2).mind.mode, world.human(2).mind.long_range), (Mode::Attack, false));
}

#[test]
fn the_dying_are_seen_until_they_come_to_rest() {
    for (ticks, mode) in [(10, Mode::Caution), (20, Mode::Normal)] {
        let arena = Arena::new(SOLDIER).human(SOLDIER, 1, BEHIND_THE_PLAYER);
        let setup = Setup { dice: Dice::Low, ai: false, play: Play::Match, ..Setup::default() };
        let mut world = World::new(&arena.0, setup).unwrap();
        world.run(Command::Kill(0));
        world.wait(ticks);
        world.run(Command::ToggleAi);
        world.wait(1);
        assert_eq!(world.human(2).mind.mode, mode);
    }
}

#[test]
fn with_no_safe_footing_either_way_it_dodges_forward() {
    for (height, keys) in [(0.0, Keys::FORWARD | Keys::BACK), (30.0, Keys::FORWARD)] {
        let mut world = Arena::new(SOLDIER).human(SOLDIER, 1, [0.0, height, -100.0]).lively(Dice::Low);
        world.wait(3);
        assert_eq!(world.human(2).mind.keys & (Keys::FORWARD | Keys::BACK), keys);
    }
}

#[test]
fn a_priority_runner_attacks_at_once_and_sets_no_home() {
    let mut world = Arena::new(SOLDIER)
        .point(Point::new(kind::HUMAN, 101, 60, 2).at(BEHIND_THE_PLAYER, 0.0))
        .point(Point::new(kind::PATH, mode::PRIORITY_RUN, 60, 60).at([0.0, 0.0, 900.0], 0.0))
        .lively(Dice::Low);
    world.wait(1);
    assert_eq!((world.human(2).mind.mode, world.human(2).mind.home), (Mode::Attack, Vec3::ZERO));
}

#[test]
fn a_zombie_shakes_the_human_but_not_the_view() {
    let mut world = Arena::new(SOLDIER).human(ZOMBIE, 1, [0.0, 0.0, -7.0]).lively(Dice::Low);
    let view = world.me().yaw;
    world.wait(3);
    assert_eq!((world.player(ME).unwrap().view_yaw, world.me().yaw), (view, view + math::deg(-2.0)));
    world.wait(1);
    assert_eq!(world.me().yaw, view);
}
