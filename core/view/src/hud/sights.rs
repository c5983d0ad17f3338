//! What is in the line of sight: crosshairs, scopes and the blindfold.

use glam::{Vec2, vec2};
use oxops_sim::Map;
use oxops_sim::math::aim;

use super::{classic, scale};
use crate::{Area, Camera, Canvas, Colour, Texture};

const RED: Colour = Colour::rgb(1.0, 0.0, 0.0);
const HALO: Colour = Colour::BLACK.alpha(0.45);
const FOUR_WAYS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
/// How far from the camera the blindfold feels for walls.
const FEELER: f32 = 1.2;
/// On a screen wider than this the scope's mask is no longer stretched.
const WIDEST_MASK: f32 = 1.5;

/// Draws level and upright lines on whole pixels. Places are classic pixels from the middle of the screen.
#[derive(Clone, Copy)]
struct Etcher {
    centre: Vec2,
    scale: f32,
    /// The width of a fine line, in pixels.
    hair: f32,
}

impl Etcher {
    /// `weight` is the width of its lines, in classic pixels.
    fn new(window: Area, weight: f32) -> Self {
        let hair = (scale(window) * weight).round().max(1.0);
        Self { centre: (window.centre() - hair / 2.0).round() + hair / 2.0, scale: scale(window), hair }
    }

    fn bar(self, from: Vec2, to: Vec2) -> Area {
        let [from, to] = [from, to].map(|end| self.centre + (end * self.scale).round());
        Area::between(from.min(to), from.max(to)).inset(-self.hair / 2.0)
    }
}

pub(super) fn crosshair(canvas: &mut Canvas, spread: i32, other: bool, font: Option<&Texture>) {
    let (etcher, steps) = (Etcher::new(canvas.area(), 1.0), spread as f32);
    match font {
        _ if other => other_gunsight(canvas, etcher, spread),
        Some(font) => {
            FOUR_WAYS.into_iter().for_each(|way| canvas.fill(etcher.bar(way * 3.0, way * 13.0), RED));
            classic::brackets(canvas, font, steps);
        }
        None => {
            let etcher = Etcher::new(canvas.area(), 1.5);
            let arms = FOUR_WAYS.map(|way| etcher.bar(way * (4.0 + steps), way * (9.0 + steps)));
            for (bar, colour) in arms
                .map(|arm| (arm, Colour::TEXT))
                .into_iter()
                .chain([(etcher.bar(Vec2::ZERO, Vec2::ZERO), Colour::AMBER)])
            {
                canvas.fill(bar.inset(-1.0), HALO);
                canvas.fill(bar, colour);
            }
        }
    }
}

fn other_gunsight(canvas: &mut Canvas, etcher: Etcher, spread: i32) {
    let (x, y, alpha) =
        (4.0 + spread as f32, 4.0 + (spread / 2) as f32, (1.0 - spread as f32 / 40.0).max(0.0));
    canvas.fill(etcher.bar(Vec2::ZERO, vec2(0.0, 4.0)), RED.alpha(0.5));
    canvas.fill(etcher.bar(vec2(-4.0, 4.0), vec2(4.0, 4.0)), RED);
    for side in [-1.0, 1.0] {
        let [from, to] = [15.0, 19.0].map(|reach| etcher.centre + vec2(side, 1.0) * reach * etcher.scale);
        canvas.line(from, to, etcher.hair, RED.alpha(0.5));
        canvas.fill(etcher.bar(vec2(side * x, -y), vec2(side * x, y)), RED.alpha(alpha));
    }
}

pub(super) fn scope(canvas: &mut Canvas, mask: Option<&Texture>, reticle: u8) {
    let (window, etcher) = (canvas.area(), Etcher::new(canvas.area(), 1.0));
    let is_wide = window.width > WIDEST_MASK * window.height;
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
        map.contains(camera.position + aim(camera.yaw + turn.x, camera.pitch - turn.y) * FEELER)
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
