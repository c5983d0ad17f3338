//! Plugins that were made for 0.1.0. The fixture is that release's header, SDK and examples, and never changes.

#![cfg(target_os = "linux")]

use std::path::{Path, PathBuf};
use std::process::Command;

use oxops_plugin_host::{Loader, Settings, check};

const EXAMPLES: [&str; 3] = ["compass", "ladder", "tactics"];

fn unpacked() -> tempfile::TempDir {
    let (folder, zip) = (tempfile::tempdir().unwrap(), include_bytes!("../fixtures/released-0.1.0.zip"));
    zip::ZipArchive::new(std::io::Cursor::new(zip)).unwrap().extract(&folder).unwrap();
    folder
}

fn run(command: &mut Command, folder: &Path) {
    let output = command.current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}

fn todays_plugins() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Builds the examples that lie in `folder` against the SDK that lies in `plugins`.
fn build_examples(folder: &Path, plugins: &Path, flags: &[&str]) {
    let rustc = |source: &Path, name: &str, flags: &[&str], needs: &[&str]| {
        let mut rustc = Command::new("rustc");
        rustc.arg(source.join("src/lib.rs")).env("CARGO_PKG_VERSION", "0.1.0");
        rustc.args(["--edition=2024", "-L.", "--crate-name", name]).args(flags);
        run(rustc.args(needs.iter().map(|name| format!("--extern={name}"))), folder);
    };
    rustc(&plugins.join("abi"), "oxops_plugin_abi", &["--crate-type=rlib"], &[]);
    rustc(&plugins.join("sdk"), "oxops_plugin_sdk", &["--crate-type=rlib"], &["oxops_plugin_abi"]);
    for id in EXAMPLES {
        rustc(&folder.join(id), &format!("oxops_{id}"), flags, &["oxops_plugin_sdk"]);
    }
}

/// Asserts that each loads, and that each of its tables passes its suite.
fn assert_work(folder: &Path, ids: &[&str]) {
    let loader = Loader::new(&[], vec![folder.into()]);
    for id in ids {
        let plugin = loader.load(id, &Settings::new(), &[]).unwrap();
        let problems: Vec<_> = plugin.tables().flat_map(|table| check::run(&plugin, table)).collect();
        assert!(problems.is_empty() && plugin.failure().is_none(), "{id}: {problems:#?}");
    }
}

#[test]
fn a_plugin_built_against_the_released_header_works() {
    let folder = unpacked();
    let arguments = "-shared -fPIC -I abi/include regen/regen.c -o liboxops_regen.so".split(' ');
    run(Command::new("cc").args(arguments), folder.path());
    assert_work(folder.path(), &["regen"]);
}

#[test]
fn plugins_built_against_the_released_sdk_work() {
    let folder = unpacked();
    build_examples(folder.path(), folder.path(), &["--crate-type=cdylib"]);
    assert_work(folder.path(), &EXAMPLES);
}

#[test]
fn their_sources_also_build_against_todays_sdk() {
    let folder = unpacked();
    build_examples(folder.path(), &todays_plugins(), &["--crate-type=cdylib"]);
    assert_work(folder.path(), &EXAMPLES);
}

#[test]
fn their_sources_can_be_linked_into_one_program() {
    let folder = unpacked();
    build_examples(
        folder.path(),
        &todays_plugins(),
        &["--crate-type=rlib", r#"--cfg=feature="oxops-linked""#],
    );
    let print = |id| {
        format!("print!(\"{{}} \", unsafe {{ oxops_{id}::OXOPS_PLUGIN.entry().descriptor.id.to_text() }});")
    };
    std::fs::write(
        folder.path().join("main.rs"),
        format!("fn main() {{ {} }}", EXAMPLES.map(print).concat()),
    )
    .unwrap();
    let externs = EXAMPLES.map(|id| format!("--extern=oxops_{id}"));
    run(Command::new("rustc").args(["main.rs", "--edition=2024", "-L."]).args(externs), folder.path());
    assert_eq!(Command::new(folder.path().join("main")).output().unwrap().stdout, b"compass ladder tactics ");
}
