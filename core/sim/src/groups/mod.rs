//! Named groups of blocks that slide, turn, appear, vanish or break, or that let something through.
//!
//! A mission declares each with a [`GroupPlan`]. All that changes is its [`GroupState`], from which its
//! [`Placement`] follows. The map keeps each block's corners as the mission has them, and collides where the
//! placement puts them.
//!
//! Groups move once a tick, in the order of their names, before operators act and humans move. They pass through
//! other blocks. They carry what stands on them and push whoever is in their way, and somebody who has nowhere
//! to go stops them or is crushed.

mod broad_phase;
mod control;
mod damage;
mod group;
mod loads;
mod name;
mod placement;
mod plan;
mod pushing;
mod records;
mod run;

pub use self::group::{Group, GroupChange, GroupId, GroupState};
pub use self::name::GroupName;
pub use self::placement::Placement;
pub use self::plan::{Axis, Blocked, GroupPlan, Passer};
pub(crate) use self::run::Workspace;
