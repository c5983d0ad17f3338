//! A small software rasteriser that draws models by the engine's rules: unlit, clockwise faces only.

use std::collections::HashMap;

use glam::{Affine3A, Vec2, Vec3, Vec4, vec2};
use oxops_assets::Pack;
use oxops_formats::picture::{self, Picture};
use oxops_formats::x;

/// Samples along each side of a pixel.
const SAMPLES: usize = 2;
const NEAR: f32 = 1.0;

/// A model file, the picture it wears, and its place.
pub(crate) struct Placed {
    pub(crate) model: String,
    pub(crate) picture: String,
    pub(crate) transform: Affine3A,
}

/// One rectangle of the sheet, and the camera that fills it.
pub(crate) struct Shot {
    /// Left, top, width and height in pixels.
    pub(crate) area: [usize; 4],
    /// From the world to the camera, which looks along +Z.
    pub(crate) view: Affine3A,
    /// Vertical, in degrees.
    pub(crate) field_of_view: f32,
}

/// The sheet being drawn.
pub(crate) struct Studio<'a> {
    pack: &'a Pack,
    pictures: HashMap<String, Picture>,
    width: usize,
    /// Each sample's colour, and one over its depth.
    samples: Vec<(Vec3, f32)>,
}

impl<'a> Studio<'a> {
    pub(crate) fn new(pack: &'a Pack, width: usize, height: usize) -> Self {
        let samples = vec![(Vec3::new(126.0, 134.0, 142.0), 0.0); width * height * SAMPLES * SAMPLES];
        Self { pack, pictures: HashMap::new(), width: width * SAMPLES, samples }
    }

    pub(crate) fn draw(&mut self, shot: &Shot, scene: &[Placed]) {
        let [left, top, width, height] = shot.area.map(|pixels| (pixels * SAMPLES) as f32);
        let (corner, size) = (vec2(left, top), vec2(width, height));
        let focal = height / 2.0 / (shot.field_of_view / 2.0).to_radians().tan();
        for placed in scene {
            let file =
                |path: &str| self.pack.get(path).unwrap_or_else(|| panic!("{path} is not in the pack"));
            let mesh = x::read(file(&placed.model)).expect("a model");
            let picture = self
                .pictures
                .entry(placed.picture.clone())
                .or_insert_with(|| picture::read(file(&placed.picture)).expect("a picture"));
            for triangle in &mesh.triangles {
                let seen = triangle.map(|i| {
                    (shot.view * placed.transform).transform_point3(mesh.positions[i as usize].into())
                });
                if seen.iter().any(|p| p.z < 0.01) {
                    continue;
                }
                let uvs = triangle.map(|i| Vec2::from(mesh.uvs[i as usize]));
                let on_sheet = seen.map(|p| corner + size / 2.0 + vec2(p.x, -p.y) * focal / p.z);
                fill(on_sheet, corner, corner + size, |x, y, weights| {
                    let weights = weights / Vec3::from(seen.map(|p| p.z));
                    let nearness = weights.element_sum();
                    let sample = &mut self.samples[y * self.width + x];
                    if nearness >= sample.1 && nearness < 1.0 / NEAR {
                        let texel = filter(
                            picture,
                            (uvs[0] * weights.x + uvs[1] * weights.y + uvs[2] * weights.z) / nearness,
                        );
                        if texel.w > 1.0 {
                            *sample = (sample.0.lerp(texel.truncate(), texel.w / 255.0), nearness);
                        }
                    }
                });
            }
        }
    }

    pub(crate) fn finish(&self) -> Picture {
        let (width, height) = (self.width / SAMPLES, self.samples.len() / self.width / SAMPLES);
        Picture::from_fn(width as u32, height as u32, |x, y| {
            let sample = |n: usize| {
                self.samples
                    [(y as usize * SAMPLES + n / SAMPLES) * self.width + x as usize * SAMPLES + n % SAMPLES]
                    .0
            };
            let mean = (0..SAMPLES * SAMPLES).map(sample).sum::<Vec3>() / (SAMPLES * SAMPLES) as f32;
            mean.extend(255.0).to_array().map(|channel| channel.round() as u8)
        })
    }
}

/// Visits the samples between `min` and `max` that a clockwise triangle covers, with each corner's weight.
fn fill([a, b, c]: [Vec2; 3], min: Vec2, max: Vec2, mut visit: impl FnMut(usize, usize, Vec3)) {
    let area = (b - a).perp_dot(c - a);
    if area <= 0.0 {
        return;
    }
    let (min, max) = (a.min(b).min(c).max(min), (a.max(b).max(c) + 1.0).min(max));
    for y in min.y as usize..max.y as usize {
        for x in min.x as usize..max.x as usize {
            let p = vec2(x as f32, y as f32) + 0.5;
            let weights =
                Vec3::new((c - b).perp_dot(p - b), (a - c).perp_dot(p - c), (b - a).perp_dot(p - a)) / area;
            if weights.min_element() >= 0.0 {
                visit(x, y, weights);
            }
        }
    }
}

fn filter(picture: &Picture, uv: Vec2) -> Vec4 {
    let size = vec2(picture.width as f32, picture.height as f32);
    let at = uv * size - 0.5 + size;
    let texel = |dx, dy| {
        Vec4::from(
            picture
                .pixel((at.x as u32 + dx) % picture.width, (at.y as u32 + dy) % picture.height)
                .map(f32::from),
        )
    };
    let row = |dy| texel(0, dy).lerp(texel(1, dy), at.x.fract());
    row(0).lerp(row(1), at.y.fract())
}
