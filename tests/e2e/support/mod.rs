//! What the end-to-end tests share.

mod display;
mod running;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub(crate) use display::Display;
pub(crate) use running::Running;
use tempfile::TempDir;

/// A path in the checkout.
pub(crate) fn project(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A path among the sample files beside the checkout, or `None`, with a note, if they are not there.
pub(crate) fn sample(path: &str) -> Option<PathBuf> {
    let full = project("../shared/samples").join(path);
    if !full.exists() {
        eprintln!("skipped: the sample {path} is absent");
    }
    full.exists().then_some(full)
}

/// Whether this run should rewrite stored results rather than compare with them (`./dev accept`).
pub(crate) fn accepting() -> bool {
    std::env::var_os("OXOPS_ACCEPT").is_some()
}

/// A command that runs `program` in the folder of `inner`, with the variables that `inner` sets.
#[cfg(unix)]
pub(crate) fn wrapper(program: &str, inner: &Command) -> Command {
    let mut command = Command::new(program);
    command.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
    if let Some(folder) = inner.get_current_dir() {
        command.current_dir(folder);
    }
    command
}

/// A new user: an empty home folder, which is also where their commands run.
pub(crate) struct User {
    home: TempDir,
}

impl User {
    pub(crate) fn new() -> Self {
        Self { home: TempDir::new().expect("a temporary folder") }
    }

    /// A path in the home folder.
    pub(crate) fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(path)
    }

    /// A path in the folder where oxops keeps this user's replays, saves and add-ons.
    pub(crate) fn data(&self, path: &str) -> PathBuf {
        self.path("data/oxops").join(path)
    }

    /// This user's `config.toml`.
    pub(crate) fn config_file(&self) -> PathBuf {
        self.path("config/oxops/config.toml")
    }

    /// Writes a file in the home folder, making its folders, and gives its path.
    pub(crate) fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(path);
        std::fs::create_dir_all(path.parent().expect("a file has a folder")).expect("a writable home");
        std::fs::write(&path, content).expect("a writable home");
        path
    }

    /// `oxops` with these arguments, with no display and with the graphics drivers' checks on.
    pub(crate) fn command(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
        // `./dev windows` puts another build in its place.
        let other = std::env::var_os("OXOPS_TEST_BINARY");
        let mut command = Command::new(other.unwrap_or_else(|| env!("CARGO_BIN_EXE_oxops").into()));
        command
            .args(arguments)
            .current_dir(self.home.path())
            .env("XDG_CONFIG_HOME", self.path("config"))
            .env("XDG_DATA_HOME", self.path("data"))
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("LC_ALL", "C.UTF-8")
            .env("OXOPS_GPU_DEBUG", "1")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Runs `oxops` to its end.
    pub(crate) fn run(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Finished {
        self.command(arguments).output().expect("oxops starts").into()
    }
}

/// What a command left behind.
#[derive(Debug)]
pub(crate) struct Finished {
    /// The exit status; `None` if a signal ended it.
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

impl Finished {
    /// Asserts that it succeeded and logged no error.
    #[track_caller]
    pub(crate) fn succeeds(self) -> Self {
        assert!(self.status == Some(0) && !self.stderr.contains("error:"), "{self:#?}");
        self
    }

    /// Asserts exit status 1, with a message that holds all these words.
    #[track_caller]
    pub(crate) fn is_refused_with(&self, words: &[&str]) {
        assert!(self.status == Some(1) && words.iter().all(|word| self.stderr.contains(word)), "{self:#?}");
    }

    /// Each line of standard output, as JSON.
    #[track_caller]
    pub(crate) fn json_lines(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect("a line of JSON")).collect()
    }

    /// The last line of standard output, as JSON.
    #[track_caller]
    pub(crate) fn summary(&self) -> serde_json::Value {
        self.json_lines().pop().unwrap_or_else(|| panic!("no output: {self:#?}"))
    }
}
