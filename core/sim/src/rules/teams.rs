//! Two teams of players against each other.

use std::sync::Arc;
use std::time::Duration;

use super::{Character, Lives, Match, Mode, Roster, Rules, Side};
use crate::{Command, Play, Plugins, Scenario, ScenarioError, Status, TICK, World};

/// The mission gives only its map and the starts. The side with more kills wins, or the last with lives.
#[derive(Clone, Copy, Debug, Default)]
pub struct Teams {
    /// How players come back.
    pub lives: Lives,
    /// The kills that win. 0 is no limit.
    pub score_limit: u32,
    /// The length of the match. Zero is no limit.
    pub time_limit: Duration,
}

impl Rules for Teams {
    type State = Roster;

    fn spawn(&self, world: &World, roster: &mut Roster, commands: &mut Vec<Command>) {
        roster.spawn(world, Side::safe_start, commands);
    }

    fn score(&self, world: &World, roster: &mut Roster, _: &mut Vec<Command>) {
        roster.score(world);
    }

    fn verdict(&self, world: &World, roster: &Roster) -> Option<Status> {
        let [is_home_out, is_away_out] = [0, 1].map(|side| roster.is_wiped_out(world, side));
        let [home, away] = roster.sides.as_array::<2>()?.each_ref().map(|side| side.kills);
        let is_up =
            self.seconds_left(world) == Some(0) || self.score_limit > 0 && home.max(away) >= self.score_limit;
        // A draw goes on until the next kill.
        let has_won = if is_home_out || is_away_out {
            !is_home_out
        } else {
            (is_up && home != away).then_some(home > away)?
        };
        Some(if has_won { Status::Complete } else { Status::Failed })
    }
}

impl Mode for Teams {
    fn begin(
        self: Arc<Self>,
        scenario: Scenario,
        seed: u64,
        plugins: Plugins,
    ) -> Result<Match<Arc<dyn Mode>>, ScenarioError> {
        let (world, mut roster) = Roster::open(scenario, Play::Match, self.lives, seed, plugins)?;
        let characters = Character::all(world.points());
        roster.sides.push(roster.sides[0].away(&characters, world.tables()));
        roster.lead = None;
        let mut game = Match::<Arc<dyn Mode>>::new(self, roster, world);
        game.inputs.commands.extend((0..characters.len() as u32).map(Command::DeleteHuman));
        Ok(game)
    }

    fn seconds_left(&self, world: &World) -> Option<u32> {
        let played = TICK * world.ended_at().unwrap_or(world.tick());
        (!self.time_limit.is_zero())
            .then(|| self.time_limit.saturating_sub(played).as_secs_f32().ceil() as u32)
    }
}
