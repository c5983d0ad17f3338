//! Telling the user what is wrong with a setting.

/// A setting that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct ConfigError {
    /// The file and line, or the flag.
    pub(crate) place: String,
    /// What was found, and what was expected.
    pub(crate) problem: String,
}

impl From<oxops_toml::Error> for ConfigError {
    fn from(oxops_toml::Error { file, line, fault }: oxops_toml::Error) -> Self {
        Self { place: line.map_or(file.clone(), |line| format!("{file}:{line}")), problem: fault.to_string() }
    }
}
