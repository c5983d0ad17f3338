//! A packed fight, with the short cuts taken out of it and with its save tampered with.

use std::sync::Arc;

use glam::Vec3;
use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_port::tasks::Workers;
use proptest::prelude::*;

use super::strategies::seeded;
use super::support::{Arena, SOLDIER, town};
use crate::grid::Grid;
use crate::*;

/// Two teams with guns, grenades and claws, packed among props and pickups.
fn brawl(humans: i8, seed: u64) -> World {
    let kinds = [0, 28, 29, 13];
    let infos = (0..8).map(|id| Point::new(kind::HUMAN_INFO, kinds[id as usize / 2], id % 2, id + 1));
    let things = (0..humans).flat_map(|number| {
        let at =
            |step: f32| (math::forward(f32::from(number) * step) * (10.0 + 2.0 * f32::from(number))).into();
        [
            Point::new(kind::HUMAN, number % 8 + 1, -1, 20).at(at(2.4), f32::from(number)),
            Point::new(kind::PROP, number % 12, 1, 21).at(at(1.3), 0.0),
            Point::new(kind::PICKUP, if number % 16 < 8 { 13 } else { 19 }, 20, 22).at(at(2.4), 0.0),
        ]
    });
    let blocks = vec![
        Block::cuboid([-300.0, -9.0, -300.0], [300.0, 0.0, 300.0], 0),
        Block::cuboid([20.0, 0.0, 0.0], [24.0, 30.0, 60.0], 0),
    ];
    let setup = Setup { dice: Dice::Seeded(seed), autopilot: true, ..Setup::default() };
    World::new(&Scenario::new(blocks, infos.chain(things).collect()), setup).unwrap()
}

/// The town has ramps, roofs and turned crates.
#[test]
fn clearings_change_no_result() {
    let mut fast = World::new(&town(), Setup { autopilot: true, ..Setup::default() }).unwrap();
    let (mut plain, mut open) = (fast.clone(), 0);
    for _ in 0..500 {
        fast.step(&Inputs::default());
        plain.scratch.vicinities.clear();
        plain.step(&Inputs::default());
        assert!(fast.humans().values().eq(plain.humans().values()));
        let places = fast.humans().values().map(|human| human.position).zip(&fast.scratch.vicinities);
        open += places.filter(|&(feet, vicinity)| vicinity.open_floor(feet, feet).is_some()).count();
    }
    assert!(open > 10_000, "only {open} moves ended in the open");
}

#[test]
fn grids_and_vicinities_change_no_result() {
    for (humans, seed) in [(40, 1), (120, 2)] {
        let (mut fast, mut plain) = (brawl(humans, seed), brawl(humans, seed));
        // With one endless cell, every search looks at everything.
        plain.scratch.proxies.standing = Grid::new(f32::INFINITY);
        plain.scratch.proxies.takers = Grid::new(f32::INFINITY);
        plain.scratch.prop_grid = Grid::new(f32::INFINITY);
        let mut seen = std::collections::HashSet::new();
        for _ in 0..400 {
            fast.step(&Inputs::default());
            plain.scratch.vicinities.clear();
            plain.step(&Inputs::default());
            assert!(
                fast.humans()
                    .values()
                    .all(|human| fast.scratch.earshot.agrees_with_a_scan(human, &fast.tables))
            );
            seen.extend(fast.game_events().iter().map(std::mem::discriminant));
        }
        assert_eq!(fast.hash(), plain.hash());
        assert!(seen.contains(&std::mem::discriminant(&GameEvent::Explosion { position: Vec3::ZERO })));
        assert!(seen.len() >= 9, "the fight was too dull to show much");
    }
}

struct Threads(usize);

impl Workers for Threads {
    fn run(&self, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| {
            (1..self.0).for_each(|_| _ = scope.spawn(work));
            work();
        });
    }
}

/// Plays a world alone and in parts of so many slots, and compares all that every tick leaves.
fn assert_sharing_changes_nothing(mut alone: World, threads: usize, part: usize, ticks: u32) {
    let mut shared = alone.clone();
    shared.set_workers(Some(Arc::new(Threads(threads))));
    shared.scratch.part = part;
    assert!(shared.cores_for(shared.humans().slots()).are_many());
    for tick in 0..ticks {
        // A wall that goes up makes what was foreseen of the map untrue.
        let wall = Block::cuboid([-200.0, 0.0, -9.0], [200.0, 40.0, -3.0], 0).vertices.map(Vec3::from);
        let build = Command::SetBlock { block: alone.map().blocks().len() as u32, corners: Box::new(wall) };
        let inputs = Inputs { commands: Vec::from_iter((tick == 40).then_some(build)), ..Inputs::default() };
        alone.step(&inputs);
        shared.step(&inputs);
        assert_eq!(shared.game_events(), alone.game_events(), "in tick {tick}");
        assert_eq!(shared.sounds(), alone.sounds(), "in tick {tick}");
        assert!(shared.humans().values().eq(alone.humans().values()), "in tick {tick}");
    }
    assert_eq!(shared.hash(), alone.hash());
    assert!(alone.humans().values().any(|human| !human.is_alive()), "nobody was killed");
}

#[test]
fn neither_parts_nor_threads_change_a_result() {
    assert_sharing_changes_nothing(brawl(120, 4), 1, 3, 400);
    let setup = Setup { autopilot: true, ..Setup::default() };
    assert_sharing_changes_nothing(World::new(&town(), setup).unwrap(), 1, 5, 500);
}

#[test]
fn an_army_that_is_large_enough_to_be_shared_fights_as_on_one_thread() {
    let mut army = Arena::new(SOLDIER).0;
    army.points.extend((0..2).map(|team| Point::new(kind::HUMAN_INFO, SOLDIER, team, 60 + team)));
    army.points.extend((0..4 * cores::PART as i32).map(|number| {
        let place = [number % 64, 0, number / 64].map(|line| 25.0 * line as f32);
        Point::new(kind::HUMAN, 60 + number % 2, -1, 70).at(place, number as f32)
    }));
    assert_sharing_changes_nothing(World::new(&army, Setup::default()).unwrap(), 3, cores::PART, 60);
}

/// Checksums stop accidents. This is a forger, who changes the state and then signs it properly.
#[test]
fn a_forged_save_is_refused_or_safe_to_play() {
    let mut world = brawl(8, 3);
    (0..90).for_each(|_| world.step(&Inputs::default()));
    let record = world.to_record();
    // The tables come first, and are tried by their own tests.
    let state = record.len() - record::encode(&world.state).len()..record.len();

    let accepted = std::cell::Cell::new(0);
    let extremes =
        [[0x1a, 0xff, 0xff, 0xff, 0xfe], [0x1a, 0x7f, 0xff, 0xff, 0xff], [0x3a, 0x7f, 0xff, 0xff, 0xff]];
    let insertion = prop_oneof![
        any::<u8>().prop_map(|byte| vec![byte]),
        prop::sample::select(extremes.map(Vec::from).to_vec()),
    ];
    proptest!(seeded(1500), |(at in state, bytes in insertion)| {
        let mut forged = record.clone();
        forged.splice(at..=at, bytes);
        if let Ok(mut world) = World::from_record(&forged, Plugins::default()) {
            accepted.set(accepted.get() + 1);
            (0..12).for_each(|_| world.step(&Inputs::default()));
        }
    });
    assert!((200..1150).contains(&accepted.get()), "{accepted:?} were accepted");
}
