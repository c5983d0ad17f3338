//! Playing together: the server, the client and the protocol between them.
//!
//! A [`Server`] runs the one real world. A [`Client`] sends its player's inputs, and keeps a replica of what is
//! near or visible, which is drawn like any other world. A [`Bot`] is a client that loads no mission. None of
//! them opens a socket by itself or reads a clock: they are given a [`Network`](oxops_port::datagram::Network)
//! and the time, so a whole game can run in memory, faster than life and over as bad a line as a test likes.
//!
//! The protocol is shaped by its budget. A hundred players on 750 kbit/s get five packets of 140 bytes a second
//! each, so nothing is sent in a packet of its own:
//!
//! | direction | a packet holds |
//! | --- | --- |
//! | to the server | which packets arrived, reliable messages, the last twelve inputs |
//! | to a client | reliable messages, its own human and the operators on it, and as many changes around it as fit, the most pressing first |
//!
//! Each human and item is a record of whole numbers, sent as its difference from a version that the client has
//! acknowledged. A lost packet is never sent again; what it held becomes pressing once more.
//!
//! | module | job |
//! | --- | --- |
//! | `link` | the key exchange, encrypted connections, status requests, limits on rates, the budget |
//! | `wire` | bits, deltas, inputs and the reliable channel |
//! | `bundle`, `edits` | a mission packed for download, and an admin's changes to it |
//! | `server` | the lobby, rounds and seats, bans, interest and priorities, the admin's commands |
//! | `client` | reconnecting, fetching the mission, prediction and interpolation |
//!
//! Neither end trusts the other. Whatever arrives is limited in size and rate, and checked before it is used.

#![forbid(unsafe_code)]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

mod address;
mod bot;
mod bundle;
mod client;
mod disconnect;
mod edits;
mod kill;
mod link;
mod lobby;
mod role;
mod server;
#[cfg(test)]
mod tests;
mod text;
mod wire;

pub use address::{Address, AddressError, DEFAULT_PORT, audience, resolve};
pub use bot::Bot;
pub use client::{Client, Event, Join, Phase, Progress};
pub use disconnect::DisconnectReason;
pub use kill::{Fighter, Kill};
pub use link::secrets::random;
pub use link::status::{ServerStatus, StatusProbe};
pub use lobby::{Lobby, Member, Readiness};
pub use role::Role;
pub use server::{
    BansError, Footage, Histogram, Options, SaveError, Server, ServerTask, StartError, lineup_of,
};
pub use wire::message::{BotScore, Score, Scores};

fn encode(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("our own types can be encoded")
}
