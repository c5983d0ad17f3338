//! A packed fight, with the short cuts taken out of it and with its save tampered with.

use glam::Vec3;
use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use proptest::prelude::*;

use super::strategies::seeded;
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

#[test]
fn grids_and_vicinities_change_no_result() {
    for (humans, seed) in [(40, 1), (120, 2)] {
        let (mut fast, mut plain) = (brawl(humans, seed), brawl(humans, seed));
        // With one endless cell, every search looks at everything.
        (plain.scratch.human_grid, plain.scratch.prop_grid) =
            (Grid::new(f32::INFINITY), Grid::new(f32::INFINITY));
        let mut seen = std::collections::HashSet::new();
        for _ in 0..400 {
            fast.step(&Inputs::default());
            plain.scratch.vicinities.clear();
            plain.step(&Inputs::default());
            assert!(fast.humans().values().all(|human| fast.scratch.earshot.agrees_with_a_scan(human)));
            seen.extend(fast.game_events().iter().map(std::mem::discriminant));
        }
        assert_eq!(fast.hash(), plain.hash());
        assert!(seen.contains(&std::mem::discriminant(&GameEvent::Explosion { position: Vec3::ZERO })));
        assert!(seen.len() >= 9, "the fight was too dull to show much");
    }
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
