//! The way in, where a context is a library's functions.

use std::num::NonZeroU32;

use oxops_port::graphics::{GlSurface, GraphicsError, Validated};

use crate::context::Gl;

/// Starts the OpenGL renderer on a platform's context. With `debug`, each message of the driver's debug
/// output is logged as an error.
pub fn open(surface: Box<dyn GlSurface>, debug: bool) -> Result<Validated, GraphicsError> {
    if surface.load("glGetString").is_null() {
        return Err(GraphicsError::Unavailable("the OpenGL library has no functions".into()));
    }
    // SAFETY: the surface's context is current, and these are its functions.
    let functions = unsafe { glow::Context::from_loader_function(|name| surface.load(name)) };
    crate::renderer::start(Gl::new(functions, surface, debug)?)
}

pub(crate) fn framebuffer(surface: &dyn GlSurface) -> Option<glow::Framebuffer> {
    NonZeroU32::new(surface.framebuffer()).map(glow::NativeFramebuffer)
}

/// The parameter that names the device.
pub(crate) fn device_name(_: &Gl) -> u32 {
    glow::RENDERER
}
