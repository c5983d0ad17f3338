//! What every screen can reach: the settings, the data, the devices and this frame's input.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::time::Duration;

use oxops_config::{Config, Settings, Value};
use oxops_content::{Library, Printable, Problem};
use oxops_i18n::{Locale, Msg, Text};
use oxops_port::audio::Audio;
use oxops_port::clock::Clock;
use oxops_port::files::Storage;
use oxops_port::gamepad::Gamepads;
use oxops_port::graphics::{GraphicsInfo, Rect, Size};
use oxops_port::window::{Composition, Event, Key, Layout, Window};
use oxops_view::Area;
use oxops_view::sound::Soundscape;

use crate::input::{Controls, Intake, Nav};
use crate::language::{self, Speech};
use crate::records::Records;
use crate::ui::{Notices, Pointer};
use crate::{Extensions, Host};

/// The most characters in a line that the user types.
const LONGEST_LINE: usize = 400;

/// The game, apart from its screens and its renderer.
pub struct Context {
    /// The game data.
    pub library: Library,
    /// The user's own folder, for replays, saves and screenshots.
    pub(crate) storage: Arc<dyn Storage>,
    /// The keys, the mouse and the pads, as named actions.
    pub(crate) controls: Controls,
    /// The mouse, as menus see it.
    pub(crate) pointer: Pointer,
    pub(crate) intake: Intake,
    /// The window's events of this frame.
    pub events: Vec<Event>,
    /// The time since the last frame.
    pub frame_time: Duration,
    /// The window.
    pub window: Box<dyn Window>,
    /// The sound device.
    pub(crate) audio: Box<dyn Audio>,
    /// The gamepads.
    pub(crate) gamepads: Box<dyn Gamepads>,
    /// The clock.
    pub clock: Box<dyn Clock>,
    /// The plugins.
    pub extensions: Box<dyn Extensions>,
    /// The program around the game.
    pub(crate) host: Box<dyn Host>,
    pub(crate) settings: Settings,
    pub(crate) settings_changed: bool,
    pub(crate) renderer_info: GraphicsInfo,
    pub(crate) sounds: Soundscape,
    pub(crate) records: Records,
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
}

impl Context {
    /// The settings in force.
    pub fn config(&self) -> &Config {
        self.settings.config()
    }

    /// Changes a setting. It is applied at the end of the frame, and saved.
    pub fn change_setting(&mut self, key: &str, value: impl Into<Value>) {
        match self.settings.change(key, value.into()) {
            Ok(()) => self.settings_changed = true,
            Err(error) => self.report(error),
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

    /// A seed that differs from one call to the next and from one start to the next.
    pub(crate) fn fresh_seed(&self) -> u64 {
        self.clock.wall_time().duration_since(std::time::UNIX_EPOCH).unwrap_or_default().as_nanos() as u64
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

    /// Applies this frame's typing, erasing and pasting to the end of a line, and says whether it changed.
    pub(crate) fn edit_text(&self, line: &mut String) -> bool {
        const CTRL: [Key; 2] = [Key::LeftCtrl, Key::RightCtrl];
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
                    self.window.clipboard().unwrap_or_default()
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
    pub(crate) fn gather_input(&mut self) {
        self.controls.begin_frame(self.frame_time);
        self.pointer.begin_frame();
        self.events.clear();
        if let Some(Area { x, y, width, height }) = self.caret.take() {
            let size = Size::new(width as u32, height as u32);
            self.window.set_text_input_area(Rect { x: x as u32, y: y as u32, size });
        }
        while let Some(event) = self.intake.next(&mut *self.window) {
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
        self.events.extend(self.host.take_close_request().then_some(Event::CloseRequested));
        self.controls.layout = Layout::of(&*self.window);
        while let Some(event) = self.gamepads.poll_event() {
            self.controls.pad_event(event);
        }

        self.navigation.clear();
        self.navigation.extend(self.controls.navigation());
        let clicked = self.buttons.get_mut().drain(..).filter(|&(area, _)| self.pointer.clicked(area));
        self.navigation.extend(clicked.map(|(_, nav)| nav));
    }
}
