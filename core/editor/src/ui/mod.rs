//! The editor in a window. It shows what the workspace and the editor hold and passes on what the author does; it
//! decides nothing about the mission.

pub(crate) mod form;
pub(crate) mod input;
mod marks;
mod outline;
pub(crate) mod painter;
pub(crate) mod panels;
pub(crate) mod preview;
mod rows;
pub(crate) mod showroom;
pub(crate) mod theme;
mod view_bar;
pub(crate) mod views;
