//! Walls, steps and tight places. The body is a handful of probe points.

use std::f32::consts::PI;

use glam::{Vec3, Vec3A};

use super::Move;
use super::ground::is_steep;
use crate::map::{Bounds, Ray, Solid};
use crate::math::{raised, split};

const HEAD: f32 = 19.78;
const FEET: f32 = 0.01;
const WAIST: f32 = 10.0;
const WAIST_RADIUS: f32 = 2.8;
pub(crate) const MAX_STEP_HEIGHT: f32 = 3.2;
const EXTRA_HEIGHTS: [f32; 2] = [9.0, 13.0];

/// What a deflection may do to the height.
#[derive(Clone, Copy, PartialEq)]
enum Height {
    Free,
    NoHigher,
    Fixed,
}

impl Move<'_> {
    pub(super) fn slide_along_walls(&mut self, extra_collision: bool) {
        let Vec3 { x, z, .. } = self.heading * WAIST_RADIUS;
        self.pass(&[Vec3::Y * (HEAD - self.human.crouch_depth())], Height::NoHigher);
        self.pass(&[Vec3::Y * FEET], Height::Free);
        // Quirk: the side probes swap X and Z instead of turning, so on a diagonal they lie in line.
        self.pass(&[Vec3::new(x, WAIST, z), Vec3::new(z, WAIST, x), Vec3::new(-z, WAIST, -x)], Height::Fixed);
        if extra_collision {
            self.pass(&EXTRA_HEIGHTS.map(|height| Vec3::Y * height), Height::Fixed);
        }
    }

    #[inline(always)]
    fn pass(&mut self, probes: &[Vec3], height: Height) {
        let mut swept = self.swept_by(probes);
        for block in self.blocks() {
            if block.bounds().touches(&swept) && self.meet(block, probes, height) {
                swept = self.swept_by(probes);
            }
        }
    }

    /// A box round the paths of some probes in this step, with room for rounding.
    #[inline(always)]
    fn swept_by(&self, probes: &[Vec3]) -> Bounds {
        let (start, end) = (Vec3A::from(self.start), Vec3A::from(self.human.position));
        let slack = (start.abs() + end.abs() + HEAD) * Ray::ROUNDING;
        let offsets = probes.iter().map(|&probe| Vec3A::from(probe));
        let (low, high) =
            offsets.fold((Vec3A::MAX, Vec3A::MIN), |(low, high), at| (low.min(at), high.max(at)));
        Bounds { min: start.min(end) + low - slack, max: start.max(end) + high + slack }
    }

    /// Returns whether the block turned any probe aside.
    fn meet(&mut self, block: Solid, probes: &[Vec3], height: Height) -> bool {
        let (mut direction, mut distance) = split(self.human.position - self.start);
        let mut was_met = false;
        for &probe in probes {
            if distance == 0.0 {
                break;
            }
            let travelled = Ray::new(self.human.position + probe - direction * distance, direction, distance);
            if let Some((face, _)) = block.cast(&travelled) {
                self.deflect(block, block.normal(face), (direction, distance), height);
                (direction, distance) = split(self.human.position - self.start);
                was_met = true;
            }
        }
        was_met
    }

    /// Redoes the step along the wall. The more head-on it was, the less is left of it.
    fn deflect(&mut self, block: Solid, normal: Vec3, (direction, distance): (Vec3, f32), height: Height) {
        let kept = PI / libm::acosf(direction.dot(normal).clamp(-1.0, 1.0)) - 1.0;
        let (along, _) = split(split(direction + normal).0 * (1.0 - kept) + direction * kept);
        let along = if along.x == 0.0 && along.z == 0.0 { normal } else { along };
        let mut position = self.start + along * (kept * distance);
        if block.contains(position) {
            position = self.start;
        }
        let human = &mut *self.human;
        if height == Height::Fixed || (height == Height::NoHigher && position.y > human.position.y) {
            position.y = human.position.y;
        }
        if height == Height::NoHigher {
            human.velocity.y = human.velocity.y.min(0.0);
        }
        human.position = position;
    }

    /// Quirk: the floor itself is a step for feet that are at or below its surface.
    pub(super) fn climb_steps(&mut self) {
        const SLOWEST: f32 = 0.2;
        const RISE: f32 = 0.4;
        let (position, velocity) = (self.human.position, self.human.velocity);
        if self.human.slide_lock > 0 || (velocity.x.abs() <= SLOWEST && velocity.z.abs() <= SLOWEST) {
            return;
        }
        let toe = position + self.heading * 2.0;
        let mut is_step = false;
        for block in
            self.blocks().filter(|block| block.contains(toe) && !block.contains(raised(toe, MAX_STEP_HEIGHT)))
        {
            let underfoot = block.cast(&Ray::new(position, Vec3::NEG_Y, 1.2));
            if underfoot.is_some_and(|(face, _)| !block.is_lid(face) && is_steep(block.normal(face))) {
                return;
            }
            is_step = true;
        }
        if is_step {
            self.human.position.y += RISE;
            self.human.velocity.y *= 0.2;
        }
    }

    /// Takes back a step that has put a block through the body, or the head into a ceiling.
    pub(super) fn undo_squeezes(&mut self) {
        let depth = self.human.crouch_depth();
        let (brow, neck) = (19.4 - depth, 18.0 - depth);
        for block in self.blocks() {
            let human = &mut *self.human;
            // The floor is below all that is tested here.
            if block.bounds().max.y < human.position.y + neck - (neck - 2.0) {
                continue;
            }
            if block.cast(&Ray::new(raised(human.position, neck), Vec3::NEG_Y, neck - 2.0)).is_some() {
                human.position = self.start.with_y(human.position.y);
            }
            if block.contains(raised(human.position, brow))
                && self.map.contains(human.position + (human.velocity * 11.0).with_y(brow))
            {
                human.position = self.start;
                human.velocity.y = human.velocity.y.min(0.0);
            }
        }
    }
}
