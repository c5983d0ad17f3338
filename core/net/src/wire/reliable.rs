//! Messages that arrive once and in order, in whatever room the packets have left.
//!
//! They form one stream of bytes, each behind its length. The stream is cut into numbered segments, which are
//! sent again until they are acknowledged.

use std::collections::VecDeque;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bits::{Reader, Writer};
use super::{Acks, Sequence};

const LENGTH_BITS: u32 = 6;
const SEGMENT_BYTES: usize = 1 << LENGTH_BITS;
/// The most that a segment takes up in a packet.
pub(crate) const SEGMENT_BITS: usize = 1 + 16 + LENGTH_BITS as usize + 8 * SEGMENT_BYTES;
/// The most segments between the oldest that is not acknowledged and the newest.
const WINDOW: usize = 1024;
/// How long a segment waits for word of its fate.
const RESEND_AFTER: Duration = Duration::from_millis(700);

#[derive(Debug)]
enum Delivery {
    Due,
    Sent { packet: Sequence, at: Duration },
    Done,
}

/// The other end has broken the protocol.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Garbled;

/// One end of the channel.
#[derive(Debug, Default)]
pub(crate) struct Channel {
    unsent: VecDeque<u8>,
    /// The segments from `oldest` on.
    segments: VecDeque<(Vec<u8>, Delivery)>,
    oldest: Sequence,
    /// The segments from `expected` on that have come early.
    early: VecDeque<Option<Vec<u8>>>,
    expected: Sequence,
    received: VecDeque<u8>,
}

impl Channel {
    pub(crate) fn send(&mut self, message: &impl Serialize) {
        let bytes = crate::encode(message);
        self.unsent.extend(crate::encode(&(bytes.len() as u32)));
        self.unsent.extend(bytes);
    }

    /// About how many bytes are not known to have arrived.
    pub(crate) fn backlog(&self) -> usize {
        self.unsent.len() + SEGMENT_BYTES * self.segments.len()
    }

    /// How many bytes have arrived, and wait to be [received](Self::receive).
    pub(crate) fn unread(&self) -> usize {
        self.received.len()
    }

    /// Whether there are bytes that could be sent for the first time.
    pub(crate) fn has_more(&self) -> bool {
        !self.unsent.is_empty() && self.segments.len() < WINDOW
    }

    /// Whether there are bytes that could be sent, for the first time or because they are known to be lost.
    pub(crate) fn has_due(&self) -> bool {
        self.has_more() || self.segments.iter().any(|(_, delivery)| matches!(delivery, Delivery::Due))
    }

    /// How many bytes have never been sent.
    pub(crate) fn unsent(&self) -> usize {
        self.unsent.len()
    }

    /// Writes the acknowledgement, and the segments that are due and fit before bit `end`.
    pub(crate) fn write(&mut self, out: &mut Writer, packet: Sequence, end: usize, now: Duration) {
        out.serial(self.expected);
        let mut index = 0;
        while out.len() + SEGMENT_BITS < end {
            if index == self.segments.len() && self.has_more() {
                let length = self.unsent.len().min(SEGMENT_BYTES);
                self.segments.push_back((self.unsent.drain(..length).collect(), Delivery::Due));
            }
            let Some((bytes, delivery)) = self.segments.get_mut(index) else { break };
            let is_overdue = matches!(*delivery, Delivery::Sent { at, .. } if now >= at + RESEND_AFTER);
            if is_overdue || matches!(delivery, Delivery::Due) {
                *delivery = Delivery::Sent { packet, at: now };
                out.flag(true);
                out.serial(self.oldest.plus(index as i32));
                out.bits(bytes.len() as u64 - 1, LENGTH_BITS);
                bytes.iter().for_each(|&byte| out.bits(byte.into(), 8));
            }
            index += 1;
        }
        out.flag(false);
    }

    /// Undoes [`write`](Self::write). Packets may come in any order, and more than once.
    pub(crate) fn read(&mut self, packet: &mut Reader) -> Option<()> {
        let arrived =
            usize::try_from(packet.serial()?.since(self.oldest)).unwrap_or(0).min(self.segments.len());
        self.segments.drain(..arrived);
        self.oldest = self.oldest.plus(arrived as i32);
        while packet.flag()? {
            let place = usize::try_from(packet.serial()?.since(self.expected)).ok();
            let bytes = (0..=packet.bits(LENGTH_BITS)?)
                .map(|_| Some(packet.bits(8)? as u8))
                .collect::<Option<_>>()?;
            if let Some(place) = place.filter(|&place| place < WINDOW) {
                self.early.resize(self.early.len().max(place + 1), None);
                self.early[place] = Some(bytes);
            }
        }
        while let Some(Some(bytes)) = self.early.pop_front_if(|next| next.is_some()) {
            self.received.extend(bytes);
            self.expected.take();
        }
        Some(())
    }

    /// Learns, sooner than by waiting, which segments were lost and which came early.
    pub(crate) fn settle(&mut self, acks: Acks) {
        for (_, delivery) in &mut self.segments {
            if let Delivery::Sent { packet, .. } = *delivery
                && let Some(has_arrived) = acks.fate(packet)
            {
                *delivery = if has_arrived { Delivery::Done } else { Delivery::Due };
            }
        }
    }

    /// The next message, if all of it is here. One of more than `limit` bytes is refused before it is.
    pub(crate) fn receive<M: DeserializeOwned>(&mut self, limit: usize) -> Result<Option<M>, Garbled> {
        let bytes = self.received.make_contiguous();
        let (length, rest) = match postcard::take_from_bytes::<u32>(bytes) {
            Ok((length, rest)) if length as usize <= limit => (length as usize, rest),
            Err(postcard::Error::DeserializeUnexpectedEnd) => return Ok(None),
            _ => return Err(Garbled),
        };
        let Some(message) = rest.get(..length) else { return Ok(None) };
        let message = postcard::from_bytes(message).map_err(|_| Garbled)?;
        let end = bytes.len() - rest.len() + length;
        self.received.drain(..end);
        Ok(Some(message))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pass(from: &mut Channel, to: &mut Channel, round: u16, is_lost: bool) {
        let mut packet = Writer::default();
        from.write(&mut packet, Sequence(round), 2000, Duration::from_millis(100) * round.into());
        assert!(packet.len() <= 2000);
        if !is_lost {
            (0..2).for_each(|_| to.read(&mut Reader::new(packet.as_bytes())).unwrap());
        }
    }

    #[test]
    fn messages_come_once_and_in_order_through_loss_and_doubling() {
        let [mut sender, mut receiver] = [(); 2].map(|()| Channel::default());
        let messages: Vec<String> = (0..30).map(|count| "ab".repeat(count * 7)).collect();
        messages.iter().for_each(|message| sender.send(message));
        let mut received: Vec<String> = Vec::new();
        for round in 0..200 {
            pass(&mut sender, &mut receiver, round, round % 3 == 0);
            pass(&mut receiver, &mut sender, round, round % 4 == 0);
            received.extend(std::iter::from_fn(|| receiver.receive::<String>(1000).unwrap()));
        }
        assert_eq!((received, sender.backlog()), (messages, 0));

        sender.send(&"x".repeat(5000));
        pass(&mut sender, &mut receiver, 200, false);
        assert_eq!(receiver.receive::<String>(1000), Err(Garbled));
    }
}
