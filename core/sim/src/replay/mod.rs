//! Recordings that play back to the bit, with nothing else at hand.
//!
//! A replay is a [`Header`], the whole world that it starts from, and then each tick's [`Inputs`](crate::Inputs)
//! with a checksum of the state that they led to. Now and then comes a keyframe, which is the world again, or
//! what has changed in it.
//! A [`Recorder`] writes it a second at a time, so a crash loses no more than that. [`Replay`] reads it, and a
//! [`Playback`] runs it.

mod format;
mod keyframes;
mod limits;
mod playback;
mod reader;
mod recorder;

pub use format::{EXTENSION, Header, MAX_BYTES};
pub use playback::Playback;
pub use reader::Replay;
pub use recorder::Recorder;
