//! A renderer for oxops that needs no graphics API: `graphics.renderer = "software"`.
//!
//! It has no shaders, so it draws each pipeline by its plain kind. A pass is drawn in two steps, each shared
//! among threads. First `geometry` turns runs of draws into triangles on the screen, sorted into bands of
//! rows. Then `raster` fills each band with its triangles, in the order in which they were drawn. No two
//! threads touch one pixel, so the picture does not depend on their number.
//!
//! It filters like a graphics card, but has neither MSAA nor anisotropic filtering.
//!
//! ```toml
//! [plugin.software]
//! threads = 4    # the default is one for each core
//! ```

#![forbid(unsafe_code)]

mod geometry;
mod pass;
mod raster;
mod renderer;
mod resources;
mod texture;

use std::num::NonZeroUsize;

use oxops_plugin_sdk::graphics::Renderer;
use oxops_plugin_sdk::port::graphics::{Graphics, GraphicsError, PixelSurface};
use oxops_plugin_sdk::{Error, Host, Plugin, export_plugin};

use self::renderer::SoftwareRenderer;

/// More threads than this only wait for each other.
const MAX_THREADS: usize = 32;

struct Software {
    threads: usize,
}

impl Plugin for Software {
    const ID: &str = "software";
    const ABOUT: &str = "Draws on the CPU, with no graphics API";

    fn new(host: &Host) -> Result<Self, Error> {
        let threads = host.setting::<NonZeroUsize>("threads")?.or(std::thread::available_parallelism().ok());
        Ok(Self { threads: threads.map_or(1, NonZeroUsize::get).min(MAX_THREADS) })
    }
}

impl Renderer for Software {
    fn open(&self, surface: Option<Box<dyn PixelSurface>>) -> Result<Box<dyn Graphics>, GraphicsError> {
        Ok(Box::new(SoftwareRenderer::new(self.threads, surface)))
    }
}

export_plugin!(Software: graphics);

#[cfg(test)]
mod tests {
    use oxops_plugin_sdk::port::conformance;
    use oxops_plugin_sdk::port::graphics::Validated;

    use super::*;

    #[test]
    fn passes_the_conformance_suite_with_one_thread_or_many() {
        for threads in [1, 3] {
            let failures =
                conformance::run(&mut Validated::new(Box::new(SoftwareRenderer::new(threads, None))));
            assert!(failures.is_empty(), "with {threads} threads: {failures:#?}");
        }
    }
}
