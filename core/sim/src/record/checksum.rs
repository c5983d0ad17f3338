//! The arithmetic of checksums. Recordings hold its results, so changing it raises the version of the rules.

/// Spreads the bits of a number without losing any. 0 stays 0.
#[inline(always)]
fn mix(value: u64, key: u64) -> u64 {
    let value = value.wrapping_mul(key | 1);
    (value ^ value >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(29)
}

/// What the field with this number adds to the checksum of its record. A blank one adds nothing.
#[inline(always)]
pub fn term(number: u32, checksum: u64) -> u64 {
    mix(checksum, mix(u64::from(number).wrapping_add(1), 0x9e37_79b9_7f4a_7c15))
}

/// Whether a field's number is one of some. Unlike `contains`, it is worked out while compiling.
#[inline(always)]
pub fn is_among(number: u32, numbers: &[u32]) -> bool {
    numbers.iter().fold(false, |is_found, &other| is_found | (other == number))
}

/// The checksum of a list that is one item longer. Even a blank item counts.
#[inline(always)]
pub(super) fn append(list: u64, item: u64) -> u64 {
    mix(list, 0xbf58_476d_1ce4_e5b9).wrapping_add(item).wrapping_add(0x94d0_49bb_1331_11eb)
}
