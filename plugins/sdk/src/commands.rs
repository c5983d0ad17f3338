//! Changing the world.

use crate::abi::{self, Vec3};

/// A change to the world. One that cannot be carried out does nothing. Humans are named by their slots.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Command<'a> {
    /// Sets a living human's hit points. 0 or less kills it.
    SetHp { human: u32, hp: i32 },
    /// Moves a human to another team.
    SetTeam { human: u32, team: i32 },
    /// Replaces what a human has in hand with a kind of weapon. `rounds` counts loaded and reserve together.
    GiveWeapon { human: u32, kind: u32, rounds: i32 },
    /// The same for its other slot.
    GiveSpare { human: u32, kind: u32, rounds: i32 },
    /// Moves a human, without regard to walls.
    Place { human: u32, position: Vec3 },
    /// Adds to a human's velocity.
    Push { human: u32, velocity: Vec3 },
    /// Makes a human, living or dead, as new.
    Respawn { human: u32, position: Vec3, yaw: f32 },
    /// Adds a human, with the weapons of its kind.
    Spawn { kind: u32, team: i32, position: Vec3, yaw: f32 },
    /// Drops a weapon, which falls from `position`.
    DropPickup { kind: u32, rounds: i32, position: Vec3, yaw: f32 },
    /// Shows one of the mission's messages.
    ShowMessage(u32),
    /// Wins the mission.
    Complete,
    /// Loses it.
    Fail,
    /// Attaches one of the mission's tasks to a human, or with none to the task's own targets.
    Attach { task: &'a str, human: Option<u32> },
    /// Detaches it likewise.
    Detach { task: &'a str, human: Option<u32> },
}

/// Takes commands, which run in order once the call has returned.
pub struct Commands<'call>(pub(crate) &'call abi::Commands);

impl Commands<'_> {
    /// Adds one.
    pub fn push(&mut self, command: Command) {
        // SAFETY: this cannot outlive the call that the host lent it for, or leave its thread.
        unsafe { (self.0.push)(self.0.context, &flatten(command)) }
    }
}

fn flatten(command: Command) -> abi::Command {
    use abi::Command as Flat;
    let of = |kind| Flat { kind, ..Flat::default() };
    let on_task = |kind, task, human: Option<u32>| Flat {
        name: abi::Bytes::text(task),
        human: human.unwrap_or(abi::NOBODY),
        ..of(kind)
    };
    match command {
        Command::SetHp { human, hp } => Flat { human, amount: hp, ..of(abi::COMMAND_SET_HP) },
        Command::SetTeam { human, team } => Flat { human, team, ..of(abi::COMMAND_SET_TEAM) },
        Command::GiveWeapon { human, kind, rounds } => {
            Flat { human, row: kind, amount: rounds, ..of(abi::COMMAND_GIVE_WEAPON) }
        }
        Command::GiveSpare { human, kind, rounds } => {
            Flat { human, row: kind, amount: rounds, ..of(abi::COMMAND_GIVE_SPARE) }
        }
        Command::Place { human, position } => Flat { human, vector: position, ..of(abi::COMMAND_PLACE) },
        Command::Push { human, velocity } => Flat { human, vector: velocity, ..of(abi::COMMAND_PUSH) },
        Command::Respawn { human, position, yaw } => {
            Flat { human, vector: position, yaw, ..of(abi::COMMAND_RESPAWN) }
        }
        Command::Spawn { kind, team, position, yaw } => {
            Flat { row: kind, team, vector: position, yaw, ..of(abi::COMMAND_SPAWN) }
        }
        Command::DropPickup { kind, rounds, position, yaw } => {
            Flat { row: kind, amount: rounds, vector: position, yaw, ..of(abi::COMMAND_DROP_PICKUP) }
        }
        Command::ShowMessage(row) => Flat { row, ..of(abi::COMMAND_SHOW_MESSAGE) },
        Command::Complete => of(abi::COMMAND_COMPLETE),
        Command::Fail => of(abi::COMMAND_FAIL),
        Command::Attach { task, human } => on_task(abi::COMMAND_ATTACH, task, human),
        Command::Detach { task, human } => on_task(abi::COMMAND_DETACH, task, human),
    }
}
