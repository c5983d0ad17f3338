//! The host of docs/porting.md, built in a folder outside the workspace.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::Command;

const PAGE: &str = include_str!("../../../docs/porting.md");
const PICTURE_BYTES: usize = 320 * 240 * 4;

fn block(kind: &str) -> &'static str {
    PAGE.split_once(&format!("```{kind}\n")).unwrap().1.split_once("```").unwrap().0
}

/// The build of the frontend that Cargo made last before this test. Cargo itself would compile the whole engine
/// again for a package outside the workspace.
fn frontend_library() -> PathBuf {
    let (test, made) =
        (std::env::current_exe().unwrap(), |path: &PathBuf| path.metadata().unwrap().modified().ok());
    let is_frontend = |name: &str| name.starts_with("liboxops_frontend-") && name.ends_with(".rlib");
    let beside = test.parent().unwrap().read_dir().unwrap().map(Result::unwrap);
    let builds =
        beside.filter(|entry| is_frontend(&entry.file_name().to_string_lossy())).map(|entry| entry.path());
    builds.filter(|path| made(path) <= made(&test)).max_by_key(made).unwrap()
}

#[test]
fn the_host_of_the_manual_is_short_and_plays_a_mission() {
    let (source, dependencies) =
        (block("rust host"), block("toml host").split_once("[dependencies]\n").unwrap().1);
    assert_eq!(dependencies, "oxops-frontend = { path = \"/path/to/oxops/frontend\" }\n");
    assert!(source.lines().count() < 60);

    let (folder, library) = (tempfile::tempdir().unwrap(), frontend_library());
    std::fs::write(folder.path().join("main.rs"), source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["main.rs", "--edition=2024", "-Dwarnings", "-Cstrip=debuginfo"]).current_dir(&folder);
    rustc.arg(format!("--extern=oxops_frontend={}", library.display()));
    let built = rustc.arg(format!("-Ldependency={}", library.parent().unwrap().display())).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));

    let film = Command::new(folder.path().join("main")).current_dir(&folder).output().unwrap();
    assert!(film.status.success(), "{}", String::from_utf8_lossy(&film.stderr));
    assert_eq!(film.stdout.len(), 76 * PICTURE_BYTES, "three seconds, and the frame that closes");
    let last_second: HashSet<_> = film.stdout.chunks(PICTURE_BYTES).skip(50).take(25).collect();
    assert_eq!(last_second.len(), 25, "the player walks");
    let colours = |picture: &[u8]| picture.chunks(4).collect::<HashSet<_>>().len();
    assert!(last_second.iter().all(|picture| colours(picture) > 1000), "the map is drawn");
}
