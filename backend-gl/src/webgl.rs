//! The way in, where a context is a browser's object.

use glow::HasContext;
use oxops_port::graphics::{GlSurface, GraphicsError, Validated};
use web_sys::WebGl2RenderingContext;

use crate::context::Gl;

const UNMASKED_RENDERER: u32 = 0x9246;

/// Starts the renderer on a WebGL2 context, which must have been made without `antialias`. The surface is asked
/// for no function and no framebuffer.
pub fn open(
    context: WebGl2RenderingContext,
    surface: Box<dyn GlSurface>,
) -> Result<Validated, GraphicsError> {
    if surface.is_lost() {
        return Err(GraphicsError::DeviceLost("the WebGL context has gone".into()));
    }
    crate::renderer::start(Gl::new(glow::Context::from_webgl2_context(context), surface, false)?)
}

pub(crate) fn framebuffer(_: &dyn GlSurface) -> Option<glow::Framebuffer> {
    None
}

/// The parameter that names the device. The usual one may name only the browser.
pub(crate) fn device_name(gl: &Gl) -> u32 {
    if gl.supported_extensions().contains("WEBGL_debug_renderer_info") {
        UNMASKED_RENDERER
    } else {
        glow::RENDERER
    }
}
