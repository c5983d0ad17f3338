//! Reading a world, and asking for changes to it.

use std::ffi::c_void;

use crate::Bytes;

declare! {
    constants {
        /// In place of the slot of a human, or of a player's number.
        NOBODY: u32 = u32::MAX;

        /// How a mission stands: undecided,
        STATUS_PLAYING: u32 = 0;
        /// won,
        STATUS_COMPLETE: u32 = 1;
        /// or lost.
        STATUS_FAILED: u32 = 2;

        /// Bits of `Human::flags`: it is a zombie,
        HUMAN_ZOMBIE: u32 = 1;
        /// it is in the air,
        HUMAN_AIRBORNE: u32 = 2;
        /// it is reloading,
        HUMAN_RELOADING: u32 = 4;
        /// it is changing weapons,
        HUMAN_BUSY: u32 = 8;
        /// it looks through a scope,
        HUMAN_ZOOMED: u32 = 16;
        /// it has been told not to fight,
        HUMAN_PEACEFUL: u32 = 32;
        /// the classic AI has it alerted or fighting,
        HUMAN_ALERT: u32 = 64;
        /// the mission has it follow someone, throw a grenade, or run on under fire.
        HUMAN_ON_ERRAND: u32 = 128;

        /// Kinds of `Event`: one that this revision cannot describe, and that should be skipped;
        EVENT_OTHER: u32 = 0;
        /// `human` fired `weapon`, standing at `position`;
        EVENT_SHOT: u32 = 1;
        /// `human` took `damage` at `position` from `by`, with `weapon`;
        EVENT_WOUND: u32 = 2;
        /// `human` lost its last hit point to `by`, with `weapon`;
        EVENT_KILL: u32 = 3;
        /// a grenade went off at `position`;
        EVENT_EXPLOSION: u32 = 4;
        /// `human` picked up `weapon`.
        EVENT_PICKUP: u32 = 5;

        /// Kinds of `Command`: give `human` `amount` hit points in all, or kill it if that is not positive;
        COMMAND_SET_HP: u32 = 0;
        /// move `human` to the team `team`;
        COMMAND_SET_TEAM: u32 = 1;
        /// replace what `human` has in hand with the weapon `row` and `amount` rounds;
        COMMAND_GIVE_WEAPON: u32 = 2;
        /// the same for its other slot;
        COMMAND_GIVE_SPARE: u32 = 3;
        /// move `human` to `vector`, without regard to walls;
        COMMAND_PLACE: u32 = 4;
        /// add `vector` to the velocity of `human`;
        COMMAND_PUSH: u32 = 5;
        /// make `human` as new, at `vector` and `yaw`;
        COMMAND_RESPAWN: u32 = 6;
        /// add a human of the kind `row` to `team`, at `vector` and `yaw`;
        COMMAND_SPAWN: u32 = 7;
        /// drop the weapon `row` with `amount` rounds, from `vector` and `yaw`;
        COMMAND_DROP_PICKUP: u32 = 8;
        /// show the mission's message `row`;
        COMMAND_SHOW_MESSAGE: u32 = 9;
        /// win the mission;
        COMMAND_COMPLETE: u32 = 10;
        /// lose it;
        COMMAND_FAIL: u32 = 11;
        /// attach the mission's task `name` to `human`, or with `NOBODY` to the task's own targets;
        COMMAND_ATTACH: u32 = 12;
        /// detach it likewise.
        COMMAND_DETACH: u32 = 13;
    }

    /// A place or a direction. Y is up, and a human is 20 units tall. Angles are radians: yaw 0 faces +Z and
    /// grows towards +X, and positive pitch looks up.
    #[derive(Default, PartialEq)]
    struct Vec3 {
        /// East.
        x: f32,
        /// Up.
        y: f32,
        /// North.
        z: f32,
    }

    /// What is in one of a human's two slots.
    #[derive(Default, PartialEq)]
    struct Weapon {
        /// Its row in the table of weapons; 0 for none.
        kind: u32,
        /// Rounds in the magazine.
        loaded: i32,
        /// Rounds besides those.
        reserve: i32,
    }

    /// A row of the table of weapons.
    #[derive(Default)]
    struct WeaponKind {
        /// As on the HUD. It lasts as long as the `World`.
        name: Bytes,
        /// Hit points that one bullet takes.
        damage: i32,
        /// Bullets in a shot.
        pellets: i32,
        /// Rounds in a full magazine; 0 for what is only carried, such as the case.
        magazine: i32,
        /// Ticks from shot to shot.
        fire_interval: i32,
        /// The most shots for one pull of the trigger; 0 for no limit.
        shots_per_press: i32,
        /// Units a tick.
        bullet_speed: f32,
        /// Whether it has a scope.
        has_scope: bool,
        /// Whether it is thrown.
        is_grenade: bool,
    }

    /// A human, living or dead.
    #[derive(Default, PartialEq)]
    struct Human {
        /// Where it is in the world's pool, which is how everything here names it.
        slot: u32,
        /// The number of its player, or `NOBODY`.
        player: u32,
        /// Its row in the table of humans.
        kind: i32,
        /// The same number is a friend, any other an enemy.
        team: i32,
        /// Hit points. It is alive while they are above 0.
        hp: i32,
        /// Those that its kind starts with.
        full_hp: i32,
        /// `HUMAN_` bits.
        flags: u32,
        /// Its row in the table of AI levels. Higher is better.
        ai_level: u32,
        /// The point between the feet. The eyes are 19 above.
        position: Vec3,
        /// Units a tick.
        velocity: Vec3,
        /// The way it faces. It is never wrapped.
        yaw: f32,
        /// The elevation of its aim.
        pitch: f32,
        /// How far to either side movement, wounds and recoil may throw its next shot.
        spread: f32,
        /// The weapon in hand.
        weapon: Weapon,
        /// The other one.
        spare: Weapon,
    }

    /// A player and their score.
    #[derive(Default, PartialEq)]
    struct Player {
        /// The slot of their human.
        human: u32,
        /// Shots fired.
        shots: u32,
        /// Shots that hit. Pellets count in part.
        hits: f32,
        /// Hits to the head.
        headshots: u32,
        /// Kills.
        kills: u32,
    }

    /// Something that happened in this tick.
    #[derive(Default, PartialEq)]
    struct Event {
        /// An `EVENT_` number, which says what the rest means.
        kind: u32,
        /// A slot, or `NOBODY`.
        human: u32,
        /// Likewise.
        by: u32,
        /// A kind of weapon; 0 for none.
        weapon: u32,
        /// Hit points.
        damage: i32,
        /// Whether a bullet hit the head.
        is_headshot: bool,
        /// Where.
        position: Vec3,
    }

    /// Where a ray met a wall.
    #[derive(Default, PartialEq)]
    struct Hit {
        /// How far along the ray.
        distance: f32,
        /// The wall's outward unit normal.
        normal: Vec3,
    }

    /// A world, to read. The functions that fill something in return false, and leave it, if there is none.
    struct World {
        /// The host's.
        context: *mut c_void,
        /// The number of ticks of 30 ms that have run to their end.
        tick: u32,
        /// A `STATUS_` number.
        status: u32,
        /// Every human's slot is below this.
        human_slots: u32,
        /// The human in a slot.
        human: unsafe extern "C" fn(context: *mut c_void, slot: u32, human: *mut Human) -> bool,
        /// A player by number, from 0.
        player: unsafe extern "C" fn(context: *mut c_void, number: u32, player: *mut Player) -> bool,
        /// The events of the latest tick so far, in order, from 0.
        event: unsafe extern "C" fn(context: *mut c_void, index: u32, event: *mut Event) -> bool,
        /// A row of the table of weapons.
        weapon_kind: unsafe extern "C" fn(context: *mut c_void, kind: u32, row: *mut WeaponKind) -> bool,
        /// The first wall between two points.
        cast: unsafe extern "C" fn(context: *mut c_void, from: Vec3, to: Vec3, hit: *mut Hit) -> bool,
        /// Whether a point is inside a block.
        is_solid: unsafe extern "C" fn(context: *mut c_void, point: Vec3) -> bool,
        /// The sine. Unlike the platform's it is the same everywhere, as replays and servers need.
        sin: extern "C" fn(angle: f32) -> f32,
        /// The cosine, likewise.
        cos: extern "C" fn(angle: f32) -> f32,
        /// The angle of the point (x, y), likewise.
        atan2: extern "C" fn(y: f32, x: f32) -> f32,
    }

    /// A change to a world. One that cannot be carried out does nothing.
    #[derive(Default)]
    struct Command {
        /// A `COMMAND_` number, which says what the rest means.
        kind: u32,
        /// A slot.
        human: u32,
        /// A row of some table.
        row: u32,
        /// A team, from -128 to 127.
        team: i32,
        /// Hit points or rounds.
        amount: i32,
        /// A place or a velocity.
        vector: Vec3,
        /// A way to face.
        yaw: f32,
        /// The name of a task. Only the kinds that speak of it read it.
        name: Bytes,
    }

    /// Takes commands, which run in order after the call has returned.
    struct Commands {
        /// The host's.
        context: *mut c_void,
        /// Adds one. Giving more than 65536 in a tick, or 1000 for a console command, switches the plugin off.
        push: unsafe extern "C" fn(context: *mut c_void, command: *const Command),
    }
}
