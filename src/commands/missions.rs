//! `oxops missions`: the list of missions.

use std::process::ExitCode;

use oxops_content::Printable;
use oxops_formats::text::classic_length;

use crate::output::{print_json, print_line};
use crate::session::Session;

const EXAMPLES: &str = "Examples:
  oxops missions                     the free missions and your add-ons
  oxops missions --data ~/xops096    also the official missions and that folder's add-ons
  oxops missions --json              a JSON object a line, for scripts";

/// The width of the column of names: the longest that OpenXOPS takes.
const NAME_COLUMNS: usize = 22;

/// List the missions that can be played by name
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print each as JSON: name, title, source, and an id that picks it even if names repeat
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    name: &'a str,
    title: &'a str,
    source: &'a str,
    id: &'a str,
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    for entry in session.library.missions() {
        let (title, source) = (&entry.title, entry.source.name());
        if args.json {
            print_json(&Line { name: &entry.name, title, source, id: &entry.id })?;
        } else {
            // A Japanese or Korean character takes two columns, as it takes two bytes in a classic file.
            let name = Printable(&entry.name).to_string();
            let padding = " ".repeat(NAME_COLUMNS.saturating_sub(classic_length(&name)));
            print_line(&format!("{source:8}  {name}{padding}  {}", Printable(title)))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
