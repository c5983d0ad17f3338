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
        ("rogue --seed 42 --export out", " --floor 4", "out/texture/shade.dds"),
        ("convert map.bd1 a.obj", "", "a.mtl"),
        ("convert map.bd1 a.toml", "", "a.toml"),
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
