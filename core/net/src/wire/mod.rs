//! What goes into packets, and how it is encoded. Every decoder here takes any bytes without harm.

pub(crate) mod bits;
pub(crate) mod delta;
pub(crate) mod forces;
pub(crate) mod groups;
pub(crate) mod input;
pub(crate) mod message;
pub(crate) mod records;
pub(crate) mod reliable;
pub(crate) mod things;

/// A packet's number, which wraps round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sequence(pub(crate) u16);

impl Sequence {
    /// How far this is ahead of another; negative if it is behind.
    pub(crate) fn since(self, other: Self) -> i32 {
        self.0.wrapping_sub(other.0).cast_signed().into()
    }

    pub(crate) fn plus(self, count: i32) -> Self {
        Self(self.0.wrapping_add(count as u16))
    }

    /// Gives this number, and becomes the next.
    pub(crate) fn take(&mut self) -> Self {
        std::mem::replace(self, self.plus(1))
    }
}

/// Which of the server's last packets a client has taken in. It rides in each of the client's packets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Acks {
    pub(crate) newest: Sequence,
    /// Bit `n` stands for the packet that is `n` before the newest.
    pub(crate) history: u32,
}

impl Acks {
    pub(crate) fn is_news(self, packet: Sequence) -> bool {
        self.history == 0 || packet.since(self.newest) > 0
    }

    /// Notes a packet that [is news](Self::is_news).
    pub(crate) fn note(&mut self, packet: Sequence) {
        self.history = self.history.unbounded_shl(packet.since(self.newest).unsigned_abs()) | 1;
        self.newest = packet;
    }

    /// Whether a packet has arrived, once that is certain: one that is overtaken is never taken in.
    pub(crate) fn fate(self, packet: Sequence) -> Option<bool> {
        let age = u32::try_from(self.newest.since(packet)).ok().filter(|_| self.history != 0)?;
        Some(self.history.unbounded_shr(age) & 1 == 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn acks_tell_arrived_from_lost_and_unknown_across_the_wrap() {
        let mut acks = Acks::default();
        assert_eq!(acks.fate(Sequence(0)), None);
        [65_534, 1].into_iter().for_each(|number| acks.note(Sequence(number)));
        let fates = [65_534, 65_535, 0, 1, 2].map(|number| acks.fate(Sequence(number)));
        assert_eq!(fates, [Some(true), Some(false), Some(false), Some(true), None]);
        assert!(!acks.is_news(Sequence(0)) && acks.is_news(Sequence(2)));
    }
}
