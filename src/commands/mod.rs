//! One module for each command: its flags, and a `run` that gives the exit status.

pub(crate) mod bench;
pub(crate) mod bots;
pub(crate) mod check;
pub(crate) mod convert;
pub(crate) mod doctor;
pub(crate) mod edit;
pub(crate) mod join;
pub(crate) mod manual;
pub(crate) mod missions;
pub(crate) mod play;
pub(crate) mod plugins;
pub(crate) mod replay;
pub(crate) mod rogue;
pub(crate) mod serve;
pub(crate) mod shot;
pub(crate) mod sim;
pub(crate) mod trenchbroom;
