use oxops_sim::Plugins;
use oxops_sim::bots::Minds;

use super::super::Bots;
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
    let mut memory = super::super::Memory::default();
    memory.station = Some(Vec3::NAN);
    let unsound = Bots { seed: Some(1), memories: vec![memory], radios: Vec::new() }.store();
    for stored in [&unsound[..], &unsound[..4], b"\xff\x00", b""] {
        assert_eq!(Bots::load(stored).seed, None);
    }
}
