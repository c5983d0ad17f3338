//! What passes draw into: a texture's layers, with a depth buffer and perhaps a multisample buffer.

use std::rc::Rc;

use glow::{COLOR_ATTACHMENT0, DRAW_FRAMEBUFFER, FRAMEBUFFER, HasContext, READ_FRAMEBUFFER, RENDERBUFFER};
use oxops_port::graphics::{Clear, GraphicsError, Pass, Pixels, Rect, Size, TargetDesc};

use crate::context::{Gl, Object};
use crate::texture::{Texture, signed};

pub(crate) struct Target {
    pub(crate) desc: TargetDesc,
    /// One for each layer of the texture.
    layers: Vec<Object<glow::Framebuffer>>,
    /// With several samples, what is drawn to in place of the one layer.
    multisampled: Option<(Object<glow::Framebuffer>, Object<glow::Renderbuffer>)>,
    _depth: Object<glow::Renderbuffer>,
}

impl Target {
    /// Makes a target and its texture, transparent black.
    pub(crate) fn new(gl: &Rc<Gl>, desc: TargetDesc) -> Result<(Self, Texture), GraphicsError> {
        let texture = Texture::for_target(gl, desc.size, desc.layers)?;
        let samples = Some(desc.samples.min(gl.limit(glow::MAX_SAMPLES))).filter(|&count| count > 1);
        let samples = samples.map(|count| 1 << count.ilog2());
        let depth = renderbuffer(gl, glow::DEPTH_COMPONENT24, desc.size, samples)?;
        let layer = |layer| {
            framebuffer(gl, samples.is_none().then_some(&depth), || {
                // SAFETY: the context is current, and the texture has this layer.
                unsafe {
                    gl.framebuffer_texture_layer(
                        FRAMEBUFFER,
                        COLOR_ATTACHMENT0,
                        Some(*texture.name),
                        0,
                        layer,
                    )
                }
            })
        };
        let layers = (0..desc.layers as i32).map(layer).collect::<Result<_, _>>()?;
        let mut multisampled = None;
        if samples.is_some() {
            let colour = renderbuffer(gl, glow::RGBA8, desc.size, samples)?;
            multisampled =
                Some((framebuffer(gl, Some(&depth), || attach(gl, COLOR_ATTACHMENT0, &colour))?, colour));
        }
        Ok((Self { desc, layers, multisampled, _depth: depth }, texture))
    }

    /// Directs drawing here, and clears what the pass asks for.
    pub(crate) fn begin(&self, gl: &Gl, pass: &Pass) {
        let framebuffer =
            self.multisampled.as_ref().map_or(&self.layers[pass.layer as usize], |(drawn, _)| drawn);
        let [x, y, width, height] = signed(pass.viewport);
        // SAFETY: the context is current.
        unsafe {
            gl.bind_framebuffer(FRAMEBUFFER, Some(**framebuffer));
            gl.viewport(x, y, width, height);
        }
        clear(gl, pass.viewport, pass.clear, pass.clear_colour);
    }

    /// Brings the texture up to date with what the pass drew.
    pub(crate) fn end(&self, gl: &Gl, pass: &Pass) {
        if let Some((drawn, _)) = &self.multisampled {
            let [x, y, width, height] = signed(pass.viewport);
            let corners = [x, y, x + width, y + height];
            blit(gl, (**drawn, corners), (Some(*self.layers[0]), corners), glow::NEAREST);
        }
    }

    /// Stretches layer 0 over the window, turning it the right way up.
    pub(crate) fn copy_to_window(&self, gl: &Gl, window: Size) {
        let [.., width, height] = signed(window.into());
        let source = (*self.layers[0], signed(self.desc.size.into()));
        blit(gl, source, (gl.window(), [0, height, width, 0]), glow::LINEAR);
    }

    /// Waits for layer 0 and returns it.
    pub(crate) fn read(&self, gl: &Gl) -> Pixels {
        let mut rgba = vec![0; self.desc.size.rgba_len()];
        let [x, y, width, height] = signed(self.desc.size.into());
        // SAFETY: the context is current, and the vector has room for the whole picture.
        unsafe {
            gl.bind_framebuffer(READ_FRAMEBUFFER, Some(*self.layers[0]));
            let into = glow::PixelPackData::Slice(Some(&mut rgba));
            gl.read_pixels(x, y, width, height, glow::RGBA, glow::UNSIGNED_BYTE, into);
        }
        Pixels { size: self.desc.size, rgba }
    }
}

