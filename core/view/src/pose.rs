//! Where something is between two ticks.

use glam::Vec3;
use oxops_sim::math::wrap;

/// Whatever moves farther than this in a tick was put there, and is not drawn on its way.
pub(crate) const JUMP: f32 = 24.0;

/// A position and `N` angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose<const N: usize> {
    pub(crate) position: Vec3,
    pub(crate) angles: [f32; N],
}

impl<const N: usize> Pose<N> {
    /// The pose `blend` of the way from `before` to this one. At 1 it is exactly this one.
    pub(crate) fn since(self, before: Self, blend: f32) -> Self {
        let (back, moved) = (1.0 - blend, self.position - before.position);
        if moved.length_squared() > JUMP * JUMP {
            return self;
        }
        let angles = std::array::from_fn(|i| self.angles[i] - wrap(self.angles[i] - before.angles[i]) * back);
        Self { position: self.position - moved * back, angles }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn angles_take_the_short_way_and_jumps_are_not_smeared() {
        let before = Pose { position: Vec3::ZERO, angles: [3.0] };
        let halfway = Pose { position: Vec3::X * 2.0, angles: [-3.0] }.since(before, 0.5);
        assert_eq!(halfway.position, Vec3::X);
        assert!(halfway.angles[0].cos() < -0.9999, "{halfway:?}");
        let far = Pose { position: Vec3::X * 100.0, angles: [0.0] };
        assert_eq!(far.since(before, 0.5), far);
    }
}
