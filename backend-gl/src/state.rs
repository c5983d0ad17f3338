//! The context's state. A platform may draw with the same context between our calls, so nothing is taken on trust
//! and nothing is left on.

use std::rc::Rc;

use glow::HasContext;

use crate::context::Gl;

/// What is on while we draw.
const ON: [u32; 2] = [glow::BLEND, glow::SCISSOR_TEST];
/// What others may have left on. Pipelines turn on the first two as they need them.
const OFF: [u32; 7] = [
    glow::DEPTH_TEST,
    glow::CULL_FACE,
    glow::DITHER,
    glow::STENCIL_TEST,
    glow::POLYGON_OFFSET_FILL,
    glow::SAMPLE_ALPHA_TO_COVERAGE,
    glow::RASTERIZER_DISCARD,
];
/// One for a draw's own texture, and two for its pipeline's extra ones.
const TEXTURE_UNITS: u32 = 3;
const PIXEL_STORE: [(u32, i32); 4] = [
    (glow::UNPACK_ALIGNMENT, 4),
    (glow::UNPACK_ROW_LENGTH, 0),
    (glow::PACK_ALIGNMENT, 4),
    (glow::PACK_ROW_LENGTH, 0),
];

/// For as long as this lives, the context is in the state that the other modules rely on.
pub(crate) struct OwnState(Rc<Gl>);

impl OwnState {
    pub(crate) fn enter(gl: &Rc<Gl>, vertex_array: glow::VertexArray) -> Self {
        // SAFETY: the context is current.
        unsafe {
            gl.bind_vertex_array(Some(vertex_array));
            ON.into_iter().for_each(|feature| gl.enable(feature));
            OFF.into_iter().for_each(|feature| gl.disable(feature));
            if !gl.version().is_embedded {
                gl.disable(glow::FRAMEBUFFER_SRGB);
            }
            PIXEL_STORE.into_iter().for_each(|(name, value)| gl.pixel_store_i32(name, value));
            gl.bind_buffer(glow::PIXEL_UNPACK_BUFFER, None);
            gl.bind_buffer(glow::PIXEL_PACK_BUFFER, None);
            gl.active_texture(glow::TEXTURE0);
            gl.color_mask(true, true, true, true);
            gl.blend_equation(glow::FUNC_ADD);
            gl.depth_func(glow::LEQUAL);
            gl.cull_face(glow::BACK);
            // Clockwise, in a picture that is upside down.
            gl.front_face(glow::CCW);
        }
        Self(Rc::clone(gl))
    }
}

impl Drop for OwnState {
    fn drop(&mut self) {
        let gl = &self.0;
        // SAFETY: the context is current.
        unsafe {
            ON.into_iter().chain([glow::DEPTH_TEST, glow::CULL_FACE]).for_each(|feature| gl.disable(feature));
            gl.bind_vertex_array(None);
            gl.bind_buffer(glow::ARRAY_BUFFER, None);
            (0..TEXTURE_UNITS).for_each(|unit| gl.bind_sampler(unit, None));
            gl.use_program(None);
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
        }
    }
}
