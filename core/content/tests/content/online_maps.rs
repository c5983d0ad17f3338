//! The maps of X Operations Online, which have no description.

use oxops_formats::pd1::{Point, kind};
use oxops_sim::battle::Lineup;
use oxops_sim::{Setup, World};

use crate::support::{Tree, bare, file, installed, map, mif, points, zip};

/// Seven starts for each of two teams, in a folder.
fn online_map(folder: &str, [blocks, starts, text]: [&str; 3]) -> Tree {
    let infos = [0, 1].map(|team| Point::new(kind::HUMAN_INFO, 3, team, 1 + team));
    let start = |number: i32| {
        let place = [20.0 * (number / 2 - 3) as f32, 0.0, 300.0 * (number % 2) as f32 - 150.0];
        Point::new(kind::LIGHT_HUMAN, 1 + number % 2, 0, 0).at(place, 0.0)
    };
    [
        file(&format!("{folder}/{blocks}"), map(1, "")),
        file(&format!("{folder}/{starts}"), points(infos.into_iter().chain((0..14).map(start)).collect())),
        file(&format!("{folder}/{text}"), "gone\r\n!\r\n3\r\nHold the yard.\r\n"),
    ]
    .concat()
}

const NAMES: [&str; 3] = ["temp.bd1", "temp.pd1", "temp.txt"];

#[test]
fn one_opens_by_its_folder_or_any_of_its_files_and_its_starts_are_the_sides() {
    let library = bare(&[online_map("maps/Yard", ["TEMP.BD1", "Temp.pd1", "temp.TXT"])]);
    for path in ["maps/Yard", "maps/Yard/", "maps/Yard/TEMP.BD1", "maps/Yard/Temp.pd1", "maps/Yard/temp.TXT"]
    {
        let mission = library.load(path).unwrap();
        let about = &mission.description;
        assert_eq!((&*about.short_name, about.sky, about.briefing.trim()), ("Yard", 3, "Hold the yard."));
        assert!(mission.problems.is_empty() && library.load(&mission.id).is_ok(), "{path}");
    }
    let mission = library.in_mode(library.load("maps/Yard").unwrap(), "elimination").unwrap();
    let world = World::new(&mission.with_lineup(Lineup::of(14)).scenario(), Setup::default()).unwrap();
    assert_eq!(world.humans().values().count(), 14);
    assert!(
        world.humans().values().all(|it| (it.position.z - (300.0 * f32::from(it.team) - 150.0)).abs() < 1.0)
    );
}

#[test]
fn a_game_folders_are_listed_but_not_the_files_of_an_add_on() {
    let trees = [
        online_map("game/data/map3", NAMES),
        online_map("game/Dock", NAMES),
        online_map("game/addon/Pier", NAMES),
        file("game/addon/pack.zip", zip(&online_map("Quay", NAMES))),
        online_map("game/addon/raid", NAMES),
        file("game/addon/raid/raid.mif", mif("Raid", "")),
        online_map("game/addon/parts", ["temp.bd1", "temp.pd1", "readme.txt"]),
    ];
    let library = installed(&trees, &[]);
    let names: Vec<_> = library.missions().into_iter().map(|entry| entry.name).collect();
    assert_eq!(names, ["Dock", "map3", "Pier", "Quay", "Raid"]);
    for name in &names[..4] {
        assert_eq!(library.load(name).unwrap().description.short_name, *name);
    }
}
