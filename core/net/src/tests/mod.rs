//! Whole games, on a network in memory.

mod admin;
mod console;
mod fuzz;
mod groups;
mod hostile;
mod joining;
mod logic;
mod modes;
mod operators;
mod playing;
mod rig;
mod saving;
