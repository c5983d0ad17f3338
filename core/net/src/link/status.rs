//! Asking a server what it plays, without joining it.
//!
//! Nothing here is encrypted. A request is padded so that no reply is longer, and a reply repeats the request's
//! random token, which somebody off the path cannot guess.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::time::Duration;

use oxops_port::datagram::{Network, Socket};
use serde::{Deserialize, Serialize};

use super::dial::{own_address, reachable};
use super::handshake::PROTOCOL;
use super::{BUFFER_BYTES, MARK, MIN_DATAGRAM_BYTES, secrets};
use crate::text::one_line;

const REQUEST: [u8; 4] = [MARK[0], MARK[1], MARK[2], 255];
const REPLY: [u8; 4] = [MARK[0], MARK[1], MARK[2], 254];
pub(crate) const REQUEST_BYTES: usize = MIN_DATAGRAM_BYTES;
/// The most bytes in each text of a status. Four of these fit a reply.
const TEXT_BYTES: usize = 96;
/// The most requests that wait for their replies. Beyond it the oldest is forgotten.
const MAX_ASKED: usize = 4096;
/// The most datagrams that are passed over at a time, so that a flood cannot hold up a frame.
const DATAGRAMS_PER_POLL: usize = 256;

type Token = [u8; 8];

/// What a server tells anybody who asks. Later versions may only add fields at the end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerStatus {
    /// Its `server.name`, which may be empty.
    pub name: String,
    /// The name of the mission that is being played.
    pub mission: String,
    /// The mode, as `server.mode` names it.
    pub mode: String,
    /// How many seats are taken.
    pub players: u16,
    /// How many it has.
    pub max_players: u16,
    /// Whether joining takes a password.
    pub has_password: bool,
    /// The version of its program.
    pub version: String,
    /// That of its protocol.
    pub protocol: u8,
}

impl ServerStatus {
    /// Whether this program can join it, as far as a status tells.
    pub fn is_compatible(&self) -> bool {
        self.protocol == PROTOCOL && self.version == env!("CARGO_PKG_VERSION")
    }

    /// The same with short, plain texts, whoever wrote them.
    fn sanitized(mut self) -> Self {
        for text in [&mut self.name, &mut self.mission, &mut self.mode, &mut self.version] {
            *text = one_line(text, TEXT_BYTES);
            text.truncate(text.floor_char_boundary(TEXT_BYTES));
        }
        self
    }
}

pub(crate) fn request(token: Token) -> Vec<u8> {
    let mut datagram = [&REQUEST[..], &token].concat();
    datagram.resize(REQUEST_BYTES, 0);
    datagram
}

/// The token of a datagram that is a request.
pub(crate) fn token_of(datagram: &[u8]) -> Option<Token> {
    datagram.strip_prefix(&REQUEST).filter(|_| datagram.len() == REQUEST_BYTES)?.first_chunk().copied()
}

pub(crate) fn reply(token: Token, status: ServerStatus) -> Vec<u8> {
    crate::encode(&(REPLY, token, status.sanitized()))
}

pub(crate) fn read_reply(datagram: &[u8]) -> Option<(Token, ServerStatus)> {
    let (token, status): (Token, ServerStatus) = postcard::from_bytes(datagram.strip_prefix(&REPLY)?).ok()?;
    Some((token, status.sanitized()))
}

/// Asks any number of servers for their status. It opens no socket and sends nothing until it is told to.
#[derive(Default)]
pub struct StatusProbe {
    /// By the address that each was asked to bind.
    sockets: BTreeMap<SocketAddr, Box<dyn Socket>>,
    asked: VecDeque<(Token, SocketAddr, Duration)>,
}

impl StatusProbe {
    /// Sends one request. It or its reply may be lost, so ask again now and then; a server answers a few a second.
    pub fn ask(&mut self, network: &dyn Network, server: SocketAddr, now: Duration) {
        let to = reachable(server);
        let own = own_address(to);
        if !self.sockets.contains_key(&own) {
            self.sockets.extend(network.bind(own).map(|socket| (own, socket)));
        }
        if let Some((socket, token)) = self.sockets.get_mut(&own).zip(secrets::random()) {
            socket.send(to, &request(token));
            self.asked.drain(..self.asked.len().saturating_sub(MAX_ASKED - 1));
            self.asked.push_back((token, server, now));
        }
    }

    /// The next reply: the address that was asked, its status, and the time since it was asked.
    pub fn poll(&mut self, now: Duration) -> Option<(SocketAddr, ServerStatus, Duration)> {
        let mut buffer = [0; BUFFER_BYTES];
        for socket in self.sockets.values_mut() {
            for _ in 0..DATAGRAMS_PER_POLL {
                let Some((length, _)) = socket.receive(&mut buffer) else { break };
                if let Some((token, status)) = read_reply(&buffer[..length])
                    && let Some(place) = self.asked.iter().position(|asked| asked.0 == token)
                    && let Some((_, server, at)) = self.asked.remove(place)
                {
                    return Some((server, status, now.saturating_sub(at)));
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_reply_is_shorter_than_its_request_and_is_no_request() {
        let [name, mission, mode, version] = ["𠮷", "x", "\u{1b}あ", "é"].map(|text| text.repeat(1000));
        let (players, max_players, protocol) = (u16::MAX, u16::MAX, u8::MAX);
        let status =
            ServerStatus { name, mission, mode, version, players, max_players, protocol, has_password: true };
        let mut datagram = reply([7; 8], status);
        assert!(datagram.len() < REQUEST_BYTES);
        assert_eq!(read_reply(&datagram).unwrap().1.mode, "あ".repeat(32));
        datagram.resize(REQUEST_BYTES, 0);
        assert_eq!((token_of(&datagram), token_of(&request([7; 8]))), (None, Some([7; 8])));
    }
}
