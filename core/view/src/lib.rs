//! A world in, a frame and sound commands out.

#![forbid(unsafe_code)]
