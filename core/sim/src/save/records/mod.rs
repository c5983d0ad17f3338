//! The [records](mod@crate::record) of a world and of its inputs. Those of the operators' state are beside that.
//!
//! The numbers that version 1 had are its fields' positions, which its migration relies on.

mod humans;
mod inputs;
mod mission;
mod state;
mod tables;
