//! The canvas's WebGL2 context, which the browser may take away and give back.

use std::cell::Cell;
use std::ffi::c_void;

use oxops_frontend::port::graphics::{GlSurface, GraphicsError, NullGraphics, Size, Validated};
use oxops_frontend::{Opened, Request};
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use crate::input::Tab;

#[wasm_bindgen(raw_module = "../video.js")]
extern "C" {
    fn context() -> WebGl2RenderingContext;
    #[wasm_bindgen(js_name = isLost)]
    fn is_lost() -> bool;
    #[wasm_bindgen(js_name = setFullscreen)]
    pub(crate) fn set_fullscreen(on: bool);
}

thread_local! {
    /// The canvas's pixels, and how many of them make a CSS pixel.
    pub(crate) static SIZE: Cell<(Size, f32)> = const { Cell::new((Size::new(1, 1), 1.0)) };
}

/// The canvas has another size or density.
#[wasm_bindgen]
pub fn resized(width: u32, height: u32, density: f32) {
    SIZE.set((Size::new(width, height), density));
}

/// While there is no context, the renderer is one that draws nothing.
pub(crate) fn open(request: &Request) -> Result<Opened, GraphicsError> {
    let is_shown = request.window.is_some();
    let graphics = if is_lost() {
        Validated::new(Box::new(NullGraphics::default()))
    } else {
        oxops_backend_gl::open(context(), Box::new(Canvas { is_shown }))?
    };
    set_fullscreen(request.fullscreen);
    Ok((graphics, is_shown.then(|| Box::new(Tab) as _)))
}

struct Canvas {
    is_shown: bool,
}

impl GlSurface for Canvas {
    fn load(&self, _: &str) -> *const c_void {
        std::ptr::null()
    }

    fn size(&self) -> Option<Size> {
        self.is_shown.then(|| SIZE.get().0)
    }

    fn set_vsync(&mut self, _: bool) {}

    fn swap(&mut self) {}

    fn is_lost(&self) -> bool {
        is_lost()
    }
}
