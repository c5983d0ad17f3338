//! The renderers and the platforms that `graphics.renderer` and `graphics.platform` can name.

use oxops_frontend::{Display, Renderer, Request, Surfaced};
#[cfg(feature = "sdl")]
use oxops_platform_sdl::{SdlWindow, WindowOptions};
use oxops_port::graphics::{GlSurface, PixelSurface, VulkanSurface};

/// The renderers that were compiled in, in the order that `auto` tries them.
pub(crate) const RENDERERS: &[(&str, Renderer)] = &[
    #[cfg(feature = "vulkan")]
    ("vulkan", Renderer::Vulkan(oxops_backend_vulkan::open)),
    #[cfg(feature = "gl")]
    ("gl", Renderer::Gl(oxops_backend_gl::open)),
];

type Open<S> = fn(&Request) -> Surfaced<S>;

/// The platforms that can show pixels, and so the picture of a plugin's renderer.
const PLATFORMS: &[(&str, Open<dyn PixelSurface>)] = &[
    #[cfg(feature = "sdl")]
    ("sdl", |request| boxed(SdlWindow::for_pixels(&window_options(request))?)),
    ("terminal", |_| oxops_platform_terminal::open()),
];

/// Those that have windows for OpenGL.
const GL_PLATFORMS: &[(&str, Open<dyn GlSurface>)] = &[
    #[cfg(feature = "sdl")]
    ("sdl", |request| boxed(SdlWindow::for_gl(&window_options(request), request.debug)?)),
];

/// Those that have windows for Vulkan.
const VULKAN_PLATFORMS: &[(&str, Open<dyn VulkanSurface>)] = &[
    #[cfg(feature = "sdl")]
    ("sdl", |request| boxed(SdlWindow::for_vulkan(&window_options(request))?)),
];

/// Each platform of those lists, with all the surfaces that it has.
pub(crate) fn displays() -> Vec<Display> {
    let mut displays = Vec::new();
    #[cfg(feature = "sdl")]
    displays.push((
        "sdl",
        Display::new("sdl").with_offscreen_gl(|request| oxops_platform_sdl::offscreen_gl(request.debug)),
    ));
    gather(&mut displays, PLATFORMS, Display::with_pixels);
    gather(&mut displays, GL_PLATFORMS, Display::with_gl);
    gather(&mut displays, VULKAN_PLATFORMS, Display::with_vulkan);
    displays.into_iter().map(|(_, display)| display).collect()
}

fn gather<S: ?Sized>(
    displays: &mut Vec<(&'static str, Display)>,
    list: &[(&'static str, Open<S>)],
    with: fn(Display, Open<S>) -> Display,
) {
    for &(id, open) in list {
        let place = displays.iter().position(|&(known, _)| known == id);
        let display = place.map_or_else(|| Display::new(id), |place| displays.remove(place).1);
        displays.insert(place.unwrap_or(displays.len()), (id, with(display, open)));
    }
}

/// Whether SDL has a display to open a window on.
pub(crate) fn has_display() -> bool {
    #[cfg(feature = "sdl")]
    return oxops_platform_sdl::has_display();
    #[cfg(not(feature = "sdl"))]
    false
}

#[cfg(feature = "sdl")]
fn boxed<S: ?Sized>((window, surface): (SdlWindow, Box<S>)) -> Surfaced<S> {
    Ok((Box::new(window), surface))
}

#[cfg(feature = "sdl")]
fn window_options(request: &Request) -> WindowOptions<'static> {
    WindowOptions { title: "oxops", size: request.window.unwrap_or_default(), fullscreen: request.fullscreen }
}
