//! Missions past the classic limits, and the cost of a tick.

use super::support::*;
use crate::ai::Mode;
use crate::*;

/// The mean number of ticks before human 2 notices human 3, who stands in front of it.
fn reaction_time(bystanders: usize, team: i8, distance: f32) -> f32 {
    const SEEDS: u64 = 150;
    let pair =
        Arena::new(SOLDIER).human(CIVILIAN, 1, [900.0, 0.0, 0.0]).human(CIVILIAN, 0, [900.0, 0.0, 60.0]);
    let behind = |n: usize| [860.0 + 6.0 * (n % 14) as f32, 0.0, -distance - 6.0 * (n / 14) as f32];
    let mut arena = (0..bystanders).fold(pair, |arena, n| arena.human(CIVILIAN, team, behind(n)));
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
    let classic = reaction_time(0, 1, 0.0);
    for (team, distance) in [(1, 30.0), (0, 280.0), (0, 1200.0)] {
        let crowded = reaction_time(200, team, distance);
        assert!(
            (0.7..1.4).contains(&(crowded / classic)),
            "{crowded} ticks against {classic}, with team {team}"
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
