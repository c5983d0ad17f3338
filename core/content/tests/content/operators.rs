//! Operators in sidecars: their stored form, errors and warnings.

use oxops_content::{Mission, Place, Sidecar, check};
use oxops_sim::{Inputs, Setup, World};

use crate::support::*;

/// Every key of version 1. It must stay readable.
const STORED: &str = include_str!("../fixtures/operators-v1.toml");

fn mission(sidecar: &str) -> Mission {
    let library = bare(&[add_on("", "raid"), file("addon/raid.toml", sidecar)]);
    library.load("addon/raid.mif").unwrap()
}

#[test]
fn what_is_written_reads_back_the_same_and_survives_a_save() {
    let mission = mission(STORED);
    assert_eq!((mission.sidecar.operators.len(), mission.sidecar.tasks.len()), (10, 6));
    assert_eq!(Sidecar::read("again.toml", mission.sidecar.write().as_bytes()).unwrap(), mission.sidecar);
    let world = World::new(&mission.scenario(), Setup::default()).unwrap();
    assert_eq!(World::load(&world.save(), Default::default()).unwrap().hash(), world.hash());
}

#[test]
fn a_changed_operator_changes_the_missions_digest() {
    assert_ne!(mission(STORED).digest(), mission(&STORED.replace("rate = 3", "rate = 4")).digest());
}

#[test]
fn errors_name_the_line_and_the_key() {
    for (old, new, words) in [
        ("grip = 0.3", "grip = 3", "operator.gust.wind.grip: expected a number from 0 to 1, found 3"),
        ("grip = 0.3", "grab = 0.3", "grab, available keys: velocity, grip"),
        ("rate = 3", "rate = nan", "operator.watch.turn.rate: expected a number from 0 to 180"),
        ("gust.wind", "gust.storm", "unknown kind `storm`"),
        ("size = [20, 4, 20]", "size = [20, 4]", "zone.pad.size: expected three numbers, found 2"),
        ("[0, 30, 60]", "[0, 30, 60, 1]", "expected three numbers, found more"),
        ("{ every = 5 }", "{ every = -5 }", "task[2].attach: expected a number from 0 to 86400"),
        ("{ death = 2 }", "{ death = 70000 }", "expected a point's id"),
        ("\"camera\"", "\"cameras\"", "unknown kind `cameras`"),
        ("name = \"fifth\"", "name = \"first\"", "task[4].name: an earlier task is called \"first\" too"),
    ] {
        let line = 1 + STORED.lines().position(|line| line.contains(old)).unwrap();
        let problem = Sidecar::read("raid.toml", STORED.replacen(old, new, 1).as_bytes()).unwrap_err();
        assert!(problem.message.contains(words), "{problem}");
        assert_eq!(problem.place, Place::Line(line), "{problem}");
    }
}

#[test]
fn whatever_leads_nowhere_gets_a_warning_and_does_no_harm() {
    let mission = mission(
        r#"
        zone.spare = { position = [0, 0, 0], size = [1, 1, 1] }
        operator.pull.magnet = { toward = { crystal = 0 }, strength = 1, range = 9 }
        operator.bury.warp.to.point = [0, -5, 0]
        [[task]]
        name = "lost"
        operators = ["pull", "push"]
        targets = ["humans", { human = 77 }, { team = 9 }, { pickup = 99 }]
        zone = "porch"
        attach = { event = 5 }
        detach = { destroyed = 6 }
        "#,
    );
    let warnings = texts(&check::lint(&mission)).join("\n");
    for words in [
        "raid.toml: task lost names the operator push, which does not exist",
        "names the zone porch",
        "no task or trigger uses the zone spare",
        "no task uses the operator bury",
        "operator bury warps into a block",
        "operator pull does nothing: there is no crystal 0",
        "no human has id 77",
        "nobody is on team 9",
        "no weapon is of kind 99",
        "waits for ever to attach: no event point has id 5",
        "waits for ever to detach: no prop has id 6",
    ] {
        assert!(warnings.contains(words), "{words}\n{warnings}");
    }
    let mut world = World::new(&mission.scenario(), Setup::default()).unwrap();
    world.step(&Inputs::default());
    assert_eq!(world.attachments().count(), 0);
}
