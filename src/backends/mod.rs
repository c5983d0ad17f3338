//! Opening the back ends that the settings name, of those that were compiled in.

pub(crate) mod audio;
pub(crate) mod gamepads;
pub(crate) mod video;
