//! The records of humans and players.

use glam::Vec3;
use oxops_formats::pd1::PointId;
use oxops_tables::Nature;

use crate::ai::{Keys, Mind, Mode, Task};
use crate::{
    Animation, Arms, BlockFace, Buttons, DeathPhase, Human, HumanId, LegPose, Orders, Player, PlayerId,
    Statistics, WeaponId, record, stored_as, variants,
};

record! {
    Human {
        0 kind: i8,
        1 nature: Nature,
        2 team: i8,
        3 point_id: PointId,
        4 player: Option<PlayerId>,
        5 hp: i32,
        6 position: Vec3,
        7 velocity: Vec3,
        8 yaw: f32,
        9 pitch: f32,
        10 orders: Orders,
        11 last_orders: Orders,
        12 airborne: bool,
        13 landed: bool,
        14 slide_lock: u8,
        15 ground: Option<BlockFace>,
        16 hit_mark: bool,
        17 hit_yaw: f32,
        18 death: DeathPhase,
        19 tilt: f32,
        20 tilt_speed: f32,
        21 arms: Arms,
        23 mind: Mind,
        24 memory: Vec<u8>,
        30 crouch: u8,
        60 bot: Option<crate::bots::Bot>,
    } unchecked {
        22 animation: Animation,
    }
}

record!(Orders { 0 keys: Buttons, 1 stick: [i8; 2] });
record!(BlockFace { 0 block: u32, 1 face: u8 });
variants!(DeathPhase { 0 Alive, 1 Toppling, 2 Slipping, 3 Sinking, 4 Settling, 5 AtRest });

record! {
    Arms {
        0 slots: [Option<WeaponId>; 2],
        1 selected: u8,
        2 remembered: [[i32; 2]; 2],
        3 switch_timer: u32,
        4 mode_timer: u32,
        5 fire_timer: u32,
        6 reload_timer: u32,
        7 zoom: u8,
        8 stance_spread: i32,
        9 recoil: i32,
        10 burst: i32,
        11 trigger_pulled: bool,
    } unchecked {
        12 flash_due: bool,
        13 casing_due: Option<u32>,
    }
}

record! {
    Animation {} unchecked {
        0 leg_yaw: f32,
        1 legs: LegPose,
        2 walk_ticks: u32,
        3 run_ticks: u32,
        4 arm_offset: f32,
        5 arm_slow: bool,
    } unstored { posed }
}

variants!(LegPose { 0 Standing, 1 Walk(0 step: u8), 2 Run(0 step: u8), 3 Crouch(0 step: u8) });

record! {
    Mind {
        0 mode: Mode,
        1 level: u8,
        2 keys: Keys,
        3 yaw_rate: f32,
        4 pitch_rate: f32,
        5 enemy: Option<HumanId>,
        6 long_range: bool,
        7 attack_clock: u32,
        8 caution_timer: u32,
        9 noted_position: Vec3,
        10 home: Vec3,
        11 threat_yaw: Option<f32>,
        12 point: Option<u32>,
        13 task: Task,
        14 goal: Vec3,
        15 goal_yaw: f32,
        16 leader: Option<HumanId>,
        17 pause_count: u32,
        18 just_threw: bool,
        19 pinned: bool,
        20 peaceful: bool,
    }
}

stored_as!(for Keys, u16, Keys::bits, Keys::from_bits_retain);
variants!(Mode { 0 Normal, 1 Caution, 2 Attack, 3 Dead });
variants!(Task { 0 None, 1 Walk, 2 Run, 3 Wait, 4 Follow, 5 Pause, 6 Grenade, 7 PriorityRun, 8 Fork });

record! {
    Player {
        0 human: HumanId,
        1 view_yaw: f32,
        2 view_pitch: f32,
        3 autopilot: bool,
        5 held: Buttons,
        6 statistics: Statistics,
        7 new_hits: f32,
        8 rising: bool,
    } unchecked {
        4 hurt: bool,
    }
}

stored_as!(for PlayerId, u16, |player: &PlayerId| player.0, PlayerId);
record!(Statistics { 0 shots: u32, 1 hits: f32, 2 headshots: u32, 3 kills: u32 });
