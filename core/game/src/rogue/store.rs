//! The suspended run and the table of best runs, in the user's folder.

use oxops_port::files::FileError;
use oxops_rogue::{BestRuns, Run, RunFileError, Suspended};

use crate::Context;
use crate::stored::unused_name;

const FOLDER: &str = "rogue";
const RUN: &str = "rogue/run.toml";
const BEST: &str = "rogue/best.toml";

/// Reads a file that need not exist. One that cannot be used is set aside, since it would be written over.
fn load<T>(cx: &mut Context, path: &str, read: fn(&[u8]) -> Result<T, RunFileError>) -> Option<T> {
    let bytes = match cx.storage.read(path, Suspended::MOST_BYTES) {
        Ok(bytes) => bytes,
        Err(FileError::NotFound) => return None,
        Err(error) => {
            cx.report(format_args!("cannot read {path}: {error}"));
            return None;
        }
    };
    let problem = match read(&bytes) {
        Ok(value) => return Some(value),
        Err(problem) => problem.to_string(),
    };
    let aside = unused_name(cx, FOLDER, "unread", "toml");
    match cx.storage.write(&aside, &bytes).and_then(|()| cx.storage.remove(path)) {
        Ok(()) => cx.report(format_args!("{path}: {} (it is now {aside})", problem.trim_end())),
        Err(error) => cx.report(format_args!("{path}: {}; and cannot move it: {error}", problem.trim_end())),
    }
    None
}

fn save(cx: &mut Context, path: &str, text: &str) {
    if let Err(error) = cx.storage.write(path, text.as_bytes()) {
        cx.report(format_args!("cannot save {path}: {error}"));
    }
}

pub(super) fn suspended(cx: &mut Context) -> Option<Suspended> {
    load(cx, RUN, Suspended::read)
}

pub(super) fn keep(cx: &mut Context, suspended: &Suspended) {
    save(cx, RUN, &suspended.write());
}

pub(super) fn best_runs(cx: &mut Context) -> BestRuns {
    load(cx, BEST, BestRuns::read).unwrap_or_default()
}

/// Ends a run for good, and gives its place among the best if it has one.
pub(super) fn retire(cx: &mut Context, run: &Run) -> Option<usize> {
    let (mut best, now) = (best_runs(cx), cx.host.timestamp());
    let place = best.submit(run, now.split('_').next().unwrap_or_default());
    save(cx, BEST, &best.write());
    if let Some(error) = cx.storage.remove(RUN).err().filter(|error| *error != FileError::NotFound) {
        cx.report(format_args!("cannot remove {RUN}: {error}"));
    }
    place
}
