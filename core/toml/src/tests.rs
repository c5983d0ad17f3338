use serde::Deserialize;

use super::*;

const FORMAT: Format = Format { version: 2, max_bytes: 200 };

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Kennel {
    version: Option<u32>,
    dogs: u8,
    roof: Option<Roof>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Roof {
    Tiles,
    Thatch,
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    FORMAT.read::<Kennel>("k.toml", bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let windows = "\u{feff}version = 1\r\n\r\n  dogs = 3 \r\n";
    let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"version = 1\ndogs = 3".to_vec(), windows.into(), wide] {
        assert_eq!(FORMAT.read("k.toml", &bytes), Ok(Kennel { version: Some(1), dogs: 3, roof: None }));
    }
}

#[test]
fn the_version_is_judged_before_any_other_key() {
    for found in ["3", "0", "-1", "\"one\""] {
        assert_eq!(
            refusal(format!("cats = 1\nversion = {found}")),
            format!("k.toml: line 2: this oxops reads such files up to `version` 2, not {found}")
        );
    }
}

#[test]
fn a_mistake_gets_its_line_and_a_hint() {
    for (text, ending) in [
        ("\nDogz = 1", "did you mean `dogs`?"),
        ("dogs = 1\nroof = 'thach'", "did you mean `thatch`?"),
        ("\ndogs = 300", "expected a whole number from 0 to 255"),
        ("\nroof = \"C:\\games\"", "in 'single quotes'"),
        ("dogs = 1\ndogs = 2", "`dogs` is set above already"),
        ("[roof]\n[roof]", "[[double brackets]]"),
        ("\ndogs = 1 // one", "not //"),
        ("roof = [{}, // one\n{}]", "not //"),
        ("\ndogs\u{3000}= 1", "only looks like ASCII"),
    ] {
        let error = refusal(text);
        assert!(error.starts_with("k.toml: line 2: ") && error.ends_with(ending), "{error}");
    }
    assert!(refusal(b"\n# \x93\xfa").starts_with("k.toml: line 2: this is not UTF-8"));
    assert_eq!(refusal(" ".repeat(201)), "k.toml: it is larger than the limit of 200 bytes");
}

#[test]
fn entries_come_in_the_order_of_their_lines() {
    let file = FORMAT.open("k.toml", b"version = 1\nz = 1\n[b]\ny = 2\n\nx = 3\n[a.c]\nw = 4").unwrap();
    let entries: Vec<_> =
        file.entries().unwrap().iter().map(|it| format!("{} {}", it.line, it.key)).collect();
    assert_eq!(entries, ["2 z", "4 b.y", "6 b.x", "7 a.c"]);
}
