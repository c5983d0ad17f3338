//! The three ways for a renderer to reach a window.

use std::ffi::c_void;

use oxops_port::graphics::{FramePacer, GlSurface, GraphicsError, PixelSurface, Size, VulkanSurface};
use sdl2::pixels::PixelFormatEnum;
use sdl2::video::{GLContext, GLProfile, SwapInterval, Window};
use sdl2::{VideoSubsystem, sys};

use crate::video::{self, unavailable};

/// An OpenGL context with no window to be seen, for drawing pictures to files. It needs no display
/// where the system has EGL. `debug` asks for a debug context.
pub fn offscreen_gl(debug: bool) -> Result<Box<dyn GlSurface>, GraphicsError> {
    let through = |driver| -> Result<Box<dyn GlSurface>, GraphicsError> {
        let video = video::unseen(driver)?;
        Gl::with_either_api(&video, debug, || {
            let window =
                video.window("oxops", 1, 1).opengl().hidden().build().map_err(unavailable("no OpenGL"))?;
            Ok(Box::new(Gl::new(window, false)?) as _)
        })
    };
    through("offscreen").or_else(|_| through(""))
}

/// `size`, unless there is nothing to see of the window.
fn visible(window: &Window, (width, height): (u32, u32)) -> Option<Size> {
    Some(Size::new(width, height)).filter(|size| !size.is_empty() && !window.is_minimized())
}

#[cfg(target_os = "linux")]
fn pacer(window: &Window) -> Option<Box<dyn FramePacer>> {
    Some(Box::new(crate::wayland::FrameCallbacks::new(window)?))
}

#[cfg(not(target_os = "linux"))]
fn pacer(_: &Window) -> Option<Box<dyn FramePacer>> {
    None
}

pub(crate) struct Gl {
    // Dropped before its window.
    _context: GLContext,
    window: Window,
    is_shown: bool,
}

impl Gl {
    /// Has `open` make a window and its context for OpenGL 3.3 or, if that fails, for OpenGL ES 3.0. The two may
    /// come from different libraries, so they cannot share a window.
    pub(crate) fn with_either_api<T>(
        video: &VideoSubsystem,
        debug: bool,
        open: impl Fn() -> Result<T, GraphicsError>,
    ) -> Result<T, GraphicsError> {
        Self::describe(video, GLProfile::Core, (3, 3), debug);
        open().or_else(|error| {
            tracing::debug!("trying OpenGL ES, as OpenGL 3.3 failed: {error}");
            Self::describe(video, GLProfile::GLES, (3, 0), debug);
            open().map_err(|_| error)
        })
    }

    /// Says what context is wanted. SDL must know before it makes the window.
    fn describe(video: &VideoSubsystem, profile: GLProfile, (major, minor): (u8, u8), debug: bool) {
        let attributes = video.gl_attr();
        attributes.set_context_profile(profile);
        attributes.set_context_version(major, minor);
        // The window only receives finished pictures.
        attributes.set_depth_size(0);
        attributes.set_red_size(8);
        attributes.set_green_size(8);
        attributes.set_blue_size(8);
        let mut flags = attributes.set_context_flags();
        if profile == GLProfile::Core {
            flags.forward_compatible();
        }
        if debug {
            flags.debug();
        }
        flags.set();
    }

    pub(crate) fn new(window: Window, is_shown: bool) -> Result<Self, GraphicsError> {
        // SAFETY: it only asks.
        if unsafe { !sys::SDL_GL_GetCurrentContext().is_null() } {
            // A second context would stop the first from being current, which its surface promised.
            return Err(GraphicsError::Unavailable("another OpenGL context is still open".into()));
        }
        let context =
            window.gl_create_context().map_err(unavailable("no OpenGL 3.3 core or OpenGL ES 3.0 context"))?;
        Ok(Self { _context: context, window, is_shown })
    }
}

impl GlSurface for Gl {
    fn load(&self, name: &str) -> *const c_void {
        self.window.subsystem().gl_get_proc_address(name).cast()
    }

    fn size(&self) -> Option<Size> {
        visible(&self.window, self.window.drawable_size()).filter(|_| self.is_shown)
    }

    fn set_vsync(&mut self, on: bool) {
        let interval = if on { SwapInterval::VSync } else { SwapInterval::Immediate };
        if let Err(reason) = self.window.subsystem().gl_set_swap_interval(interval) {
            tracing::debug!("vsync cannot be chosen: {reason}");
        }
    }

    fn swap(&mut self) {
        self.window.gl_swap_window();
    }

    fn pacer(&self) -> Option<Box<dyn FramePacer>> {
        pacer(&self.window)
    }
}

pub(crate) struct Vulkan(pub(crate) Window);

impl VulkanSurface for Vulkan {
    fn instance_extensions(&self) -> Result<Vec<String>, GraphicsError> {
        let names = self.0.vulkan_instance_extensions().map_err(unavailable("no Vulkan for this window"))?;
        Ok(names.into_iter().map(String::from).collect())
    }

    fn create(&self, instance: u64) -> Result<u64, GraphicsError> {
        self.0.vulkan_create_surface(instance as usize).map_err(unavailable("no Vulkan surface"))
    }

    fn size(&self) -> Option<Size> {
        visible(&self.0, self.0.vulkan_drawable_size())
    }

    fn pacer(&self) -> Option<Box<dyn FramePacer>> {
        pacer(&self.0)
    }
}

pub(crate) struct Pixels(pub(crate) Window);

impl PixelSurface for Pixels {
    fn show(&mut self, size: Size, rgba: &[u8]) -> Result<(), GraphicsError> {
        let (width, height) = (size.width as i32, size.height as i32);
        let Some(pitch) = width.checked_mul(4).filter(|_| !size.is_empty() && rgba.len() == size.rgba_len())
        else {
            return Err(GraphicsError::Invalid("a picture's bytes do not fit its size".into()));
        };
        let (pixels, format) = (rgba.as_ptr().cast_mut().cast(), PixelFormatEnum::RGBA32 as u32);
        let all = std::ptr::null_mut();
        // SAFETY: `rgba` holds the whole picture and outlives `source`, which SDL only reads. The window
        // is alive, its surface is fetched anew in case it was resized, and SDL refuses null surfaces.
        let shown = unsafe {
            let source = sys::SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, pitch, format);
            let shown = sys::SDL_SetSurfaceBlendMode(source, sys::SDL_BlendMode::SDL_BLENDMODE_NONE) == 0
                && sys::SDL_UpperBlitScaled(source, all, sys::SDL_GetWindowSurface(self.0.raw()), all) == 0
                && sys::SDL_UpdateWindowSurface(self.0.raw()) == 0;
            sys::SDL_FreeSurface(source);
            shown
        };
        if shown { Ok(()) } else { Err(GraphicsError::Driver(sdl2::get_error())) }
    }
}
