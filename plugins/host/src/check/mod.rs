//! A suite for each table. A plugin may crash or hang in one, so run it in a process of its own.

mod devices;
mod play;

use std::sync::Arc;

use crate::{Plugin, Table};

type Outcome = Result<(), String>;

fn require(holds: bool, problem: &str) -> Outcome {
    if holds { Ok(()) } else { Err(problem.to_owned()) }
}

/// Runs one table's suite, and gives what is wrong: nothing if it passes.
pub fn run(plugin: &Arc<Plugin>, table: Table) -> Vec<String> {
    let one = |outcome: Outcome| Vec::from_iter(outcome.err());
    let problems = match table {
        _ if !plugin.offers(table) => vec![format!("it does not offer {}", table.name())],
        Table::Graphics => devices::graphics(plugin),
        Table::Audio => one(devices::audio(plugin)),
        Table::Input => one(devices::input(plugin)),
        Table::Files => one(devices::files(plugin)),
        Table::Rules | Table::Logic | Table::Ai => one(play::determinism(plugin, table)),
        Table::Dice => one(play::dice(plugin).and_then(|()| play::determinism(plugin, table))),
        Table::Operator => one(play::operator(plugin)),
        Table::Hud | Table::Widget => one(play::hud(plugin)),
        Table::Console => one(play::console(plugin)),
    };
    // Whatever else went wrong after a failure is only its echo.
    plugin.failure().map_or(problems, |reason| vec![reason.to_owned()])
}
