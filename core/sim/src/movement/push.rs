//! Living humans keep each other at arm's length.

use std::ops::ControlFlow;

use glam::Vec3;

use crate::World;
use crate::math::{flat_length_squared, split};
use crate::world::CLASSIC_HUMANS;

/// Twice the radius of a human.
const DISTANCE: f32 = 5.0;
const HEIGHT: f32 = 19.5;

impl World {
    pub(crate) fn push_humans_apart(&mut self) {
        let (humans, partners) = (&mut self.state.humans, &mut self.scratch.humans);
        for (id, here) in self.scratch.human_grid.items() {
            partners.clear();
            let _ = self.scratch.human_grid.visit(here - DISTANCE, here + DISTANCE, |(other, there)| {
                if other.slot() > id.slot() && overlap(here, there) && humans[other].is_alive() {
                    partners.push(other);
                }
                // No classic mission gets here. It keeps a heap of thousands from costing their square.
                if partners.len() < CLASSIC_HUMANS as usize {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            if partners.is_empty() || !humans[id].is_alive() {
                continue;
            }
            // Sums are rounded, so the order of the pairs matters.
            partners.sort_unstable_by_key(|other| other.slot());
            for &other in partners.iter() {
                let (away, distance) = split((humans[id].position - humans[other].position).with_y(0.0));
                let push = if distance > 0.0 { away } else { Vec3::X } * ((DISTANCE - distance) / 2.0);
                humans[other].velocity -= push;
                humans[id].velocity += push;
            }
        }
    }
}

fn overlap(a: Vec3, b: Vec3) -> bool {
    flat_length_squared(a - b) < DISTANCE * DISTANCE && a.y < b.y + HEIGHT && a.y + HEIGHT > b.y
}
