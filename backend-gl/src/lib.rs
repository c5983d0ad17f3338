//! The OpenGL 3.3, OpenGL ES 3.0 and WebGL2 renderer of oxops.
//!
//! The renderer that [`open`] starts translates a [`Frame`](oxops_port::graphics::Frame) into calls on
//! a context that the platform supplies. It knows no game and no window system.
//!
//! Every kind of context gets the same calls; only the shaders' dialect differs. What a browser does otherwise,
//! which is finding the functions and the window's framebuffer, is in `webgl.rs`, in place of `native.rs`.
//!
//! OpenGL counts rows from the bottom, and the port from the top. naga's shaders turn the picture upside
//! down, so row 0 of every texture and target is its top, and rectangles need no conversion. Two things
//! pay for that: the winding is reversed, and the copy to the window turns the picture back.
//!
//! # Safety
//!
//! Every GL call needs a current context. [`GlSurface`](oxops_port::graphics::GlSurface) promises one
//! until it says that it is lost, and every object here holds the surface alive and cannot leave its thread.
//! Sizes and ranges have been checked by [`Validated`](oxops_port::graphics::Validated), outside which
//! this renderer cannot be had.

#![allow(unsafe_code, reason = "OpenGL is a C interface")]

mod context;
mod draw;
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
#[cfg_attr(target_family = "wasm", path = "webgl.rs")]
mod entry;
mod mesh;
mod pipeline;
mod present;
mod renderer;
mod state;
mod target;
mod texture;

pub use entry::open;
