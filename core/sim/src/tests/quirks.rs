//! The oddities of OpenXOPS that are kept on purpose and that no recorded trace shows.

use glam::Vec3;
use oxops_formats::pd1::{Point, event, kind, mode};
use oxops_tables::Grip;

use super::support::*;
use crate::ai::{Mode, Task};
use crate::world::ENDING_TICKS;
use crate::*;

const FIRST_EVENT: i32 = event::LINE_STARTS[0];

fn grenade_position(world: &World) -> Vec3 {
    world.grenades().values().next().unwrap().position
}

#[test]
fn the_last_human_with_id_0_plays_but_a_stand_in_displaces_only_the_default() {
    let (described, stand_in) = (Point::new(kind::HUMAN, 100, -1, 0), Point::new(kind::HUMAN, 99, -1, 0));
    let slot = |arena: Arena| arena.still().player(ME).unwrap().human.slot();
    assert_eq!(slot(Arena::new(SOLDIER).point(described).point(described)), 3);
    assert_eq!(slot(Arena::new(SOLDIER).point(stand_in).point(stand_in)), 2);
    assert_eq!(slot(Arena::new(SOLDIER).point(described).point(stand_in)), 2);
}

#[test]
fn a_classic_mission_runs_out_of_humans_and_a_large_one_does_not() {
    let mut arena =
        (0..120).fold(Arena::new(SOLDIER), |arena, n| arena.human(SOLDIER, 0, [10.0 * n as f32, 0.0, 50.0]));
    assert_eq!(arena.still().humans().values().count(), 96);
    arena.0.large = true;
    assert_eq!(
        (arena.still().humans().values().count(), arena.still().weapons().values().count()),
        (122, 242)
    );
}

#[test]
fn a_shot_that_empties_the_bullet_pool_is_spent_but_silent_and_not_counted() {
    let mut arena = Arena::new(SOLDIER);
    arena.0.tables =
        arena.0.tables.with_overrides("[[weapon]]\nid = 8\npellets = 50\nfire_interval = 1").unwrap().into();
    let mut world = arena.still();
    (0..3).for_each(|_| world.fire(45.0));
    assert_eq!(
        (world.bullets().values().count(), world.in_hand(), world.score().shots),
        (128, Some((8, 47, 100)), 2)
    );
    assert!(!world.sounds().iter().any(|sound| matches!(sound.kind, SoundKind::Shot { .. })));
    assert!(
        !world
            .game_events()
            .iter()
            .any(|it| matches!(it, GameEvent::Muzzle { .. } | GameEvent::Casing { .. }))
    );
    assert_eq!(world.sounds().len(), 99, "the sounds of a tick run out too");
}

#[test]
fn one_bullet_through_two_humans_is_two_hits_for_one_shot() {
    let mut world =
        Arena::new(SOLDIER).human(ROBOT, 1, [0.0, 0.0, 20.0]).human(ROBOT, 1, [0.0, 0.0, 30.0]).still();
    world.run(Command::GiveWeapon { human: 0, slot: 1, kind: 2, rounds: 5 });
    world.fire(0.0);
    world.wait(2);
    assert_eq!((world.score().shots, world.score().hits, world.score().headshots), (1, 2.0, 2));
}

#[test]
fn a_robot_gives_off_a_cloud_of_blood_but_no_drops() {
    for (victim, bleeds) in [(ROBOT, false), (CIVILIAN, true)] {
        let mut world = Arena::new(SOLDIER).human(victim, 1, [0.0, 0.0, 10.0]).still();
        world.fire(0.0);
        assert!(
            world
                .game_events()
                .iter()
                .any(|it| matches!(it, GameEvent::Wound { drops, .. } if (*drops > 0) == bleeds))
        );
    }
}

#[test]
fn a_blast_above_the_ankles_pulls_and_counts_the_dying_again() {
    let mut world = Arena::new(GRENADIER).human(CIVILIAN, 1, [500.0, 0.0, 0.0]).still();
    world.run(Command::NoDamage(Some(0)));
    world.hold(Buttons::SWITCH, 11);
    world.fire(-70.0);
    world.wait(98);
    world.run(Command::Kill(2));
    world.run(Command::Place { human: 2, position: grenade_position(&world) + Vec3::new(10.0, -2.5, 0.0) });
    world.wait(1);
    assert!(world.human(2).velocity.x < -1.0, "{:?}", world.human(2).velocity);
    assert_eq!((world.score().kills, world.me().hp), (1, 115));
}

