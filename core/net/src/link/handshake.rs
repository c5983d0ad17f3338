//! The connect request and its answer: `Noise_NNpsk0`, with the password as the pre-shared key.
//!
//! A request is padded to the longest datagram that its socket sends, which tells the server that length. No
//! answer is longer, so a server cannot be used to amplify traffic. The first four bytes of both, and the whole of
//! a rebuff, stay the same in every version.

use oxops_content::Library;
use oxops_sim::PlayerId;
use serde::{Deserialize, Serialize};
use snow::{Builder, HandshakeState};

use super::secrets::{self, Digest};
use super::transport::Transport;
use super::{BUFFER_BYTES, MARK, MAX_DATAGRAM_BYTES, MIN_DATAGRAM_BYTES};
use crate::{DisconnectReason, Role};

const PATTERN: &str = "Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s";
/// Raised with every change to what is sent.
pub(crate) const PROTOCOL: u8 = 7;
const HEADER: [u8; 4] = [MARK[0], MARK[1], MARK[2], PROTOCOL];
/// In place of the protocol's number, marks an answer in the clear to a request that could not be read.
const REBUFF: u8 = 0;
/// A rebuff repeats this much of the request's public key, which somebody off the path cannot guess.
const ECHO: usize = 16;
/// What Noise adds to either message: a public key and a tag.
const NOISE_BYTES: usize = 32 + 16;

/// What must be the same at both ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Build {
    pub(crate) version: String,
    tables: Digest,
}

impl Build {
    pub(crate) fn new(library: &Library) -> Self {
        let tables = secrets::digest(&oxops_sim::record::encode(library.tables()));
        Self { version: env!("CARGO_PKG_VERSION").to_owned(), tables }
    }

    /// Why a server of this build cannot play with a client of another.
    pub(crate) fn objection_to(&self, client: &Self) -> Option<DisconnectReason> {
        if self.version != client.version {
            Some(DisconnectReason::Version { server: self.version.clone(), client: client.version.clone() })
        } else {
            (self.tables != client.tables).then_some(DisconnectReason::Tables)
        }
    }
}

/// Random, and known only to a client and its server. Whoever comes back with it gets their seat again.
pub(crate) type Identity = [u8; 16];

/// What a connect request says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(crate) build: Build,
    pub(crate) identity: Identity,
    pub(crate) name: String,
    pub(crate) role: Role,
}

/// What lets a client in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub(crate) player: PlayerId,
    /// The seconds of silence after which the server should be taken for lost. A tight budget makes it long.
    pub(crate) patience: u16,
}

pub(crate) type Answer = Result<Ticket, DisconnectReason>;

/// Whether a datagram has the shape of a connect request, of any protocol.
pub(crate) fn is_request(datagram: &[u8]) -> bool {
    datagram.starts_with(&MARK) && (MIN_DATAGRAM_BYTES..=MAX_DATAGRAM_BYTES).contains(&datagram.len())
}

fn noise(key: &Digest) -> Result<Builder<'_>, snow::Error> {
    Builder::new(PATTERN.parse()?).prologue(&HEADER)?.psk(0, key)
}

/// A datagram of at most `most` bytes.
fn write(noise: &mut HandshakeState, content: &[u8], most: usize) -> Option<Vec<u8>> {
    let mut sealed = [0; BUFFER_BYTES];
    let length = noise.write_message(content, &mut sealed).ok()?;
    Some([&HEADER, &sealed[..length]].concat()).filter(|datagram| datagram.len() <= most)
}

fn read<T: serde::de::DeserializeOwned>(noise: &mut HandshakeState, datagram: &[u8]) -> Option<T> {
    let mut content = [0; BUFFER_BYTES];
    let length = noise.read_message(datagram.strip_prefix(&HEADER)?, &mut content).ok()?;
    postcard::from_bytes(&content[..length]).ok()
}

/// The connection of a finished handshake, and its name. Somebody in the middle cannot make that the same at both
/// ends.
fn finish(noise: HandshakeState) -> Option<(Transport, Digest)> {
    let session = secrets::digest(noise.get_handshake_hash());
    Some((Transport::new(noise)?, session))
}

/// A client's side of a handshake.
pub(crate) struct ConnectRequest {
    noise: HandshakeState,
    pub(crate) datagram: Vec<u8>,
}

