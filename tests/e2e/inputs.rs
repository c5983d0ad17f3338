//! Every awkward input and every sample gives the result that is stated for it.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use crate::support::{Finished, User, entries, project, read_trace, sample};

/// Each path of a facts file, made absolute, with what is stated about it.
fn stated(facts: &Path) -> Vec<(String, Value)> {
    let table: Map<String, Value> = serde_json::from_slice(&std::fs::read(facts).unwrap()).unwrap();
    table.into_iter().map(|(path, facts_of)| (text(&facts.with_file_name(path)), facts_of)).collect()
}

fn inputs(wanted: impl Fn(&Value) -> bool) -> Vec<(String, Value)> {
    let mut rows = stated(&project("tests/inputs/expected.json"));
    rows.retain(|(_, expected)| wanted(expected));
    assert!(!rows.is_empty());
    rows
}

fn text(path: &Path) -> String {
    path.to_str().unwrap().to_owned()
}

/// Runs a command with the input's game folder, if it has one.
fn run(user: &User, arguments: &[&str], expected: &Value) -> Finished {
    let data =
        expected["data"].as_str().map(|data| format!("--data={}", text(&project("tests/inputs").join(data))));
    user.run(arguments.iter().copied().chain(data.as_deref()))
}

fn words(list: &Value) -> impl Iterator<Item = String> {
    list.as_array().into_iter().flatten().map(|word| word.as_str().unwrap().to_lowercase())
}

#[track_caller]
fn assert_same(found: &Value, expected: &Value, keys: &[&str]) {
    for key in keys.iter().filter(|key| expected.get(key).is_some()) {
        assert_eq!(found[key], expected[key], "{key} of {found}");
    }
}

fn is_playable(expected: &Value) -> bool {
    expected["kind"] == "mif" && expected["refused"] != true
}

#[test]
fn hand_written_models_load() {
    let user = User::new();
    for (path, expected) in inputs(|row| row["kind"] == "x" && row["refused"] != true) {
        let line = user.run(["check", "--json", &path]).succeeds().summary();
        assert_same(&line, &expected, &["kind", "triangles", "vertices"]);
    }
}

#[test]
fn grids_convert_to_models_and_maps() {
    let user = User::new();
    for (path, expected) in inputs(|row| row["kind"] == "grid") {
        user.run(["convert", &path, "grid.x"]).succeeds();
        user.run(["convert", &path, "grid.bd1"]).succeeds();
        let lines = user.run(["check", "--json", &path, "grid.x", "grid.bd1"]).succeeds().json_lines();
        assert_same(&lines[0], &expected, &["kind", "ones"]);
        assert_same(&lines[1], &expected, &["triangles", "vertices"]);
        assert!(lines[2]["blocks"].as_u64() > Some(0));
    }
}

#[test]
fn odd_missions_are_listed_and_warned_of_as_stated() {
    let user = User::new();
    for (path, expected) in inputs(is_playable) {
        let listed = run(&user, &["missions", "--json"], &expected).succeeds().summary();
        assert_eq!([&listed["name"], &listed["title"]], [&expected["name"]; 2]);
        assert_eq!(listed["source"], "addon");

        let line = run(&user, &["check", "--json", &path], &expected).succeeds().summary();
        assert_same(&line, &expected, &["kind", "name", "sky"]);
        let problems = line["problems"].to_string().to_lowercase();
        assert!(words(&expected["warning"]).all(|word| problems.contains(&word)), "{line}");
        assert!(!words(&expected["no_warning"]).any(|word| problems.contains(&word)), "{line}");
        if expected["warning"].is_null() && expected["dead"] == 0 {
            assert_eq!(line["problems"], json!([]));
        }
    }
}

