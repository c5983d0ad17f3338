//! Hosts that have nothing but the frontend and the port.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod board;
mod hosts;
mod manual;
mod recordings;
