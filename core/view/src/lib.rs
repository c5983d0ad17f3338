//! A world in, a frame and sound commands out.

#![forbid(unsafe_code)]

mod area;
mod canvas;
mod colour;
mod frame;
mod gpu;
mod renderer;
mod text;

pub use area::Area;
pub use canvas::Canvas;
pub use colour::Colour;
pub use gpu::Texture;
pub use renderer::{FrameStats, Quality, Renderer};
pub use text::TextStyle;
