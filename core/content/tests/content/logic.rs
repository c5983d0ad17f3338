//! Logic in sidecars: its stored form, its errors and its warnings.

use std::path::Path;

use oxops_content::check::Checker;
use oxops_content::{Place, Sidecar};
use oxops_sim::logic::{Type, Value};

use crate::support::*;

/// It must stay readable.
const STORED: &str = include_str!("../fixtures/logic-v1.toml");

fn read(text: &str) -> Sidecar {
    Sidecar::read("raid.toml", text.as_bytes()).unwrap()
}

fn line_of(words: &str) -> usize {
    1 + STORED.lines().position(|line| line.contains(words)).unwrap()
}

/// What `oxops check` says of a duel with this sidecar.
fn checked(sidecar: &str) -> String {
    let library = installed(
        &[add_on("game/", "raid"), file("game/addon/raid.toml", sidecar)],
        &[file("data/sound/alarm.wav", "")],
    );
    texts(&Checker::new(&library, |_| Ok(())).check(Path::new("game/addon/raid.mif")).problems).join("\n")
}

#[test]
fn it_reads_the_same_however_it_was_saved_and_has_no_warning() {
    let sidecar = read(STORED);
    assert_eq!((sidecar.triggers.len(), checked(STORED)), (3, String::new()));
    assert_eq!(read(&sidecar.write()), sidecar);
    assert_eq!(read(&format!("\u{feff}{}", STORED.replace('\n', " \r\n"))), sidecar);
}

#[test]
fn errors_name_the_line_and_what_was_expected() {
    for (old, new, words) in [
        ("{ wait = 1.5 }", "{ wiat = 1.5 }", "did you mean `wait`?"),
        ("{ wait = 1.5 }", "{ Wait = 1.5 }", "did you mean `wait`?"),
        ("{ wait = 1.5 }", "{ wait = \"1.5\" }", "write it without quotes"),
        ("{ wait = 1.5 }", "{ wait = -1 }", "expected a number of seconds from 0 to 86400, found -1"),
        ("{ wait = 1.5 }", "{ wait = nan }", "expected a finite number"),
        ("{ wait = 1.5 }", "{ wait = 00:01:30 }", "write a time as a number of seconds"),
        ("{ wait = 1.5 }", "{ wait = 1, kill = 1 }", "each need { braces } of their own"),
        ("{ wait = 1.5 }", "{ enter = \"porch\" }", "`enter` is an event, and goes in `when`"),
        ("count = 2", "cuont = 2", "did you mean `count`?"),
        ("count = 2", "count = 200", "expected a whole number from 1 to 64"),
        (", at = \"porch\"", "", "spawn_human needs `at =` and a place"),
        ("when = \"start\"", "when = \"win\"", "`win` is a command, and goes in `do`"),
        ("once = true", "onse = true", "did you mean `once`?"),
        ("{ human = 1 }", "{ humen = 1 }", "did you mean `human`?"),
        ("guard = {", "players = {", "means the humans that players have already"),
        ("guard = {", "porch = {", "a zone is called \"porch\" too"),
        ("look = \"guard\", ", "", "it needs `look =`"),
        ("hold = 0.5", "hold = true", "trigger[0].hold: expected a number of seconds"),
    ] {
        let problem = Sidecar::read("raid.toml", STORED.replacen(old, new, 1).as_bytes()).unwrap_err();
        assert!(problem.message.contains(words), "{problem}");
        assert_eq!(problem.place, Place::Line(line_of(old)), "{problem}");
    }
}

#[test]
fn whatever_leads_nowhere_gets_a_warning_with_its_line() {
    const STEP: &str = "{ wait = 1.5 }";
    for (step, words) in [
        (r#"{ kill = "gaurd" }"#, "nothing is called gaurd; did you mean `guard`?"),
        (r#"{ kill = ["guard", { human = 77 }] }"#, "no human has id 77"),
        (r#"{ destroy = 5 }"#, "no prop has id 5"),
        (r#"{ explode = { block = 1 } }"#, "there is no block 1"),
        (r#"{ explode = { point = 9 } }"#, "no point has id 9"),
        (r#"{ send = "guard", path = 1 }"#, "no path point has id 1"),
        (r#"{ arm = "guard", kind = 200 }"#, "there is no weapon of kind 200"),
        (r#"{ text = "$livse" }"#, "nothing sets the variable livse; did you mean `lives`?"),
        (r#"{ stop_timer = "egg" }"#, "nothing starts the timer egg"),
        (r#"{ complete = "goal" }"#, "nothing is shown under the name goal"),
        (r#"{ disable = "bel" }"#, "no trigger is called bel"),
        (r#"{ attach = "fan" }"#, "no task is called fan"),
        (r#"{ until = { inside = "guard" } }"#, "no zone is called guard"),
        (r#"{ sound = "alram" }"#, "did you mean `alarm`?"),
    ] {
        let found = checked(&STORED.replace(STEP, step));
        let place = format!("raid.toml: line {}: trigger[0].do[1].", line_of(STEP));
        assert!(
            found.starts_with(&place) && found.contains(words) && !found.contains('\n'),
            "{step}: {found}"
        );
    }
    assert_eq!(checked(&STORED.replace(STEP, r#"{ sound = "Alarm" }"#)), "");
    assert!(checked(&STORED.replace(STEP, r#"{ sound = "horn.wav" }"#)).starts_with("horn.wav: cannot open"));
}

#[test]
fn an_argument_can_be_changed_where_it_is_written() {
    let mut sidecar = read(STORED);
    sidecar.change_mentions(|kind, value| match kind {
        Type::Kind(_) => *value = Value::Whole(7),
        Type::Things if *value == Value::keyed("human", 1) => *value = Value::keyed("human", 9),
        _ => {}
    });
    assert_eq!(
        sidecar,
        read(&STORED.replace("spawn_human = 2", "spawn_human = 7").replace("human = 1", "human = 9"))
    );
}
