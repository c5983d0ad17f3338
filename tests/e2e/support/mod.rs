//! What the end-to-end tests share.

pub(crate) mod child;
mod display;
pub(crate) mod duel;
pub(crate) mod plugins;
mod running;
pub(crate) mod stand_ins;
mod user;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use display::Display;
use oxops_content::{Library, LibraryOptions};
use oxops_port::files::MemoryFiles;
pub(crate) use running::{Running, figure};
pub(crate) use user::{Finished, User};

/// Only a hang takes this long, however busy the machine is.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

/// A path in the checkout.
pub(crate) fn project(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A sample file from beside the checkout. A test that needs one is marked `ignore`, as CONTRIBUTING.md says.
pub(crate) fn sample(path: &str) -> PathBuf {
    let full = project("../shared/samples").join(path);
    assert!(full.exists(), "there is no {}", full.display());
    full
}

/// Whether this run should rewrite stored results rather than compare with them (`./dev accept`).
pub(crate) fn accepting() -> bool {
    std::env::var_os("OXOPS_ACCEPT").is_some()
}

/// Sends a signal, and tells whether that worked. It asks the shell, as a bare system has no `kill` program.
pub(crate) fn signal(process: u32, name: &str) -> bool {
    let line = format!("kill -s {name} {process}");
    Command::new("sh").args(["-c", &line]).status().is_ok_and(|status| status.success())
}

/// What a folder holds, in order.
pub(crate) fn entries(folder: &Path) -> Vec<PathBuf> {
    let listed = std::fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<_> = listed.map(|entry| entry.expect("a readable folder").path()).collect();
    paths.sort();
    paths
}

/// The states in a file that `oxops sim --trace` wrote.
pub(crate) fn read_trace(path: impl AsRef<Path>) -> Vec<serde_json::Value> {
    let text = std::fs::read_to_string(path).expect("a trace");
    text.lines().map(|line| serde_json::from_str(line).expect("a line of JSON")).collect()
}

/// What cargo prints about the checkout.
pub(crate) fn cargo(arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split(' ')).arg("--locked").current_dir(project(""));
    let output = command.env("CARGO_RESOLVER_FEATURE_UNIFICATION", "selected").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The free pack and no other game data.
pub(crate) fn free_library() -> Library {
    let options = LibraryOptions { free_pack: oxops_frontend::FREE_PACK, ..LibraryOptions::default() };
    Library::new(Arc::new(MemoryFiles::default()), options).expect("the free pack opens")
}

/// Tries until `attempt` succeeds.
#[track_caller]
pub(crate) fn eventually(what: &str, mut attempt: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !attempt() {
        assert!(Instant::now() < deadline, "never saw {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}
