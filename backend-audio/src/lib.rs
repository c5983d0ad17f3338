//! The sound decoder and mixer of oxops, with an output through cpal.
//!
//! [`Mixer`] implements the port's [`Audio`](oxops_port::audio::Audio) for any
//! [`Output`](oxops_port::audio::Output). It has two halves, joined by a lock-free ring of commands:
//!
//! ```text
//! game thread:  file ─decode─▶ recording ─resample─▶ clip ─play─┐
//!               long file ─feeder─▶ ring ─────────────────────┐ │
//! callback:     device ◀─limiter─ reverb ◀─ buses ◀─ streams ◀┘ voices
//! ```
//!
//! Whatever is slow or allocates happens on the game's thread, when a sound is loaded or a stream fed. The callback mixes
//! blocks of 128 frames and ramps every change of gain across a block, so nothing clicks.
//!
//! [`Fallback`] makes one output of several, and watches whether its device really plays.
//!
//! ```
//! use oxops_backend_audio::Mixer;
//! use oxops_port::audio::{Audio, NullOutput};
//!
//! let mut mixer = Mixer::new(Box::new(NullOutput));
//! assert_eq!(mixer.load(b"").unwrap_err().to_string(), "the file is empty");
//! ```

#![forbid(unsafe_code)]

mod alsa_log;
mod bus;
mod clip;
#[cfg(feature = "cpal")]
mod cpal_output;
mod decode;
mod engine;
mod fallback;
mod feeder;
mod limiter;
mod mixer;
mod resample;
mod reverb;
mod stream;
mod voice;

#[cfg(feature = "cpal")]
pub use cpal_output::CpalOutput;
pub use fallback::{Fallback, MakeOutput};
pub use mixer::Mixer;

/// How many sounds can play at once. One more takes the place of the quietest.
pub const VOICES: usize = 64;
/// How many streams can. One more is refused.
pub const STREAMS: usize = 16;
