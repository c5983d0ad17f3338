//! The part of a floor that the player has seen.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::site::Side;
use crate::{Ground, Tile};

const RAYS: u16 = 160;
/// How far the player takes note of things, in steps along a ray.
const STEPS: u16 = 38;
const STEP: f32 = 4.0;

/// One flag for each cell of the ground.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Chart {
    pub(super) seen: Vec<bool>,
}

impl Chart {
    pub(super) fn blank(ground: &Ground) -> Self {
        Self { seen: vec![false; ground.grid.len()] }
    }

    pub(super) fn fits(&self, ground: &Ground) -> bool {
        self.seen.len() == ground.grid.len()
    }

    /// Adds all that is in sight around a place, up to and including the walls.
    pub(super) fn look_around(&mut self, ground: &Ground, from: Vec3) {
        for ray in 0..RAYS {
            let stride = Vec2::from_angle(f32::from(ray) * std::f32::consts::TAU / f32::from(RAYS)) * STEP;
            for step in 0..=STEPS {
                let cell = ground.cell_at(from.xz() + stride * f32::from(step));
                self.seen[cell] = true;
                // Someone who leans on a wall stands in one of its cells.
                if step > 0 && ground.tile(cell) == Tile::Wall {
                    break;
                }
            }
        }
    }

    /// Adds all that can be walked to from a place, and the edges of that.
    pub(super) fn reveal(&mut self, ground: &Ground, from: Vec3) {
        let mut is_visited = vec![false; self.seen.len()];
        let mut frontier = vec![ground.grid.nearest(from.xz())];
        while let Some(cell) = frontier.pop() {
            let at = ground.grid.index(ground.grid.confined(cell));
            self.seen[at] = true;
            if !std::mem::replace(&mut is_visited[at], true) && ground.tile(at) != Tile::Wall {
                frontier.extend(Side::ALL.map(|side| cell + side.outward()));
            }
        }
    }
}
