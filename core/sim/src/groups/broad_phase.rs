//! Telling cheaply that something is out of reach of every group that moves.

use glam::Vec3;

const STRIPS: usize = 128;
const STRIPS_PER_UNIT: f32 = 1.0 / 8.0;

/// Boxes, seen from above. Each sets its bit in the strips across X and across Z that it touches, and a point can be
/// in it only if both of its own strips have that bit. The strips and the bits repeat, which only adds false alarms.
pub(super) struct BroadPhase([[u32; STRIPS]; 2]);

/// Within ±2²² strips this never falls as the coordinate grows. Further out, what is between two coordinates still
/// has a strip between theirs, or else theirs are so far apart that a box takes all strips.
#[inline(always)]
fn strip(coordinate: f32) -> u32 {
    /// Floats of about this size are whole, so adding it rounds. That is much cheaper than a saturating cast.
    const WHOLE: f32 = (3 << 22) as f32;
    (coordinate * STRIPS_PER_UNIT + WHOLE).to_bits()
}

impl BroadPhase {
    pub(super) const EMPTY: Self = Self([[0; STRIPS]; 2]);

    /// The bit of a box.
    #[inline]
    pub(super) fn bit(number: u16) -> u32 {
        1 << (u32::from(number) % u32::BITS)
    }

    pub(super) fn insert(&mut self, number: u16, min: Vec3, max: Vec3) {
        for (strips, (low, high)) in self.0.iter_mut().zip([(min.x, max.x), (min.z, max.z)]) {
            let first = strip(low);
            let count = (strip(high).wrapping_sub(first) as usize).min(STRIPS - 1) + 1;
            for step in 0..count {
                strips[(first as usize).wrapping_add(step) % STRIPS] |= Self::bit(number);
            }
        }
    }

    /// The bits of all boxes that hold a point, and perhaps of others.
    #[inline(always)]
    pub(super) fn holders(&self, point: Vec3) -> u32 {
        self.0[0][strip(point.x) as usize % STRIPS] & self.0[1][strip(point.z) as usize % STRIPS]
    }

    /// True within any box, and perhaps elsewhere.
    #[inline(always)]
    pub(super) fn may_hold(&self, point: Vec3) -> bool {
        self.holders(point) != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_all_of_a_box_and_little_beside_it() {
        for (low, size) in
            [(-13.0, 20.0), (1000.0, 50.0), (-5000.0, 9000.0), (0.0, 0.0), (-2e8, 3e8), (-9e8, 1e8)]
        {
            let mut boxes = BroadPhase::EMPTY;
            boxes.insert(40, Vec3::splat(low), Vec3::splat(low + size));
            assert!((0..=100).all(|step| boxes.may_hold(Vec3::splat(low + size * step as f32 / 100.0))));
            assert_eq!(boxes.may_hold(Vec3::splat(low).with_x(low + size + 16.0)), size > 1000.0);
        }
    }
}
