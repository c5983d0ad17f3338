//! Showing the finished frame in the window, and waiting for the turn of the next.

use glow::HasContext;
use oxops_port::graphics::FramePacer;

use crate::context::Gl;
use crate::target::Target;

pub(crate) struct Presenter {
    pacer: Option<Box<dyn FramePacer>>,
    /// What the last frame shown asked for.
    vsync: Option<bool>,
    /// Whether a frame has been shown since the last wait.
    is_in_flight: bool,
}

impl Presenter {
    pub(crate) fn new(gl: &Gl) -> Self {
        Self { pacer: gl.surface.borrow().pacer(), vsync: None, is_in_flight: false }
    }

    /// Waits for the frame in flight. Left alone, a driver queues as many as it likes.
    pub(crate) fn wait(&mut self, gl: &Gl) {
        // A browser does the waiting, before it asks for a frame.
        if !std::mem::take(&mut self.is_in_flight) || cfg!(target_family = "wasm") {
            return;
        }
        match &mut self.pacer {
            Some(pacer) if self.vsync == Some(true) => pacer.wait(),
            Some(_) => {}
            // Many drivers return from a swap at once, and wait for the display only when the next back buffer
            // is first drawn to.
            // SAFETY: the context is current, and every pass binds its own framebuffer.
            None => unsafe {
                gl.bind_framebuffer(glow::FRAMEBUFFER, gl.window());
                gl.clear(glow::COLOR_BUFFER_BIT);
            },
        }
        // SAFETY: the context is current.
        unsafe { gl.finish() }
    }

    /// Shows `screen`, if there is a window to be seen.
    pub(crate) fn show(&mut self, gl: &Gl, screen: &Target, vsync: bool) {
        let Some(window) = gl.surface.borrow().size() else {
            // SAFETY: the context is current.
            return unsafe { gl.flush() };
        };
        if self.vsync.replace(vsync) != Some(vsync) {
            gl.surface.borrow_mut().set_vsync(vsync && self.pacer.is_none());
        }
        screen.copy_to_window(gl, window);
        gl.surface.borrow_mut().swap();
        self.is_in_flight = true;
    }
}