#[test]
fn a_blast_restarts_the_flight_of_a_destroyed_prop() {
    let mut world = Arena::new(GRENADIER).still();
    world.hold(Buttons::SWITCH, 11);
    world.fire(-70.0);
    world.wait(90);
    world.run(Command::NewProp { kind: 7, position: grenade_position(&world) + Vec3::Y * 9.0, yaw: 0.0 });
    world.run(Command::BreakProp(0));
    world.wait(9 + 34);
    assert_eq!(world.props().values().count(), 1);
    world.wait(1);
    assert_eq!(world.props().values().count(), 0);
}

#[test]
fn a_prop_without_hit_points_sinks_and_one_that_never_existed_counts_as_destroyed() {
    let mut arena = Arena::new(SOLDIER)
        .point(Point::new(kind::PROP, 12, 0, 60))
        .point(Point::new(event::DESTRUCTION, 61, 70, FIRST_EVENT))
        .point(Point::new(event::DESTRUCTION, 60, 71, 70))
        .point(Point::new(event::COMPLETE, 0, 0, 71));
    arena.0.add_on_prop = AddOnProp { size: 10, hp: 0, bounce: 5 };
    let mut world = arena.still();
    world.wait(3);
    assert!((world.props().at(0).unwrap().position.y + 0.3).abs() < 1e-5);
    world.wait(40);
    assert_eq!(world.ended_at(), Some(30));
}

#[test]
fn a_prop_sunk_into_a_table_snaps_to_the_floor() {
    let prop = Point::new(kind::PROP, 0, 1, 60).at([50.0, 9.0, 0.0], 0.0);
    let world = Arena::new(SOLDIER).block([40.0, 8.0, -9.0], [60.0, 10.0, 9.0]).point(prop).still();
    assert!((world.props().at(0).unwrap().position.y - 0.99).abs() < 1e-3);
}

#[test]
fn a_zombie_reaches_far_up_hardly_down_and_through_walls() {
    let mut world = Arena::new(ZOMBIE)
        .block([-9.0, 0.0, 3.0], [9.0, 60.0, 3.5])
        .human(ROBOT, 1, [0.0, 18.0, 5.0])
        .human(ROBOT, 1, [0.0, -2.0, 4.0])
        .still();
    world.fire(0.0);
    assert_eq!((world.human(2).hp, world.human(3).hp), (2500 - 17, 2500));
}

#[test]
fn winning_needs_no_living_player() {
    let mut world = Arena::new(SOLDIER).still();
    world.run(Command::Kill(0));
    world.wait(16);
    world.run(Command::Kill(1));
    world.wait(1);
    assert!(world.me().is_corpse());
    assert_eq!((world.status(), world.ended_at()), (Status::Complete, Some(19)));
    world.wait(ENDING_TICKS - 1);
    assert!(!world.is_over() && !world.run(Command::Revive) && world.is_over());
}

#[test]
fn a_message_past_the_last_starts_the_current_one_over() {
    let mut world = Arena::new(SOLDIER)
        .point(Point::new(event::MESSAGE, 3, 70, FIRST_EVENT))
        .point(Point::new(event::TIMER, 1, 71, 70))
        .point(Point::new(event::MESSAGE, 16, 72, 71))
        .still();
    world.wait(33);
    assert_eq!(world.message().map(Message::opacity), Some(1.0));
    world.wait(1);
    assert_eq!(world.message(), Some(Message { number: 3, age: 1 }));
}

#[test]
fn skipping_a_wait_shortens_the_next() {
    let mut world = Arena::new(SOLDIER)
        .point(Point::new(event::TIMER, 9, 70, FIRST_EVENT))
        .point(Point::new(event::TIMER, 1, 71, 70))
        .point(Point::new(event::FAILED, 0, 0, 71))
        .still();
    world.wait(19);
    world.run(Command::SkipEvent(0));
    world.wait(40);
    assert_eq!((world.status(), world.ended_at()), (Status::Failed, Some(34)));
}

