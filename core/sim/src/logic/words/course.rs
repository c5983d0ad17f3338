//! The course of a mission: its start, its clock, its classic events and its end.

use crate::logic::kinds::*;
use crate::logic::word::words;
use crate::logic::{Refusal, kinds};
use crate::show::{self, Element};
use crate::{Command, Status, World};

words! { "The course of the mission";
    /// The mission begins.
    event start();
    /// A tick has run. There are 33 in a second.
    event tick();
    /// So long has passed since the start.
    clock_event after(
        /// How long.
        seconds: Seconds,
    );
    /// It is the start, or a multiple of so long has passed.
    clock_event every(
        /// How long.
        seconds: Seconds,
    );
    /// A classic event line has passed a point.
    event event(
        /// The point's id.
        id: EventId,
    );
    /// The mission has been decided. From now on no trigger fires but for `end` and `scene_end`, and those that
    /// were waiting are dropped.
    event end(
        /// How, for the players.
        outcome: Outcome,
    );

    /// The seconds since the start.
    query time(world) -> Seconds {
        kinds::seconds(world.tick())
    }

    /// Holds back the steps that follow.
    clock_command wait(
        /// For how long.
        seconds: Seconds,
    );
    /// Holds back the steps that follow until a condition holds.
    clock_command until(
        /// A condition, as in `if`.
        condition: Any,
    );
    /// Wins the mission. A cut scene that has begun plays to its end.
    command win(world,
        /// What the result screen says.
        reason: Option<Text>,
        /// In a match, the team that has won.
        team: Option<Team>,
    ) {
        let is_ours = team.is_none_or(|team| team == world.state.start.team);
        world.decide(if is_ours { Status::Complete } else { Status::Failed }, reason)?;
        world.state.logic.winner = team;
    }
    /// Loses the mission.
    command fail(world,
        /// What the result screen says.
        reason: Option<Text>,
    ) {
        world.decide(Status::Failed, reason)?
    }
    /// Says whether the classic rules end the mission. Turn the first off if enemies are yet to come, or if
    /// something else is to win.
    command verdict(world,
        /// Whether it is won once every enemy is dead.
        victory: Flag,
        /// Whether it is lost once every player is dead.
        defeat: Flag = true,
    ) {
        (world.state.logic.no_victory, world.state.logic.no_defeat) = (!victory, !defeat);
    }
    /// Saves the game, so that a player who fails can go on from here. It needs a living player, and does nothing
    /// online.
    command checkpoint(world) {
        if world.players().any(|(_, player)| world.humans()[player.human].is_alive()) {
            world.state.logic.checkpoint = Some(world.state.dice.tick);
        }
    }
    /// Shows one of the mission's classic messages.
    command message(world,
        /// Its line in the `.msg` file, counted from 0.
        number: MessageNumber,
    ) {
        world.execute(&Command::ShowMessage(number));
    }
}

impl World {
    fn decide(&mut self, status: Status, reason: Option<&str>) -> Result<(), Refusal> {
        self.end(status);
        reason.map_or(Ok(()), |reason| {
            Ok(self.present(show::Audience::All, "", reason, Element::Reason, None)?)
        })
    }
}
