//! `oxops.hud/1`: widgets on the HUD.

use std::ffi::c_void;

use crate::abi::{self, Bytes};
use crate::export::Offer;
use crate::{Plugin, World, guard};

/// Draws over the HUD. It cannot change play, so it may keep what it likes in itself.
pub trait Hud: Plugin {
    /// Called once a frame, with the number of the player whose screen it is.
    fn draw(&self, world: &World, player: u32, canvas: &mut Canvas);
}

/// What the x of a text stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
#[non_exhaustive]
pub enum Align {
    /// Its left edge.
    Left = abi::ALIGN_LEFT,
    /// Its centre.
    Centre = abi::ALIGN_CENTRE,
    /// Its right edge.
    Right = abi::ALIGN_RIGHT,
}

/// The screen, in pixels from the top left. Colours are `0xRRGGBBAA`.
pub struct Canvas<'call>(pub(crate) &'call abi::Canvas);

impl Canvas<'_> {
    /// Its width and height.
    pub fn size(&self) -> [f32; 2] {
        [self.0.width, self.0.height]
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, [x, y]: [f32; 2], [width, height]: [f32; 2], colour: u32) {
        // SAFETY: a canvas cannot outlive the call that the host lent it for, or leave its thread.
        unsafe { (self.0.fill)(self.0.context, x, y, width, height, colour) }
    }

    /// Draws a line.
    pub fn line(&mut self, from: [f32; 2], to: [f32; 2], width: f32, colour: u32) {
        // SAFETY: as in `fill`.
        unsafe { (self.0.line)(self.0.context, from[0], from[1], to[0], to[1], width, colour) }
    }

    /// Fills a circle.
    pub fn disc(&mut self, [x, y]: [f32; 2], radius: f32, colour: u32) {
        // SAFETY: as in `fill`.
        unsafe { (self.0.disc)(self.0.context, x, y, radius, colour) }
    }

    /// Writes text, `size` pixels high, with its top at y. Returns its width.
    pub fn text(&mut self, [x, y]: [f32; 2], size: f32, align: Align, colour: u32, text: &str) -> f32 {
        // SAFETY: as in `fill`.
        unsafe { (self.0.text)(self.0.context, x, y, size, align as u32, colour, Bytes::text(text)) }
    }
}

#[doc(hidden)]
pub const fn offer<P: Hud>() -> Offer<P> {
    Offer::new(&const { abi::HudTable { size: size_of::<abi::HudTable>(), draw: draw::<P> } })
}

unsafe extern "C" fn draw<P: Hud>(
    plugin: *mut c_void,
    world: *const abi::World,
    player: u32,
    canvas: *const abi::Canvas,
) {
    // SAFETY: the host passes our instance, and lends the rest for this call.
    unsafe { guard::call(plugin, |plugin: &P| plugin.draw(&World(*world), player, &mut Canvas(&*canvas))) }
}
