//! What the controls carry from one frame to the next, for a snapshot.

use std::time::Duration;

use glam::Vec2;
use oxops_sim::{Buttons, record};

use super::latch::Latch;
use super::look::Look;
use super::{Action, Binding, Controls};

/// More than any device turns between two ticks, in counts or degrees.
const MAX_TURN: f32 = 1e5;

/// The input that no tick has seen yet, and what was being held.
#[derive(Clone, Debug)]
pub(crate) struct Carry {
    mouse: [f32; 2],
    turned: [f32; 2],
    key_rate: [f32; 2],
    stick_scale: f32,
    /// The look stick, which turns the view at the start of the next frame.
    stick: [f32; 2],
    /// The action of each press that the simulation is owed.
    owed: Vec<String>,
    shown: Buttons,
    zoom_wanted: Option<bool>,
    down: Vec<String>,
    spent: Vec<String>,
}

record! {
    Carry {
        0 mouse: [f32; 2],
        1 turned: [f32; 2],
        2 key_rate: [f32; 2],
        3 stick_scale: f32,
        4 stick: [f32; 2],
        5 owed: Vec<String>,
        6 shown: Buttons,
        7 zoom_wanted: Option<bool>,
        8 down: Vec<String>,
        9 spent: Vec<String>,
    }
}

fn sane(number: f32) -> f32 {
    if number.abs() <= MAX_TURN { number } else { 0.0 }
}

fn names(bindings: &[Binding]) -> Vec<String> {
    bindings.iter().map(Binding::to_string).collect()
}

impl Controls {
    /// What a later [`resume`](Self::resume) needs.
    pub(crate) fn carry(&self) -> Carry {
        let owed = |action: Action| std::iter::repeat_n(action.to_string(), self.latch.owed(action).into());
        Carry {
            mouse: self.look.mouse.into(),
            turned: self.look.stick.into(),
            key_rate: self.look.key_rate.into(),
            stick_scale: self.look.stick_scale,
            stick: self.look_stick().into(),
            owed: Action::all().flat_map(owed).collect(),
            shown: self.latch.shown,
            zoom_wanted: self.latch.zoom_wanted,
            down: names(&self.down),
            spent: names(&self.spent),
        }
    }

    /// Makes this frame, whose events are in, follow the one of `carry`, which is untrusted. Whatever is held now
    /// and was not then has just been pressed, and nothing else has.
    pub(crate) fn resume(&mut self, carry: &Carry, elapsed: Duration) {
        let vector = |parts: [f32; 2]| Vec2::from(parts.map(sane));
        self.look = Look {
            mouse: vector(carry.mouse) + self.look.mouse,
            stick: vector(carry.turned),
            key_rate: vector(carry.key_rate),
            stick_scale: sane(carry.stick_scale),
        };
        self.look.hold_stick(vector(carry.stick), elapsed, &self.settings);

        self.latch = Latch::default();
        (self.latch.shown, self.latch.zoom_wanted) = (carry.shown, carry.zoom_wanted);
        for name in &carry.owed {
            if let Some(action) = Action::all().find(|&action| <&str>::from(action) == name) {
                self.latch.press(action);
            }
        }
        let every = || Binding::all().chain(Action::all().map(Binding::Touch));
        let named = |name: &String| every().find(|binding| binding.to_string() == *name);
        let [down, spent] =
            [&carry.down, &carry.spent].map(|names| Vec::from_iter(names.iter().filter_map(named)));
        self.spent = self.down.iter().copied().filter(|binding| spent.contains(binding)).collect();
        for binding in every() {
            let is_down = self.is_down(binding);
            if is_down != down.contains(&binding) {
                self.tell_latch(binding, is_down);
            } else if !is_down && self.was_pressed(binding) {
                self.tell_latch(binding, true);
                self.tell_latch(binding, false);
            }
        }
    }
}
