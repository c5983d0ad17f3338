//! Turning a crash into a report that a player can send.
//!
//! A panic is only noted when it happens, and reported if it reaches [`guard`]. So one that is caught on
//! purpose leaves no report, and by the time of the report the game has finished its recording.

mod report;
mod signals;

use std::backtrace::Backtrace;
use std::collections::VecDeque;
use std::panic::{self, UnwindSafe};
use std::process::ExitCode;
use std::sync::Mutex;

use crate::alert;

/// The exit status that Rust gives a panic.
const PANICKED: u8 = 101;
/// One panic can lead to another, and then the first says more.
const PANICS_KEPT: usize = 3;

struct Panic {
    summary: String,
    backtrace: Backtrace,
}

static PANICS: Mutex<VecDeque<Panic>> = Mutex::new(VecDeque::new());

/// Runs the program. If it panics or faults, a report is written and the user is told where.
pub(crate) fn guard(program: impl FnOnce() -> ExitCode + UnwindSafe) -> ExitCode {
    note_panics();
    // No message box here: the frozen game would still hold the screen and the mouse.
    signals::on_fault(report::write_of_fault);
    panic::catch_unwind(program).unwrap_or_else(|_| {
        alert::show(&report::write("a panic"));
        ExitCode::from(PANICKED)
    })
}

fn note_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if let Ok(mut panics) = PANICS.lock() {
            if panics.len() == PANICS_KEPT {
                panics.pop_front();
            }
            let summary = format!("thread `{}` {panic}", std::thread::current().name().unwrap_or("unnamed"));
            panics.push_back(Panic { summary, backtrace: Backtrace::force_capture() });
        }
        print(panic);
    }));
}
