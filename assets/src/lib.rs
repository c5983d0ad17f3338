//! The free game data of oxops, and the code that generates it.

#![forbid(unsafe_code)]
