//! `oxops plugins check`. Each step runs in a child process, so that a crash or a hang is only a result.

use std::collections::BTreeSet;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::Context;
use oxops_plugin_host::{Table, check};

use crate::output::print_line;
use crate::session::Session;

/// The step that only loads the plugin, and answers with the names of its tables.
const LOAD: &str = "load";
/// The file in which a child answers, as a plugin may print what it likes.
const ANSWER: &str = "answer.txt";
/// The file in which it lists the plugin's warnings.
const WARNINGS: &str = "warnings.txt";
const POLL: Duration = Duration::from_millis(10);
/// How much of what a child printed is shown when it crashes.
const LAST_WORDS_BYTES: u64 = 1000;

#[derive(clap::Args)]
pub(super) struct Check {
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

impl Check {
    pub(super) fn run(&self, session: &Session) -> anyhow::Result<ExitCode> {
        if let (Some(step), Some(scratch)) = (&self.step, &self.scratch) {
            return be_child(&self.file, step, scratch, session);
        }
        session
            .plugins
            .loader()
            .locate(&self.file)
            .with_context(|| format!("cannot check `{}`", self.file))?;
        let mut warned = BTreeSet::new();
        let mut run_step = |step: &str| -> anyhow::Result<_> {
            let scratch = tempfile::tempdir()?;
            let outcome = self.in_child(step, scratch.path())?;
            match &outcome {
                Ok(_) => print_line(&format!("{step}: ok"))?,
                Err(problems) => problems
                    .lines()
                    .try_for_each(|problem| print_line(&format!("{step}: FAILED: {problem}")))?,
            }
            let warnings = std::fs::read_to_string(scratch.path().join(WARNINGS)).unwrap_or_default();
            for warning in warnings.lines().filter(|&warning| warned.insert(warning.to_owned())) {
                print_line(&format!("{step}: warning: {warning}"))?;
            }
            Ok(outcome)
        };
        let loaded = run_step(LOAD)?;
        let mut failed = Vec::from_iter(loaded.is_err().then_some(LOAD));
        for table in loaded.iter().flat_map(|tables| tables.lines()) {
            failed.extend(run_step(table)?.is_err().then_some(table));
        }
        anyhow::ensure!(failed.is_empty(), "`{}` failed the check: {}", self.file, failed.join(", "));
        Ok(ExitCode::SUCCESS)
    }

    /// Runs one step in a new process with the same settings. Gives its answer, or what is wrong.
    fn in_child(&self, step: &str, scratch: &Path) -> anyhow::Result<Result<String, String>> {
        let mut printed = tempfile::tempfile()?;
        let mut arguments: Vec<_> = std::env::args_os().skip(1).collect();
        let end_of_flags = arguments.iter().position(|argument| argument == "--").unwrap_or(arguments.len());
        arguments.splice(
            end_of_flags..end_of_flags,
            ["--step".into(), step.into(), "--scratch".into(), scratch.into()],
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
        Ok(match (status.code(), std::fs::read_to_string(scratch.join(ANSWER))) {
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

fn be_child(file: &str, step: &str, scratch: &Path, session: &Session) -> anyhow::Result<ExitCode> {
    let loaded = session.plugins.loader().load(file, &session.config().plugin, &[]);
    let outcome = match &loaded {
        Err(error) => Err(error.problem.to_string()),
        Ok(plugin) => match plugin.tables().find(|table| table.name() == step) {
            None => Ok(plugin.tables().map(Table::name).collect::<Vec<_>>().join("\n")),
            Some(table) => {
                // A sound output may write a file, which is not to be left among the user's.
                if table == Table::Audio {
                    std::env::set_current_dir(scratch)?;
                }
                let problems = check::run(plugin, table);
                if problems.is_empty() { Ok(String::new()) } else { Err(problems.join("\n")) }
            }
        },
    };
    if let Ok(plugin) = &loaded {
        std::fs::write(scratch.join(WARNINGS), plugin.warnings().join("\n"))?;
    }
    let (Ok(answer) | Err(answer)) = &outcome;
    std::fs::write(scratch.join(ANSWER), answer)?;
    Ok(if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
