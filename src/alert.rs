//! Telling the user why the program has stopped, even if they started it from an icon.

use std::io::{IsTerminal, Write};

use crate::output::printable;

/// Prints an error and, for a player who has no terminal, shows it in a box until that is dismissed.
pub(crate) fn show(message: &str) {
    let message = printable(message);
    let _ = writeln!(std::io::stderr(), "error: {message}");
    // A script passes arguments, and must never be left waiting.
    if has_no_arguments() && !std::io::stderr().is_terminal() {
        #[cfg(feature = "sdl")]
        oxops_platform_sdl::show_error("oxops", &message);
    }
}

fn has_no_arguments() -> bool {
    std::env::args_os().len() <= 1
}

/// Closes the console that Windows opens for a program that is started from its icon. It would vanish with
/// the program, before anybody could read an error in it.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the console is a C interface")]
pub(crate) fn leave_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    // SAFETY: the list has room for the one id that it is said to.
    let is_alone = unsafe { GetConsoleProcessList(&mut 0, 1) } == 1;
    if is_alone && has_no_arguments() && std::io::stderr().is_terminal() {
        // SAFETY: it takes nothing, and writes to a closed console are only dropped.
        unsafe { FreeConsole() };
    }
}
