//! Fingers outside play, as the events of a mouse: taps, drags, scrolling with momentum, and pinches.

use std::time::Duration;

use glam::Vec2;
use oxops_port::window::{Event, MouseButton, Touch, TouchPhase};
use oxops_view::Area;

/// How far a finger may slip and still tap, in units.
const SLOP: f32 = 12.0;
/// A list that is let go slows to a third of its speed in this time. The finger's speed is its mean over the second.
const COASTING_SECONDS: f32 = 0.35;
const SPEED_SECONDS: f32 = 0.05;
/// In units a second: slower than this, a list stops.
const MIN_SPEED: f32 = 90.0;
/// The notches of the wheel for a pinch to e times its width.
const NOTCHES_PER_PINCH: f32 = 5.0;
/// A pixel at which a release clicks nothing, and nothing is hovered.
const NOWHERE: [f32; 2] = [-1.0; 2];

/// What the last frame showed, as far as it changes what a finger means.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Surface {
    /// The pixels in a unit of layout.
    pub(crate) unit: f32,
    /// The pixels by which a notch of the wheel moves what scrolls, if anything does.
    pub(crate) notch: Option<f32>,
    /// Where one finger drags in any direction, two drag with the middle button and pinch, and three drag with the
    /// right one.
    pub(crate) canvas: Area,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Gesture {
    /// No finger is down, or those that are mean nothing.
    #[default]
    None,
    /// It has hardly moved from here. It clicks unless it came down to stop a list.
    Tap { from: Vec2, clicks: bool },
    /// It holds a button, as a slider needs.
    Drag(MouseButton),
    /// It set off up or down, and turns the wheel.
    Scroll,
}

/// The fingers that work the pointer.
#[derive(Debug, Default)]
pub(crate) struct Gestures {
    fingers: Vec<(u64, Vec2)>,
    gesture: Gesture,
    is_on_canvas: bool,
    /// The pixels scrolled in this frame, and the pixels a second of late.
    scrolled: f32,
    speed: f32,
    /// The last finger has left the pointer where it was lifted.
    has_left: bool,
}

fn button(button: MouseButton, down: bool) -> Event {
    Event::MouseButton { button, down }
}

impl Gestures {
    /// Starts a frame, `elapsed` after the last.
    pub(crate) fn begin_frame(&mut self, elapsed: Duration, surface: Surface, events: &mut Vec<Event>) {
        events.extend(std::mem::take(&mut self.has_left).then_some(Event::PointerMoved(NOWHERE)));
        let (seconds, scrolled) = (elapsed.as_secs_f32().max(1e-3), std::mem::take(&mut self.scrolled));
        if self.gesture == Gesture::Scroll {
            self.speed += (scrolled / seconds - self.speed) * (seconds / SPEED_SECONDS).min(1.0);
        } else if let Some(notch) = surface.notch.filter(|_| self.speed.abs() > MIN_SPEED * surface.unit) {
            let left = (-seconds / COASTING_SECONDS).exp();
            events.push(Event::Wheel(self.speed * COASTING_SECONDS * (1.0 - left) / notch));
            self.speed *= left;
        } else {
            self.speed = 0.0;
        }
    }

    /// Takes in a step of a finger, and adds what a mouse would do for it.
    pub(crate) fn touch(&mut self, touch: Touch, surface: Surface, events: &mut Vec<Event>) {
        let at = Vec2::from(touch.position);
        let known = self.fingers.iter().position(|&(id, _)| id == touch.finger);
        match (touch.phase, known) {
            (TouchPhase::Started, None) => self.put_down(touch.finger, at, surface, events),
            (_, None) => {}
            (TouchPhase::Cancelled, Some(_)) => self.cancel(events),
            (phase, Some(place)) => {
                self.slide(place, at, surface, events);
                if phase == TouchPhase::Ended {
                    self.lift(place, events);
                }
            }
        }
    }

    /// Forgets the fingers, without a click.
    pub(crate) fn cancel(&mut self, events: &mut Vec<Event>) {
        match self.gesture {
            Gesture::Drag(held) if self.is_on_canvas => events.push(button(held, false)),
            Gesture::Drag(held) => events.extend([Event::PointerMoved(NOWHERE), button(held, false)]),
            _ => {}
        }
        *self = Self { has_left: self.has_left || !self.fingers.is_empty(), ..Self::default() };
    }

    /// The middle of the fingers, and their mean distance from it.
    fn hand(&self) -> (Vec2, f32) {
        let (places, count) = (self.fingers.iter().map(|&(_, at)| at), self.fingers.len() as f32);
        let middle = places.clone().sum::<Vec2>() / count;
        (middle, (places.map(|at| at.distance(middle)).sum::<f32>() / count).max(1.0))
    }

    fn put_down(&mut self, id: u64, at: Vec2, surface: Surface, events: &mut Vec<Event>) {
        if self.fingers.is_empty() {
            let gesture = Gesture::Tap { from: at, clicks: self.speed == 0.0 };
            *self = Self {
                fingers: vec![(id, at)],
                gesture,
                is_on_canvas: surface.canvas.contains(at),
                ..Self::default()
            };
            events.push(Event::PointerMoved(at.into()));
        } else if self.is_on_canvas {
            if let Gesture::Drag(held) = self.gesture {
                events.push(button(held, false));
            }
            self.fingers.push((id, at));
            let held = if self.fingers.len() == 2 { MouseButton::Middle } else { MouseButton::Right };
            events.extend([Event::PointerMoved(self.hand().0.into()), button(held, true)]);
            self.gesture = Gesture::Drag(held);
        }
    }

    fn slide(&mut self, place: usize, at: Vec2, surface: Surface, events: &mut Vec<Event>) {
        let ((_, width), mut last) = (self.hand(), std::mem::replace(&mut self.fingers[place].1, at));
        if let Gesture::Tap { from, .. } = self.gesture
            && at.distance(from) > SLOP * surface.unit
        {
            let is_sideways = (at.x - from.x).abs() > (at.y - from.y).abs();
            let drags = is_sideways || self.is_on_canvas;
            (self.gesture, last) =
                (if drags { Gesture::Drag(MouseButton::Left) } else { Gesture::Scroll }, from);
            events.extend(drags.then(|| button(MouseButton::Left, true)));
        }
        match self.gesture {
            Gesture::Drag(held) => {
                let (middle, new_width) = self.hand();
                events.push(Event::PointerMoved(middle.into()));
                events.extend(
                    (held == MouseButton::Middle)
                        .then(|| Event::Wheel((new_width / width).ln() * NOTCHES_PER_PINCH)),
                );
            }
            Gesture::Scroll => {
                self.scrolled += at.y - last.y;
                events.extend(surface.notch.map(|notch| Event::Wheel((at.y - last.y) / notch)));
            }
            Gesture::None | Gesture::Tap { .. } => {}
        }
    }

    fn lift(&mut self, place: usize, events: &mut Vec<Event>) {
        match std::mem::take(&mut self.gesture) {
            Gesture::Tap { clicks: true, .. } => {
                events.extend([true, false].map(|down| button(MouseButton::Left, down)))
            }
            Gesture::Drag(held) => events.push(button(held, false)),
            _ => {}
        }
        self.fingers.remove(place);
        self.has_left = self.fingers.is_empty();
    }
}
