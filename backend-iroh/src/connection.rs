//! A guest's introduction, and the datagrams that follow it.

use std::net::SocketAddr;
use std::time::Duration;

use iroh::endpoint::Connection;
use iroh::{EndpointId, PublicKey, SecretKey, Signature};
use n0_future::future::or;
use n0_future::time::sleep;
use oxops_port::datagram::Reach;
use tokio::sync::mpsc::{Receiver, Sender};

pub(crate) const ALPN: &[u8] = b"oxops/1";
/// What fits into QUIC's smallest packet, of 1,200 bytes, with room for all that it and a relay add.
pub(crate) const MAX_DATAGRAM: usize = 1100;
/// The code with which a host closes a connection whose introduction is wrong.
pub(crate) const REFUSED: u8 = 1;
/// The datagrams that wait between a socket and one connection.
pub(crate) const QUEUE: usize = 512;
const ROUTE_EVERY: Duration = Duration::from_millis(250);

/// A datagram, and who sent it.
pub(crate) type Arrival = (SocketAddr, Vec<u8>);

/// What a guest says first, on a stream.
///
/// Its endpoint has a new key each time, so that a relay cannot follow a player from game to game, and so that two
/// copies of the program do not take each other's place there. The lasting key vouches for that one.
pub(crate) struct Introduction {
    pub(crate) secret: [u8; 8],
    pub(crate) identity: PublicKey,
    /// Tells a guest's sockets apart, as a UDP port does.
    pub(crate) port: u16,
}

fn claim(host: EndpointId, guest: EndpointId) -> Vec<u8> {
    [ALPN, &host.as_bytes()[..], &guest.as_bytes()[..]].concat()
}

impl Introduction {
    pub(crate) const BYTES: usize = 8 + 32 + 2 + Signature::LENGTH;

    pub(crate) fn write(
        secret: [u8; 8],
        identity: &SecretKey,
        port: u16,
        host: EndpointId,
        guest: EndpointId,
    ) -> Vec<u8> {
        let (public, signature) = (identity.public(), identity.sign(&claim(host, guest)).to_bytes());
        [&secret[..], &public.as_bytes()[..], &port.to_le_bytes()[..], &signature[..]].concat()
    }

    /// `None` unless it is whole, and signed for a connection between these two.
    pub(crate) fn read(bytes: &[u8], host: EndpointId, guest: EndpointId) -> Option<Self> {
        let (&secret, rest) = bytes.split_first_chunk()?;
        let (identity, rest) = rest.split_first_chunk()?;
        let (&port, signature) = rest.split_first_chunk()?;
        let identity = PublicKey::from_bytes(identity).ok()?;
        identity.verify(&claim(host, guest), &Signature::from_bytes(signature.try_into().ok()?)).ok()?;
        Some(Self { secret, identity, port: u16::from_le_bytes(port) })
    }
}

/// Carries datagrams both ways until the connection or the socket is gone, and tells of each change of route.
pub(crate) async fn carry(
    connection: &Connection,
    peer: SocketAddr,
    outgoing: &mut Receiver<Vec<u8>>,
    incoming: &Sender<Arrival>,
    mut tell: impl FnMut(Reach),
) {
    let send = async {
        while let Some(datagram) = outgoing.recv().await {
            let _lost = connection.send_datagram(datagram.into());
        }
        sleep(crate::background::LINGER).await;
    };
    let receive = async {
        while let Ok(datagram) = connection.read_datagram().await {
            if datagram.len() <= MAX_DATAGRAM {
                let _lost = incoming.try_send((peer, datagram.to_vec()));
            }
        }
    };
    let watch_route = async {
        let mut was_direct = None;
        loop {
            let is_direct = connection.paths().iter().any(|path| path.is_selected() && path.is_ip());
            if was_direct.replace(is_direct) != Some(is_direct) {
                tell(if is_direct { Reach::Direct } else { Reach::Relayed });
            }
            sleep(ROUTE_EVERY).await;
        }
    };
    or(or(send, receive), watch_route).await;
}

/// For the log.
pub(crate) fn describe(route: &Reach) -> &'static str {
    if *route == Reach::Direct { "directly" } else { "through the relay" }
}

/// Hands over the next datagram that has arrived, as a socket does.
pub(crate) fn take(incoming: &mut Receiver<Arrival>, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
    let (from, datagram) = incoming.try_recv().ok()?;
    let length = datagram.len().min(buffer.len());
    buffer[..length].copy_from_slice(&datagram[..length]);
    Some((length, from))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_introduction_is_good_only_whole_and_on_its_own_connection() {
        let [identity, host, guest, other] = [1, 2, 3, 4].map(|byte| SecretKey::from_bytes(&[byte; 32]));
        let [host, guest, other] = [host, guest, other].map(|key| key.public());
        let bytes = Introduction::write([7; 8], &identity, 300, host, guest);
        assert_eq!(bytes.len(), Introduction::BYTES);
        let read = Introduction::read(&bytes, host, guest).unwrap();
        assert_eq!((read.secret, read.identity, read.port), ([7; 8], identity.public(), 300));
        assert!(Introduction::read(&bytes, other, guest).is_none());
        assert!(Introduction::read(&bytes, host, other).is_none());
        assert!((0..bytes.len()).all(|end| Introduction::read(&bytes[..end], host, guest).is_none()));
    }

    #[test]
    fn fuzz_introductions() {
        let identity = SecretKey::from_bytes(&[1; 32]);
        let [host, guest] = [2, 3].map(|byte| SecretKey::from_bytes(&[byte; 32]).public());
        crate::mutation::fuzz(&[Introduction::write([7; 8], &identity, 300, host, guest)], |bytes| {
            let read = Introduction::read(bytes, host, guest);
            read.map(|read| assert_eq!(read.identity, identity.public())).is_some()
        });
    }
}
