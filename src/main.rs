//! The `oxops` binary: reads the arguments, hands the desktop's back ends to the frontend and starts a command.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod alert;
#[cfg(target_os = "linux")]
mod allocator;
mod backends;
mod cli;
mod commands;
mod crash;
mod desktop;
mod destination;
mod logging;
mod output;
mod session;
mod system;

use std::process::ExitCode;

use crate::cli::Cli;

fn main() -> ExitCode {
    #[cfg(windows)]
    alert::join_console();
    #[cfg(unix)]
    system::stop_with_the_terminal();
    let cli = Cli::read();
    // When a plugin is being checked, a crash is a finding.
    if cli.needs_plugins() { crash::guard(|| run(cli)) } else { run(cli) }
}

fn run(cli: Cli) -> ExitCode {
    let outcome = cli.open_session().and_then(|session| cli.run(&session));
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
