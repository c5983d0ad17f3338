//! One attempt of a client's to connect, and the connection that comes of it.

use std::net::SocketAddr;
use std::time::Duration;

use oxops_port::datagram::{Socket, size_on_the_wire};
use oxops_sim::PlayerId;
use renetcode::{ClientAuthentication, ConnectToken, NetcodeClient};

use super::handshake::{ConnectRequest, Hello, Ticket};
use super::secrets::Digest;
use super::{BUFFER_BYTES, is_netcode};
use crate::DisconnectReason;

/// The time from one connect request to the next.
const REQUEST_AGAIN: Duration = Duration::from_secs(1);
/// A ticket that has not led to a connection in this time is thrown away, and another is asked for.
const TICKET_PATIENCE: Duration = Duration::from_secs(3);

/// What the server said on letting a client in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Admission {
    pub(crate) player: PlayerId,
    pub(crate) session: Digest,
    pub(crate) patience: Duration,
    at: Duration,
}

enum Progress {
    Requesting { request: Box<ConnectRequest>, again: Duration },
    Admitted(Box<NetcodeClient>, Admission),
}

pub(crate) struct Dial {
    socket: Box<dyn Socket>,
    server: SocketAddr,
    password: String,
    hello: Hello,
    progress: Progress,
    has_payload: bool,
    /// All bytes received, with their headers.
    pub(crate) received: u64,
}

impl Dial {
    pub(crate) fn new(
        socket: Box<dyn Socket>,
        server: SocketAddr,
        password: &str,
        hello: Hello,
    ) -> Option<Self> {
        let progress = Progress::Requesting {
            request: Box::new(ConnectRequest::new(password, &hello)?),
            again: Duration::ZERO,
        };
        Some(Self {
            socket,
            server,
            password: password.to_owned(),
            hello,
            progress,
            has_payload: false,
            received: 0,
        })
    }

    /// Starts over, on a socket that the server does not take for the old connection's.
    pub(crate) fn redial(&self, socket: Box<dyn Socket>) -> Option<Self> {
        let new = Self::new(socket, self.server, &self.password, self.hello.clone())?;
        Some(Self { received: self.received, ..new })
    }

    /// What the server said, once packets can be sent.
    pub(crate) fn admission(&self) -> Option<Admission> {
        match &self.progress {
            Progress::Admitted(netcode, admission) if netcode.is_connected() => Some(*admission),
            _ => None,
        }
    }

    /// Whether it was let in, but nothing has come of that.
    pub(crate) fn is_stuck(&self, now: Duration) -> bool {
        let wait = |admission: &Admission| admission.patience.max(TICKET_PATIENCE);
        matches!(&self.progress, Progress::Admitted(netcode, admission) if !self.has_payload
            && now > admission.at + if netcode.is_connected() { wait(admission) } else { TICKET_PATIENCE })
    }

    /// Sends whatever connecting calls for. Afterwards our own packets keep the connection alive.
    pub(crate) fn keep_up(&mut self, now: Duration) {
        match &mut self.progress {
            Progress::Requesting { request, again } if now >= *again => {
                *again = now + REQUEST_AGAIN;
                self.socket.send(self.server, &request.datagram);
            }
            Progress::Admitted(netcode, _) if netcode.is_connecting() => {
                if let Some((datagram, _)) = netcode.update(now.saturating_sub(netcode.current_time())) {
                    self.socket.send(self.server, datagram);
                }
            }
            _ => {}
        }
    }

    /// Takes in one datagram, and gives its payload, which is empty if it has none. `None` if there is no datagram.
    pub(crate) fn receive<'a>(
        &mut self,
        buffer: &'a mut [u8; BUFFER_BYTES],
        now: Duration,
    ) -> Result<Option<&'a [u8]>, DisconnectReason> {
        // The sender's address is not looked at: a server with several may answer from another one.
        let Some((length, from)) = self.socket.receive(buffer) else { return Ok(None) };
        self.received += size_on_the_wire(from, length) as u64;
        let datagram = &mut buffer[..length];
        match &mut self.progress {
            Progress::Requesting { request, .. } => {
                let Some((answer, session)) = request.hear(datagram) else { return Ok(Some(&[])) };
                self.progress = admitted(&answer?, session, now).ok_or(DisconnectReason::Garbled)?;
            }
            Progress::Admitted(netcode, _) if is_netcode(datagram) => {
                let payload = netcode.process_packet(datagram);
                self.has_payload |= payload.is_some();
                return Ok(Some(payload.unwrap_or_default()));
            }
            Progress::Admitted(..) => {}
        }
        Ok(Some(&[]))
    }

    pub(crate) fn send(&mut self, payload: &[u8]) {
        if let Progress::Admitted(netcode, _) = &mut self.progress
            && let Ok((_, datagram)) = netcode.generate_payload_packet(payload)
        {
            self.socket.send(self.server, datagram);
        }
    }

    /// Tells the server that we are gone for good, a few times over in case of loss.
    pub(crate) fn disconnect(&mut self) {
        if let Progress::Admitted(netcode, _) = &mut self.progress
            && let Ok((_, datagram)) = netcode.disconnect()
        {
            (0..3).for_each(|_| self.socket.send(self.server, datagram));
        }
    }
}

fn admitted(ticket: &Ticket, session: Digest, now: Duration) -> Option<Progress> {
    let mut connect_token = ConnectToken::read(&mut &ticket.token[..]).ok()?;
    // `renetcode` trusts a token to name an address and to expire after it was made.
    connect_token.server_addresses[0]?;
    (connect_token.create_timestamp, connect_token.timeout_seconds) = (0, -1);
    let netcode = NetcodeClient::new(now, ClientAuthentication::Secure { connect_token }).ok()?;
    let patience = Duration::from_secs(ticket.patience.into());
    Some(Progress::Admitted(
        Box::new(netcode),
        Admission { player: ticket.player, session, patience, at: now },
    ))
}
