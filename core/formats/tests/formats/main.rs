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

/// A sample file from beside the checkout. A test that needs one is marked `ignore`, as CONTRIBUTING.md says.
fn sample(path: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples").join(path);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The message with which something was refused.
#[track_caller]
fn refusal<T: std::fmt::Debug>(result: oxops_formats::Result<T>) -> String {
    result.expect_err("it should be refused").to_string()
}
