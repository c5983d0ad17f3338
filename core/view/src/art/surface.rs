//! What the faces of one texture slot wear.

use glam::Vec3;
use oxops_formats::bd1::Corner;
use oxops_port::graphics::GraphicsError;

use super::{Facing, Loader, Skin, Use, stand_in};

#[derive(Clone, Debug)]
pub(crate) struct Surface {
    /// One, or stand-ins in the order of [`Facing::ALL`].
    parts: Vec<Skin>,
    /// For each part that ignores the map's texture coordinates, its width in world units.
    periods: [Option<f32>; 3],
}

/// The normal of a face that need not be flat: that of its larger triangle.
pub(crate) fn normal(corners: [Corner; 4]) -> Vec3 {
    let [a, b, c, d] = corners.map(|corner| Vec3::from(corner.position));
    let (first, second) = ((d - c).cross(a - c), (b - a).cross(c - a));
    (if first.length_squared() > second.length_squared() { first } else { second }).normalize_or_zero()
}

impl Surface {
    pub(crate) fn uniform(skin: Skin) -> Self {
        Self { parts: vec![skin], periods: [None; 3] }
    }

    /// What replaces a picture that is missing. `white` does if the free pack's are missing too.
    pub(super) fn instead_of(
        missing: &str,
        loader: &mut Loader,
        white: &Skin,
    ) -> Result<Self, GraphicsError> {
        if let Some(colour) = stand_in::see_through(missing) {
            return Ok(Self::uniform(Skin::plain(loader.gpu, colour)?));
        }
        let (paths, mut parts) = (Facing::ALL.map(|facing| stand_in::for_block(missing, facing)), Vec::new());
        for path in &paths[..if paths[0] == paths[1] { 1 } else { paths.len() }] {
            parts.push(loader.picture(path, Use::World)?.unwrap_or_else(|| white.clone()));
        }
        Ok(Self { parts, periods: paths.map(|path| stand_in::period(&path)) })
    }

    pub(crate) fn parts(&self) -> &[Skin] {
        &self.parts
    }

    /// Which of its parts a face wears, and the face's corners with that laid on them.
    pub(crate) fn dress(&self, corners: [Corner; 4]) -> (usize, [Corner; 4]) {
        let normal = normal(corners);
        let part = Facing::of(normal) as usize % self.parts.len();
        let Some(period) = self.periods[part] else { return (part, corners) };
        let axes = Facing::axes(normal);
        let laid = |corner: Corner| Corner {
            uv: axes.map(|axis| axis.dot(corner.position.into()) / period),
            ..corner
        };
        (part, corners.map(laid))
    }
}
