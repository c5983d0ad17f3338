//! The window, the keyboard, the mouse and touches.

mod key;
mod layout;
mod memory;

use std::ops::Range;
use std::path::PathBuf;

pub use key::{Key, MouseButton};
pub use layout::Layout;
pub use memory::MemoryWindow;

use crate::graphics::{Rect, Size};

/// A window and the input that comes to it. All calls come from the thread that made it.
///
/// Positions and sizes are in the pixels that a renderer draws, also on a dense display. A platform
/// ignores any request that it cannot meet.
pub trait Window {
    /// The next event, or `None` if there is none just now. It never waits. The game calls it until `None`
    /// once a frame. Every key or button that goes down must come up again.
    fn poll_event(&mut self) -> Option<Event>;

    /// The size of the picture that fills the window.
    fn size(&self) -> Size;

    /// Pixels for each point of the desktop: 1 on an ordinary display, 2 on a dense one.
    fn scale_factor(&self) -> f32 {
        1.0
    }

    /// Asks for a new size, in points of the desktop, for when it is not fullscreen.
    fn set_size(&mut self, _points: Size) {}

    /// Sets the caption.
    fn set_title(&mut self, _title: &str) {}

    /// Fills the desktop, or goes back to a window.
    fn set_fullscreen(&mut self, _on: bool) {}

    /// Hides and holds the pointer, so that the mouse sends [`Event::MouseMoved`]; or lets it go, so that
    /// it sends [`Event::PointerMoved`].
    fn set_mouse_captured(&mut self, _on: bool) {}

    /// Whether the platform shows the free pointer. If not, the game draws one.
    fn shows_pointer(&self) -> bool {
        true
    }

    /// Starts or stops [`Event::Text`], and with it any input method. It is off at first.
    fn set_text_input(&mut self, _on: bool) {}

    /// Says where the text being typed appears, so that an input method shows its candidates beside it.
    fn set_text_input_area(&mut self, _area: Rect) {}

    /// What a key types by itself in the layout now in force. `None` stands for what it types on a US keyboard.
    /// The game asks about each letter and sign in every frame.
    fn key_character(&self, _key: Key) -> Option<char> {
        None
    }

    /// The presses that the platform keeps for itself, each a key and whether Ctrl is held. The editor's shortcuts
    /// make way for them.
    fn reserved_keys(&self) -> &'static [(Key, bool)] {
        &[]
    }

    /// The text on the clipboard.
    fn clipboard(&self) -> Option<String> {
        None
    }

    /// Puts text on the clipboard.
    fn set_clipboard(&mut self, _text: &str) {}
}

/// Something that the user, or the system, did to the window.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A key went down or up.
    Key {
        /// Which.
        key: Key,
        /// Whether it is down now.
        down: bool,
        /// Whether it was down already, and this is the keyboard repeating it.
        repeat: bool,
    },
    /// Text was typed. It takes the place of any composition.
    Text(String),
    /// An input method's unfinished text changed.
    Composition(Composition),
    /// A mouse button went down or up.
    MouseButton {
        /// Which.
        button: MouseButton,
        /// Whether it is down now.
        down: bool,
    },
    /// The captured mouse moved right and down by so many counts.
    MouseMoved([f32; 2]),
    /// The free pointer moved to this pixel.
    PointerMoved([f32; 2]),
    /// The wheel turned so many notches away from the user.
    Wheel(f32),
    /// The window gained or lost the keyboard. A window that never had it sends neither.
    Focus(bool),
    /// A file was dropped on the window.
    FileDropped(PathBuf),
    /// The user asked to close the window, or interrupted the program.
    CloseRequested,
    /// A finger acted on the picture. A platform that makes mouse events of touches sends only those.
    Touch(Touch),
    /// The program is being put aside, and may be ended without another word. The frame that reads this pauses the
    /// game and saves; from it on, nothing is drawn or played until [`Event::Resume`].
    Suspend,
    /// The program is back.
    Resume,
}

/// One step of one finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Tells apart the fingers that are down at once.
    pub finger: u64,
    /// What it did.
    pub phase: TouchPhase,
    /// The pixel that it is on.
    pub position: [f32; 2],
}

/// What a finger did. Every touch that starts must end, or be cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    /// It came down.
    Started,
    /// It slid.
    Moved,
    /// It was lifted.
    Ended,
    /// The system took it for a gesture of its own.
    Cancelled,
}

/// Text that an input method is still working on. It is shown at the caret, but is not typed yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Composition {
    /// All of it; empty once it is over.
    pub text: String,
    /// The characters that are being converted or, if that is none, the place of the caret among them.
    pub selection: Range<usize>,
}
