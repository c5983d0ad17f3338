//! Missions past the classic limits, and the cost of a tick.

use super::support::*;
use crate::ai::Mode;
use crate::*;

/// The mean number of ticks before human 2 notices human 3, who stands in front of it, so far along X from the player.
/// The bystanders are behind it, from a corner on.
fn reaction_time(x: f32, bystanders: usize, team: i8, [aside, behind]: [f32; 2]) -> f32 {
    const SEEDS: u64 = 150;
    let field = Arena::new(SOLDIER).block([2000.0, -10.0, -2000.0], [99_000.0, 0.0, 2000.0]);
    let pair = field.human(CIVILIAN, 1, [x, 0.0, 0.0]).human(CIVILIAN, 0, [x, 0.0, 60.0]);
    let place = |n: usize| [x + aside + 6.0 * (n % 14) as f32, 0.0, -behind - 6.0 * (n / 14) as f32];
    let mut arena = (0..bystanders).fold(pair, |arena, n| arena.human(CIVILIAN, team, place(n)));
    arena.0.large = true;
    let ticks = (0..SEEDS).map(|seed| {
        let mut world = arena.lively(Dice::Seeded(seed));
        while world.human(2).mind.mode == Mode::Normal && world.tick() < 500 {
            world.wait(1);
        }
        world.tick()
    });
    ticks.sum::<u32>() as f32 / SEEDS as f32
}

#[test]
fn a_crowd_of_friends_or_distant_enemies_does_not_slow_reactions() {
    let classic = reaction_time(900.0, 0, 1, [0.0; 2]);
    for (x, team, corner) in [
        (900.0, 1, [-40.0, 30.0]),
        (900.0, 0, [-40.0, 280.0]),
        (900.0, 0, [-40.0, 1200.0]),
        (5e4, 0, [2e4, 30.0]),
    ] {
        let crowded = reaction_time(x, 200, team, corner);
        assert!(
            (0.7..1.4).contains(&(crowded / classic)),
            "{crowded} ticks against {classic}, with team {team} at {corner:?}"
        );
    }
}

#[test]
fn a_steady_tick_allocates_nothing() {
    for extra_players in [0, 30] {
        let setup = Setup { autopilot: true, players: 1 + extra_players, ..Setup::default() };
        let (mut world, inputs) = (World::new(&town(), setup).unwrap(), Inputs::default());
        world.step(&inputs);
        let memory = allocation_counter::measure(|| (0..600).for_each(|_| world.step(&inputs)));
        assert!(world.humans().values().filter(|human| human.is_corpse()).count() > 20);
        assert_eq!(memory.count_total, 0, "with {extra_players} more players");
    }
}

#[test]
fn the_observer_hears_of_each_phase_in_order() {
    let mut phases = Vec::new();
    Arena::new(SOLDIER).still().step_observed(&Inputs::default(), &mut |phase| phases.push(phase));
    assert_eq!(phases, Phase::ALL);
}
