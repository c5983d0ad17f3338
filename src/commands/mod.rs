//! One module for each command: its flags, and a `run` that gives the exit status.

pub(crate) mod check;
pub(crate) mod convert;
pub(crate) mod missions;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod shot;
pub(crate) mod sim;
