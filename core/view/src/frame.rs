//! The buffers in which a frame is put together. They keep their capacity, so a steady frame allocates nothing.

use std::ops::Range;

use bytemuck::Pod;
use oxops_port::graphics::{
    Clear, Draw, Frame, MeshId, Output, Pass, PipelineId, Rect, TextureId, Uniforms, Vertex,
};

use crate::Colour;
use crate::gpu::Mesh;

/// The two triangles of a four-cornered face.
pub(crate) const QUAD: [u32; 6] = [0, 2, 3, 0, 1, 2];

/// Where a pass draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Destination {
    pub(crate) target: TextureId,
    pub(crate) layer: u32,
    pub(crate) viewport: Rect,
}

impl Destination {
    pub(crate) fn window(viewport: Rect) -> Self {
        Self { target: TextureId::NONE, layer: 0, viewport }
    }

    fn of(pass: &Pass) -> Self {
        Self { target: pass.target, layer: pass.layer, viewport: pass.viewport }
    }
}

/// What a draw is made with, apart from its geometry.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Brush {
    pub(crate) pipeline: PipelineId,
    pub(crate) texture: TextureId,
    pub(crate) uniforms: u32,
    pub(crate) scissor: Rect,
}

impl Brush {
    pub(crate) fn whole(self, mesh: &Mesh) -> Draw {
        self.draw(mesh.id, 0, mesh.index_count)
    }

    pub(crate) fn draw(self, mesh: MeshId, first_index: u32, index_count: u32) -> Draw {
        let Self { pipeline, texture, uniforms, scissor } = self;
        Draw {
            pipeline,
            mesh,
            texture,
            scissor,
            uniforms,
            first_index,
            index_count,
            instance_count: 1,
            ..Draw::default()
        }
    }
}

/// Where a rectangle lies in its target.
fn placed(rect: Rect, target: TextureId, [x, y]: [u32; 2]) -> Rect {
    if target == TextureId::NONE { Rect { x: rect.x + x, y: rect.y + y, ..rect } } else { rect }
}

#[derive(Default)]
pub(crate) struct FrameBuilder {
    /// Counts the frames.
    pub(crate) number: u64,
    /// The pixel of the window from which places in it are counted.
    pub(crate) origin: [u32; 2],
    passes: Vec<Pass>,
    draws: Vec<Draw>,
    uniforms: Vec<Uniforms>,
    instances: Vec<u8>,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl FrameBuilder {
    pub(crate) fn clear(&mut self) {
        self.number += 1;
        self.passes.clear();
        self.draws.clear();
        self.uniforms.clear();
        self.instances.clear();
        self.vertices.clear();
        self.indices.clear();
    }

    /// Sends the draws that follow to `to`. The present pass goes on if it can do the job.
    pub(crate) fn pass(&mut self, to: Destination, clear: Clear, colour: Colour) {
        let to = Destination { viewport: placed(to.viewport, to.target, self.origin), ..to };
        if let Some(last) = self.passes.last_mut()
            && Destination::of(last) == to
            && (clear == Clear::NOTHING || last.draw_count == 0)
        {
            last.clear = Clear(last.clear.0 | clear.0);
            if clear.contains(Clear::COLOUR) {
                last.clear_colour = colour.to_array();
            }
            return;
        }
        self.passes.push(Pass {
            target: to.target,
            layer: to.layer,
            clear,
            clear_colour: colour.to_array(),
            viewport: to.viewport,
            first_draw: self.draws.len() as u32,
            draw_count: 0,
        });
    }

    pub(crate) fn add_uniforms(&mut self, uniforms: Uniforms) -> u32 {
        self.uniforms.push(uniforms);
        self.uniforms.len() as u32 - 1
    }

    pub(crate) fn uniforms(&mut self, index: u32) -> &mut Uniforms {
        &mut self.uniforms[index as usize]
    }

    /// Adds a draw to the present pass, as part of the one before it if it only carries that one on.
    pub(crate) fn draw(&mut self, draw: Draw) {
        let Some(pass) = self.passes.last_mut() else { return };
        let draw = Draw { scissor: placed(draw.scissor, pass.target, self.origin), ..draw };
        if draw.index_count == 0 || draw.instance_count == 0 || draw.scissor.size.is_empty() {
            return;
        }
        if pass.draw_count > 0
            && let Some(last) = self.draws.last_mut()
            && last.first_index + last.index_count == draw.first_index
            && (Draw { first_index: last.first_index, index_count: last.index_count, ..draw }) == *last
        {
            last.index_count += draw.index_count;
            return;
        }
        pass.draw_count += 1;
        self.draws.push(draw);
    }

    /// Makes a draw once for each instance.
    pub(crate) fn instances<T: Pod>(&mut self, draw: Draw, instances: impl IntoIterator<Item = T>) {
        let start = self.instances.len();
        for instance in instances {
            self.instances.extend_from_slice(bytemuck::bytes_of(&instance));
        }
        let instance_count = ((self.instances.len() - start) / size_of::<T>()) as u32;
        self.draw(Draw { instance_offset: start as u32, instance_count, ..draw });
    }

    /// Makes room ahead for the busiest frame of a mission, with instances of so many bytes in all, and so many
    /// corners of polygons beyond those of the HUD.
    pub(crate) fn reserve(&mut self, instance_bytes: usize, corners: usize) {
        fn room_for<T>(buffer: &mut Vec<T>, total: usize) {
            buffer.reserve(total.saturating_sub(buffer.len()));
        }
        room_for(&mut self.instances, instance_bytes);
        room_for(&mut self.passes, 32);
        room_for(&mut self.uniforms, 32);
        room_for(&mut self.draws, 512);
        room_for(&mut self.vertices, 8 * 1024 + corners);
        room_for(&mut self.indices, 24 * 1024 + 3 * corners);
    }

    /// Draws triangles that last for this frame. `indices` count from the first of `vertices`.
    pub(crate) fn triangles(
        &mut self,
        brush: Brush,
        vertices: impl IntoIterator<Item = Vertex>,
        indices: impl IntoIterator<Item = u32>,
    ) {
        let added = self.add_triangles(vertices, indices);
        self.draw(brush.draw(MeshId::NONE, added.start, added.end - added.start));
    }

    /// Adds such triangles to the transient mesh without drawing them, and gives the places of their indices.
    pub(crate) fn add_triangles(
        &mut self,
        vertices: impl IntoIterator<Item = Vertex>,
        indices: impl IntoIterator<Item = u32>,
    ) -> Range<u32> {
        let (base, first) = (self.vertices.len() as u32, self.indices.len() as u32);
        self.vertices.extend(vertices);
        self.indices.extend(indices.into_iter().map(|index| base.saturating_add(index)));
        first..self.indices.len() as u32
    }

    pub(crate) fn frame(&self, output: Output) -> Frame<'_> {
        Frame {
            output,
            passes: &self.passes,
            draws: &self.draws,
            uniforms: &self.uniforms,
            instances: &self.instances,
            vertices: &self.vertices,
            indices: &self.indices,
        }
    }
}
