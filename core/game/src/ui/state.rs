//! What passes between the player and the screens: this frame's input, the language, and notices.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use oxops_config::Config;
use oxops_content::{Printable, Problem};
use oxops_i18n::{Locale, Msg, Text};
use oxops_port::gamepad::Gamepads;
use oxops_port::graphics::{Rect, Size};
use oxops_port::window::{Composition, Event, Key, Layout, Window};
use oxops_view::Area;

use super::{Notices, Pointer};
use crate::input::{Controls, Intake, Nav};
use crate::language::{self, Speech};

/// The most characters in a line that the user types.
const LONGEST_LINE: usize = 400;
const CTRL: [Key; 2] = [Key::LeftCtrl, Key::RightCtrl];

/// All that a widget needs.
pub struct Ui {
    /// The keys, the mouse and the pads, as named actions.
    pub(crate) controls: Controls,
    /// The mouse, as menus see it.
    pub(crate) pointer: Pointer,
    pub(crate) intake: Intake,
    /// The window's events of this frame.
    pub events: Vec<Event>,
    /// The time since the last frame.
    pub frame_time: Duration,
    pub(crate) notices: Notices,
    /// What is wrong with the game data or the machine. Kept apart, so that a burst of it pushes no notice out.
    pub(crate) warnings: Notices,
    pub(crate) speech: Speech,
    pub(crate) wants_screenshot: bool,
    pub(crate) navigation: Vec<Nav>,
    /// What an input method has not finished, which the line being typed shows at its end.
    pub(crate) composition: Composition,
    /// Where the last frame showed typing, if it did.
    pub(crate) caret: Cell<Option<Area>>,
    /// The hints of the last frame, which the mouse can click.
    pub(crate) buttons: RefCell<Vec<(Area, Nav)>>,
    /// How far down this frame has covered the window with what notices must not hide.
    pub(crate) covered_to: Cell<f32>,
    /// What was pasted in this frame.
    clipboard: String,
}

