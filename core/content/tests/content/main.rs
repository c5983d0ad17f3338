//! The library as its callers use it, on files in memory.

mod checking;
mod layers;
mod lint;
mod listing;
mod loading;
mod mutation;
mod names;
mod operators;
mod sidecar;
mod support;
mod zips;
