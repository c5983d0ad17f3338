//! The stored forms of numbers, texts and collections.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::checksum::{append, term};
use super::{Malformed, Reader, Stored, Writer};

macro_rules! numbers {
    ($($number:ty: |$value:ident| $bits:expr $(, { $($more:item)* })?;)*) => {$(
        impl Stored for $number {
            fn blank() -> Self {
                Self::default()
            }

            #[inline(always)]
            fn is_blank(&self) -> bool {
                self.checksum() == 0
            }

            #[inline(always)]
            fn checksum(&self) -> u64 {
                let $value = *self;
                $bits
            }

            fn write(&self, out: &mut Writer<'_>) {
                out.plain(*self);
            }

            fn read(from: &mut Reader<'_>) -> Result<Self, Malformed> {
                Ok(from.decoder.decode()?)
            }

            $($($more)*)?
        }
    )*};
}

// A whole number has the same form and checksum in any width, so a field may be widened.
numbers! {
    bool: |value| value as u64;
    u16: |value| value as u64;
    u32: |value| value as u64;
    u64: |value| value;
    usize: |value| value as u64;
    i8: |value| value as u64;
    i32: |value| value as u64;
    i64: |value| value as u64;
    f32: |value| value.to_bits() as u64;
    u8: |value| value as u64, {
        fn write_list(list: &[Self], out: &mut Writer<'_>) {
            out.bytes(list);
        }

        fn read_list(from: &mut Reader<'_>) -> Result<Vec<Self>, Malformed> {
            Ok(from.decoder.bytes()?.to_vec())
        }
    };
}

crate::stored_as!(for Vec2, [f32; 2], Vec2::to_array, Vec2::from_array);

impl Stored for Vec3 {
    fn blank() -> Self {
        Self::ZERO
    }

    fn is_blank(&self) -> bool {
        self.x.to_bits() | self.y.to_bits() | self.z.to_bits() == 0
    }

    #[inline(always)]
    fn checksum(&self) -> u64 {
        term(0, self.x.checksum() << 32 | self.z.checksum()).wrapping_add(self.y.checksum())
    }

    fn write(&self, out: &mut Writer<'_>) {
        self.to_array().write(out);
    }

    fn read(from: &mut Reader<'_>) -> Result<Self, Malformed> {
        Stored::read(from).map(Self::from_array)
    }
}

impl Stored for String {
    fn blank() -> Self {
        Self::new()
    }

    fn is_blank(&self) -> bool {
        self.is_empty()
    }

    fn checksum(&self) -> u64 {
        checksum_of(self.as_bytes())
    }

    fn write(&self, out: &mut Writer<'_>) {
        out.plain(self.as_str());
    }

    fn read(from: &mut Reader<'_>) -> Result<Self, Malformed> {
        Ok(from.decoder.str()?.to_owned())
    }
}

impl<T: Stored> Stored for Option<T> {
    fn blank() -> Self {
        None
    }

    fn is_blank(&self) -> bool {
        self.is_none()
    }

    #[inline(always)]
    fn checksum(&self) -> u64 {
        match self {
            Some(value) => append(0, value.checksum()),
            None => 0,
        }
    }

    fn write(&self, out: &mut Writer<'_>) {
        match self {
            Some(value) => value.write(out),
            None => out.null(),
        }
    }

    fn read(from: &mut Reader<'_>) -> Result<Self, Malformed> {
        if from.take_null()? { Ok(None) } else { T::read(from).map(Some) }
    }
}

/// The checksum of a list.
#[inline]
pub(crate) fn checksum_of<'t, T: Stored + 't>(items: impl IntoIterator<Item = &'t T>) -> u64 {
    let mut sum = 0;
    for item in items {
        sum = append(sum, item.checksum());
    }
    sum
}

impl<T: Stored> Stored for Vec<T> {
    fn blank() -> Self {
        Self::new()
    }

    fn is_blank(&self) -> bool {
        self.is_empty()
    }

    #[inline]
    fn checksum(&self) -> u64 {
        checksum_of(self)
    }

    fn write(&self, out: &mut Writer<'_>) {
        T::write_list(self, out);
    }

    fn read(from: &mut Reader<'_>) -> Result<Self, Malformed> {
        T::read_list(from)
    }
}

impl<T: Stored, const N: usize> Stored for [T; N] {
    fn blank() -> Self {
        std::array::from_fn(|_| T::blank())
    }

    fn is_blank(&self) -> bool {
        self.iter().all(T::is_blank)
    }

    #[inline(always)]
    fn checksum(&self) -> u64 {
        let (mut sum, mut place) = (0u64, 0);
        for item in self {
            sum = sum.wrapping_add(term(place, item.checksum()));
            place = place.wrapping_add(1);
        }
        sum
    }

    fn write(&self, out: &mut Writer<'_>) {
        out.list(self.iter());
    }

    fn read(from: &mut Reader<'_>) -> Result<Self, Malformed> {
        from.array(N)?;
        let mut items = Self::blank();
        for item in &mut items {
            *item = T::read(from)?;
        }
        Ok(items)
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    fn blank() -> Self {
        (A::blank(), B::blank())
    }

    fn is_blank(&self) -> bool {
        self.0.is_blank() && self.1.is_blank()
    }

    fn checksum(&self) -> u64 {
        [self.0.checksum(), self.1.checksum()].checksum()
    }

    fn write(&self, out: &mut Writer<'_>) {
        out.array(2);
        self.0.write(out);
        self.1.write(out);
    }

    fn read(from: &mut Reader<'_>) -> Result<Self, Malformed> {
        from.array(2)?;
        Ok((A::read(from)?, B::read(from)?))
    }
}

/// Types that are stored as what they hold, or as a list of that.
macro_rules! holders {
    ($([$($bounds:tt)*] $holder:ty, $stored:ty, $to:expr, $from:expr;)*) => {$(
        impl<$($bounds)*> Stored for $holder {
            fn blank() -> Self {
                $from(<$stored>::blank())
            }

            fn is_blank(&self) -> bool {
                <$stored>::is_blank(&$to(self))
            }

            fn checksum(&self) -> u64 {
                <$stored>::checksum(&$to(self))
            }

            fn write(&self, out: &mut Writer<'_>) {
                <$stored>::write(&$to(self), out);
            }

            fn read(from: &mut Reader<'_>) -> Result<Self, Malformed> {
                <$stored>::read(from).map($from)
            }
        }
    )*};
}

holders! {
    [T: Stored] Box<T>, T, Self::as_ref, Self::new;
    [T: Stored] Arc<T>, T, Self::as_ref, Self::new;
    [T: Stored + Clone + Ord] BTreeSet<T>, Vec<T>, |set: &Self| Vec::from_iter(set.clone()), Self::from_iter;
    [K: Stored + Clone + Ord, V: Stored + Clone] BTreeMap<K, V>, Vec<(K, V)>,
        |map: &Self| Vec::from_iter(map.clone()), Self::from_iter;
}
