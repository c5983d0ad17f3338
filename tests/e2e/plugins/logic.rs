//! The tables that speak the vocabulary.

use oxops_formats::picture;
use oxops_sim::{Inputs, Status};

use super::{MISSION, load, range, run};
use crate::support::User;
use crate::support::plugins::{compile, user_with};

const HILL: [&str; 2] = ["plugins.load=hill", "plugin.hill.seconds=3"];

/// A user who has the plugin, and a mission on a small floor on which the player starts on the hill, alone.
fn king() -> User {
    let user = user_with(&["hill"]);
    let mut scenario = super::range_scenario(1);
    scenario.points[3].position = [0.0, -5000.0, 30.0];
    let blocks = oxops_formats::bd1::BlockFile { blocks: scenario.blocks, ..Default::default() };
    let points = oxops_formats::pd1::PointFile { points: scenario.points, trailing: Vec::new() };
    let description = oxops_formats::mif::MissionFile::new("Hill", "map.bd1", "points.pd1");
    user.write("map.bd1", oxops_formats::bd1::write(&blocks).unwrap());
    user.write("points.pd1", oxops_formats::pd1::write(&points).unwrap());
    user.write("hill.mif", oxops_formats::mif::write(&description).unwrap());
    user
}

#[test]
fn a_plugin_that_is_a_mode_applies_only_in_that() {
    let user = king();
    let won = run(&user, "sim hill.mif --mode hill --record hill.oxr", &HILL).succeeds().summary();
    assert_eq!((&won["status"], &won["scores"]["0"]), (&"complete".into(), &3.into()));
    run(&user, "replay hill.oxr --verify", &HILL).succeeds();
    run(&user, "replay hill.oxr --verify", &[]).is_refused_with(&["not loaded: hill"]);
    run(&user, "sim hill.mif --mode hill", &[]).is_refused_with(&["`hill` is installed but off"]);

    run(&user, &format!("sim {MISSION} --ticks 50 --record plain.oxr"), &HILL).succeeds();
    run(&user, "replay plain.oxr --verify", &[]).succeeds();
    let checked = run(&user, "plugins check hill --timeout 600", &[]).succeeds().stdout;
    assert!(checked.contains("oxops.logic/1: ok") && checked.contains("oxops.widget/1: ok"), "{checked}");
}

#[test]
fn a_widget_draws_its_picture_where_the_camera_sees_what_a_rule_has_published() {
    let user = king();
    user.write("keys.txt", "1 yaw=0 pitch=10");
    run(&user, "shot hill.mif --mode hill --ticks 40 --input keys.txt --size 320x240 --out shot.png", &HILL)
        .succeeds();
    let shot = picture::read(&std::fs::read(user.path("shot.png")).unwrap()).unwrap();
    let crown: Vec<_> = (0..320 * 240).filter(|at| shot.pixels()[*at][..3] == [0x60, 0xE0, 0x70]).collect();
    assert!(crown.len() > 20 && crown.iter().all(|at| (140..180).contains(&(at % 320))), "{crown:?}");
}

#[test]
fn c_asks_and_acts_at_once_and_is_told_why_it_is_refused() {
    let user = User::new();
    compile("tests/e2e/plugins/talker.c", &[], &user.path("talker.so"));
    let mut world = range(2, load(&user.path("talker.so"), "talker", "").0.gameplay());
    world.step(&Inputs::default());
    let said = ["left", "unknown", "endless", "first"].map(|name| world.variable(name).to_words());
    assert_eq!(said[0], "1");
    assert!(said[1].contains("did you mean `kill`") && said[2].contains("16 deep"), "{said:?}");
    assert_eq!((&*said[3], world.status()), ("start", Status::Playing));

    let played = run(&user, &format!("sim {MISSION} --ticks 9"), &["plugins.load=talker.so"]).succeeds();
    assert_eq!(played.stderr.matches("was refused: there is no query or command `kil`").count(), 1);
}
