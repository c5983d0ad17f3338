//! Running the program that is measured, for a user who has no settings and no files.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Program {
    path: PathBuf,
    home: TempDir,
    is_trial: bool,
}

/// A line of JSON that it has printed.
pub(crate) struct Report(pub(crate) Value);

impl Report {
    /// The number at a place such as `/tick/mean_ms`.
    pub(crate) fn number(&self, pointer: &str) -> anyhow::Result<f64> {
        self.0.pointer(pointer).and_then(Value::as_f64).with_context(|| format!("no {pointer} in {}", self.0))
    }

    /// The same for a number of milliseconds, in seconds.
    pub(crate) fn seconds(&self, pointer: &str) -> anyhow::Result<f64> {
        Ok(self.number(pointer)? / 1e3)
    }
}

impl Program {
    pub(crate) fn new(path: PathBuf, is_trial: bool) -> anyhow::Result<Self> {
        Ok(Self { path, home: tempfile::tempdir()?, is_trial })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// So many ticks, humans or runs, or few in a trial.
    pub(crate) fn scaled(&self, count: u32) -> u32 {
        if self.is_trial { count.div_ceil(100) } else { count }
    }

    /// Runs `program` in the project's folder. `~/` at the start of a word is the user's.
    fn command_for(&self, program: impl AsRef<OsStr>, words: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(crate::cargo::root()).env("HOME", self.home.path());
        for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"] {
            command.env_remove(name);
        }
        for word in words.split_whitespace() {
            match word {
                "oxops" => command.arg(&self.path),
                _ => command.arg(word.strip_prefix("~/").map_or(word.into(), |it| self.home.path().join(it))),
            };
        }
        command
    }

    pub(crate) fn command(&self, words: &str) -> Command {
        self.command_for(&self.path, words)
    }

    /// Runs a command that prints one line of JSON.
    pub(crate) fn report(&self, words: &str) -> anyhow::Result<Report> {
        let [stdout, _] = finish(&mut self.command(words))?;
        Ok(Report(
            serde_json::from_str(&stdout).with_context(|| format!("`oxops {words}` printed {stdout:?}"))?,
        ))
    }

    /// The instructions of a whole run.
    pub(crate) fn instructions(&self, words: &str) -> anyhow::Result<f64> {
        let words = format!("--tool=callgrind --callgrind-out-file=/dev/null oxops {words}");
        let [_, log] = finish(&mut self.command_for("valgrind", &words))?;
        let count = log.lines().find_map(|line| line.split_once("Collected :")?.1.trim().parse().ok());
        count.with_context(|| format!("valgrind gave no count: {log}"))
    }

    /// The least of what several runs give.
    pub(crate) fn best_of(&self, runs: u32, run: impl Fn() -> anyhow::Result<f64>) -> anyhow::Result<f64> {
        (0..self.scaled(runs)).try_fold(f64::INFINITY, |best, _| Ok(best.min(run()?)))
    }
}

/// Runs a command that must succeed, and gives its two outputs.
pub(crate) fn finish(command: &mut Command) -> anyhow::Result<[String; 2]> {
    let output =
        command.output().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let texts = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    ensure!(output.status.success(), "{command:?} failed: {}", texts[1]);
    Ok(texts)
}

/// The seconds of processor time of the processes that `work` runs and waits for.
pub(crate) fn processor_time<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<f64> {
    let before = childrens_time()?;
    work()?;
    Ok(childrens_time()? - before)
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library does not tell")]
fn childrens_time() -> anyhow::Result<f64> {
    // SAFETY: `rusage` is all numbers, so zeros are a valid one, and `getrusage` only fills it in.
    let (status, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage), usage)
    };
    ensure!(status == 0, std::io::Error::last_os_error());
    Ok([usage.ru_utime, usage.ru_stime]
        .iter()
        .map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6)
        .sum())
}

#[cfg(not(unix))]
fn childrens_time() -> anyhow::Result<f64> {
    anyhow::bail!("processor time is measured only on Unix")
}
