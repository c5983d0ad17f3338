//! Files, time, UDP, mDNS, threads and fonts for oxops, from the operating system.
//!
//! Each implements one trait of the port, for any platform on which the standard library works in full.

mod clock;
mod disk;
mod folders;
mod fonts;
#[cfg(feature = "mdns")]
mod mdns;
mod threads;
mod udp;

pub use clock::SystemClock;
pub use disk::{Disk, DiskFolder};
pub use folders::user_folders;
pub use fonts::SystemFonts;
#[cfg(feature = "mdns")]
pub use mdns::Mdns;
pub use threads::Threads;
pub use udp::Udp;
