//! The renderers and the SDL window, on the machine's real drivers and with the drivers' checks on.

mod choice;
mod hybrid;
mod input;
mod pacing;
mod renderers;
