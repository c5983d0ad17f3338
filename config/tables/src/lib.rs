//! The parameter tables of oxops and their overrides.

#![forbid(unsafe_code)]
