//! The names of gameplay plugins, in which version 1 spelled out their settings.

use oxops_sim::Plugins;

/// Lines such as `ai tactics 0.1.0 pace=2, flank 1.0`, as [`Plugins::names`] gives them today.
pub(super) fn upgrade(lines: &[String]) -> Vec<String> {
    let upgrade = |line: &String| split(line, ", ").into_iter().map(identity).collect::<Vec<_>>().join(", ");
    lines.iter().map(upgrade).collect()
}

/// The settings begin with the space before the first `KEY=`.
fn identity(plugin: &str) -> String {
    let start = plugin.find('=').and_then(|equals| plugin[..equals].rfind(' '));
    let (name, settings) = plugin.split_at(start.unwrap_or(plugin.len()));
    let table = split(settings, " ").join("\n").parse();
    Plugins::identity(name, &table.map_or(settings.to_owned(), |table| oxops_toml::spell_settings(&table)))
}

/// The parts of a line, between the separators that are in no TOML value.
fn split<'a>(line: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut parts, mut start, mut at, mut depth) = (Vec::new(), 0, 0, 0_usize);
    while let Some(rest) = line.as_bytes().get(at..).filter(|rest| !rest.is_empty()) {
        match rest {
            [b'"' | b'\'', ..] => at += string_length(rest) - 1,
            [b'[' | b'{', ..] => depth += 1,
            [b']' | b'}', ..] => depth = depth.saturating_sub(1),
            _ if depth == 0 && rest.starts_with(separator.as_bytes()) => {
                parts.push(&line[start..at]);
                start = at + separator.len();
            }
            _ => {}
        }
        at += 1;
    }
    parts.push(&line[start..]);
    parts
}

/// The length of the TOML string that `text` begins with.
fn string_length(text: &[u8]) -> usize {
    let quote = text[0];
    let delimiter = &text[..if text.starts_with(&[quote; 3]) { 3 } else { 1 }];
    let mut at = delimiter.len();
    while at < text.len() && !text[at..].starts_with(delimiter) {
        at += if quote == b'"' && text[at] == b'\\' { 2 } else { 1 };
    }
    // One of several lines may end in quotes of its own.
    at + text.iter().skip(at).take_while(|&&byte| byte == quote).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_that_was_written_with_a_point_matches_one_without() {
        let today = Plugins::identity("rules regen 1.0", " delay=7 token=\"a 1.0\"");
        assert_eq!(upgrade(&["rules regen 1.0 delay=7.0 token=\"a 1.0\"".into()]), [today]);
    }

    #[test]
    fn each_plugin_of_a_line_gets_the_digest_of_its_own_settings() {
        let texts = ["", "a, b", "it's, \"so\"", "\"a\", b", "[\\", "two, \"\nlines, \"", "夜, x=1"];
        let values = texts.map(|text| toml::Value::from(text).to_string());
        for value in values.iter().map(String::as_str).chain(["[1, 2]", "{ a = [1, \"]\"], b = 2 }"]) {
            let settings = format!(" a={value} b=1");
            let [first, last] = ["ai one 1.0", "three 3"].map(|name| Plugins::identity(name, &settings));
            assert_eq!(
                upgrade(&[format!("ai one 1.0{settings}, two 2, three 3{settings}"), "operator o".into()]),
                [format!("{first}, two 2, {last}"), "operator o".into()],
                "{value}"
            );
        }
    }
}
