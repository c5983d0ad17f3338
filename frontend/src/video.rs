//! Opening the renderer that `graphics.renderer` names, with a window or without.

use anyhow::{Context, bail, ensure};
use oxops_config::Graphics as Settings;
use oxops_game::Video;
use oxops_plugin_host::{Origin, Problem, Table};
use oxops_port::graphics::{Graphics, Size, Validated};

use crate::plugins::SOFTWARE;
use crate::{Display, Opened, Platform, Plugins, Renderer, Request};

const AUTO: &str = "auto";
/// The default of `graphics.platform`. On a host that has no such display, it stands for the first.
const USUAL_DISPLAY: &str = "sdl";

type BuiltIn = (&'static str, Renderer);

/// The renderers that are compiled in or are plugins, and the displays that they can draw on.
pub struct Renderers<'a> {
    displays: Vec<Display>,
    built_in: Vec<BuiltIn>,
    debug: bool,
    plugins: &'a Plugins,
}

impl<'a> Renderers<'a> {
    pub(crate) fn new(platform: &dyn Platform, plugins: &'a Plugins) -> Self {
        let (displays, built_in) = (platform.displays(), platform.renderers());
        Self { displays, built_in, debug: platform.debugs_graphics(), plugins }
    }

    /// Opens the game's window.
    pub(crate) fn open_window(&self, settings: &Settings) -> anyhow::Result<Video> {
        let (graphics, window) = self.open(settings, Some(Size::new(settings.width, settings.height)))?;
        Ok(Video { graphics, window: window.context("the renderer has no window")? })
    }

    /// Opens a renderer that shows nothing and needs no display.
    pub fn open_offscreen(&self, settings: &Settings) -> anyhow::Result<Validated> {
        Ok(self.open(settings, None)?.0)
    }

    /// The ids of all that are known to be here, and of the one in the settings.
    pub fn ids(&self, settings: &Settings) -> Vec<String> {
        let mut ids: Vec<_> = self.built_in.iter().map(|&(id, _)| id.to_owned()).collect();
        ids.extend(self.plugins.backend_ids(Table::Graphics));
        if settings.renderer != AUTO && !ids.contains(&settings.renderer) {
            ids.push(settings.renderer.clone());
        }
        ids
    }

    /// Opens that renderer and no other, or the one that `auto` picks, with a small window or with none.
    pub fn probe(&self, id: &str, in_window: bool) -> anyhow::Result<Opened> {
        let request = Request { window: in_window.then_some(Size::new(320, 240)), ..Request::default() };
        let display = self.display(USUAL_DISPLAY)?;
        if id == AUTO { self.open_any(display, &request) } else { self.open_named(id, display, &request) }
    }

    /// Whether the renderer in the settings is a plugin that failed in its own code, and will be replaced.
    pub fn has_failed(&self, settings: &Settings) -> bool {
        let id = &settings.renderer;
        id != AUTO
            && self.built_in(id).is_none()
            && match self.plugins.backend(id) {
                Ok(plugin) => plugin.failure().is_some(),
                Err(error) => matches!(error.problem, Problem::Refused(_)),
            }
    }

    fn built_in(&self, id: &str) -> Option<Renderer> {
        self.built_in.iter().find(|(known, _)| *known == id).map(|&(_, renderer)| renderer)
    }

    fn display(&self, name: &str) -> anyhow::Result<&Display> {
        ensure!(!self.displays.is_empty(), "this build has no display: `Platform::displays` gives none");
        let id = name.trim().to_ascii_lowercase();
        let named = self.displays.iter().find(|display| display.id == id);
        named.or(self.displays.first().filter(|_| id == USUAL_DISPLAY)).with_context(|| {
            let choices: Vec<_> = self.displays.iter().map(|display| display.id).collect();
            format!("graphics.platform is `{id}`, and this build has no such platform; it has: {choices:?}")
        })
    }

