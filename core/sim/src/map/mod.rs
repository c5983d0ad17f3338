//! The blocks, and the questions that the rules ask of them. Only solid blocks are obstacles.
//!
//! A question that names no [`Layers`] is about what stops people, but for [`Map::is_clear`], which is about sight.

mod block;
mod clearing;
mod grid;
mod hull;
mod ray;
mod role;
#[cfg(test)]
mod tests;
mod vicinity;

use std::any::Any;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use glam::{Vec3, Vec3A};

pub use block::Block;
use clearing::Clearing;
use grid::BlockGrid;
pub(crate) use hull::{Hull, Solid};
pub(crate) use ray::{Bounds, Ray};
pub use role::Layers;
pub(crate) use role::Role;
pub(crate) use vicinity::Vicinity;

use crate::groups::Placement;
use crate::math::split;
use crate::warm::{fetch, prefetch};

/// Whatever is this near a block that moves, seen from above, is [near a mover](Map::is_near_a_mover).
pub(crate) const NEAR_A_MOVER: f32 = 16.0;
/// How far such a block can go before the grid has to list it anew.
const LEEWAY: f32 = 8.0;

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
    /// Likewise.
    roles: Vec<Role>,
    grid: BlockGrid,
    /// Shared by the copies of a map until one's blocks get other corners. It holds what is [derived](Self::derived).
    edition: Arc<OnceLock<Arc<dyn Any + Send + Sync>>>,
}

impl Map {
    /// The most blocks in a map that is stored or edited, which is what a block file can hold.
    pub const MAX_BLOCKS: usize = u16::MAX as usize;

    /// The most in one that is made in memory.
    pub const CAPACITY: usize = 1 << 18;

    /// Prepares blocks from their corners.
    pub fn new(blocks: impl IntoIterator<Item = [Vec3; 8]>) -> Self {
        let blocks: Vec<Block> = blocks.into_iter().map(Block::new).collect();
        let (hulls, roles) = (blocks.iter().map(Hull::new).collect(), vec![Role::PLAIN; blocks.len()]);
        Self { grid: BlockGrid::new(&blocks), hulls, roles, blocks, edition: Arc::default() }
    }

