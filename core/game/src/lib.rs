//! The screens, menus, console and modes of oxops.

#![forbid(unsafe_code)]
