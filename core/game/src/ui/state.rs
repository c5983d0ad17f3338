//! What passes between the player and the screens: this frame's input, the language, and notices.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use glam::Vec2;
use oxops_config::Config;
use oxops_content::{Printable, Problem};
use oxops_i18n::{Locale, Msg, Text};
use oxops_port::gamepad::{Button, Gamepads};
use oxops_port::graphics::{Rect, Size};
use oxops_port::window::{Composition, Event, Key, Layout, Window};
use oxops_view::sound::Cue;
use oxops_view::{Area, Interface};

use super::{Notices, Pointer};
use crate::input::{Action, Binding, Controls, Device, Gestures, Intake, Nav, PadPointer, Seats, Surface};
use crate::language::{self, Speech};

/// The most characters in a line that the user types.
pub(super) const MAX_LINE: usize = 400;
const CTRL: [Key; 2] = [Key::LeftCtrl, Key::RightCtrl];

/// All that a widget needs.
pub struct Ui {
    /// The keys, the mouse and the pads, as named actions.
    pub(crate) controls: Controls,
    /// The players of split screen.
    pub(crate) seats: Seats,
    /// The mouse, as menus see it.
    pub(crate) pointer: Pointer,
    intake: Intake,
    gestures: Gestures,
    pub(crate) pad_pointer: PadPointer,
    /// Whether the last frame was one of play, in which there is no pointer.
    pub(crate) is_captured: bool,
    /// What the last frame gave fingers to work on.
    surface: Cell<Surface>,
    /// Whether the last frame asked for a pad to work the pointer.
    wants_pad_pointer: bool,
    /// How large menus and the HUD are.
    pub interface: Interface,
    /// The window's events of this frame. What fingers or a pad do to the pointer is here as a mouse's.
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
    /// What the pointer did to a menu in this frame, to be heard.
    pub(crate) cue: Cell<Option<Cue>>,
    /// What was pasted in this frame.
    clipboard: String,
}

