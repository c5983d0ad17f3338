//! A client's conversation with a server, which outlasts a connection that breaks.

use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use oxops_content::Library;
use oxops_port::datagram::Network;

use super::Join;
use super::mirror::{ClientSnapshot, Mirror};
use crate::DisconnectReason;
use crate::link::dial::{Admission, Dial};
use crate::link::handshake::{Build, Hello};
use crate::link::{BUFFER_BYTES, GRACE, secrets};
use crate::text::{NAME_LENGTH, one_line};
use crate::wire::bits::{Reader, Writer};
use crate::wire::input::{self, Input, REPEATED};
use crate::wire::message::{MAX_NOTICE_BYTES, Notice, Request};
use crate::wire::reliable::Channel;
use crate::wire::{Acks, Sequence};

/// A gap between two updates that is longer than this is the client's own doing, as when its window is held up.
const STALL: Duration = Duration::from_secs(1);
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
    acks: Acks,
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
                .map_or(DisconnectReason::Garbled, DisconnectReason::sanitized));
        }
        let Some((number, has_scene)) = self.read_head(packet) else { return Ok(()) };
        if self.acks.is_news(number) {
            let snapshot = has_scene.then(|| self.mirror.read(packet)).flatten();
            if snapshot.is_some() == has_scene {
                self.acks.note(number);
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

    fn read_head(&mut self, packet: &mut Reader) -> Option<(Sequence, bool)> {
        let number = packet.serial()?;
        self.channel.read(packet)?;
        Some((number, packet.flag()?))
    }
}

pub(crate) struct Session {
    network: Arc<dyn Network>,
    server: SocketAddr,
    password: String,
    pub(crate) hello: Hello,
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
    next_input: Sequence,
    pub(super) now: Duration,
    heard: Duration,
    spoke: Duration,
    packet: Writer,
}

impl Session {
    pub(crate) fn open(
        network: Arc<dyn Network>,
        server: SocketAddr,
        join: &Join,
        library: &Library,
        now: Duration,
    ) -> io::Result<Self> {
        let identity =
            secrets::random().ok_or_else(|| io::Error::other("the system gives no random numbers"))?;
        let name = one_line(&join.name, NAME_LENGTH);
        let hello = Hello { build: Build::new(library), identity, name, role: join.role };
        Ok(Self {
            dial: Dial::new(&*network, server, &join.password, &hello)?,
            network,
            server,
            password: join.password.clone(),
            hello,
            exchange: Exchange::default(),
            admission: None,
            deadline: (now.saturating_add(join.timeout), DisconnectReason::NoAnswer),
            disconnect_reason: None,
            incoming: VecDeque::new(),
            inputs: VecDeque::new(),
            next_input: Sequence(1),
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
        let gap = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.deadline.0 = self.deadline.0.saturating_add(gap.saturating_sub(STALL));
        if self.disconnect_reason.is_none() {
            self.disconnect_reason = self.receive().and_then(|()| self.keep_up()).err();
        }
    }

    fn receive(&mut self) -> Result<(), DisconnectReason> {
        let mut buffer = [0; BUFFER_BYTES];
        for _ in 0..DATAGRAMS_PER_UPDATE {
            let Some(payload) =
                self.dial.receive(&mut buffer, self.now).map_err(DisconnectReason::sanitized)?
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
        // After a silence of our own, what has just been read is old, and the server has given us up.
        let is_over = |admission: &Admission| {
            self.now > self.heard.min(self.spoke).max(admission.at) + admission.patience
        };
        if self.dial.admission().as_ref().is_some_and(is_over) {
            if self.admission.take().is_some() {
                self.deadline = (self.now + GRACE, DisconnectReason::Lost);
            }
            self.redial().map_err(|_| DisconnectReason::Lost)?;
        }
        if self.admission.is_none() && self.now > self.deadline.0 {
            return Err(self.deadline.1.clone());
        }
        self.dial.keep_up(self.now);
        if self.now >= self.spoke + HEARTBEAT {
            self.send();
        }
        Ok(())
    }

    fn redial(&mut self) -> io::Result<()> {
        let received = self.dial.received;
        self.dial = Dial::new(&*self.network, self.server, &self.password, &self.hello)?;
        (self.dial.received, self.exchange) = (received, Exchange::default());
        self.inputs.clear();
        Ok(())
    }

    /// It is lost if there is no connection just now.
    pub(crate) fn request(&mut self, request: &Request) {
        if self.admission.is_some() {
            self.exchange.channel.send(request);
        }
    }

    /// Sends one tick's input, given in answer to the picture of that tick of the server's. Gives its number.
    pub(crate) fn play(&mut self, input: Input, picture: i64) -> Sequence {
        let number = self.next_input.take();
        if self.inputs.len() == KEPT_INPUTS {
            self.inputs.pop_front();
        }
        self.inputs.push_back(Input { picture: Sequence(picture as u16).since(number), ..input });
        self.send();
        number
    }

    /// The inputs after the one with this number.
    pub(crate) fn inputs_after(&self, number: Sequence) -> impl Iterator<Item = &Input> {
        let count = usize::try_from(self.next_input.since(number) - 1).unwrap_or(usize::MAX);
        self.inputs.range(self.inputs.len().saturating_sub(count)..)
    }

    fn send(&mut self) {
        if self.disconnect_reason.is_some() || self.dial.admission().is_none() {
            return;
        }
        let (out, Exchange { channel, acks, .. }) = (&mut self.packet, &mut self.exchange);
        out.truncate(0);
        out.serial(acks.newest);
        out.bits(acks.history.into(), u32::BITS);
        input::write(
            out,
            self.next_input.plus(-1),
            self.inputs.range(self.inputs.len().saturating_sub(REPEATED)..),
        );
        // The server's acknowledgements name segments, not packets, so ours need no number.
        channel.write(out, Sequence::default(), 8 * self.dial.max_payload(), self.now);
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
