//! The deterministic world of oxops.

#![forbid(unsafe_code)]
