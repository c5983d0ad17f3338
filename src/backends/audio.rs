//! The sound output that `audio.backend` names, with the mixer in front of it.

use oxops_backend_audio::{Fallback, MakeOutput, Mixer};
use oxops_config::Config;
use oxops_port::audio::{Audio, NullOutput, Output};

use crate::plugins::Plugins;

/// The outputs that were compiled in, in the order that `auto` tries them.
const OUTPUTS: &[(&str, MakeOutput)] = &[
    #[cfg(feature = "cpal")]
    ("cpal", || Box::<oxops_backend_audio::CpalOutput>::default()),
    #[cfg(feature = "sdl")]
    ("sdl", || Box::<oxops_platform_sdl::SdlOutput>::default()),
];

/// Opens the sound. Without a device it says so in one line, and is silent until there is one.
pub(crate) fn open(config: &Config, plugins: &Plugins) -> Box<dyn Audio> {
    let name = config.audio.backend.as_str();
    let output = output(name).map_or_else(|| from_plugin(name, plugins), Ok).unwrap_or_else(|why| {
        tracing::warn!("no sound: this oxops has no output called `{name}` (see `audio.backend`), and {why}");
        Box::new(NullOutput)
    });
    let mixer = Mixer::new(output);
    if let Some(problem) = mixer.problem() {
        tracing::warn!("no sound: cannot open a sound device: {problem}");
    }
    Box::new(mixer)
}

/// If the plugin fails later, the usual output takes over.
fn from_plugin(name: &str, plugins: &Plugins) -> Result<Box<dyn Output>, String> {
    let plugin = plugins.backend(name).map_err(|error| error.to_string())?;
    let spare = output("auto").unwrap_or_else(|| Box::new(NullOutput));
    plugin.output(spare).ok_or_else(|| "the plugin of that name is no sound output".into())
}

/// The output of that name, not yet started, if it was compiled in.
fn output(name: &str) -> Option<Box<dyn Output>> {
    if name == "null" { Some(Box::new(NullOutput)) } else { Some(Box::new(device(name)?)) }
}

/// The same, of those that play on a device.
pub(crate) fn device(name: &str) -> Option<Fallback> {
    let named = OUTPUTS.iter().filter(|(id, _)| name == *id || name == "auto");
    let outputs: Vec<_> = named.map(|&(_, make)| make).collect();
    (!outputs.is_empty()).then(|| Fallback::new(outputs))
}
