//! The `oxops` binary: reads the arguments, picks the back ends and starts a command.
//!
//! This is the only package that names a concrete back end.

mod backends;
mod cli;
mod commands;
mod host;
mod logging;
mod session;

use std::process::ExitCode;

use clap::Parser;

use crate::cli::Cli;
use crate::session::Session;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = Session::open(&cli.common).and_then(|session| cli.run(&session));
    outcome.unwrap_or_else(|error| {
        let reader_left = |cause: &(dyn std::error::Error + 'static)| {
            cause.downcast_ref::<std::io::Error>().is_some_and(|io| io.kind() == std::io::ErrorKind::BrokenPipe)
        };
        if !error.chain().any(reader_left) {
            eprintln!("error: {}", logging::printable(&format!("{error:#}")));
        }
        ExitCode::FAILURE
    })
}
