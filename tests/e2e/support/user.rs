//! A user of the program, with a home of their own.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

use super::entries;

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
        self.path(".local/share/oxops").join(path)
    }

    /// This user's `config.toml`.
    pub(crate) fn config_file(&self) -> PathBuf {
        self.path(".config/oxops/config.toml")
    }

    /// Writes a file in the home folder, making its folders, and gives its path.
    pub(crate) fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(path);
        std::fs::create_dir_all(path.parent().expect("a file has a folder")).expect("a writable home");
        std::fs::write(&path, content).expect("a writable home");
        path
    }

    /// The one file in a folder of this user's data.
    #[track_caller]
    pub(crate) fn only_file_in(&self, folder: &str) -> PathBuf {
        let [file] = entries(&self.data(folder)).try_into().expect("just one file");
        file
    }

    /// Makes a command run as this user, with no display and with the graphics drivers' checks on.
    pub(crate) fn confine<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .current_dir(self.home.path())
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            // All users share it, so that the drivers compile each shader once.
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
            .env("LC_ALL", "C.UTF-8")
            .env("OXOPS_GPU_DEBUG", "1")
            .env("OXOPS_NO_MDNS", "1")
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_DATA_HOME")
            .env_remove("PULSE_SERVER")
            .env_remove("PULSE_RUNTIME_PATH")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
    }

    /// `oxops` with these arguments.
    pub(crate) fn command(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
        let mut command = Command::new(program());
        self.confine(&mut command).args(arguments);
        command
    }

    /// A line for `sh`, in which `oxops` is the program under test.
    pub(crate) fn shell(&self, line: &str) -> Command {
        let mut command = Command::new("sh");
        let folder = self.path("bin");
        if std::fs::create_dir(&folder).is_ok() {
            std::os::unix::fs::symlink(program(), folder.join("oxops")).expect("a writable home");
        }
        let path = format!("{}:{}", folder.display(), std::env::var("PATH").expect("a PATH"));
        self.confine(&mut command).args(["-c", line]).env("PATH", path);
        command
    }

    /// One command in a terminal of 60 columns and 20 rows. Standard input is its keyboard and standard output
    /// its screen; the log goes round it.
    pub(crate) fn terminal(&self, line: &str) -> Command {
        let mut command =
            self.shell(r#"exec script -qec "stty cols 60 rows 20; exec $LINE 2>&3" /dev/null 3>&2"#);
        command.env("LINE", line).env("SHELL", "/bin/sh").stdin(Stdio::piped());
        command
    }

    /// Runs `oxops` to its end.
    pub(crate) fn run(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Finished {
        self.command(arguments).output().expect("oxops starts").into()
    }

    /// Asserts that a replay verifies.
    #[track_caller]
    pub(crate) fn verify(&self, replay: &Path) -> Finished {
        self.run(["replay".as_ref(), replay.as_os_str(), "--verify".as_ref()]).succeeds()
    }
}

/// The program under test. `./dev windows` puts another build in its place.
fn program() -> PathBuf {
    std::env::var_os("OXOPS_TEST_BINARY").map_or(env!("CARGO_BIN_EXE_oxops").into(), PathBuf::from)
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
