//! From a description to a mission.

use std::sync::Arc;

use oxops_content::{LibraryOptions, Source};
use oxops_formats::pd1::Point;
use oxops_formats::text::Encoding;
use oxops_port::files::{MemoryFiles, Storage};

use crate::support::*;

#[test]
fn the_map_is_found_wherever_authors_put_it() {
    for (description, written, folder) in [
        ("game/addon/m.mif", r".\addon\X\", "game/addon/x"),
        ("game/ADDON/deep/er/m.mif", r"\addon\\x/", "game/ADDON/x"),
        ("game/addon/pack/m.mif", r"addon\x\", "game/addon/pack/x"),
        ("game/addon/pack/m.mif", r"..\x\", "game/addon/x"),
        ("game/addon/m.mif", r"data\map2\", "game/data/map2"),
        ("game/addon/m.mif", r"C:\Program Files\xops\addon\x\", "game/addon/x"),
        ("game/addon/m.mif", r"addon\表\", "game/addon/表"),
        ("work/m.mif", "", "work"),
        ("work/m.mif", r"addon\x\", "work/x"),
        ("work/m.mif", r"addon\x\", "work/addon/x"),
        ("work/m.mif", r"addon\x\", "work"),
    ] {
        let mission = bare(&[file(description, mif("m", written)), yard(folder)]).load(description);
        let mission = mission.unwrap_or_else(|error| panic!("{written} in {description}: {error}"));
        assert_eq!((mission.scenario().points.len(), mission.problems), (4, vec![]));
    }
}

#[test]
fn textures_are_found_from_the_maps_folder() {
    for (name, place) in [
        ("Wall.BMP", "game/addon/m/wall.bmp"),
        (r"..\..\data\map2\a.bmp", "game/data/map2/a.bmp"),
        (r"C:\work\tex\a.bmp", "game/addon/m/tex/a.bmp"),
        (r"C:\xops\data\map2\a.bmp", "game/data/map2/a.bmp"),
    ] {
        let library =
            bare(&[add_on("game/", "m"), file("game/addon/m/map.bd1", map(1, name)), file(place, "picture")]);
        let mission = library.load("game/addon/m.mif").unwrap();
        assert_eq!(mission.layers.read(mission.textures[0].as_ref().unwrap()).unwrap(), b"picture", "{name}");
        assert_eq!((&mission.textures[1], mission.problems), (&None, vec![]));
    }
}

#[test]
fn each_missing_extra_gets_one_warning() {
    let library = bare(&[
        file("m.mif", "m\nm\nmap.bd1\npoints.pd1\n1\n0\nprop.txt\nphoto.jpg\n.\\PHOTO.JPG\n"),
        file("map.bd1", map(1, "wall.bmp")),
        file("points.pd1", points([duel(), vec![Point::new(18, 0, 0, -100)]].concat())),
    ]);
    let files: Vec<_> =
        library.load("m.mif").unwrap().problems.into_iter().map(|problem| problem.file).collect();
    assert_eq!(files, ["wall.bmp", "points.msg", "prop.txt", "photo.jpg"]);
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    let good = add_on("game/", "m");
    let with = |path, bytes: &[u8]| bare(&[good.clone(), file(path, bytes)]);
    let mission = "game/addon/m.mif";
    assert_refused(&with("game/addon/m/map.bd1", &map(2, "")[..700]), mission, &["m/map.bd1", "cut short"]);
    assert_refused(&with(mission, &mif("m", r"data\gone\")), mission, &["data/gone/map.bd1", "no such file"]);
    assert_refused(&with(mission, b""), mission, &["m.mif", "line 3", ".bd1"]);
    assert_refused(&with(mission, &vec![b'a'; 1 << 20]), mission, &["m.mif", "limit"]);
    assert_refused(&bare(&[good]), "game/addon/n.mif", &["n.mif", "no such file"]);
}

#[test]
fn the_setting_overrules_the_game_folders_language() {
    let korean = Encoding::KOREAN.encode("겨울\n\nmap.bd1\npoints.pd1").unwrap();
    let machine = [
        file("game/addon/m.mif", korean),
        yard("game/addon"),
        file("game/Config-OpenXOPS.ini", "[Game]\nLanguage = 1"),
    ];
    assert_eq!(bare(&machine).load("game/addon/m.mif").unwrap().description.short_name, "겨울");
    let options = LibraryOptions { encoding: Some(Encoding::UTF_8), ..LibraryOptions::default() };
    let mission = with_options(&machine, options).unwrap().load("game/addon/m.mif").unwrap();
    assert!(texts(&mission.problems)[0].contains("files.encoding"));
}

#[test]
fn an_official_mission_gets_its_briefing_and_options() {
    let library = installed(
        &[
            file("game/data/map0/TEMP.BD1", map(1, "")),
            file("game/data/map0/tr.pd1", points(duel())),
            file("game/data/map0/tr.txt", "yard\r\n!\r\n4\r\nTrain."),
            file("game/data/map0/tr.msg", "Hello\r\nBye"),
            file("game/data/briefing/yard.bmp", ""),
            file("game/config.dat", [10; 47]),
        ],
        &[],
    );
    let mission = library.load("training yard").unwrap();
    assert_eq!((mission.id.as_str(), mission.source), ("official:map0/tr", Source::Official));
    assert_eq!((mission.description.sky, mission.description.briefing.as_str()), (4, "Train."));
    assert_eq!(mission.description.pictures, [Some("data/briefing/yard.bmp".into()), None]);
    assert_eq!((mission.messages[1].as_str(), mission.problems), ("Bye", vec![]));
    assert_eq!(library.classic_settings().unwrap().sensitivity, 10);
    assert_refused(&library, "BUILDING_EXT", &["data/map1/temp.bd1", "--data"]);
}

#[test]
fn borrowing_an_original_map_that_is_not_installed_is_pointed_out() {
    let description = "m\nm\ndata\\map2\\temp.bd1\naddon\\m\\points.pd1";
    let machine = [add_on("game/", "m"), file("game/addon/m.mif", description)];
    let mission = installed(&machine, &[file("data/map2/temp.bd1", map(1, ""))]).load("m").unwrap();
    assert!(texts(&mission.problems)[0].contains("--data"));
}

#[test]
fn the_digest_follows_what_shapes_play_and_not_where_it_lies() {
    let files = MemoryFiles::from_iter(add_on("", "m"));
    let digest = || bare(&[]).load_from(Arc::new(files.clone()), "addon/m.mif").unwrap().digest();
    let mut seen = vec![digest()];
    files.write("addon/m/points.msg", b"Hello").unwrap();
    assert_eq!(digest(), seen[0]);
    assert_eq!(bare(&[add_on("far/", "m")]).load("far/addon/m.mif").unwrap().digest(), seen[0]);
    for (path, bytes) in [file("addon/m/map.bd1", map(2, "")), file("addon/m.toml", "large = true")].concat()
    {
        files.write(&path, &bytes).unwrap();
        assert!(!seen.contains(&digest()), "{path}");
        seen.push(digest());
    }
}

#[test]
fn progress_rises_to_one() {
    let mut fractions = Vec::new();
    let library = bare(&[add_on("", "m")]);
    library.load_with_progress("addon/m.mif", &mut |progress| fractions.push(progress.fraction)).unwrap();
    assert!(fractions.len() > 2 && fractions.is_sorted() && fractions.last() == Some(&1.0), "{fractions:?}");
}
