//! Cheats, console commands, and what servers and game rules use.

use glam::Vec3;
use oxops_formats::bd1::Block;

use super::support::*;
use crate::ai::{Mode, Task};
use crate::*;

#[test]
fn rising_passes_through_a_ceiling() {
    let mut world = Arena::new(SOLDIER).block([-50.0, 22.0, -50.0], [50.0, 24.0, 50.0]).still();
    (0..6).for_each(|_| assert!(world.cheat(Cheat::Rise)));
    world.wait(30);
    assert!(world.me().position.y > 23.0);
}

#[test]
fn rounds_go_from_kind_to_kind_and_the_empty_hand_remembers_them() {
    let mut world = Arena::new(SOLDIER).still();
    world.cheat(Cheat::MoreRounds);
    (0..8).for_each(|_| assert!(world.cheat(Cheat::PreviousWeapon)));
    assert_eq!((world.in_hand(), world.me().arms.remembered[1]), (None, [50, 150]));
    world.cheat(Cheat::PreviousWeapon);
    assert_eq!((world.in_hand(), world.me().arms.remembered[1]), (Some((22, 50, 150)), [0, 0]));
    for (from, cheat, to) in [
        (23, Cheat::PreviousWeapon, Some(22)),
        (24, Cheat::PreviousWeapon, Some(24)),
        (53, Cheat::NextWeapon, None),
    ] {
        world.run(Command::GiveWeapon { human: 0, slot: 1, kind: from, rounds: 1 });
        world.cheat(cheat);
        assert_eq!(world.in_hand().map(|weapon| weapon.0), to);
    }
}

#[test]
fn taking_over_skips_empty_slots_and_changes_whose_mission_it_is() {
    let mut world = Arena::new(SOLDIER).human(SOLDIER, 1, [50.0, 0.0, 0.0]).still();
    assert!(!world.run(Command::DeleteHuman(0)) && world.run(Command::DeleteHuman(1)));
    world.cheat(Cheat::NextHuman);
    assert_eq!((world.player(ME).unwrap().human.slot(), world.human(0).player), (2, None));
    world.run(Command::Kill(0));
    world.wait(1);
    assert_eq!(world.status(), Status::Complete);
}

#[test]
fn a_follower_follows_and_a_guard_stays() {
    let mut world = Arena::new(SOLDIER).lively(Dice::Seeded(1));
    world.cheat(Cheat::AddFollower);
    world.hold(Buttons::RIGHT, 20);
    world.cheat(Cheat::AddGuard);
    world.hold(Buttons::LEFT, 100);
    world.wait(200);
    let distance = |slot: usize| world.human(slot).position.distance(world.me().position);
    assert_eq!((world.human(2).mind.task, world.human(3).mind.task), (Task::Follow, Task::Wait));
    assert!(distance(2) < 20.0 && distance(3) > 90.0, "{} and {}", distance(2), distance(3));
}

#[test]
fn the_dead_cannot_be_treated_but_corpses_can_be_revived_unarmed() {
    let mut world = Arena::new(SOLDIER)
        .human(SOLDIER, 0, [50.0, 0.0, 0.0])
        .human(-1, 0, [90.0, 0.0, 0.0])
        .lively(Dice::Mid);
    assert!(world.run(Command::SetHp { human: 2, hp: 5 }) && world.run(Command::Treat(2)));
    assert_eq!(world.human(2).hp, 120);
    assert!(world.run(Command::Kill(2)) && !world.run(Command::Kill(2)) && !world.run(Command::Treat(2)));
    world.wait(30);
    world.run(Command::Revive);
    let revived = world.human(2);
    assert_eq!(
        (revived.hp, revived.death, revived.arms.slots, revived.mind.mode),
        (120, DeathPhase::Alive, [None; 2], Mode::Normal)
    );
    assert!(world.human(3).is_corpse(), "an unknown kind stays dead");
}

#[test]
fn invincibility_spares_landings_but_not_falling_out_of_the_world() {
    let mut world = Arena::new(SOLDIER).still();
    world.run(Command::NoDamage(Some(0)));
    world.run(Command::Place { human: 0, position: Vec3::Y * 300.0 });
    world.wait(80);
    assert_eq!((world.me().hp, world.me().airborne), (120, false));
    world.run(Command::RemoveBlock(0));
    world.wait(60);
    assert_eq!(world.me().hp, 0);
}

