//! The records of a world's state, apart from its humans.

use glam::Vec3;
use oxops_formats::pd1::{Point, PointId};
use oxops_tables::GRENADE;
use rand_pcg::Pcg32;

use crate::dice::Roller;
use crate::event_line::EventLine;
use crate::groups::Group;
use crate::lag::{LagCompensation, Places};
use crate::pool::Slot;
use crate::show::Show;
use crate::things::Flight;
use crate::world::{Recruit, State};
use crate::{
    AddOnProp, Bullet, Dice, Difficulty, Gait, Grenade, Human, HumanId, Id, Message, Pickup, Play, Player,
    PlayerId, Pool, Prop, PropId, Setup, Sound, SoundKind, Status, Switches, Weapon, Zone, record, stored_as,
    variants,
};

record! {
    State {
        0 play: Play,
        1 classic: bool,
        2 extra_collision: bool,
        3 add_on_prop: AddOnProp,
        4 start: Recruit,
        5 tick: u32,
        6 status: Status,
        7 ended_at: Option<u32>,
        8 dice: Roller,
        9 switches: Switches,
        10 players: Vec<Option<Player>>,
        11 humans: Pool<Human>,
        12 weapons: Pool<Weapon>,
        13 props: Pool<Prop>,
        14 bullets: Pool<Bullet>,
        15 grenades: Pool<Grenade>,
        16 points: Vec<Point>,
        17 named_props: Vec<(PointId, PropId)>,
        18 lines: [EventLine; 3],
        19 message: Option<Message>,
        26 show: Show,
        20 sounds: Vec<Sound>,
        21 rule_states: Vec<Vec<u8>>,
        23 groups: Vec<Group>,
        24 crouch: bool,
        25 keep_rounds: bool,
        40 difficulty: Difficulty,
        30 logic: crate::logic::State,
        35 scripts: crate::script::Scripts,
        50 battle: Option<Box<crate::battle::Battle>>,
        60 bots: crate::bots::State,
    } unchecked {
        // The checksums of earlier ticks have covered these places.
        22 lag_compensation: LagCompensation,
        41 journal: crate::journal::Journal,
    }
}

record!(Setup { 0 dice: Dice, 1 ai: bool, 2 autopilot: bool, 3 players: u16, 4 play: Play, 10 difficulty: Difficulty });
variants!(Difficulty { 0 Normal, 1 Easy, 2 Hard, 3 Expert });
variants!(Play { 0 Mission, 1 Match, 2 Opening, 3 Menu });
variants!(Status { 0 Playing, 1 Complete, 2 Failed });
record!(AddOnProp { 0 size: u8, 1 hp: u8, 2 bounce: u8 });
record!(Recruit { 0 kind: i8, 1 team: i8, 2 position: Vec3, 3 yaw: f32 });
record!(EventLine { 0 id: PointId, 1 waited: u32, 2 skip: bool });
record!(Message { 0 number: u8, 1 age: u8 });
record!(LagCompensation { 0 past: Vec<Places> });

record! {
    Switches { 0 friendly_fire: bool, 1 ai_stopped: bool, 2 peace: bool, 3 events_stopped: bool, 4 invincible: Option<HumanId> }
}

record!(Roller { 0 kind: Dice, 1 generator: Pcg32, 2 tick: u32, 3 source_state: Vec<u8> } unstored { source });
variants!(Dice { 0 Seeded(0 seed: u64), 1 Low, 2 Mid, 3 High, 4 Tick });

// The state and the increment, which is twice the stream and one.
stored_as!(
    for Pcg32,
    [u64; 2],
    |dice: &Pcg32| [dice.state(), dice.stream() << 1 | 1],
    |[state, increment]: [u64; 2]| Pcg32::from_state(state, increment >> 1)
);

record!(<T> Pool<T> { 0 slots: Vec<Slot<T>>, 1 limit: u32 } unstored { taken_below });
record!(<T> Slot<T> { 0 generation: u32, 1 value: Option<T> });
stored_as!(<T> for Id<T>, u64, |id: &Id<T>| id.to_bits(), Id::from_bits);

record!(Weapon { 0 kind: u8, 1 loaded: i32, 2 reserve: i32, 3 pickup: Option<Pickup> });
record!(Pickup { 0 position: Vec3, 1 velocity: Vec3, 2 yaw: f32, 3 moving: bool });

record! {
    Prop {
        0 kind: u8,
        1 point_id: PointId,
        2 hp: i32,
        3 position: Vec3,
        4 yaw: f32,
        6 radius: f32,
        7 bounce: i32,
        8 flight: Flight,
    } unchecked {
        5 tumble: f32,
    }
}

record!(Flight { 0 ticks: i32, 1 drift: Vec3, 2 yaw_rate: f32 } unchecked { 3 tumble_rate: f32 });

record! {
    Bullet {
        0 position: Vec3,
        1 direction: Vec3,
        2 yaw: f32,
        4 shooter: HumanId,
        5 team: i8,
        6 weapon: u8,
        7 age: u8,
        8 steps: u8,
        9 damage: i32,
        10 penetration: i32,
        11 weight: f32,
        12 last_victim: Option<HumanId>,
    } unchecked {
        3 pitch: f32,
    }
}

record! {
    Grenade {
        0 position: Vec3,
        1 velocity: Vec3,
        2 yaw: f32,
        3 thrower: HumanId,
        4 team: i8,
        5 age: u16,
        6 weapon: u8 = GRENADE,
    }
}

record!(Sound { 0 kind: SoundKind, 1 position: Vec3, 2 team: i8 });
variants!(Zone { 0 Head, 1 Torso, 2 Legs });
variants!(Gait { 0 Walk, 1 Forward, 2 Back, 3 Sideways });

variants! {
    SoundKind {
        0 Shot { 0 weapon: u8, 1 player: Option<PlayerId> },
        1 BlockImpact,
        2 Hit(0 zone: Zone),
        3 Strike,
        4 PropHit { 0 kind: u8 },
        5 Bullet { 0 velocity: Vec3 },
        6 GrenadeBounce,
        7 Explosion,
        8 Footstep(0 gait: Gait),
        9 Landing,
        10 Jump,
        11 Reload,
    }
}
