//! A round blur, for the patches under things and the halos of lamps.

use glam::{Vec2, vec2};
use oxops_port::graphics::{Filter, GraphicsError, Size, TextureDesc, Vertex, Wrap};
use oxops_port::pipelines::ModelInstance;

use crate::Texture;
use crate::frame::QUAD;
use crate::gpu::{Gpu, Mesh, Pipeline};
use crate::pass::ScenePass;

const SIDE: u32 = 32;

/// It has a radius of 1, and is seen from +Y.
pub(super) struct Spot {
    picture: Texture,
    square: Mesh,
}

/// A square picture that is read smoothly, and does not repeat.
pub(super) fn picture(gpu: &mut Gpu, side: u32, rgba: &[u8]) -> Result<Texture, GraphicsError> {
    let size = Size::new(side, side);
    gpu.create_texture(&TextureDesc {
        size,
        layers: 1,
        levels: 1,
        filter: Filter::Linear,
        wrap: Wrap::Clamp,
        rgba,
    })
}

impl Spot {
    pub(super) fn new(gpu: &mut Gpu) -> Result<Self, GraphicsError> {
        let texel = |index: u32| {
            let at = vec2((index % SIDE) as f32, (index / SIDE) as f32) * (2.0 / (SIDE - 1) as f32) - 1.0;
            [u8::MAX, u8::MAX, u8::MAX, (255.0 * (1.0 - at.length_squared()).max(0.0).powi(2)) as u8]
        };
        let square = [vec2(-1.0, 1.0), Vec2::ONE, vec2(1.0, -1.0), Vec2::NEG_ONE].map(|at| Vertex {
            position: [at.x, 0.0, at.y],
            uv: (at * 0.5 + 0.5).into(),
            colour: [u8::MAX; 4],
        });
        let rgba: Vec<_> = (0..SIDE * SIDE).flat_map(texel).collect();
        Ok(Self { picture: picture(gpu, SIDE, &rgba)?, square: gpu.create_mesh(&square, &QUAD)? })
    }

    pub(super) fn draw(&self, pass: &mut ScenePass, copies: impl IntoIterator<Item = ModelInstance>) {
        let draw = pass.brush(Pipeline::Sprite, self.picture.id).whole(&self.square);
        pass.frame.instances(draw, copies);
    }
}
