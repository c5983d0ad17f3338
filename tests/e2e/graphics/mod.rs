//! The renderers and the SDL window, on the machine's real drivers and with the drivers' checks on.

mod child;
mod input;
mod renderers;
