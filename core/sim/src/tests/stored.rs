//! Files of versions 2 and 3, which are never written again, and what the checksum covers. The files of
//! version 1 are opened by the tests of `oxops-content`.

use glam::{Vec3, vec3};

use super::replays::{fidget, open, start};
use super::support::*;
use crate::*;

/// One of each that version 2 began with.
fn every_command() -> Vec<Command> {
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
fn a_save_of_version_2_loads() {
    let loaded = World::load(include_bytes!("../../tests/fixtures/skirmish-v2.save"), Plugins::default());
    let mut world = start();
    (1..=80).for_each(|tick| world.step(&fidget(tick)));
    assert_eq!(loaded.unwrap().hash(), world.hash());
}

/// It starts after tick 0, as a quick save does, and then gives one command in each tick.
#[test]
fn a_replay_of_version_2_plays_every_command() {
    let mut playback =
        open(include_bytes!("../../tests/fixtures/commands-v2.oxr"), Plugins::default()).unwrap();
    for command in every_command() {
        let inputs = Inputs { commands: vec![command], ..fidget(playback.world().tick()) };
        assert_eq!(playback.replay().inputs(playback.position()), Some(inputs));
        assert!(playback.step());
    }
    assert_eq!((playback.step(), playback.divergence()), (false, None));
}

/// It has digests, chunks that are not packed, and keyframes that are deltas.
#[test]
fn a_replay_of_version_3_verifies_and_seeks_by_its_keyframes() {
    let fresh = open(include_bytes!("../../tests/fixtures/skirmish-v3.oxr"), Plugins::default()).unwrap();
    let (mut playback, mut keyframes) = (fresh.clone(), 0);
    while playback.step() {
        if fresh.replay().keyframes().any(|(position, _)| position == playback.position()) {
            let mut seeker = fresh.clone();
            seeker.seek(playback.position());
            assert!(seeker.has_jumped() && seeker.world().hash() == playback.world().hash());
            keyframes += 1;
        }
    }
    assert_eq!((playback.position(), playback.divergence(), keyframes >= 2), (1100, None, true));
}

#[test]
fn the_checksum_covers_play_and_not_looks() {
    let hash_after = |change: &dyn Fn(&mut World)| {
        let mut world = start();
        change(&mut world);
        world.hash()
    };
    let with_rows =
        |rows: &str| hash_after(&|world| assert!(world.run(Command::OverrideTables(rows.into()))));
    let looks = "[[weapon]]\nid = 1\nname = 'x'\nmodel = 'x.x'\nscale = 2\n[[human]]\nid = 0\ntexture = 3";
    assert_eq!(with_rows(looks), with_rows(""));
    assert_ne!(with_rows("[[weapon]]\nid = 1\ndamage = 1"), with_rows(""));

    let with_human =
        |change: fn(&mut Human)| hash_after(&|world| change(world.state.humans.at_mut(3).unwrap()));
    assert_eq!(with_human(|human| human.animation.leg_yaw = 1.0), start().hash());
    assert_ne!(with_human(|human| human.velocity.x = -0.0), start().hash());
    assert_ne!(with_human(|human| human.mind.pause_count = 1), start().hash());
}
