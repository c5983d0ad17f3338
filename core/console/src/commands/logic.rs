//! The commands for a mission's logic: `do`, `ask`, `triggers` and `variables`.

use std::collections::BTreeMap;

use oxops_sim::logic::{Class, Value, Word};
use oxops_sim::{Command, World};
use oxops_toml::Format;

use crate::Permission::Admin;
use crate::{Argument, Misuse, Registry, Shell, Words, on_or_off};

const LINE: Format = Format { version: 1, max_bytes: 4096 };

pub(super) fn add<'a, S: Shell + 'a>(registry: &mut Registry<'a, S>) {
    let about = "gives a command of logic, as in: do hurt = \"players\", damage = 20";
    registry.add(Admin, "do COMMAND", about, |shell, Phrase::<true>(written)| {
        shell.world().prepare_call(&written).map(Command::Do).map_err(|fault| fault.to_string())
    });
    let about = "answers a query of logic, as in: ask position = \"players\"";
    registry.add(Admin, "ask QUERY", about, |shell, Phrase::<false>(written)| {
        shell.world().answer(&written).map_or_else(|fault| fault.to_string(), |answer| answer.to_string())
    });
    registry.add(Admin, "triggers", "the mission's triggers", |shell, ()| triggers(shell.world()));
    registry.add(Admin, "variables", "the variables of its logic", |shell, ()| {
        let lines = shell.world().variables().iter().map(|(name, value)| format!("{name} = {value}"));
        lines_or(lines.collect(), "no variable is set")
    });
}

fn lines_or(lines: Vec<String>, none: &str) -> String {
    if lines.is_empty() { none.into() } else { lines.join("\n") }
}

fn triggers(world: &World) -> String {
    let lines = world.logic().triggers.iter().enumerate().map(|(number, trigger)| {
        let state =
            if world.is_trigger_waiting(number) { "busy" } else { on_or_off(world.is_trigger_on(number)) };
        format!("{number:<3} {state:<4} {:<12} {}", trigger.name, trigger.when)
    });
    lines_or(lines.collect(), "this mission has no triggers")
}

/// A command or a query as a trigger has it, with or without its braces or quotes.
struct Phrase<const IS_COMMAND: bool>(Value);

impl<S, const IS_COMMAND: bool> Argument<S> for Phrase<IS_COMMAND> {
    fn read(words: &mut Words, _: &S) -> Result<Self, Misuse> {
        let class = if IS_COMMAND { Class::Command } else { Class::Query };
        words.offer(|| {
            Word::all().filter(|word| word.class == class && !word.is_clock()).map(|word| word.name)
        });
        let line = match words.rest()? {
            whole if whole.starts_with(['{', '"', '[']) => format!("it = {whole}"),
            keys if keys.contains('=') => format!("it = {{ {keys} }}"),
            word => return Ok(Self(word.into())),
        };
        let read = LINE.read::<BTreeMap<String, Value>>("", line.as_bytes());
        let mut table = read.map_err(|error| Misuse::Type(error.fault.to_string()))?;
        Ok(Self(table.remove("it").unwrap_or_default()))
    }
}
