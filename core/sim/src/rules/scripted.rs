//! A game mode's script, with players who come and go.

use std::sync::Arc;

use super::{Character, Lives, Match, Mode, Roster, Rules, Side};
use crate::script::GameMode;
use crate::{Command, Play, Plugins, Scenario, ScenarioError, World};

/// Seats the players on two sides, as [`Teams`](super::Teams) does. All else is up to the script, which the world runs:
/// what becomes of the mission's own humans, who comes back, what scores and who has won.
#[derive(Clone, Debug)]
pub struct Scripted {
    /// How players come back, unless the script says.
    pub lives: Lives,
    /// The script.
    pub mode: GameMode,
}

impl Rules for Scripted {
    type State = Roster;

    fn spawn(&self, world: &World, roster: &mut Roster, commands: &mut Vec<Command>) {
        roster.spawn(world, Side::safe_start, commands);
    }

    fn score(&self, world: &World, roster: &mut Roster, _: &mut Vec<Command>) {
        roster.score(world);
    }
}

impl Mode for Scripted {
    fn begin(
        self: Arc<Self>,
        mut scenario: Scenario,
        seed: u64,
        plugins: Plugins,
    ) -> Result<Match<Arc<dyn Mode>>, ScenarioError> {
        scenario.mode = Some(self.mode.clone());
        let (world, mut roster) = Roster::open(scenario, Play::Match, self.lives, seed, plugins)?;
        roster.sides.push(roster.sides[0].away(&Character::all(world.points()), world.tables()));
        roster.lead = None;
        Ok(Match::new(self, roster, world))
    }
}
