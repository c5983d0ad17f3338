//! Checking files by path.

use std::path::Path;

use oxops_content::check::{Checker, FileKind, Report};
use oxops_formats::picture::{self, Picture};

use crate::support::*;

fn check(machine: &[Tree], path: &str) -> Report {
    Checker::new(&bare(machine), |_| Err("no sound".into())).check(Path::new(path))
}

fn texel() -> Vec<u8> {
    picture::write_bmp(&Picture::from_fn(1, 1, |_, _| [9; 4])).unwrap()
}

#[test]
fn a_missions_name_means_the_mission_even_beside_its_folder() {
    let library = installed(&[add_on("game/", "raid"), file("raid/notes.txt", "")], &[]);
    let report = Checker::new(&library, |_| Ok(())).check(Path::new("raid"));
    assert!(report.is_ok() && report.kind == FileKind::Mif, "{:?}", report.problems);
}

#[test]
fn a_description_is_followed_into_files_that_loading_only_names() {
    let report = check(
        &[
            file("m.mif", "m\nm\nmap.bd1\npoints.pd1\n1\n0\nprop.txt\n!\n!\n"),
            file("map.bd1", map(1, "wall.bmp")),
            file("points.pd1", points(duel())),
            file("prop.txt", "cow.x\ngone.bmp\n9\n9\nmoo.wav\n0"),
            ["wall.bmp", "cow.x", "moo.wav"].map(|name| file(name, "junk")).concat(),
        ],
        "m.mif",
    );
    let files: Vec<_> = report.problems.iter().map(|problem| problem.file.as_str()).collect();
    assert_eq!((report.is_ok(), files), (true, vec!["gone.bmp", "wall.bmp", "cow.x", "moo.wav"]));
}

#[test]
fn every_mission_of_a_zip_is_checked() {
    let report = check(
        &[file("p.zip", zip(&[add_on("", "a"), file("addon/b.mif", mif("b", "gone/"))].concat()))],
        "p.zip",
    );
    assert_eq!((report.is_ok(), report.figures, report.problems.len()), (false, vec![("missions", 2)], 1));
}

#[test]
fn text_files_are_told_apart_by_their_first_lines() {
    for (text, kind) in [
        ("cow.X\ncow.bmp\n1\n1\nmoo.wav\n0", FileKind::Prop),
        ("cow.x\rcow.bmp\r1\r1\rmoo.wav\r0", FileKind::Prop),
        ("1,1,0\n0,1,1\n1,1,1", FileKind::Grid),
        ("yard\n!\n1\nTrain.", FileKind::Briefing),
        ("Thank you\nfor\nplaying.", FileKind::Unknown),
    ] {
        let report = check(&[file("a.txt", text)], "a.txt");
        assert_eq!((report.kind, report.is_ok()), (kind, kind != FileKind::Unknown));
    }
}

#[test]
fn a_map_or_points_in_toml_are_checked_as_what_they_stand_for() {
    let library = bare(&[file("a.pd1", points(duel()[..2].to_vec()))]);
    let converted = oxops_content::convert(&library, Path::new("a.pd1"), Path::new("a.toml")).unwrap();
    let report = check(&[file("a.toml", converted.files[0].1.clone())], "a.toml");
    assert_eq!((report.kind, &report.figures[..]), (FileKind::Pd1, &[("points", 2)][..]));
    assert!(report.problems[0].message.contains("no player"));
}

#[test]
fn whatever_else_is_read_can_be_checked_too() {
    for (name, bytes, kind) in [
        ("wall.tex", texel(), FileKind::Picture),
        ("cow.OBJ", b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3".to_vec(), FileKind::Obj),
        ("plan.csv", b"1;0\n0;1".to_vec(), FileKind::Grid),
        ("plan.txt", b"1.0 0.0".to_vec(), FileKind::Grid),
    ] {
        let report = check(&[file(name, bytes)], name);
        assert_eq!((report.kind, report.problems), (kind, vec![]));
    }
    let slip = check(&[file("plan.txt", "101\n1O1")], "plan.txt");
    assert_eq!(texts(&slip.problems), [r#"plan.txt: line 2: expected 0 or 1, found "1O1""#]);
}

#[test]
fn a_lone_map_in_the_game_folder_names_textures_anywhere_in_it_but_not_beyond() {
    let problems = |texture: &str| {
        let machine = [
            file("game/data/a/map.bd1", map(1, texture)),
            file("game/data/b/in.bmp", texel()),
            file("out.bmp", texel()),
        ];
        Checker::new(&installed(&machine, &[]), |_| Ok(())).check(Path::new("game/data/a/map.bd1")).problems
    };
    assert_eq!(problems(r"..\b\in.bmp"), []);
    assert!(problems(r"..\..\..\out.bmp")[0].message.contains("outside"));
}

#[test]
fn files_that_the_sidecar_names_are_followed() {
    let rows = "[[tables.weapon]]\nid = 1\nmodel = 'gone.x'\ntexture = 'gun.bmp'\nsound = ''\n\
                [[tables.human_texture]]\nid = 0\npath = 'skin.bmp'";
    let pictures = [file("addon/gun.bmp", texel()), file("addon/skin.bmp", "junk")].concat();
    let report = check(&[add_on("", "m"), file("addon/m.toml", rows), pictures], "addon/m.mif");
    let mut files: Vec<_> = report.problems.iter().map(|problem| problem.file.as_str()).collect();
    files.sort_unstable();
    assert_eq!((report.is_ok(), files), (true, vec!["gone.x", "skin.bmp"]));
}

#[test]
fn numbers_that_a_spreadsheet_wrote_are_warned_of() {
    let problems = |text: &str| texts(&check(&[file("a.txt", text)], "a.txt").problems).concat();
    assert!(problems("!\n!\n20\n1,000\n!\n5").contains("line 4: expected only digits for the hit points"));
    assert!(problems("1,0;0,0\n0,0;1,0").contains("line 1: the commas are read as decimal commas"));
}

#[test]
fn the_users_tables_are_not_taken_for_a_sidecar() {
    let problems = |text: &str| texts(&check(&[file("tables.toml", text)], "tables.toml").problems).concat();
    assert_eq!(problems("[[weapon]]\nid = 1\ndamage = 5"), "");
    assert!(problems("[[weapon]]\nid = 1\npellets = 99").contains("line 3: weapon[1].pellets"));
}

#[test]
fn a_file_of_the_wrong_kind_is_named_for_what_it_is() {
    let two_maps = "m\nm\nyard/map.bd1\nyard/map.bd1";
    for (name, text, words) in [
        ("m.mif", two_maps, "line 4: expected the path of a .pd1"),
        ("config.toml", "[graphics]\nwidth = 800", "--config"),
        ("a.zip", "Rar!", "another kind of file"),
        ("a.txt", "", "the file is empty"),
    ] {
        let problems = texts(&check(&[yard("yard"), file(name, text)], name).problems).concat();
        assert!(problems.contains(words), "{problems}");
    }
}

#[test]
fn a_mission_that_becomes_a_model_is_said_to_lose_all_but_its_blocks() {
    let library = bare(&[add_on("game/", "raid")]);
    let is_told = |input: &str, output: &str| {
        let converted = oxops_content::convert(&library, Path::new(input), Path::new(output)).unwrap();
        converted.warnings.iter().any(|warning| warning.message.contains("only the blocks go"))
    };
    let told = ["a.glb", "a.gltf", "a.obj", "a.x", "a.map"].map(|it| is_told("game/addon/raid.mif", it));
    assert_eq!(told, [true, true, true, true, false]);
    assert!(!is_told("game/addon/raid/map.bd1", "a.glb"));
}
