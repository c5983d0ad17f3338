//! The picture: drawn into the front end's framebuffer with its context, or handed over as pixels.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::ptr::{self, NonNull};
use std::rc::Rc;

use libretro_core::{Environment, GameGeometry, HwRenderConfig, Runtime, bounded_game_geometry};
use oxops_frontend::Renderer;
use oxops_frontend::port::graphics::{GlSurface, GraphicsError, NullGraphics, PixelSurface, Size, Validated};
use oxops_frontend::port::window::MemoryWindow;

use crate::options::{self, MAX_SIZE};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Software,
    /// The front end has promised a context. It makes one only after the game has loaded.
    AwaitingContext,
    Gl,
}

pub(crate) struct Video {
    pub(crate) size: Cell<Size>,
    mode: Cell<Mode>,
    /// Counts the contexts. The objects of an earlier one are gone, and their names may be the front end's now.
    context: Cell<u32>,
    /// The way to the front end, during a call from it.
    runtime: Cell<Option<NonNull<Runtime<'static>>>>,
    /// The last software picture, as XRGB.
    pixels: RefCell<Vec<u32>>,
    /// The size of this frame's picture, once there is one.
    drawn: Cell<Option<Size>>,
    /// That of the last one that was handed over, while it is still there.
    shown: Cell<Option<Size>>,
    /// Whether the front end takes a null picture to mean the last one again.
    can_dupe: bool,
}

pub(crate) fn geometry(size: Size) -> GameGeometry {
    bounded_game_geometry(size.width, size.height, MAX_SIZE.width, MAX_SIZE.height)
}

impl Video {
    /// Asks for a context, unless the options say not to.
    pub(crate) fn negotiate(env: &mut Environment) -> Self {
        // The front end's favourite goes first. RetroArch's `gl` driver grants a core context too, and then cannot start.
        let contexts = [
            HwRenderConfig::opengl_core(3, 3),
            HwRenderConfig::opengles3().with_version(3, 0),
            HwRenderConfig::opengl(),
        ];
        let contexts = contexts.map(|context| context.with_bottom_left_origin(true));
        let has_gl = !options::wants_software(env) && env.set_hw_render_from_candidates(&contexts).is_some();
        Self {
            size: options::size(env).into(),
            mode: if has_gl { Mode::AwaitingContext } else { Mode::Software }.into(),
            context: 0.into(),
            runtime: None.into(),
            pixels: RefCell::default(),
            drawn: None.into(),
            shown: None.into(),
            can_dupe: env.can_dupe_frames() == Some(true),
        }
    }

    /// There is a new context, whether or not the end of the last was announced.
    pub(crate) fn begin_context(&self) {
        self.context.set(self.context.get() + 1);
        self.mode.set(Mode::Gl);
        self.shown.set(None);
    }

    /// The context is about to go. Until this call of the front end's returns, objects can still be deleted.
    pub(crate) fn end_context(&self) {
        self.mode.set(Mode::AwaitingContext);
        self.shown.set(None);
    }

    pub(crate) fn is_software(&self) -> bool {
        self.mode.get() == Mode::Software
    }

    pub(crate) fn can_draw(&self) -> bool {
        self.mode.get() != Mode::AwaitingContext
    }

    /// The renderer to open just now, unless it is the software one.
    pub(crate) fn renderer(&self) -> Option<Renderer> {
        match self.mode.get() {
            Mode::Software => None,
            Mode::AwaitingContext => Some(Renderer::Other(|_| {
                let nothing = Validated::new(Box::new(NullGraphics::default()));
                Ok((nothing, Some(Box::new(MemoryWindow::new(Size::default())))))
            })),
            Mode::Gl => Some(Renderer::Gl(oxops_backend_gl::open)),
        }
    }

    /// Lets the surface reach the front end during `work`.
    pub(crate) fn with_runtime<T>(&self, runtime: &Runtime, work: impl FnOnce() -> T) -> T {
        struct Loan<'a>(&'a Video);
        impl Drop for Loan<'_> {
            fn drop(&mut self) {
                self.0.runtime.set(None);
            }
        }
        self.runtime.set(Some(NonNull::from(runtime).cast()));
        let _loan = Loan(self);
        work()
    }

    fn ask<T>(&self, question: impl FnOnce(&Runtime) -> Option<T>) -> Option<T> {
        // SAFETY: the pointer is there only while `with_runtime` borrows what it points at.
        question(unsafe { self.runtime.get()?.as_ref() })
    }

    /// Hands over this frame's picture or, if there is none, has the last shown again.
    pub(crate) fn present(&self, runtime: &Runtime) {
        let drawn = self.drawn.take();
        self.shown.set(drawn.or(self.shown.get()));
        match if self.can_dupe { drawn } else { self.shown.get() } {
            Some(Size { width, height }) if self.is_software() => {
                let pitch = width as usize * size_of::<u32>();
                runtime.video_refresh_frame(&self.pixels.borrow(), width, height, pitch);
            }
            Some(Size { width, height }) => runtime.video_refresh_hw(width, height, 0),
            None if self.can_dupe => {
                runtime.video_refresh_dupe(self.size.get().width, self.size.get().height)
            }
            None => {}
        }
    }
}

pub(crate) struct Surface {
    video: Rc<Video>,
    context: u32,
}

impl Surface {
    pub(crate) fn new(video: Rc<Video>) -> Self {
        Self { context: video.context.get(), video }
    }
}

impl GlSurface for Surface {
    fn load(&self, name: &str) -> *const c_void {
        self.video.ask(|runtime| runtime.hw_proc_address(name).ok()).unwrap_or(ptr::null())
    }

    fn size(&self) -> Option<Size> {
        Some(self.video.size.get())
    }

    fn set_vsync(&mut self, _: bool) {}

    fn swap(&mut self) {
        self.video.drawn.set(self.size());
    }

    fn framebuffer(&self) -> u32 {
        self.video.ask(|runtime| runtime.current_framebuffer()).unwrap_or(0)
    }

    fn is_lost(&self) -> bool {
        self.context != self.video.context.get()
    }
}

impl PixelSurface for Surface {
    fn show(&mut self, size: Size, rgba: &[u8]) -> Result<(), GraphicsError> {
        let video = &self.video;
        let mut pixels = video.pixels.borrow_mut();
        pixels.clear();
        pixels.extend(rgba.as_chunks().0.iter().map(|&pixel| u32::from_be_bytes(pixel) >> 8));
        video.drawn.set(Some(size));
        Ok(())
    }
}
