//! Where the game begins. The main menu alone knows every way to play.
//!
//! ```text
//! opening ─▶ main menu ─▶ missions, roguelike, instant action, replays, split screen, online, editor, options
//! ```

mod backdrop;
mod download;
mod main_menu;
mod opening;

pub use main_menu::MainMenu;
pub use opening::Opening;
