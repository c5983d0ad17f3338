//! `oxops rogue`: exported floors, and the recordings of played ones.

use crate::support::{Display, Running, User, eventually};

#[test]
fn an_exported_floor_is_whole_and_the_same_each_time() {
    let user = User::new();
    let export = |floor: &str, folder: &str| {
        let folder = user.path(folder);
        user.run(["rogue", "--seed", "42", "--floor", floor, "--export", folder.to_str().unwrap()])
            .succeeds();
        folder
    };
    let [first, again, last] = [("3", "a/new"), ("3", "b"), ("10", "c")].map(|(floor, to)| export(floor, to));
    assert!(first.join("texture/kit.bmp").is_file());
    for file in ["mission.mif", "mission.bd1", "mission.pd1", "mission.toml"] {
        let [first, again, last] = [&first, &again, &last].map(|it| std::fs::read(it.join(file)).unwrap());
        assert!(first == again && first != last, "{file}");
    }
    for mission in [first, last].map(|folder| folder.join("mission.mif")) {
        let report = user.run(["check", "--json", mission.to_str().unwrap()]).succeeds().summary();
        assert_eq!(report["problems"], serde_json::json!([]), "{report}");
        assert!(mission.with_file_name("texture/kit.bmp").is_file());
    }
}

#[test]
fn a_wrong_floor_or_folder_is_refused() {
    let user = User::new();
    let file = user.write("taken", "");
    let folder = file.to_str().unwrap();
    assert_eq!(user.run(["rogue", "--floor", "11", "--export", folder]).status, Some(2));
    assert_eq!(user.run(["rogue", "--floor", "1"]).status, Some(2));
    user.run(["rogue", "--export", folder]).is_refused_with(&["cannot write", "taken"]);
}

#[test]
fn a_run_that_is_killed_leaves_a_replay_that_verifies() {
    let (user, display) = (User::new(), Display::start());
    let mut command = user.command(["rogue", "--seed", "42"]);
    let settings =
        ["graphics.renderer=gl", "graphics.width=320", "graphics.height=240", "audio.backend=null"];
    command.args(settings.iter().flat_map(|setting| ["--set", setting]));
    display.host(&mut command);
    let mut game = Running::start(&mut command);
    // The file grows by the header, and then by a second of play at a time.
    let files = || std::fs::read_dir(user.data("replays")).into_iter().flatten().flatten();
    let length = || files().map(|file| file.metadata().unwrap().len()).sum::<u64>();
    for _ in 0..3 {
        let before = length();
        eventually("the recording grow", || length() > before);
    }
    game.child.kill().unwrap();
    game.child.wait().unwrap();

    let verified = user.verify(&user.only_file_in("replays"));
    assert!(verified.stderr.contains("cut short"), "{}", verified.stderr);
    assert!(verified.summary()["ticks"].as_u64().unwrap() >= 33);
}
