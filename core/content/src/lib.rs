//! Finding, loading, checking and converting missions.

#![forbid(unsafe_code)]
