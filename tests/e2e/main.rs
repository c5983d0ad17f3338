//! End-to-end tests: the real binary, used as a player or a script would use it.

mod graphics;
mod support;
