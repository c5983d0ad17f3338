//! How much more than its mission a replay may ask for. A few packed bytes could otherwise raise a crowd of a
//! hundred thousand, in which one tick takes minutes.

use crate::{Cheat, Command, LoadError, Scenario, World};

/// In one tick.
const MAX_COMMANDS: usize = 1024;
/// Of players after the first, and of commands that add something or change the map or the tables, in all.
const MAX_ADDITIONS: usize = 1024;
/// Of weapons, bullets and grenades, for each human or prop that there may be.
const MAX_GEAR: usize = 32;

/// What a replay has added so far.
#[derive(Debug)]
pub(super) struct Additions(usize);

impl Additions {
    pub(super) fn of_players(players: u16) -> Result<Self, LoadError> {
        let mut additions = Self(0);
        additions.add(players.saturating_sub(1).into()).map(|()| additions)
    }

    /// Counts the commands of a tick.
    pub(super) fn count(&mut self, commands: &[Command]) -> Result<(), LoadError> {
        if commands.len() > MAX_COMMANDS {
            return Err(LoadError::Damaged("a tick has too many commands"));
        }
        self.add(commands.iter().filter(|command| is_addition(command)).count())
    }

    fn add(&mut self, count: usize) -> Result<(), LoadError> {
        self.0 += count;
        if self.0 > MAX_ADDITIONS { Err(LoadError::Crowded { most: MAX_ADDITIONS }) } else { Ok(()) }
    }
}

fn is_addition(command: &Command) -> bool {
    matches!(
        command,
        Command::Cheat(_, Cheat::AddFollower | Cheat::AddGuard)
            | Command::Join(_)
            | Command::Spawn { .. }
            | Command::NewProp { .. }
            | Command::NewPickup { .. }
            | Command::SetBlock { .. }
            | Command::RemoveBlock(_)
            | Command::OverrideTables(_)
    )
}

/// Holds the saved world from which a replay starts to the same, unless game rules may have added to it.
pub(super) fn check_start(world: &World, scenario: &Scenario) -> Result<(), LoadError> {
    let room = scenario.points.len() + MAX_ADDITIONS;
    let gear = world.weapons().slots() + world.bullets().slots() + world.grenades().slots();
    let fits = world.humans().slots() + world.props().slots() <= room
        && gear <= MAX_GEAR * room
        && world.map().blocks().len() <= scenario.blocks.len() + MAX_ADDITIONS;
    if fits || !world.plugins().rules.is_empty() {
        Ok(())
    } else {
        Err(LoadError::Crowded { most: MAX_ADDITIONS })
    }
}
