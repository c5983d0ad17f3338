//! How what lies on a block keeps up with it, when the block is a door or a lift.

use glam::{Affine3A, Vec3};
use oxops_formats::bd1::FACE_CORNERS;
use oxops_sim::{BlockFace, Map};

/// A face keeps its shape if no side or diagonal changes by more than this.
const RIGID: f32 = 0.05;

/// What has become of a face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shift {
    Still,
    /// It has moved as a whole, like this.
    Moved(Affine3A),
    /// It is no longer there, or has another shape.
    Gone,
}

/// A face of a block, where it was last seen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Perch {
    pub(crate) face: BlockFace,
    corners: [Vec3; 4],
}

impl Perch {
    pub(crate) fn on(map: &Map, face: BlockFace) -> Option<Self> {
        let block = map.blocks().get(face.block as usize).filter(|_| !map.layers(face.block).is_empty())?;
        Some(Self {
            face,
            corners: FACE_CORNERS[usize::from(face.face)].map(|corner| block.placed_corners()[corner]),
        })
    }

    pub(crate) fn corners(&self) -> [Vec3; 4] {
        self.corners
    }

    /// Catches up with the map.
    pub(crate) fn follow(&mut self, map: &Map) -> Shift {
        let Some(now) = Self::on(map, self.face) else { return Shift::Gone };
        let before = std::mem::replace(self, now);
        if before.corners == now.corners {
            return Shift::Still;
        }
        let Some(moved) = now.frame().zip(before.frame()).map(|(to, from)| to * from.inverse()) else {
            return Shift::Gone;
        };
        let fits = |(from, to): (Vec3, Vec3)| moved.transform_point3(from).distance(to) < RIGID;
        if before.corners.into_iter().zip(now.corners).all(fits) { Shift::Moved(moved) } else { Shift::Gone }
    }

    /// Axes at right angles, at its middle.
    fn frame(&self) -> Option<Affine3A> {
        let [a, b, c, d] = self.corners;
        let (along, normal) = ((c - a).try_normalize()?, (c - a).cross(d - b).try_normalize()?);
        let [x, y, z, middle] = [along, normal.cross(along), normal, (a + b + c + d) / 4.0].map(Into::into);
        Some(Affine3A::from_cols(x, y, z, middle))
    }
}

#[cfg(test)]
mod tests {
    use glam::{Quat, vec3};
    use oxops_formats::bd1;

    use super::*;

    fn door(placement: Affine3A) -> Map {
        let corners = bd1::Block::cuboid([0.0; 3], [12.0, 25.0, 1.0], 0).vertices;
        Map::new([corners.map(|corner| placement.transform_point3(corner.into()))])
    }

    #[test]
    fn a_face_is_followed_through_a_swing_but_not_through_a_stretch() {
        let mut perch = Perch::on(&door(Affine3A::IDENTITY), BlockFace { block: 0, face: 2 }).unwrap();
        assert_eq!(perch.follow(&door(Affine3A::IDENTITY)), Shift::Still);
        let swing = Affine3A::from_rotation_translation(Quat::from_rotation_y(0.7), vec3(3.0, 40.0, 0.0));
        assert!(matches!(perch.follow(&door(swing)), Shift::Moved(moved) if moved.abs_diff_eq(swing, 0.01)));
        for size in [1.5, 0.0] {
            assert_eq!({ perch }.follow(&door(Affine3A::from_scale(Vec3::splat(size)))), Shift::Gone);
        }
    }
}
