//! The back ends that were compiled in. The frontend picks among them.

pub(crate) mod audio;
pub(crate) mod gamepads;
pub(crate) mod network;
pub(crate) mod video;