#[test]
fn the_engine_check_passes_and_the_dead_arrive() {
    let script = |check: i8| {
        let arena = Arena::new(SOLDIER).human(-5, 0, [0.0, 0.0, 24.0]).point(Point::new(
            event::ENGINE_CHECK,
            check,
            70,
            FIRST_EVENT,
        ));
        let mut world = arena
            .point(Point::new(event::ARRIVAL, 2, 71, 70))
            .point(Point::new(event::COMPLETE, 0, 0, 71))
            .still();
        world.wait(1);
        world.status()
    };
    assert_eq!((script(0), script(1)), (Status::Complete, Status::Playing));
}

#[test]
fn an_earlier_point_of_any_type_hides_a_path_point() {
    let task = |arena: Arena| {
        let walker =
            arena.point(Point::new(kind::HUMAN, 100, 60, 2)).point(Point::new(kind::PATH, mode::RUN, 61, 60));
        walker.still().human(2).mind.task
    };
    assert_eq!(task(Arena::new(SOLDIER)), Task::Run);
    assert_eq!(task(Arena::new(SOLDIER).point(Point::new(kind::PICKUP, 1, 0, 60))), Task::None);
}

#[test]
fn a_grenade_point_turns_someone_who_has_no_grenade() {
    let target = Point::new(kind::PATH, mode::GRENADE, 60, 60).at([500.0, 0.0, 300.0], 0.0);
    let mut world = Arena::new(SOLDIER)
        .point(Point::new(kind::HUMAN, 100, 60, 2).at([0.0, 0.0, 300.0], 0.0))
        .point(target)
        .lively(Dice::Mid);
    world.wait(100);
    assert!((world.human(2).yaw.to_degrees() - 90.0).abs() < 8.0);
}

#[test]
fn an_alert_never_ends_with_dice_that_never_give_0() {
    let mut world = Arena::new(SOLDIER).lively(Dice::Mid);
    world.run(Command::Alert);
    world.wait(400);
    assert_eq!((world.human(1).mind.mode, world.human(1).mind.caution_timer), (Mode::Caution, 99));
}

#[test]
fn rounding_silences_about_one_in_four_bullets_that_are_past() {
    let bullet =
        Sound { kind: SoundKind::Bullet { velocity: Vec3::Z * 25.0 }, position: Vec3::ZERO, team: 0 };
    let heard = |z: f32| {
        (0..1000).filter(|&n| bullet.heard_from(Vec3::new(n as f32 * 0.0173, 1.0, z)).is_some()).count()
    };
    assert_eq!((heard(5.0), heard(13.0)), (1000, 0));
    assert!((680..820).contains(&heard(-5.0)));
}

#[test]
fn keys_make_footsteps_even_in_mid_air() {
    let mut world = Arena::new(SOLDIER).still();
    world.run(Command::Place { human: 0, position: Vec3::Y * 500.0 });
    world.hold(Buttons::LEFT | Buttons::JUMP, 1);
    let kinds: Vec<_> = world.sounds().iter().map(|sound| sound.kind).collect();
    assert_eq!(kinds, [SoundKind::Footstep(Gait::Sideways), SoundKind::Jump]);
}

#[test]
fn a_fast_fall_passes_through_a_thin_floor() {
    let lands_on = |thickness: f32, drop: f32| {
        let arena = Arena::new(SOLDIER).block([-50.0, 100.0 - thickness, -50.0], [50.0, 100.0, 50.0]);
        let mut world = arena.human(ROBOT, 0, [20.0, 400.0 + drop, 0.0]).still();
        world.wait(90);
        world.human(2).position.y > 50.0
    };
    let drops = [0.0, 0.5, 1.0, 1.5, 2.0];
    assert!(drops.into_iter().all(|drop| lands_on(3.0, drop)));
    assert!(!drops.into_iter().all(|drop| lands_on(0.5, drop)));
}

#[test]
fn a_case_that_the_cheat_has_loaded_fires_bullets_that_hang_in_the_air() {
    let mut world = Arena::new(SOLDIER).still();
    (8..15).for_each(|_| assert!(world.cheat(Cheat::NextWeapon)));
    world.hold(Buttons::FIRE, 5);
    assert_eq!(world.in_hand(), Some((15, 45, 100)));
    assert_eq!(world.bullets().values().filter(|bullet| bullet.position == world.me().eye()).count(), 5);
}

