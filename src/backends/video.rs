//! Opening the renderer that `graphics.renderer` names, with a window or without.

use anyhow::{Context, bail};
use oxops_config::Graphics as Settings;
use oxops_game::Video;
use oxops_plugin_host::{Problem, Table};
use oxops_port::graphics::{Graphics, GraphicsError, PixelSurface, Size, Validated};
use oxops_port::window::Window;

use crate::plugins::{Plugins, SOFTWARE};

/// Set to anything but `0`, it turns on the drivers' own checks, whose messages are logged as errors.
const DEBUG_VARIABLE: &str = "OXOPS_GPU_DEBUG";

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

/// Enough to learn what a renderer would draw with.
const PROBE: Request = Request { window: None, fullscreen: false, debug: false };

pub(crate) type Opened = (Validated, Option<Box<dyn Window>>);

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

type PixelWindow = (Box<dyn Window>, Box<dyn PixelSurface>);
type OpenPixels = fn(&Request) -> Result<PixelWindow, GraphicsError>;

/// The platform whose windows the built-in renderers draw in.
const SDL: &str = "sdl";

/// The platforms that can show pixels, and so the picture of a plugin's renderer, by `graphics.platform`.
const PLATFORMS: &[(&str, OpenPixels)] = &[
    #[cfg(feature = "sdl")]
    (SDL, open_sdl_pixels),
    ("terminal", |_| oxops_platform_terminal::open()),
];

/// Opens the game's window.
pub(crate) fn open_window(settings: &Settings, plugins: &Plugins) -> anyhow::Result<Video> {
    let (graphics, window) = open(settings, Some(Size::new(settings.width, settings.height)), plugins)?;
    Ok(Video { graphics, window: window.context("the renderer has no window")? })
}

/// Opens a renderer that shows nothing and needs no display.
pub(crate) fn open_offscreen(settings: &Settings, plugins: &Plugins) -> anyhow::Result<Validated> {
    Ok(open(settings, None, plugins)?.0)
}

/// The ids of all the renderers that are known to be here, and of the one in the settings.
pub(crate) fn renderer_ids(plugins: &Plugins, settings: &Settings) -> Vec<String> {
    let mut ids: Vec<_> = RENDERERS.iter().map(|renderer| renderer.id.to_owned()).collect();
    ids.extend(plugins.backend_ids(Table::Graphics));
    if settings.renderer != "auto" && !ids.contains(&settings.renderer) {
        ids.push(settings.renderer.clone());
    }
    ids
}

/// Whether the built-in renderers have a display to open a window on.
pub(crate) fn has_display() -> bool {
    #[cfg(feature = "sdl")]
    return oxops_platform_sdl::has_display();
    #[cfg(not(feature = "sdl"))]
    false
}

/// Opens that renderer and no other, or the one that `auto` picks, with a small window or with none.
pub(crate) fn probe(id: &str, in_window: bool, plugins: &Plugins) -> anyhow::Result<Opened> {
    let request = Request { window: in_window.then_some(Size::new(320, 240)), ..PROBE };
    if id == "auto" { open_any(SDL, &request, plugins) } else { open_named(id, SDL, &request, plugins) }
}

/// Whether the renderer in the settings is a plugin that failed in its own code, and will be replaced.
pub(crate) fn has_failed(settings: &Settings, plugins: &Plugins) -> bool {
    let id = &settings.renderer;
    let is_built_in = id == "auto" || RENDERERS.iter().any(|renderer| renderer.id == id);
    !is_built_in
        && match plugins.backend(id) {
            Ok(plugin) => plugin.failure().is_some(),
            Err(error) => matches!(error.problem, Problem::Refused(_)),
        }
}

fn open(settings: &Settings, window: Option<Size>, plugins: &Plugins) -> anyhow::Result<Opened> {
    let debug = std::env::var_os(DEBUG_VARIABLE).is_some_and(|value| !value.is_empty() && value != "0");
    let request = Request { window, fullscreen: settings.fullscreen, debug };
    let platform = window.map_or(SDL.into(), |_| settings.platform.trim().to_ascii_lowercase());
    let opened = match settings.renderer.as_str() {
        "auto" => open_any(&platform, &request, plugins)?,
        id => match open_named(id, &platform, &request, plugins) {
            Err(error) if has_failed(settings, plugins) => {
                tracing::warn!("falling back from the renderer `{id}`: {}", error.root_cause());
                open_any(&platform, &request, plugins)?
            }
            outcome => outcome?,
        },
    };
    let info = opened.0.info();
    tracing::info!("the renderer is {} on {}", info.id, info.device);
    Ok(opened)
}

/// The software renderer is the last resort, if the user has loaded it, and the only one for other platforms.
fn open_any(platform: &str, request: &Request, plugins: &Plugins) -> anyhow::Result<Opened> {
    if platform != SDL {
        return open_named(SOFTWARE, platform, request, plugins);
    }
    open_best(RENDERERS, request).or_else(|error| {
        if !plugins.loaded().iter().any(|plugin| plugin.id() == SOFTWARE && plugin.failure().is_none()) {
            if plugins.loader().locate(SOFTWARE).is_ok() {
                bail!("{error:#}\n`--set graphics.renderer={SOFTWARE}` draws without a driver");
            }
            return Err(error);
        }
        tracing::warn!("falling back to {SOFTWARE}, because {error}");
        open_named(SOFTWARE, platform, request, plugins)
    })
}

fn open_named(id: &str, platform: &str, request: &Request, plugins: &Plugins) -> anyhow::Result<Opened> {
    let opened = match RENDERERS.iter().find(|renderer| renderer.id == id) {
        Some(_) if platform != SDL => bail!("the renderer `{id}` needs graphics.platform to be `{SDL}`"),
        Some(renderer) => (renderer.open)(request),
        None => {
            let open_pixels = request.window.map(|_| find_platform(platform)).transpose()?;
            let plugin = plugins.backend(id).with_context(|| {
                let choices: String = RENDERERS.iter().flat_map(|renderer| [", ", renderer.id]).collect();
                format!("the renderer `{id}` (graphics.renderer) is not one of this build's (auto{choices})")
            })?;
            open_pixels.map(|open| open(request)).transpose().and_then(|pixels| {
                let (window, surface) = pixels.unzip();
                Ok((plugin.open_graphics(surface)?, window))
            })
        }
    };
    opened.with_context(|| format!("the renderer `{id}` (graphics.renderer) cannot start"))
}

fn find_platform(id: &str) -> anyhow::Result<OpenPixels> {
    PLATFORMS.iter().find(|(known, _)| *known == id).map(|&(_, open)| open).with_context(|| {
        let choices: Vec<_> = PLATFORMS.iter().map(|&(id, _)| id).collect();
        format!("graphics.platform is `{id}`, and this build has no such platform; it has: {choices:?}")
    })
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
    renderers
        .iter()
        .any(|renderer| (renderer.open)(&PROBE).is_ok_and(|(graphics, _)| !graphics.info().is_software))
}

#[cfg(feature = "sdl")]
fn open_sdl_pixels(request: &Request) -> Result<PixelWindow, GraphicsError> {
    let options = window_options(request).ok_or(GraphicsError::Invalid("a window has no size".into()))?;
    let (window, surface) = oxops_platform_sdl::SdlWindow::for_pixels(&options)?;
    Ok((Box::new(window), surface))
}

#[cfg(feature = "sdl")]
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
