//! Ways to change the world other than by playing: cheats, the console, game rules and live edits.

use glam::Vec3;

use crate::bots::Skill;
use crate::operators::Thing;
use crate::{PlayerId, Status};

/// A cheat key. Cheats act right after the player's buttons, and not while the AI drives that player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    /// Rises by 5 units in this tick, through anything.
    Rise,
    /// Adds a magazine to the reserve of the weapon in hand.
    MoreRounds,
    /// Turns the weapon in hand into the next kind.
    NextWeapon,
    /// Turns it into the previous kind.
    PreviousWeapon,
    /// Takes over the human in the next slot that has one.
    NextHuman,
    /// Takes over the human in the previous such slot.
    PreviousHuman,
    /// Adds a copy of the player that follows it.
    AddFollower,
    /// Adds a copy of the player that stands guard.
    AddGuard,
}

/// A change to the world. Humans, weapons and props are named by slot, as on the console.
///
/// All but cheats run near the end of the tick, while the mission is undecided; players may also join
/// and leave after that. One that cannot be carried out does nothing, which
/// [`World::command_results`](crate::World::command_results) tells.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Command {
    /// A cheat key.
    Cheat(PlayerId, Cheat),
    /// `teleport`: puts the player next to another human.
    Teleport { player: PlayerId, to: u32 },
    /// `player`: takes over a human that no player has. A new player number joins the game this way.
    TakeOver { player: PlayerId, human: u32 },
    /// `kill`: takes all of a living human's hit points.
    Kill(u32),
    /// `treat`: gives a living human its full hit points.
    Treat(u32),
    /// `nodamage`: makes one human invincible. The same one again, or none, ends that.
    NoDamage(Option<u32>),
    /// `revive`: every corpse stands up, unarmed.
    Revive,
    /// `delhuman`: removes a human that no player has, with its weapons.
    DeleteHuman(u32),
    /// `delweapon`: removes a weapon, lying or carried.
    DeleteWeapon(u32),
    /// `newobj`: adds a prop with id 0, snapped down to the ground from `position`.
    NewProp { kind: u8, position: Vec3, yaw: f32 },
    /// `break`: destroys a whole prop, silently.
    BreakProp(u32),
    /// `delobj`: removes a prop.
    DeleteProp(u32),
    /// `ff`: lets bullets hit their own team, or stops that.
    ToggleFriendlyFire,
    /// `bot`: hands a player to the AI, or back.
    ToggleAutopilot(PlayerId),
    /// `stop`: stops all AI, or lets it go on.
    ToggleAi,
    /// `nofight`: makes every present AI peaceful, or ends that.
    TogglePeace,
    /// `caution`: alerts every AI that is not on a priority run.
    Alert,
    /// `ailevel`: gives everyone this AI level, or with none their kind's own.
    AiLevel(Option<u8>),
    /// `estop`: stops the event lines, or lets them go on.
    ToggleEvents,
    /// `skip`: makes an event line pass its current point without carrying it out.
    SkipEvent(u8),
    /// Adds a player in a new human like the mission's own, at the mission's start.
    Join(PlayerId),
    /// Gives a player a life on a side of the [battle](crate::battle). A newcomer takes a bot's place, if it has one.
    Enlist { player: PlayerId, team: i8 },
    /// Removes a player, and its human too unless that is to be left to the AI.
    Leave { player: PlayerId, keep_human: bool },
    /// Adds a human with the weapons of its kind, for the AI or for a player.
    Spawn { kind: u8, team: i8, position: Vec3, yaw: f32, player: Option<PlayerId> },
    /// Makes a human, living or dead, as new: full hit points and the weapons of its kind.
    Respawn { human: u32, position: Vec3, yaw: f32 },
    /// Moves a human, without regard to walls.
    Place { human: u32, position: Vec3 },
    /// Adds to a human's velocity.
    Push { human: u32, velocity: Vec3 },
    /// Sets a living human's hit points.
    SetHp { human: u32, hp: i32 },
    /// Moves a human to another team.
    SetTeam { human: u32, team: i8 },
    /// Makes a human, living or dead, a bot that roams, or with no skill hands it back to the classic AI.
    SetBot { human: u32, skill: Option<Skill> },
    /// Replaces what a living human has in slot 0 or 1. `rounds` counts loaded and reserve together.
    GiveWeapon { human: u32, slot: u8, kind: u8, rounds: u32 },
    /// Adds a pickup, which falls from `position`.
    NewPickup { kind: u8, rounds: u32, position: Vec3, yaw: f32 },
    /// Shows one of the mission's messages.
    ShowMessage(u8),
    /// Decides the mission.
    End(Status),
    /// Changes a block's corners, or adds a block if `block` is the number of blocks.
    SetBlock { block: u32, corners: Box<[Vec3; 8]> },
    /// Takes a block out of play. The others keep their numbers.
    RemoveBlock(u32),
    /// Overrides rows of the tables, with TOML as in [`Tables::with_overrides`](oxops_tables::Tables::with_overrides).
    OverrideTables(String),
    /// `attach`: switches a task on for its own targets, or attaches it to one thing of any kind.
    Attach { task: String, to: Option<Thing> },
    /// `detach`: switches a task off, or detaches it from one thing.
    Detach { task: String, from: Option<Thing> },
    /// `do`: any command of the [vocabulary](crate::logic). Those that only show something work after the verdict too.
    Do(crate::logic::Call),
}
