//! The library as its callers use it, on files in memory.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod archives;
mod checking;
mod fuzz;
mod groups;
mod large;
mod layers;
#[cfg(unix)]
mod links;
mod lint;
mod listing;
mod loading;
mod logic;
mod modes;
mod mutation;
mod names;
mod online_maps;
mod operators;
mod reach;
mod recordings;
mod sidecar;
mod support;
