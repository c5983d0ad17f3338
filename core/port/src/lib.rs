//! The traits that a platform supplies to oxops, their plain data, and in-memory stand-ins.
//!
//! Everything that the engine needs from outside is a trait here, one module each. A back end implements
//! one of them and knows nothing of the game; the game knows nothing of any back end. Each trait has a
//! stand-in that needs no hardware, so running headless is the ordinary case.

#![forbid(unsafe_code)]

pub mod audio;
pub mod clock;
pub mod conformance;
pub mod datagram;
pub mod files;
pub mod gamepad;
pub mod graphics;
pub mod pipelines;
pub mod window;
