//! Playing with fingers: two sticks, buttons, and a view that turns as it is dragged.

mod layout;

use glam::{Vec2, vec2};
use oxops_config::Input;
use oxops_port::window::{Touch, TouchPhase};
use strum::EnumCount;

use self::layout::TouchLayout;
pub(crate) use self::layout::{CONTROLS, Purpose};
pub(super) use self::layout::{SETTINGS, parse_place, symbol_of};
use super::{Action, Binding, Controls, Device};

/// The degrees that the view turns for each point that a finger slides, at the usual speed.
const DEGREES_PER_POINT: f32 = 0.22;
/// The share of a stick's travel that does nothing.
pub(super) const DEAD_ZONE: f32 = 0.1;

/// Crouching lasts from one tap to the next, since no thumb is free to hold it.
pub(super) const STICKY: Binding = Binding::Touch(Action::Crouch);

/// A finger that is playing.
#[derive(Clone, Copy, Debug)]
struct Finger {
    id: u64,
    /// The control that it works, or none if it only drags the view.
    control: Option<usize>,
    /// The middle of its stick.
    origin: Vec2,
    at: Vec2,
}

impl Finger {
    fn purpose(&self) -> Option<Purpose> {
        self.control.map(|index| CONTROLS[index].purpose)
    }
}

/// The controls on the screen, and the fingers on them.
#[derive(Debug)]
pub(crate) struct TouchControls {
    pub(crate) layout: TouchLayout,
    /// By action, whether it means anything just now.
    offered: [bool; Action::COUNT],
    fingers: Vec<Finger>,
}

impl TouchControls {
    pub(super) fn new(settings: &Input) -> Self {
        let mut layout = TouchLayout::default();
        layout.configure(settings);
        Self { layout, offered: [false; _], fingers: Vec::new() }
    }

    pub(super) fn configure(&mut self, settings: &Input) {
        self.layout.configure(settings);
    }

    /// Says how many pixels the window has, and how many make a point.
    pub(crate) fn resize(&mut self, window: Vec2, density: f32) {
        (self.layout.window, self.layout.density) = (window, density);
    }

    /// Shows only the controls whose actions mean something. The sticks go by moving forward.
    pub(crate) fn offer(&mut self, applies: impl Fn(Action) -> bool) {
        Action::all().for_each(|action| self.offered[action as usize] = applies(action));
    }

    /// The indices of those controls.
    pub(crate) fn offered(&self) -> impl Iterator<Item = usize> {
        (0..CONTROLS.len()).filter(|&index| match CONTROLS[index].purpose {
            Purpose::Button(action) => self.offered[action as usize],
            Purpose::Move | Purpose::Look => self.offered[Action::Forward as usize],
        })
    }

    /// If a finger is on a control: where its middle is, which for a stick may be away from its place, and where
    /// the finger is.
    pub(crate) fn grip(&self, index: usize) -> Option<[Vec2; 2]> {
        self.fingers
            .iter()
            .find(|finger| finger.control == Some(index))
            .map(|finger| [finger.origin, finger.at])
    }

    /// A stick's tilt, rightwards and upwards, in radii.
    pub(super) fn tilt(&self, stick: Purpose) -> Vec2 {
        let tilt = |finger: &Finger| {
            Some((finger.at - finger.origin) * vec2(1.0, -1.0) / self.layout.radius(finger.control?))
        };
        self.fingers.iter().find(|finger| finger.purpose() == Some(stick)).and_then(tilt).unwrap_or_default()
    }

    fn is_held(&self, purpose: Purpose) -> bool {
        self.fingers.iter().any(|finger| finger.purpose() == Some(purpose))
    }

    /// Gives a new finger its job. On the move stick's half of the window, that stick comes to the finger.
    fn put_down(&mut self, id: u64, at: Vec2, sees_buttons: bool) -> Finger {
        let is_free = |&index: &usize| match CONTROLS[index].purpose {
            Purpose::Button(_) => sees_buttons,
            stick => !self.is_held(stick),
        };
        let is_left = |pixel: Vec2| pixel.x < self.layout.window.x / 2.0;
        let comes = |&index: &usize| {
            CONTROLS[index].purpose == Purpose::Move && is_left(self.layout.centre(index)) == is_left(at)
        };
        let (control, origin) = match self.layout.find(at, self.offered().filter(is_free)) {
            Some(index) => (Some(index), self.layout.centre(index)),
            None => (self.offered().filter(is_free).find(comes), at),
        };
        self.fingers.push(Finger { id, control, origin, at });
        self.fingers[self.fingers.len() - 1]
    }
}

impl Controls {
    /// Takes in a step of a finger. One that comes down plays only if it `may_play`. Says whether it is playing.
    pub(crate) fn touch_event(
        &mut self,
        Touch { finger: id, phase, position }: Touch,
        may_play: bool,
    ) -> bool {
        let at = Vec2::from(position);
        if phase == TouchPhase::Started {
            self.lift(id);
            // The touch that makes the buttons appear was not aimed at one.
            let sees_buttons = self.device() == Device::Touch;
            self.pick_up_touch();
            if may_play
                && let Some(Purpose::Button(action)) = self.touch.put_down(id, at, sees_buttons).purpose()
            {
                let button = Binding::Touch(action);
                self.set(button, button != STICKY || !self.is_down(button));
            }
            return may_play;
        }
        let Some(finger) = self.touch.fingers.iter_mut().find(|finger| finger.id == id) else { return false };
        let slid = (at - std::mem::replace(&mut finger.at, at)) / self.touch.layout.density;
        // A thumb can aim while it holds the trigger.
        if phase != TouchPhase::Cancelled
            && matches!(finger.purpose(), None | Some(Purpose::Button(Action::Fire)))
        {
            self.look.drag(slid * DEGREES_PER_POINT * self.settings.touch_look_speed, &self.settings);
        }
        if phase != TouchPhase::Moved {
            self.lift(id);
        }
        true
    }

    /// Lets go of all that fingers hold. They do nothing more until they are lifted.
    pub(crate) fn lift_fingers(&mut self) {
        while let Some(finger) = self.touch.fingers.last() {
            self.lift(finger.id);
        }
        self.set(STICKY, false);
    }

    fn lift(&mut self, id: u64) {
        let Some(place) = self.touch.fingers.iter().position(|finger| finger.id == id) else { return };
        if let Some(Purpose::Button(action)) = self.touch.fingers.remove(place).purpose()
            && Binding::Touch(action) != STICKY
        {
            self.set(Binding::Touch(action), self.touch.is_held(Purpose::Button(action)));
        }
    }
}
