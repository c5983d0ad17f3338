//! A guest's tunnel: each of its sockets is a connection to the host, which is made again if it breaks.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::atomic::{AtomicU16, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use iroh::endpoint::{Connection, ConnectionError};
use iroh::{Endpoint, EndpointAddr, EndpointId, SecretKey};
use n0_future::future::or;
use n0_future::time::{sleep, timeout};
use oxops_port::datagram::{Invite, Key, Network, Reach, Socket, Tunnel, stand_in_address};
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};

use crate::background::Background;
use crate::connection::{self, ALPN, Arrival, Introduction, MAX_DATAGRAM, QUEUE, REFUSED};
use crate::lock;
use crate::relay::{self, Relays, Standing};

/// How long one attempt to connect may take, and the pause before the next.
const PATIENCE: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(500);

/// The far end of a socket.
struct Line {
    port: u16,
    outgoing: Receiver<Vec<u8>>,
    incoming: Sender<Arrival>,
}

/// What the tunnel and its connections share.
struct Dialler {
    host: EndpointAddr,
    secret: [u8; 8],
    identity: SecretKey,
    /// What has last become of a connection, and the port of its socket.
    route: Mutex<Option<(u16, Reach)>>,
}

pub(crate) struct Guest {
    invite: Invite,
    dialler: Arc<Dialler>,
    standing: Arc<Mutex<Standing>>,
    lines: UnboundedSender<Line>,
    next_port: AtomicU16,
    background: Arc<Background>,
}

impl Guest {
    pub(crate) fn start(relays: Relays, invite: &Invite, identity: &Key) -> io::Result<Self> {
        let host = EndpointId::from_bytes(&invite.key)
            .map_err(|_| io::Error::new(ErrorKind::InvalidInput, "the invite's key is no key"))?;
        let dialler = Arc::new(Dialler {
            host: EndpointAddr::new(host).with_relay_url(relay::parse(&invite.relay)?),
            secret: invite.secret,
            identity: SecretKey::from_bytes(identity),
            route: Mutex::default(),
        });
        let (standing, shared, (lines, wanted)) =
            (Arc::clone(&relays.standing), Arc::clone(&dialler), mpsc::unbounded_channel());
        let background = Background::start(move |stop| {
            relays.run(SecretKey::generate(), stop, async move |endpoint| {
                shared.open_lines(endpoint, wanted).await
            })
        })?;
        // Another copy of the program may have the same identity.
        let next_port = u16::from_le_bytes(crate::random()).into();
        Ok(Self {
            invite: invite.clone(),
            dialler,
            standing,
            lines,
            next_port,
            background: Arc::new(background),
        })
    }
}

impl Dialler {
    fn host_address(&self) -> SocketAddr {
        (stand_in_address(self.host.id.as_bytes()), 1).into()
    }

    async fn open_lines(self: Arc<Self>, endpoint: Endpoint, mut wanted: UnboundedReceiver<Line>) {
        while let Some(line) = wanted.recv().await {
            n0_future::task::spawn(Arc::clone(&self).keep_connected(endpoint.clone(), line));
        }
        // Sockets may outlive their tunnel.
        n0_future::future::pending().await
    }

    async fn keep_connected(
        self: Arc<Self>,
        endpoint: Endpoint,
        Line { port, mut outgoing, incoming }: Line,
    ) {
        while !incoming.is_closed() {
            let attempt = async { timeout(PATIENCE, self.connect(&endpoint, port)).await.ok().flatten() };
            let is_unwanted = async {
                incoming.closed().await;
                None
            };
            if let Some(connection) = or(attempt, is_unwanted).await {
                let tell = |route| {
                    tracing::debug!("connected to the host {}", connection::describe(&route));
                    *lock(&self.route) = Some((port, route));
                };
                connection::carry(&connection, self.host_address(), &mut outgoing, &incoming, tell).await;
                if matches!(connection.close_reason(), Some(ConnectionError::ApplicationClosed(close)) if close.error_code == REFUSED.into())
                {
                    *lock(&self.route) = Some((port, Reach::Refused));
                    return;
                }
                lock(&self.route).take_if(|(last, _)| *last == port);
            }
            sleep(PAUSE).await;
        }
    }

    async fn connect(&self, endpoint: &Endpoint, port: u16) -> Option<Connection> {
        let connection = endpoint.connect(self.host.clone(), ALPN).await.ok()?;
        let introduction =
            Introduction::write(self.secret, &self.identity, port, self.host.id, endpoint.id());
        let mut stream = connection.open_uni().await.ok()?;
        stream.write_all(&introduction).await.ok()?;
        stream.finish().ok()?;
        Some(connection)
    }
}

impl Network for Guest {
    fn bind(&self, _: SocketAddr) -> io::Result<Box<dyn Socket>> {
        let port = self.next_port.fetch_add(1, Ordering::Relaxed);
        let ((sender, outgoing), (incoming, receiver)) = (mpsc::channel(QUEUE), mpsc::channel(4 * QUEUE));
        // If the endpoint could not be opened, `reach` says why.
        let _ = self.lines.send(Line { port, outgoing, incoming });
        let address = (stand_in_address(self.dialler.identity.public().as_bytes()), port).into();
        let _background = Arc::clone(&self.background);
        Ok(Box::new(GuestSocket { address, host: self.invite.key, sender, receiver, _background }))
    }

    fn resolve(&self, _: &str, _: u16) -> io::Result<SocketAddr> {
        Ok(self.dialler.host_address())
    }
}

impl Tunnel for Guest {
    fn invite(&self) -> Option<Invite> {
        Some(self.invite.clone())
    }

    fn reach(&self) -> Reach {
        let route = lock(&self.dialler.route).clone().map(|(_, route)| route);
        match (route, lock(&self.standing).reach.clone()) {
            (Some(Reach::Relayed), down @ Reach::RelayDown(_)) => down,
            (route, relay) => route.unwrap_or(relay),
        }
    }
}

struct GuestSocket {
    address: SocketAddr,
    host: Key,
    sender: Sender<Vec<u8>>,
    receiver: Receiver<Arrival>,
    _background: Arc<Background>,
}

impl Socket for GuestSocket {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn send(&mut self, _: SocketAddr, datagram: &[u8]) {
        let _lost = self.sender.try_send(datagram.to_vec());
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        connection::take(&mut self.receiver, buffer)
    }

    fn largest_datagram(&self) -> usize {
        MAX_DATAGRAM
    }

    fn key_of(&self, _: SocketAddr) -> Option<Key> {
        Some(self.host)
    }
}
