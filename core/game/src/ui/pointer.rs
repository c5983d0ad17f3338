//! The mouse, as menus see it.

use glam::{Vec2, vec2};
use oxops_port::window::{Event, MouseButton};
use oxops_view::{Area, Colour};

use super::Page;

/// Where the pointer is, and what its main button and its wheel did in this frame.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pointer {
    position: Option<Vec2>,
    /// Where the button went down, for as long as it is held and in the frame of its release.
    grabbed_at: Option<Vec2>,
    /// Whether `position` has been told since the pointer appeared. Until then, news of it is no movement.
    is_placed: bool,
    moved: bool,
    released: bool,
    /// The notches of this frame, and those with the part of one that was left over from before.
    scrolled: f32,
    wheel: f32,
}

impl Pointer {
    pub(crate) fn begin_frame(&mut self) {
        let grabbed_at = self.grabbed_at.filter(|_| !self.released);
        *self = Self {
            grabbed_at,
            moved: false,
            released: false,
            scrolled: 0.0,
            wheel: self.wheel.fract(),
            ..*self
        };
    }

    pub(crate) fn event(&mut self, event: &Event) {
        match *event {
            Event::PointerMoved(position) => {
                self.moved |= std::mem::replace(&mut self.is_placed, true);
                self.position = Some(position.into());
            }
            Event::MouseButton { button: MouseButton::Left, down: true } => self.grabbed_at = self.position,
            Event::MouseButton { button: MouseButton::Left, down: false } => self.released = true,
            Event::Wheel(notches) => {
                (self.scrolled, self.wheel) = (self.scrolled + notches, self.wheel + notches)
            }
            _ => {}
        }
    }

    /// Whether an event only tells where the pointer has appeared, which the player did not do.
    pub(crate) fn is_appearing(&self, event: &Event) -> bool {
        !self.is_placed && matches!(event, Event::PointerMoved(_))
    }

    /// Notes that the game has captured the pointer, or closed its window. It comes back wherever the platform
    /// puts it.
    pub(crate) fn hide(&mut self) {
        self.is_placed = false;
    }

    /// Forgets a press, so that one made on another screen does not click on this one.
    pub(crate) fn let_go(&mut self) {
        self.grabbed_at = None;
    }

    /// Draws it as an arrowhead, for a platform that shows none.
    pub(crate) fn draw(&self, page: &mut Page) {
        let Some(tip) = self.position.filter(|_| self.is_placed) else { return };
        let corners =
            [vec2(0.0, 0.0), vec2(17.0, 17.0), vec2(0.0, 24.0)].map(|it| tip + it * page.unit.max(0.6));
        page.canvas.polygon(&corners, Colour::WHITE);
        for (index, &from) in corners.iter().enumerate() {
            page.canvas.line(from, corners[(index + 1) % corners.len()], page.unit.max(1.0), Colour::BLACK);
        }
    }

    /// Whether it is in `area`.
    pub(crate) fn is_over(&self, area: Area) -> bool {
        self.position.is_some_and(|position| area.contains(position))
    }

    /// Whether it has just moved, and is in `area`. A resting pointer does not fight the keys for the focus.
    pub(crate) fn moved_over(&self, area: Area) -> bool {
        self.moved && self.is_over(area)
    }

    /// Whether the button, pressed in `area`, has just been released there.
    pub(crate) fn clicked(&self, area: Area) -> bool {
        self.released && self.is_over(area) && self.dragging(area).is_some()
    }

    /// Where it is, if the button is down and was pressed in `area`.
    pub(crate) fn dragging(&self, area: Area) -> Option<Vec2> {
        self.grabbed_at.filter(|&at| area.contains(at)).and(self.position)
    }

    /// Whether the button is down.
    pub(crate) fn is_held(&self) -> bool {
        self.grabbed_at.is_some() && !self.released
    }

    /// Where the button went down, while it is held and in the frame of its release.
    pub(crate) fn grabbed_at(&self) -> Option<Vec2> {
        self.grabbed_at
    }

    /// The notches, and parts of one, by which the wheel has just turned away from the user.
    pub(crate) fn scrolled(&self) -> f32 {
        self.scrolled
    }

    /// The whole notches by which the wheel has just turned away from the user.
    pub(crate) fn wheel(&self) -> isize {
        self.wheel as isize
    }
}
