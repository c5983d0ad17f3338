//! Starting SDL's video subsystem, on a display or without one.

use oxops_port::graphics::GraphicsError;
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
use sdl2::{VideoSubsystem, hint};

/// The hint, and environment variable, that picks a video driver. The variable wins.
const DRIVER: &str = "SDL_VIDEODRIVER";
const NO_SIGNAL_HANDLERS: &str = "SDL_NO_SIGNAL_HANDLERS";
/// The drivers that show nothing.
const BLIND_DRIVERS: [&str; 3] = ["offscreen", "dummy", "evdev"];

/// Turns SDL's reason for a failure into ours.
pub(crate) fn unavailable<E: ToString>(what: &'static str) -> impl Fn(E) -> GraphicsError {
    move |reason| GraphicsError::Unavailable(format!("{what}: {}", reason.to_string()))
}

/// Video for a window that somebody can see, unless the environment asks for a driver that shows nothing.
pub(crate) fn on_display() -> Result<VideoSubsystem, GraphicsError> {
    hint::set("SDL_APP_NAME", "oxops");
    hint::set("SDL_WINDOWS_DPI_SCALING", "1");
    // Without these, Windows shows no candidates, and a long composition comes cut or in pieces.
    hint::set("SDL_IME_SHOW_UI", "1");
    hint::set("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    // The game reads fingers itself.
    hint::set("SDL_TOUCH_MOUSE_EVENTS", "0");
    let video = sdl2::init().and_then(|sdl| sdl.video()).map_err(unavailable("there is no display"))?;
    // With no display SDL quietly takes such a driver, and the game would run unseen for ever.
    let is_chosen = hint::get(DRIVER).is_some_and(|name| !name.is_empty());
    if BLIND_DRIVERS.contains(&video.current_video_driver()) && !is_chosen {
        return Err(GraphicsError::Unavailable(
            "there is no display to open a window on (is DISPLAY or WAYLAND_DISPLAY set?)".into(),
        ));
    }
    Ok(video)
}

/// Whether the environment has asked SDL to make the mouse a finger, by which touch is tried without a touch screen.
pub(crate) fn mouse_is_finger() -> bool {
    hint::get("SDL_MOUSE_TOUCH_EVENTS").is_some_and(|value| value == "1")
}

/// Whether there is a display to open a window on.
pub fn has_display() -> bool {
    on_display().is_ok()
}

/// Video for drawing only, through `driver` or, if that is empty, SDL's own choice. If video is running
/// already it stays as it is.
pub(crate) fn unseen(driver: &str) -> Result<VideoSubsystem, GraphicsError> {
    // SDL turns Ctrl-C into an event, which nobody would read.
    hint::set(NO_SIGNAL_HANDLERS, "1");
    hint::set(DRIVER, driver);
    let video = sdl2::init().and_then(|sdl| sdl.video());
    hint::set(DRIVER, "");
    hint::set(NO_SIGNAL_HANDLERS, "0");
    video.map_err(unavailable("SDL's video did not start"))
}

/// Shows an error in a dialog and waits until it is dismissed, for a player who has no terminal to read
/// it in. Where there is no display it does nothing.
pub fn show_error(title: &str, message: &str) {
    if let Err(error) = show_simple_message_box(MessageBoxFlag::ERROR, title, message, None) {
        tracing::debug!("no message box: {error}");
    }
}
