//! Vertex and index buffers.

use std::rc::Rc;

use glow::HasContext;
use oxops_port::graphics::{Attribute, Format, GraphicsError, MeshDesc, Vertex};

use crate::context::{Gl, Object};

pub(crate) struct Mesh {
    vertices: Object<glow::Buffer>,
    indices: Object<glow::Buffer>,
}

impl Mesh {
    pub(crate) fn empty(gl: &Rc<Gl>) -> Result<Self, GraphicsError> {
        Ok(Self { vertices: gl.make()?, indices: gl.make()? })
    }

    /// Replaces all of it. `usage` is `STATIC_DRAW` or `STREAM_DRAW`.
    pub(crate) fn fill(&self, gl: &Gl, desc: &MeshDesc, usage: u32) {
        fill(gl, glow::ARRAY_BUFFER, &self.vertices, bytemuck::cast_slice(desc.vertices), usage);
        fill(gl, glow::ELEMENT_ARRAY_BUFFER, &self.indices, bytemuck::cast_slice(desc.indices), usage);
    }

    /// Makes it the source of vertices and indices.
    pub(crate) fn bind(&self, gl: &Gl) {
        // SAFETY: the context is current.
        unsafe { gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(*self.indices)) };
        point_at(gl, &self.vertices, &Vertex::ATTRIBUTES, size_of::<Vertex>() as u32, 0);
    }
}

/// Gives a buffer new storage, so that the driver need not wait for frames that still read the old.
pub(crate) fn fill(gl: &Gl, binding: u32, buffer: &Object<glow::Buffer>, bytes: &[u8], usage: u32) {
    // SAFETY: the context is current, and the driver copies the slice before it returns.
    unsafe {
        gl.bind_buffer(binding, Some(**buffer));
        gl.buffer_data_u8_slice(binding, bytes, usage);
    }
}

/// Feeds `fields` from the records that begin at byte `start` of `buffer`.
pub(crate) fn point_at(
    gl: &Gl,
    buffer: &Object<glow::Buffer>,
    fields: &[Attribute],
    stride: u32,
    start: u32,
) {
    // SAFETY: the context is current, and with a buffer bound the offsets are not taken for pointers.
    unsafe {
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(**buffer));
        for field in fields {
            let (count, kind, normalised) = match field.format {
                Format::Unorm4 => (4, glow::UNSIGNED_BYTE, true),
                floats => (floats.size() as i32 / 4, glow::FLOAT, false),
            };
            let offset = (start + field.offset) as i32;
            gl.vertex_attrib_pointer_f32(field.location, count, kind, normalised, stride as i32, offset);
        }
    }
}
