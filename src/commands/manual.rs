//! `oxops manual`: the man pages and the shell completions, made from the command line's definition.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap_complete::Shell;

use crate::cli::Cli;

const EXAMPLES: &str = "Example:
  oxops manual ~/.local/share";

/// Where each shell looks, under a `share` folder.
const COMPLETIONS: [(Shell, &str, &str); 3] = [
    (Shell::Bash, "bash-completion/completions", "oxops"),
    (Shell::Fish, "fish/vendor_completions.d", "oxops.fish"),
    (Shell::Zsh, "zsh/site-functions", "_oxops"),
];

/// Write the man pages, and completions for bash, fish and zsh
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A `share` folder, in which each file goes where its reader looks
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(crate) fn run(Args { folder }: Args) -> anyhow::Result<ExitCode> {
    write(&folder).with_context(|| format!("cannot write the manual in {}", folder.display()))?;
    Ok(ExitCode::SUCCESS)
}

fn write(share: &Path) -> io::Result<()> {
    let folder = |name| {
        let path = share.join(name);
        fs::create_dir_all(&path).map(|()| path)
    };
    clap_mangen::generate_to(Cli::definition(), folder("man/man1")?)?;
    for (shell, place, name) in COMPLETIONS {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Cli::definition(), "oxops", &mut script);
        fs::write(folder(place)?.join(name), script)?;
    }
    Ok(())
}
