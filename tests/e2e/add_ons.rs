//! Installing, listing and checking add-ons on a real disk.

use serde_json::json;

use crate::support::{Finished, User, project};

/// Installs a small mission under a folder of the home, as `addon/raid.mif`.
fn install(user: &User, game: &str, name: &str) {
    for file in ["map.bd1", "points.pd1"] {
        let bytes = std::fs::read(project("tests/inputs/missions/shift-jis/addon/yard").join(file)).unwrap();
        user.write(format!("{game}/addon/yard/{file}"), bytes);
    }
    let description = format!(
        "{name}\r\nA raid\r\naddon\\yard\\map.bd1\r\naddon\\yard\\points.pd1\r\n1\r\n0\r\n!\r\n!\r\n!"
    );
    user.write(format!("{game}/addon/raid.mif"), description);
}

#[test]
fn the_users_own_folder_needs_no_setting() {
    let user = User::new();
    install(&user, ".local/share/oxops", "Raid");
    assert_eq!(user.run(["missions", "--json"]).succeeds().summary()["name"], "Raid");
    assert_eq!(user.run(["sim", "raid", "--ticks=3"]).succeeds().summary()["ticks"], 3);
    user.run(["sim", "Raidd", "--ticks=3"]).is_refused_with(&["did you mean \"Raid\""]);
    user.run(["missions", "--data=nowhere"]).is_refused_with(&["nowhere", "game folder"]);
}

#[test]
fn an_authors_text_cannot_steer_the_terminal() {
    let user = User::new();
    install(&user, "game", "\x1b[2JRaid");
    user.write("game/addon/bad.mif", "Bad\nBad\n\x1b[31m.bd1\np.pd1");
    for arguments in
        [&["missions", "--data=game"][..], &["check", "game/addon/bad.mif"], &["sim", "game/addon/bad.mif"]]
    {
        let finished = user.run(arguments);
        let output = finished.stdout + finished.stderr.as_str();
        assert!(output.contains(r"\u{1b}[") && !output.contains('\x1b'), "{output}");
    }
}

#[test]
fn check_gives_a_line_for_every_file_and_fails_if_any_does() {
    let user = User::new();
    install(&user, "game", "Raid");
    let finished = user.run(["check", "--json", "gone.x", "game/addon/raid.mif", "game"]);
    finished.is_refused_with(&["gone.x"]);
    let verdicts: Vec<_> =
        finished.json_lines().iter().map(|line| json!([line["file"], line["ok"]])).collect();
    assert_eq!(json!(verdicts), json!([["gone.x", false], ["game/addon/raid.mif", true], ["game", false]]));
}

#[test]
fn the_free_missions_have_no_problem() {
    let user = User::new();
    let missions = user.run(["missions", "--json"]).succeeds().json_lines();
    let ids = missions.iter().map(|mission| mission["id"].as_str().unwrap());
    for line in user.run(["check", "--json"].into_iter().chain(ids)).succeeds().json_lines() {
        assert_eq!(line["problems"], json!([]), "{}", line["file"]);
    }
}

#[cfg(unix)]
#[test]
fn the_users_links_are_followed_and_do_not_trap_the_search() {
    use std::os::unix::fs::symlink;
    let user = User::new();
    install(&user, "disk", "Raid");
    user.write("game/readme.txt", "");
    symlink(user.path("disk/addon"), user.path("game/addon")).unwrap();
    symlink(".", user.path("disk/addon/loop")).unwrap();

    user.run(["sim", "game/addon/raid.mif", "--ticks=1"]).succeeds();
    let listed = user.run(["missions", "--data=game"]).succeeds();
    assert_eq!((listed.stdout.matches("Raid").count(), &*listed.stderr), (1, ""));
}

#[test]
fn an_archive_that_cannot_be_opened_says_what_to_do() {
    let user = User::new();
    user.write("game/addon/raid.rar", "Rar!");
    let listed = user.run(["missions", "--json", "--data=game"]).succeeds().summary();
    assert!(listed["name"] == "raid.rar" && listed["title"].to_string().contains("unpack this"), "{listed}");
    user.run(["sim", "game/addon/raid.rar"]).is_refused_with(&["raid.rar", "unpack this"]);
    user.run(["check", "--json", "game/addon/raid.rar"]).is_refused_with(&["raid.rar", "unpack this"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_systems_language_hints_at_korean() {
    let user = User::new();
    let description = std::fs::read(project("tests/inputs/missions/cp949/addon/mission.mif")).unwrap();
    user.write("game/addon/mission.mif", description);
    let listed = user.command(["missions", "--json", "--data=game"]).env("LANGUAGE", "ko_KR").output();
    assert_eq!(Finished::from(listed.unwrap()).succeeds().summary()["name"], "겨울 초소");
}
