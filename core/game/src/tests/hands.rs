//! A player who has only a pad or only fingers, and who reads the screen.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_port::gamepad::{Button, Family, PadEvent, PadId};
use oxops_port::graphics::Size;
use oxops_port::window::{Event, Key, Touch, TouchPhase};
use oxops_view::{Area, Colour, Label};

use super::rig::{Machine, Rig};
use crate::input::{Action, CONTROLS, Nav, Purpose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hand {
    Pad,
    Finger,
}

/// The part of a label that shows.
pub(super) fn visible(label: &Label) -> Area {
    Area::between(label.area.min().max(label.clip.min()), label.area.max().min(label.clip.max()))
}

impl Machine {
    /// With a screen of so many points, and so many pixels for each.
    pub(super) fn with_screen(self, [width, height]: [u32; 2], density: u32) -> Self {
        self.window.resize(Size::new(width * density, height * density));
        Self { density: density as f32, ..self }
    }
}

impl Rig {
    /// Makes a hand the one in use, by something that has no effect.
    pub(super) fn take_up(&mut self, hand: Hand) {
        self.game.renderer.labels();
        if hand == Hand::Pad {
            self.machine.pads.send(PadEvent::Connected { pad: PadId(0), family: Family::Xbox });
            self.push(Button::Guide);
        } else {
            self.finger(0, TouchPhase::Started, Vec2::ONE);
            self.finger(0, TouchPhase::Cancelled, Vec2::ONE);
        }
    }

    pub(super) fn push(&mut self, button: Button) {
        for down in [true, false] {
            self.machine.pads.send(PadEvent::Button { pad: PadId(0), button, down });
        }
        self.frames(1);
    }

    pub(super) fn finger(&mut self, finger: u64, phase: TouchPhase, at: Vec2) {
        self.send(Event::Touch(Touch { finger, phase, position: at.into() }));
    }

    pub(super) fn tap(&mut self, at: Vec2) {
        self.finger(7, TouchPhase::Started, at);
        self.finger(7, TouchPhase::Ended, at);
    }

    /// Slides a finger, and brings it to rest before it is lifted.
    pub(super) fn drag(&mut self, from: Vec2, to: Vec2) {
        self.finger(7, TouchPhase::Started, from);
        self.finger(7, TouchPhase::Moved, to);
        self.frames(8);
        self.finger(7, TouchPhase::Ended, to);
    }

    /// The middle of the first control on the screen that has this purpose.
    pub(super) fn control(&mut self, purpose: Purpose) -> Vec2 {
        self.game
            .cx
            .ui
            .controls
            .touch
            .layout
            .centre(CONTROLS.iter().position(|it| it.purpose == purpose).unwrap())
    }

    pub(super) fn window(&self) -> Area {
        self.game.cx.window.size().into()
    }

    pub(super) fn say(&self, message: Msg) -> &'static str {
        self.game.cx.ui.say(message)
    }

    /// The last label with this text, if all its height shows.
    pub(super) fn find(&mut self, text: &str) -> Option<Label> {
        let shows = |label: &&Label| label.text == text && visible(label).height > label.area.height - 1.0;
        self.game.renderer.labels().iter().rfind(shows).cloned()
    }

    #[track_caller]
    pub(super) fn tap_on(&mut self, text: &str) {
        let Some(label) = self.find(text) else { panic!("{:?} shows no `{text}`", self.game.screen()) };
        self.tap(label.area.centre());
    }

    /// Scrolls to a row of a list, and picks it.
    #[track_caller]
    pub(super) fn choose(&mut self, hand: Hand, text: &str) {
        for turn in 0..90 {
            // A preview may repeat the row that has the focus.
            let has_focus = |label: &&Label| label.text == text && label.colour == Colour::WHITE;
            let focused = self.game.renderer.labels().iter().find(has_focus).cloned();
            let focused = focused.filter(|label| visible(label).height > label.area.height - 1.0);
            match (hand, focused.or_else(|| self.find(text))) {
                (Hand::Pad, Some(label)) if label.colour == Colour::WHITE => return self.push(Button::South),
                (Hand::Finger, Some(label)) => return self.tap(label.area.centre()),
                (Hand::Finger, None) if turn >= 30 => {
                    let middle = self.window().centre();
                    self.drag(middle, middle * vec2(1.0, 1.3));
                }
                _ => self.scroll(hand),
            }
        }
        panic!("{:?} has no row `{text}` within reach of a {hand:?}", self.game.screen());
    }

    /// Moves the focus to a row with the keys.
    #[track_caller]
    pub(super) fn focus_on(&mut self, text: &str) {
        self.game.renderer.labels();
        let has_focus = |_| {
            self.press(&[Key::Down]);
            self.find(text).is_some_and(|label| label.colour == Colour::WHITE)
        };
        assert!((0..60).any(has_focus), "there is no row `{text}`");
    }

    pub(super) fn scroll(&mut self, hand: Hand) {
        let (window, unit) = (self.window(), self.game.cx.ui.interface.unit(self.window().size()));
        match hand {
            Hand::Pad => self.push(Button::DpadDown),
            Hand::Finger => self.drag(window.centre(), window.centre() - vec2(0.0, 100.0 * unit)),
        }
    }

    /// Takes a step that a hint offers.
    #[track_caller]
    pub(super) fn follow(&mut self, hand: Hand, step: Nav, meaning: Msg) {
        assert!(self.find(self.say(meaning)).is_some(), "{:?} offers no {meaning:?}", self.game.screen());
        match (hand, step) {
            (Hand::Finger, _) => self.tap_on(self.say(meaning)),
            (_, Nav::Accept) => self.push(Button::South),
            (_, Nav::Back) => self.push(Button::East),
            (_, Nav::Alternate) => self.push(Button::West),
            (_, Nav::NextPage) => self.push(Button::RightShoulder),
            _ => self.push(Button::North),
        }
    }

    /// Works an action in play: by its button on the screen, or by this one of the pad's.
    pub(super) fn act(&mut self, hand: Hand, action: Action, button: Button) {
        let at = self.control(Purpose::Button(action));
        if hand == Hand::Pad { self.push(button) } else { self.tap(at) }
    }

    /// Types small letters, digits and spaces on the keyboard on the screen, and finishes.
    #[track_caller]
    pub(super) fn spell(&mut self, hand: Hand, text: &str) {
        let mut focus = self.find("q").expect("there is a keyboard").area.centre();
        for letter in text.chars().map(String::from) {
            if letter == " " {
                let space = self.say(Msg("keyboard-space"));
                if hand == Hand::Pad {
                    self.push(Button::North)
                } else {
                    self.tap_on(space)
                }
                continue;
            }
            let key = self.find(&letter).expect("it has that key").area.centre();
            if hand == Hand::Finger {
                self.tap(key);
                continue;
            }
            let [origin, corner] = ["q", "s"].map(|key| self.find(key).unwrap().area.centre());
            let steps = ((key - std::mem::replace(&mut focus, key)) / (corner - origin)).round();
            let across = if steps.x < 0.0 { Button::DpadLeft } else { Button::DpadRight };
            let down = if steps.y < 0.0 { Button::DpadUp } else { Button::DpadDown };
            (0..steps.x.abs() as u32).for_each(|_| self.push(across));
            (0..steps.y.abs() as u32).for_each(|_| self.push(down));
            self.push(Button::South);
        }
        if hand == Hand::Pad { self.push(Button::Start) } else { self.tap_on(self.say(Msg("keyboard-done"))) }
    }
}
