//! How a picture is laid on a face, so that no map has to give texture coordinates.

use glam::Vec3;

/// How one axis of a picture follows one axis of a face.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fit {
    /// It repeats every so many units of the world, so that neighbouring faces match.
    Repeat(f32),
    /// The picture is `count` bays, each about `size` units. A face shows a whole number of them.
    Bays { size: f32, count: u8 },
    /// This part of the picture covers the face.
    Stretch(f32, f32),
}

/// A picture of the library and the way to lay it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Surface {
    pub file: &'static str,
    pub across: Fit,
    pub down: Fit,
}

impl Surface {
    pub const fn tiled(file: &'static str, size: f32) -> Self {
        Self { file, across: Fit::Repeat(size), down: Fit::Repeat(size) }
    }

    /// A facade, which starts with its ground floor at the foot of each face.
    pub const fn storeys(file: &'static str, size: f32, bays: u8, storeys: u8) -> Self {
        Self { file, across: Fit::Bays { size, count: bays }, down: Fit::Bays { size, count: storeys } }
    }

    /// As high as the face, and repeating along it.
    pub const fn band(file: &'static str, length: f32) -> Self {
        Self { file, across: Fit::Repeat(length), down: Fit::Stretch(0.0, 1.0) }
    }

    /// The whole picture, once on each face.
    pub const fn whole(file: &'static str) -> Self {
        Self { file, across: Fit::Stretch(0.0, 1.0), down: Fit::Stretch(0.0, 1.0) }
    }

    /// The same picture repeated every `size` units, for something small.
    pub const fn resized(self, size: f32) -> Self {
        Self::tiled(self.file, size)
    }

    /// The texture coordinates of a face's top left, top right, bottom right and bottom left corner.
    pub fn uvs(self, corners: [Vec3; 4]) -> [[f32; 2]; 4] {
        let [top_left, top_right, bottom_right, bottom_left] = corners;
        // Level even on the side of a ramp, so that courses of masonry stay level.
        let right = (top_right - top_left + bottom_right - bottom_left).with_y(0.0).normalize_or_zero();
        let down = (bottom_left - top_left + bottom_right - top_right).reject_from_normalized(right);
        let us = self.across.lay(corners.map(|corner| corner.dot(right)));
        let vs = self.down.lay(corners.map(|corner| corner.dot(down.normalize_or_zero())));
        std::array::from_fn(|corner| [us[corner], vs[corner]])
    }
}

impl Fit {
    /// Turns distances along one axis of a face into places in the picture.
    fn lay(self, distances: [f32; 4]) -> [f32; 4] {
        let start = distances.into_iter().fold(f32::MAX, f32::min);
        let length = (distances.into_iter().fold(f32::MIN, f32::max) - start).max(f32::EPSILON);
        let (from, to) = match self {
            Self::Repeat(size) => (start / size, (start + length) / size),
            Self::Bays { size, count } => (1.0 - (length / size).round().max(1.0) / f32::from(count), 1.0),
            Self::Stretch(from, to) => (from, to),
        };
        distances.map(|distance| from + (to - from) * (distance - start) / length)
    }
}
