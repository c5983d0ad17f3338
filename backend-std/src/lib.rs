//! Files, time, UDP, threads and fonts for oxops, from the operating system.
//!
//! Each implements one trait of the port, for any platform on which the standard library works in full.

mod clock;
mod disk;
mod folders;
mod fonts;
mod threads;
mod udp;

pub use clock::SystemClock;
pub use disk::{Disk, DiskFolder};
pub use folders::user_folders;
pub use fonts::SystemFonts;
pub use threads::Threads;
pub use udp::Udp;
