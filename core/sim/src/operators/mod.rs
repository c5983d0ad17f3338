//! Forces that come and go: operators, and the tasks that attach them to things.
//!
//! An [`Operator`] changes one [`Pose`] and knows nothing of its owner. A [`Task`] binds operators to
//! [`Target`]s between two [`Trigger`]s. A mission's [`Plan`] holds both, and the [`Zone`]s that they name.
//!
//! They run once a tick, after the players' input and before anything moves. Each thing's pose is read,
//! passed through its tasks in the plan's order and through each task's operators in the task's order, and
//! then given back to its owner as far as the walls allow. A world whose plan has no tasks holds none of
//! this: it has the hash and the saved bytes that it would have if there were no operators.

mod access;
mod bodies;
mod bond;
mod builtin;
pub(crate) mod check;
mod contact;
mod humans;
mod landmarks;
mod notice;
mod plan;
mod pose;
mod program;
mod records;
mod run;
mod site;
mod state;
mod sway;
mod tasks;
mod thing;
pub(crate) mod triple;
mod wording;

pub use self::access::{Attachment, TaskState};
pub use self::check::Fault;
pub(crate) use self::check::MAX_SPEED;
pub(crate) use self::landmarks::Landmark;
pub use self::plan::{Operator, Place, Plan, Repeat, Target, Task, Trigger, Zone};
pub use self::pose::{Call, Custom, Memory, Pose};
pub use self::program::CrystalBox;
pub(crate) use self::records::SavedOperators;
pub(crate) use self::state::Operators;
use self::state::{MAX_BODIES, MAX_BONDS, State};
pub use self::sway::{Sway, Tie};
pub use self::thing::Thing;
