//! The manual's list of keys.

use crate::definitions::definitions;

/// Every key as Markdown: a heading and a table for each table of `config.toml`.
pub fn reference() -> String {
    let table_of = |key: &str| key.split('.').next().unwrap_or_default().to_owned();
    let mut text = String::new();
    for keys in definitions().chunk_by(|a, b| table_of(&a.key) == table_of(&b.key)) {
        // Bindings are all alike, and their names say what they do.
        let explained = keys.iter().any(|definition| !definition.about.is_empty());
        text += &format!("\n### `[{}]`\n\n", table_of(&keys[0].key));
        text += if explained {
            "| key | default | takes | meaning |\n| --- | --- | --- | --- |\n"
        } else {
            "| key | default |\n| --- | --- |\n"
        };
        for definition in keys {
            let name = definition.key.rsplit('.').next().unwrap_or_default();
            text += &format!("| `{name}` | `{}` |", definition.default);
            if explained {
                text += &format!(" {} | {} |", definition.expectation(), definition.about);
            }
            text.push('\n');
        }
    }
    text
}
