//! End-to-end tests: the real binary, used as a player or a script would use it.

mod add_ons;
mod campaign;
mod command_line;
mod conformance;
mod convert;
mod devices;
mod graphics;
mod inputs;
mod pictures;
mod layers;
mod playing;
mod replays;
mod support;
