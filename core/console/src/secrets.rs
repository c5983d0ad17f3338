//! Keeping secrets out of what is shown and logged.

use oxops_config::definition;
use oxops_toml::did_you_mean;

/// What stands in for a secret.
pub const HIDDEN: &str = "******";
/// The command whose argument is the admin's secret.
pub const LOGIN: &str = "login";
pub(crate) const SET: &str = "set";

/// Whether a setting's value is a secret. A plugin's setting, which has no definition, goes by its name.
pub(crate) fn is_secret(key: &str) -> bool {
    let is_named_so = || key.contains('.') && ["password", "secret"].iter().any(|it| key.ends_with(it));
    definition(key).map_or_else(is_named_so, |it| it.is_secret())
}

pub(crate) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || letter == '='
}

/// The first word in small letters, and what follows it.
fn split(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(is_separator).unwrap_or((text, ""));
    (word.to_lowercase(), rest.trim_start_matches(is_separator))
}

/// A line as it may be shown or logged, if that is not as it was typed. A secret is hidden even where a slip of
/// the finger in the command or the key makes the line a wrong one.
pub fn conceal(line: &str) -> Option<String> {
    let (name, arguments) = split(line.trim_start());
    let (key, value) = split(arguments);
    let is_unknown_key = name == SET && definition(&key).is_none() && !key.starts_with("plugin.");
    let secret = if is_secret(&name) || !did_you_mean(&name, [LOGIN]).is_empty() {
        arguments
    } else if is_secret(&key) || is_unknown_key {
        value
    } else {
        ""
    };
    (!secret.is_empty()).then(|| format!("{}{HIDDEN}", &line[..line.len() - secret.len()]))
}
