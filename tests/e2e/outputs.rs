//! A command replaces its own earlier output and nothing else, and what it writes is safe to print.

use std::fs;

use crate::support::{Finished, User, project};

fn run(user: &User, line: &str) -> Finished {
    user.run(line.split(' '))
}

#[test]
fn a_command_runs_again_onto_its_own_output_but_not_onto_another_file() {
    let map = project("tests/inputs/missions/letter-case/addon/OldMill/Map.bd1");
    let shot = "shot 01-training --size 32x32 --set graphics.renderer=gl --out a.png";
    for (first, again, file) in [
        ("sim 01-training --ticks 2 --record a.oxr", " --seed 3", "a.oxr"),
        ("sim 01-training --ticks 2 --trace a.jsonl", " --seed 3", "a.jsonl"),
        (shot, " --no-hud", "a.png"),
        ("rogue --seed 42 --export out", " --floor 4", "out/mission.pd1"),
        ("rogue --seed 42 --export out", " --floor 4", "out/texture/kit.bmp"),
        ("convert map.bd1 a.obj", "", "a.mtl"),
        ("manual share", "", "share/zsh/site-functions/_oxops"),
    ] {
        let user = User::new();
        fs::copy(&map, user.path("map.bd1")).unwrap();
        run(&user, first).succeeds();
        run(&user, &format!("{first}{again}")).succeeds();
        user.write(file, "title = 'my own work'");
        run(&user, first).is_refused_with(&[file.rsplit('/').next().unwrap(), "replace"]);
        assert_eq!(fs::read_to_string(user.path(file)).unwrap(), "title = 'my own work'", "{first}");
    }
}

fn copies(user: &User) -> Vec<Vec<u8>> {
    let mut paths = crate::support::entries(&user.path(""));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "bak"));
    paths.sort_by_key(|path| path.as_os_str().len());
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

#[test]
fn convert_keeps_whatever_is_not_its_own_unchanged_output_once() {
    for output in ["a.obj", "a.gltf", "a.toml", "a.bd1", "a.x"] {
        let user = User::new();
        let convert = |plan: &str| {
            user.write("plan.txt", plan);
            run(&user, &format!("convert plan.txt {output}")).succeeds().stderr
        };
        assert_eq!([convert("11"), convert("101")], ["", ""]);
        for work in ["my work", "my work", "more work"] {
            user.write(output, work);
            assert!(convert("11").contains(".bak"), "{output}");
            assert_eq!(convert("101"), "");
        }
        assert_eq!(copies(&user), [&b"my work"[..], b"more work"], "{output}");
    }
}

#[test]
fn convert_keeps_its_input_and_points_that_a_map_would_replace() {
    let user = User::new();
    user.write("plan.txt", "11");
    fs::copy(project("tests/convert/points-1.toml"), user.path("points.toml")).unwrap();
    run(&user, "convert plan.txt a.x").succeeds();
    let model = [fs::read(user.path("a.x")).unwrap(), b"// mine\n".to_vec()].concat();
    user.write("a.x", &model);
    run(&user, "convert a.x a.x").succeeds();
    run(&user, "convert points.toml a.toml").succeeds();
    let points = fs::read(user.path("a.toml")).unwrap();
    run(&user, "convert plan.txt a.toml").succeeds();
    assert_eq!(copies(&user), [model, points]);
}

#[test]
fn an_obj_is_refused_beside_anothers_materials_even_if_it_has_none() {
    let user = User::new();
    user.write("plan.txt", "11");
    user.write("a.mtl", "newmtl mine");
    run(&user, "convert plan.txt a.obj").is_refused_with(&["a.mtl"]);
    assert!(!user.path("a.obj").exists());
}

#[test]
fn a_played_replay_is_refused_and_one_of_version_1_is_kept() {
    let (user, line) = (User::new(), "sim 01-training --ticks 2 --record a.oxr");
    let played = fs::read(project("core/sim/tests/fixtures/commands-v2.oxr")).unwrap();
    user.write("a.oxr", &played);
    run(&user, line).is_refused_with(&["a.oxr", "not replaced"]);
    assert_eq!(fs::read(user.path("a.oxr")).unwrap(), played);

    let old = fs::read(project("tests/released/replays/02-assault.oxr")).unwrap();
    user.write("a.oxr", &old);
    assert!(run(&user, line).succeeds().stderr.contains("a.oxr.bak"));
    run(&user, line).succeeds();
    assert_eq!(copies(&user), [old]);
}

