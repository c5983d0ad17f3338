//! What a moving block does to a human who is in its way.
//!
//! The body is an upright cylinder. It is pushed by the face that it was furthest in front of, and by no more than
//! that face has come on, so a block that only slides past leaves it alone.

use glam::Vec3;

use super::loads::{ANKLE, Load};
use super::{Group, Placement};
use crate::math::{flat_length, raised};
use crate::{Block, Map};

/// How far a wall that comes on keeps from the middle of a body.
pub(super) const RADIUS: f32 = 2.8;
/// How near the middle a wall must pass not to slip by.
const SHOULDER: f32 = 1.5;
/// A face whose normal rises or falls more than this is a floor or a ceiling.
const LEVEL: f32 = 0.7;
/// Less than this is rounding.
const SLACK: f32 = 0.005;

/// How a body stands to one face.
#[derive(Clone, Copy)]
struct Gap {
    normal: Vec3,
    /// How far the nearest point of the body's axis is in front of the face.
    axis: f32,
}

impl Gap {
    fn all(block: &Block, placement: &Placement, body: &Load) -> [Self; 6] {
        let half = body.height / 2.0;
        let middle = placement.undo(raised(body.position, half));
        std::array::from_fn(|face| {
            let normal = placement.turn(block.normal(face as u8));
            Self { normal, axis: block.height_over(face as u8, middle) - half * normal.y.abs() }
        })
    }

    fn is_wall(&self) -> bool {
        self.normal.y.abs() <= LEVEL
    }

    /// How far the body is in front of the face.
    fn width(&self) -> f32 {
        if self.is_wall() { self.axis - RADIUS * flat_length(self.normal) } else { self.axis }
    }

    /// Whether the body is on the free side of this face, and so out of the way of a wall or else of a floor.
    fn is_clear(&self, of_a_wall: bool) -> bool {
        self.axis
            >= match (self.is_wall(), of_a_wall) {
                (true, true) => SHOULDER,
                (false, true) if self.normal.y > 0.0 => -ANKLE,
                _ => 0.0,
            }
    }
}

/// The step by which a block pushes a body, as it and the body move from one place to another.
fn push(block: &Block, from: (&Placement, &Load), to: (&Placement, &Load)) -> Option<Vec3> {
    let (before, after) = (Gap::all(block, from.0, from.1), Gap::all(block, to.0, to.1));
    let faces = (0..6).filter(|&face| before[face].axis.is_finite());
    let face = faces.max_by(|&a, &b| before[a].width().total_cmp(&before[b].width()))?;
    let gap = after[face];
    let depth = (before[face].width().min(0.0) - gap.width()).max(0.0);
    // The far side does not count, or a quick block would jump over the body.
    let mut others = (0..6).filter(|&other| other != face && after[other].normal.dot(gap.normal) > -LEVEL);
    if depth < SLACK || others.any(|other| after[other].is_clear(gap.is_wall())) {
        return None;
    }
    let way = if gap.is_wall() { gap.normal.with_y(0.0) } else { Vec3::Y * gap.normal.y };
    Some(way * (depth / way.length_squared()))
}

impl Group {
    /// Its solid blocks that are now within `margin` of a body, as the map has them. `near` is working space.
    fn blocks_near<'a>(
        &'a self,
        map: &Map,
        body: &Load,
        margin: f32,
        near: &'a mut Vec<u32>,
    ) -> impl Iterator<Item = &'a Block> + use<'a> {
        let reach = Vec3::splat(RADIUS + margin);
        map.overlapping(body.position - reach, raised(body.position + reach, body.height), near);
        let blocks = &self.shape.blocks;
        near.iter().filter_map(|near| Some(&blocks[blocks.binary_search_by_key(near, |it| it.0).ok()?].1))
    }

    /// Where a move of the group leaves a body that was at `start` and has been carried to `body`. `None` if it
    /// has nowhere to go.
    pub(super) fn shove(
        &self,
        map: &Map,
        to: &Placement,
        (start, mut body): (&Load, Load),
        near: &mut Vec<u32>,
    ) -> Option<Vec3> {
        let stride = self.placement.stride_to(to, self.shape.radius);
        for block in self.blocks_near(map, start, stride, near) {
            let Some(step) = push(block, (&self.placement, start), (to, &body)) else { continue };
            let reached = body.after_step(map, self.id, step);
            if reached.distance_squared(body.position + step) > SLACK * SLACK {
                return None;
            }
            body.position = reached;
        }
        Some(body.position)
    }

    /// Whether a body is where the group is, or would be if it were there.
    pub(super) fn overlaps(&self, body: &Load) -> bool {
        self.shape.blocks.iter().any(|(_, block, _)| {
            block.is_solid() && !Gap::all(block, &self.placement, body).iter().any(|gap| gap.is_clear(true))
        })
    }
}