#[test]
fn an_unknown_path_mode_keeps_the_task_and_a_fork_set_walking_leads_to_id_0() {
    let mut world = Arena::new(SOLDIER)
        .point(Point::new(kind::HUMAN, 100, 60, 2).at([0.0, 0.0, 90.0], 0.0))
        .point(Point::new(kind::PATH, mode::RUN, 61, 60).at([0.0, 0.0, 90.0], 0.0))
        .point(Point::new(kind::PATH, 9, 62, 61).at([0.0, 0.0, 900.0], 0.0))
        .point(Point::new(kind::FORK, 60, 61, 62))
        .point(Point::new(event::RELEASE, 62, 70, FIRST_EVENT))
        .lively(Dice::Mid);
    world.wait(3);
    assert_eq!((world.human(2).mind.task, world.human(2).mind.goal.z), (Task::Run, 900.0));
    assert_eq!(world.points()[world.point_with_id(62).unwrap() as usize].a, 0);
}

#[test]
fn a_follower_keeps_its_first_leader() {
    let mut world = Arena::new(SOLDIER)
        .point(Point::new(kind::HUMAN, 100, 60, 2).at([0.0, 0.0, 90.0], 0.0))
        .point(Point::new(kind::PATH, mode::FOLLOW, 0, 60))
        .human(SOLDIER, 0, [90.0, 0.0, 0.0])
        .lively(Dice::Mid);
    world.run(Command::TakeOver { player: ME, human: 3 });
    world.run(Command::Kill(0));
    world.wait(40);
    assert_eq!(world.human(2).mind.goal, world.human(0).position);
}

#[test]
fn a_hit_during_a_fight_is_noticed_only_after_it() {
    let mut world = Arena::new(SOLDIER)
        .human(ZOMBIE, 1, [0.0, 0.0, 40.0])
        .human(ROBOT, 0, [0.0, 0.0, 170.0])
        .lively(Dice::Seeded(1));
    world.run(Command::GiveWeapon { human: 3, slot: 0, kind: 0, rounds: 0 });
    world.run(Command::GiveWeapon { human: 3, slot: 1, kind: 0, rounds: 0 });
    while world.human(2).mind.mode != Mode::Attack && world.tick() < 300 {
        world.wait(1);
    }
    world.fire(-6.0);
    world.wait(3);
    assert!(world.human(2).hit_mark && world.human(2).mind.mode == Mode::Attack);
    world.run(Command::TogglePeace);
    world.wait(2);
    assert!(!world.human(2).hit_mark && world.human(2).mind.threat_yaw.is_some());
}

#[test]
fn a_sample_on_the_border_of_two_zones_hits_both() {
    let step = Arena::new(SOLDIER).block([-3.0, 0.0, 8.0], [3.0, 1.5, 14.0]);
    let mut world = step.human(ROBOT, 1, [0.0, 1.5, 10.0]).still();
    let damage = world.tables().weapon(8).damage;
    world.fire(0.0);
    let (head, torso) = (2 * damage + 8, damage / 2 + 4);
    assert_eq!((world.human(2).hp, world.score().hits), (2500 - head - torso, 2.0));
}

#[test]
fn arms_are_a_tick_behind_a_pickup_and_an_ai() {
    let rifle = Point::new(kind::PICKUP, 1, 30, 60).at([0.0, 5.0, 0.0], 0.0);
    let mut world = Arena::new(CIVILIAN).point(rifle).still();
    world.wait(1);
    let pose = |world: &World, slot: usize| {
        let pose = world.arm_pose(world.human(slot));
        (pose.grip, pose.pitch.to_degrees().round())
    };
    assert_eq!((world.in_hand(), pose(&world, 0)), (Some((1, 30, 0)), (None, -70.0)));
    world.wait(1);
    assert_eq!(pose(&world, 0), (Some(Grip::Long), -30.0 - 18.0));

    let mut world = Arena::new(SOLDIER).human(SOLDIER, 1, [0.0, 0.0, -100.0]).lively(Dice::Low);
    while world.bullets().values().next().is_none() && world.tick() < 300 {
        let aim = world.human(2).pitch;
        world.wait(1);
        assert_eq!(world.arm_pose(world.human(2)).pitch, aim);
    }
    let kick = world.human(2).animation.arm_offset;
    world.wait(1);
    assert!(kick > 0.0 && world.arm_pose(world.human(2)).kick == kick / 2.0);
}
