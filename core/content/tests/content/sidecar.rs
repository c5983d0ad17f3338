//! Sidecars, and the user's own table overrides.

use oxops_content::{Crystal, Library, LibraryOptions, Sidecar};

use crate::support::*;

pub(crate) const VERSION_1: &str = include_str!("../fixtures/sidecar-v1.toml");

fn with_sidecar(bytes: impl Into<Vec<u8>>) -> Library {
    bare(&[add_on("", "m"), file("addon/M.TOML", bytes)])
}

#[test]
fn a_stored_sidecar_of_version_1_loads_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [VERSION_1.into(), format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")).into_bytes(), utf16]
    {
        let mission = with_sidecar(bytes).load("addon/m.mif").unwrap();
        let mut ruby = Crystal::new([0.0, 12.5, 40.0], [10.0, 25.0, 10.0]);
        (ruby.yaw_deg, ruby.tint, ruby.absorption) = (30.0, [1.0, 0.25, 0.5], 0.2);
        (ruby.refractive_index, ruby.bounces) = (2.4, 6);
        assert_eq!(mission.sidecar.crystals, [ruby, Crystal::new([20.0, 5.0, 40.0], [10.0; 3])]);
        assert!(mission.scenario().large);
        assert_eq!(mission.scenario().tables.weapon(1).magazine, 15);
        assert_eq!(Sidecar::read("again", mission.sidecar.write().as_bytes()), Ok(mission.sidecar));
    }
}

#[test]
fn a_sidecar_or_a_script_that_is_nearly_named_so_is_warned_of() {
    let warnings = |name: &str| {
        let library = bare(&[add_on("", "m"), file(&format!("addon/{name}"), "")]);
        texts(&library.load("addon/m.mif").unwrap().problems).concat()
    };
    for name in ["m.toml.txt", "M.RHAI.TXT", "m .toml", " m.rhai", "m. toml", "m.toml.toml"] {
        let said = warnings(name);
        assert!(said.contains(name) && said.contains("is ignored"), "{name}: {said}");
    }
    for name in ["M.toml", "m.rhai", "m.txt", "m.toml.bak", "m 2.toml", "map.toml"] {
        assert!(!warnings(name).contains("is ignored"), "{name}");
    }
}

#[test]
fn a_script_that_does_not_decode_is_warned_of() {
    let library = bare(&[add_on("", "m"), file("addon/m.rhai", *b"\xef\xbb\xbf\ntext(\"T\xfcr\");")]);
    let said = texts(&library.load("addon/m.mif").unwrap().problems).concat();
    assert!(said.contains("m.rhai: line 2: some characters cannot be read"), "{said}");
}

#[test]
fn an_error_gives_the_line_and_the_key() {
    for (old, new, words) in [
        ("version = 1", "version = 2\nwind = 3", ["line 1", "`version` 1, not 2"]),
        ("large = true", "larg = true", ["line 2", "did you mean `large`?"]),
        ("magazine = 15", "magazin = 15", ["line 6", "did you mean `magazine`?"]),
        ("large = true", "large = yes", ["line 2", "not TOML"]),
        ("magazine = 15", "magazine = 'many'", ["line 6", "tables.weapon[1].magazine"]),
        ("[10, 25, 10]", "[10, 0, 10]", ["line 10", "crystal[0].size"]),
        ("[10, 25, 10]", "[10, 25]", ["line 10", "three numbers"]),
        ("large = true", "large = 1", ["line 2", "found integer `1`, expected true or false"]),
        ("large = true", "large =\u{3000}true", ["line 2", "U+3000"]),
        ("magazine = 15", "name = “M16”", ["line 6", "U+201C"]),
        ("magazine = 15", r#"model = "addon\gun.x""#, ["line 6", "'single quotes'"]),
        ("magazine = 15", "magazine = 1.5", ["line 6", "expected a whole number"]),
        ("[[tables.weapon]]", "[tables.weapon]", ["line 4", "[[double brackets]]"]),
        ("yaw = 30", "yaw = nan", ["line 11", "crystal[0].yaw"]),
        ("bounces = 6", "bounces = '6'", ["line 15", "expected a whole number"]),
        ("bounces = 6", "bounces = 600", ["line 15", "from 0 to 16"]),
        ("size = [10, 10, 10]", "", ["line 17", "`size`"]),
    ] {
        assert_refused(
            &with_sidecar(VERSION_1.replace(old, new)),
            "addon/m.mif",
            &[&["M.TOML"], &words[..]].concat(),
        );
    }
}

#[test]
fn a_missions_overrides_go_on_top_of_the_users() {
    let library = |tables: &str| {
        let options =
            LibraryOptions { tables_file: Some("me/tables.toml".into()), ..LibraryOptions::default() };
        with_options(
            &[add_on("", "m"), file("addon/m.toml", VERSION_1), file("me/tables.toml", tables)],
            options,
        )
    };
    let tables =
        library("[[weapon]]\nid = 1\nmagazine = 99\ndamage = 7").unwrap().load("addon/m.mif").unwrap().tables;
    assert_eq!((tables.weapon(1).magazine, tables.weapon(1).damage), (15, 7));
    let error = library("[[weapon]]\nid = 1\n\ndamge = 7").err().unwrap().to_string();
    assert!(error.starts_with("me/tables.toml: line 4: weapon[1].damge"), "{error}");
}
