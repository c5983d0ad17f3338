//! Writing and reading CBOR. A record is a map from numbers to values. A variant is its number, or an array of
//! that and a record.

use std::convert::Infallible;

use minicbor::data::Type;
use minicbor::{Decoder, Encode, Encoder};

/// A type that has a stored form.
pub trait Stored: Sized {
    /// What a field of this type is when a record leaves it out: zero, empty, none or the variant numbered 0.
    fn blank() -> Self;

    /// Whether it is the [blank](Self::blank) to the bit.
    fn is_blank(&self) -> bool;

    /// A hash of as much of it as affects play, which is 0 for the blank and the same on every platform.
    fn checksum(&self) -> u64;

    /// The same as if a record's fields with these numbers were blank.
    fn checksum_without(&self, _numbers: &[u32]) -> u64 {
        self.checksum()
    }

    /// Adds it as one CBOR item.
    fn write(&self, out: &mut Writer<'_>);

    /// Takes one CBOR item, which may come from anywhere.
    fn read(from: &mut Reader<'_>) -> Result<Self, Malformed>;

    /// How a list of them is written. Only bytes have a way of their own.
    fn write_list(list: &[Self], out: &mut Writer<'_>) {
        out.list(list.iter());
    }

    /// The reverse of [`Self::write_list`].
    fn read_list(from: &mut Reader<'_>) -> Result<Vec<Self>, Malformed> {
        from.list()
    }
}

/// Why bytes are not the record that was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Malformed(pub &'static str);

impl Malformed {
    /// The bytes end early, or hold a value of another type or range.
    pub const GARBLED: Self = Self("a part of it cannot be decoded");
    /// It would take more memory than was allowed.
    pub const TOO_LARGE: Self = Self("a part of it is too large");
    /// A variant has a number that this version does not know.
    pub const UNKNOWN: Self = Self("it holds something that only a newer oxops knows");
}

impl From<minicbor::decode::Error> for Malformed {
    fn from(_: minicbor::decode::Error) -> Self {
        Self::GARBLED
    }
}

struct Sink<'a>(&'a mut Vec<u8>);

impl minicbor::encode::Write for Sink<'_> {
    type Error = Infallible;

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> Result<(), Infallible> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }
}

/// Appends CBOR to bytes in memory, which cannot fail.
pub struct Writer<'a>(Encoder<Sink<'a>>);

impl<'a> Writer<'a> {
    /// A writer that adds to the end of `bytes`.
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        Self(Encoder::new(Sink(bytes)))
    }

    /// The number of bytes that there are now.
    pub fn position(&self) -> usize {
        self.0.writer().0.len()
    }

    pub(super) fn plain(&mut self, value: impl Encode<()>) {
        let _infallible = self.0.encode(value);
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        let _infallible = self.0.bytes(bytes);
    }

    /// Writes the absence of a value.
    pub fn null(&mut self) {
        let _infallible = self.0.null();
    }

    /// Begins an array, whose items must follow.
    pub fn array(&mut self, items: usize) {
        let _infallible = self.0.array(items as u64);
    }

    pub(super) fn list<'t, T: Stored + 't>(&mut self, items: impl ExactSizeIterator<Item = &'t T>) {
        self.array(items.len());
        items.for_each(|item| item.write(self));
    }

    /// Begins a record. For each field, its number and its value must follow.
    pub fn record(&mut self, fields: usize) {
        let _infallible = self.0.map(fields as u64);
    }

    /// Begins a variant, whose fields must follow like those of a record.
    pub fn variant(&mut self, number: u32, fields: usize) {
        if fields == 0 {
            return self.plain(number);
        }
        self.array(2);
        self.plain(number);
        self.record(fields);
    }

    /// Begins a field, whose value must follow.
    pub fn number(&mut self, number: u32) {
        self.plain(number);
    }

    /// Writes one field of a record or a variant.
    pub fn field<T: Stored>(&mut self, number: u32, value: &T) {
        self.number(number);
        value.write(self);
    }
}

/// Takes CBOR from untrusted bytes.
pub struct Reader<'a> {
    pub(super) decoder: Decoder<'a>,
    /// What lists may still take. One byte can stand for a large blank item.
    memory: usize,
}

impl<'a> Reader<'a> {
    /// A reader whose lists may take `memory` bytes in all.
    pub fn new(bytes: &'a [u8], memory: usize) -> Self {
        Self { decoder: Decoder::new(bytes), memory }
    }

    /// The number of bytes that have been read.
    pub fn position(&self) -> usize {
        self.decoder.position()
    }

    /// Takes the absence of a value, and says whether that came next.
    pub fn take_null(&mut self) -> Result<bool, Malformed> {
        let is_null = self.decoder.datatype()? == Type::Null;
        if is_null {
            self.decoder.null()?;
        }
        Ok(is_null)
    }

    /// Begins an array that must have so many items.
    pub fn array(&mut self, items: usize) -> Result<(), Malformed> {
        if self.decoder.array()? == Some(items as u64) { Ok(()) } else { Err(Malformed::GARBLED) }
    }

    /// Begins an array, and gives the number of its items.
    pub fn items(&mut self) -> Result<usize, Malformed> {
        self.decoder.array()?.and_then(|count| count.try_into().ok()).ok_or(Malformed::GARBLED)
    }

    pub(super) fn list<T: Stored>(&mut self) -> Result<Vec<T>, Malformed> {
        self.list_with(T::read)
    }

    /// Reads a list whose items are read in a way of their own.
    pub(crate) fn list_with<T>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<T, Malformed>,
    ) -> Result<Vec<T>, Malformed> {
        let count = self.items()?;
        let left = count.checked_mul(size_of::<T>()).and_then(|bytes| self.memory.checked_sub(bytes));
        self.memory = left.ok_or(Malformed::TOO_LARGE)?;
        (0..count).map(|_| read(self)).collect()
    }

    /// Begins a record, and gives the number of its fields.
    pub fn record(&mut self) -> Result<u64, Malformed> {
        self.decoder.map()?.ok_or(Malformed::GARBLED)
    }

    /// Begins a variant, and gives its number and that of its fields.
    pub fn variant(&mut self) -> Result<(u32, u64), Malformed> {
        if self.decoder.datatype()? != Type::Array {
            return Ok((self.decoder.u32()?, 0));
        }
        self.array(2)?;
        Ok((self.decoder.u32()?, self.record()?))
    }

    /// Reads so many fields. `take` gets the number of each, and reads its value or skips it.
    pub fn fields(
        &mut self,
        count: u64,
        take: &mut dyn FnMut(u32, &mut Self) -> Result<(), Malformed>,
    ) -> Result<(), Malformed> {
        (0..count).try_for_each(|_| take(self.decoder.u32()?, self))
    }

    /// Passes over one item.
    pub fn skip(&mut self) -> Result<(), Malformed> {
        Ok(self.decoder.skip()?)
    }
}
