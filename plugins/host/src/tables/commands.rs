//! Taking a plugin's commands.

use std::ffi::c_void;

use oxops_plugin_abi::{self as abi, NOBODY};
use oxops_sim::operators::Thing;
use oxops_sim::{Command, Status, World};

use super::world::{inward, show};
use crate::Plugin;
use crate::library::line;

struct Inbox<'a> {
    plugin: &'a Plugin,
    world: &'a World,
    commands: &'a mut Vec<Command>,
    given: usize,
    most: usize,
}

/// Makes a call that reads a world and gives up to `most` commands. If the plugin fails in it, they are dropped.
pub(super) fn collect<R>(
    plugin: &Plugin,
    world: &World,
    commands: &mut Vec<Command>,
    most: usize,
    call: impl FnOnce(*mut c_void, &abi::World, &abi::Commands) -> R,
) -> Option<R> {
    let earlier = commands.len();
    let mut inbox = Inbox { plugin, world, commands, given: 0, most };
    // SAFETY: the world is borrowed for the whole call.
    let (shown, taker) = (unsafe { show(world) }, abi::Commands { context: (&raw mut inbox).cast(), push });
    let result = plugin.call(|instance| call(instance, &shown, &taker));
    if result.is_none() {
        commands.truncate(earlier);
    }
    result
}

unsafe extern "C" fn push(context: *mut c_void, command: *const abi::Command) {
    // SAFETY: the context is the inbox of the call in progress, and the command lasts for this one.
    let (inbox, command) = unsafe { (&mut *context.cast::<Inbox>(), *command) };
    if inbox.given == inbox.most {
        return inbox.plugin.switch_off(&format!("it gave more than {} commands in one call", inbox.most));
    }
    inbox.given += 1;
    if inbox.world.status() != Status::Playing {
        inbox.plugin.warn_once("gave a command after the mission was decided, when commands do nothing");
    }
    // SAFETY: so does its name, in the kinds that have one.
    let translated = translate(inbox.world, command, || unsafe { line(command.name) });
    match &translated {
        None => inbox.plugin.warn_once("gave a command whose kind, slot, row or team is out of range"),
        Some(command) if !command.is_finite() => {
            inbox.plugin.warn_once("gave a command with a number that is NaN or infinite");
        }
        Some(_) => {}
    }
    inbox.commands.extend(translated);
}

/// The world's form of a command, unless a number is out of range.
fn translate(world: &World, command: abi::Command, name: impl FnOnce() -> String) -> Option<Command> {
    let abi::Command { kind, human, row, team, amount, vector, yaw, .. } = command;
    let (row, team, rounds, position) =
        (u8::try_from(row).ok(), i8::try_from(team).ok(), amount.max(0) as u32, inward(vector));
    let hand = || Some(world.humans().at(human as usize)?.arms.selected & 1);
    let thing = || match human {
        NOBODY => Some(None),
        _ => Some(Some(Thing::Human(world.humans().id_at(human as usize)?))),
    };
    Some(match kind {
        abi::COMMAND_SET_HP => Command::SetHp { human, hp: amount },
        abi::COMMAND_SET_TEAM => Command::SetTeam { human, team: team? },
        abi::COMMAND_GIVE_WEAPON => Command::GiveWeapon { human, slot: hand()?, kind: row?, rounds },
        abi::COMMAND_GIVE_SPARE => Command::GiveWeapon { human, slot: 1 - hand()?, kind: row?, rounds },
        abi::COMMAND_PLACE => Command::Place { human, position },
        abi::COMMAND_PUSH => Command::Push { human, velocity: position },
        abi::COMMAND_RESPAWN => Command::Respawn { human, position, yaw },
        abi::COMMAND_SPAWN => Command::Spawn { kind: row?, team: team?, position, yaw, player: None },
        abi::COMMAND_DROP_PICKUP => Command::NewPickup { kind: row?, rounds, position, yaw },
        abi::COMMAND_SHOW_MESSAGE => Command::ShowMessage(row?),
        abi::COMMAND_COMPLETE => Command::End(Status::Complete),
        abi::COMMAND_FAIL => Command::End(Status::Failed),
        abi::COMMAND_ATTACH => Command::Attach { task: name(), to: thing()? },
        abi::COMMAND_DETACH => Command::Detach { task: name(), from: thing()? },
        _ => return None,
    })
}
