//! A client's conversation with a server, which outlasts a connection that breaks.

use std::collections::VecDeque;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use oxops_content::Library;
use oxops_port::datagram::{Network, Socket};

use super::Join;
use super::mirror::{ClientSnapshot, Mirror};
use crate::DisconnectReason;
use crate::link::dial::{Admission, Dial};
use crate::link::handshake::{Build, Hello, Identity};
use crate::link::{BUFFER_BYTES, MAX_PAYLOAD_BYTES};
use crate::wire::bits::{Reader, Writer};
use crate::wire::input::{self, Input, REPEATED};
use crate::wire::message::{MAX_NOTICE_BYTES, NAME_LENGTH, Notice, Request, one_line};
use crate::wire::reliable::Channel;
use crate::wire::{Receipt, Serial};

/// How long a server that has fallen silent is dialled again before it is given up.
const RETRY_FOR: Duration = Duration::from_secs(4);
/// The longest time without a packet to the server.
const HEARTBEAT: Duration = Duration::from_millis(45);
/// The most inputs that are kept for repeating after a correction.
pub(super) const KEPT_INPUTS: usize = 256;
const DATAGRAMS_PER_UPDATE: usize = 1024;

/// What has come from the server.
#[derive(Debug)]
pub(crate) enum Incoming {
    /// The first packet of a connection, whether the first connection or a later one.
    Connected,
    Notice(Notice),
    Snapshot(ClientSnapshot),
}

/// All that starts afresh with each connection.
#[derive(Debug, Default)]
pub(crate) struct Exchange {
    pub(crate) channel: Channel,
    receipt: Receipt,
    mirror: Mirror,
}

impl Exchange {
    /// Takes in a packet. One that is garbled counts as lost.
    pub(crate) fn read(
        &mut self,
        payload: &[u8],
        incoming: &mut VecDeque<Incoming>,
    ) -> Result<(), DisconnectReason> {
        let packet = &mut Reader::new(payload);
        if packet.flag() == Some(true) {
            return Err(postcard::from_bytes(&payload[1..])
                .map_or(DisconnectReason::Garbled, DisconnectReason::tamed));
        }
        let Some((number, has_scene)) = self.read_head(packet) else { return Ok(()) };
        if self.receipt.is_news(number) {
            let snapshot = has_scene.then(|| self.mirror.read(packet)).flatten();
            if snapshot.is_some() == has_scene {
                self.receipt.note(number);
            }
            incoming.extend(snapshot.map(Incoming::Snapshot));
        }
        while let Some(notice) =
            self.channel.receive(MAX_NOTICE_BYTES).map_err(|_| DisconnectReason::Garbled)?
        {
            if let Notice::Round(_) = notice {
                self.mirror = Mirror::default();
            }
            incoming.push_back(Incoming::Notice(notice));
        }
        Ok(())
    }

    fn read_head(&mut self, packet: &mut Reader) -> Option<(Serial, bool)> {
        let number = packet.serial()?;
        self.channel.read(packet)?;
        Some((number, packet.flag()?))
    }
}

pub(crate) struct Session {
    network: Arc<dyn Network>,
    server: SocketAddr,
    pub(crate) identity: Identity,
    dial: Dial,
    exchange: Exchange,
    /// What the server said on the present connection, once a packet has come over it.
    pub(crate) admission: Option<Admission>,
    /// While there is no such connection: when to give up, and what to say then.
    deadline: (Duration, DisconnectReason),
    pub(crate) disconnect_reason: Option<DisconnectReason>,
    pub(crate) incoming: VecDeque<Incoming>,
    /// The last inputs, of which the newest has the number before `next_input`.
    inputs: VecDeque<Input>,
    next_input: Serial,
    now: Duration,
    heard: Duration,
    spoke: Duration,
    packet: Writer,
}

/// The address to dial for a server's. Linux takes the forms that this replaces, but Windows sends neither to
/// the address that stands for all of a computer's, nor to an IPv4 address in IPv6's form.
fn reachable(server: IpAddr) -> IpAddr {
    match server.to_canonical() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        other => other,
    }
}

/// A socket from which to reach a server. For one on this computer it is open to nothing else.
fn socket_for(network: &dyn Network, server: SocketAddr) -> io::Result<Box<dyn Socket>> {
    let own: IpAddr = match (server.is_ipv4(), server.ip().is_loopback()) {
        (true, true) => Ipv4Addr::LOCALHOST.into(),
        (true, false) => Ipv4Addr::UNSPECIFIED.into(),
        (false, true) => Ipv6Addr::LOCALHOST.into(),
        (false, false) => Ipv6Addr::UNSPECIFIED.into(),
    };
    network.bind((own, 0).into())
}

