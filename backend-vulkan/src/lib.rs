//! The Vulkan renderer of oxops.
//!
//! The renderer that [`open`] starts translates a [`Frame`](oxops_port::graphics::Frame) into commands.
//! It knows no game and no window system. It needs Vulkan 1.0 and no optional feature, works on
//! portability subsets, and loads the library at run time, so a machine without Vulkan gets an error and
//! not a program that cannot start.
//!
//! # A frame
//!
//! Two command buffers take turns. Uploads are recorded into the open one as they are asked for, through
//! staging buffers. `render` then copies the frame's data into that turn's stream buffer, records the
//! passes, draws the result to the window and submits, all on one queue. In a window, a frame begins
//! with a wait for the one before it and for an image to draw to; without one, only for the submission before
//! last. The queue is drained only to read pixels, replace the swapchain, and close.
//!
//! # Safety
//!
//! Every handle has one owner that destroys it and holds the device alive. An owner that recorded
//! commands may name is *retired*, not dropped: it goes when that submission's fence is signalled. Sizes
//! and ranges have been checked by [`Validated`](oxops_port::graphics::Validated), outside which this
//! renderer cannot be had.

#![allow(unsafe_code, reason = "Vulkan is a C interface")]

mod adapter;
mod bindings;
mod device;
mod error;
mod frames;
mod instance;
mod memory;
mod pipeline;
mod present;
mod record;
mod render_pass;
mod renderer;
mod stream;
mod swapchain;
mod target;
mod texture;
mod transfer;

pub use renderer::open;
