//! The blocks round a human, remembered until it has moved far enough for them to change.

use glam::{Vec3, Vec3A};

use super::{BlockFace, Bounds, Clearing, Layers, Map, Ray};
use crate::math::raised;
use crate::measures::{BODY_HEIGHT, MAX_MOVE};

/// How much further than asked a search looks, and so the longest that a leash can be.
const LOOKAHEAD: f32 = 6.0;
const MAX_BLOCKS: usize = 15;

/// The result of one search of the map. It is good for that map only, and for whoever is near the place.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(crate) struct Vicinity {
    /// It comes first, as most moves need nothing else.
    clearing: Clearing,
    /// Where the feet were.
    feet: Vec3,
    /// How far they can move along each axis before any block enters or leaves the box.
    leash: f32,
    count: u8,
    /// Whether some of the blocks move. Those are listed for as long as they could come into the box.
    has_movers: bool,
    blocks: [u32; MAX_BLOCKS],
}

impl Vicinity {
    /// One that knows nothing.
    pub(crate) const UNKNOWN: Self = Self {
        clearing: Clearing::NONE,
        feet: Vec3::NAN,
        leash: 0.0,
        count: 0,
        has_movers: false,
        blocks: [0; _],
    };

    /// The box round a human in which blocks are looked for: its longest move, and its height.
    #[inline]
    pub(super) fn bounds(feet: Vec3) -> Bounds {
        let reach = Vec3::splat(MAX_MOVE + 0.01);
        Bounds::new(feet - reach, feet + raised(reach, BODY_HEIGHT))
    }

    /// The box in which a search looks.
    #[inline]
    fn searched(feet: Vec3) -> Bounds {
        let bounds = Self::bounds(feet);
        Bounds { min: bounds.min - LOOKAHEAD, max: bounds.max + LOOKAHEAD }
    }

    /// Forgets what it knows if a block that moves about in `room` could change that.
    #[inline]
    pub(crate) fn forget_if_near(&mut self, room: &Bounds) {
        if Self::searched(self.feet).overlaps(room) {
            *self = Self::UNKNOWN;
        }
    }

    #[inline]
    fn blocks(&self) -> impl Iterator<Item = u32> {
        self.blocks[..usize::from(self.count)].iter().copied()
    }

    /// Fills `found` as [`Map::overlapping`] does for the box round some feet.
    #[inline]
    pub(crate) fn gather(&mut self, map: &Map, feet: Vec3, found: &mut Vec<u32>) {
        found.clear();
        if !Vec3A::from(feet - self.feet).abs().cmplt(Vec3A::splat(self.leash)).all() {
            *self = Self::search(map, feet, found);
            if self.has_movers {
                Self::drop_distant_movers(map, feet, found);
            }
        } else if self.has_movers {
            let bounds = Self::bounds(feet);
            let near = self.blocks().filter(|&number| map.hulls[number as usize].bounds.overlaps(&bounds));
            near.for_each(|number| found.push(number));
        } else {
            self.blocks().for_each(|number| found.push(number));
        }
    }

    #[inline(never)]
    fn drop_distant_movers(map: &Map, feet: Vec3, found: &mut Vec<u32>) {
        let bounds = Self::bounds(feet);
        found.retain(|&number| map.hulls[number as usize].bounds.overlaps(&bounds));
    }

    #[inline(never)]
    fn search(map: &Map, feet: Vec3, found: &mut Vec<u32>) -> Self {
        let (bounds, mut leash) = (Self::bounds(feet), LOOKAHEAD);
        let (searched, mut has_movers) = (Self::searched(feet), false);
        map.grid.around(&searched, |number| {
            let role = map.roles[number as usize];
            if role.group.is_some() {
                if !role.stops(Layers::PEOPLE) {
                    return;
                }
                if role.moves {
                    if map.blocks[number as usize].room.overlaps(&searched) {
                        has_movers = true;
                        found.push(number);
                    }
                    return;
                }
            }
            let block = &map.hulls[number as usize].bounds;
            // Negative if they overlap. It changes by no more than the feet move.
            let gap = (block.min - bounds.max).max(bounds.min - block.max).max_element();
            leash = if gap.abs() < leash { gap.abs() } else { leash };
            if block.overlaps(&bounds) && found.last() != Some(&number) {
                found.push(number);
            }
        });
        found.sort_unstable();
        found.dedup();
        if found.len() > MAX_BLOCKS {
            return Self { has_movers, ..Self::UNKNOWN };
        }
        let mut blocks = [0; MAX_BLOCKS];
        blocks.iter_mut().zip(&*found).for_each(|(place, &number)| *place = number);
        let rounding = (feet.abs().max_element() + 100.0) * Ray::ROUNDING;
        Self { feet, leash: leash - rounding, count: found.len() as u8, has_movers, blocks, ..Self::UNKNOWN }
    }

    /// Looks for open ground round some feet that have just found a floor.
    #[inline(never)]
    pub(crate) fn survey(&mut self, map: &Map, feet: Vec3, floor: BlockFace) {
        let moves = |number: u32| self.has_movers && map.roles[number as usize].moves;
        let others = self.blocks().filter(|&number| number != floor.block).map(|number| {
            if moves(number) { map.blocks[number as usize].room } else { map.hulls[number as usize].bounds }
        });
        if !moves(floor.block)
            && let Some(clearing) = Clearing::round(map, (feet, floor), Self::bounds(self.feet), others)
        {
            self.clearing = clearing;
        }
    }

    /// The floor, if a level step is known to begin and end on open ground.
    #[inline]
    pub(crate) fn open_floor(&self, from: Vec3, to: Vec3) -> Option<BlockFace> {
        self.clearing.floor(from, to)
    }

    /// The same as [`Map::contains`], and quicker for a point within the box.
    #[inline]
    pub(crate) fn contains(&self, map: &Map, point: Vec3) -> bool {
        if Self::bounds(self.feet).overlaps(&Bounds::new(point, point)) {
            self.blocks().any(|number| map.solid(number).contains(point))
        } else {
            map.contains(point)
        }
    }
}
