//! What the game looks like, on both renderers.

mod cases;
mod compare;
mod crowds;
mod crystals;
mod light;
mod lines;
mod operators;
mod shot;
mod software;
mod studio;
mod tools;
