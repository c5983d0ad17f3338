//! The simulation through its public interface. The recorded traces of OpenXOPS are checked end to end.

mod commands;
mod hostile;
mod large;
mod minds;
mod moving;
mod operators;
mod quirks;
mod replays;
mod support;
