//! The renderers and the SDL window, on the machine's real drivers and with the drivers' checks on.

mod choice;
mod input;
mod renderers;
