use oxops_sim::Plugins;
use oxops_sim::bots::Minds;

use super::super::{Bots, Memory};
use super::*;

/// Enough a side for glances to be sampled.
fn battle() -> Game {
    let mut yard = Yard::new().wall([-120.0, -2.0, 120.0, 2.0], 30.0).wall([150.0, -60.0, 160.0, 60.0], 14.0);
    (yard.0.skill, yard.0.large) = (Some(Skill::Veteran), true);
    let mut game = yard.human(RIFLEMAN, 0, [0.0, -280.0], NORTH).open(3, &[]);
    let soldier = |number: u8| {
        let (team, side) = if number.is_multiple_of(2) { (0, -1.0) } else { (1, 1.0) };
        let position = Vec3::new(4.0 * f32::from(number) - 240.0, 0.0, side * 270.0);
        Command::Spawn { kind: 26 + number % 3, team, position, yaw: 0.0, player: None }
    };
    game.command((0..120).map(soldier).collect());
    game
}

#[test]
fn a_battle_goes_on_to_the_same_hash_from_a_save() {
    let mut game = battle();
    let mut reloaded = game.clone();
    for _ in 0..8 {
        let plugins = Plugins { brain: Some(crate::BRAIN), ..Plugins::default() };
        reloaded = Game(World::load(&reloaded.0.save(), plugins).unwrap());
        assert_eq!(reloaded.0.hash(), game.0.hash());
        game.wait(53);
        reloaded.wait(53);
    }
    assert_eq!(reloaded.0.hash(), game.0.hash());
    assert!(game.0.humans().values().filter(|it| !it.is_alive()).count() > 30);
}

#[test]
fn minds_that_cannot_be_read_begin_afresh() {
    let memory = Memory { station: Some(Vec3::NAN), ..Memory::default() };
    let unsound = Bots { seed: Some(1), memories: vec![memory], radios: Vec::new() }.store();
    for stored in [&unsound[..], &unsound[..4], b"\xff\x00", b""] {
        assert_eq!(Bots::load(stored).seed, None);
    }
}

#[test]
fn bots_take_any_command_in_their_stride() {
    let mut game = battle();
    game.say(
        "goal",
        [("name", "it".into()), ("at", pick("team", 1)), ("task", "escort".into()), ("who", pick("team", 0))],
    );
    for human in 1..=120 {
        let far = Vec3::splat([1e9, -3e38, 3e38][human as usize % 3]);
        let command = match human % 7 {
            0 => Command::Place { human, position: far },
            1 => Command::Push { human, velocity: far },
            2 => Command::DeleteHuman(human),
            3 => Command::SetTeam { human, team: human as i8 },
            4 => Command::Respawn { human, position: far, yaw: 1e30 },
            5 => Command::GiveWeapon {
                human,
                slot: 1,
                kind: [0, 13, 15, 23][human as usize % 4],
                rounds: u32::MAX,
            },
            _ => Command::Spawn {
                kind: 29,
                team: -1,
                position: game.human(0).position,
                yaw: 0.0,
                player: None,
            },
        };
        game.0.step(&Inputs { commands: vec![command], ..Inputs::default() });
        game.wait(1);
    }
    game.command(vec![Command::RemoveBlock(0)]);
    game.wait(150);
    assert!(!game.human(0).is_alive());
}
