//! The files in `tests/released`, which oxops 0.1.0 wrote.

use std::fs;

use crate::support::{User, project};

/// If a free mission has changed, keep its released files: see `core/content/src/migration/released.rs`.
#[test]
fn the_released_replays_play_to_the_same_end() {
    let (user, folder) = (User::new(), project("tests/released"));
    let list = fs::read_to_string(folder.join("summaries.txt")).unwrap();
    let lines: Vec<_> = list.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(lines.len(), 17);
    for (name, expected) in lines.into_iter().map(|line| line.split_once(' ').unwrap()) {
        let mut arguments = vec!["replay".into(), folder.join(name), "--verify".into()];
        if name == "replays/add-on.oxr" {
            arguments.extend(["--mission".into(), folder.join("addon/raid.mif")]);
        }
        let replayed = user.run(arguments).succeeds();
        assert!(replayed.stderr.contains("checksums were not compared"), "{name}: {replayed:?}");
        let expected: serde_json::Value = serde_json::from_str(expected).unwrap();
        for field in ["ticks", "status", "alive"] {
            assert_eq!(replayed.summary()[field], expected[field], "{name}: {field}");
        }
    }
}
