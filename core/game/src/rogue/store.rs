//! The suspended run and the table of best runs, in the user's folder.

use std::sync::Arc;

use oxops_content::Problem;
use oxops_content::store;
use oxops_i18n::{Msg, Text};
use oxops_port::files::{FileError, Lock};
use oxops_rogue::{BestRuns, Run, Suspended};

use crate::{Context, explain, stored};

const FOLDER: &str = "rogue";
const RUN: &str = "rogue/run.toml";
const BEST: &str = "rogue/best.toml";

/// A file is there, but can be neither read nor set aside. It must not be written over.
type InTheWay = Text;

/// Reads a file that need not exist. One that cannot be used is set aside, since it would be written over.
fn load<T>(
    cx: &mut Context,
    path: &str,
    read: fn(&str, &[u8]) -> Result<T, oxops_toml::Error>,
) -> Result<Option<T>, InTheWay> {
    let bytes = match cx.storage.read(path, Suspended::MAX_BYTES) {
        Ok(bytes) => bytes,
        Err(FileError::NotFound) => return Ok(None),
        Err(error) => return Err(Msg("error-read").with("file", path).with("problem", explain(&error))),
    };
    let problem = match read(path, &bytes) {
        Ok(value) => return Ok(Some(value)),
        Err(problem) => Problem::from(problem).text(),
    };
    let aside = copy_unread(cx, &bytes).and_then(|aside| cx.storage.remove(path).map(|()| aside)).map_err(
        |error| Msg("error-not-set-aside").with("problem", problem.clone()).with("cause", explain(&error)),
    )?;
    cx.ui.report(Msg("error-set-aside").with("problem", problem).with("file", aside));
    Ok(None)
}

fn copy_unread(cx: &Context, bytes: &[u8]) -> Result<String, FileError> {
    stored::create(cx, FOLDER, "unread", "toml", bytes)
}

/// Copies a run that could be read only in part, before it is written over, and gives the copy's path.
pub(super) fn keep_beside(cx: &Context) -> Result<String, InTheWay> {
    let bytes = cx.storage.read(RUN, Suspended::MAX_BYTES);
    bytes.and_then(|bytes| copy_unread(cx, &bytes)).map_err(|error| unsaved(RUN, &error))
}

fn unsaved(path: &str, error: &FileError) -> Text {
    Msg("error-save").with("file", path).with("problem", explain(error))
}

fn save(cx: &mut Context, path: &str, text: &str) {
    if let Err(error) = cx.storage.write(path, text.as_bytes()) {
        cx.ui.report(unsaved(path, &error));
    }
}

/// The right to play the run, which one window has at a time. The run's screens hand it on.
#[derive(Clone)]
pub(super) struct Claim {
    _lock: Option<Arc<Lock>>,
}

/// Claims the run, and gives it as it is stored now.
pub(super) fn claim(cx: &mut Context) -> Result<(Claim, Option<Suspended>), InTheWay> {
    let lock = store::try_lock(&*cx.storage, RUN);
    // Where nothing can be written, a run can still be played, and its first save says what is wrong.
    if matches!(lock, Err(FileError::Locked)) {
        return Err(Msg("rogue-in-another-window").into());
    }
    Ok((Claim { _lock: lock.ok().map(Arc::new) }, load(cx, RUN, Suspended::read)?))
}

pub(super) fn suspended(cx: &mut Context) -> Option<Suspended> {
    load(cx, RUN, Suspended::read).map_err(|error| cx.ui.report(error)).ok()?
}

pub(super) fn keep(cx: &mut Context, suspended: &Suspended) {
    save(cx, RUN, &suspended.write());
}

pub(super) fn best_runs(cx: &mut Context) -> BestRuns {
    load(cx, BEST, BestRuns::read).map_err(|error| cx.ui.report(error)).ok().flatten().unwrap_or_default()
}

/// Ends a run for good, and gives its place among the best if it has one.
pub(super) fn retire(cx: &mut Context, run: &Run) -> Option<usize> {
    let place = submit(cx, run);
    if let Some(error) = cx.storage.remove(RUN).err().filter(|error| *error != FileError::NotFound) {
        cx.ui.report(Msg("error-remove").with("file", RUN).with("problem", explain(&error)));
    }
    place
}

/// A table that is in the way is left as it is: writing would put one run in the place of all.
fn submit(cx: &mut Context, run: &Run) -> Option<usize> {
    let lock = store::lock(&*cx.storage, BEST);
    let _lock = lock.inspect_err(|error| cx.ui.report(unsaved(BEST, error))).ok()?;
    let stored = load(cx, BEST, BestRuns::read).map_err(|error| cx.ui.report(error)).ok()?;
    let (mut best, now) = (stored.unwrap_or_default(), cx.host.timestamp());
    let place = best.submit(run, now.split('_').next().unwrap_or_default());
    save(cx, BEST, &best.write());
    place
}
