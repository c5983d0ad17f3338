//! A platform for tests.

use std::cell::RefCell;
use std::ffi::c_void;
use std::rc::Rc;
use std::sync::Arc;

use oxops_frontend::{Display, Game, Linked, Platform, Renderer, bundle};
use oxops_port::audio::{MemoryOutput, Output, PREFERRED_RATE};
use oxops_port::clock::{Clock, ManualClock};
use oxops_port::files::{FileSystem, MemoryFiles, UserFolders};
use oxops_port::graphics::{
    GlSurface, GraphicsError, NullGraphics, PixelSurface, Size, Validated, VulkanSurface,
};
use oxops_port::window::{MemoryWindow, Window};
use oxops_sim::TICK;

/// A machine with no operating system. Clones share everything.
#[derive(Clone)]
pub(crate) struct Board {
    /// The kinds of surface that its one display has.
    surfaces: &'static [&'static str],
    /// The kinds that have been used, in order and without repeats.
    pub(crate) used: Rc<RefCell<Vec<&'static str>>>,
    pub(crate) window: MemoryWindow,
    pub(crate) speaker: MemoryOutput,
    clock: ManualClock,
    pub(crate) files: MemoryFiles,
}

impl Board {
    pub(crate) fn new(surfaces: &'static [&'static str]) -> Self {
        let (used, clock, files) = Default::default();
        let (window, speaker) = (MemoryWindow::new(Size::new(64, 48)), MemoryOutput::new(PREFERRED_RATE));
        Self { surfaces, used, window, speaker, clock, files }
    }

    fn note(&self, kind: &'static str) {
        let mut used = self.used.borrow_mut();
        used.push(kind);
        used.dedup();
    }

    fn window(&self) -> Box<dyn Window> {
        Box::new(self.window.clone())
    }

    pub(crate) fn frames(&self, game: &mut Game, count: u32) {
        for _ in 0..count {
            self.clock.sleep(TICK);
            game.frame().unwrap();
        }
    }
}

impl PixelSurface for Board {
    fn show(&mut self, _: Size, _: &[u8]) -> Result<(), GraphicsError> {
        self.note("pixels");
        Ok(())
    }
}

impl GlSurface for Board {
    fn load(&self, _: &str) -> *const c_void {
        std::ptr::null()
    }

    fn size(&self) -> Option<Size> {
        None
    }

    fn set_vsync(&mut self, _: bool) {}

    fn swap(&mut self) {
        self.note("gl");
    }
}

impl VulkanSurface for Board {
    fn instance_extensions(&self) -> Result<Vec<String>, GraphicsError> {
        Ok(Vec::new())
    }

    fn create(&self, _: u64) -> Result<u64, GraphicsError> {
        self.note("vulkan");
        Ok(1)
    }

    fn size(&self) -> Option<Size> {
        None
    }
}

impl Platform for Board {
    fn displays(&self) -> Vec<Display> {
        let with = |display: Display, &kind| {
            let board = self.clone();
            match kind {
                "gl" => display.with_gl(move |_| Ok((board.window(), Box::new(board.clone())))),
                "vulkan" => display.with_vulkan(move |_| Ok((board.window(), Box::new(board.clone())))),
                _ => display.with_pixels(move |_| Ok((board.window(), Box::new(board.clone())))),
            }
        };
        vec![self.surfaces.iter().fold(Display::new("board"), with)]
    }

    fn clock(&self) -> Box<dyn Clock> {
        Box::new(self.clock.clone())
    }

    fn renderers(&self) -> Vec<(&'static str, Renderer)> {
        fn null() -> Validated {
            Validated::new(Box::new(NullGraphics::default()))
        }
        let vulkan =
            Renderer::Vulkan(|surface, _| surface.map(|it| it.create(0)).transpose().map(|_| null()));
        let gl = Renderer::Gl(|mut surface, _| {
            surface.swap();
            Ok(null())
        });
        vec![("vulkan", vulkan), ("gl", gl)]
    }

    fn output(&self, _: &str) -> Option<Box<dyn Output>> {
        Some(Box::new(self.speaker.clone()))
    }

    fn file_system(&self) -> Arc<dyn FileSystem> {
        Arc::new(self.files.clone())
    }

    fn user_folders(&self) -> Option<UserFolders> {
        Some(UserFolders { settings: "/settings".into(), data: "/data".into() })
    }

    fn linked_plugins(&self) -> Vec<Linked> {
        vec![bundle::SOFTWARE, bundle::COMPASS, bundle::LADDER, bundle::TACTICS]
    }
}
