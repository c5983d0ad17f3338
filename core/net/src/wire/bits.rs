//! Numbers packed bit by bit, the lowest first.

use super::Sequence;

/// A packet being written.
#[derive(Debug, Default)]
pub(crate) struct Writer {
    bytes: Vec<u8>,
    length: usize,
}

impl Writer {
    /// The number of bits so far.
    pub(crate) fn len(&self) -> usize {
        self.length
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Takes back all but the first `length` bits.
    pub(crate) fn truncate(&mut self, length: usize) {
        self.length = length;
        self.bytes.truncate(length.div_ceil(8));
        if let Some(last) = self.bytes.last_mut().filter(|_| !length.is_multiple_of(8)) {
            *last &= (1 << (length % 8)) - 1;
        }
    }

    /// Writes the lowest `count` bits of a number; 40 at most.
    pub(crate) fn bits(&mut self, value: u64, count: u32) {
        let mut rest = (value & ((1 << count) - 1)) << (self.length % 8);
        let first = self.length / 8;
        self.length += count as usize;
        self.bytes.resize(self.length.div_ceil(8), 0);
        for byte in &mut self.bytes[first..] {
            *byte |= rest as u8;
            rest >>= 8;
        }
    }

    /// Writes one bit, and gives it back for the `if` that usually follows.
    pub(crate) fn flag(&mut self, flag: bool) -> bool {
        self.bits(flag.into(), 1);
        flag
    }

    pub(crate) fn serial(&mut self, serial: Sequence) {
        self.bits(serial.0.into(), 16);
    }

    /// Writes an exponential Golomb code: `order + 1` bits below 2 to the `order`, and two more for each doubling.
    pub(crate) fn number(&mut self, value: u32, order: u32) {
        let shifted = u64::from(value) + (1 << order);
        let width = shifted.ilog2();
        self.bits(1 << (width - order), width - order + 1);
        self.bits(shifted, width);
    }

    /// The same for a number of either sign.
    pub(crate) fn signed(&mut self, value: i32, order: u32) {
        self.number(((value << 1) ^ (value >> 31)).cast_unsigned(), order);
    }
}

/// A packet being read. Each method undoes the [`Writer`]'s, and gives `None` if the packet is no good.
#[derive(Debug)]
pub(crate) struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    pub(crate) fn bits(&mut self, count: u32) -> Option<u64> {
        let bytes = self.bytes.get(self.at / 8..(self.at + count as usize).div_ceil(8))?;
        let window = bytes.iter().rev().fold(0, |window, &byte| window << 8 | u64::from(byte));
        let value = (window >> (self.at % 8)) & ((1 << count) - 1);
        self.at += count as usize;
        Some(value)
    }

    pub(crate) fn flag(&mut self) -> Option<bool> {
        Some(self.bits(1)? == 1)
    }

    pub(crate) fn serial(&mut self) -> Option<Sequence> {
        Some(Sequence(self.bits(16)? as u16))
    }

    pub(crate) fn number(&mut self, order: u32) -> Option<u32> {
        let mut width = order;
        while !self.flag()? {
            width = Some(width + 1).filter(|&width| width <= u32::BITS)?;
        }
        u32::try_from((1 << width | self.bits(width)?) - (1 << order)).ok()
    }

    pub(crate) fn signed(&mut self, order: u32) -> Option<i32> {
        let folded = self.number(order)?;
        Some((folded >> 1).cast_signed() ^ -(folded & 1).cast_signed())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_come_back_at_every_order_and_small_ones_are_short() {
        let values = [0, 1, -1, 15, -16, 1000, i32::MAX, i32::MIN];
        for order in 0..14 {
            let mut writer = Writer::default();
            values.into_iter().for_each(|value| writer.signed(value, order));
            let mut reader = Reader::new(writer.as_bytes());
            assert_eq!(values.map(|_| reader.signed(order).unwrap()), values);
        }
        let mut writer = Writer::default();
        writer.number(15, 4);
        assert_eq!(writer.len(), 5);
        writer.bits(u64::MAX, 20);
        writer.truncate(5);
        assert_eq!(writer.as_bytes(), [0b11111]);
        assert_eq!(Reader::new(&[0; 64]).number(0), None);
    }
}
