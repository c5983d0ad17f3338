//! The sound output that `audio.backend` names, with the mixer in front of it.

use oxops_backend_audio::Mixer;
use oxops_config::Config;
use oxops_port::audio::{Audio, NullOutput, Output};

use crate::{Platform, Plugins};

/// Opens the sound. Without a device it says so in one line, and is silent until there is one.
pub(crate) fn open(config: &Config, platform: &dyn Platform, plugins: &Plugins) -> Box<dyn Audio> {
    let name = config.audio.backend.as_str();
    let own = if name == "null" { Some(Box::new(NullOutput) as _) } else { platform.output(name) };
    let output = own.map_or_else(|| from_plugin(name, platform, plugins), Ok).unwrap_or_else(|why| {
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
fn from_plugin(name: &str, platform: &dyn Platform, plugins: &Plugins) -> Result<Box<dyn Output>, String> {
    let plugin = plugins.backend(name).map_err(|error| error.to_string())?;
    let spare = platform.output("auto").unwrap_or_else(|| Box::new(NullOutput));
    plugin.output(spare).ok_or_else(|| "the plugin of that name is no sound output".into())
}
