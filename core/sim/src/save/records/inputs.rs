//! The records of what goes into a tick.

use glam::Vec3;

use crate::bots::{Skill, SquadOrder};
use crate::groups::GroupId;
use crate::operators::Thing;
use crate::{
    Buttons, Cheat, Command, Grenade, HumanId, Id, Inputs, PlayerId, PlayerInput, PropId, Status, WeaponId,
    record, stored_as, variants,
};

record!(Inputs { 0 players: Vec<PlayerInput>, 1 commands: Vec<Command> });

record! {
    PlayerInput {
        0 buttons: Buttons,
        1 stick: [i8; 2],
        2 look: [f32; 2],
        3 yaw: Option<f32>,
        4 pitch: Option<f32>,
        5 lag: u8,
        6 order: Option<SquadOrder>,
    }
}

stored_as!(for Buttons, u16, Buttons::bits, Buttons::from_bits_retain);

variants! {
    Command {
        0 Cheat(0 player: PlayerId, 1 cheat: Cheat),
        1 Teleport { 0 player: PlayerId, 1 to: u32 },
        2 TakeOver { 0 player: PlayerId, 1 human: u32 },
        3 Kill(0 human: u32),
        4 Treat(0 human: u32),
        5 NoDamage(0 human: Option<u32>),
        6 Revive,
        7 DeleteHuman(0 human: u32),
        8 DeleteWeapon(0 weapon: u32),
        9 NewProp { 0 kind: u8, 1 position: Vec3, 2 yaw: f32 },
        10 BreakProp(0 prop: u32),
        11 DeleteProp(0 prop: u32),
        12 ToggleFriendlyFire,
        13 ToggleAutopilot(0 player: PlayerId),
        14 ToggleAi,
        15 TogglePeace,
        16 Alert,
        17 AiLevel(0 level: Option<u8>),
        18 ToggleEvents,
        19 SkipEvent(0 line: u8),
        20 Join(0 player: PlayerId),
        21 Leave { 0 player: PlayerId, 1 keep_human: bool },
        22 Spawn { 0 kind: u8, 1 team: i8, 2 position: Vec3, 3 yaw: f32, 4 player: Option<PlayerId> },
        23 Respawn { 0 human: u32, 1 position: Vec3, 2 yaw: f32 },
        24 Place { 0 human: u32, 1 position: Vec3 },
        25 Push { 0 human: u32, 1 velocity: Vec3 },
        26 SetHp { 0 human: u32, 1 hp: i32 },
        27 SetTeam { 0 human: u32, 1 team: i8 },
        28 GiveWeapon { 0 human: u32, 1 slot: u8, 2 kind: u8, 3 rounds: u32 },
        29 NewPickup { 0 kind: u8, 1 rounds: u32, 2 position: Vec3, 3 yaw: f32 },
        30 ShowMessage(0 message: u8),
        31 End(0 status: Status),
        32 SetBlock { 0 block: u32, 1 corners: Box<[Vec3; 8]> },
        33 RemoveBlock(0 block: u32),
        34 OverrideTables(0 rows: String),
        35 Attach { 0 task: String, 1 to: Option<Thing> },
        36 Detach { 0 task: String, 1 from: Option<Thing> },
        45 Enlist { 0 player: PlayerId, 1 team: i8 },
        50 Do(0 call: crate::logic::Call),
        60 SetBot { 0 human: u32, 1 skill: Option<Skill> },
    }
}

variants! {
    Cheat {
        0 Rise, 1 MoreRounds, 2 NextWeapon, 3 PreviousWeapon, 4 NextHuman, 5 PreviousHuman, 6 AddFollower, 7 AddGuard,
    }
}

variants! {
    Thing {
        0 Human(0 id: HumanId),
        1 Prop(0 id: PropId),
        2 Pickup(0 id: WeaponId),
        3 Grenade(0 id: Id<Grenade>),
        4 Crystal(0 crystal: u16),
        5 Camera(0 player: PlayerId),
        6 Group(0 group: GroupId),
    }
}
