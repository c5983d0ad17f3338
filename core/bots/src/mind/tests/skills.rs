use super::*;

/// The centre, the half width, the half depth and the height of each block in one half of a map. The other half is
/// the same, turned round.
#[rustfmt::skip]
const MAPS: [&[[f32; 5]]; 3] = [
    &[],
    &[[-45.0, 70.0, 10.0, 8.0, 24.0], [15.0, 50.0, 8.0, 8.0, 24.0], [75.0, 85.0, 14.0, 4.0, 14.0], [0.0, 170.0, 150.0, 3.0, 30.0]],
    &[[-30.0, 40.0, 62.0, 2.0, 30.0], [130.0, 60.0, 60.0, 2.0, 30.0], [30.0, 120.0, 2.0, 45.0, 30.0], [-100.0, 90.0, 2.0, 50.0, 30.0], [-20.0, 170.0, 130.0, 3.0, 30.0]],
];

fn arena(half: &[[f32; 5]], size: usize) -> Yard {
    let mut yard = Yard::new();
    for (team, side, yaw) in [(0, -1.0, NORTH), (1, 1.0, SOUTH)] {
        for &[x, z, across, deep, height] in half {
            yard =
                yard.wall([side * x - across, side * z - deep, side * x + across, side * z + deep], height);
        }
        for x in [0.0, -60.0, 60.0, 120.0].into_iter().take(size) {
            yard = yard.human(RIFLEMAN, team, [side * x, side * 230.0], yaw);
        }
    }
    yard
}

/// How many matches with one life the better skill wins. Maps and sides take turns, and a draw is no win.
fn wins([worse, better]: [Skill; 2], size: usize, matches: u64) -> u64 {
    let is_won = |&seed: &u64| {
        let team = (seed % 2) as usize;
        let skill = |slot| if slot / size == team { better } else { worse };
        let bots: Vec<_> = (0..2 * size).map(|slot| (slot as u32, skill(slot))).collect();
        let mut game = arena(MAPS[(seed / 2 % 3) as usize], size).open(seed, &bots);
        game.command(vec![Command::ToggleAutopilot(oxops_sim::PlayerId::FIRST)]);
        let lives =
            |game: &Game, team| game.0.humans().values().any(|it| it.is_alive() && it.team as usize == team);
        game.until(4000, |game| !lives(game, 0) || !lives(game, 1));
        lives(&game, team) && !lives(&game, 1 - team)
    };
    (0..matches).filter(is_won).count() as u64
}

fn hold_to_seventy_percent(size: usize, matches: u64) {
    let results = Skill::ALL.array_windows().map(|&pair| (pair, wins(pair, size, matches)));
    let results: Vec<_> = results.collect();
    for ([worse, better], wins) in &results {
        println!("{size} a side: {} beats {} in {wins} of {matches}", better.name(), worse.name());
    }
    assert!(results.iter().all(|(_, wins)| 100 * wins >= 70 * matches));
}

#[test]
fn each_skill_beats_the_one_below() {
    hold_to_seventy_percent(4, 60);
}

#[test]
#[ignore = "plays thousands of matches, to print the figures of docs/bots.md"]
fn on_request_the_ladder_of_skills() {
    [1, 2, 4].into_iter().for_each(|size| hold_to_seventy_percent(size, 600));
}

#[test]
fn every_skill_takes_time_to_react_and_the_worst_misses_often() {
    let yard = Yard::new().human(RIFLEMAN, 0, [0.0, 0.0], NORTH).human(RIFLEMAN, 1, [0.0, 200.0], SOUTH);
    let measure = |&skill: &Skill| {
        let (mut reaction, mut shots, mut hits) = (0, 0, 0);
        for seed in 0..10 {
            let mut game = yard.open(seed, &[(1, skill)]);
            game.command(vec![Command::NoDamage(Some(0))]);
            reaction += game.until(200, |game| game.human(1).arms.fire_timer > 0).unwrap();
            game.until(90, |game| {
                use oxops_sim::GameEvent::{Muzzle, Wound};
                shots += game.0.game_events().iter().filter(|it| matches!(it, Muzzle { .. })).count();
                hits += game.0.game_events().iter().filter(|it| matches!(it, Wound { .. })).count();
                false
            });
        }
        (reaction / 10, 100 * hits / shots)
    };
    let (reactions, accuracies): (Vec<_>, Vec<_>) = Skill::ALL.iter().map(measure).unzip();
    println!("ticks to the first shot: {reactions:?}; hits in a hundred: {accuracies:?}");
    assert!(reactions.is_sorted_by(|a, b| a > b) && reactions[3] >= 6, "{reactions:?}");
    assert!(accuracies[0] < 50 && accuracies.iter().all(|it| (10..90).contains(it)), "{accuracies:?}");
}
