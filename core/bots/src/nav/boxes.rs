//! Finding boxes by place, however they are spread: a packed R-tree in Morton order.

use glam::Vec3;

/// The children of a node.
const FAN: usize = 6;

#[derive(Default)]
pub(super) struct BoxTree {
    /// The number of the box in each leaf.
    numbers: Vec<u32>,
    /// The leaves, and then each level of nodes above them.
    levels: Vec<Vec<(Vec3, Vec3)>>,
}

/// A number's bits, with a zero after each.
fn spaced(bits: u32) -> u64 {
    const STEPS: [(u32, u64); 5] = [
        (16, 0x0000_ffff_0000_ffff),
        (8, 0x00ff_00ff_00ff_00ff),
        (4, 0x0f0f_0f0f_0f0f_0f0f),
        (2, 0x3333_3333_3333_3333),
        (1, 0x5555_5555_5555_5555),
    ];
    STEPS.iter().fold(bits.into(), |bits: u64, &(by, mask)| (bits | bits << by) & mask)
}

impl BoxTree {
    pub(super) fn new(boxes: impl Iterator<Item = (Vec3, Vec3)>) -> Self {
        let boxes: Vec<_> = boxes.collect();
        let key = |&(min, max): &(Vec3, Vec3)| {
            let whole = |at: f32| (at as i32).cast_unsigned() ^ (1 << 31);
            let (middle, size) = (min.midpoint(max), max - min);
            // Large boxes go by themselves, or every node that had one would be large.
            let class = (size.x.max(size.z) as u32 / 64).checked_ilog(4);
            (class, spaced(whole(middle.x)) << 1 | spaced(whole(middle.z)), middle.y as i32)
        };
        let mut order: Vec<_> = boxes.iter().map(key).zip(0..).collect();
        order.sort_unstable();
        let numbers: Vec<u32> = order.into_iter().map(|(_, number)| number).collect();
        let mut levels = vec![numbers.iter().map(|&number| boxes[number as usize]).collect::<Vec<_>>()];
        while let Some(last) = levels.last().filter(|last| last.len() > FAN) {
            let around = |some: &[(Vec3, Vec3)]| {
                some.iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), it| (min.min(it.0), max.max(it.1)))
            };
            levels.push(last.chunks(FAN).map(around).collect());
        }
        Self { numbers, levels }
    }

    /// Visits the number of each box that touches one, always in the same order. Returns how many nodes it opened.
    pub(super) fn each(&self, min: Vec3, max: Vec3, mut visit: impl FnMut(u32)) -> usize {
        self.levels.len().checked_sub(1).map_or(0, |top| self.descend(top, 0, (min, max), &mut visit))
    }

    fn descend(
        &self,
        level: usize,
        first: usize,
        wanted: (Vec3, Vec3),
        visit: &mut impl FnMut(u32),
    ) -> usize {
        let mut opened = 1;
        for (index, (min, max)) in (first..first + FAN).zip(&self.levels[level][first..]) {
            if min.x <= wanted.1.x
                && wanted.0.x <= max.x
                && min.z <= wanted.1.z
                && wanted.0.z <= max.z
                && min.y <= wanted.1.y
                && wanted.0.y <= max.y
            {
                match level {
                    0 => visit(self.numbers[index]),
                    _ => opened += self.descend(level - 1, index * FAN, wanted, visit),
                }
            }
        }
        opened
    }
}
