//! The traits that a platform supplies to oxops, their plain data, and in-memory stand-ins.

#![forbid(unsafe_code)]
