//! The arrows between our crates, and what each build leaves out.

use std::collections::BTreeSet;

use crate::support::{cargo, project};

/// Those of our crates that the crate in a folder may use, tests included, less the prefix `oxops-`.
fn allowed(folder: &str) -> Vec<String> {
    let names_it = |pattern: &str| {
        pattern.strip_suffix('*').map_or(pattern == folder, |start| folder.starts_with(start))
    };
    let page = std::fs::read_to_string(project("docs/architecture.md")).unwrap();
    let uses_of = |names_it: &dyn Fn(&str) -> bool| {
        page.lines().find_map(|row| match row.split('|').collect::<Vec<_>>()[..] {
            [_, _layer, folders, _job, uses, _] => folders.split('`').any(names_it).then_some(uses),
            _ => None,
        })
    };
    // A row of its own goes before one for its kind.
    let uses = uses_of(&|pattern| pattern == folder).or_else(|| uses_of(&names_it));
    let uses = uses.unwrap_or_else(|| panic!("{folder} has no row in docs/architecture.md"));
    uses.split(',').map(|name| name.trim().to_owned()).collect()
}

/// Every crate that a build compiles.
fn compiled(selection: &str) -> BTreeSet<String> {
    let tree = cargo(&format!("tree {selection} --edges normal,build --prefix none"));
    tree.lines().filter_map(|line| Some(line.split_once(' ')?.0.to_owned())).collect()
}

#[test]
fn each_crate_uses_only_the_layers_below_it() {
    let workspace: serde_json::Value =
        serde_json::from_str(&cargo("metadata --no-deps --format-version 1")).unwrap();
    for package in
        workspace["packages"].as_array().unwrap().iter().filter(|package| package["name"] != "oxops")
    {
        let manifest = std::path::Path::new(package["manifest_path"].as_str().unwrap());
        let folder =
            manifest.parent().unwrap().strip_prefix(workspace["workspace_root"].as_str().unwrap()).unwrap();
        let allowed = allowed(&folder.to_string_lossy().replace('\\', "/"));
        // Any crate's tests may use the real disk, threads and fonts.
        let is_free =
            |used: &&serde_json::Value| used["kind"] == "dev" && used["name"] == "oxops-backend-std";
        let uses = package["dependencies"].as_array().unwrap().iter().filter(|used| !is_free(used));
        let names = uses.map(|used| used["name"].as_str().unwrap());
        for used in names.filter_map(|name| name.strip_prefix("oxops-")) {
            assert!(allowed.iter().any(|name| name == used), "{} may not use oxops-{used}", folder.display());
        }
    }
}

#[test]
fn the_core_needs_no_library_of_any_back_end() {
    let core = compiled("-p oxops-game");
    assert!(core.contains("oxops-view") && core.contains("oxops-sim") && core.contains("oxops-port"));
    for name in ["ash", "glow", "sdl2", "cpal", "gilrs", "iroh", "libloading", "pkg-config"] {
        assert!(!core.contains(name), "the core compiles {name}");
    }
}

#[test]
fn a_build_compiles_only_the_back_ends_that_it_names() {
    let builds = [
        ("-p oxops", [true; 6]),
        ("-p oxops --no-default-features --features gl,sdl", [false, true, true, false, false, false]),
        ("-p oxops --no-default-features", [false; 6]),
    ];
    for (selection, expected) in builds {
        let crates = compiled(selection);
        let found = ["ash", "glow", "sdl2-sys", "cpal", "gilrs", "iroh"].map(|name| crates.contains(name));
        assert_eq!(found, expected, "{selection}");
    }
}

#[test]
fn the_frontend_needs_nothing_of_the_desktop() {
    let frontend = compiled("-p oxops-frontend");
    assert!(frontend.contains("oxops-editor") && frontend.contains("oxops-plugin-host"));
    for name in ["ash", "glow", "sdl2", "cpal", "gilrs", "libloading", "pkg-config", "oxops-backend-std"] {
        assert!(!frontend.contains(name), "the frontend compiles {name}");
    }
    assert!(compiled("-p oxops --no-default-features").contains("libloading"));
}

#[test]
fn clippy_keeps_threads_clocks_and_files_out_of_the_engine() {
    let calls = [
        "std::thread::spawn(|| ())",
        "std::thread::sleep(Default::default())",
        "std::time::Instant::now()",
        "std::time::SystemTime::now()",
        "std::fs::File::open(\"a\")",
        "std::fs::read(\"a\")",
        "std::path::Path::new(\"a\").exists()",
    ];
    let scratch = tempfile::tempdir().unwrap();
    let body: String = calls.iter().map(|call| format!("let _ = {call};\n")).collect();
    std::fs::write(scratch.path().join("main.rs"), format!("fn main() {{\n{body}}}")).unwrap();
    for folder in ["core/sim", "config", "config/tables", "frontend"] {
        let mut clippy = std::process::Command::new("clippy-driver");
        clippy.args(["main.rs", "--edition=2024", "--emit=metadata"]).current_dir(&scratch);
        let said = clippy.env("CARGO_MANIFEST_DIR", project(folder)).output().unwrap().stderr;
        let said = String::from_utf8_lossy(&said);
        assert_eq!(said.matches("use of a disallowed").count(), calls.len(), "{folder}: {said}");
    }
}
