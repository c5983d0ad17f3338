//! The sound outputs that `audio.backend` can name.

use oxops_backend_audio::{Fallback, MakeOutput};

/// The outputs that were compiled in, in the order that `auto` tries them.
const OUTPUTS: &[(&str, MakeOutput)] = &[
    #[cfg(feature = "cpal")]
    ("cpal", || Box::<oxops_backend_audio::CpalOutput>::default()),
    #[cfg(feature = "sdl")]
    ("sdl", || Box::<oxops_platform_sdl::SdlOutput>::default()),
];

/// The output of that name, not yet started, if it was compiled in.
pub(crate) fn device(name: &str) -> Option<Fallback> {
    let named = OUTPUTS.iter().filter(|(id, _)| name == *id || name == "auto");
    let outputs: Vec<_> = named.map(|&(_, make)| make).collect();
    (!outputs.is_empty()).then(|| Fallback::new(outputs))
}
