//! Weapons from the tables that are thrown, or fire rockets.

use std::sync::Arc;

use glam::Vec3;
use oxops_tables::GRENADE;

use super::support::*;
use crate::*;

const NEW: u8 = 40;
const LAUNCHER: &str =
    "like = 1\nprojectile = 'rocket'\nmagazine = 1\nblast_radius = 40.0\nblast_damage = 400";

/// A world with a new kind of weapon, of which one human has three rounds.
fn armed(mut arena: Arena, row: &str, (human, kind): (u32, u8), ai: bool) -> World {
    arena.0.tables =
        Arc::new(arena.0.tables.with_overrides(&format!("[[weapon]]\nid = {NEW}\n{row}")).unwrap());
    let mut world = if ai { arena.lively(Dice::Seeded(2)) } else { arena.still() };
    assert!(world.run(Command::GiveWeapon { human, slot: 1, kind, rounds: 3 }));
    world
}

/// The ticks until the next explosion, and where that is.
fn explosion(world: &mut World, patience: u32) -> Option<(u32, Vec3)> {
    (1..=patience).find_map(|ticks| {
        world.wait(1);
        world.game_events().iter().find_map(|event| match *event {
            GameEvent::Explosion { position } => Some((ticks, position)),
            _ => None,
        })
    })
}

#[test]
fn a_copy_of_the_grenade_does_just_what_that_does() {
    let [original, copy] = [GRENADE, NEW].map(|kind| {
        let mut world =
            armed(Arena::new(SOLDIER).human(ROBOT, 1, [0.0, 0.0, 120.0]), "like = 13", (0, kind), false);
        let throw = |_| {
            world.fire(-15.0);
            (explosion(&mut world, 200).unwrap(), world.human(2).hp, world.in_hand().map(|it| (it.1, it.2)))
        };
        [0, 1, 2].map(throw)
    });
    assert_eq!(copy, original);
    assert_eq!(copy.map(|(_, _, left)| left), [Some((1, 1)), Some((1, 0)), None]);
}

#[test]
fn the_row_sets_the_fuse_the_speed_and_the_blast() {
    let row = "like = 13\nfuse_ticks = 1\nlaunch_speed = 100.0\nblast_radius = 20.0\nblast_damage = 90";
    let arena = Arena::new(SOLDIER).human(SOLDIER, 1, [0.0, 0.0, 110.0]).human(SOLDIER, 1, [0.0, 0.0, 125.0]);
    let mut world = armed(arena, row, (0, NEW), false);
    world.fire(0.0);
    let (ticks, position) = explosion(&mut world, 9).unwrap();
    assert!(ticks == 1 && (position.z - 100.0).abs() < 0.2, "{position} after {ticks}");
    // The neck is half the radius away, and the shins nearly all of it.
    assert!((93..=96).contains(&world.human(2).hp), "{}", world.human(2).hp);
    assert_eq!(world.human(3).hp, 120);
}

#[test]
fn a_rocket_flies_straight_and_goes_off_at_a_wall_at_an_enemy_or_in_the_end() {
    let walled = Arena::new(SOLDIER).block([-50.0, 0.0, 200.0], [50.0, 50.0, 200.5]);
    let crowded =
        Arena::new(SOLDIER).human(SOLDIER, 0, [0.0, 0.0, 60.0]).human(SOLDIER, 1, [0.0, 0.0, 150.0]);
    for (arena, distance) in [(walled, 199.0), (crowded, 148.0), (Arena::new(SOLDIER), 808.0)] {
        let mut world = armed(arena, LAUNCHER, (0, NEW), false);
        world.fire(0.0);
        assert!(world.bullets().values().next().is_none());
        assert_eq!((world.in_hand(), world.score().shots), (Some((NEW, 0, 2)), 1));
        world.wait(5);
        let mut world = World::load(&world.save(), Plugins::default()).unwrap();
        let (_, position) = explosion(&mut world, 200).unwrap();
        assert!((position.z - distance).abs() < 1.5 && (position.y - EYE_HEIGHT).abs() < 0.1, "{position}");
        assert_eq!(world.score().kills, u32::from(distance < 150.0));
    }
}

#[test]
fn the_ai_fires_rockets_but_not_at_its_own_feet() {
    for (distance, fires) in [(150.0, true), (12.0, false)] {
        let mut arena = Arena::new(ROBOT).human(SOLDIER, 1, [0.0, 0.0, -distance]);
        if !fires {
            arena = arena.block([-50.0, 0.0, -30.0], [50.0, 40.0, -20.0]);
        }
        let mut world = armed(arena, LAUNCHER, (2, NEW), true);
        assert_eq!(explosion(&mut world, if fires { 300 } else { 40 }).is_some(), fires);
    }
}
