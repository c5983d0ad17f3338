//! Steps through menus, from any device. These cannot be rebound, so no setting can lock a player out.

use std::time::Duration;

use glam::Vec2;
use oxops_port::gamepad::Button;
use oxops_port::window::{Key, MouseButton};

use super::Binding;

const REPEAT_AFTER: Duration = Duration::from_millis(400);
const REPEAT_EVERY: Duration = Duration::from_millis(90);
/// The stick steps when it is tilted past the first, and must come back within the second to step again.
const STICK_ON: f32 = 0.6;
const STICK_OFF: f32 = 0.4;

/// A step in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    /// To the item above.
    Up,
    /// To the item below.
    Down,
    /// To the left, or a lower value.
    Left,
    /// To the right, or a higher value.
    Right,
    /// Choose the item.
    Accept,
    /// Leave the screen.
    Back,
    /// The item's second use, such as clearing it.
    Alternate,
    /// Something else that the screen offers.
    Extra,
    /// Finish typing.
    Finish,
    /// To the tab before.
    PreviousPage,
    /// To the tab after.
    NextPage,
}

/// The first on each device is the one that prompts show.
pub(super) const STEPS: [(Binding, Nav); 25] = [
    (Binding::Key(Key::Up), Nav::Up),
    (Binding::Key(Key::Down), Nav::Down),
    (Binding::Key(Key::Left), Nav::Left),
    (Binding::Key(Key::Right), Nav::Right),
    (Binding::Key(Key::Enter), Nav::Accept),
    (Binding::Key(Key::NumEnter), Nav::Accept),
    (Binding::Key(Key::Escape), Nav::Back),
    (Binding::Key(Key::Delete), Nav::Alternate),
    (Binding::Key(Key::F2), Nav::Extra),
    (Binding::Key(Key::PageUp), Nav::PreviousPage),
    (Binding::Key(Key::PageDown), Nav::NextPage),
    (Binding::Key(Key::Tab), Nav::NextPage),
    (Binding::Mouse(MouseButton::Right), Nav::Back),
    (Binding::Mouse(MouseButton::Back), Nav::Back),
    (Binding::Pad(Button::DpadUp), Nav::Up),
    (Binding::Pad(Button::DpadDown), Nav::Down),
    (Binding::Pad(Button::DpadLeft), Nav::Left),
    (Binding::Pad(Button::DpadRight), Nav::Right),
    (Binding::Pad(Button::South), Nav::Accept),
    (Binding::Pad(Button::East), Nav::Back),
    (Binding::Pad(Button::West), Nav::Alternate),
    (Binding::Pad(Button::North), Nav::Extra),
    (Binding::Pad(Button::Start), Nav::Finish),
    (Binding::Pad(Button::LeftShoulder), Nav::PreviousPage),
    (Binding::Pad(Button::RightShoulder), Nav::NextPage),
];

#[derive(Debug, Default)]
pub(super) struct Navigation {
    /// The steps of this frame.
    pub(super) steps: Vec<Nav>,
    /// The direction being held, and the time until it repeats.
    repeating: Option<(Nav, Duration)>,
    stick: Option<Nav>,
}

impl Navigation {
    /// A stall counts for little, or a tap whose release still waits to be read would step twice.
    pub(super) fn begin_frame(&mut self, elapsed: Duration) {
        let elapsed = elapsed.min(REPEAT_EVERY);
        self.steps.clear();
        if let Some((step, wait)) = &mut self.repeating {
            if elapsed >= *wait {
                self.steps.push(*step);
                *wait += REPEAT_EVERY;
            }
            *wait = wait.saturating_sub(elapsed);
        }
    }

    pub(super) fn set(&mut self, binding: Binding, down: bool) {
        if let Some(&(_, step)) = STEPS.iter().find(|(known, _)| *known == binding) {
            self.set_step(step, down);
        }
    }

    pub(super) fn set_stick(&mut self, stick: Vec2) {
        let tilts = [(Nav::Up, stick.y), (Nav::Down, -stick.y), (Nav::Left, -stick.x), (Nav::Right, stick.x)];
        if tilts.iter().any(|&(step, tilt)| self.stick == Some(step) && tilt > STICK_OFF) {
            return;
        }
        let new = tilts.into_iter().filter(|(_, tilt)| *tilt > STICK_ON).max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some(old) = std::mem::replace(&mut self.stick, new.map(|(step, _)| step)) {
            self.set_step(old, false);
        }
        if let Some(step) = self.stick {
            self.set_step(step, true);
        }
    }

    /// Whatever is held must be let go before it steps again.
    pub(super) fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    fn set_step(&mut self, step: Nav, down: bool) {
        if down {
            self.steps.push(step);
            let repeats = matches!(step, Nav::Up | Nav::Down | Nav::Left | Nav::Right);
            self.repeating = repeats.then_some((step, REPEAT_AFTER));
        } else {
            self.repeating.take_if(|(held, _)| *held == step);
        }
    }
}
