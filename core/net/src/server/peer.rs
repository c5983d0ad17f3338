//! One client, as the server knows it.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;

use super::bulletin::{Addressee, Bulletin};
use super::inputs::InputQueue;
use super::view::{Scene, View};
use crate::Role;
use crate::link::ConnectionId;
use crate::link::handshake::Identity;
use crate::link::listener::Guest;
use crate::link::secrets::Digest;
use crate::link::token_bucket::TokenBucket;
use crate::wire::bits::{Reader, Writer};
use crate::wire::input::{self, Input};
use crate::wire::message::Notice;
use crate::wire::reliable::{Channel, SEGMENT_BITS};
use crate::wire::{Acks, Sequence};

/// What a client may send in a second, and in a burst. It has reason for 33 packets a second.
const PACKETS: (f64, f64) = (100.0, 200.0);
const REQUESTS: (f64, f64) = (5.0, 20.0);
const CHAT_LINES: (f64, f64) = (0.5, 4.0);
const PINGS: (f64, f64) = (1.0, 3.0);
/// The sounds and effects that it is sent.
const CUES: (f64, f64) = (20.0, 40.0);
/// A client with this many bytes of messages waiting misses chat and the like until it has caught up.
const BUSY_BYTES: usize = 2048;
/// The bytes of a download that are queued at a time.
const DOWNLOAD_STEP: usize = 4 << 10;
/// The most packets that are being timed.
const MAX_TIMED: usize = 128;

pub(super) struct Peer {
    /// `None` while its seat is kept for it to come back.
    pub(super) connection: Option<ConnectionId>,
    pub(super) address: SocketAddr,
    /// What the socket knows it by, if that knows its peers by their keys.
    pub(super) key: Option<[u8; 32]>,
    /// Whether what it is sent counts against the budget.
    pub(super) is_metered: bool,
    pub(super) max_payload: usize,
    pub(super) identity: Identity,
    pub(super) session: Digest,
    /// Its name, and the one that it asked for.
    pub(super) name: String,
    pub(super) wanted_name: String,
    pub(super) role: Role,
    pub(super) is_admin: bool,
    pub(super) failed_logins: u32,
    pub(super) is_spectator: bool,
    /// When it was last heard from.
    pub(super) heard: Duration,
    pub(super) round_trip: Duration,
    pub(super) channel: Channel,
    pub(super) inputs: InputQueue,
    /// `None` until it has loaded the round.
    pub(super) view: Option<View>,
    /// The next byte of the round's files to queue, once it has asked for them.
    pub(super) download: Option<usize>,
    pub(super) requests: TokenBucket,
    pub(super) chat: TokenBucket,
    pub(super) pings: TokenBucket,
    pub(super) cues: TokenBucket,
    packets: TokenBucket,
    next_packet: Sequence,
    /// The last packets whose fate is not known yet, and when they left.
    unanswered: VecDeque<(Sequence, Duration)>,
}

impl Peer {
    /// Its address or, since an invited guest's is only a stand-in, the start of its key.
    pub(super) fn origin(&self) -> String {
        match self.key {
            Some(key) => format!("by invite (key {})", data_encoding::HEXLOWER.encode(&key[..4])),
            None => self.address.to_string(),
        }
    }

    pub(super) fn new(guest: &Guest, name: String, now: Duration) -> Self {
        let [packets, requests, chat, pings, cues] =
            [PACKETS, REQUESTS, CHAT_LINES, PINGS, CUES].map(|(rate, most)| TokenBucket::new(rate, most));
        Self {
            connection: Some(guest.connection),
            address: guest.caller.address,
            key: guest.caller.key,
            is_metered: true,
            max_payload: guest.max_payload,
            identity: guest.caller.hello.identity,
            session: guest.session,
            name,
            wanted_name: guest.caller.hello.name.clone(),
            role: guest.caller.hello.role,
            is_admin: false,
            failed_logins: 0,
            is_spectator: guest.caller.hello.role != Role::Player,
            heard: now,
            round_trip: Duration::ZERO,
            channel: Channel::default(),
            inputs: InputQueue::default(),
            view: None,
            download: None,
            requests,
            chat,
            pings,
            cues,
            packets,
            next_packet: Sequence::default(),
            unanswered: VecDeque::new(),
        }
    }

