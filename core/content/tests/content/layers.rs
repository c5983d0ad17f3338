//! Which file a path leads to.

use oxops_content::{LayerKind, LibraryOptions, PackDownload};
use oxops_port::files::FileError;

use crate::support::*;

#[test]
fn the_first_layer_that_has_a_file_serves_it() {
    let holding = |folder: &str, names: &str| -> Tree {
        names.chars().flat_map(|name| file(&format!("{folder}data/{name}.wav"), folder)).collect()
    };
    let machine = [
        file("work/m.mif", mif("m", "")),
        yard("work"),
        holding("work/", "a"),
        holding("first/", "ab"),
        file("second.zip", zip(&holding("wrapper/", "abc"))),
        holding("game/", "abcd"),
    ];
    let options = LibraryOptions {
        free_pack: zip(&holding("", "abcde")).leak(),
        game_folder: Some("game".into()),
        mods: ["first", "absent", "second.zip"].map(Into::into).into(),
        ..LibraryOptions::default()
    };
    let layers = with_options(&machine, options).unwrap().load("work/m.mif").unwrap().layers;
    let served = |name| String::from_utf8(layers.read(&format!(r"DATA\{name}.WAV")).unwrap()).unwrap();
    assert_eq!(["a", "b", "c", "d", "e"].map(served), ["work/", "first/", "wrapper/", "game/", ""]);
    assert_eq!(layers.layer_of("data/e.wav"), Some(LayerKind::Free));
    assert_eq!(layers.read("data/f.wav"), Err(FileError::NotFound));
}

#[test]
fn a_file_of_the_pack_is_found_once_it_has_arrived_even_by_a_mission_that_has_missed_it() {
    let (mut library, pack) = (bare(&[add_on("game/", "raid")]), PackDownload::default());
    pack.add(zip(&file("data/a.x", "model"))).unwrap();
    library.add_pack(pack.clone());
    let layers = library.load("game/addon/raid.mif").unwrap().layers;
    assert_eq!(layers.read("data/music/a.ogg"), Err(FileError::NotFound));
    pack.add(zip(&file("data/music/a.ogg", "tune"))).unwrap();
    assert_eq!(layers.read("data/a.x").unwrap(), b"model");
    assert_eq!(layers.read("data/music/a.ogg").unwrap(), b"tune");
    assert_eq!(layers.layer_of("data/music/a.ogg"), Some(LayerKind::Free));
}

#[test]
fn folders_that_differ_only_in_case_are_one() {
    let library =
        installed(&[file("game/Data/a.x", "1"), file("game/data/A.x", "2"), file("game/DATA/b.x", "3")], &[]);
    assert_eq!(library.layers().read("Data/a.x").unwrap(), b"1");
    assert_eq!(library.layers().read("data/A.x").unwrap(), b"2");
    assert_eq!(library.layers().read("data/B.X").unwrap(), b"3");
}

#[test]
fn no_path_leaves_the_layers() {
    let library = bare(&[add_on("game/", "raid"), file("secret.txt", "no"), file("game/open.txt", "yes")]);
    let layers = library.load("game/addon/raid.mif").unwrap().layers;
    assert_eq!(layers.read(r"addon\..\open.txt").unwrap(), b"yes");
    for path in
        [r"..\secret.txt", r"..\..\secret.txt", "addon/../../secret.txt", "/secret.txt", r"C:\..\secret.txt"]
    {
        assert!(layers.read(path).is_err(), "{path}");
    }
    assert_eq!(layers.read(r"..\..\secret.txt"), Err(FileError::Outside));
}

#[test]
fn a_model_and_its_picture_come_from_one_source() {
    let weapon = |folder: &str, name: &str| file(&format!("{folder}data/model/weapon/{name}"), folder);
    let pack = ["m4.x", "m4.bmp", "p90.x", "p90.bmp"].map(|name| weapon("", name));
    let library = installed(&["m4.x", "M4.BMP", "p90.x"].map(|name| weapon("game/", name)), &pack);
    let source = |name| library.layers().layer_of(&format!("data/model/weapon/{name}")).unwrap();
    assert_eq!(["m4.x", "m4.bmp"].map(source), [LayerKind::Game; 2]);
    assert_eq!(["p90.x", "p90.bmp"].map(source), [LayerKind::Free; 2]);
}

#[test]
fn a_scene_takes_its_map_and_points_from_one_source() {
    let pack = [
        file("data/map2/temp.bd1", map(2, "a.bmp")),
        file("data/map2/demo.pd1", points(duel())),
        file("data/map2/a.bmp", "free"),
    ];
    let original =
        [file("game/data/map2/temp.bd1", map(3, "")), file("game/data/map2/a.bmp", "original")].concat();
    let scene = |machine: &[Tree]| {
        installed(machine, &pack).load_scene("data/map2/temp.bd1", "data/map2/demo.pd1", 0).unwrap()
    };
    let ours = scene(std::slice::from_ref(&original));
    assert_eq!(ours.blocks.blocks.len(), 2);
    assert_eq!(ours.layers.read(ours.textures[0].as_ref().unwrap()).unwrap(), b"free");
    assert_eq!(scene(&[original, file("game/data/map2/demo.pd1", points(duel()))]).blocks.blocks.len(), 3);
}

#[test]
fn a_folder_is_listed_however_each_layer_spells_it() {
    let machine = [file("mod/Data/SOUND/Gong.wav", ""), file("mod/data/sound/bell.wav", "")];
    let options = LibraryOptions { mods: vec!["mod".into()], ..LibraryOptions::default() };
    let files = with_options(&machine, options).unwrap().layers().files_in("data/sound");
    assert!(["Gong.wav", "bell.wav"].iter().all(|name| files.iter().any(|file| file == name)), "{files:?}");
}
