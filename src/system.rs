//! What several commands ask of the operating system.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::SystemTime;

use anyhow::{Context, ensure};

/// The content of a file that the user named, unless there is more than `limit` of it.
pub(crate) fn read_at_most(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() <= limit, "{} is larger than the limit of {} MiB", path.display(), limit >> 20);
    Ok(bytes)
}

/// Raised when the system asks the program to stop.
static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Whether the flag of [`stop_signal`] has been raised since the last call.
pub(crate) fn take_stop_signal() -> bool {
    STOP.swap(false, Ordering::Relaxed)
}

/// A flag that SIGTERM and Ctrl-C raise from now on, in place of ending the program.
#[cfg(unix)]
pub(crate) fn stop_signal() -> std::io::Result<Arc<AtomicBool>> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    for signal in [SIGTERM, SIGINT] {
        signal_hook::flag::register(signal, Arc::clone(&STOP))?;
    }
    Ok(Arc::clone(&STOP))
}

/// A flag that Ctrl-C, Ctrl-Break and closing the console raise from now on, in place of ending the program.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the console is a C interface")]
pub(crate) fn stop_signal() -> std::io::Result<Arc<AtomicBool>> {
    use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
    extern "system" fn handle(event: u32) -> i32 {
        loop {
            STOP.store(true, Ordering::Relaxed);
            if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
                return 1;
            }
            // The console is going, and Windows ends the program when this returns, or after five seconds. So
            // this thread goes on asking, which also gets past a question about unsaved work.
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
    }
    // SAFETY: `handle` has the type of a handler, and runs on a thread of its own.
    if unsafe { SetConsoleCtrlHandler(Some(handle), 1) } == 0 {
        return Err(std::io::Error::last_os_error());
    }
    Ok(Arc::clone(&STOP))
}

/// Turns the SIGHUP of a closed terminal into SIGTERM, on which the game and the server save their work and stop.
/// A program that was started to ignore it, as by `nohup`, goes on ignoring it.
#[cfg(unix)]
#[expect(unsafe_code, reason = "signals are a C interface")]
pub(crate) fn stop_with_the_terminal() {
    extern "C" fn pass_on(_: std::ffi::c_int) {
        // SAFETY: this may be called from a handler, and takes no pointers.
        unsafe { libc::raise(libc::SIGTERM) };
    }
    // SAFETY: `pass_on` has the type of a handler, and neither locks nor allocates.
    unsafe {
        if libc::signal(libc::SIGHUP, libc::SIG_IGN) != libc::SIG_IGN {
            libc::signal(libc::SIGHUP, pass_on as *const () as libc::sighandler_t);
        }
    }
}

/// The local time, fit for a file's name.
pub(crate) fn timestamp() -> String {
    oxops_frontend::timestamp(&oxops_backend_std::SystemClock::default())
}

/// A number that differs from run to run, for a seed. It is no secret.
pub(crate) fn noise() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64
}

/// Takes a file's permissions away from everybody but its owner. On Windows, the user's folders are private already.
#[cfg(unix)]
pub(crate) fn make_private(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    let mode = std::fs::metadata(path).ok().filter(|it| it.is_file()).map(|it| it.permissions().mode());
    if let Some(mode) = mode.filter(|mode| mode & 0o077 != 0)
        && let Err(error) = std::fs::set_permissions(path, std::fs::Permissions::from_mode(mode & 0o700))
    {
        tracing::warn!("{} may hold secrets, and cannot be made private: {error}", path.display());
    }
}
