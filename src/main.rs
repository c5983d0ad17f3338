//! The `oxops` binary.

fn main() {}