    fn open(&self, settings: &Settings, window: Option<Size>) -> anyhow::Result<Opened> {
        let request = Request { window, fullscreen: settings.fullscreen, debug: self.debug };
        let display = self.display(if window.is_some() { &settings.platform } else { USUAL_DISPLAY })?;
        let opened = match settings.renderer.as_str() {
            AUTO => self.open_any(display, &request)?,
            id => match self.open_named(id, display, &request) {
                Err(error) if self.has_failed(settings) => {
                    tracing::warn!("falling back from the renderer `{id}`: {}", error.root_cause());
                    self.open_any(display, &request)?
                }
                outcome => outcome?,
            },
        };
        let info = opened.0.info();
        tracing::info!("renderer: {} on {}", info.id, info.device);
        Ok(opened)
    }

    /// The software renderer is the only one for a display that suits no other. For the rest it is the last
    /// resort, if it is linked in or the user has loaded it.
    fn open_any(&self, display: &Display, request: &Request) -> anyhow::Result<Opened> {
        let mut suited = self.built_in.clone();
        suited.retain(|(_, renderer)| request.window.is_none() || renderer.suits(display));
        if suited.is_empty() && request.window.is_some() {
            self.plugins.backend(SOFTWARE).with_context(|| {
                format!(
                    "the platform `{}` needs the plugin `{SOFTWARE}`: put its library beside the program, \
                     or `bundle::SOFTWARE` in `Platform::linked_plugins`",
                    display.id
                )
            })?;
            return self.open_named(SOFTWARE, display, request);
        }
        open_best(&suited, display, request).or_else(|error| {
            let mut loaded = self.plugins.loaded().iter();
            let is_loaded = loaded.any(|plugin| plugin.id() == SOFTWARE && plugin.failure().is_none());
            match self.plugins.loader().locate(SOFTWARE) {
                Ok(Origin::File(_)) if !is_loaded => {
                    bail!("{error:#}\n`--set graphics.renderer={SOFTWARE}` draws without a driver")
                }
                Err(_) if !is_loaded => return Err(error),
                _ => tracing::warn!("falling back to {SOFTWARE}, because {error}"),
            }
            self.open_named(SOFTWARE, display, request)
        })
    }

    fn open_named(&self, id: &str, display: &Display, request: &Request) -> anyhow::Result<Opened> {
        let opened = if let Some(renderer) = self.built_in(id) {
            if request.window.is_some()
                && !renderer.suits(display)
                && let Some(other) = self.displays.iter().find(|other| renderer.suits(other))
            {
                bail!("the renderer `{id}` needs graphics.platform to be `{}`", other.id);
            }
            renderer.open(display, request)
        } else {
            let plugin = self.plugins.backend(id).with_context(|| {
                let choices: String = self.built_in.iter().flat_map(|&(id, _)| [", ", id]).collect();
                format!("the renderer `{id}` (graphics.renderer) is not one of this build's (auto{choices})")
            })?;
            let open_pixels = |_| display.offer(&display.pixels, "window for pixels")?(request);
            request.window.map(open_pixels).transpose().and_then(|pixels| {
                let (window, surface) = pixels.unzip();
                Ok((plugin.open_graphics(surface)?, window))
            })
        };
        opened.with_context(|| format!("the renderer `{id}` (graphics.renderer) cannot start"))
    }
}

fn open_best(renderers: &[BuiltIn], display: &Display, request: &Request) -> anyhow::Result<Opened> {
    let has_hardware = |(_, renderer): &BuiltIn| {
        renderer.open(display, &Request::default()).is_ok_and(|(graphics, _)| !graphics.info().is_software)
    };
    let mut failures = Vec::new();
    for (index, (id, renderer)) in renderers.iter().enumerate() {
        match renderer.open(display, request) {
            // Linux often has a Vulkan that draws on the CPU beside a graphics card that has only OpenGL.
            Ok((graphics, Some(_)))
                if graphics.info().is_software && renderers[index + 1..].iter().any(has_hardware) =>
            {
                failures.push(format!("{id} would draw on the CPU ({})", graphics.info().device));
            }
            Ok(opened) => {
                if !failures.is_empty() {
                    tracing::warn!("falling back to {id}, because {}", failures.join(", and "));
                }
                return Ok(opened);
            }
            Err(error) => failures.push(format!("{id} cannot start: {error}")),
        }
    }
    if failures.is_empty() {
        bail!("this build has no renderer");
    }
    bail!("no renderer works here\n  {}", failures.join("\n  "))
}
