//! The mission list, and loading by name.

use std::sync::Arc;

use oxops_content::{Library, LibraryOptions, Source};
use oxops_port::files::{MemoryFiles, Storage};

use crate::support::*;

fn library() -> Library {
    let free = |stem: &str, name| file(&format!("addon/free/{stem}.mif"), mif(name, "addon/free/yard/"));
    installed(
        &[
            add_on("game/", "beta"),
            add_on("game/", "Gamma"),
            add_on("game/addon/unzipped/", "Alpha"),
            file("game/addon/other.MIF", mif("beta", r"addon\beta\")),
            file("game/addon/pack.zip", zip(&add_on("top/", "delta"))),
            file("game/addon/broken.zip", "not a zip"),
            file("game/addon/._beta.mif", "litter"),
            file("game/data/map5/temp.bd1", map(1, "")),
            file("game/data/map5/ext.pd1", points(duel())),
        ],
        &[
            free("02-night", "Night"),
            free("01-school", "School"),
            yard("addon/free/yard"),
            file("data/map5/def.pd1", ""),
        ],
    )
}

#[test]
fn missions_are_in_menu_order_and_each_id_opens_its_own() {
    let library = library();
    let list = library.missions();
    let names: Vec<_> = list.iter().map(|entry| format!("{} {}", entry.source.name(), entry.name)).collect();
    let add_ons =
        ["addon Alpha", "addon beta", "addon beta", "addon broken.zip", "addon delta", "addon Gamma"];
    assert_eq!(names, [&["free School", "free Night", "official UNDERGROUND_EXT"], &add_ons[..]].concat());
    for entry in list.into_iter().filter(|entry| !entry.needs_unpacking) {
        let mission = library.load(&entry.id).unwrap();
        assert_eq!(
            (mission.id, mission.source, mission.description.long_name),
            (entry.id, entry.source, entry.title)
        );
    }
}

#[test]
fn a_name_may_be_loose_and_a_wrong_one_gets_a_suggestion() {
    let library = library();
    let id = |name| library.load(name).unwrap().id;
    assert_eq!(id("NIGHT"), "free:02-night");
    assert_eq!(id("01-school"), "free:01-school");
    assert_eq!(id("other"), "/game/addon/other.MIF");
    assert_eq!(id("delta"), "/game/addon/pack.zip/top/addon/delta.mif");
    assert_refused(&library, "Gama", &["\"Gama\"", "did you mean \"Gamma\"?", "oxops missions"]);
    assert_refused(&library, "game/data/map5/temp.bd1", &["temp.bd1", "expected a .mif"]);
}

#[test]
fn a_shared_name_loads_the_first_and_tells_of_the_other() {
    let mission = library().load("beta").unwrap();
    assert_eq!(mission.id, "/game/addon/beta.mif");
    assert!(texts(&mission.problems)[0].contains("/game/addon/other.MIF"));
}

#[test]
fn add_ons_are_searched_for_late_once_and_again_on_request() {
    let files = MemoryFiles::default();
    let options = LibraryOptions { user_folder: Some("/me".into()), ..LibraryOptions::default() };
    let library = Library::new(Arc::new(files.clone()), options).unwrap();
    for number in 0..5000 {
        files.write(&format!("me/addon/{number}.mif"), &mif("m", "")).unwrap();
    }
    assert_eq!(library.missions_from(Source::Addon).len(), 5000);
    files.write("me/addon/new.mif", b"").unwrap();
    assert_eq!(library.missions().len(), 5000);
    library.refresh();
    assert_eq!(library.missions().pop().unwrap().name, "new");
}

#[test]
fn a_game_folder_must_exist() {
    let options = LibraryOptions { game_folder: Some("xops".into()), ..LibraryOptions::default() };
    let error = with_options(&[], options).err().unwrap();
    assert_eq!(error.to_string(), "xops: cannot open the game folder: there is no such file or folder");
}
