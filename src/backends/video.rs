//! Opening the renderer that `graphics.renderer` names, with a window or without.

use anyhow::{Context, bail};
use oxops_config::Graphics as Settings;
use oxops_port::graphics::{Graphics, GraphicsError, Size, Validated};
use oxops_port::window::Window;

/// Set to anything but `0`, it turns on the drivers' own checks, whose messages are logged as errors.
const DEBUG_VARIABLE: &str = "OXOPS_GPU_DEBUG";

/// A window and the renderer that draws in it. Drop it before opening another.
pub(crate) struct Video {
    pub(crate) graphics: Validated,
    pub(crate) window: Box<dyn Window>,
}

/// What a back end is asked for.
#[cfg_attr(
    not(any(feature = "gl", all(feature = "vulkan", feature = "sdl"))),
    expect(dead_code, reason = "this build opens no windows")
)]
struct Request {
    /// The window's size; `None` for no window.
    window: Option<Size>,
    fullscreen: bool,
    debug: bool,
}

type Opened = (Validated, Option<Box<dyn Window>>);

struct Renderer {
    id: &'static str,
    open: fn(&Request) -> Result<Opened, GraphicsError>,
}

/// The renderers that were compiled in, in the order that `auto` tries them.
const RENDERERS: &[Renderer] = &[
    #[cfg(feature = "vulkan")]
    Renderer { id: "vulkan", open: open_vulkan },
    #[cfg(feature = "gl")]
    Renderer { id: "gl", open: open_gl },
];

/// Opens the game's window.
pub(crate) fn open_window(settings: &Settings) -> anyhow::Result<Video> {
    let (graphics, window) = open(settings, Some(Size::new(settings.width, settings.height)))?;
    Ok(Video { graphics, window: window.context("the renderer has no window")? })
}

/// Opens a renderer that shows nothing and needs no display.
pub(crate) fn open_offscreen(settings: &Settings) -> anyhow::Result<Validated> {
    Ok(open(settings, None)?.0)
}

fn open(settings: &Settings, window: Option<Size>) -> anyhow::Result<Opened> {
    let debug = std::env::var_os(DEBUG_VARIABLE).is_some_and(|value| !value.is_empty() && value != "0");
    let request = Request { window, fullscreen: settings.fullscreen, debug };
    let opened = match settings.renderer.as_str() {
        "auto" => open_best(RENDERERS, &request)?,
        id => open_named(id, &request)?,
    };
    let info = opened.0.info();
    tracing::info!("the renderer is {} on {}", info.id, info.device);
    Ok(opened)
}

fn open_named(id: &str, request: &Request) -> anyhow::Result<Opened> {
    let Some(renderer) = RENDERERS.iter().find(|renderer| renderer.id == id) else {
        let choices: String = RENDERERS.iter().flat_map(|renderer| [", ", renderer.id]).collect();
        bail!("graphics.renderer is `{id}`, and this build has no such renderer; it has: auto{choices}");
    };
    (renderer.open)(request).with_context(|| format!("the renderer `{id}` (graphics.renderer) cannot start"))
}

fn open_best(renderers: &[Renderer], request: &Request) -> anyhow::Result<Opened> {
    let mut failures = Vec::new();
    for (index, renderer) in renderers.iter().enumerate() {
        match (renderer.open)(request) {
            // Linux often has a Vulkan that draws on the CPU beside a graphics card that has only OpenGL.
            Ok((graphics, Some(_)))
                if graphics.info().is_software && has_hardware(&renderers[index + 1..]) =>
            {
                failures.push(format!("{} would draw on the CPU ({})", renderer.id, graphics.info().device));
            }
            Ok(opened) => {
                if !failures.is_empty() {
                    tracing::warn!("falling back to {}, because {}", renderer.id, failures.join(", and "));
                }
                return Ok(opened);
            }
            Err(error) => failures.push(format!("{} cannot start: {error}", renderer.id)),
        }
    }
    if failures.is_empty() {
        bail!("this build has no renderer");
    }
    bail!("no renderer works here\n  {}", failures.join("\n  "))
}

/// Whether any of them has a graphics device to draw with.
fn has_hardware(renderers: &[Renderer]) -> bool {
    let probe = Request { window: None, fullscreen: false, debug: false };
    renderers
        .iter()
        .any(|renderer| (renderer.open)(&probe).is_ok_and(|(graphics, _)| !graphics.info().is_software))
}

#[cfg(any(feature = "gl", all(feature = "vulkan", feature = "sdl")))]
fn window_options(request: &Request) -> Option<oxops_platform_sdl::WindowOptions<'static>> {
    Some(oxops_platform_sdl::WindowOptions {
        title: "oxops",
        size: request.window?,
        fullscreen: request.fullscreen,
    })
}

#[cfg(feature = "gl")]
fn open_gl(request: &Request) -> Result<Opened, GraphicsError> {
    let Some(options) = window_options(request) else {
        let surface = oxops_platform_sdl::offscreen_gl(request.debug)?;
        return Ok((oxops_backend_gl::open(surface, request.debug)?, None));
    };
    let (window, surface) = oxops_platform_sdl::SdlWindow::for_gl(&options, request.debug)?;
    Ok((oxops_backend_gl::open(surface, request.debug)?, Some(Box::new(window))))
}

#[cfg(feature = "vulkan")]
fn open_vulkan(request: &Request) -> Result<Opened, GraphicsError> {
    #[cfg(feature = "sdl")]
    if let Some(options) = window_options(request) {
        let (window, surface) = oxops_platform_sdl::SdlWindow::for_vulkan(&options)?;
        return Ok((oxops_backend_vulkan::open(Some(surface), request.debug)?, Some(Box::new(window))));
    }
    if request.window.is_some() {
        return Err(GraphicsError::Unavailable(
            "this build has no windows (the `sdl` feature is off)".into(),
        ));
    }
    Ok((oxops_backend_vulkan::open(None, request.debug)?, None))
}
