//! The context, and objects that delete themselves.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use glow::HasContext;
use oxops_port::graphics::{GlSurface, GraphicsError};

/// A driver may keep one error of each kind. A lost context has the highest code, and may repeat it for ever.
const ERROR_KINDS: usize = 8;

/// The functions of a current context, with the surface that keeps it so.
pub(crate) struct Gl {
    // Dropped before the surface, since it may call the context as it goes.
    functions: glow::Context,
    pub(crate) surface: RefCell<Box<dyn GlSurface>>,
}

impl Gl {
    pub(crate) fn new(
        mut functions: glow::Context,
        surface: Box<dyn GlSurface>,
        debug: bool,
    ) -> Result<Rc<Self>, GraphicsError> {
        let glow::Version { major, minor, is_embedded, .. } = *functions.version();
        if (major, minor) < if is_embedded { (3, 0) } else { (3, 3) } {
            let kind = if is_embedded { "ES " } else { "" };
            let reason =
                format!("OpenGL 3.3 or OpenGL ES 3.0 is needed, and the driver has {kind}{major}.{minor}");
            return Err(GraphicsError::Unavailable(reason));
        }
        if debug {
            log_messages(&mut functions)?;
        }
        Ok(Rc::new(Self { functions, surface: RefCell::new(surface) }))
    }

    /// The framebuffer that the platform shows.
    pub(crate) fn window(&self) -> Option<glow::Framebuffer> {
        crate::entry::framebuffer(&**self.surface.borrow())
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.surface.borrow().is_lost()
    }

    /// One of the driver's limits.
    pub(crate) fn limit(&self, name: u32) -> u32 {
        // SAFETY: the context is current, and every limit asked for is one integer.
        unsafe { self.get_parameter_i32(name) }.max(0) as u32
    }

    /// Does `work`, and fails if the driver then has an error. It may wait for the driver, so steady frames
    /// do not call it.
    pub(crate) fn checked<T>(
        &self,
        work: impl FnOnce() -> Result<T, GraphicsError>,
    ) -> Result<T, GraphicsError> {
        // SAFETY: the context is current.
        checked(|| unsafe { self.get_error() }, work)
    }

    /// Makes an object with no content yet.
    pub(crate) fn make<T: Name>(self: &Rc<Self>) -> Result<Object<T>, GraphicsError> {
        Ok(Object { name: T::create(self).map_err(GraphicsError::Driver)?, gl: Rc::clone(self) })
    }
}

impl Deref for Gl {
    type Target = glow::Context;

    fn deref(&self) -> &glow::Context {
        &self.functions
    }
}

/// Errors wait in the context until they are read, so those from before `work` are not held against it. A
/// window that is not ready leaves one, and so can the platform's own calls.
fn checked<T>(
    mut next_error: impl FnMut() -> u32,
    work: impl FnOnce() -> Result<T, GraphicsError>,
) -> Result<T, GraphicsError> {
    let mut take_errors = || {
        let codes = std::iter::repeat_with(&mut next_error).take(ERROR_KINDS);
        codes.take_while(|&code| code != glow::NO_ERROR).max().map(error_of)
    };
    match take_errors() {
        Some(lost @ GraphicsError::DeviceLost(_)) => return Err(lost),
        Some(earlier) => tracing::debug!("in an earlier call, {earlier}"),
        None => {}
    }
    let outcome = work();
    take_errors().map_or(outcome, Err)
}

fn error_of(code: u32) -> GraphicsError {
    match code {
        glow::OUT_OF_MEMORY => GraphicsError::OutOfMemory,
        glow::CONTEXT_LOST => GraphicsError::DeviceLost("the OpenGL context was reset".into()),
        _ => GraphicsError::Driver(format!("OpenGL error {code:#06x}")),
    }
}

/// Logs everything that the driver says, mere notifications apart, as an error.
fn log_messages(gl: &mut glow::Context) -> Result<(), GraphicsError> {
    if !gl.supports_debug() {
        return Err(GraphicsError::Unavailable(
            "debugging was asked for, and the driver lacks KHR_debug".into(),
        ));
    }
    // SAFETY: the context is current and has the extension.
    unsafe {
        gl.enable(glow::DEBUG_OUTPUT);
        gl.enable(glow::DEBUG_OUTPUT_SYNCHRONOUS);
        gl.debug_message_control(glow::DONT_CARE, glow::DONT_CARE, glow::DEBUG_SEVERITY_LOW, &[], true);
        gl.debug_message_callback(|_source, _kind, _id, severity, message| {
            if severity != glow::DEBUG_SEVERITY_NOTIFICATION {
                tracing::error!("OpenGL debug output: {message}");
            }
        });
    }
    Ok(())
}

/// The name of one kind of GL object.
pub(crate) trait Name: Copy {
    fn create(gl: &Gl) -> Result<Self, String>;
    fn delete(self, gl: &Gl);
}

macro_rules! names {
    ($($native:ident, $web:ident: $create:ident, $delete:ident;)*) => {$(
        #[cfg(not(target_family = "wasm"))]
        use glow::$native;
        #[cfg(target_family = "wasm")]
        use glow::$web as $native;

        impl Name for $native {
            fn create(gl: &Gl) -> Result<Self, String> {
                // SAFETY: the context is current.
                unsafe { gl.$create() }
            }

            fn delete(self, gl: &Gl) {
                // SAFETY: the context is current, and keeps the object for as long as queued work needs it.
                unsafe { gl.$delete(self) }
            }
        }
    )*};
}

names! {
    NativeBuffer, WebBufferKey: create_buffer, delete_buffer;
    NativeFramebuffer, WebFramebufferKey: create_framebuffer, delete_framebuffer;
    NativeProgram, WebProgramKey: create_program, delete_program;
    NativeRenderbuffer, WebRenderbufferKey: create_renderbuffer, delete_renderbuffer;
    NativeSampler, WebSamplerKey: create_sampler, delete_sampler;
    NativeTexture, WebTextureKey: create_texture, delete_texture;
    NativeVertexArray, WebVertexArrayKey: create_vertex_array, delete_vertex_array;
}

/// A GL object that is deleted when dropped.
pub(crate) struct Object<T: Name> {
    name: T,
    gl: Rc<Gl>,
}

impl<T: Name> Deref for Object<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.name
    }
}

impl<T: Name> Drop for Object<T> {
    fn drop(&mut self) {
        if !self.gl.is_lost() {
            self.name.delete(&self.gl);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of work that raises `during`, in a context that holds `before`.
    fn outcome(before: &[u32], during: &[u32]) -> Result<(), GraphicsError> {
        let errors = RefCell::new(before.to_vec());
        let work = || {
            errors.borrow_mut().extend(during);
            Ok(())
        };
        checked(|| errors.borrow_mut().pop().unwrap_or(glow::NO_ERROR), work)
    }

    #[test]
    fn work_is_blamed_only_for_its_own_errors_and_for_a_lost_context() {
        let stale = [glow::INVALID_ENUM, glow::INVALID_FRAMEBUFFER_OPERATION];
        assert_eq!(outcome(&stale, &[]), Ok(()));
        let starved = outcome(&stale, &[glow::OUT_OF_MEMORY, glow::INVALID_OPERATION]);
        assert_eq!(starved, Err(GraphicsError::OutOfMemory));
        assert!(matches!(checked(|| glow::CONTEXT_LOST, || Ok(())), Err(GraphicsError::DeviceLost(_))));
    }
}
