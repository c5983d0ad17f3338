//! What holds for every floor.

use std::fmt::Write;

use glam::Vec3;
use oxops_content::Layers;
use oxops_formats::pd1::{kind, mode};
use oxops_sim::{Command, Inputs, PlayerId, PlayerInput, Setup, World};
use xxhash_rust::xxh3::xxh3_64;

use super::bot::Legs;
use super::{seed_count, stored};
use crate::floor::{LOW_WALL, MIN_VIEW, is_in_the_cellar};
use crate::{FLOORS, Floor, FloorMatch, Look, Run, RunStage, Seed, Tile};

fn floors(seeds: u64) -> impl Iterator<Item = (String, Floor)> {
    let all = (0..seeds).flat_map(|seed| (1..=FLOORS).map(move |depth| Floor::new(Seed(seed), depth)));
    all.map(|floor| (format!("seed {} floor {} ({:?})", floor.seed, floor.depth, floor.look), floor))
}

#[test]
fn everything_can_be_reached_and_the_start_is_safe() {
    for (name, floor) in floors(seed_count()) {
        let scenario = floor.scenario();
        let world = World::new(&scenario, Setup::default()).unwrap();
        let (map, player) = (world.map(), world.player_human(PlayerId::FIRST).unwrap());
        assert!(world.is_classic() && !scenario.operators.tasks.is_empty(), "{name}");
        for (eye, far) in [(player.eye(), MIN_VIEW), (floor.start + Vec3::Y * LOW_WALL, MIN_VIEW / 2.0)] {
            let wall = map.cast(eye, oxops_sim::math::forward(player.yaw), far - 10.0);
            assert!(wall.is_none(), "{name} opens facing a wall");
        }
        assert!(floor.ground.tiles().any(|tile| tile == Tile::High), "{name} is flat");
        assert!(
            scenario.points.iter().any(|point| point.kind == kind::PATH && point.a == mode::WALK),
            "{name}: no patrol"
        );

        for goal in floor.items.iter().map(|item| item.place).chain([floor.exit]) {
            let route =
                floor.ground.route(floor.start, goal).unwrap_or_else(|| panic!("{name}: no way to {goal}"));
            assert_eq!((route[0], route[route.len() - 1]), (floor.start, goal), "{name}");
            // The simulation's own blocks must agree with the survey.
            for leg in route.windows(2) {
                assert!(map.is_clear(leg[0] + Vec3::Y * 19.0, leg[1] + Vec3::Y * 19.0), "{name}: {leg:?}");
                assert!(
                    map.contains(leg[1] - Vec3::Y * 0.5) && !map.contains(leg[1] + Vec3::Y),
                    "{name}: {leg:?}"
                );
            }
        }
        for human in world.humans().values() {
            let sides = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|side| human.position + side * 2.8);
            let mut body = sides.into_iter().flat_map(|side| [3.0, 10.0, 19.0].map(|up| side + Vec3::Y * up));
            assert!(!body.any(|point| map.contains(point)), "{name}: in a wall at {}", human.position);
            assert!(map.contains(human.position - Vec3::Y * 0.5), "{name}: in the air at {}", human.position);
            let is_in_sight =
                map.is_clear(human.eye(), player.eye()) || map.is_clear(player.eye(), human.eye());
            assert!(human.team == player.team || !is_in_sight, "{name}: seen from {}", human.position);
        }
    }
}

/// The enemies are removed, and the hazards are not.
#[test]
fn a_player_who_follows_the_route_passes_every_item_and_gets_out() {
    for (name, floor) in floors(seed_count().div_ceil(10)) {
        let mut world = World::new(&floor.scenario(), Setup::default()).unwrap();
        let enemies = world.humans().iter().filter(|(_, it)| it.player.is_none() && !is_in_the_cellar(it));
        let commands = enemies.map(|(id, _)| Command::Kill(id.slot() as u32)).collect();
        world.step(&Inputs { commands, ..Inputs::default() });

        let mut goals: Vec<_> =
            [floor.exit].into_iter().chain(floor.items.iter().map(|item| item.place)).collect();
        // The exit is shut until the last item, since the way to one may lead past it.
        let (mut legs, mut inputs) = (
            Legs::default(),
            Inputs { commands: vec![Command::ToggleEvents], ..Inputs::single(PlayerInput::default()) },
        );
        while world.ended_at().is_none() {
            let (me, goal) = (world.player_human(PlayerId::FIRST).unwrap(), goals[goals.len() - 1]);
            assert!(world.tick() < 12_000 && me.hp == 150, "{name}: at {} on the way to {goal}", me.position);
            if goals.len() > 1 && me.position.distance(goal) < 4.0 {
                goals.pop();
                inputs.commands.extend((goals.len() == 1).then_some(Command::ToggleEvents));
            }
            inputs.players[0] = legs.toward(&world, &floor.ground, goal);
            world.step(&inputs);
            inputs.commands.clear();
        }
        let distance = world.player_human(PlayerId::FIRST).unwrap().position.distance(floor.exit);
        assert!(world.status() == oxops_sim::Status::Complete && distance <= 25.0, "{name}");
    }
}

#[test]
fn a_player_who_waits_at_the_start_is_left_alone_while_the_patrols_walk() {
    for depth in 1..=FLOORS {
        let mut run = Run::new(Seed(7), false);
        run.depth = depth;
        let mut floor_match = FloorMatch::begin(run);
        let posts: Vec<_> = floor_match.world().humans().values().map(|human| human.position).collect();
        let mut furthest = 0.0_f32;
        for _ in 0..600 {
            floor_match.step(PlayerInput::default());
            let strayed = floor_match
                .world()
                .humans()
                .values()
                .zip(&posts)
                .map(|(it, post)| it.position.distance(*post));
            furthest = strayed.fold(furthest, f32::max);
        }
        assert_eq!(
            (floor_match.run().stage, floor_match.run().hp),
            (RunStage::Exploring, 150),
            "floor {depth}"
        );
        assert!(furthest > 45.0, "floor {depth}: nobody went further than {furthest}");
    }
}

#[test]
fn a_run_has_every_look_once_and_ends_in_the_sanctum() {
    for seed in (0..50).map(Seed) {
        let looks: Vec<_> = (1..=FLOORS).map(|depth| Look::of(seed, depth)).collect();
        assert!((1..looks.len()).all(|at| !looks[..at].contains(&looks[at])), "{looks:?}");
        assert_eq!(looks.last(), Some(&Look::Sanctum));
    }
}

/// Players share seeds, so a change to the generator shows here. `OXOPS_ACCEPT=1` accepts it.
#[test]
fn a_seed_gives_the_bytes_that_it_always_gave() {
    let mut digests = String::new();
    for (name, floor) in floors(1) {
        let bytes: Vec<_> =
            floor.files(&Layers::default()).into_iter().flat_map(|(_, bytes)| bytes).collect();
        writeln!(digests, "{name}: {:016x}", xxh3_64(&bytes)).unwrap();
    }
    if std::env::var_os("OXOPS_ACCEPT").is_some() {
        std::fs::write(stored("floors.txt"), &digests).unwrap();
    }
    assert_eq!(digests, std::fs::read_to_string(stored("floors.txt")).unwrap());
}
