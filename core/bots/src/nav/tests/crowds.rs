//! Many walkers at once, and what is stored of one.

use oxops_sim::record::{Stored, decode, encode};
use oxops_sim::{Command, Plugins};

use super::*;

#[test]
fn two_crowds_pass_each_other_in_a_doorway() {
    const PLAYERS: u16 = 24;
    let setup = Setup { play: Play::Match, players: PLAYERS, ..Setup::default() };
    let mut world = World::new(&yard(wall(-9, 9)), setup).unwrap();
    let mut walkers = vec![Walker::default(); PLAYERS.into()];
    let goal = |number: u16, side: f32| {
        vec3(f32::from(number) * 7.0 - 80.0, 0.0, side * [70.0, -70.0][usize::from(number % 2)])
    };
    let slot = |number| world.player(PlayerId(number)).unwrap().human.slot() as u32;
    let commands =
        (0..PLAYERS).map(|it| Command::Place { human: slot(it), position: goal(it, -1.0) }).collect();
    world.step(&Inputs { commands, ..Inputs::default() });
    for side in [1.0, -1.0] {
        for _ in 0..400 {
            let nav = Navigation::of(&world);
            let players = (0..).zip(&mut walkers).map(|(number, walker)| {
                let stride = walker.step(
                    &nav,
                    &world,
                    world.player(PlayerId(number)).unwrap().human,
                    goal(number, side),
                );
                controls(&world, PlayerId(number), &stride, 0.0)
            });
            world.step(&Inputs { players: players.collect(), commands: Vec::new() });
        }
        for number in 0..PLAYERS {
            let feet = world.player_human(PlayerId(number)).unwrap().position;
            assert!(feet.distance(goal(number, side)) < 10.0, "{number} is at {feet}");
        }
    }
}

#[test]
fn a_walk_goes_on_to_the_bit_from_any_save() {
    let scenario = yard(wall(50, 66).into_iter().chain([block([-100, 0, 40], [100, 10, 100])]));
    let (mut world, mut walker, goal) = (world_of(&scenario), Walker::default(), GOAL.with_y(10.0));
    while feet(&world).distance(goal) > 2.0 {
        let mut loaded = World::load(&world.save(), Plugins::default()).unwrap();
        let mut other: Walker = decode(&encode(&walker), 1 << 16).unwrap();
        // Other questions in between must change no answer.
        Navigation::of(&world).far_apart(START, 3);
        for _ in 0..15 {
            step(&mut world, &mut walker, goal, 0.0);
            step(&mut loaded, &mut other, goal, 0.0);
        }
        assert_eq!((loaded.hash(), other.checksum()), (world.hash(), walker.checksum()));
        assert!(world.tick() < 400);
    }
}

#[test]
fn a_stored_walker_can_hold_anything() {
    let (mut world, mut walker) = (world_of(&yard(wall(50, 66))), Walker::default());
    step(&mut world, &mut walker, GOAL, 0.0);
    let bytes = encode(&walker);
    for (index, byte) in
        (0..bytes.len()).flat_map(|index| [0x01, 0x04, 0x06, 0x7f, 0xff].map(|byte| (index, byte)))
    {
        let mut changed = bytes.clone();
        changed[index] = byte;
        if let Ok(mut odd) = decode::<Walker>(&changed, 1 << 16) {
            let mut world = world.clone();
            (0..3).for_each(|_| _ = step(&mut world, &mut odd, GOAL, 0.0));
            assert!(feet(&world).is_finite());
        }
    }
}
