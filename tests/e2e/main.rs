//! End-to-end tests: the real binary, used as a player or a script would use it.

mod add_ons;
mod campaign;
mod convert;
mod devices;
mod graphics;
mod inputs;
mod pictures;
mod support;
