//! Asking Cargo about the project, and having it build.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use serde_json::Value;

/// The project's folder.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is in the project")
}

/// A command that runs Cargo. What `cargo run` has told this program would make build scripts run again.
pub(crate) fn command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|it| name.to_string_lossy().starts_with(it)) {
            command.env_remove(name);
        }
    }
    command
}

/// The lines of JSON that Cargo prints.
fn ask(words: &str) -> anyhow::Result<Vec<Value>> {
    let mut cargo = command("cargo");
    let output = cargo.args(words.split_whitespace()).current_dir(root()).stderr(Stdio::inherit()).output();
    let output = output.context("cannot run cargo")?;
    ensure!(output.status.success(), "`cargo {words}` failed");
    Ok(String::from_utf8(output.stdout)?.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
}

/// Builds the game, if it is wanted, and these benchmarks, and gives the programs by the names of their targets.
/// It is one run of Cargo with every package that has a benchmark, so that no crate is built with two sets of features.
pub(crate) fn build(
    with_game: bool,
    names: &[&str],
    is_trial: bool,
) -> anyhow::Result<BTreeMap<String, PathBuf>> {
    if !with_game && names.is_empty() {
        return Ok(BTreeMap::new());
    }
    let (packages, profile) = (benchmarks()?, if is_trial { "dev" } else { "release" });
    let mut words =
        format!("build --locked --message-format json-render-diagnostics --profile {profile} -p oxops");
    words.extend(with_game.then_some(" --bin oxops"));
    words.extend(packages.values().map(|package| format!(" -p {package}")));
    for name in names {
        ensure!(packages.contains_key(*name), "no crate has a benchmark called {name}");
        words += &format!(" --bench {name}");
    }
    let program =
        |it: &Value| Some((it["target"]["name"].as_str()?.into(), it["executable"].as_str()?.into()));
    Ok(ask(&words)?.iter().filter_map(program).collect())
}

/// The package of each benchmark.
pub(crate) fn benchmarks() -> anyhow::Result<BTreeMap<String, String>> {
    let metadata = ask("metadata --no-deps --format-version 1")?.pop().context("cargo gave no metadata")?;
    let (mut found, name) =
        (BTreeMap::new(), |it: &Value| it["name"].as_str().unwrap_or_default().to_owned());
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let targets = package["targets"].as_array().into_iter().flatten();
        found.extend(targets.filter(|it| it["kind"][0] == "bench").map(|it| (name(it), name(package))));
    }
    Ok(found)
}
