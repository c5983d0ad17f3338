//! Every format against real files, awkward files, random values and mutations.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod classic_text;
mod fuzz;
mod models;
mod mutation;
mod pictures;
mod round_trips;
mod samples;
mod settings;

use std::path::Path;

/// A file among the awkward inputs that the whole project's tests share.
fn input(path: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/inputs").join(path);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A sample file from beside the checkout, or `None`, with a note, if the samples are not there.
fn sample(path: &str) -> Option<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples");
    if !folder.exists() {
        eprintln!("skipped: the sample {path} is absent");
        return None;
    }
    Some(std::fs::read(folder.join(path)).unwrap_or_else(|error| panic!("{path}: {error}")))
}

/// The message with which something was refused.
#[track_caller]
fn refusal<T: std::fmt::Debug>(result: oxops_formats::Result<T>) -> String {
    result.expect_err("it should be refused").to_string()
}