#[test]
fn odd_missions_play_by_path_and_by_name() {
    let user = User::new();
    for (path, expected) in inputs(is_playable) {
        for mission in [&path, expected["name"].as_str().unwrap()] {
            let played =
                run(&user, &["sim", mission, "--ticks=5", "--trace=trace.jsonl"], &expected).succeeds();
            for word in words(&expected["warning"]) {
                assert_eq!(played.stderr.matches(&word).count(), 1, "{played:?}");
            }
            let start = read_trace(user.path("trace.jsonl")).remove(0);
            let all = |key: &str| start[key].as_array().unwrap().iter();
            let mut pickups: Vec<_> = all("pickups").map(|pickup| pickup["weapon"].as_u64()).collect();
            pickups.sort_unstable();
            let dead = all("humans").filter(|human| human["hp"] == 0).count();
            let [humans, props] = ["humans", "props"].map(|key| all(key).len());
            let found = json!({"humans": humans, "dead": dead, "pickups": pickups, "props": props});
            assert_same(&found, &expected, &["humans", "dead", "pickups", "props"]);
        }
    }
}

#[test]
fn archives_play_by_their_path() {
    let user = User::new();
    for (path, expected) in inputs(|row| row["kind"] == "archive") {
        let played = user.run(["sim", &path, "--ticks=5", "--trace=trace.jsonl"]).succeeds();
        assert_eq!(played.stderr, "", "{path}");
        let humans = read_trace(user.path("trace.jsonl"))[0]["humans"].as_array().unwrap().len();
        assert_eq!(expected["humans"], humans, "{path}");
        assert_eq!(user.run(["check", "--json", &path]).succeeds().summary()["problems"], json!([]));
    }
}

#[test]
fn odd_sounds_are_accepted() {
    for (path, expected) in inputs(|row| row["kind"] == "sound") {
        let line = User::new().run(["check", "--json", &path]).succeeds().summary();
        assert_eq!([&line["kind"], &line["problems"]], [&expected["kind"], &json!([])]);
    }
}

#[test]
fn no_input_is_of_a_kind_that_goes_untested() {
    for (path, expected) in inputs(|row| row["refused"] != true) {
        assert!(
            ["archive", "grid", "mif", "sound", "x"].iter().any(|kind| expected["kind"] == *kind),
            "{path}"
        );
    }
}

#[test]
fn bad_files_are_refused_by_name() {
    let user = User::new();
    for (path, expected) in inputs(|row| row["refused"] == true) {
        let name = expected["message"].as_str().unwrap();
        let checked = run(&user, &["check", "--json", &path], &expected);
        checked.is_refused_with(&[name]);
        assert_same(&checked.summary(), &json!({"ok": false, "kind": expected["kind"]}), &["ok", "kind"]);
        assert!(checked.summary()["problems"].to_string().contains(name));
        if expected["kind"] == "mif" {
            run(&user, &["sim", &path, "--ticks=1"], &expected).is_refused_with(&[name, "outside"]);
        }
    }
}

#[test]
#[ignore = "needs ../shared/samples"]
fn samples_have_their_stated_counts() {
    let facts = sample("facts.json");
    let rows = stated(&facts);
    let lines =
        User::new().run(["check", "--json"].into_iter().chain(rows.iter().map(|row| &*row.0))).json_lines();
    assert_eq!(lines.len(), rows.len());
    for (line, (path, expected)) in lines.iter().zip(&rows) {
        assert_same(
            line,
            expected,
            &["kind", "blocks", "points", "triangles", "vertices", "name", "sky", "bytes"],
        );
        // Of all the descriptions only Mansion's comes with its map.
        assert_eq!(line["ok"], expected["kind"] != "mif" || path.contains("mansion/"), "{line}");
    }
}

#[test]
#[ignore = "needs ../shared/samples"]
fn sample_pictures_sounds_and_texts_are_readable() {
    let folders = ["bmp", "dds", "wav", "maps/cube"].map(sample);
    let files = folders.iter().flat_map(|folder| entries(folder));
    let texts = ["ufo/ufo.msg", "ufo/cow.txt"].map(sample);
    let arguments = ["check", "--json"].map(PathBuf::from).into_iter().chain(files).chain(texts);
    for line in User::new().run(arguments).succeeds().json_lines() {
        assert!(line["kind"] == "prop" || line["problems"] == json!([]), "{line}");
    }
}
