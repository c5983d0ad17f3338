//! The game draws a model with one picture, so a model's several materials are laid side by side in one.

use oxops_formats::picture::{self, Picture};

use super::scene::{Image, Part, Scene};

/// Further materials look like the first.
const MAX_LOOKS: usize = 256;
/// The side of the whole picture, and of a cell that holds only a colour.
const SIDE: u32 = 2048;
const SWATCH: u32 = 16;
/// The share of a cell's side that surrounds its picture, so that filtering does not mix in the neighbours.
const MARGIN: f32 = 1.0 / 32.0;
/// Once this many pixels have been decoded, further materials keep only their colours.
const MAX_PIXELS: usize = 1 << 26;

#[derive(Clone, Copy, PartialEq)]
struct Look {
    image: Option<usize>,
    colour: [f32; 4],
}

const BLANK: Look = Look { image: None, colour: [1.0; 4] };

pub(super) struct Atlas<'a> {
    scene: &'a Scene,
    looks: Vec<Look>,
}

fn look_of(scene: &Scene, part: &Part) -> Look {
    scene.material_of(part).map_or(BLANK, |material| Look { image: material.image, colour: material.colour })
}

/// A linear colour as pictures hold it.
pub(crate) fn encoded([red, green, blue, opacity]: [f32; 4]) -> [f32; 4] {
    let curve = glam::vec3(red, green, blue).clamp(glam::Vec3::ZERO, glam::Vec3::ONE).powf(1.0 / 2.2);
    curve.extend(opacity.clamp(0.0, 1.0)).into()
}

impl<'a> Atlas<'a> {
    pub(super) fn of(scene: &'a Scene) -> Self {
        let mut looks = Vec::new();
        for look in scene.parts().map(|part| look_of(scene, part)) {
            if looks.len() < MAX_LOOKS && !looks.contains(&look) {
                looks.push(look);
            }
        }
        Self { scene, looks }
    }

    pub(super) fn shows_something(&self) -> bool {
        self.looks.iter().any(|look| *look != BLANK)
    }

    /// The picture that can serve as it is.
    pub(super) fn only_image(&self) -> Option<&'a Image> {
        let [Look { image: Some(image), colour }] = self.looks[..] else { return None };
        (colour == BLANK.colour).then(|| &self.scene.images[image])
    }

    fn columns(&self) -> u32 {
        (self.looks.len().max(1) as u32 - 1).isqrt() + 1
    }

    /// Moves a part's texture coordinates into its cell. A picture cannot repeat there.
    pub(super) fn place(&self, part: &Part, uvs: &mut [[f32; 2]]) {
        let (look, columns) = (look_of(self.scene, part), self.columns());
        let cell = self.looks.iter().position(|other| *other == look).unwrap_or(0) as u32;
        for (axis, start) in [cell % columns, cell / columns].into_iter().enumerate().filter(|_| columns > 1)
        {
            let middle = uvs.iter().map(|uv| f64::from(uv[axis])).sum::<f64>() / uvs.len() as f64;
            for uv in &mut *uvs {
                let within = look.image.map_or(0.5, |_| (uv[axis] - middle.floor() as f32).clamp(0.0, 1.0));
                uv[axis] = (start as f32 + MARGIN + within * (1.0 - 2.0 * MARGIN)) / columns as f32;
            }
        }
    }

    pub(super) fn paint(&self) -> Picture {
        let (columns, mut pixels) = (self.columns(), 0);
        let has_images = self.looks.iter().any(|look| look.image.is_some());
        let side = if has_images { (SIDE / columns).min(SIDE / 4) } else { SWATCH };
        let margin = if columns > 1 { MARGIN } else { 0.0 };
        let mut whole = Picture::from_fn(side * columns, side * columns, |_, _| [u8::MAX; 4]);
        for (cell, look) in (0..).zip(&self.looks) {
            let image = look.image.filter(|_| pixels < MAX_PIXELS);
            let picture = image.and_then(|image| picture::read(&self.scene.images[image].bytes).ok());
            pixels += picture.as_ref().map_or(0, |picture| picture.pixels().len());
            let along = |at: u32, length: u32| {
                let share = ((at as f32 + 0.5) / side as f32 - margin) / (1.0 - 2.0 * margin);
                ((share * length as f32) as u32).min(length - 1)
            };
            let tint = encoded(look.colour);
            for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
                let texel = picture
                    .as_ref()
                    .map_or([u8::MAX; 4], |it| it.pixel(along(x, it.width), along(y, it.height)));
                let at = (cell / columns * side + y) * whole.width + cell % columns * side + x;
                whole.rgba.as_chunks_mut().0[at as usize] =
                    [0, 1, 2, 3].map(|channel| (f32::from(texel[channel]) * tint[channel]).round() as u8);
            }
        }
        whole
    }
}
