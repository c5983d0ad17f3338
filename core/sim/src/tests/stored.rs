//! Files of each released version. None is ever written again: if a test here fails, the format needs a new
//! version, and the old one a migration.

use glam::{Vec3, vec3};

use super::replays::{fidget, open, start};
use crate::*;

/// One of each that version 1 has. A file names them by their place in the enum.
fn commands_of_version_1() -> Vec<Command> {
    use Cheat::*;
    let (player, guest, position, yaw) = (PlayerId::FIRST, PlayerId(1), vec3(5.0, 1.0, -20.0), 0.5);
    let corners = Box::new([0, 1, 2, 3, 4, 5, 6, 7].map(|corner| Vec3::splat(corner as f32)));
    let cheats =
        [Rise, MoreRounds, NextWeapon, PreviousWeapon, NextHuman, PreviousHuman, AddFollower, AddGuard];
    let others = [
        Command::Teleport { player, to: 2 },
        Command::TakeOver { player, human: 3 },
        Command::Kill(4),
        Command::Treat(3),
        Command::NoDamage(Some(3)),
        Command::Revive,
        Command::DeleteHuman(5),
        Command::DeleteWeapon(1),
        Command::NewProp { kind: 1, position, yaw },
        Command::BreakProp(0),
        Command::DeleteProp(0),
        Command::ToggleFriendlyFire,
        Command::ToggleAutopilot(player),
        Command::ToggleAi,
        Command::TogglePeace,
        Command::Alert,
        Command::AiLevel(Some(2)),
        Command::ToggleEvents,
        Command::SkipEvent(1),
        Command::Join(guest),
        Command::Leave { player: guest, keep_human: true },
        Command::Spawn { kind: 2, team: 1, position, yaw, player: None },
        Command::Respawn { human: 4, position, yaw },
        Command::Place { human: 6, position },
        Command::Push { human: 6, velocity: Vec3::Y },
        Command::SetHp { human: 7, hp: 11 },
        Command::SetTeam { human: 7, team: 3 },
        Command::GiveWeapon { human: 7, slot: 1, kind: 2, rounds: 9 },
        Command::NewPickup { kind: 3, rounds: 8, position, yaw },
        Command::ShowMessage(2),
        Command::SetBlock { block: 1, corners },
        Command::RemoveBlock(1),
        Command::OverrideTables("[[weapon]]\nid = 1\ndamage = 1\n".into()),
        Command::Attach { task: "lift".into(), to: None },
        Command::Detach { task: "lift".into(), from: None },
        Command::End(Status::Complete),
    ];
    cheats.into_iter().map(|cheat| Command::Cheat(player, cheat)).chain(others).collect()
}

#[test]
fn a_save_of_version_1_loads() {
    let file = include_bytes!("../../tests/fixtures/skirmish-v1.save");
    let mut world = start();
    (1..=80).for_each(|tick| world.step(&fidget(tick)));
    assert_eq!(World::load(file, Plugins::default()).unwrap().hash(), world.hash());
}

/// It starts from a saved world, as a quick save does, and then gives one command in each tick.
#[test]
fn a_replay_of_version_1_plays_every_command() {
    let mut world = start();
    (1..=10).for_each(|tick| world.step(&fidget(tick)));
    let mut playback =
        open(include_bytes!("../../tests/fixtures/commands-v1.oxr"), Plugins::default()).unwrap();
    for command in commands_of_version_1() {
        world.step(&Inputs { commands: vec![command.clone()], ..fidget(world.tick()) });
        assert!(playback.step());
        assert_eq!(playback.world().hash(), world.hash(), "{command:?}");
    }
    assert_eq!((playback.step(), playback.divergence()), (false, None));
}
