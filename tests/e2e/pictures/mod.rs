//! What the game looks like, on both renderers.

mod cases;
mod compare;
mod crystals;
mod lines;
mod shot;
mod studio;
mod tools;