#[test]
fn friendly_fire_is_a_switch() {
    let mut world = Arena::new(SOLDIER).human(ROBOT, 0, [0.0, 0.0, 10.0]).still();
    world.fire(0.0);
    world.wait(9);
    assert!(world.human(2).hp == 2500 && world.run(Command::ToggleFriendlyFire));
    world.fire(0.0);
    assert!(world.human(2).hp < 2500);
}

#[test]
fn peace_keeps_an_enemy_from_attacking() {
    let mut world = Arena::new(ROBOT).human(SOLDIER, 1, [0.0, 0.0, -50.0]).lively(Dice::Seeded(1));
    world.run(Command::TogglePeace);
    world.run(Command::AiLevel(Some(5)));
    world.wait(200);
    assert_eq!((world.me().hp, world.human(2).mind.level), (2500, 5));
    world.run(Command::TogglePeace);
    world.wait(200);
    assert!(world.me().hp < 2500 && !world.run(Command::AiLevel(Some(6))));
}

#[test]
fn a_block_added_in_play_stops_the_player_and_leaves_clones_alone() {
    let mut world = Arena::new(SOLDIER).still();
    let before = world.clone();
    let corners = Box::new(Block::cuboid([-50.0, 0.0, 20.0], [50.0, 40.0, 30.0], 0).vertices.map(Vec3::from));
    assert!(!world.run(Command::SetBlock { block: 2, corners: corners.clone() }));
    assert!(world.run(Command::SetBlock { block: 1, corners }));
    world.hold(Buttons::FORWARD, 60);
    assert!((15.0..20.0).contains(&world.me().position.z));
    assert_eq!(before.map().blocks().len(), 1);
}

#[test]
fn players_join_move_apart_and_leave() {
    let (mut world, other) = (Arena::new(SOLDIER).still(), PlayerId(3));
    assert!(world.is_classic() && world.run(Command::Join(other)) && !world.run(Command::Join(other)));
    assert!(!world.is_classic() && !world.run(Command::TakeOver { player: other, human: 0 }));
    let mut inputs = Inputs { players: vec![PlayerInput::default(); 4], commands: Vec::new() };
    inputs.players[3].buttons = Buttons::BACK | Buttons::FIRE;
    (0..50).for_each(|_| world.step(&inputs));
    assert!(world.player_human(other).unwrap().position.z < world.me().position.z - 30.0);
    assert!(world.player(other).unwrap().statistics.shots > 5 && world.score().shots == 0);

    world.run(Command::Kill(0));
    world.wait(40);
    assert_eq!(world.status(), Status::Playing, "one of the two is still up");
    world.run(Command::Leave { player: other, keep_human: false });
    world.wait(1);
    assert_eq!((world.status(), world.humans().values().count()), (Status::Failed, 2));
}

#[test]
fn a_match_ends_only_when_told_to_and_the_dead_respawn() {
    let setup = Setup { players: 2, play: Play::Match, ..Setup::default() };
    let mut world = World::new(&Arena::new(SOLDIER).0, setup).unwrap();
    (0..3).for_each(|slot| assert!(world.run(Command::Kill(slot))));
    world.wait(40);
    world.run(Command::Respawn { human: 0, position: Vec3::X * 99.0, yaw: 1.0 });
    assert_eq!((world.me().hp, world.in_hand(), world.status()), (120, Some((8, 50, 100)), Status::Playing));
    world.run(Command::End(Status::Complete));
    assert_eq!(world.ended_at(), Some(world.tick()));
}

#[test]
fn bullets_vanish_behind_the_menu() {
    let mut world = World::new(&town(), Setup { play: Play::Menu, ..Setup::default() }).unwrap();
    let mut flashes = 0;
    for _ in 0..150 {
        world.wait(1);
        for event in world.game_events() {
            flashes += u32::from(matches!(event, GameEvent::Muzzle { .. }));
            assert!(!matches!(
                event,
                GameEvent::WallHit { .. } | GameEvent::Wound { cause: Cause::Bullet { .. }, .. }
            ));
        }
    }
    assert!(flashes > 0);
}
