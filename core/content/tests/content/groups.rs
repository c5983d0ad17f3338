//! Groups of blocks and the options of play in sidecars: their stored form, errors and warnings.

use oxops_content::{Library, Sidecar, check};
use oxops_sim::{Setup, World};

use crate::support::*;

/// Every key. It must stay readable.
const STORED: &str = "version = 1\ncrouch = true\nkeep_rounds = true\n\
    [group.gate]\nblocks = [1, 2]\nslide = [0, 30, 0]\nturn = 90\naxis = 'x'\npivot = [1, 2, 3]\nseconds = 2.5\n\
    door = true\nlocked = true\nopen = true\nclose_after = 3\nopen_after = 4\nblocked = 'crush'\nhp = 50\n\
    present = false\nvisible = false\npasses = ['people', 'sight']\nsound = ''\nprompt = 'Pull'\n";

fn library(sidecar: &str) -> Library {
    let description = file("addon/raid.mif", mif("raid", "./addon/raid/"));
    let files = [file("addon/raid/map.bd1", map(3, "")), file("addon/raid/points.pd1", points(duel()))];
    bare(&[description, files.concat(), file("addon/raid.toml", sidecar)])
}

#[test]
fn what_is_written_reads_back_the_same_and_reaches_the_world() {
    let mission = library(STORED).load("addon/raid.mif").unwrap();
    assert_eq!(texts(&check::lint(&mission)), [""; 0]);
    assert_eq!(Sidecar::read("again.toml", mission.sidecar.write().as_bytes()).unwrap(), mission.sidecar);
    let world = World::new(&mission.scenario(), Setup::default()).unwrap();
    let world = World::load(&world.save(), Default::default()).unwrap();
    assert!(world.allows_crouching() && world.keeps_rounds());
    assert_eq!(world.group_named("gate").unwrap().plan(), &mission.sidecar.groups["gate"]);
}

#[test]
fn a_group_that_is_only_a_name_stays_out_of_the_world() {
    let is_in_the_world = |rest: &str, source: Option<&str>| {
        let sidecar = format!("version = 1\n[group.2nd-floor]\nblocks = [1]\n{rest}");
        let mut mission = library(&sidecar).load("addon/raid.mif").unwrap();
        mission.script = source.map(|source| oxops_script::script("raid.rhai", source));
        mission.scenario().groups.contains_key("2nd-floor")
    };
    assert!(!is_in_the_world("", None));
    assert!(!is_in_the_world("", Some("let other = 1;")));
    assert!(is_in_the_world("", Some("let name = \"2nd-\" + \"floor\";")));
    assert!(is_in_the_world("sound = ''", None));
    assert!(is_in_the_world("[[trigger]]\nwhen = 'start'\ndo = { vanish = '2nd-floor' }", None));
}

#[test]
fn errors_name_the_line_and_the_key() {
    for (old, new, words) in [
        ("seconds = 2.5", "seconds = -1", ["line 10", "group.gate.seconds: expected a number from 0"]),
        ("[0, 30, 0]", "[0, 30]", ["line 6", "expected three numbers"]),
        ("'crush'", "'squash'", ["line 16", "crush"]),
        ("hp = 50", "health = 50", ["line 17", "health"]),
        ("[1, 2]", "[1, 1]", ["line 5", "block 1 is in gate already"]),
        ("group.gate", "group.players", ["line 4", "something else has that name"]),
    ] {
        assert_refused(&library(&STORED.replace(old, new)), "addon/raid.mif", &words);
    }
}

#[test]
fn each_mistake_gets_one_warning() {
    for (keys, words) in [
        ("blocks = [3]", "group.gate.blocks: there is no block 3"),
        ("blocks = []", "group.gate.blocks: the group has no blocks"),
        ("blocks = [1]\ndoor = true", "group.gate.door: the group neither slides nor turns"),
        ("blocks = [1]\nlocked = true", "group.gate.locked: only a door"),
        (
            "blocks = [1]\n[operator.up.gravity]\nacceleration = [0, 1, 0]\n\
             [[task]]\nname = 'rise'\noperators = ['up']\ntargets = [{ group = 'gait' }]",
            "names the group gait",
        ),
    ] {
        let mission = library(&format!("version = 1\n[group.gate]\n{keys}")).load("addon/raid.mif").unwrap();
        let warnings = texts(&check::lint(&mission));
        assert!(matches!(&warnings[..], [only] if only.contains(words)), "{warnings:?}");
    }
}
