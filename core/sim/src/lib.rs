//! The world of oxops: collision, humans, weapons, the AI, events and replays.
//!
//! A [`Scenario`] and a [`Setup`] make a [`World`]. [`World::step`] runs one tick of 30 ms, and its
//! [`Inputs`] are the only way in: buttons, cheats, console commands and live edits alike. Everything
//! else only reads. Effects and audio are no part of the world, which reports their causes as
//! [`GameEvent`]s and [`Sound`]s.
//!
//! ```
//! use oxops_formats::{bd1::Block, pd1::{Point, kind}};
//! use oxops_sim::{Buttons, Inputs, PlayerId, PlayerInput, Scenario, Setup, World};
//!
//! let floor = Block::cuboid([-500.0, -10.0, -500.0], [500.0, 0.0, 500.0], 0);
//! let scenario = Scenario::new(vec![floor], vec![Point::new(kind::HUMAN, 0, 0, 0)]);
//! let mut world = World::new(&scenario, Setup::default())?;
//! world.step(&Inputs::single(PlayerInput { buttons: Buttons::FORWARD, ..Default::default() }));
//! assert!(world.player_human(PlayerId::FIRST).unwrap().position.z > 0.5);
//! # Ok::<(), oxops_sim::ScenarioError>(())
//! ```
//!
//! The rules are those of OpenXOPS 1.080, with the oddities that missions rely on. Each of those is
//! marked "Quirk" where it is implemented. [`math`] gives the axes and angles; speeds are units a tick.
//!
//! A world is deterministic to the bit on every platform. It reads no clock and no file, takes its
//! sines from `libm`, and visits things in slot order. Grids and further cores make a tick cheap but never
//! change its result. So it can be hashed, saved as [records](mod@record), and played again from its inputs by [`replay`]. Dice, AIs and
//! further rules can come from outside, as [`Plugins`], whose state the world keeps for them.

#![forbid(unsafe_code)]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

pub mod ai;
pub mod battle;
pub mod bots;
mod buttons;
mod combat;
mod command;
mod console;
mod control;
mod cores;
mod dice;
mod difficulty;
mod event_line;
mod events;
mod grid;
pub mod groups;
mod human;
mod input;
mod journal;
mod lag;
pub mod limits;
pub mod logic;
mod map;
pub mod math;
pub mod measures;
mod movement;
pub mod objectives;
pub mod online;
pub mod operators;
mod player;
mod player_id;
mod plugins;
mod pool;
mod proxies;
pub mod record;
pub mod replay;
mod report;
pub mod rules;
mod save;
mod scenario;
pub mod script;
pub mod show;
#[cfg(test)]
mod tests;
mod things;
mod tick;
mod warm;
mod weapon;
mod world;

pub use buttons::{Buttons, Orders, PlayerInput};
pub use command::{Cheat, Command};
pub use dice::{Dice, DiceSource};
pub use difficulty::{Difficulty, Handicap};
pub use event_line::Message;
pub use human::{
    Animation, ArmPose, Arms, CROUCH_DEPTH, DeathPhase, EYE_HEIGHT, Human, HumanId, LegPose, MAX_PITCH,
    SPREAD_STEP,
};
pub use input::Inputs;
pub use journal::{Death, Note};
pub use map::{Block, BlockFace, Hit, Layers, Map};
pub use movement::Dummy;
pub use player::{Player, Statistics};
pub use player_id::PlayerId;
pub use plugins::{PluginRules, Plugins};
pub use pool::{Id, Pool};
pub use report::{Cause, Gait, GameEvent, Sound, SoundKind, Zone};
pub use save::{LoadError, container};
pub use scenario::{AddOnProp, CLASSIC_BLOCKS, CLASSIC_POINTS, Play, Scenario, ScenarioError, Setup};
pub use things::{Bullet, Grenade, GrenadeId, Prop, PropId};
pub use tick::{Phase, RULES, TICK};
pub use weapon::{Pickup, Weapon, WeaponId};
pub use world::{Status, Switches, World};
