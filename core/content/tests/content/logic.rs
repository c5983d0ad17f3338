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

/// What `oxops check` says of one file of a duel with these others.
fn checked_with(files: &[(&str, &str)], name: &str) -> Vec<String> {
    let files: Vec<_> = files.iter().map(|(name, text)| file(&format!("game/addon/{name}"), *text)).collect();
    let library = installed(&[add_on("game/", "raid"), files.concat()], &[file("data/sound/alarm.wav", "")]);
    let checker = Checker::new(&library, |_| Ok(())).with_actions(&["jump", "use"]);
    texts(&checker.check(&Path::new("game/addon").join(name)).problems)
}

fn on_start(step: &str) -> String {
    format!("[[trigger]]\nwhen = 'start'\ndo = {step}")
}

#[test]
fn a_script_excuses_only_the_names_that_it_may_give() {
    let sidecar = on_start("{ kill = 'squad' }");
    for (script, is_excused) in [
        ("let n = 0;", false),
        (r#"fn on_end() { set("n", 1); kill("squad"); }"#, false),
        (r#"fn on_end() { spawn_human(1, "players", #{ name: "squad" }); }"#, true),
        (r#"fn on_end() { spawn_human(1, #{ at: "players", count: 1 + 1, name: "squad" }); }"#, true),
        (r#"let how = #{ name: "squad" }; fn on_end() { spawn_human(1, "players", how); }"#, true),
        (r#"fn on_end() { spawn_human(1, "players", #{ name: "squ" + "ad" }); }"#, true),
        (r#"fn on_end() { let how = #{ name: "squ" + "ad" }; spawn_human(1, "players", how); }"#, true),
        (r#"fn on_end() { let how = #{}; how.name = "squ" + "ad"; spawn_human(1, "players", how); }"#, true),
        (r#"fn on_end() { let how = #{ count: 1 + 1 }; spawn_human(1, "players", how); }"#, false),
    ] {
        let found = checked_with(&[("raid.toml", &sidecar), ("raid.rhai", script)], "raid.mif");
        assert_eq!(found.is_empty(), is_excused, "{script}: {found:?}");
    }
}

#[test]
fn what_leads_nowhere_in_a_handler_that_has_not_run_gets_a_warning() {
    let sidecar = "group.door = { blocks = [0], slide = [0, 9, 0], door = true }\n\
        zone.porch = { position = [0, 0, 0], size = [9, 9, 9] }";
    let checked = |step: &str, name| {
        checked_with(&[("raid.toml", sidecar), ("raid.rhai", &format!("fn on_end() {{\n{step}; }}"))], name)
    };
    for (step, words) in [
        (r#"unlock("dor")"#, "no group is called dor; did you mean `door`?"),
        (r#"kill("enemys")"#, "nothing is called enemys; did you mean `enemies`?"),
        (r#"explode(#{ block: 7 })"#, "there is no block 7"),
        (r#"arm("players", #{ kind: 99 })"#, "there is no weapon of kind 99"),
        (r#"sound("alram")"#, "no stock sound or music is called alram"),
    ] {
        for name in ["raid.mif", "raid.rhai"] {
            let found = checked(step, name);
            assert!(
                found.len() == 1 && found[0].starts_with(&format!("raid.rhai: line 2: {words}")),
                "{found:?}"
            );
        }
    }
    assert!(checked(r#"sound("horn.wav")"#, "raid.mif")[0].starts_with("horn.wav: cannot open"));
    let right =
        r#"unlock("door"); text("a"); hide("bottom"); countdown("c", 1); hide("c"); [1].remove(0); dead(9)"#;
    assert_eq!(checked(right, "raid.mif"), [""; 0]);
}

#[test]
fn a_sidecar_is_checked_against_the_mission_beside_it() {
    for (step, words) in [
        ("{ arm = 'players', kind = 99 }", "kind: there is no weapon of kind 99"),
        ("{ spawn_human = 1, at = [0, -90, 0] }", "at: this human has no ground below"),
    ] {
        let found = checked_with(&[("raid.toml", &on_start(step))], "raid.toml").concat();
        assert!(found.starts_with("game/addon/raid.toml: line 3: ") && found.contains(words), "{found}");
    }
    assert_eq!(checked(&on_start("{ spawn_human = 1, at = [0, 0, 0] }")), "");
}

#[test]
fn a_key_or_a_file_in_the_wrong_place_is_shown_its_place() {
    for (name, text, advice) in [
        ("raid.toml", "[[lamp]]\ncrouch = true", "above the first heading"),
        ("raid.toml", "[[weapon]]\nid = 1", "write [[tables.weapon]]"),
        ("raid.toml", "[[trigger]]\nthen = 'win'", "steps go in `do`"),
        ("raid/raid.toml", "", "put it beside raid.mif"),
        ("raid/Raid.rhai", "", "put it beside raid.mif"),
    ] {
        let found = checked_with(&[(name, text)], "raid.mif").concat();
        assert!(found.ends_with(advice), "{found}");
    }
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

#[test]
fn a_key_that_names_no_action_gets_a_warning() {
    const TEXT: &str = "Press [key: USE ] and [key:jmp]";
    for (name, text, place) in [
        ("raid.toml", on_start(&format!("{{ text = '{TEXT}' }}")), "raid.toml: line 3: "),
        ("raid.rhai", format!("fn on_start() {{\n text(\"{TEXT}\"); }}"), "raid.rhai: line 2: "),
        ("raid/points.msg", format!("Go.\r\n{TEXT}\r\n"), "points.msg: line 2: "),
    ] {
        let of_keys = |text: &str| {
            let mut found = checked_with(&[(name, text)], "raid.mif");
            found.retain(|warning| warning.contains("[key:"));
            found
        };
        let found = of_keys(&text);
        assert!(matches!(&found[..], [it] if it.contains(place) && it.ends_with("`jump`?")), "{found:?}");
        assert_eq!(of_keys(&text.replace("jmp", "jump")), [""; 0]);
    }
}
