//! oxops in a terminal: `graphics.platform = "terminal"`.
//!
//! This is a whole port. It supplies a [`Window`] for the keys and a [`PixelSurface`] for the picture, and the
//! software renderer does the rest. The terminal must have 24-bit colour.

#![forbid(unsafe_code)]

mod keyboard;
mod picture;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::{cursor, execute, style, terminal};
use oxops_port::graphics::{GraphicsError, PixelSurface, Size};
use oxops_port::window::{Event, Key, Window};

use crate::keyboard::Keyboard;
use crate::picture::HalfBlocks;

/// The keys, and where to show the picture.
type Opened = (Box<dyn Window>, Box<dyn PixelSurface>);

/// Takes over the terminal until the window is dropped.
pub fn open() -> Result<Opened, GraphicsError> {
    let window =
        Terminal::enter().map_err(|error| GraphicsError::Unavailable(format!("the terminal: {error}")))?;
    Ok((Box::new(window), Box::new(HalfBlocks::new(io::stdout()))))
}

struct Terminal {
    keyboard: Keyboard,
    /// Columns and rows.
    cells: (u16, u16),
    reports: Receiver<event::Event>,
    /// Keeps the thread that sends them going.
    _listening: Arc<()>,
    /// Whether this run of events has told that the terminal is gone.
    has_told_of_hang_up: bool,
}

/// Passes on what the terminal reports, for as long as it is wanted. This needs a thread, because on a terminal
/// that has been closed crossterm never returns, even from a poll that should not wait.
fn listen(reports: &mpsc::Sender<event::Event>, wanted: &Weak<()>) -> io::Result<()> {
    while wanted.strong_count() > 0 {
        if event::poll(Duration::from_millis(50))? && wanted.strong_count() > 0 {
            let _ = reports.send(event::read()?);
        }
    }
    Ok(())
}

impl Terminal {
    fn enter() -> io::Result<Self> {
        if !io::stdout().is_terminal() {
            return Err(io::Error::other("standard output is not one"));
        }
        let ((sender, reports), listening) = (mpsc::channel(), Arc::new(()));
        let wanted = Arc::downgrade(&listening);
        let entered = Self {
            keyboard: Keyboard::default(),
            cells: terminal::size()?,
            reports,
            _listening: listening,
            has_told_of_hang_up: false,
        };
        terminal::enable_raw_mode()?;
        std::thread::Builder::new().name("terminal".into()).spawn(move || listen(&sender, &wanted))?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        // A terminal that cannot report releases ignores this, and Windows reports them unasked.
        let releases = KeyboardEnhancementFlags::REPORT_EVENT_TYPES
            | KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES;
        let _ = execute!(io::stdout(), PushKeyboardEnhancementFlags(releases));
        Ok(entered)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), PopKeyboardEnhancementFlags);
        let _ = execute!(
            io::stdout(),
            style::ResetColor,
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

impl Window for Terminal {
    fn poll_event(&mut self) -> Option<Event> {
        loop {
            if let Some(event) = self.keyboard.next_event(Instant::now()) {
                return Some(event);
            }
            match self.reports.try_recv() {
                Ok(event::Event::Key(key)) => self.keyboard.report(key, Instant::now()),
                Ok(event::Event::Resize(columns, rows)) => self.cells = (columns, rows),
                Ok(_) => {}
                Err(TryRecvError::Empty) if io::stdout().is_terminal() => return None,
                // Once in each frame, since nobody is left to answer a question about unsaved work.
                Err(_) => {
                    self.has_told_of_hang_up ^= true;
                    return self.has_told_of_hang_up.then_some(Event::CloseRequested);
                }
            }
        }
    }

    fn size(&self) -> Size {
        picture::size_for(self.cells)
    }

    fn set_mouse_captured(&mut self, on: bool) {
        self.keyboard.is_aiming = on;
    }

    fn key_character(&self, key: Key) -> Option<char> {
        self.keyboard.letter_of(key)
    }

    fn set_text_input(&mut self, on: bool) {
        self.keyboard.is_typing = on;
    }
}
