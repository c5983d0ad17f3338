//! Sending a record as its difference from a version that the client is known to have.

use bytemuck::Pod;

use super::bits::{Reader, Writer};

/// How many versions of each record a client keeps, and so how far back a baseline can be.
const VERSIONS: usize = 16;
const VERSION_BITS: u32 = VERSIONS.ilog2();

/// A struct of nothing but `i32`s.
pub(crate) trait Record: Pod + PartialEq {
    /// The fields in groups, each with the order of the code for its changes. A group in which nothing has
    /// changed costs one bit, and so does such a field in another group.
    const GROUPS: &[&[u8]];
}

/// Declares a [`Record`], in groups of `field: order`.
macro_rules! record {
    ($(#[$about:meta])* $name:ident { $([$($(#[$doc:meta])* $field:ident: $order:literal),+ $(,)?])+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(C)]
        pub(crate) struct $name {
            $($($(#[$doc])* pub(crate) $field: i32,)+)+
        }

        impl $crate::wire::delta::Record for $name {
            const GROUPS: &[&[u8]] = &[$(&[$($order),+]),+];
        }
    };
}
pub(crate) use record;

/// Writes what differs between two records.
pub(crate) fn write<R: Record>(out: &mut Writer, old: &R, new: &R) {
    let [mut old, mut new]: [&[i32]; 2] = [old, new].map(|it| bytemuck::cast_slice(std::slice::from_ref(it)));
    for orders in R::GROUPS {
        let count = orders.len();
        if out.flag(old[..count] != new[..count]) {
            for (field, &order) in orders.iter().enumerate() {
                if out.flag(old[field] != new[field]) {
                    out.signed(new[field].wrapping_sub(old[field]), order.into());
                }
            }
        }
        (old, new) = (&old[count..], &new[count..]);
    }
}

/// Undoes [`write()`].
pub(crate) fn read<R: Record>(packet: &mut Reader, mut record: R) -> Option<R> {
    let mut fields: &mut [i32] = bytemuck::cast_slice_mut(std::slice::from_mut(&mut record));
    for orders in R::GROUPS {
        let group = fields.split_off_mut(..orders.len())?;
        if packet.flag()? {
            for (field, &order) in group.iter_mut().zip(*orders) {
                if packet.flag()? {
                    *field = field.wrapping_add(packet.signed(order.into())?);
                }
            }
        }
    }
    Some(record)
}

/// One of the states of a record that were sent, and how many were sent before it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Version<R> {
    number: u32,
    pub(crate) record: R,
}

/// The server's end of one record for one client.
#[derive(Debug, Default)]
pub(crate) struct Outgoing<R> {
    sent: u32,
    baseline: Option<Version<R>>,
}

impl<R: Record> Outgoing<R> {
    /// Writes the next version. It counts only once it is [marked as sent](Self::mark_sent).
    pub(crate) fn write(&self, out: &mut Writer, record: &R) {
        let baseline = self.write_head(out).unwrap_or_else(R::zeroed);
        write(out, &baseline, record);
    }

    /// Writes which version the next is a change from, and gives that. Most often it is the last, which takes a bit.
    pub(crate) fn write_head(&self, out: &mut Writer) -> Option<R> {
        let baseline = self.baseline.filter(|baseline| self.sent - baseline.number < VERSIONS as u32);
        if !out.flag(baseline.is_some_and(|baseline| self.is_newest(&baseline))) {
            out.bits(self.sent.into(), VERSION_BITS);
            out.number(baseline.map_or(0, |baseline| self.sent - baseline.number - 1), 1);
        }
        baseline.map(|baseline| baseline.record)
    }

    pub(crate) fn mark_sent(&mut self, record: R) -> Version<R> {
        self.sent += 1;
        Version { number: self.sent - 1, record }
    }

    pub(crate) fn is_newest(&self, version: &Version<R>) -> bool {
        version.number + 1 == self.sent
    }

    /// Versions must be acknowledged in the order in which they were sent.
    pub(crate) fn acknowledge(&mut self, version: Version<R>) {
        self.baseline = Some(version);
    }
}

/// The client's end.
#[derive(Debug, Default)]
pub(crate) struct Incoming<R> {
    versions: [Option<R>; VERSIONS],
    newest: usize,
}

impl<R: Record> Incoming<R> {
    /// Undoes [`Outgoing::write`].
    pub(crate) fn read(&mut self, packet: &mut Reader) -> Option<R> {
        self.read_with(packet, |packet, baseline| read(packet, baseline.unwrap_or_else(R::zeroed)))
    }

    /// Undoes [`Outgoing::write_head`], and has `read_change` read what follows.
    pub(crate) fn read_with(
        &mut self,
        packet: &mut Reader,
        read_change: impl FnOnce(&mut Reader, Option<R>) -> Option<R>,
    ) -> Option<R> {
        let (number, baseline) = if packet.flag()? {
            ((self.newest + 1) % VERSIONS, Some(self.versions[self.newest]?))
        } else {
            let number = packet.bits(VERSION_BITS)? as usize;
            match packet.number(1)? as usize {
                0 => (number, None),
                between => {
                    (number, Some(self.versions[number.wrapping_sub(between).wrapping_sub(1) % VERSIONS]?))
                }
            }
        };
        (self.versions[number], self.newest) = (Some(read_change(packet, baseline)?), number);
        self.versions[number]
    }
}
