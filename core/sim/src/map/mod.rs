//! The blocks, and the questions that the rules ask of them. Only solid blocks are obstacles.

mod block;
mod grid;
mod hull;
mod ray;
#[cfg(test)]
mod tests;
mod vicinity;

use std::ops::ControlFlow;

use glam::Vec3;

pub use block::Block;
use grid::BlockGrid;
use hull::Hull;
pub(crate) use hull::Solid;
pub(crate) use ray::{Bounds, Ray};
pub(crate) use vicinity::Vicinity;

use crate::math::split;

/// One face of one block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BlockFace {
    /// The block's number.
    pub block: u32,
    /// The face, 0 to 5.
    pub face: u8,
}

/// Where a ray met the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The block's number.
    pub block: u32,
    /// The face, 0 to 5.
    pub face: u8,
    /// The distance from the ray's origin.
    pub distance: f32,
    /// The face's outward unit normal.
    pub normal: Vec3,
}

/// All the blocks of a mission, in file order.
#[derive(Clone, Debug)]
pub struct Map {
    blocks: Vec<Block>,
    /// One for each block.
    hulls: Vec<Hull>,
    grid: BlockGrid,
}

impl Map {
    /// The most blocks in a map, which is what a block file can hold.
    pub const MAX_BLOCKS: usize = u16::MAX as usize;

    /// Prepares blocks from their corners. Any past [`Self::MAX_BLOCKS`] stop nothing.
    pub fn new(blocks: impl IntoIterator<Item = [Vec3; 8]>) -> Self {
        let blocks: Vec<Block> = blocks.into_iter().map(Block::new).collect();
        Self { grid: BlockGrid::new(&blocks), hulls: blocks.iter().map(Hull::new).collect(), blocks }
    }

    /// Every block, boards included.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// Changes a block, or adds one if `number` is the count of blocks. False if there is no such place.
    pub(crate) fn set_block(&mut self, number: u32, corners: [Vec3; 8]) -> bool {
        let (index, block) = (number as usize, Block::new(corners));
        if index > self.blocks.len() || index >= Self::MAX_BLOCKS {
            return false;
        }
        if let Some(old) = self.blocks.get(index).filter(|old| old.is_solid()) {
            self.grid.remove(number as u16, old.bounds);
        }
        if block.is_solid() {
            self.grid.insert(number as u16, block.bounds);
        }
        let is_new = index == self.blocks.len();
        if is_new {
            self.hulls.push(Hull::new(&block));
            self.blocks.push(block);
        } else {
            (self.hulls[index], self.blocks[index]) = (Hull::new(&block), block);
        }
        if self.grid.is_overfull(self.blocks.len()) || (is_new && self.blocks.len().is_power_of_two()) {
            self.grid = BlockGrid::new(&self.blocks);
        }
        true
    }

    /// Whether a point is inside any block. A point on a face, as it is drawn, is inside.
    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        self.grid.at(point.into()).iter().any(|&number| self.solid(number.into()).contains(point))
    }

    /// A block that is known to be solid.
    #[inline]
    pub(crate) fn solid(&self, number: u32) -> Solid<'_> {
        Solid { hull: &self.hulls[number as usize], block: &self.blocks[number as usize] }
    }

    /// The first face that a ray meets from the front, within `length`. `direction` is a unit vector.
    /// A ray that starts inside a block does not hit that block. Ties go to the lowest numbers.
    pub fn cast(&self, origin: Vec3, direction: Vec3, length: f32) -> Option<Hit> {
        let mut nearest: Option<Hit> = None;
        let _ = self.each_hit(&Ray::new(origin, direction, length), |block, face, distance| {
            if nearest.is_none_or(|best| (distance, block) < (best.distance, best.block)) {
                nearest =
                    Some(Hit { block, face, distance, normal: self.blocks[block as usize].normal(face) });
            }
            ControlFlow::Continue(())
        });
        nearest
    }

    /// Whether [`Self::cast`] would hit anything, found out sooner.
    pub fn blocks_ray(&self, origin: Vec3, direction: Vec3, length: f32) -> bool {
        self.each_hit(&Ray::new(origin, direction, length), |_, _, _| ControlFlow::Break(())).is_break()
    }

    /// Whether no block hides `to` from `from`.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let (direction, length) = split(to - from);
        !self.blocks_ray(from, direction, length)
    }

    /// Fills `found` with the numbers, ascending, of the solid blocks whose bounds overlap a box.
    pub fn overlapping(&self, min: Vec3, max: Vec3, found: &mut Vec<u32>) {
        let bounds = Bounds::new(min, max);
        found.clear();
        self.grid.around(&bounds, |number| {
            if self.hulls[usize::from(number)].bounds.overlaps(&bounds)
                && found.last() != Some(&number.into())
            {
                found.push(number.into());
            }
        });
        if found.len() > 1 {
            found.sort_unstable();
            found.dedup();
        }
    }

    #[inline]
    fn each_hit(&self, ray: &Ray, mut hit: impl FnMut(u32, u8, f32) -> ControlFlow<()>) -> ControlFlow<()> {
        // A block that spans several cells comes up in each. Remembering a few spares most repeats.
        let mut tested = [u32::MAX; 16];
        self.grid.along(ray, |number| {
            let (number, bounds) = (u32::from(number), &self.hulls[usize::from(number)].bounds);
            if !bounds.touches(&ray.bounds) || ray.passes_beside(bounds) {
                return ControlFlow::Continue(());
            }
            if std::mem::replace(&mut tested[number as usize % 16], number) == number {
                return ControlFlow::Continue(());
            }
            match self.solid(number).cast_at_faces(ray) {
                Some((face, distance)) => hit(number, face, distance),
                None => ControlFlow::Continue(()),
            }
        })
    }
}
