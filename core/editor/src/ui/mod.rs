//! The editor in a window. It shows what the desk and the editor hold and passes on what the author does; it
//! decides nothing about the mission.

pub(crate) mod form;
pub(crate) mod hands;
pub(crate) mod painter;
pub(crate) mod panels;
pub(crate) mod preview;
pub(crate) mod theme;
pub(crate) mod views;
