//! The window's events as the screens get them: suspension takes the focus.

use oxops_port::window::{Event, Window};

/// Reads a window's events.
#[derive(Default)]
pub(crate) struct Intake {
    lacks_focus: bool,
    is_suspended: bool,
    waiting: Option<Event>,
}

impl Intake {
    pub(crate) fn next(&mut self, window: &mut dyn Window) -> Option<Event> {
        if let Some(event) = self.waiting.take() {
            return Some(event);
        }
        loop {
            match window.poll_event()? {
                Event::Focus(has_focus) => {
                    self.lacks_focus = !has_focus;
                    if !self.is_suspended {
                        return Some(Event::Focus(has_focus));
                    }
                }
                Event::Suspend => {
                    (self.is_suspended, self.waiting) = (true, Some(Event::Suspend));
                    return Some(Event::Focus(false));
                }
                Event::Resume => {
                    (self.is_suspended, self.waiting) = (false, Some(Event::Focus(!self.lacks_focus)));
                    return Some(Event::Resume);
                }
                other => return Some(other),
            }
        }
    }
}
