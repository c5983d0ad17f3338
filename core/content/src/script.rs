//! Reading the file of a script.

use oxops_formats::text::{Decoding, Encoding};
use oxops_port::files::FileError;
use oxops_sim::World;
use oxops_sim::script::{Fault, GameMode, Script};

use crate::{Place, Problem, reason};

pub(crate) const EXTENSION: &str = "rhai";

/// A script is UTF-8 unless its byte order mark says otherwise, or it cannot be. Then it is as classic text is.
pub(crate) fn read(
    file: &str,
    bytes_within: impl FnOnce(u64) -> Result<Vec<u8>, FileError>,
    decoding: Decoding,
) -> Result<Script, Problem> {
    let limit = Script::MAX_BYTES as u64;
    let bytes = bytes_within(limit).map_err(|error| Problem::error(file, reason::of_file(&error)))?;
    let text = Some(Encoding::UTF_8.decode(&bytes))
        .filter(|it| !it.damaged)
        .unwrap_or_else(|| decoding.decode(&bytes));
    if text.text.len() > Script::MAX_BYTES {
        return Err(Problem::error(file, reason::of_file(&FileError::TooLarge { limit })));
    }
    Ok(oxops_script::script(file, &text.text))
}

/// The mistake that would stop a script before it has begun, or else warnings of likely ones.
pub(crate) fn checked(script: &Script) -> Result<Vec<Problem>, Problem> {
    let doubts = oxops_script::check(script).map_err(|fault| problem(script, &fault))?;
    Ok(doubts
        .iter()
        .map(|doubt| Problem::warning(&script.file, &doubt.message).at(place_of(doubt)))
        .collect())
}

pub(crate) fn problem(script: &Script, fault: &Fault) -> Problem {
    Problem::error(&script.file, &fault.message).at(place_of(fault))
}

fn place_of(fault: &Fault) -> Place {
    if fault.line == 0 { Place::File } else { Place::Line(fault.line as usize) }
}

/// A script of a world that was loaded, made fit to begin a new one.
pub(crate) fn runnable(script: &Script) -> Script {
    oxops_script::script(&script.file, &script.source)
}

/// The same for its game mode.
pub(crate) fn mode_of(world: &World) -> Option<GameMode> {
    world.mode().map(|mode| GameMode { script: runnable(&mode.script), ..mode })
}
