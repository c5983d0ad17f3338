//! Windows, and the renderers that draw on their surfaces.

use oxops_port::graphics::{GlSurface, GraphicsError, PixelSurface, Size, Validated, VulkanSurface};
use oxops_port::window::Window;

/// What a window or a renderer is asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    /// The window's size; `None` for no window.
    pub window: Option<Size>,
    /// Whether it should fill the desktop.
    pub fullscreen: bool,
    /// Whether the driver's own checks are wanted.
    pub debug: bool,
}

/// A new window, and a surface in it.
pub type Surfaced<S> = Result<(Box<dyn Window>, Box<S>), GraphicsError>;

/// A renderer, and its window if one was asked for.
pub type Opened = (Validated, Option<Box<dyn Window>>);

type Open<T> = Option<Box<dyn Fn(&Request) -> T>>;

/// A way to get a window, with each kind of surface that it can have. A window is dropped before the next is opened.
pub struct Display {
    pub(crate) id: &'static str,
    pub(crate) pixels: Open<Surfaced<dyn PixelSurface>>,
    gl: Open<Surfaced<dyn GlSurface>>,
    vulkan: Open<Surfaced<dyn VulkanSurface>>,
    offscreen_gl: Open<Result<Box<dyn GlSurface>, GraphicsError>>,
}

impl Display {
    /// One that has no surface yet. `id` is its name in `graphics.platform`, in small letters.
    pub fn new(id: &'static str) -> Self {
        Self { id, pixels: None, gl: None, vulkan: None, offscreen_gl: None }
    }

    /// With windows that show pixels, for the software renderer and any other that is a plugin.
    #[must_use]
    pub fn with_pixels(self, open: impl Fn(&Request) -> Surfaced<dyn PixelSurface> + 'static) -> Self {
        Self { pixels: Some(Box::new(open)), ..self }
    }

    /// With windows for OpenGL.
    #[must_use]
    pub fn with_gl(self, open: impl Fn(&Request) -> Surfaced<dyn GlSurface> + 'static) -> Self {
        Self { gl: Some(Box::new(open)), ..self }
    }

    /// With windows for Vulkan.
    #[must_use]
    pub fn with_vulkan(self, open: impl Fn(&Request) -> Surfaced<dyn VulkanSurface> + 'static) -> Self {
        Self { vulkan: Some(Box::new(open)), ..self }
    }

    /// With OpenGL contexts that have no window, for pictures and for learning what a driver draws with.
    #[must_use]
    pub fn with_offscreen_gl(
        self,
        open: impl Fn(&Request) -> Result<Box<dyn GlSurface>, GraphicsError> + 'static,
    ) -> Self {
        Self { offscreen_gl: Some(Box::new(open)), ..self }
    }
}

type Started = Result<Validated, GraphicsError>;

/// A renderer that is compiled in, by what it draws on. The last argument is [`Request::debug`].
#[derive(Clone, Copy)]
pub enum Renderer {
    /// Such as `oxops_backend_gl::open`.
    Gl(fn(Box<dyn GlSurface>, bool) -> Started),
    /// Such as `oxops_backend_vulkan::open`. It gets no surface if there is to be no window.
    Vulkan(fn(Option<Box<dyn VulkanSurface>>, bool) -> Started),
    /// One for another API, which makes its own window.
    Other(fn(&Request) -> Result<Opened, GraphicsError>),
}

impl Renderer {
    /// Whether it can draw in that display's windows.
    pub(crate) fn suits(self, display: &Display) -> bool {
        match self {
            Self::Gl(_) => display.gl.is_some(),
            Self::Vulkan(_) => display.vulkan.is_some(),
            Self::Other(_) => true,
        }
    }

    pub(crate) fn open(self, display: &Display, request: &Request) -> Result<Opened, GraphicsError> {
        match (self, request.window) {
            (Self::Gl(start), Some(_)) => {
                let (window, surface) = display.offer(&display.gl, "OpenGL window")?(request)?;
                Ok((start(surface, request.debug)?, Some(window)))
            }
            (Self::Gl(start), None) => {
                let surface = display.offer(&display.offscreen_gl, "OpenGL without a window")?(request)?;
                Ok((start(surface, request.debug)?, None))
            }
            (Self::Vulkan(start), Some(_)) => {
                let (window, surface) = display.offer(&display.vulkan, "Vulkan window")?(request)?;
                Ok((start(Some(surface), request.debug)?, Some(window)))
            }
            (Self::Vulkan(start), None) => Ok((start(None, request.debug)?, None)),
            (Self::Other(open), _) => open(request),
        }
    }
}

impl Display {
    pub(crate) fn offer<'a, T>(&self, open: &'a Option<T>, what: &str) -> Result<&'a T, GraphicsError> {
        open.as_ref()
            .ok_or_else(|| GraphicsError::Unavailable(format!("the platform `{}` has no {what}", self.id)))
    }
}
