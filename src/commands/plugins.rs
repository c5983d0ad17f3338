//! `oxops plugins`: list the plugins, or check one.

use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::Context;
use oxops_plugin_host::{Plugin, Table, check};

use crate::logging::printable;
use crate::session::Session;

const EXAMPLES: &str = "Examples:
  oxops plugins list
  oxops plugins check target/release/liboxops_radar.so";

/// The step that only loads the plugin, and answers with the names of its tables.
const LOAD: &str = "load";
/// The file in which a child answers, as a plugin may print what it likes.
const ANSWER: &str = "answer.txt";
const POLL: Duration = Duration::from_millis(10);
/// How much of what a child printed is shown when it crashes.
const LAST_WORDS_BYTES: u64 = 1000;

/// List the plugins, or check one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Show the plugins that your settings name, and those in the plugin folders
    #[command(after_help = "Example:\n  oxops plugins list --set plugins.load=compass")]
    List,
    /// Run each table of a plugin through its suite, each in a process of its own
    #[command(after_help = "Example:\n  oxops plugins check liboxops_radar.so --set plugin.radar.range=200")]
    Check(Check),
}

#[derive(clap::Args)]
struct Check {
    /// The library, or the id of one in the plugin folders
    file: String,
    /// Count a table as hung after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 15, value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
    /// Be the child for this step
    #[arg(long, hide = true, requires = "scratch")]
    step: Option<String>,
    /// The child's folder
    #[arg(long, hide = true)]
    scratch: Option<PathBuf>,
}

