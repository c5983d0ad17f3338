//! What a platform hands to a renderer, so that neither names the other's types.
//!
//! A surface keeps its window alive, and is used only on the thread that made it.

use std::ffi::c_void;

use super::{GraphicsError, Size};

/// An OpenGL 3.3 core or OpenGL ES 3.0 context, current on this thread for as long as the surface lives.
///
/// The platform may draw with it too, between the renderer's calls.
pub trait GlSurface {
    /// The address of a GL function, or null.
    fn load(&self, name: &str) -> *const c_void;

    /// The size of the default framebuffer; `None` if there is nothing to present to just now.
    fn size(&self) -> Option<Size>;

    /// Chooses whether [`swap`](Self::swap) waits for the display.
    fn set_vsync(&mut self, on: bool);

    /// Shows the default framebuffer.
    fn swap(&mut self);

    /// The name of the framebuffer object that stands in for the default one in this frame; 0 for none.
    fn framebuffer(&self) -> u32 {
        0
    }

    /// Whether the context has gone, with all its objects. Another may be current, so a renderer makes no more calls.
    fn is_lost(&self) -> bool {
        false
    }

    /// What to keep time by, on a desktop where the driver's own vsync should not be used.
    fn pacer(&self) -> Option<Box<dyn FramePacer>> {
        None
    }
}

/// A window that Vulkan can present to.
pub trait VulkanSurface {
    /// The instance extensions that [`create`](Self::create) needs.
    fn instance_extensions(&self) -> Result<Vec<String>, GraphicsError>;

    /// Makes a `VkSurfaceKHR` for a live `VkInstance`, both as raw handles. The caller destroys it, before
    /// dropping `self`.
    fn create(&self, instance: u64) -> Result<u64, GraphicsError>;

    /// The window's size in pixels; `None` while it is minimised.
    fn size(&self) -> Option<Size>;

    /// What to keep time by, on a desktop where the driver's own vsync should not be used.
    fn pacer(&self) -> Option<Box<dyn FramePacer>> {
        None
    }
}

/// A compositor's word that it is time to draw. For vsync, a renderer that has one waits for it before each
/// frame, and then presents without waiting.
pub trait FramePacer {
    /// Waits until the frame presented since the last call has been used, or for a short time if the window
    /// is hidden.
    fn wait(&mut self);
}

/// Anything that can show a picture. With the software renderer, this is all that a port needs.
pub trait PixelSurface {
    /// Shows a picture of four bytes a pixel, top row first, stretched over the window. `rgba` holds
    /// exactly `size`, which need not be the window's. Alpha means nothing.
    fn show(&mut self, size: Size, rgba: &[u8]) -> Result<(), GraphicsError>;
}
