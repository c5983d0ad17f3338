//! A host's tunnel: one socket, behind which each guest has a connection.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use iroh::endpoint::{Connection, Incoming};
use iroh::{Endpoint, EndpointId, SecretKey};
use n0_future::time::timeout;
use oxops_port::datagram::{Invite, Key, Network, Reach, Socket, Tunnel, stand_in_address};
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{self, Receiver, Sender};

use crate::background::Background;
use crate::connection::{self, ALPN, Arrival, Introduction, MAX_DATAGRAM, QUEUE, REFUSED};
use crate::lock;
use crate::relay::{Relays, Standing};

/// The largest server's seats, twice.
const MAX_CONNECTIONS: usize = 2000;
/// Of those, the ones that have not shown the secret yet. A guest who finds no room tries again.
const MAX_STRANGERS: usize = 48;
const INBOX: usize = 8192;
/// How long a guest has to introduce itself.
const PATIENCE: Duration = Duration::from_secs(15);

/// A guest's lasting key, and the way to its connection.
type Extension = (Key, Sender<Vec<u8>>);

/// What the socket and the connections share.
struct Switchboard {
    key: EndpointId,
    secret: [u8; 8],
    guests: Mutex<BTreeMap<SocketAddr, Extension>>,
    inbox: Sender<Arrival>,
}

pub(crate) struct Host {
    switchboard: Arc<Switchboard>,
    standing: Arc<Mutex<Standing>>,
    /// Until the socket has been taken.
    incoming: Mutex<Option<Receiver<Arrival>>>,
    background: Arc<Background>,
}

impl Host {
    pub(crate) fn start(relays: Relays) -> io::Result<Self> {
        let (key, (inbox, incoming)) = (SecretKey::generate(), mpsc::channel(INBOX));
        let (secret, guests) = (crate::random(), Mutex::default());
        let switchboard = Arc::new(Switchboard { key: key.public(), secret, guests, inbox });
        let (standing, shared) = (Arc::clone(&relays.standing), Arc::clone(&switchboard));
        let background = Background::start(move |stop| {
            relays.run(key, stop, async move |endpoint| shared.accept(endpoint, MAX_STRANGERS).await)
        })?;
        Ok(Self {
            switchboard,
            standing,
            incoming: Mutex::new(Some(incoming)),
            background: Arc::new(background),
        })
    }
}

impl Switchboard {
    fn address(&self) -> SocketAddr {
        (stand_in_address(self.key.as_bytes()), 1).into()
    }

    async fn accept(self: Arc<Self>, endpoint: Endpoint, max_strangers: usize) {
        endpoint.set_alpns(vec![ALPN.to_vec()]);
        let rooms = [MAX_CONNECTIONS, max_strangers].map(|places| Arc::new(Semaphore::new(places)));
        while let Some(incoming) = endpoint.accept().await {
            let [Ok(place), Ok(at_the_door)] = rooms.clone().map(Semaphore::try_acquire_owned) else {
                continue;
            };
            let this = Arc::clone(&self);
            n0_future::task::spawn(async move {
                let greeted = timeout(PATIENCE, this.greet(incoming)).await;
                drop(at_the_door);
                if let Ok(Some((connection, guest))) = greeted {
                    this.serve(connection, guest).await;
                }
                drop(place);
            });
        }
    }

    async fn greet(&self, incoming: Incoming) -> Option<(Connection, Introduction)> {
        let connection = incoming.await.ok()?;
        let said = connection.accept_uni().await.ok()?.read_to_end(Introduction::BYTES).await.ok()?;
        let guest = Introduction::read(&said, self.key, connection.remote_id());
        let Some(guest) = guest.filter(|guest| guest.secret == self.secret) else {
            connection.close(REFUSED.into(), b"");
            return None;
        };
        Some((connection, guest))
    }

    async fn serve(&self, connection: Connection, guest: Introduction) {
        let key = *guest.identity.as_bytes();
        let (address, (sender, mut outgoing)) =
            (SocketAddr::new(stand_in_address(&key), guest.port), mpsc::channel(QUEUE));
        // An earlier connection of the same socket ends as its sender is dropped.
        lock(&self.guests).insert(address, (key, sender));
        let tell = |route| tracing::debug!("{address} is connected {}", connection::describe(&route));
        connection::carry(&connection, address, &mut outgoing, &self.inbox, tell).await;
        drop(outgoing);
        lock(&self.guests).retain(|_, (_, sender)| !sender.is_closed());
    }
}

impl Network for Host {
    fn bind(&self, _: SocketAddr) -> io::Result<Box<dyn Socket>> {
        Ok(Box::new(HostSocket {
            incoming: lock(&self.incoming).take().ok_or(ErrorKind::AddrInUse)?,
            switchboard: Arc::clone(&self.switchboard),
            _background: Arc::clone(&self.background),
        }))
    }

    fn resolve(&self, _: &str, _: u16) -> io::Result<SocketAddr> {
        Ok(self.switchboard.address())
    }
}

impl Tunnel for Host {
    fn invite(&self) -> Option<Invite> {
        let relay = lock(&self.standing).home.as_ref()?.origin().ascii_serialization();
        Some(Invite { relay, key: *self.switchboard.key.as_bytes(), secret: self.switchboard.secret })
    }

    fn reach(&self) -> Reach {
        lock(&self.standing).reach.clone()
    }
}

struct HostSocket {
    incoming: Receiver<Arrival>,
    switchboard: Arc<Switchboard>,
    _background: Arc<Background>,
}

impl Socket for HostSocket {
    fn address(&self) -> SocketAddr {
        self.switchboard.address()
    }

    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        if let Some((_, sender)) = lock(&self.switchboard.guests).get(&to) {
            let _lost = sender.try_send(datagram.to_vec());
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        connection::take(&mut self.incoming, buffer)
    }

    fn largest_datagram(&self) -> usize {
        MAX_DATAGRAM
    }

    fn key_of(&self, peer: SocketAddr) -> Option<Key> {
        lock(&self.switchboard.guests).get(&peer).map(|&(key, _)| key)
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use iroh::endpoint::presets;
    use iroh::{EndpointAddr, RelayMode};

    use super::*;

    async fn on_loopback() -> Endpoint {
        let builder = Endpoint::builder(presets::Minimal).relay_mode(RelayMode::Disabled);
        builder.clear_ip_transports().bind_addr((Ipv4Addr::LOCALHOST, 0)).unwrap().bind().await.unwrap()
    }

    #[test]
    fn only_so_many_may_wait_without_showing_the_secret() {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            let (host, guest, secret) = (on_loopback().await, on_loopback().await, [7; 8]);
            let (inbox, _incoming) = mpsc::channel(1);
            let board = Arc::new(Switchboard { key: host.id(), secret, guests: Mutex::default(), inbox });
            let address = EndpointAddr::new(host.id()).with_ip_addr(host.bound_sockets()[0]);
            let calls = async {
                let first = guest.connect(address.clone(), ALPN).await.unwrap();
                assert!(guest.connect(address.clone(), ALPN).await.is_err());
                let mut stream = first.open_uni().await.unwrap();
                let words = Introduction::write(secret, &SecretKey::generate(), 1, host.id(), guest.id());
                stream.write_all(&words).await.unwrap();
                stream.finish().unwrap();
                while lock(&board.guests).is_empty() {
                    assert!(first.close_reason().is_none());
                    n0_future::time::sleep(Duration::from_millis(10)).await;
                }
                guest.connect(address.clone(), ALPN).await.unwrap();
            };
            n0_future::future::or(Arc::clone(&board).accept(host.clone(), 1), calls).await;
        });
    }
}
