//! The example plugins of oxops, for hosts that link them in. A program holds only those that it names.
//!
//! Their sources are compiled again here. Turning on `oxops-linked` in their own packages would, as Cargo unites
//! features, also take the exported symbol from the libraries that a build of the workspace makes.

#![forbid(unsafe_code)]

#[path = "../../compass/src/lib.rs"]
mod compass;
#[path = "../../ladder/src/lib.rs"]
mod ladder;
#[path = "../../software/src/lib.rs"]
mod software;
#[path = "../../tactics/src/lib.rs"]
mod tactics;

pub use compass::OXOPS_PLUGIN as COMPASS;
pub use ladder::OXOPS_PLUGIN as LADDER;
pub use software::OXOPS_PLUGIN as SOFTWARE;
pub use tactics::OXOPS_PLUGIN as TACTICS;
