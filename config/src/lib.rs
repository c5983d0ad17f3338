//! The settings of oxops: config.toml and its typed form.

#![forbid(unsafe_code)]
