//! The whole game, run on the stand-ins.

mod allocation;
mod console;
mod flow;
mod options;
mod recording;
mod rig;
mod rogue;
