//! The tables that change play: rules, AIs and dice.

use std::ffi::c_void;

use crate::{Buffer, Commands, World};

declare! {
    constants {
        /// The name of `RulesTable`.
        RULES_TABLE: &str = "oxops.rules/1";
        /// The name of `AiTable`.
        AI_TABLE: &str = "oxops.ai/1";
        /// The name of `DiceTable`.
        DICE_TABLE: &str = "oxops.dice/1";

        /// Bits for `Agent::press`: run forward,
        KEY_FORWARD: u32 = 1;
        /// backward,
        KEY_BACK: u32 = 2;
        /// to the left,
        KEY_LEFT: u32 = 4;
        /// to the right;
        KEY_RIGHT: u32 = 8;
        /// walk forward, unheard;
        KEY_WALK: u32 = 16;
        /// jump.
        KEY_JUMP: u32 = 32;

        /// Actions for `Agent::act`: pull the trigger,
        ACTION_FIRE: u32 = 0;
        /// reload,
        ACTION_RELOAD: u32 = 1;
        /// take the other slot in hand,
        ACTION_SWITCH: u32 = 2;
        /// change the fire mode,
        ACTION_CHANGE_MODE: u32 = 3;
        /// drop the weapon in hand,
        ACTION_DROP: u32 = 4;
        /// zoom in or out.
        ACTION_ZOOM: u32 = 5;
    }

    /// A game rule.
    ///
    /// Whatever changes play must act on its arguments and its settings alone, or replays and servers will
    /// disagree. What it must remember goes in `state`: at most 1 MiB, which the world keeps, saves and hashes.
    /// It may come from somebody else's file, so check what you read from it.
    struct RulesTable {
        /// The size of this struct.
        size: usize,
        /// Called near the end of every tick. `state` starts empty.
        tick: unsafe extern "C" fn(plugin: *mut c_void, world: *const World, state: *mut Buffer, commands: *const Commands),
    }

    /// One human's controls, for one tick. It can do only what a player could.
    struct Agent {
        /// The host's.
        context: *mut c_void,
        /// The slot of the human.
        slot: u32,
        /// Holds `KEY_` bits in the next move.
        press: unsafe extern "C" fn(context: *mut c_void, keys: u32),
        /// Turns right and up, at once.
        turn: unsafe extern "C" fn(context: *mut c_void, yaw: f32, pitch: f32),
        /// Tries an `ACTION_`, and tells whether it was carried out.
        act: unsafe extern "C" fn(context: *mut c_void, action: u32) -> bool,
        /// A number below `n` by the world's dice, or 0 if there is none.
        roll: unsafe extern "C" fn(context: *mut c_void, n: u32) -> u32,
        /// Gives the yaw that the last unnoticed hit came from, if there is one. Asking counts as noticing.
        take_hit: unsafe extern "C" fn(context: *mut c_void, yaw: *mut f32) -> bool,
        /// Whether an alarming sound of the last tick reaches the human.
        hears: unsafe extern "C" fn(context: *mut c_void) -> bool,
        /// Lets the classic AI play this tick, which is how to follow the mission's paths.
        classic: unsafe extern "C" fn(context: *mut c_void),
    }

    /// Drives the humans that no player does. What `RulesTable` says of determinism holds here too.
    struct AiTable {
        /// The size of this struct.
        size: usize,
        /// Whether it wants a team. The first plugin that does gets it. The answer never changes.
        drives: unsafe extern "C" fn(plugin: *mut c_void, team: i32) -> bool,
        /// Decides one tick of one living human. `state` is that human's, and starts empty.
        think: unsafe extern "C" fn(plugin: *mut c_void, world: *const World, agent: *const Agent, state: *mut Buffer),
    }

    /// Replaces the world's dice. What `RulesTable` says of determinism holds here too.
    struct DiceTable {
        /// The size of this struct.
        size: usize,
        /// Draws a number below `n`, which is at least 1. `state` starts as the seed: 8 bytes, lowest first.
        roll: unsafe extern "C" fn(plugin: *mut c_void, state: *mut Buffer, tick: u32, n: u32) -> u32,
    }
}
