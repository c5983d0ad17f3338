//! The guide in docs/plugins.md, followed to the letter in a folder outside the workspace.

use std::process::Command;

use super::{file_name, home_of, run};
use crate::support::{User, project};

#[test]
fn the_guide_leads_from_an_empty_folder_to_a_plugin_that_acts() {
    let guide = std::fs::read_to_string(project("docs/plugins.md")).unwrap();
    let block_after = |heading: &str| {
        guide.split_once(heading).unwrap().1.split("```").nth(1).unwrap().split_once('\n').unwrap().1
    };
    let user = User::new();
    let checkout = project("").display().to_string();
    user.write("sturdy/Cargo.toml", block_after("`Cargo.toml`").replace("/path/to/oxops/", &checkout));
    user.write("sturdy/src/lib.rs", block_after("`src/lib.rs`"));

    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--release", "--offline", "--target-dir", "target"])
        .current_dir(user.path("sturdy"));
    let built = cargo.output().unwrap();
    let said = String::from_utf8_lossy(&built.stderr);
    assert!(built.status.success() && !said.contains("warning"), "{said}");
    std::fs::copy(
        user.path("sturdy/target/release").join(file_name("oxops_sturdy")),
        home_of(&user, "sturdy"),
    )
    .unwrap();
    run(&user, "plugins check sturdy --timeout 600", &[]).succeeds();

    user.write(user.config_file(), block_after("`config.toml`"));
    run(&user, "sim free:01-training --ticks 1 --trace trace.jsonl", &[]).succeeds();
    let trace = std::fs::read_to_string(user.path("trace.jsonl")).unwrap();
    let most_hp = |line: &str| {
        let state: serde_json::Value = serde_json::from_str(line).unwrap();
        state["humans"].as_array().unwrap().iter().filter_map(|human| human["hp"].as_i64()).max().unwrap()
    };
    let by_tick: Vec<_> = trace.lines().map(most_hp).collect();
    assert!(by_tick[0] < 5000 && by_tick[1] == 5000, "{by_tick:?}");
}
