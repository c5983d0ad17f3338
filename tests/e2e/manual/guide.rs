//! "Your first plugin", followed to the letter in a folder outside the workspace.

use std::process::Command;

use super::page::Page;
use super::shell::Shell;
use crate::support::{Display, project, read_trace};

pub(super) const PAGE: &str = "docs/plugins.md";

#[test]
fn the_guide_leads_from_an_empty_folder_to_a_plugin_that_acts() {
    let mut steps = Page::read(PAGE).examples;
    steps.retain(|example| example.kind.ends_with("guide"));
    let [manifest, source, commands, settings] = &steps[..] else { panic!("the guide has four steps") };
    let display = Display::start();
    let shell = Shell::new(&display);
    let user = &shell.user;
    user.write("Cargo.toml", manifest.text.replace("/path/to/oxops/", &project("").display().to_string()));
    user.write("src/lib.rs", &source.text);

    // Cargo needs the real home, where it keeps its crates.
    let (build, install) = commands.text.strip_prefix("cargo ").unwrap().split_once('\n').unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(build.split(' ')).args(["--offline", "--target-dir", "target"]).current_dir(user.path(""));
    let built = cargo.output().unwrap();
    let said = String::from_utf8_lossy(&built.stderr);
    assert!(built.status.success() && !said.contains("warning"), "{said}");
    shell.run(install);

    user.write(user.config_file(), &settings.text);
    user.run(["sim", "01-training", "--ticks", "1", "--trace", "trace.jsonl"]).succeeds();
    let most_hp = |state: &serde_json::Value| {
        state["humans"].as_array().unwrap().iter().filter_map(|human| human["hp"].as_i64()).max().unwrap()
    };
    let by_tick: Vec<_> = read_trace(user.path("trace.jsonl")).iter().map(most_hp).collect();
    assert!(by_tick[0] < 5000 && by_tick[1] == 5000, "{by_tick:?}");

    let aborting = cargo.env("CARGO_PROFILE_RELEASE_PANIC", "abort").output().unwrap();
    assert!(String::from_utf8_lossy(&aborting.stderr).contains("a plugin's panic would end the game"));
}