impl Ui {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            controls: Controls::new(config),
            seats: Seats::default(),
            pointer: Pointer::default(),
            intake: Intake::default(),
            gestures: Gestures::default(),
            pad_pointer: PadPointer::default(),
            is_captured: false,
            surface: Cell::default(),
            wants_pad_pointer: false,
            interface: Interface::default(),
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
            cue: Cell::default(),
            clipboard: String::new(),
        }
    }

    /// How many play at this screen.
    pub(crate) fn seat_count(&self) -> usize {
        self.seats.len().max(1)
    }

    /// The controls of a seat. Whoever plays alone has those of every device.
    pub(crate) fn controls_of(&self, seat: usize) -> &Controls {
        self.seats.get(seat).filter(|_| self.seats.len() > 1).map_or(&self.controls, |seat| &seat.controls)
    }

    pub(crate) fn controls_of_mut(&mut self, seat: usize) -> &mut Controls {
        let is_shared = self.seats.len() > 1;
        self.seats.get_mut(seat).filter(|_| is_shared).map_or(&mut self.controls, |seat| &mut seat.controls)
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

    /// Whether the player has just stopped attending: the window lost the focus, or a pad was unplugged.
    pub(crate) fn player_left(&self) -> bool {
        let has_lost_pad =
            if self.seats.len() > 1 { self.seats.has_lost_pad() } else { self.controls.pad_was_unplugged() };
        self.events.contains(&Event::Focus(false)) || has_lost_pad
    }

    /// Whether the player is using a touch screen.
    pub fn is_by_touch(&self) -> bool {
        self.controls.device() == Device::Touch
    }

    /// Whether the player is using that or a pad, and so types on the keyboard on the screen.
    pub fn is_keyless(&self) -> bool {
        self.controls.device().is_keyless()
    }

    /// Whether the left or the right of a pair of modifier keys has been down at any time in this frame.
    pub(crate) fn touches_either(&self, keys: [Key; 2]) -> bool {
        let is_either = |event: &Event| matches!(event, Event::Key { key, .. } if keys.contains(key));
        self.controls.holds_either(keys) || self.events.iter().any(is_either)
    }

    /// What Ctrl+V has brought in this frame.
    pub(crate) fn pasted(&self) -> Option<&str> {
        Some(self.clipboard.as_str()).filter(|text| !text.is_empty())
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
            let room = MAX_LINE.saturating_sub(line.chars().count());
            line.extend(added.chars().filter(|character| !character.is_control()).take(room));
            changed = true;
        }
        changed
    }

    /// Keeps this frame's notices from hiding what lies above a height in the window.
    pub fn keep_notices_below(&self, height: f32) {
        self.covered_to.set(height);
    }

    /// Says, in pixels, where text is being typed in this frame. An input method shows its candidates beside it.
    pub fn place_caret(&self, area: Area) {
        self.caret.set(Some(area));
    }

    pub(crate) fn offer_button(&self, area: Area, nav: Nav) {
        self.buttons.borrow_mut().push((area, nav));
    }

    /// Says by how many pixels a notch of the wheel scrolls what this frame shows, so that it keeps up with a finger.
    pub fn offer_scrolling(&self, notch: f32) {
        self.surface.set(Surface { notch: Some(notch.max(1.0)), ..self.surface.get() });
    }

    /// Says where, in this frame, a finger drags in any direction. Two drag with the middle button there, and pinch
    /// to turn the wheel; three drag with the right one.
    pub fn offer_canvas(&self, canvas: Area) {
        self.surface.set(Surface { canvas, ..self.surface.get() });
    }

    /// Lets a pad be the mouse in the next frame.
    pub fn point_with_pad(&mut self) {
        self.wants_pad_pointer = true;
    }

    /// Tells the player how their fingers or their pad work a [canvas](Self::offer_canvas).
    pub fn explain_pointing(&mut self) {
        let button = |button| self.controls.label(Binding::Pad(button));
        let by_pad = Msg("pointing-by-pad")
            .with("move", self.controls.prompt(Action::Forward))
            .with("zoom", self.controls.prompt(Action::TurnUp))
            .with("click", button(Button::South))
            .with("slide", button(Button::West))
            .with("look", button(Button::North))
            .with("cancel", button(Button::East));
        self.notices.add(self.format(if self.is_by_touch() {
            Msg("pointing-by-touch").into()
        } else {
            by_pad
        }));
    }

    /// A new window knows nothing of what the last one was doing.
    pub(crate) fn forget_window(&mut self) {
        (self.composition, self.intake, self.gestures) = Default::default();
        self.controls.lift_fingers();
        self.pointer.hide();
    }

    /// Takes in an event of the window's, with what it makes the pointer do.
    fn take_in(&mut self, event: Event, surface: Surface) {
        let first = self.events.len();
        match &event {
            Event::Touch(touch) if Vec2::from(touch.position).is_finite() => {
                let is_on_hint =
                    self.buttons.get_mut().iter().any(|(area, _)| area.contains(touch.position.into()));
                if !self.controls.touch_event(*touch, self.is_captured && !is_on_hint) {
                    self.gestures.touch(*touch, surface, &mut self.events);
                }
            }
            Event::Focus(false) => self.gestures.cancel(&mut self.events),
            Event::Composition(composition) => self.composition.clone_from(composition),
            Event::Text(_) => self.composition = Composition::default(),
            _ => {}
        }
        if !self.pointer.is_appearing(&event) {
            self.controls.window_event(&event);
            self.seats.window_event(&event);
        }
        self.events.push(event);
        self.point_from(first);
    }

    /// Gives the pointer the events from this one on.
    fn point_from(&mut self, first: usize) {
        self.events[first..].iter().for_each(|event| self.pointer.event(event));
    }

    /// Takes in everything that the devices have sent since the last frame.
    pub(crate) fn gather_input(&mut self, window: &mut dyn Window, gamepads: &mut dyn Gamepads) {
        let size = Area::from(window.size()).size();
        self.interface.density = window.scale_factor();
        self.controls.touch.resize(size, self.interface.density);
        self.controls.begin_frame(self.frame_time);
        self.seats.begin_frame(self.frame_time, &self.controls);
        self.pointer.begin_frame();
        self.events.clear();
        self.clipboard.clear();
        if let Some(Area { x, y, width, height }) = self.caret.take() {
            let size = Size::new(width as u32, height as u32);
            window.set_text_input_area(Rect { x: x as u32, y: y as u32, size });
        }
        let surface = Surface { unit: self.interface.unit(size), ..self.surface.take() };
        self.gestures.begin_frame(self.frame_time, surface, &mut self.events);
        self.point_from(0);
        while let Some(event) = self.intake.next(window) {
            self.take_in(event, surface);
        }
        self.controls.layout = Layout::of(window);
        let paste = self.controls.layout.place_of(Key::V);
        if self.keys_typed().any(|key| key == paste) && self.touches_either(CTRL) {
            self.clipboard = window.clipboard().unwrap_or_default();
        }
        while let Some(event) = gamepads.poll_event() {
            self.seats.pad_event(event, &mut self.controls);
        }
        let points = std::mem::take(&mut self.wants_pad_pointer) && self.controls.device() == Device::Pad;
        let first = self.events.len();
        self.pad_pointer.update(&self.controls, points, size, self.frame_time, &mut self.events);
        self.point_from(first);
        self.interface.has_thumbs = self.is_by_touch();

        self.navigation.clear();
        self.navigation.extend(self.controls.navigation());
        let clicked = self.buttons.get_mut().drain(..).filter(|&(area, _)| self.pointer.clicked(area));
        self.navigation.extend(clicked.map(|(_, nav)| nav));
    }
}
