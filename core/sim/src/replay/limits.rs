//! How much more than its mission a replay may ask for. A few packed bytes could otherwise raise a crowd of a
//! hundred thousand, in which one tick takes minutes.

use crate::{Cheat, Command, Inputs, LoadError, PlayerId, World};

/// In one tick.
const MAX_COMMANDS: usize = 1024;
/// Of commands that add something or change the map or the tables, in all.
const MAX_ADDITIONS: usize = 1024;
/// Of weapons, bullets and grenades, for each human or prop that there may be.
const MAX_GEAR: usize = 32;
/// The most humans and props in one square of [`HEAP_WIDTH`]. Several heaps may have as many pairs as that one.
const MAX_HEAP: u64 = 4096;
const HEAP_WIDTH: f32 = 32.0;
/// What the lists in one tick's inputs may take once they are read.
pub(super) const MAX_TICK_MEMORY: usize = 1 << 20;
/// The most players' names that are kept, and the most characters of each.
pub(super) const MAX_NAMES: usize = 1 << 16;
pub(super) const NAME_LENGTH: usize = 32;

/// What a replay has added so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Additions(usize);

impl Additions {
    /// Counts the commands of a tick.
    pub(super) fn count(&mut self, inputs: &Inputs) -> Result<(), LoadError> {
        if inputs.commands.len() > MAX_COMMANDS || inputs.players.len() > PlayerId::LIMIT.into() {
            return Err(LoadError::Damaged("a tick has too many commands or players"));
        }
        self.0 += inputs.commands.iter().filter(|command| is_addition(command)).count();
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

/// Holds the world from which a replay starts to the same.
pub(super) fn check_start(world: &World) -> Result<(), LoadError> {
    check_world(world, MAX_ADDITIONS)
}

/// A keyframe may also have what the replay has added since.
pub(super) fn check_keyframe(world: &World) -> Result<(), LoadError> {
    check_world(world, 2 * MAX_ADDITIONS)
}

fn check_world(world: &World, additions: usize) -> Result<(), LoadError> {
    let spawned = if world.has_logic() { 2 * crate::logic::MAX_SPAWNED } else { 0 };
    // A battle's players come by commands that are not counted, since it takes out whoever is left over.
    let members = world.battle().map_or(0, |battle| battle.members().len());
    let room = world.points().len() + additions + spawned + members;
    let gear = world.weapons().slots() + world.bullets().slots() + world.grenades().slots();
    let fits = world.humans().slots() + world.props().slots() <= room && gear <= MAX_GEAR * room;
    // Game rules may add any number.
    if !fits && world.plugins().rules.is_empty() {
        return Err(LoadError::Crowded { most: MAX_ADDITIONS });
    }

    let humans = world.humans().values().filter(|human| !human.is_corpse()).map(|human| human.position);
    let places = humans.chain(world.props().values().map(|prop| prop.position));
    let mut squares: Vec<_> =
        places.map(|place| [place.x, place.z].map(|axis| (axis / HEAP_WIDTH) as i16)).collect();
    squares.sort_unstable();
    let pairs: u64 = squares.chunk_by(|a, b| a == b).map(|heap| (heap.len() as u64).pow(2)).sum();
    if pairs > MAX_HEAP.pow(2) { Err(LoadError::Heaped) } else { Ok(()) }
}
