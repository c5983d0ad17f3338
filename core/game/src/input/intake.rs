//! The window's events as the screens get them: a finger works the pointer, and suspension takes the focus.

use std::collections::VecDeque;

use glam::Vec2;
use oxops_port::window::{Event, MouseButton, Touch, TouchPhase, Window};

/// How far a finger may slip and still tap, as a share of the window's height.
const SLOP: f32 = 0.025;
/// How far it slides for a notch of the wheel, likewise. A list then moves about as far as the finger.
const NOTCH: f32 = 0.18;
/// A pixel at which a release clicks nothing.
const NOWHERE: [f32; 2] = [-1.0; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gesture {
    /// It has hardly moved yet.
    Tap,
    /// It set off sideways, and holds the button, as a slider needs.
    Drag,
    /// It set off up or down, and turns the wheel.
    Scroll,
}

/// The first of the fingers that are down. Others do nothing.
#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    /// Where it came down or, while it scrolls, how far it has scrolled.
    from: Vec2,
    gesture: Gesture,
}

/// Reads a window's events.
#[derive(Default)]
pub(crate) struct Intake {
    /// There is no pointer to work, so the start of a touch is passed on as it is, and the rest is dropped.
    pub(crate) is_captured: bool,
    finger: Option<Finger>,
    lacks_focus: bool,
    is_suspended: bool,
    waiting: VecDeque<Event>,
}

fn button(down: bool) -> Event {
    Event::MouseButton { button: MouseButton::Left, down }
}

impl Intake {
    pub(crate) fn next(&mut self, window: &mut dyn Window) -> Option<Event> {
        while self.waiting.is_empty() {
            match window.poll_event()? {
                Event::Touch(touch) => self.touch(touch, window.size().height.max(1) as f32),
                Event::Focus(has_focus) => {
                    self.lacks_focus = !has_focus;
                    if !self.is_suspended {
                        return Some(Event::Focus(has_focus));
                    }
                }
                Event::Suspend => {
                    self.is_suspended = true;
                    self.cancel_touch();
                    self.waiting.extend([Event::Focus(false), Event::Suspend]);
                }
                Event::Resume => {
                    self.is_suspended = false;
                    self.waiting.extend([Event::Resume, Event::Focus(!self.lacks_focus)]);
                }
                other => return Some(other),
            }
        }
        self.waiting.pop_front()
    }

    fn touch(&mut self, touch: Touch, height: f32) {
        let (at, pointed) = (Vec2::from(touch.position), Event::PointerMoved(touch.position));
        let Some(finger) = &mut self.finger else {
            if touch.phase == TouchPhase::Started && self.is_captured {
                self.waiting.push_back(Event::Touch(touch));
            } else if touch.phase == TouchPhase::Started {
                self.finger = Some(Finger { id: touch.finger, from: at, gesture: Gesture::Tap });
                self.waiting.push_back(pointed);
            }
            return;
        };
        if finger.id != touch.finger {
            return;
        }
        if touch.phase == TouchPhase::Cancelled || self.is_captured {
            return self.cancel_touch();
        }
        let slid = at - finger.from;
        if finger.gesture == Gesture::Tap && slid.length() > SLOP * height {
            finger.gesture = if slid.x.abs() > slid.y.abs() { Gesture::Drag } else { Gesture::Scroll };
            self.waiting.extend((finger.gesture == Gesture::Drag).then(|| button(true)));
        }
        match finger.gesture {
            Gesture::Tap => {}
            Gesture::Drag => self.waiting.push_back(pointed),
            Gesture::Scroll => {
                finger.from = at;
                self.waiting.push_back(Event::Wheel(slid.y / (NOTCH * height)));
            }
        }
        if touch.phase == TouchPhase::Ended {
            match finger.gesture {
                Gesture::Tap => self.waiting.extend([button(true), button(false)]),
                Gesture::Drag => self.waiting.push_back(button(false)),
                Gesture::Scroll => {}
            }
            self.finger = None;
        }
    }

    fn cancel_touch(&mut self) {
        if self.finger.take().is_some_and(|finger| finger.gesture == Gesture::Drag) {
            self.waiting.extend([Event::PointerMoved(NOWHERE), button(false)]);
        }
    }
}
