//! Rules under which players come, go and live again.

use std::sync::Arc;

use super::{Match, Roster, Rules};
use crate::{Plugins, Scenario, ScenarioError, World};

/// The rules of a match for any number of players, with the way to begin one on any mission.
pub trait Mode: Rules<State = Roster> {
    /// A match that nobody has joined yet.
    fn begin(
        self: Arc<Self>,
        scenario: Scenario,
        seed: u64,
        plugins: Plugins,
    ) -> Result<Match<Arc<dyn Mode>>, ScenarioError>;

    /// The time that is left, if there is a limit.
    fn seconds_left(&self, _world: &World) -> Option<u32> {
        None
    }

    /// Whether a mission that has ended like this is to be played again, before any other.
    fn is_played_again(&self, _world: &World) -> bool {
        false
    }
}
