//! The whole game, run on the stand-ins.

mod console;
mod flow;
mod options;
mod recording;
mod rig;