impl Ui {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            controls: Controls::new(config),
            pointer: Pointer::default(),
            intake: Intake::default(),
            events: Vec::new(),
            frame_time: Duration::ZERO,
            notices: Notices::default(),
            warnings: Notices::default(),
            speech: Speech::default(),
            wants_screenshot: false,
            navigation: Vec::new(),
            composition: Composition::default(),
            caret: Cell::default(),
            buttons: RefCell::default(),
            covered_to: Cell::default(),
            clipboard: String::new(),
        }
    }

    /// The language of the interface.
    pub fn locale(&self) -> Locale {
        self.speech.locale
    }

    /// A message in that language.
    pub(crate) fn say(&self, message: Msg) -> &'static str {
        self.locale().say(message)
    }

    /// The same for a message with arguments.
    pub(crate) fn format(&self, text: Text) -> String {
        self.locale().format(text)
    }

    /// Shows a short message for a few seconds.
    pub fn notify(&mut self, text: impl Into<Text>) {
        let text = self.format(text.into());
        tracing::info!("{text}");
        self.notices.add(text);
    }

    /// Shows and logs something that went wrong, but that the game goes on from.
    pub(crate) fn report(&mut self, problem: impl Into<Text>) {
        let problem = problem.into();
        language::log(problem.clone());
        self.notices.add(self.format(problem));
    }

    /// Shows warnings about the game data, which have been logged already: the first few, and how many more.
    pub(crate) fn show_warnings(&mut self, warnings: &[Problem]) {
        const SHOWN: usize = 2;
        let shown = if warnings.len() > SHOWN + 1 { SHOWN } else { warnings.len() };
        for warning in &warnings[..shown] {
            self.warnings.add(Printable(&self.format(warning.text())).to_string());
        }
        if shown < warnings.len() {
            self.warnings.add(self.format(Msg("common-more-warnings").with("count", warnings.len() - shown)));
        }
    }

    /// This frame's moves through a menu, from any device.
    pub fn navigation(&self) -> &[Nav] {
        &self.navigation
    }

    /// The keys that went down in this frame, repeats included.
    pub(crate) fn keys_typed(&self) -> impl Iterator<Item = Key> {
        self.events.iter().filter_map(|event| match event {
            Event::Key { key, down: true, .. } => Some(*key),
            _ => None,
        })
    }

    /// Whether the player has just stopped attending: the window lost the focus, or a pad was unplugged. A
    /// touch counts too, as it has no other way to the menus.
    pub(crate) fn player_left(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Focus(false) | Event::Touch(_)))
            || self.controls.pad_was_unplugged()
    }

    /// Whether Ctrl has been down at any time in this frame.
    fn touches_ctrl(&self) -> bool {
        let is_ctrl = |event: &Event| matches!(event, Event::Key { key, .. } if CTRL.contains(key));
        self.controls.holds_either(CTRL) || self.events.iter().any(is_ctrl)
    }

    /// Applies this frame's typing, erasing and pasting to the end of a line, and says whether it changed.
    pub(crate) fn edit_text(&self, line: &mut String) -> bool {
        let mut changed = false;
        // Within one slow frame, Ctrl may go both down and up.
        let first_ctrl = self.events.iter().find_map(|event| match event {
            Event::Key { key, down, repeat: false } if CTRL.contains(key) => Some(*down),
            _ => None,
        });
        let mut holds_ctrl = first_ctrl.map_or(self.controls.holds_either(CTRL), |down| !down);
        for event in &self.events {
            let added = match event {
                Event::Text(text) => text.clone(),
                Event::Key { key, down, .. } if CTRL.contains(key) => {
                    holds_ctrl = *down;
                    continue;
                }
                Event::Key { key, down: true, .. }
                    if holds_ctrl && *key == self.controls.layout.place_of(Key::V) =>
                {
                    self.clipboard.clone()
                }
                Event::Key { key: Key::Backspace, down: true, .. } => {
                    changed |= line.pop().is_some();
                    continue;
                }
                _ => continue,
            };
            let room = LONGEST_LINE.saturating_sub(line.chars().count());
            line.extend(added.chars().filter(|character| !character.is_control()).take(room));
            changed = true;
        }
        changed
    }

    /// Says, in pixels, where text is being typed in this frame. An input method shows its candidates beside it.
    pub fn place_caret(&self, area: Area) {
        self.caret.set(Some(area));
    }

    pub(crate) fn offer_button(&self, area: Area, nav: Nav) {
        self.buttons.borrow_mut().push((area, nav));
    }

    /// Takes in everything that the devices have sent since the last frame.
    pub(crate) fn gather_input(&mut self, window: &mut dyn Window, gamepads: &mut dyn Gamepads) {
        self.controls.begin_frame(self.frame_time);
        self.pointer.begin_frame();
        self.events.clear();
        self.clipboard.clear();
        if let Some(Area { x, y, width, height }) = self.caret.take() {
            let size = Size::new(width as u32, height as u32);
            window.set_text_input_area(Rect { x: x as u32, y: y as u32, size });
        }
        while let Some(event) = self.intake.next(window) {
            if !self.pointer.is_appearing(&event) {
                self.controls.window_event(&event);
            }
            self.pointer.event(&event);
            match &event {
                Event::Composition(composition) => self.composition.clone_from(composition),
                Event::Text(_) => self.composition = Composition::default(),
                _ => {}
            }
            self.events.push(event);
        }
        self.controls.layout = Layout::of(window);
        let paste = self.controls.layout.place_of(Key::V);
        if self.keys_typed().any(|key| key == paste) && self.touches_ctrl() {
            self.clipboard = window.clipboard().unwrap_or_default();
        }
        while let Some(event) = gamepads.poll_event() {
            self.controls.pad_event(event);
        }

        self.navigation.clear();
        self.navigation.extend(self.controls.navigation());
        let clicked = self.buttons.get_mut().drain(..).filter(|&(area, _)| self.pointer.clicked(area));
        self.navigation.extend(clicked.map(|(_, nav)| nav));
    }
}
