//! `oxops manual`: the man pages and the shell completions, made from the command line's definition.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap_complete::Shell;

use crate::destination::Destination;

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

pub(crate) fn run(Args { folder }: Args, definition: &clap::Command) -> anyhow::Result<ExitCode> {
    write(&folder, definition).with_context(|| format!("cannot write the manual in {}", folder.display()))?;
    Ok(ExitCode::SUCCESS)
}

fn write(share: &Path, definition: &clap::Command) -> anyhow::Result<()> {
    let folder = |name| {
        let path = share.join(name);
        fs::create_dir_all(&path).map(|()| path)
    };
    let mut command = definition.clone().disable_help_subcommand(true);
    command.build();
    write_pages(&command, &folder("man/man1")?)?;
    for (shell, place, name) in COMPLETIONS {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut definition.clone(), "oxops", &mut script);
        write_file(&folder(place)?.join(name), &script)?;
    }
    Ok(())
}

/// Each kind of file begins the same way every time.
fn write_file(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    const START_BYTES: usize = 24;
    let is_own = |head: &[u8]| (head.get(..START_BYTES) == bytes.get(..START_BYTES)).into();
    Destination::open(path, "what this command wrote", is_own)?.finish(bytes)
}

/// Writes the man page of a command, and of each below it.
fn write_pages(command: &clap::Command, folder: &Path) -> anyhow::Result<()> {
    let (page, mut roff) = (clap_mangen::Man::new(command.clone()), Vec::new());
    page.render(&mut roff)?;
    // The examples stand in columns, which `man` must not fill.
    let roff = String::from_utf8_lossy(&roff).replace(".SH EXTRA\n", ".SH NOTES\n.nf\n");
    write_file(&folder.join(page.get_filename()), roff.as_bytes())?;
    command.get_subcommands().try_for_each(|command| write_pages(command, folder))
}