    pub(super) fn tell(&mut self, notice: &Notice) {
        if self.connection.is_some() {
            self.channel.send(notice);
        }
    }

    /// Tells it something that it can do without.
    pub(super) fn mention(&mut self, notice: &Notice) {
        if self.channel.backlog() < BUSY_BYTES {
            self.tell(notice);
        }
    }

    /// Takes in a packet. One that is garbled, or one too many, changes nothing in the world.
    pub(super) fn read(
        &mut self,
        payload: &[u8],
        inputs: &mut Vec<(Sequence, Input)>,
        now: Duration,
    ) -> Option<()> {
        self.packets.take(now).then_some(())?;
        let packet = &mut Reader::new(payload);
        let acks = Acks { newest: packet.serial()?, history: packet.bits(u32::BITS)? as u32 };
        input::read(packet, inputs)?;
        self.channel.read(packet)?;

        self.heard = now;
        inputs.iter().for_each(|&(number, input)| self.inputs.offer(number, input));
        self.channel.settle(acks);
        self.view.iter_mut().for_each(|view| view.settle(acks));
        let answered = || self.unanswered.pop_front_if(|(packet, _)| acks.fate(*packet).is_some());
        if let Some((_, left)) = std::iter::from_fn(answered).last() {
            let sample = now - left;
            self.round_trip =
                if self.round_trip.is_zero() { sample } else { (self.round_trip * 3 + sample) / 4 };
        }
        Some(())
    }

    pub(super) fn is_downloading(&self) -> bool {
        self.view.is_none() && self.download.is_some()
    }

    /// Queues some more of the round's files, if it is downloading them, so that there is always a packetful.
    pub(super) fn feed(&mut self, files: &[u8]) {
        if let Some(from) = self.download.filter(|&from| from < files.len())
            && self.channel.unsent() < DOWNLOAD_STEP
        {
            let end = files.len().min(from + DOWNLOAD_STEP);
            self.tell(&Notice::Files(files[from..end].to_vec()));
            self.download = Some(end);
        }
    }

    /// Queues some more of what logic shows, if all that was queued before has left.
    pub(super) fn post(&mut self, bulletin: &Bulletin, to: Addressee, now: Duration) {
        if !self.channel.has_more()
            && self.channel.backlog() < BUSY_BYTES
            && let Some(notice) =
                self.view.as_mut().and_then(|view| view.subscription.next(bulletin, to, now))
        {
            self.tell(&notice);
        }
    }

    /// Writes a packet of about `bytes`. Beside a scene, messages get only half of it.
    pub(super) fn write(&mut self, out: &mut Writer, bytes: usize, scene: Option<&Scene>, now: Duration) {
        let (packet, end) = (self.next_packet.take(), 8 * bytes);
        if self.unanswered.len() == MAX_TIMED {
            self.unanswered.pop_front();
        }
        self.unanswered.push_back((packet, now));
        out.truncate(0);
        out.flag(false);
        out.serial(packet);
        let sight = self.view.as_mut().zip(scene);
        let share = if sight.is_some() { (end / 2).max(SEGMENT_BITS + 64) } else { end - 1 };
        self.channel.write(out, packet, share, now);
        out.flag(sight.is_some());
        if let Some((view, scene)) = sight {
            // A small packet grows by its messages, or they would leave no room.
            let end = end.max(out.len() + end / 2).min(scene.max_bits);
            out.serial(Sequence(scene.tick as u16));
            view.write(out, (packet, end), scene);
        }
    }
}
