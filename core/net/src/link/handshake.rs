//! The connect request and its answer: `Noise_NNpsk0`, with the password as the pre-shared key.
//!
//! A request is longer than any answer, so a server cannot be used to amplify traffic. The first four bytes of
//! both, and the whole of a rebuff, stay the same in every version.

use oxops_content::Library;
use oxops_sim::PlayerId;
use serde::{Deserialize, Serialize};
use snow::{Builder, HandshakeState};

use super::BUFFER_BYTES;
use super::secrets::{self, Digest};
use crate::{DisconnectReason, Role};

const PATTERN: &str = "Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s";
/// No netcode packet starts like this.
const MARK: [u8; 3] = *b"\xFFox";
/// Raised with every change to what is sent.
const PROTOCOL: u8 = 4;
const HEADER: [u8; 4] = [MARK[0], MARK[1], MARK[2], PROTOCOL];
/// In place of the protocol's number, marks an answer in the clear to a request that could not be read.
const REBUFF: u8 = 0;
/// A rebuff repeats this much of the request's public key, which somebody off the path cannot guess.
const ECHO: usize = 16;
pub(crate) const CONNECT_REQUEST_BYTES: usize = 1232;
/// What Noise adds to either message: a public key and a tag.
const NOISE_BYTES: usize = 32 + 16;
const CONTENT_BYTES: usize = CONNECT_REQUEST_BYTES - HEADER.len() - NOISE_BYTES;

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
    pub(crate) token: Vec<u8>,
    pub(crate) player: PlayerId,
    /// The seconds of silence after which the server should be taken for lost. A tight budget makes it long.
    pub(crate) patience: u16,
}

pub(crate) type Answer = Result<Ticket, DisconnectReason>;

pub(crate) fn is_handshake(datagram: &[u8]) -> bool {
    datagram.starts_with(&MARK)
}

fn noise(key: &Digest) -> Result<Builder<'_>, snow::Error> {
    Builder::new(PATTERN.parse()?).prologue(&HEADER)?.psk(0, key)
}

fn seal(noise: &mut HandshakeState, content: &[u8]) -> Option<Vec<u8>> {
    let mut sealed = [0; CONNECT_REQUEST_BYTES - HEADER.len()];
    let length = noise.write_message(content, &mut sealed).ok()?;
    Some([&HEADER, &sealed[..length]].concat())
}

fn open<T: serde::de::DeserializeOwned>(noise: &mut HandshakeState, datagram: &[u8]) -> Option<T> {
    let mut content = [0; BUFFER_BYTES];
    let length = noise.read_message(datagram.strip_prefix(&HEADER)?, &mut content).ok()?;
    postcard::from_bytes(&content[..length]).ok()
}

/// Names a finished handshake. Somebody in the middle cannot make it the same at both ends.
fn session(noise: &HandshakeState) -> Digest {
    secrets::digest(noise.get_handshake_hash())
}

/// A client's side of a handshake.
pub(crate) struct ConnectRequest {
    noise: HandshakeState,
    pub(crate) datagram: Vec<u8>,
}

impl ConnectRequest {
    /// Fails if the system has no randomness.
    pub(crate) fn new(password: &str, hello: &Hello) -> Option<Self> {
        let mut noise = noise(&secrets::key("password", password)).ok()?.build_initiator().ok()?;
        let mut content = crate::encode(hello);
        content.resize(content.len().max(CONTENT_BYTES), 0);
        Some(Self { datagram: seal(&mut noise, &content)?, noise })
    }

    /// The answer and the session, if this datagram is the answer.
    pub(crate) fn hear(&mut self, datagram: &[u8]) -> Option<(Answer, Digest)> {
        let rebuffed = datagram.strip_prefix(&rebuff(&self.datagram)[..]);
        let answer = match rebuffed {
            Some(&[PROTOCOL]) => Err(DisconnectReason::Password),
            Some(&[other]) => {
                let [server, client] = [other, PROTOCOL].map(|number| format!("protocol {number}"));
                Err(DisconnectReason::Version { server, client })
            }
            _ => open(&mut self.noise, datagram)?,
        };
        Some((answer, session(&self.noise)))
    }
}

/// A rebuff, but for its last byte, which is the server's protocol.
fn rebuff(request: &[u8]) -> Vec<u8> {
    [&MARK[..], &[REBUFF], &request[HEADER.len()..][..ECHO]].concat()
}

/// The reply to [`CONNECT_REQUEST_BYTES`] of a request, and the session if that was readable and `decide` was asked.
pub(crate) fn answer(
    password: &str,
    request: &[u8],
    decide: impl FnOnce(Hello) -> Answer,
) -> Option<(Vec<u8>, Option<Digest>)> {
    let mut noise = noise(&secrets::key("password", password)).ok()?.build_responder().ok()?;
    let Some(hello) = open(&mut noise, request) else {
        return Some(([rebuff(request), vec![PROTOCOL]].concat(), None));
    };
    let reply = seal(&mut noise, &crate::encode(&decide(hello)))?;
    Some((reply, Some(session(&noise))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hello(version: &str) -> Hello {
        let build = Build { version: version.into(), tables: [0; 32] };
        Hello { build, identity: [7; 16], name: "a secret name".into(), role: Role::Player }
    }

    #[test]
    fn a_connect_request_hides_its_content_and_both_ends_name_the_session_alike() {
        let mut request = ConnectRequest::new("", &hello("1")).unwrap();
        assert!(
            request.datagram.len() == CONNECT_REQUEST_BYTES
                && !request.datagram.windows(6).any(|part| part == b"secret")
        );
        let refuse = |theirs: Hello| Err(hello("2").build.objection_to(&theirs.build).unwrap());
        let (reply, session) = answer("", &request.datagram, refuse).unwrap();
        let refusal = DisconnectReason::Version { server: "2".into(), client: "1".into() };
        assert_eq!(request.hear(&reply[..reply.len() - 1]), None);
        assert_eq!(request.hear(&reply), Some((Err(refusal), session.unwrap())));
    }

    #[test]
    fn a_server_of_another_protocol_is_told_from_a_wrong_password() {
        let mut request = ConnectRequest::new("right", &hello("1")).unwrap();
        let (mut reply, _) = answer("wrong", &request.datagram, |_| Err(DisconnectReason::Full)).unwrap();
        assert_eq!(request.hear(&reply).unwrap().0, Err(DisconnectReason::Password));
        *reply.last_mut().unwrap() += 1;
        assert!(matches!(request.hear(&reply).unwrap().0, Err(DisconnectReason::Version { .. })));
    }
}
