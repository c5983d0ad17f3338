//! The example AI against the classic one, in even fights.

use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind, mode};
use oxops_sim::{Buttons, Command, Dice, Inputs, PlayerInput, Plugins, Scenario, Setup, World};

use super::load;
use crate::support::plugins::library;

/// The seeds for each map, kind of soldier and side. Raise it to measure.
const SEEDS_VARIABLE: &str = "OXOPS_FIGHT_SEEDS";
const LONGEST_FIGHT: u32 = 1500;
/// Kinds of human with an automatic weapon, of AI levels 1, 2 and 3.
const SOLDIERS: [i8; 3] = [17, 2, 0];

/// The centre, the half width, the half depth and the height of each block in one half of a map. The other
/// half is the same, turned round.
type Half = &'static [[f32; 5]];

const MAPS: [(&str, Half); 3] = [
    ("open ground", &[]),
    (
        "crates",
        &[
            [-45.0, 70.0, 10.0, 8.0, 24.0],
            [15.0, 50.0, 8.0, 8.0, 24.0],
            [75.0, 85.0, 14.0, 4.0, 14.0],
            [-75.0, 20.0, 8.0, 8.0, 24.0],
        ],
    ),
    (
        "walls",
        &[
            [-30.0, 40.0, 22.0, 2.0, 30.0],
            [90.0, 60.0, 20.0, 2.0, 30.0],
            [30.0, 100.0, 2.0, 25.0, 30.0],
            [-100.0, 90.0, 2.0, 30.0, 30.0],
        ],
    ),
];

/// Four a side, who run at each other.
fn arena(half: Half, soldier: i8) -> Scenario {
    let mut blocks = vec![Block::cuboid([-220.0, -10.0, -260.0], [220.0, 0.0, 260.0], 0)];
    let mut points = Vec::new();
    for (team, side) in [(0, -1.0), (1, 1.0)] {
        blocks.extend(half.iter().map(|&[x, z, across, deep, height]| {
            Block::cuboid(
                [side * x - across, 0.0, side * z - deep],
                [side * x + across, height, side * z + deep],
                0,
            )
        }));
        points.push(Point::new(kind::HUMAN_INFO, soldier, team, 1 + team));
        for (file, x) in (0..).zip([-60.0, 0.0, 60.0, 130.0]) {
            let (id, path) = (10 * (4 * team + file), 100 + 4 * team + file);
            let facing = if team == 0 { 0.0 } else { std::f32::consts::PI };
            points
                .push(Point::new(kind::HUMAN, 1 + team, path, id).at([side * x, 0.0, side * 200.0], facing));
            points.push(Point::new(kind::PATH, mode::RUN, -1, path).at([side * x, 0.0, 0.0], facing));
        }
    }
    Scenario::new(blocks, points)
}

/// The team that is left, if only one is.
fn winner(scenario: &Scenario, seed: u64, plugins: Plugins) -> Option<i8> {
    let setup = Setup { dice: Dice::Seeded(seed), autopilot: true, ..Setup::default() };
    let mut world = World::with_plugins(scenario, setup, plugins).unwrap();
    (0..LONGEST_FIGHT).find_map(|_| {
        world.step(&Inputs::default());
        let mut teams = world.humans().values().filter(|human| human.is_alive()).map(|human| human.team);
        teams.next().filter(|&first| teams.all(|team| team == first))
    })
}

#[test]
fn tactics_beats_the_classic_ai_in_most_even_fights_on_each_map_from_each_side() {
    let seeds: u64 = std::env::var(SEEDS_VARIABLE).map_or(4, |seeds| seeds.parse().unwrap());
    let mut wins_most = true;
    for team in [0, 1] {
        let (tactics, plugin) = load(&library("oxops_tactics"), "tactics", &format!("teams = [{team}]"));
        for (name, half) in MAPS {
            let fight = |soldier| {
                let (scenario, tactics) = (arena(half, soldier), &tactics);
                (0..seeds).map(move |seed| winner(&scenario, seed, tactics.gameplay())).collect::<Vec<_>>()
            };
            let results = SOLDIERS.map(fight);
            let count = |team| {
                results.each_ref().map(|fights| fights.iter().filter(|&&winner| winner == Some(team)).count())
            };
            let (won, lost) = (count(team), count(1 - team));
            println!("{name}, as team {team}: won {won:?} and lost {lost:?} of {seeds} for each soldier");
            wins_most &= 2 * won.iter().sum::<usize>() > results.concat().len();
        }
        assert_eq!(plugin.failure(), None);
    }
    assert!(wins_most);
}

#[test]
fn a_soldier_who_is_hit_hides_behind_a_crate_and_comes_out_on_its_far_side() {
    let floor = Block::cuboid([-200.0, -10.0, -200.0], [200.0, 0.0, 200.0], 0);
    let blocks = vec![floor, Block::cuboid([8.0, 0.0, 58.0], [24.0, 30.0, 72.0], 0)];
    let infos = [Point::new(kind::HUMAN_INFO, 3, 0, 1), Point::new(kind::HUMAN_INFO, 3, 1, 2)];
    let humans =
        [Point::new(kind::HUMAN, 1, -1, 0), Point::new(kind::HUMAN, 2, -1, 9).at([0.0, 0.0, 80.0], 0.0)];
    let (scenario, (tactics, _)) =
        (Scenario::new(blocks, [infos, humans].concat()), load(&library("oxops_tactics"), "tactics", ""));
    let mut world = World::with_plugins(&scenario, Setup::default(), tactics.gameplay()).unwrap();
    let commands = vec![Command::NoDamage(Some(0)), Command::SetHp { human: 1, hp: 1000 }];
    world.step(&Inputs { commands, ..Inputs::default() });

    // Where it stands each time that it goes out of the player's sight, or comes back into it.
    let mut crossings = Vec::new();
    for _ in 0..400 {
        let buttons = if world.humans().at(1).unwrap().hp == 1000 { Buttons::FIRE } else { Buttons::empty() };
        world.step(&Inputs::single(PlayerInput {
            buttons,
            yaw: Some(0.0),
            pitch: Some(-0.07),
            ..Default::default()
        }));
        let [player, soldier] = [0, 1].map(|slot| world.humans().at(slot).unwrap());
        if world.map().is_clear(player.eye(), soldier.eye()) == (crossings.len() % 2 == 1) {
            crossings.push(soldier.position);
        }
    }
    assert!(
        matches!(crossings[..], [hid, came_out, ..] if hid.x < 16.0 && came_out.x > 24.0),
        "{crossings:?}"
    );
}
