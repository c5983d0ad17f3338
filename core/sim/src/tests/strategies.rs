//! The cases of the property tests.

use glam::Vec3;
use oxops_formats::bd1::Block;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Buttons, Command, Inputs, PlayerId, PlayerInput};

/// The same cases on every run, and no files left behind.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Mostly within a small map, often on a round number where edges meet, and now and then far out.
pub(crate) fn coordinate() -> impl Strategy<Value = f32> {
    prop_oneof![8 => -400.0f32..400.0, 8 => (-12i8..12).prop_map(|step| 32.0 * f32::from(step)), 1 => -3e4f32..3e4]
}

/// A number that is usually on the map and now and then absurd.
pub(super) fn wild_number() -> impl Strategy<Value = f32> {
    prop_oneof![12 => -60.0f32..60.0, 1 => prop::sample::select(vec![0.0, 1e-40, 1e9, -1e20, f32::MAX, f32::MIN])]
}

pub(super) fn wild_place() -> impl Strategy<Value = Vec3> {
    prop::array::uniform3(wild_number()).prop_map(Vec3::from)
}

/// Any command, mostly on things that exist.
fn any_command() -> impl Strategy<Value = Command> {
    (0u32..12, 0u8..60, 0u16..3, wild_place(), wild_number()).prop_flat_map(|(slot, kind, player, position, yaw)| {
        let (player, human) = (PlayerId(player), slot);
        let corners = Box::new(Block::cuboid(position.into(), (position + yaw).into(), 0).vertices.map(Vec3::from));
        use crate::{Cheat::*, Command::*};
        let cheats = [Rise, MoreRounds, NextWeapon, PreviousWeapon, NextHuman, PreviousHuman, AddFollower, AddGuard];
        #[rustfmt::skip]
        let commands = [
            Teleport { player, to: slot }, TakeOver { player, human }, Kill(slot), Treat(slot), NoDamage(Some(slot)),
            Revive, DeleteHuman(slot), DeleteWeapon(slot), NewProp { kind: kind / 4, position, yaw }, BreakProp(slot),
            DeleteProp(slot), ToggleFriendlyFire, ToggleAutopilot(player), ToggleAi, TogglePeace, Alert,
            AiLevel(Some(kind / 8)), ToggleEvents, SkipEvent(kind / 16), Join(player),
            Leave { player, keep_human: kind < 30 }, Spawn { kind, team: slot as i8 - 6, position, yaw, player: None },
            Respawn { human, position, yaw }, Place { human, position }, Push { human, velocity: position },
            SetHp { human, hp: yaw as i32 }, SetTeam { human, team: kind as i8 }, ShowMessage(kind),
            GiveWeapon { human, slot: player.0 as u8, kind, rounds: yaw as u32 },
            NewPickup { kind, rounds: yaw as u32, position, yaw }, SetBlock { block: slot, corners }, RemoveBlock(slot),
        ];
        prop::sample::select(commands.into_iter().chain(cheats.map(|cheat| Cheat(player, cheat))).collect::<Vec<_>>())
    })
}

/// Runs of ticks with the same buttons held, and now and then a command on the first.
pub(super) fn any_game(runs: usize) -> impl Strategy<Value = Vec<Inputs>> {
    let run = (any::<u16>(), any::<[i8; 2]>(), wild_number(), prop::option::of(any_command()), 1usize..10);
    prop::collection::vec(run, 1..runs).prop_map(|runs| {
        let ticks = runs.into_iter().flat_map(|(buttons, stick, turn, mut command, ticks)| {
            let input = PlayerInput {
                buttons: Buttons::from_bits_retain(buttons),
                stick,
                look: [turn / 200.0; 2],
                yaw: None,
                pitch: None,
                lag: stick[0].cast_unsigned() / 8,
                order: crate::bots::SquadOrder::ALL.get(usize::from(buttons % 16)).copied(),
            };
            (0..ticks).map(move |_| Inputs {
                players: vec![input; 2],
                commands: command.take().into_iter().collect(),
            })
        });
        ticks.collect()
    })
}
