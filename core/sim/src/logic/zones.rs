//! Finding the zones that a human is in, four at a time.

use glam::{Vec3, Vec4};

use super::find::WAIST;
use crate::Human;
use crate::math::raised;
use crate::operators::Zone;

/// Four zones side by side, one in each lane. An unused lane is not a number, so that nobody is in it.
struct Lanes {
    numbers: [u16; 4],
    centre: [Vec4; 3],
    /// How far from that a waist may be.
    half: [Vec4; 3],
}

/// Some zones, with their numbers.
#[derive(Default)]
pub(super) struct ZoneSet(Vec<Lanes>);

impl ZoneSet {
    pub(super) fn new<'a>(zones: impl Iterator<Item = (u16, &'a Zone)>) -> Self {
        let mut set = Vec::new();
        for four in zones.collect::<Vec<_>>().chunks(4) {
            let mut lanes = Lanes { numbers: [0; 4], centre: [Vec4::NAN; 3], half: [Vec4::NAN; 3] };
            for (lane, &(number, zone)) in four.iter().enumerate() {
                let (centre, half) = (Vec3::from(zone.position), raised(Vec3::from(zone.size) / 2.0, WAIST));
                lanes.numbers[lane] = number;
                for axis in 0..3 {
                    (lanes.centre[axis][lane], lanes.half[axis][lane]) = (centre[axis], half[axis]);
                }
            }
            set.push(lanes);
        }
        Self(set)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Visits the number of each zone that a human [is in](super::find::is_in).
    #[inline(always)]
    pub(super) fn each_around(&self, human: &Human, mut visit: impl FnMut(u16)) {
        let waist = raised(human.position, WAIST);
        for Lanes { numbers, centre, half } in &self.0 {
            let is_within = |axis: usize| (waist[axis] - centre[axis]).abs().cmple(half[axis]);
            let mut lanes = (is_within(0) & is_within(1) & is_within(2)).bitmask();
            while lanes != 0 {
                visit(numbers[lanes.trailing_zeros() as usize]);
                lanes &= lanes - 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::find::is_in;
    use super::*;

    #[test]
    fn it_finds_the_zones_that_a_plain_scan_does() {
        let zone = |step: u8| Zone { position: [5.0 * f32::from(step), 10.0, 0.0], size: [20.0, 8.0, 4.0] };
        let zones: Vec<Zone> = (0..7).map(zone).collect();
        let (set, mut total) = (ZoneSet::new((0..).zip(&zones)), 0);
        for x in -12..44 {
            for (y, z) in [(0.0, 0.0), (14.0, 2.0), (-14.0, -2.0), (14.5, 0.0), (0.0, 2.5)] {
                let human = Human { position: Vec3::new(x as f32, y, z), ..Human::default() };
                let mut found = Vec::new();
                set.each_around(&human, |number| found.push(number));
                let scan = (0..).zip(&zones).filter(|(_, zone)| is_in(zone, &human));
                assert_eq!(found, scan.map(|(number, _)| number).collect::<Vec<u16>>());
                total += found.len();
            }
        }
        assert_eq!(total, 7 * 21 * 3);
    }
}
