//! The `oxops` binary: reads the arguments, picks the back ends and starts a command.
//!
//! This is the only package that names a concrete back end.

mod alert;
mod backends;
mod cli;
mod commands;
mod crash;
mod destination;
mod host;
mod logging;
mod output;
mod plugins;
mod session;
mod system;

use std::process::ExitCode;

use crate::cli::Cli;
use crate::session::Session;

fn main() -> ExitCode {
    #[cfg(windows)]
    alert::leave_own_console();
    #[cfg(unix)]
    system::stop_with_the_terminal();
    let cli = Cli::read();
    // When a plugin is being checked, a crash is a finding.
    if cli.needs_plugins() { crash::guard(|| run(cli)) } else { run(cli) }
}

fn run(cli: Cli) -> ExitCode {
    let outcome = Session::open(&cli).and_then(|session| cli.run(&session));
    outcome.unwrap_or_else(|error| {
        let reader_left = |cause: &(dyn std::error::Error + 'static)| {
            cause
                .downcast_ref::<std::io::Error>()
                .is_some_and(|io| io.kind() == std::io::ErrorKind::BrokenPipe)
        };
        if !error.chain().any(reader_left) {
            alert::show(&format!("{error:#}"));
        }
        ExitCode::FAILURE
    })
}
