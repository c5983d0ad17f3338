//! What is in the line of sight: scopes and the blindfold.

use glam::{Vec2, vec2};
use oxops_sim::Map;
use oxops_sim::math::aim;

use super::{classic, scale};
use crate::{Area, Camera, Canvas, Colour, Texture};

pub(super) const FOUR_WAYS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
/// How far from the camera the blindfold feels for walls.
const FEELER: f32 = 1.2;
/// On a screen wider than this the scope's mask is no longer stretched.
const MAX_MASK_WIDTH: f32 = 1.5;

/// Draws level and upright lines on whole pixels. Places are classic pixels from the middle of the screen.
#[derive(Clone, Copy)]
pub(super) struct Etcher {
    pub(super) centre: Vec2,
    pub(super) scale: f32,
    /// The width of a fine line, in pixels.
    pub(super) hair: f32,
}

impl Etcher {
    /// `weight` is the width of its lines, in classic pixels.
    pub(super) fn new(window: Area, weight: f32) -> Self {
        let hair = (scale(window) * weight).round().max(1.0);
        Self { centre: (window.centre() - hair / 2.0).round() + hair / 2.0, scale: scale(window), hair }
    }

    pub(super) fn bar(self, from: Vec2, to: Vec2) -> Area {
        let [from, to] = [from, to].map(|end| self.centre + (end * self.scale).round());
        Area::between(from.min(to), from.max(to)).inset(-self.hair / 2.0)
    }
}

pub(super) fn scope(canvas: &mut Canvas, mask: Option<&Texture>, reticle: u8) {
    let (window, etcher) = (canvas.area(), Etcher::new(canvas.area(), 1.0));
    let is_wide = window.width > MAX_MASK_WIDTH * window.height;
    let width = if is_wide { (1.333 * window.height).trunc() + 1.0 } else { window.width };
    let picture = Area { x: ((window.width - width) / 2.0).floor(), width, ..window };
    if let Some(mask) = mask {
        canvas.picture(mask, picture, Colour::WHITE);
        canvas.fill(Area { width: picture.x, ..window }, Colour::BLACK);
        canvas.fill(Area::between(vec2(picture.right(), 0.0), window.max()), Colour::BLACK);
    }
    let (gap, reach) = match reticle {
        1 => (4.0, Vec2::splat(49.0)),
        2 => (0.0, picture.size() / classic::SCREEN * 180.0 / etcher.scale),
        _ => return,
    };
    for way in [Vec2::X, Vec2::Y] {
        let band = etcher.bar(-way * reach, way * reach);
        canvas.fill(
            Area::around(band.centre(), band.size() + (Vec2::ONE - way) * 2.0),
            Colour::BLACK.alpha(0.25),
        );
    }
    for way in FOUR_WAYS {
        canvas.fill(etcher.bar(way * gap, way * reach), Colour::BLACK);
    }
}

/// Blacks out each half of the screen through which the near plane would cut into a wall.
pub(super) fn blindfold(canvas: &mut Canvas, map: &Map, camera: &Camera, fov: f32) {
    for half in blind_halves(canvas.area(), map, camera, fov) {
        canvas.fill(half, Colour::BLACK);
    }
}

fn blind_halves(window: Area, map: &Map, camera: &Camera, fov: f32) -> impl Iterator<Item = Area> {
    FOUR_WAYS.into_iter().filter_map(move |way| {
        let (turn, shift) = (way * fov / 4.0, way * window.size() / 2.0);
        map.contains_on(
            oxops_sim::Layers::SIGHT,
            camera.position + aim(camera.yaw + turn.x, camera.pitch - turn.y) * FEELER,
        )
        .then(|| Area::between(shift.max(Vec2::ZERO), window.max() + shift.min(Vec2::ZERO)))
    })
}

#[cfg(test)]
mod tests {
    use glam::Vec3;
    use oxops_formats::bd1::Block;

    use super::*;

    /// What is hidden from someone at the origin who looks along +Z.
    fn hidden_by(low: [f32; 3], high: [f32; 3], fov_deg: f32) -> Vec<Area> {
        let map = Map::new([Block::cuboid(low, high, 0).vertices.map(Vec3::from)]);
        let (window, camera) = (Area::new(0.0, 0.0, 80.0, 60.0), Camera::new(Vec3::ZERO, 0.0, 0.0));
        blind_halves(window, &map, &camera, fov_deg.to_radians()).collect()
    }

    #[test]
    fn the_blindfold_covers_the_half_that_is_in_a_wall() {
        assert_eq!(hidden_by([0.3, -9.0, -9.0], [9.0; 3], 65.0), [Area::new(40.0, 0.0, 40.0, 60.0)]);
        assert_eq!(hidden_by([-9.0, 0.3, -9.0], [9.0; 3], 65.0), [Area::new(0.0, 0.0, 80.0, 30.0)]);
        assert_eq!(hidden_by([-9.0, -9.0, 1.1], [9.0; 3], 65.0).len(), 4);
        assert_eq!(hidden_by([-9.0, -9.0, 1.2], [9.0; 3], 65.0), []);
        assert_eq!(hidden_by([0.3, -9.0, -9.0], [9.0; 3], 30.0), [], "zooming narrows the feelers");
    }
}
