//! Open, level ground, on which a move needs no look at any block.

use glam::{Vec3, Vec3A};

use super::{BlockFace, Bounds, Map};
use crate::math::raised;
use crate::measures::BODY_HEIGHT;

/// Further aside from the feet than a move or an AI's footing ever feels. That is 2.8 along a heading, which is up to
/// half as long again if the step is so short that its square underflows.
const ELBOW_ROOM: f32 = 4.3;
/// How far below the feet they feel.
const MAX_DEPTH: f32 = 1.0;
/// More than rounding can add to those: a share of the coordinates, and an amount up to the greatest height.
const ROUNDING: f32 = 1e-6;
const SLACK: f32 = 0.1;
const MAX_HEIGHT: f32 = 1e4;

/// The places, all of one height, at which somebody stands on one face and can touch nothing else.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clearing {
    places: Bounds,
    floor: BlockFace,
}

impl Clearing {
    pub(super) const NONE: Self =
        Self { places: Bounds { min: Vec3A::NAN, max: Vec3A::NAN }, floor: BlockFace { block: 0, face: 0 } };

    /// That round some feet which have found a floor. `others` are the bounds of all other blocks that reach into
    /// `known`.
    #[inline]
    pub(super) fn round(
        map: &Map,
        (feet, floor): (Vec3, BlockFace),
        known: Bounds,
        others: impl Iterator<Item = Bounds>,
    ) -> Option<Self> {
        let margin = ELBOW_ROOM + feet.abs().max_element() * ROUNDING;
        let (here, aside) = (Vec3A::from(feet), Vec3A::new(margin, 0.0, margin));
        let (below, above) = (feet.y - (MAX_DEPTH + SLACK), feet.y + (BODY_HEIGHT + SLACK));
        let Bounds { mut min, mut max } = known;
        for other in others.filter(|other| other.max.y >= below && other.min.y <= above) {
            let (before, beyond) = (other.min - here, here - other.max);
            let gaps = before.max(beyond);
            let axis = if gaps.x > gaps.z { 0 } else { 2 };
            if gaps[axis] <= margin {
                return None;
            } else if before[axis] > 0.0 {
                max[axis] = max[axis].min(other.min[axis]);
            } else {
                min[axis] = min[axis].max(other.max[axis]);
            }
        }
        let solid = map.solid(floor.block);
        let lid = solid.lid(floor.face)?;
        let (min, max) = (min.max(lid.min) + aside, max.min(lid.max) - aside);
        let places = Bounds { min: min.with_y(feet.y), max: max.with_y(feet.y) };
        let is_firm = feet.y >= lid.max.y
            && feet.y.abs() < MAX_HEIGHT
            && solid.bounds().max.y < feet.y + 1.0
            && [MAX_DEPTH / 2.0, MAX_DEPTH].into_iter().all(|depth| solid.contains(raised(feet, -depth)));
        (is_firm && known.min.y < below && known.max.y > above && places.contains(here))
            .then_some(Self { places, floor })
    }

    /// The floor, if a step begins and ends here.
    #[inline]
    pub(super) fn floor(&self, from: Vec3, to: Vec3) -> Option<BlockFace> {
        (self.places.contains(from.into()) && self.places.contains(to.into())).then_some(self.floor)
    }
}
