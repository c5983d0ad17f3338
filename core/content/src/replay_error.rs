//! What can stop a recording of any version from playing.

use oxops_sim::ScenarioError;

use crate::LoadError;

/// Why a replay cannot be played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    /// The file is not a replay that this version can read, or needs other plugins.
    #[error(transparent)]
    Unreadable(#[from] oxops_sim::LoadError),
    /// The mission that the user named is gone or damaged, or the one that a replay of version 1 needs.
    #[error("its mission cannot be opened: {0}")]
    Mission(LoadError),
    /// One of the files that a replay of version 1 needs has changed, appeared or gone.
    #[error("the mission's file {0:?} is not as it was when this was recorded")]
    File(String),
    /// The tables that it needs differ.
    #[error("it was recorded with other parameter tables; check your tables.toml and the mission's own")]
    Tables,
    /// Its mission cannot be played as it asks.
    #[error(transparent)]
    Scenario(#[from] ScenarioError),
}
