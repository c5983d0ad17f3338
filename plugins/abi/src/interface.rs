//! The tables that add to the interface: HUD widgets and console commands.

use std::ffi::c_void;

use crate::{Buffer, Bytes, Commands, World};

declare! {
    constants {
        /// The name of `HudTable`.
        HUD_TABLE: &str = "oxops.hud/1";
        /// The name of `ConsoleTable`.
        CONSOLE_TABLE: &str = "oxops.console/1";

        /// What a text's x stands for: its left edge,
        ALIGN_LEFT: u32 = 0;
        /// its centre,
        ALIGN_CENTRE: u32 = 1;
        /// or its right edge.
        ALIGN_RIGHT: u32 = 2;
    }

    /// The screen, in pixels from the top left. Colours are 0xRRGGBBAA. Drawing more than 65536 shapes and
    /// bytes of text in a frame switches the plugin off.
    struct Canvas {
        /// The host's.
        context: *mut c_void,
        /// Pixels across.
        width: f32,
        /// Pixels down.
        height: f32,
        /// Fills a rectangle.
        fill: unsafe extern "C" fn(context: *mut c_void, x: f32, y: f32, width: f32, height: f32, colour: u32),
        /// Draws a line.
        line: unsafe extern "C" fn(context: *mut c_void, x0: f32, y0: f32, x1: f32, y1: f32, width: f32, colour: u32),
        /// Fills a circle.
        disc: unsafe extern "C" fn(context: *mut c_void, x: f32, y: f32, radius: f32, colour: u32),
        /// Writes text, `size` pixels high, with its top at y. Returns its width.
        text: unsafe extern "C" fn(context: *mut c_void, x: f32, y: f32, size: f32, align: u32, colour: u32, text: Bytes) -> f32,
    }

    /// Draws over the HUD.
    struct HudTable {
        /// The size of this struct.
        size: usize,
        /// Called once a frame, which may be several times in a tick or not at all.
        draw: unsafe extern "C" fn(plugin: *mut c_void, world: *const World, player: u32, canvas: *const Canvas),
    }

    /// Adds commands to the console.
    struct ConsoleTable {
        /// The size of this struct.
        size: usize,
        /// Writes the name of command `index`, or returns false if there are no more. A name is formed like an
        /// id, and a plugin has at most 256.
        name: unsafe extern "C" fn(plugin: *mut c_void, index: u32, name: *mut Buffer) -> bool,
        /// Runs one, with the rest of the line. What it writes to `answer` is shown.
        run: unsafe extern "C" fn(plugin: *mut c_void, name: Bytes, arguments: Bytes, world: *const World, commands: *const Commands, answer: *mut Buffer),
    }
}
