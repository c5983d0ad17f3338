//! Light for a game that has none: a translucent picture of a map's shadows and lamplight, which is
//! laid over its ground as one more block.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use oxops_blocks::BOTTOM;

use super::Map;
use crate::paint::{Canvas, Colour, bounds, smoothstep};

const SIZE: usize = 512;
const INK: Colour = Colour::hex(0x121a33);
const LAMPLIGHT: Colour = Colour::hex(0xffe2a0).alpha(0.3);
/// How far a shadow reaches for each unit of height: away from the side that the game shades lightest.
const SLANT: Vec2 = vec2(0.55, 0.3);
const SHADOW_DEPTH: f32 = 0.36;
const NIGHT_DEPTH: f32 = 0.4;
const LAMP_REACH: f32 = 60.0;

/// What lights a map besides the sun or the moon.
#[derive(Debug, Default)]
pub(super) struct Light {
    pub(super) night: bool,
    /// The middle of each pool of lamplight, on the plan.
    pub(super) lamps: Vec<(i32, i32)>,
}

/// The picture's name. It lies beside the block file.
pub(super) fn file(map: &Map) -> String {
    format!("{}-shade.dds", map.name)
}

pub(super) fn paint(map: &Map) -> Canvas {
    let [west, south, east, north] = map.shaded.map(|edge| edge as f32);
    let (corner, extent) = (vec2(west, north), vec2(east - west, south - north));
    let pixel = |place: Vec2| (place - corner) / extent * SIZE as f32;
    let standing = || map.pieces.iter().filter(|piece| piece.has_bulk() && piece.bounds().1.y > 0.0);

    let mut canvas = Canvas::new(SIZE, SIZE, INK.alpha(0.0));
    for piece in standing() {
        let cast = |point: Vec3| pixel(point.xz() + SLANT * point.y.max(0.0));
        for face in (0..6).filter(|&face| piece.normal(face).dot(Vec3::new(-SLANT.x, 1.0, -SLANT.y)) > 0.0) {
            blot(&mut canvas, piece.face(face).map(cast), 1.5, INK);
        }
    }
    let night = INK.alpha(if map.light.night { NIGHT_DEPTH } else { 0.0 });
    canvas.map(|_, _, shadow| night.over(INK.alpha(shadow.a * SHADOW_DEPTH)));
    for &(x, z) in &map.light.lamps {
        let (middle, reach) = (pixel(vec2(x as f32, z as f32)), LAMP_REACH / extent.abs() * SIZE as f32);
        let (low, high) = (middle - reach, (middle + reach).min(Vec2::splat(SIZE as f32)));
        for y in low.y as usize..high.y as usize {
            for x in low.x as usize..high.x as usize {
                let glow = smoothstep(1.0, 0.1, ((vec2(x as f32, y as f32) - middle) / reach).length());
                canvas.set(x, y, canvas.get(x, y).mix(LAMPLIGHT, glow));
            }
        }
    }
    for piece in standing().filter(|piece| piece.bounds().0.y <= 0.0) {
        blot(&mut canvas, piece.face(BOTTOM).map(|point| pixel(point.xz())), 4.5, INK.alpha(0.2));
    }
    canvas
}

/// Fills a convex outline, fading out over `blur` pixels around it.
fn blot(canvas: &mut Canvas, outline: [Vec2; 4], blur: f32, colour: Colour) {
    let area = (outline[2] - outline[0]).perp_dot(outline[3] - outline[1]);
    let edges: Vec<(Vec2, Vec2)> = (0..4)
        .map(|index| (outline[index], outline[(index + 1) % 4] - outline[index]))
        .filter_map(|(start, along)| Some((start, (-along.perp() * area).try_normalize()?)))
        .collect();
    let (low, high) = bounds(&outline);
    if edges.len() >= 3 {
        canvas.shape(low - blur, high + blur, colour, |point| {
            edges.iter().map(|&(start, out)| out.dot(point - start)).fold(f32::MIN, f32::max) / blur - 0.5
        });
    }
}
