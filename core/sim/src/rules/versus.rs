//! A game mode's script, with players who come and go.

use std::sync::Arc;

use super::{Character, Lives, Match, Mode, Roster, Rules, Side};
use crate::script::GameMode;
use crate::show::{Element, Kind};
use crate::{Command, Play, Plugins, Scenario, ScenarioError, Status, TICK, World};

/// Seats the players on two sides. All else is up to the script, which the world runs: what becomes of the mission's
/// own humans, who comes back, what scores and who has won.
#[derive(Clone, Debug)]
pub struct Versus {
    /// How players come back, unless the script says.
    pub lives: Lives,
    /// The script.
    pub mode: GameMode,
}

impl Rules for Versus {
    type State = Roster;

    fn spawn(&self, world: &World, roster: &mut Roster, commands: &mut Vec<Command>) {
        roster.spawn(world, Side::safe_start, commands);
    }

    fn score(&self, world: &World, roster: &mut Roster, _: &mut Vec<Command>) {
        roster.score(world);
    }

    /// A side with no bots has lost once its players are out of the lives that the server gives.
    fn verdict(&self, world: &World, roster: &Roster) -> Option<Status> {
        let battle = world.battle().filter(|_| world.respawns().is_none())?;
        let loser = (0..2).find(|&side| battle.sides[side].size == 0 && roster.is_wiped_out(world, side))?;
        Some([Status::Failed, Status::Complete][loser])
    }
}

impl Mode for Versus {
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

    fn seconds_left(&self, world: &World) -> Option<u32> {
        let Element::Countdown { ends_at } = world.show().of_kind(Kind::Countdown).first()?.element else {
            return None;
        };
        let left = ends_at.saturating_sub(world.ended_at().unwrap_or(world.tick()));
        Some((TICK * left).as_secs_f32().ceil() as u32)
    }
}