fn renderbuffer(
    gl: &Rc<Gl>,
    format: u32,
    size: Size,
    samples: Option<i32>,
) -> Result<Object<glow::Renderbuffer>, GraphicsError> {
    let buffer = gl.make()?;
    let [.., width, height] = signed(size.into());
    // SAFETY: the context is current.
    unsafe {
        gl.bind_renderbuffer(RENDERBUFFER, Some(*buffer));
        gl.renderbuffer_storage_multisample(RENDERBUFFER, samples.unwrap_or(0), format, width, height);
    }
    Ok(buffer)
}

fn attach(gl: &Gl, attachment: u32, buffer: &Object<glow::Renderbuffer>) {
    // SAFETY: the context is current.
    unsafe { gl.framebuffer_renderbuffer(FRAMEBUFFER, attachment, RENDERBUFFER, Some(**buffer)) }
}

/// A cleared framebuffer of `depth` and whatever `attach_colour` attaches.
fn framebuffer(
    gl: &Rc<Gl>,
    depth: Option<&Object<glow::Renderbuffer>>,
    attach_colour: impl FnOnce(),
) -> Result<Object<glow::Framebuffer>, GraphicsError> {
    let framebuffer = gl.make()?;
    // SAFETY: the context is current.
    unsafe { gl.bind_framebuffer(FRAMEBUFFER, Some(*framebuffer)) };
    attach_colour();
    if let Some(depth) = depth {
        attach(gl, glow::DEPTH_ATTACHMENT, depth);
    }
    // SAFETY: the context is current.
    let status = unsafe { gl.check_framebuffer_status(FRAMEBUFFER) };
    if status != glow::FRAMEBUFFER_COMPLETE {
        return Err(GraphicsError::Driver(format!("a render target is incomplete (status {status:#06x})")));
    }
    clear(gl, everything(gl), Clear::ALL, [0.0; 4]);
    Ok(framebuffer)
}

/// A scissor rectangle that cuts nothing off.
fn everything(gl: &Gl) -> Rect {
    let side = gl.limit(glow::MAX_RENDERBUFFER_SIZE);
    Rect::new(0, 0, side, side)
}

/// Limits all that follows to `area`. The scissor test is always on.
pub(crate) fn scissor(gl: &Gl, area: Rect) {
    let [x, y, width, height] = signed(area);
    // SAFETY: the context is current.
    unsafe { gl.scissor(x, y, width, height) }
}

fn clear(gl: &Gl, area: Rect, what: Clear, [red, green, blue, alpha]: [f32; 4]) {
    let bit = |part, bit| if what.contains(part) { bit } else { 0 };
    let bits = bit(Clear::COLOUR, glow::COLOR_BUFFER_BIT) | bit(Clear::DEPTH, glow::DEPTH_BUFFER_BIT);
    scissor(gl, area);
    // SAFETY: the context is current.
    unsafe {
        gl.depth_mask(true);
        gl.clear_color(red, green, blue, alpha);
        // A browser warns of every call that clears nothing.
        if bits != 0 {
            gl.clear(bits);
        }
    }
}

/// Copies colour between two framebuffers, each with two opposite corners. `None` is the default one.
fn blit(
    gl: &Gl,
    from: (glow::Framebuffer, [i32; 4]),
    to: (Option<glow::Framebuffer>, [i32; 4]),
    filter: u32,
) {
    let ((source, a), (destination, b)) = (from, to);
    // SAFETY: the context is current.
    unsafe {
        gl.bind_framebuffer(READ_FRAMEBUFFER, Some(source));
        gl.bind_framebuffer(DRAW_FRAMEBUFFER, destination);
        gl.disable(glow::SCISSOR_TEST);
        gl.blit_framebuffer(a[0], a[1], a[2], a[3], b[0], b[1], b[2], b[3], glow::COLOR_BUFFER_BIT, filter);
        gl.enable(glow::SCISSOR_TEST);
    }
}