impl ConnectRequest {
    /// One of so many bytes. Fails if the system has no randomness.
    pub(crate) fn new(password: &str, hello: &Hello, bytes: usize) -> Option<Self> {
        let mut noise = noise(&secrets::key("password", password)).ok()?.build_initiator().ok()?;
        let mut content = crate::encode(hello);
        content.resize(content.len().max(bytes - HEADER.len() - NOISE_BYTES), 0);
        Some(Self { datagram: write(&mut noise, &content, bytes)?, noise })
    }

    /// The answer, if this datagram is it.
    pub(crate) fn hear(&mut self, datagram: &[u8]) -> Option<Answer> {
        let rebuff = rebuff(&self.datagram);
        match datagram.strip_prefix(&rebuff[..rebuff.len() - 1]) {
            Some(&[PROTOCOL]) => Some(Err(DisconnectReason::Password)),
            Some(&[other]) => {
                let [server, client] = [other, PROTOCOL].map(|number| format!("protocol {number}"));
                Some(Err(DisconnectReason::Version { server, client }))
            }
            _ => read(&mut self.noise, datagram),
        }
    }

    /// The connection and the session, once a ticket has been heard.
    pub(crate) fn finish(self) -> Option<(Transport, Digest)> {
        finish(self.noise)
    }
}

/// The answer to what [is a request](is_request) but cannot be [read](read_request).
pub(crate) fn rebuff(request: &[u8]) -> Vec<u8> {
    [&MARK[..], &[REBUFF], &request[HEADER.len()..][..ECHO], &[PROTOCOL]].concat()
}

/// The server's side of a handshake.
pub(crate) struct Responder {
    noise: HandshakeState,
    request_bytes: usize,
}

/// What a request says, if it is of this protocol and has the password.
pub(crate) fn read_request(password: &str, request: &[u8]) -> Option<(Hello, Responder)> {
    let mut noise = noise(&secrets::key("password", password)).ok()?.build_responder().ok()?;
    Some((read(&mut noise, request)?, Responder { noise, request_bytes: request.len() }))
}

impl Responder {
    /// The reply, the connection and the session.
    pub(crate) fn answer(mut self, answer: &Answer) -> Option<(Vec<u8>, Transport, Digest)> {
        let reply = write(&mut self.noise, &crate::encode(answer), self.request_bytes)?;
        finish(self.noise).map(|(transport, session)| (reply, transport, session))
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    const TICKET: Ticket = Ticket { player: PlayerId(3), patience: 4 };

    fn request(password: &str) -> ConnectRequest {
        let build = Build { version: "1".into(), tables: [0; 32] };
        let hello = Hello { build, identity: [7; 16], name: "a secret name".into(), role: Role::Player };
        ConnectRequest::new(password, &hello, MIN_DATAGRAM_BYTES).unwrap()
    }

    fn answer(request: &ConnectRequest, answer: &Answer) -> Option<(Vec<u8>, Transport, Digest)> {
        read_request("", &request.datagram).unwrap().1.answer(answer)
    }

    /// A client's end and a server's.
    pub(crate) fn connect() -> [Transport; 2] {
        let mut request = request("");
        let (reply, server, _) = answer(&request, &Ok(TICKET)).unwrap();
        request.hear(&reply).unwrap().unwrap();
        [request.finish().unwrap().0, server]
    }

    #[test]
    fn a_connect_request_hides_its_content_and_both_ends_name_the_session_alike() {
        let mut request = request("");
        assert!(is_request(&request.datagram) && !request.datagram.windows(6).any(|part| part == b"secret"));
        let (reply, _, session) = answer(&request, &Ok(TICKET)).unwrap();
        assert_ne!(session, answer(&request, &Ok(TICKET)).unwrap().2, "a replay gets other keys");
        assert_eq!(request.hear(&reply[..reply.len() - 1]), None);
        assert_eq!(request.hear(&reply), Some(Ok(TICKET)));
        assert_eq!(request.finish().unwrap().1, session);
    }

    #[test]
    fn no_answer_is_longer_than_its_request() {
        assert!(answer(&request(""), &Err(DisconnectReason::Kicked("x".repeat(470)))).is_none());
    }

    #[test]
    fn a_server_of_another_protocol_is_told_from_a_wrong_password() {
        let mut request = request("right");
        assert!(read_request("wrong", &request.datagram).is_none());
        let mut reply = rebuff(&request.datagram);
        assert_eq!(request.hear(&reply), Some(Err(DisconnectReason::Password)));
        *reply.last_mut().unwrap() += 1;
        assert!(matches!(request.hear(&reply), Some(Err(DisconnectReason::Version { .. }))));
    }
}