#[test]
fn a_screenshot_is_refused_and_an_unmarked_picture_of_ours_is_kept() {
    use oxops_formats::picture::{self, Picture};
    let (user, line) = (User::new(), "shot 01-training --size 32x32 --set graphics.renderer=gl --out a.png");
    let dot = Picture { width: 1, height: 1, rgba: vec![9; 4] };
    let [screenshot, shot] = ["screenshot", "shot"].map(|it| picture::write_marked_png(&dot, it).unwrap());
    let unmarked = picture::write_png(&dot).unwrap();
    for other in [screenshot, [&shot[..], b"edited"].concat(), [&unmarked[..], b"edited"].concat()] {
        user.write("a.png", other);
        run(&user, line).is_refused_with(&["a.png", "not replaced"]);
    }
    user.write("a.png", &unmarked);
    run(&user, line).succeeds();
    assert_eq!(picture::read(&fs::read(user.path("a.png")).unwrap()).unwrap().width, 32);
    assert_eq!(copies(&user), [unmarked]);
}

#[cfg(unix)]
#[test]
fn settings_that_hold_a_password_become_private_at_any_start() {
    use std::os::unix::fs::PermissionsExt;
    for (text, mode) in
        [("server.password = 'a'", 0o600), ("plugin.a.key = 'a'", 0o600), ("game.blood = false", 0o644)]
    {
        let user = User::new();
        let file = user.write(user.config_file(), text);
        fs::set_permissions(&file, fs::Permissions::from_mode(0o644)).unwrap();
        run(&user, "missions").succeeds();
        assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, mode, "{text}");
    }
}

#[test]
fn check_names_an_encoding_that_it_has_detected() {
    let user = User::new();
    let mif = project("tests/inputs/missions/cp949/addon/mission.mif");
    let printed = user.run(["check".as_ref(), mif.as_os_str()]).succeeds().stdout;
    assert!(
        printed.contains("mission.mif was read as EUC-KR; if it is garbled, set files.encoding"),
        "{printed}"
    );
    user.write("a.msg", b"\x96\xe9");
    assert_eq!(run(&user, "check a.msg --json").summary()["encodings"]["a.msg"], "Shift_JIS");
    assert!(!run(&user, "check a.msg --set files.encoding=shift_jis").stdout.contains("note"));
}

#[test]
fn an_export_that_is_refused_writes_nothing() {
    let user = User::new();
    user.write("out/mission.mif", "my mission");
    run(&user, "rogue --export out").is_refused_with(&["mission.mif"]);
    assert_eq!(fs::read_dir(user.path("out")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_trace_can_go_down_a_pipe() {
    let lines = run(&User::new(), "sim 01-training --ticks 2 --trace /dev/stdout").succeeds().json_lines();
    assert_eq!(lines.len(), 4);
}

#[test]
fn no_output_passes_on_a_terminal_or_direction_control() {
    const NAME: &str = "a\u{9b}2J\u{7f}\u{202e}\u{200f}b";
    let user = User::new();
    let is_plain = |text: &str| !text.contains(['\u{9b}', '\u{7f}', '\u{202e}', '\u{200f}']);
    user.write(user.data("addon/odd.mif"), format!("\u{feff}{NAME}\n{NAME}\nmap.bd1\npoints.pd1\n"));
    let listed = run(&user, "missions --json").succeeds();
    assert!(is_plain(&listed.stdout) && listed.json_lines().iter().any(|line| line["name"] == NAME));

    let mut map = oxops_formats::bd1::BlockFile::default();
    map.blocks.push(oxops_formats::bd1::Block::cuboid([0.0; 3], [9.0; 3], 0));
    map.textures[0] =
        oxops_formats::bd1::TextureName::new(NAME, oxops_formats::text::Encoding::UTF_8).unwrap();
    user.write(format!("{NAME}.bd1"), oxops_formats::bd1::write(&map).unwrap());
    for (output, file) in [("a.obj", "a.obj"), ("a.obj", "a.mtl"), ("a.gltf", "a.gltf"), ("a.toml", "a.toml")]
    {
        run(&user, &format!("convert {NAME}.bd1 {output} --set files.encoding=utf-8")).succeeds();
        assert!(is_plain(&fs::read_to_string(user.path(file)).unwrap()), "{file}");
    }
}
