//! The traits that a platform supplies to oxops, their plain data, and in-memory stand-ins.
//!
//! Everything that the engine needs from outside is a trait here. A back end implements one of them and knows
//! nothing of the game; the game knows nothing of any back end. The stand-ins need no hardware, so running
//! headless is the ordinary case.
//!
//! | trait | supplies | stand-in |
//! | --- | --- | --- |
//! | [`window::Window`] | keys, the mouse, touches, text, suspension and the picture's size | [`window::MemoryWindow`] |
//! | [`graphics::Graphics`] | a renderer | [`graphics::NullGraphics`] |
//! | [`audio::Audio`] | a decoder and mixer | [`audio::MemoryAudio`] |
//! | [`audio::Output`] | a sound device | [`audio::MemoryOutput`], [`audio::NullOutput`] |
//! | [`gamepad::Gamepads`] | pads and rumble | [`gamepad::MemoryGamepads`] |
//! | [`files::FileSystem`] | folders to read and write | [`files::MemoryFiles`] |
//! | [`datagram::Network`] | sockets; perhaps [invites](datagram::Invites) and [nearby servers](datagram::Discovery) | [`datagram::MemoryNetwork`] |
//! | [`clock::Clock`] | time | [`clock::ManualClock`] |
//! | [`tasks::Tasks`] | background work | [`tasks::InlineTasks`] |
//! | [`fonts::Fonts`] | font files | [`fonts::MemoryFonts`] |
//!
//! `oxops-backend-std` has the operating system's version of the last five.
//!
//! # A new platform
//!
//! A platform supplies a window, and the surface through which a renderer reaches it:
//! [`graphics::GlSurface`], [`graphics::VulkanSurface`] or, for the software renderer,
//! [`graphics::PixelSurface`]. So the least port is three functions:
//!
//! ```
//! use oxops_port::graphics::{GraphicsError, PixelSurface, Size};
//! use oxops_port::window::{Event, Window};
//!
//! struct Keypad(std::sync::mpsc::Receiver<Event>);
//!
//! impl Window for Keypad {
//!     fn poll_event(&mut self) -> Option<Event> {
//!         self.0.try_recv().ok()
//!     }
//!
//!     fn size(&self) -> Size {
//!         Size::new(320, 240)
//!     }
//! }
//!
//! struct Framebuffer(Vec<u8>);
//!
//! impl PixelSurface for Framebuffer {
//!     fn show(&mut self, _size: Size, rgba: &[u8]) -> Result<(), GraphicsError> {
//!         rgba.clone_into(&mut self.0);
//!         Ok(())
//!     }
//! }
//! ```
//!
//! # A new renderer
//!
//! A renderer implements [`graphics::Graphics`] and passes [`conformance::run`]. One that has shaders compiles
//! the WGSL that it is given, for which the feature `wgsl` adds `graphics::Shader`. One that has none draws
//! the three plain kinds of [`pipelines`].
//!
//! # What later releases may change
//!
//! - A trait gains only methods that have a default, so an implementation keeps compiling.
//! - Events, keys, buttons and errors gain variants, and are marked `non_exhaustive`.
//! - Whatever is `repr(C)`, and the number of each variant, stays as it is, because plugins share them.
//! - The engine may draw with new pipelines, and each names a plain kind to stand in for it.

#![forbid(unsafe_code)]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

pub mod audio;
pub mod clock;
pub mod conformance;
pub mod datagram;
pub mod files;
pub mod fonts;
pub mod gamepad;
pub mod graphics;
pub mod pipelines;
pub mod tasks;
pub mod window;
