//! Installing, listing and checking add-ons on a real disk.

use serde_json::json;

use crate::support::{User, project};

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
        let output = finished.stdout + &finished.stderr;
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
fn links_neither_leave_the_game_folder_nor_trap_the_search() {
    use std::os::unix::fs::symlink;
    let user = User::new();
    install(&user, "game", "Raid");
    install(&user, "private", "Private");
    std::fs::remove_file(user.path("game/addon/yard/map.bd1")).unwrap();
    symlink(user.path("private/addon/yard/map.bd1"), user.path("game/addon/yard/map.bd1")).unwrap();
    symlink(user.path("private/addon/raid.mif"), user.path("game/addon/linked.mif")).unwrap();
    symlink(user.path("private/addon"), user.path("game/addon/linked")).unwrap();
    symlink(".", user.path("game/addon/loop")).unwrap();

    user.run(["sim", "game/addon/raid.mif", "--ticks=1"]).is_refused_with(&["map.bd1", "outside"]);
    let listed = user.run(["missions", "--data=game"]).succeeds();
    assert!(listed.stdout.contains("Raid") && !listed.stdout.contains("Private"), "{listed:?}");
    assert!(listed.stderr.contains("linked.mif"), "{listed:?}");
}
