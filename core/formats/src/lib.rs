//! The file formats of X Operations: bytes to plain structs and back.

#![forbid(unsafe_code)]