    /// Whether both are copies of one map, in which only groups have changed.
    pub(crate) fn is_edition_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.edition, &other.edition)
    }

    /// What has been worked out from the blocks' own corners. It is made when first asked for, is shared by the
    /// copies of the map, and is forgotten when a block is edited. Only the first type that is asked for is kept.
    pub fn derived<T: Any + Send + Sync>(&self, make: impl Fn() -> T) -> Arc<T> {
        let kept = Arc::clone(self.edition.get_or_init(|| Arc::new(make())));
        kept.downcast().unwrap_or_else(|_| Arc::new(make()))
    }

    /// Roughly the memory that it takes.
    pub(crate) fn footprint(&self) -> usize {
        size_of_val(&self.blocks[..]) + size_of_val(&self.hulls[..]) + self.grid.footprint()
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
            self.grid.remove(number, old.room);
        }
        if block.is_solid() {
            self.grid.insert(number, block.room);
        }
        self.edition = Arc::default();
        let is_new = index == self.blocks.len();
        if is_new {
            self.hulls.push(Hull::new(&block));
            self.roles.push(Role::PLAIN);
            self.blocks.push(block);
        } else {
            (self.hulls[index], self.blocks[index]) = (Hull::new(&block), block);
        }
        if self.grid.is_overfull(self.blocks.len()) || (is_new && self.blocks.len().is_power_of_two()) {
            self.grid = BlockGrid::new(&self.blocks);
        }
        true
    }

    #[inline]
    pub(crate) fn role(&self, block: u32) -> Option<Role> {
        self.roles.get(block as usize).copied()
    }

    /// What a block stops now.
    pub fn layers(&self, block: u32) -> Layers {
        self.role(block).map_or(Layers::empty(), |role| role.layers)
    }

    /// Gives a block to a group, and says what it stops.
    pub(crate) fn assign(&mut self, block: u32, group: u16, layers: Layers) {
        let role = &mut self.roles[block as usize];
        (role.group, role.layers) = (Some(group), layers);
    }

    /// Puts a block where a placement takes `rest`, which is that block as [`Block::new`] makes it. If the grid lists
    /// it anew, gives the box within which it can now move.
    pub(crate) fn place(
        &mut self,
        number: u32,
        (rest, hull): (&Block, &Hull),
        placement: &Placement,
    ) -> Option<Bounds> {
        let index = number as usize;
        let block = &mut self.blocks[index];
        block.place(rest, placement);
        self.hulls[index] = hull.placed(block, placement.translation());
        self.roles[index].moves = true;
        let widened = |by: f32| {
            let margin = Vec3A::new(by, f32::INFINITY, by);
            Bounds { min: block.bounds.min - margin, max: block.bounds.max + margin }
        };
        let (needed, room) = (widened(NEAR_A_MOVER), widened(NEAR_A_MOVER + LEEWAY));
        if !block.is_solid() || (block.room.contains(needed.min) && block.room.contains(needed.max)) {
            return None;
        }
        self.grid.remove(number, std::mem::replace(&mut block.room, room));
        self.grid.insert(number, room);
        if self.grid.is_overfull(self.blocks.len()) {
            self.grid = BlockGrid::new(&self.blocks);
        }
        Some(room)
    }

    /// True within [`NEAR_A_MOVER`] of a block that has been placed, and perhaps somewhat further.
    #[inline]
    pub(crate) fn is_near_a_mover(&self, point: Vec3) -> bool {
        let mut numbers = self.grid.at(point.into()).iter().map(|&number| number as usize);
        numbers.any(|index| self.roles[index].moves && self.blocks[index].room.contains(point.into()))
    }

    /// Whether a point is inside any block. A point on a face, as it is drawn, is inside.
    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        self.contains_on(Layers::PEOPLE, point)
    }

    /// The same among the blocks that stop any of some layers.
    #[inline]
    pub fn contains_on(&self, layers: Layers, point: Vec3) -> bool {
        self.grid
            .at(point.into())
            .iter()
            .any(|&number| self.solid(number).contains(point) && self.roles[number as usize].stops(layers))
    }

    /// Fetches what questions about some places will need.
    #[inline]
    pub(crate) fn warm(&self, places: &[Vec3]) {
        let cells = places.iter().map(|&place| self.grid.at(place.into()));
        fetch(cells.clone().map(|numbers| numbers.first().copied().unwrap_or(0)));
        cells.flatten().for_each(|&number| prefetch(self.hulls.get(number as usize)));
    }

    /// A block that is known to be solid.
    #[inline]
    pub(crate) fn solid(&self, number: u32) -> Solid<'_> {
        Solid { hull: &self.hulls[number as usize], block: &self.blocks[number as usize] }
    }

    /// The first face that a ray meets from the front, within `length`. `direction` is a unit vector.
    /// A ray that starts inside a block does not hit that block. Ties go to the lowest numbers.
    pub fn cast(&self, origin: Vec3, direction: Vec3, length: f32) -> Option<Hit> {
        self.cast_on(Layers::PEOPLE, origin, direction, length)
    }

    /// The same among the blocks that stop any of some layers.
    pub fn cast_on(&self, layers: Layers, origin: Vec3, direction: Vec3, length: f32) -> Option<Hit> {
        self.cast_among(origin, direction, length, |role| role.stops(layers))
    }

    #[inline]
    pub(crate) fn cast_among(
        &self,
        origin: Vec3,
        direction: Vec3,
        length: f32,
        is_wanted: impl Fn(Role) -> bool,
    ) -> Option<Hit> {
        let mut nearest: Option<Hit> = None;
        let _ = self.each_hit(&Ray::new(origin, direction, length), |block, face, distance| {
            if nearest.is_none_or(|best| (distance, block) < (best.distance, best.block))
                && is_wanted(self.roles[block as usize])
            {
                nearest =
                    Some(Hit { block, face, distance, normal: self.blocks[block as usize].normal(face) });
            }
            ControlFlow::Continue(())
        });
        nearest
    }

    /// Whether [`Self::cast`] would hit anything, found out sooner.
    pub fn blocks_ray(&self, origin: Vec3, direction: Vec3, length: f32) -> bool {
        self.blocks_ray_on(Layers::PEOPLE, origin, direction, length)
    }

    /// The same among the blocks that stop any of some layers.
    pub fn blocks_ray_on(&self, layers: Layers, origin: Vec3, direction: Vec3, length: f32) -> bool {
        let stop = |block: u32, _, _| {
            if self.roles[block as usize].stops(layers) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        self.each_hit(&Ray::new(origin, direction, length), stop).is_break()
    }

    /// Whether no block hides `to` from `from`.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.is_clear_on(Layers::SIGHT, from, to)
    }

    /// Whether no block that stops any of some layers is in the way from `from` to `to`.
    pub fn is_clear_on(&self, layers: Layers, from: Vec3, to: Vec3) -> bool {
        let (direction, length) = split(to - from);
        !self.blocks_ray_on(layers, from, direction, length)
    }

    /// Fills `found` with the numbers, ascending, of the solid blocks whose bounds overlap a box.
    pub fn overlapping(&self, min: Vec3, max: Vec3, found: &mut Vec<u32>) {
        let bounds = Bounds::new(min, max);
        found.clear();
        self.grid.around(&bounds, |number| {
            if self.hulls[number as usize].bounds.overlaps(&bounds)
                && found.last() != Some(&number)
                && self.roles[number as usize].stops(Layers::PEOPLE)
            {
                found.push(number);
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
        let is_near = |number: u32| self.hulls[number as usize].bounds.touches(&ray.bounds);
        self.grid.along(ray, is_near, |number| {
            if ray.passes_beside(&self.hulls[number as usize].bounds) {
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
