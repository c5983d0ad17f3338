//! Records: what is stored, defined apart from the live structs.
//!
//! [`record!`](crate::record!) and [`variants!`](crate::variants!) give each field and variant of a type a number
//! and a stored type, and say whether it affects play. From that follow its [CBOR](https://cbor.io) and its
//! checksum. A field that has its default is in neither, and a number that the reader does not know is skipped.
//! So a new field changes no stored file and no stored checksum, provided that play is as before while it has its
//! default. A number is never used again for something else.

mod checksum;
mod codec;
mod macros;
mod values;

pub use checksum::{is_among, term};
pub use codec::{Malformed, Reader, Stored, Writer};
pub(crate) use values::checksum_of;

/// A value's stored form.
pub fn encode(value: &impl Stored) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.write(&mut Writer::new(&mut bytes));
    bytes
}

/// The value in untrusted bytes, whose lists may take `memory` bytes in all.
pub fn decode<T: Stored>(bytes: &[u8], memory: usize) -> Result<T, Malformed> {
    T::read(&mut Reader::new(bytes, memory))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq)]
    struct Old {
        hp: i32,
        speed: f32,
    }
    crate::record!(Old { 0 hp: i32, 1 speed: f32 });

    #[derive(Debug, PartialEq)]
    struct New {
        speed: f32,
        stamina: u16,
        hp: i32,
        badges: Vec<String>,
    }
    crate::record!(New { 0 hp: i32, 1 speed: f32, 2 stamina: u16 = 100 } unchecked { 3 badges: Vec<String> });

    const OLD: Old = Old { hp: -7, speed: -0.0 };

    #[test]
    fn a_new_field_changes_neither_the_bytes_nor_the_checksum_until_it_is_used() {
        let new: New = decode(&encode(&OLD), 0).unwrap();
        assert_eq!((new.hp, new.speed.to_bits(), new.stamina), (-7, OLD.speed.to_bits(), 100));
        assert_eq!((encode(&new), new.checksum()), (encode(&OLD), OLD.checksum()));

        let decorated = New { badges: vec!["first".into()], ..new };
        assert_eq!(decorated.checksum(), OLD.checksum());
        assert_eq!(decode(&encode(&decorated), 0), Ok(OLD));

        let tired = New { stamina: 0, ..decorated };
        assert_ne!(tired.checksum(), OLD.checksum());
        assert_eq!(decode(&encode(&tired), 100), Ok(tired));
    }

    #[test]
    fn a_checksum_tells_apart_what_looks_alike() {
        let lists: [Vec<Option<u32>>; 6] =
            [vec![], vec![None], vec![Some(0)], vec![None, None], vec![None, Some(1)], vec![Some(1), None]];
        let olds = [(1, 0.0), (0, f32::from_bits(1)), (0, -0.0)].map(|(hp, speed)| Old { hp, speed });
        let sums = lists.iter().map(Stored::checksum).chain(olds.iter().map(Stored::checksum));
        assert_eq!(sums.collect::<std::collections::BTreeSet<_>>().len(), 9);
    }

    #[test]
    fn a_list_cannot_take_more_memory_than_is_allowed() {
        let bytes = encode(&vec![None::<[u64; 31]>; 4]);
        assert!(decode::<Vec<Option<[u64; 31]>>>(&bytes, 1024).is_ok());
        assert_eq!(decode::<Vec<Option<[u64; 31]>>>(&bytes, 1023), Err(Malformed::TOO_LARGE));
    }
}
