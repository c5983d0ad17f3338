//! Telling the user why the program has stopped, even if they started it from an icon.

use std::io::Write;

use crate::output::printable;

/// Prints an error and, for a player who has no terminal, shows it in a box until that is dismissed.
pub(crate) fn show(message: &str) {
    let message = printable(message);
    let _ = writeln!(std::io::stderr(), "error: {message}");
    if nobody_reads_errors() {
        #[cfg(feature = "sdl")]
        oxops_platform_sdl::show_error("oxops", &message);
    }
}

/// A script passes arguments, and must never be left waiting.
#[cfg(not(windows))]
fn nobody_reads_errors() -> bool {
    use std::io::IsTerminal;
    std::env::args_os().len() <= 1 && !std::io::stderr().is_terminal()
}

/// An icon, a dropped file or a link gives a program nowhere to write.
#[cfg(windows)]
fn nobody_reads_errors() -> bool {
    use std::os::windows::io::AsRawHandle;
    std::io::stderr().as_raw_handle().is_null()
}

/// Writes to the console that started the program, if one did. Windows opens none for it.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the console is a C interface")]
pub(crate) fn join_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointers.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
