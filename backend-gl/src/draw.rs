//! Turning a frame's draws into GL calls.

use std::ops::Range;
use std::rc::Rc;

use glow::HasContext;
use oxops_port::graphics::{
    Attribute, Draw, Frame, GraphicsError, MeshDesc, MeshId, Pass, Registry, Uniforms, Vertex,
};

use crate::context::{Gl, Object};
use crate::mesh::{self, Mesh};
use crate::pipeline::{Pipeline, UNIFORM_BINDING};
use crate::state::OwnState;
use crate::target::scissor;
use crate::texture::{self, Texture};

const INSTANCE_LOCATIONS: Range<u32> = 3..16;

/// Everything that draws can name, and the buffers that hold a frame's own data.
pub(crate) struct Painter {
    pub(crate) meshes: Registry<Mesh>,
    pub(crate) textures: Registry<Texture>,
    pub(crate) pipelines: Registry<Pipeline>,
    transient: Mesh,
    instances: Object<glow::Buffer>,
    uniforms: Object<glow::Buffer>,
    max_anisotropy: u32,
    /// A core context draws nothing without one. Draws change what it points at.
    pub(crate) vertex_array: Object<glow::VertexArray>,
}

impl Painter {
    pub(crate) fn new(gl: &Rc<Gl>) -> Result<Self, GraphicsError> {
        let vertex_array = gl.make()?;
        let _state = OwnState::enter(gl, *vertex_array);
        // SAFETY: the context is current, and every driver has 16 attributes.
        INSTANCE_LOCATIONS.for_each(|location| unsafe { gl.vertex_attrib_divisor(location, 1) });
        switch_fields(gl, &Vertex::ATTRIBUTES, true);
        Ok(Self {
            meshes: Registry::default(),
            textures: Registry::default(),
            pipelines: Registry::default(),
            transient: Mesh::empty(gl)?,
            instances: gl.make()?,
            uniforms: gl.make()?,
            max_anisotropy: texture::max_anisotropy(gl),
            vertex_array,
        })
    }

    /// Copies a frame's own data to the device.
    pub(crate) fn upload(&self, gl: &Gl, frame: &Frame) {
        let usage = glow::STREAM_DRAW;
        self.transient.fill(gl, &MeshDesc { vertices: frame.vertices, indices: frame.indices }, usage);
        mesh::fill(gl, glow::ARRAY_BUFFER, &self.instances, frame.instances, usage);
        mesh::fill(gl, glow::UNIFORM_BUFFER, &self.uniforms, bytemuck::cast_slice(frame.uniforms), usage);
    }

    /// Draws a pass of the uploaded frame into the bound target, setting only the state that changes.
    pub(crate) fn draw(&mut self, gl: &Gl, frame: &Frame, pass: &Pass) {
        let anisotropy = frame.output.anisotropy.clamp(1, self.max_anisotropy);
        let mut last: Option<&Draw> = None;
        let mut fields: &[Attribute] = &[];
        for draw in frame.draws_of(pass) {
            let Some(area) = draw.area_in(pass) else { continue };
            let pipeline = &self.pipelines[draw.pipeline.0];
            if last.is_none_or(|last| last.pipeline != draw.pipeline) {
                pipeline.bind(gl);
                for (unit, extra) in (1..).zip(pipeline.extra_textures.iter().flatten()) {
                    self.textures[extra.0].bind_extra(gl, unit);
                }
                switch_fields(gl, fields, false);
                fields = &pipeline.instance_fields;
                switch_fields(gl, fields, true);
            }
            if last.is_none_or(|last| last.mesh != draw.mesh) {
                let mesh =
                    if draw.mesh == MeshId::NONE { &self.transient } else { &self.meshes[draw.mesh.0] };
                mesh.bind(gl);
            }
            if last.is_none_or(|last| last.texture != draw.texture) {
                self.textures[draw.texture.0].bind(gl, anisotropy);
            }
            if last.is_none_or(|last| last.scissor != draw.scissor) {
                scissor(gl, area);
            }
            if last.is_none_or(|last| last.uniforms != draw.uniforms) {
                self.bind_uniforms(gl, draw.uniforms);
            }
            // There is no base instance, so the fields are pointed at the first record.
            mesh::point_at(gl, &self.instances, fields, pipeline.instance_stride, draw.instance_offset);
            let [count, offset, instances] =
                [draw.index_count, draw.first_index * size_of::<u32>() as u32, draw.instance_count]
                    .map(|n| n as i32);
            // SAFETY: the context is current, and the indices, vertices and instances lie in their buffers.
            unsafe {
                gl.draw_elements_instanced(glow::TRIANGLES, count, glow::UNSIGNED_INT, offset, instances)
            };
            last = Some(draw);
        }
        switch_fields(gl, fields, false);
    }

    fn bind_uniforms(&self, gl: &Gl, index: u32) {
        let size = size_of::<Uniforms>() as i32;
        let buffer = Some(*self.uniforms);
        // SAFETY: the context is current, and the block lies in the buffer.
        unsafe {
            gl.bind_buffer_range(glow::UNIFORM_BUFFER, UNIFORM_BINDING, buffer, index as i32 * size, size)
        }
    }
}

fn switch_fields(gl: &Gl, fields: &[Attribute], on: bool) {
    for &Attribute { location, .. } in fields {
        // SAFETY: the context is current, and a field that is on is pointed at a buffer before any draw.
        unsafe {
            if on {
                gl.enable_vertex_attrib_array(location)
            } else {
                gl.disable_vertex_attrib_array(location)
            }
        }
    }
}
