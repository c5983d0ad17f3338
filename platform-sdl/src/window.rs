//! The game's window.

use std::collections::VecDeque;

use oxops_port::graphics::{GlSurface, GraphicsError, PixelSurface, Rect, Size, VulkanSurface};
use oxops_port::window::{Event, Key, Window};
use sdl2::video::{FullscreenType, WindowBuilder};
use sdl2::{EventSubsystem, VideoSubsystem};

use crate::input::{self, Receiver};
use crate::keyboard::{self, Keyboard};
use crate::queue::{self, Queued};
use crate::surfaces::{Gl, Pixels, Vulkan};
use crate::video::{self, unavailable};
use crate::{placement, strings};

/// The least that the user can shrink the window to, in points.
const MIN_SIZE: Size = Size::new(160, 120);

/// How a window starts.
#[derive(Clone, Copy, Debug)]
pub struct WindowOptions<'a> {
    /// The caption.
    pub title: &'a str,
    /// The size while it is not fullscreen, in points of the desktop. It shrinks to fit a smaller desktop.
    pub size: Size,
    /// Whether it fills the desktop.
    pub fullscreen: bool,
}

/// A resizable window, made for one kind of renderer. It closes when both it and its surface have been
/// dropped; another can then be opened.
pub struct SdlWindow {
    window: sdl2::video::Window,
    events: EventSubsystem,
    mouse_captured: bool,
    mouse_is_finger: bool,
    keyboard: Keyboard,
    /// The size of a window that has only been fullscreen so far, and so has had no frame to make room for.
    unplaced: Option<Size>,
    text_input_area: Option<Rect>,
    pending: VecDeque<Event>,
    /// Whether the caller is partway through the events that one pump brought.
    draining: bool,
}

impl SdlWindow {
    /// Opens a window with an OpenGL 3.3 core context, or else OpenGL ES 3.0; a debug context if `debug`.
    pub fn for_gl(options: &WindowOptions, debug: bool) -> Result<(Self, Box<dyn GlSurface>), GraphicsError> {
        let video = video::on_display()?;
        Gl::with_either_api(&video, debug, || {
            let this = Self::open(&video, options, WindowBuilder::opengl)?;
            let surface = Gl::new(this.window.clone(), true)?;
            Ok((this, Box::new(surface) as _))
        })
    }

    /// Opens a window that Vulkan can present to.
    pub fn for_vulkan(options: &WindowOptions) -> Result<(Self, Box<dyn VulkanSurface>), GraphicsError> {
        let this = Self::open(&video::on_display()?, options, WindowBuilder::vulkan)?;
        let surface = Vulkan(this.window.clone());
        Ok((this, Box::new(surface)))
    }

    /// Opens a window that shows pictures from memory.
    pub fn for_pixels(options: &WindowOptions) -> Result<(Self, Box<dyn PixelSurface>), GraphicsError> {
        let this = Self::open(&video::on_display()?, options, |builder| builder)?;
        let surface = Pixels(this.window.clone());
        Ok((this, Box::new(surface)))
    }

    fn open(
        video: &VideoSubsystem,
        options: &WindowOptions,
        prepare: fn(&mut WindowBuilder) -> &mut WindowBuilder,
    ) -> Result<Self, GraphicsError> {
        let size = placement::first_size(video, options.size);
        let mut builder = video.window(options.title, size.width, size.height);
        prepare(builder.position_centered().resizable().allow_highdpi());
        if options.fullscreen {
            builder.fullscreen_desktop();
        }
        let mut window = builder.build().map_err(unavailable("the window did not open"))?;
        note(window.set_minimum_size(MIN_SIZE.width, MIN_SIZE.height));
        let events = video.sdl().event().map_err(unavailable("SDL's events did not start"))?;
        if !options.fullscreen {
            // X11 tells of the frame by an event.
            queue::pump(&events);
            let (width, height) = window.size();
            note(placement::keep_on_desktop(&mut window, Size::new(width, height)));
        }
        // SDL starts with it on, and an input method would then swallow the movement keys.
        video.text_input().stop();
        Ok(Self {
            window,
            events,
            mouse_captured: false,
            mouse_is_finger: video::mouse_is_finger(),
            keyboard: Keyboard::default(),
            unplaced: options.fullscreen.then_some(size),
            text_input_area: None,
            pending: VecDeque::new(),
            draining: false,
        })
    }

