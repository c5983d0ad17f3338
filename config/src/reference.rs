//! What is generated from the definitions: the manual's list of keys, and the default `config.toml`.

use crate::declarations::definitions;
use crate::definitions::Definition;
use crate::settings::VERSION;

/// The table and the name of a key.
fn parts(definition: &Definition) -> (&str, &str) {
    definition.key.split_once('.').expect("every key is in a table")
}

fn tables() -> impl Iterator<Item = &'static [Definition]> {
    definitions().chunk_by(|a, b| parts(a).0 == parts(b).0)
}

/// A settings file that gives every key its default, under a comment that explains it.
pub fn default_file() -> String {
    let mut text = format!(
        "# The default settings of oxops. Your own config.toml needs only the keys that you change.\n\
         # `./dev accept` generates this file from config/src/declarations.rs.\n\n\
         # The version of this format.\nversion = {VERSION}\n"
    );
    for keys in tables() {
        text += &format!("\n[{}]\n", parts(&keys[0]).0);
        for definition in keys {
            text.extend(definition.comment.iter().map(|line| format!("#{line}\n")));
            text += &format!("{} = {}\n", parts(definition).1, definition.default);
        }
    }
    text
}

/// Every key as Markdown: a heading and a table for each table of `config.toml`.
pub fn reference() -> String {
    let mut text = String::new();
    for keys in tables() {
        text += &format!("\n### `[{}]`\n\n", parts(&keys[0]).0);
        text += "| key | default | takes | meaning |\n| --- | --- | --- | --- |\n";
        for definition in keys {
            let (name, Definition { default, about, .. }) = (parts(definition).1, definition);
            text += &format!("| `{name}` | `{default}` | {} | {about} |\n", definition.expectation());
        }
    }
    text
}