impl Args {
    /// Checking must work even if a plugin in the user's settings crashes whatever loads it.
    pub(crate) fn needs_plugins(&self) -> bool {
        matches!(self.action, Action::List)
    }
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    let is_sound = match args.action {
        Action::List => list(session, &mut std::io::stdout(), "").map(|_| true)?,
        Action::Check(Check { file, step: Some(step), scratch: Some(scratch), .. }) => {
            be_child(&file, &step, &scratch, session)?
        }
        Action::Check(check) => check.run(session)?,
    };
    Ok(if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Describes every plugin, and tells whether all that the settings name did load. No other is opened.
pub(crate) fn list(session: &Session, out: &mut impl Write, indent: &str) -> std::io::Result<bool> {
    let (plugins, config) = (&session.plugins, session.config());
    let mut named = plugins.outcomes().to_vec();
    for (key, name) in
        [("graphics.renderer", &config.graphics.renderer), ("audio.backend", &config.audio.backend)]
    {
        let is_built_in = matches!(oxops_config::definition(key).map(|key| key.kind), Some(oxops_config::Kind::Backend(words)) if words.contains(&name.as_str()));
        let is_listed = |(other, outcome): &(String, Result<std::sync::Arc<Plugin>, _>)| {
            other == name || outcome.as_ref().is_ok_and(|plugin| plugin.id() == name)
        };
        if !is_built_in && !named.iter().any(is_listed) {
            named.push((name.clone(), plugins.backend(name)));
        }
    }
    let mut lines: Vec<_> = named
        .iter()
        .flat_map(|(name, outcome)| match outcome {
            Ok(plugin) => describe(plugin),
            Err(error) => vec![format!("{name}: not loaded: {}", error.problem)],
        })
        .collect();
    for id in plugins.idle().filter(|id| named.iter().all(|(name, _)| name != id)) {
        lines.push(format!("{id}: off; add it to `plugins.load` to turn it on"));
        lines.extend(plugins.loader().locate(&id).map(|path| format!("  file: {}", path.display())));
    }
    if lines.is_empty() {
        lines.push("no plugins; put them in one of these folders:".into());
        lines.extend(plugins.loader().folders().iter().map(|folder| format!("  {}", folder.display())));
    }
    lines.iter().try_for_each(|line| writeln!(out, "{indent}{}", printable(line)))?;
    Ok(named.iter().all(|(_, outcome)| outcome.is_ok()))
}

fn describe(plugin: &Plugin) -> Vec<String> {
    let (tables, (major, minor)) = (plugin.tables().map(Table::name).collect::<Vec<_>>(), plugin.interface());
    vec![
        format!("{} {}: {}", plugin.id(), plugin.version(), plugin.about()),
        format!("  file: {}", plugin.path().display()),
        format!("  tables: {} (interface {major}.{minor})", tables.join(", ")),
    ]
}

impl Check {
    fn run(&self, session: &Session) -> anyhow::Result<bool> {
        session
            .plugins
            .loader()
            .locate(&self.file)
            .with_context(|| format!("cannot check `{}`", self.file))?;
        let report = |step: &str, outcome: &Result<String, String>| match outcome {
            Ok(_) => writeln!(std::io::stdout(), "{step}: ok"),
            Err(problems) => problems.lines().try_for_each(|problem| {
                writeln!(std::io::stdout(), "{step}: FAILED: {}", printable(problem))
            }),
        };
        let loaded = self.in_child(LOAD)?;
        report(LOAD, &loaded)?;
        let mut failed = Vec::from_iter(loaded.is_err().then_some(LOAD));
        for table in loaded.iter().flat_map(|tables| tables.lines()) {
            let outcome = self.in_child(table)?;
            report(table, &outcome)?;
            failed.extend(outcome.is_err().then_some(table));
        }
        anyhow::ensure!(failed.is_empty(), "`{}` failed the check: {}", self.file, failed.join(", "));
        Ok(true)
    }

    /// Runs one step in a new process with the same settings. Gives its answer, or what is wrong.
    fn in_child(&self, step: &str) -> anyhow::Result<Result<String, String>> {
        let (scratch, mut printed) = (tempfile::tempdir()?, tempfile::tempfile()?);
        let mut arguments: Vec<_> = std::env::args_os().skip(1).collect();
        let end_of_flags = arguments.iter().position(|argument| argument == "--").unwrap_or(arguments.len());
        arguments.splice(
            end_of_flags..end_of_flags,
            ["--step".into(), step.into(), "--scratch".into(), scratch.path().into()],
        );
        let mut command = Command::new(std::env::current_exe()?);
        command
            .args(arguments)
            .stdin(Stdio::null())
            .stdout(printed.try_clone()?)
            .stderr(printed.try_clone()?);
        let Some(status) = run_for(&mut command, Duration::from_secs(self.timeout))? else {
            return Ok(Err(format!("it hung, and was stopped after {} s", self.timeout)));
        };
        Ok(match (status.code(), std::fs::read_to_string(scratch.path().join(ANSWER))) {
            (Some(0), Ok(answer)) => Ok(answer),
            (Some(1), Ok(problems)) => Err(problems),
            _ => {
                let mut last_words = Vec::new();
                let length = printed.stream_position()?;
                printed.seek(std::io::SeekFrom::Start(length.saturating_sub(LAST_WORDS_BYTES)))?;
                printed.take(LAST_WORDS_BYTES).read_to_end(&mut last_words)?;
                Err(format!("it crashed ({status})\n{}", String::from_utf8_lossy(&last_words)))
            }
        })
    }
}

/// How a command ended, or `None` if it had to be killed.
fn run_for(command: &mut Command, limit: Duration) -> std::io::Result<Option<ExitStatus>> {
    let (mut child, start) = (command.spawn()?, Instant::now());
    while start.elapsed() < limit {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        std::thread::sleep(POLL);
    }
    child.kill()?;
    child.wait().map(|_| None)
}

fn be_child(file: &str, step: &str, scratch: &Path, session: &Session) -> anyhow::Result<bool> {
    let outcome = match session.plugins.loader().load(file, &session.config().plugin, &[]) {
        Err(error) => Err(error.problem.to_string()),
        Ok(plugin) => match plugin.tables().find(|table| table.name() == step) {
            None => Ok(plugin.tables().map(Table::name).collect::<Vec<_>>().join("\n")),
            Some(table) => {
                // A sound output may write a file, which is not to be left among the user's.
                if table == Table::Audio {
                    std::env::set_current_dir(scratch)?;
                }
                Some(check::run(&plugin, table).join("\n"))
                    .filter(|problems| !problems.is_empty())
                    .map_or(Ok(String::new()), Err)
            }
        },
    };
    let (Ok(answer) | Err(answer)) = &outcome;
    std::fs::write(scratch.join(ANSWER), answer)?;
    Ok(outcome.is_ok())
}
