//! Missions that name the TOML forms of their map and points, for more than the classic files hold.

use oxops_content::{Library, forms};
use oxops_formats::bd1::{BlockFile, Face, TextureName};
use oxops_formats::pd1::{Point, PointFile, event, kind};
use oxops_formats::text::Encoding;
use oxops_sim::{Command, Inputs, Setup, Status, World};

use crate::support::*;

fn wide_map() -> BlockFile {
    let name = |slot| TextureName::new(&format!("{slot}.bmp"), Encoding::UTF_8).unwrap();
    let mut floor = FLOOR;
    floor.faces[0] = Face::new(299);
    BlockFile { textures: (0..300).map(name).collect(), blocks: vec![floor], trailing: Vec::new() }
}

/// The mission is won when the friend with id 1001 dies. Its namesake by the low byte is on the other team.
fn wide_points() -> PointFile {
    let more = [
        Point::new(kind::HUMAN_INFO, 1, 0, 60_000),
        Point::new(kind::HUMAN, 101, 0, -23).at([50.0, 0.0, 0.0], 0.0),
        Point::new(kind::HUMAN, 60_000, 0, 1001).at([-50.0, 0.0, 0.0], 0.0),
        Point::new(event::DEATH, 1001, 256, event::LINE_STARTS[0]),
        Point::new(event::COMPLETE, 0, 0, 256),
    ];
    PointFile { points: [duel(), more.into()].concat(), trailing: Vec::new() }
}

fn library(map: Vec<u8>, points: Vec<u8>) -> Library {
    let description =
        String::from_utf8(mif("big", r".\big\")).unwrap().replace(".bd1", ".toml").replace(".pd1", ".TOML");
    bare(&[file("big.mif", description), file("big/map.toml", map), file("big/points.toml", points)])
}

fn written() -> [Vec<u8>; 2] {
    let map = forms::write_map("map.toml", &wide_map(), Encoding::UTF_8, None).unwrap();
    [map, forms::write_points("points.toml", &wide_points(), None).unwrap()]
}

#[test]
fn textures_past_ten_and_ids_past_255_play() {
    let [map, points] = written();
    let mission = library(map, points).load("big.mif").unwrap();
    let slot = mission.blocks.blocks[0].faces[0].slot(mission.textures.len()).unwrap();
    assert!(mission.textures[slot].as_ref().unwrap().ends_with("big/299.bmp"));

    let mut world = World::new(&mission.scenario(), Setup { ai: false, ..Setup::default() }).unwrap();
    for (victim, status) in [(2, Status::Playing), (3, Status::Complete)] {
        world = World::load(&world.save(), Default::default()).unwrap();
        world.step(&Inputs { commands: vec![Command::Kill(victim)], ..Inputs::default() });
        (0..60).for_each(|_| world.step(&Inputs::default()));
        assert_eq!(world.status(), status);
    }
}

#[test]
fn the_stored_forms_of_version_2_open() {
    let [map, points] =
        [&include_bytes!("../fixtures/map-v2.toml")[..], include_bytes!("../fixtures/points-v2.toml")];
    let mission = library(map.into(), points.into()).load("big.mif").unwrap();
    let slot = mission.blocks.blocks[0].faces[0].slot(mission.textures.len()).unwrap();
    assert!(mission.textures[slot].as_ref().unwrap().ends_with("big/floor.bmp"));
    assert_eq!(mission.points.points[0], Point::new(kind::HUMAN, 60_000, 0, 1001).at([-50.0, 0.0, 0.0], 0.0));
}

#[test]
fn the_classic_forms_refuse_what_they_cannot_hold() {
    let map = forms::write_map("map.bd1", &wide_map(), Encoding::UTF_8, None).unwrap_err().to_string();
    let points = forms::write_points("points.pd1", &wide_points(), None).unwrap_err().to_string();
    assert!(map.contains("300") && points.contains("60000"), "{map}\n{points}");
}

#[test]
fn a_mistake_in_either_form_names_its_file() {
    let [map, points] = written();
    assert_refused(&library(points.clone(), points.clone()), "big.mif", &["map.toml", "these are points"]);
    let beyond = String::from_utf8(points).unwrap().replace("id = 60000", "id = 65536");
    assert_refused(&library(map, beyond.into()), "big.mif", &["points.toml", "line", "-128 to 65535"]);
}

#[test]
fn writing_over_an_authors_file_keeps_the_comments() {
    let [_, points] = written();
    let old = String::from_utf8(points)
        .unwrap()
        .replace("id = 256", "id = 256 # the end")
        .replace("id = 1001", "id = 1001 # Ann");
    let mut edited = wide_points();
    edited.points[6].position[1] = 7.0;
    let new = forms::write_points("points.toml", &edited, Some(old.as_bytes())).unwrap();
    assert_eq!(forms::read_points("points.toml", &new).unwrap(), edited);
    let new = String::from_utf8(new).unwrap();
    assert!(new.contains("id = 256 # the end") && new.contains("# Ann"), "{new}");
}
