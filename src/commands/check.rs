//! `oxops check`: read files, and say what is wrong with them.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use oxops_backend_audio::Mixer;
use oxops_content::check::{Checker, FileKind, Report};
use oxops_content::{Printable, Severity};
use oxops_port::audio::{Audio, NullOutput};

use crate::output::{print_json, print_line};
use crate::session::Session;

const EXAMPLES: &str = "Examples:
  oxops check addon/raid.mif         a mission, with its map, textures, messages and prop
  oxops check raid.zip               every mission in an archive
  oxops check --json models/*.x      a JSON object for each file

The exit status is 1 if any file has an error. Warnings alone leave it 0.";

/// Read missions, maps, models and other files, and report errors and likely mistakes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// .mif, .zip, .7z, .lzh, .bd1, .pd1, .msg, .rhai, .x, .obj, a sidecar, a picture, a sound, a prop, briefing or grid .txt, or config.dat
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file: file, kind, ok, problems, and figures such as blocks
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    file: &'a str,
    kind: FileKind,
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(flatten)]
    figures: BTreeMap<&'a str, usize>,
    problems: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    encodings: BTreeMap<&'a str, String>,
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    let bindings = session.config().bindings.clone();
    let actions: Vec<_> = bindings.keys().map(String::as_str).collect();
    let checker = Checker::new(&session.library, test_sound).with_actions(&actions);
    let mut all_ok = true;
    for path in &args.files {
        let (file, report) = (path.to_string_lossy(), checker.check(path));
        all_ok &= report.is_ok();
        if args.json {
            print_json(&line(&file, &report))?;
            // Standard output is for a program now, but whoever runs it still wants to know why it failed.
            for error in report.problems.iter().filter(|problem| problem.severity == Severity::Error) {
                tracing::error!("{error}");
            }
        } else {
            print_plain(&file, &report)?;
        }
    }
    Ok(if all_ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn test_sound(file: &[u8]) -> Result<(), String> {
    Mixer::new(Box::new(NullOutput)).load(file).map(drop).map_err(|error| error.to_string())
}

fn problems(report: &Report) -> impl Iterator<Item = String> {
    report.problems.iter().map(|problem| match problem.severity {
        Severity::Error => format!("error: {problem}"),
        Severity::Warning => format!("warning: {problem}"),
    })
}

fn line<'a>(file: &'a str, report: &'a Report) -> Line<'a> {
    Line {
        file,
        kind: report.kind,
        ok: report.is_ok(),
        name: report.name.as_deref(),
        figures: report.figures.iter().copied().collect(),
        problems: problems(report).collect(),
        encodings: report.encodings.iter().map(|(file, encoding)| (&**file, encoding.to_string())).collect(),
    }
}

fn print_plain(file: &str, report: &Report) -> io::Result<()> {
    let verdict = match report.problems.len() {
        _ if !report.is_ok() => "failed".to_owned(),
        0 => "ok".to_owned(),
        1 => "ok, with 1 warning".to_owned(),
        count => format!("ok, with {count} warnings"),
    };
    let figures: Vec<_> = report.figures.iter().map(|(what, figure)| format!("{what} {figure}")).collect();
    let figures = if figures.is_empty() { String::new() } else { format!(" ({})", figures.join(", ")) };
    print_line(&format!("{}: {verdict}{figures}", Printable(file)))?;
    problems(report).try_for_each(|problem| print_line(&format!("  {problem}")))?;
    report.encodings.iter().try_for_each(|(file, encoding)| {
        let file = Printable(file);
        print_line(&format!("  note: {file} was read as {encoding}; if it is garbled, set files.encoding"))
    })
}
