//! The traces and fight statistics of OpenXOPS in `tests/conformance`. A new case is a new folder there.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{User, entries, project, read_trace, sample};

const POSITION_TOLERANCE: f64 = 0.05;
const ANGLE_TOLERANCE_DEG: f64 = 0.1;
/// Enough to catch a broken rule. `OXOPS_FIGHT_SEEDS` asks for more.
const FIGHT_SEEDS: u32 = 30;
const STANDARD_ERRORS: f64 = 4.0;

fn text(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Checks every folder of a group, and reports all that fail.
fn check_all(group: &str, at_least: usize, check: impl Fn(&User, &Path) -> Result<(), String>) {
    let folders = entries(&project("tests/conformance").join(group));
    assert!(folders.len() >= at_least, "cases have gone missing");
    let user = User::new();
    let describe = |folder: &PathBuf, failure| {
        format!("{}: {failure}\n  {}", folder.display(), text(folder.join("about")))
    };
    let failures: Vec<_> =
        folders.iter().filter_map(|folder| Some(describe(folder, check(&user, folder).err()?))).collect();
    assert!(failures.is_empty(), "{} of {} fail:\n{}", failures.len(), folders.len(), failures.concat());
}

/// Runs `oxops sim` with a folder's flags and some more, and gives the summary.
fn play(user: &User, mission: &Path, folder: &Path, more: &[&str]) -> Value {
    let flags = text(folder.join("args"));
    let start = ["sim", mission.to_str().unwrap()];
    user.run(start.into_iter().chain(flags.split_whitespace()).chain(more.iter().copied()))
        .succeeds()
        .summary()
}

fn check_case(user: &User, folder: &Path) -> Result<(), String> {
    let mission = match fs::read_to_string(folder.join("mission")) {
        Ok(pointer) => sample(pointer.trim().trim_start_matches("samples/")),
        Err(_) => folder.join("mission.mif"),
    };
    play(
        user,
        &mission,
        folder,
        &["--input", folder.join("input.txt").to_str().unwrap(), "--trace", "trace.jsonl"],
    );
    let (expected, found) = (read_trace(folder.join("expected.jsonl")), read_trace(user.path("trace.jsonl")));
    let tick_of = |state: &Value| state["tick"].as_u64().unwrap() as usize;
    for state in &expected {
        let tick = tick_of(state);
        compare("", state, found.get(tick).unwrap_or(&Value::Null))
            .map_err(|wrong| format!("tick {tick}: {wrong}"))?;
    }
    let [wanted, got] = [expected, found].map(|trace| tick_of(trace.last().unwrap()));
    if wanted == got { Ok(()) } else { Err(format!("expected the run to stop at tick {wanted}, not {got}")) }
}

/// Compares what the expected value mentions, and names the first field that is off.
fn compare(name: &str, expected: &Value, found: &Value) -> Result<(), String> {
    let gap = expected.as_f64().zip(found.as_f64()).map(|(expected, found)| expected - found);
    let agrees = match (expected, found, gap) {
        (Value::Object(fields), Value::Object(_), _) => {
            return fields.iter().try_for_each(|(name, value)| compare(name, value, &found[name]));
        }
        (Value::Array(expected), Value::Array(found), _) if expected.len() == found.len() => match name {
            "pickups" | "grenades" => agree_in_any_order(expected, found),
            _ => {
                return expected.iter().zip(found).enumerate().try_for_each(|(index, (expected, found))| {
                    compare("pos", expected, found).map_err(|wrong| format!("{name}[{index}] {wrong}"))
                });
            }
        },
        (.., Some(gap)) if name == "pos" => gap.abs() <= POSITION_TOLERANCE,
        (.., Some(gap)) if name == "yaw" || name == "pitch" => {
            ((gap + 180.0).rem_euclid(360.0) - 180.0).abs() <= ANGLE_TOLERANCE_DEG
        }
        _ => expected == found,
    };
    if agrees { Ok(()) } else { Err(format!("{name}: expected {expected}, found {found}")) }
}

fn agree_in_any_order(expected: &[Value], found: &[Value]) -> bool {
    let mut unmatched: Vec<_> = found.iter().collect();
    expected.iter().all(|item| {
        let matching = unmatched.iter().position(|other| compare("pos", item, other).is_ok());
        matching.map(|index| unmatched.remove(index)).is_some()
    })
}

fn check_fight(user: &User, folder: &Path) -> Result<(), String> {
    let seeds = std::env::var("OXOPS_FIGHT_SEEDS")
        .map_or(FIGHT_SEEDS, |seeds| seeds.parse().expect("a number of seeds"));
    let run = |seed: u32| play(user, &folder.join("mission.mif"), folder, &["--seed", &seed.to_string()]);
    let summaries: Vec<Value> = (1..=seeds).map(run).collect();
    let expected: Value = serde_json::from_str(&text(folder.join("expected.json"))).unwrap();
    let (runs, their_runs) = (f64::from(seeds), expected["runs"].as_f64().unwrap());
    for (name, theirs) in expected["statistics"].as_object().unwrap() {
        let values: Vec<f64> = summaries.iter().map(|summary| statistic(name, summary)).collect();
        let mean = values.iter().sum::<f64>() / runs;
        let deviation =
            (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (runs - 1.0)).sqrt();
        let [their_mean, their_deviation] = ["mean", "sd"].map(|key| theirs[key].as_f64().unwrap());
        let allowed =
            STANDARD_ERRORS * deviation.max(their_deviation) * (1.0 / runs + 1.0 / their_runs).sqrt();
        if (mean - their_mean).abs() > allowed {
            return Err(format!("mean of {name}: expected {their_mean} ± {allowed:.3}, found {mean:.3}"));
        }
    }
    Ok(())
}

fn statistic(name: &str, summary: &Value) -> f64 {
    match name.strip_prefix("alive.") {
        Some(team) => summary["alive"][team].as_f64().unwrap_or(0.0),
        None if name == "ticks" => summary["ticks"].as_f64().unwrap(),
        None => f64::from(summary["status"] == name),
    }
}

#[test]
fn every_case_gives_the_trace_of_openxops() {
    check_all("cases", 125, check_case);
}

#[test]
#[ignore = "needs ../shared/samples"]
fn long_runs_through_a_fan_mission_do_too() {
    check_all("mansion", 4, check_case);
}

#[test]
fn fights_with_real_dice_end_as_they_do_in_openxops() {
    check_all("fights", 6, check_fight);
}

#[test]
fn the_comparison_notices_what_is_off() {
    let state = |x: f64, yaw: f64, hp: i32, grenade: f64| {
        let human = json!({"pos": [x, 0, 0], "yaw": yaw, "hp": hp});
        json!({"humans": [human], "grenades": [[grenade, 0, 0], [9, 0, 0]]})
    };
    let expected = state(1.0, 0.0, 50, 2.0);
    assert_eq!(compare("", &expected, &state(1.04, 359.95, 50, 2.04)), Ok(()));
    for found in [
        state(1.06, 0.0, 50, 2.0),
        state(1.0, 0.2, 50, 2.0),
        state(1.0, 0.0, 49, 2.0),
        state(1.0, 0.0, 50, 9.0),
    ] {
        assert!(compare("", &expected, &found).is_err(), "{found}");
    }
}