    fn video(&self) -> &VideoSubsystem {
        self.window.subsystem()
    }

    /// Moves all that has happened since the last call to `pending`.
    fn gather(&mut self) {
        queue::pump(&self.events);
        let receiver = Receiver {
            window_id: self.window.id(),
            mouse_captured: self.mouse_captured,
            scale: self.scale_factor(),
            size: [self.size().width as f32, self.size().height as f32],
            mouse_is_finger: self.mouse_is_finger,
        };
        let Self { events, keyboard, pending, .. } = self;
        while let Some(queued) = queue::take_for_window(events) {
            if !matches!(queued, Queued::Text(_)) {
                keyboard.finish_text(pending);
            }
            match queued {
                Queued::Text(piece) => keyboard.add_text(&piece),
                Queued::Editing(text, start, length) => {
                    pending.extend(keyboard.compose(&text, start, length))
                }
                Queued::File(name) => pending.push_back(Event::FileDropped(strings::path(name))),
                Queued::Other(event) => pending.extend(input::translate(event, receiver, keyboard)),
            }
        }
        keyboard.finish_text(pending);
    }
}

/// Logs a request that the desktop turned down; the game goes on without it.
fn note(outcome: Result<(), impl std::fmt::Display>) {
    if let Err(reason) = outcome {
        tracing::warn!("the window refused a request: {reason}");
    }
}

impl Window for SdlWindow {
    fn poll_event(&mut self) -> Option<Event> {
        // One pump for each run of events, or a fast mouse could keep the caller here for ever.
        if !std::mem::replace(&mut self.draining, true) {
            self.gather();
        }
        let event = self.pending.pop_front();
        self.draining = event.is_some();
        event
    }

    fn size(&self) -> Size {
        let is_vulkan =
            self.window.window_flags() & sdl2::sys::SDL_WindowFlags::SDL_WINDOW_VULKAN as u32 != 0;
        let (width, height) =
            if is_vulkan { self.window.vulkan_drawable_size() } else { self.window.drawable_size() };
        Size::new(width.max(1), height.max(1))
    }

    fn scale_factor(&self) -> f32 {
        self.size().width as f32 / self.window.size().0.max(1) as f32
    }

    fn set_size(&mut self, points: Size) {
        note(self.window.set_size(points.width, points.height));
    }

    fn set_title(&mut self, title: &str) {
        note(self.window.set_title(&title.replace('\0', "")));
    }

    fn set_fullscreen(&mut self, on: bool) {
        note(self.window.set_fullscreen(if on { FullscreenType::Desktop } else { FullscreenType::Off }));
        if let Some(size) = self.unplaced.take_if(|_| !on) {
            note(placement::keep_on_desktop(&mut self.window, size));
        }
    }

    fn set_mouse_captured(&mut self, on: bool) {
        if std::mem::replace(&mut self.mouse_captured, on) != on && !self.mouse_is_finger {
            self.video().sdl().mouse().set_relative_mouse_mode(on);
        }
    }

    fn set_text_input(&mut self, on: bool) {
        let text = self.video().text_input();
        match (text.is_active(), on) {
            (false, true) => text.start(),
            (true, false) => {
                text.stop();
                self.text_input_area = None;
                self.pending.extend(self.keyboard.end_composition());
            }
            _ => {}
        }
    }

    fn set_text_input_area(&mut self, area: Rect) {
        // Each call is a message to the input method.
        if self.text_input_area.replace(area) != Some(area) {
            let scale = self.scale_factor();
            let [x, y, width, height] =
                [area.x, area.y, area.size.width, area.size.height].map(|pixels| pixels as f32 / scale);
            self.video().text_input().set_rect(sdl2::rect::Rect::new(
                x as i32,
                y as i32,
                width as u32,
                height as u32,
            ));
        }
    }

    fn key_character(&self, key: Key) -> Option<char> {
        keyboard::character(key)
    }

    fn clipboard(&self) -> Option<String> {
        Some(strings::clipboard(self.video())).filter(|text| !text.is_empty())
    }

    fn set_clipboard(&mut self, text: &str) {
        note(self.video().clipboard().set_clipboard_text(&text.replace('\0', "")));
    }
}

impl Drop for SdlWindow {
    fn drop(&mut self) {
        self.set_mouse_captured(false);
    }
}
