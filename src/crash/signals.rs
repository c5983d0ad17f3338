//! The crashes that are not panics: a fault in a driver or a plugin, a stack overflow, an abort.
//!
//! Next to nothing is safe in a signal handler. So the handler only wakes a thread that was started for
//! this, waits a while for it, and then lets the signal end the program as it would have.

#![allow(unsafe_code, reason = "signals are a C interface")]

use std::ffi::c_int;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI32, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::output::printable;

/// The reporter may be stuck for good, on a lock that the thread at fault holds.
const PATIENCE: Duration = Duration::from_secs(10);

const FAULTS: &[(c_int, &str)] = &[
    (libc::SIGSEGV, "a bad memory access or a stack overflow (SIGSEGV)"),
    (libc::SIGILL, "an illegal instruction (SIGILL)"),
    (libc::SIGFPE, "an arithmetic fault (SIGFPE)"),
    (libc::SIGABRT, "an abort (SIGABRT)"),
    #[cfg(unix)]
    (libc::SIGBUS, "a bad memory access (SIGBUS)"),
];

static SIGNAL: AtomicI32 = AtomicI32::new(0);
static REPORTER: OnceLock<JoinHandle<()>> = OnceLock::new();

/// Calls `report` with the description of a fault, on another thread, and prints what it returns before that
/// fault ends the program.
pub(super) fn on_fault(report: impl FnOnce(&str) -> String + Send + 'static) {
    let reporter = thread::Builder::new().name("crash reporter".into()).spawn(|| {
        loop {
            match FAULTS.iter().find(|(signal, _)| *signal == SIGNAL.load(Ordering::Acquire)) {
                Some((_, description)) => return print(&report(description)),
                None => thread::park(),
            }
        }
    });
    if reporter.is_ok_and(|reporter| REPORTER.set(reporter).is_ok()) {
        FAULTS.iter().for_each(|(signal, _)| install(*signal));
    }
}

/// Goes round `std`'s lock on standard error, which the thread at fault may hold.
fn print(notice: &str) {
    const STANDARD_ERROR: c_int = 2;
    let line = format!("error: {}\n", printable(notice));
    // SAFETY: the pointer and the length are those of one string.
    unsafe { libc::write(STANDARD_ERROR, line.as_ptr().cast(), line.len() as _) };
}

extern "C" fn handle(signal: c_int) {
    SIGNAL.store(signal, Ordering::Release);
    if let Some(reporter) = REPORTER.get() {
        reporter.thread().unpark();
        let began = Instant::now();
        while !reporter.is_finished() && began.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(10));
        }
    }
    // SAFETY: both may be called from a handler, and take no pointers.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}

#[cfg(unix)]
fn install(signal: c_int) {
    // SAFETY: zeroes are a valid action with an empty mask, and `handle` neither locks nor allocates.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = handle as *const () as libc::sighandler_t;
        // Each of Rust's threads has a spare stack, on which even an overflow can be handled.
        action.sa_flags = libc::SA_ONSTACK;
        libc::sigaction(signal, &action, std::ptr::null_mut());
    }
}

#[cfg(not(unix))]
fn install(signal: c_int) {
    // SAFETY: `handle` has the type of a handler, and neither locks nor allocates.
    unsafe { libc::signal(signal, handle as *const () as libc::sighandler_t) };
}
