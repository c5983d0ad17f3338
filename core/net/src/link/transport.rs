//! Sealing and opening the packets of one connection.
//!
//! Datagrams are lost and overtaken, so this follows section 11.4 of the Noise specification, "Out-of-order
//! transport messages": each goes with its nonce, and the receiver refuses a nonce that has opened one before.
//! Noise gives each direction of each connection a key of its own.

use snow::{HandshakeState, StatelessTransportState};

use super::{BUFFER_BYTES, MARK};

/// The nonce, as a datagram starts with it: big-endian.
type Counter = u32;
const COUNTER_BYTES: usize = size_of::<Counter>();
const TAG_BYTES: usize = 16;
/// What a datagram has beside its payload.
pub(crate) const SEAL_BYTES: usize = COUNTER_BYTES + TAG_BYTES;
/// A counter stops short of this, which would look like a handshake. Play gets there in four years.
const EXHAUSTED: Counter = Counter::from_be_bytes([MARK[0], 0, 0, 0]);

/// The counters that have opened a packet: the highest, and the 127 below it. Any older one counts as used.
#[derive(Debug, Default)]
struct ReplayWindow {
    highest: Counter,
    /// Bit `n` stands for the counter that is `n` below the highest.
    used: u128,
}

impl ReplayWindow {
    fn is_fresh(&self, counter: Counter) -> bool {
        self.highest.checked_sub(counter).is_none_or(|age| age < u128::BITS && self.used >> age & 1 == 0)
    }

    /// Notes a counter that [is fresh](Self::is_fresh).
    fn note(&mut self, counter: Counter) {
        self.used = self.used.unbounded_shl(counter.saturating_sub(self.highest));
        self.highest = self.highest.max(counter);
        self.used |= 1 << (self.highest - counter);
    }
}

/// One end of a connection. It cannot be cloned, so no nonce is used twice.
pub(crate) struct Transport {
    noise: StatelessTransportState,
    next: Counter,
    window: ReplayWindow,
}

impl Transport {
    pub(super) fn new(finished: HandshakeState) -> Option<Self> {
        let noise = finished.into_stateless_transport_mode().ok()?;
        Some(Self { noise, next: 0, window: ReplayWindow::default() })
    }

    /// The datagram for a payload. `None` if it does not fit `buffer`, or if the counter has run out; the silence
    /// then makes the client dial again.
    pub(crate) fn seal<'a>(&mut self, payload: &[u8], buffer: &'a mut [u8]) -> Option<&'a [u8]> {
        let counter = Some(self.next).filter(|&counter| counter < EXHAUSTED)?;
        self.next += 1;
        let (head, body) = buffer.split_first_chunk_mut()?;
        *head = counter.to_be_bytes();
        let length = self.noise.write_message(counter.into(), payload, body).ok()?;
        Some(&buffer[..COUNTER_BYTES + length])
    }

    /// Puts a datagram's payload into `payload` and gives its length, if the other end sealed it and it has not
    /// come before. Any other datagram changes nothing here.
    pub(crate) fn open(&mut self, datagram: &[u8], payload: &mut [u8; BUFFER_BYTES]) -> Option<usize> {
        let (head, body) = datagram.split_first_chunk()?;
        let counter = Some(Counter::from_be_bytes(*head)).filter(|&counter| self.window.is_fresh(counter))?;
        let length = self.noise.read_message(counter.into(), body, payload).ok()?;
        self.window.note(counter);
        Some(length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::handshake::tests::connect;

    fn seal(end: &mut Transport, payload: &[u8]) -> Vec<u8> {
        end.seal(payload, &mut [0; BUFFER_BYTES]).unwrap().to_vec()
    }

    fn open(end: &mut Transport, datagram: &[u8]) -> Option<Vec<u8>> {
        let mut payload = [0; BUFFER_BYTES];
        end.open(datagram, &mut payload).map(|length| payload[..length].to_vec())
    }

    #[test]
    fn a_packet_opens_once_in_any_order_unless_it_is_too_old() {
        let [mut client, mut server] = connect();
        let sent: Vec<_> = (0..=255).map(|number| seal(&mut client, &[number])).collect();
        let order = [1, 0, 1, 0, 130, 2, 3, 3, 129, 130, 255, 127, 128, 129];
        let opened: Vec<_> = order.iter().filter_map(|&it| open(&mut server, &sent[it])).flatten().collect();
        assert_eq!(opened, [1, 0, 130, 3, 129, 255, 128]);
    }

    #[test]
    fn a_forged_reflected_or_foreign_packet_does_not_open_and_does_not_move_the_window() {
        let ([mut client, mut server], [mut stranger, _]) = (connect(), connect());
        let real = seal(&mut client, b"fire");
        for at in 0..real.len() {
            let mut forged = real.clone();
            forged[at] ^= 0x40;
            assert_eq!([open(&mut server, &forged), open(&mut server, &real[..at])], [None, None]);
        }
        assert_eq!(
            [open(&mut client, &real), open(&mut server, &seal(&mut stranger, b"fire"))],
            [None, None]
        );
        assert_eq!(open(&mut server, &real).unwrap(), b"fire");
    }

    #[test]
    fn a_counter_that_runs_out_seals_nothing_more() {
        let [mut client, mut server] = connect();
        client.next = EXHAUSTED - 1;
        assert_eq!(open(&mut server, &seal(&mut client, b"last")).unwrap(), b"last");
        assert_eq!(client.seal(b"more", &mut [0; BUFFER_BYTES]), None);
    }
}
