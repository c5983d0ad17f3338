//! The manual's list of keys.

use crate::definitions::{Definition, definitions};

/// The table and the name of a key.
fn parts(definition: &Definition) -> (&str, &str) {
    definition.key.split_once('.').expect("every key is in a table")
}

/// Every key as Markdown: a heading and a table for each table of `config.toml`.
pub fn reference() -> String {
    let mut text = String::new();
    for keys in definitions().chunk_by(|a, b| parts(a).0 == parts(b).0) {
        text += &format!("\n### `[{}]`\n\n", parts(&keys[0]).0);
        text += "| key | default | takes | meaning |\n| --- | --- | --- | --- |\n";
        for definition in keys {
            let (name, Definition { default, about, .. }) = (parts(definition).1, definition);
            text += &format!("| `{name}` | `{default}` | {} | {about} |\n", definition.expectation());
        }
    }
    text
}