impl Session {
    pub(crate) fn open(
        network: Arc<dyn Network>,
        mut server: SocketAddr,
        join: &Join,
        library: &Library,
        now: Duration,
    ) -> io::Result<Self> {
        server.set_ip(reachable(server.ip()));
        let (build, identity) = (Build::new(library), renetcode::generate_random_bytes());
        let hello = Hello { build, identity, name: one_line(&join.name, NAME_LENGTH), role: join.role };
        let dial = Dial::new(socket_for(&*network, server)?, server, &join.password, hello)
            .ok_or_else(|| io::Error::other("the system gives no random numbers"))?;
        Ok(Self {
            dial,
            network,
            server,
            identity,
            exchange: Exchange::default(),
            admission: None,
            deadline: (now.saturating_add(join.timeout), DisconnectReason::NoAnswer),
            disconnect_reason: None,
            incoming: VecDeque::new(),
            inputs: VecDeque::new(),
            next_input: Serial(1),
            now,
            heard: now,
            spoke: now,
            packet: Writer::default(),
        })
    }

    pub(crate) fn bytes_received(&self) -> u64 {
        self.dial.received
    }

    /// Takes in what has arrived, and keeps the connection up.
    pub(crate) fn update(&mut self, now: Duration) {
        self.now = now;
        if self.disconnect_reason.is_none() {
            self.disconnect_reason = self.receive().and_then(|()| self.keep_up()).err();
        }
    }

    fn receive(&mut self) -> Result<(), DisconnectReason> {
        let mut buffer = [0; BUFFER_BYTES];
        for _ in 0..DATAGRAMS_PER_UPDATE {
            let Some(payload) = self.dial.receive(&mut buffer, self.now).map_err(DisconnectReason::tamed)?
            else {
                break;
            };
            if !payload.is_empty() {
                self.heard = self.now;
                if self.admission.is_none() {
                    self.admission = self.dial.admission();
                    self.incoming.extend(self.admission.map(|_| Incoming::Connected));
                }
                self.exchange.read(payload, &mut self.incoming)?;
            }
        }
        Ok(())
    }

    fn keep_up(&mut self) -> Result<(), DisconnectReason> {
        let lost = self.admission.take_if(|admission| self.now > self.heard + admission.patience);
        if lost.is_some() {
            self.deadline = (self.now + RETRY_FOR, DisconnectReason::Lost);
        }
        if self.admission.is_none() && self.now > self.deadline.0 {
            return Err(self.deadline.1.clone());
        }
        if lost.is_some() || self.dial.is_stuck(self.now) {
            let socket = socket_for(&*self.network, self.server).ok();
            self.dial = socket.and_then(|socket| self.dial.redial(socket)).ok_or(DisconnectReason::Lost)?;
            self.exchange = Exchange::default();
            self.inputs.clear();
        }
        self.dial.keep_up(self.now);
        if self.now >= self.spoke + HEARTBEAT {
            self.send();
        }
        Ok(())
    }

    /// It is lost if there is no connection just now.
    pub(crate) fn request(&mut self, request: &Request) {
        if self.admission.is_some() {
            self.exchange.channel.send(request);
        }
    }

    /// Sends one tick's input, given in answer to the picture of that tick of the server's. Gives its number.
    pub(crate) fn play(&mut self, input: Input, picture: i64) -> Serial {
        let number = self.next_input.take();
        if self.inputs.len() == KEPT_INPUTS {
            self.inputs.pop_front();
        }
        self.inputs.push_back(Input { picture: Serial(picture as u16).since(number), ..input });
        self.send();
        number
    }

    /// The inputs after the one with this number.
    pub(crate) fn inputs_after(&self, number: Serial) -> impl Iterator<Item = &Input> {
        let count = usize::try_from(self.next_input.since(number) - 1).unwrap_or(usize::MAX);
        self.inputs.range(self.inputs.len().saturating_sub(count)..)
    }

    fn send(&mut self) {
        if self.disconnect_reason.is_some() || self.dial.admission().is_none() {
            return;
        }
        let (out, Exchange { channel, receipt, .. }) = (&mut self.packet, &mut self.exchange);
        out.truncate(0);
        out.serial(receipt.newest);
        out.bits(receipt.history.into(), u32::BITS);
        input::write(
            out,
            self.next_input.plus(-1),
            self.inputs.range(self.inputs.len().saturating_sub(REPEATED)..),
        );
        // The server's acknowledgements name segments, not packets, so ours need no number.
        channel.write(out, Serial::default(), 8 * MAX_PAYLOAD_BYTES, self.now);
        self.dial.send(out.as_bytes());
        self.spoke = self.now;
    }

    /// Ends it, and frees the seat.
    pub(crate) fn close(&mut self, why: DisconnectReason) {
        if self.disconnect_reason.is_none() {
            self.send();
            self.dial.disconnect();
            self.disconnect_reason = Some(why);
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.close(DisconnectReason::Left);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_is_dialled_in_a_form_that_every_platform_sends_to() {
        let dialled = ["0.0.0.0", "::", "::ffff:127.0.0.2", "::1"].map(|ip| reachable(ip.parse().unwrap()));
        assert_eq!(dialled.map(|ip| ip.to_string()), ["127.0.0.1", "::1", "127.0.0.2", "::1"]);
    }
}
