//! All players against the mission.

use std::sync::Arc;

use super::{Lives, Match, Mode, Roster, Rules, Side};
use crate::{Command, Play, Plugins, Scenario, ScenarioError, Status, World};

/// The players share the mission's own player's side. Its events and the classic verdict decide.
#[derive(Clone, Copy, Debug, Default)]
pub struct Coop {
    /// How players come back.
    pub lives: Lives,
}

impl Rules for Coop {
    type State = Roster;

    fn spawn(&self, world: &World, roster: &mut Roster, commands: &mut Vec<Command>) {
        roster.spawn(world, Side::roomy_start, commands);
    }

    fn score(&self, world: &World, roster: &mut Roster, _: &mut Vec<Command>) {
        roster.score(world);
    }
}

impl Mode for Coop {
    fn begin(
        self: Arc<Self>,
        scenario: Scenario,
        seed: u64,
        plugins: Plugins,
    ) -> Result<Match<Arc<dyn Mode>>, ScenarioError> {
        let (world, roster) = Roster::open(scenario, Play::Mission, self.lives, seed, plugins)?;
        Ok(Match::new(self, roster, world))
    }

    fn is_played_again(&self, world: &World) -> bool {
        world.status() == Status::Failed
    }
}
