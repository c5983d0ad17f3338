//! Asking for a line of text, which can be typed or picked from keys on the screen.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_view::{Area, Colour};

use super::{Hint, Page};
use crate::Ui;
use crate::input::{Device, Nav};

const COLUMNS: usize = 14;
const CHARACTERS: &str = "1234567890.:-_abcdefghijklmnopqrstuvwxyz/~ABCDEFGHIJKLMNOPQRSTUVWXYZ\\ ";
/// After the characters come these two wide keys, in a row of their own.
const WIDE_KEYS: [Msg; 2] = [Msg("keyboard-erase"), Msg("keyboard-done")];
const ERASE: usize = CHARACTERS.len();
const DONE: usize = ERASE + 1;

/// How a [`TextPrompt`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// With this text.
    Text(String),
    /// With no change.
    Cancelled,
}

/// A question over the whole screen. Its owner asks for [`InputMode::Text`](crate::InputMode::Text).
#[derive(Clone, Debug)]
pub(crate) struct TextPrompt {
    question: Msg,
    text: String,
    focus: usize,
    drawn: Vec<Area>,
}

impl TextPrompt {
    /// Asks `question`, with `text` to start from.
    pub(crate) fn new(question: Msg, text: impl Into<String>) -> Self {
        Self { question, text: text.into(), focus: DONE, drawn: Vec::new() }
    }

    /// Handles a frame's input.
    pub(crate) fn update(&mut self, ui: &Ui) -> Option<Answer> {
        ui.edit_text(&mut self.text);
        let mut pressed = self.drawn.iter().position(|&key| ui.pointer.clicked(key));
        self.focus = self.drawn.iter().position(|&key| ui.pointer.moved_over(key)).unwrap_or(self.focus);
        for nav in ui.navigation() {
            self.focus = match nav {
                Nav::Left => (self.focus + DONE) % (DONE + 1),
                Nav::Right => (self.focus + 1) % (DONE + 1),
                Nav::Up => self.focus.checked_sub(COLUMNS).unwrap_or(DONE),
                Nav::Down if self.focus >= ERASE => 0,
                Nav::Down => (self.focus + COLUMNS).min(DONE),
                _ => self.focus,
            };
            match nav {
                Nav::Back => return Some(Answer::Cancelled),
                Nav::Accept => {
                    pressed = Some(if ui.controls.device() == Device::Pad { self.focus } else { DONE })
                }
                _ => {}
            }
        }
        match pressed? {
            DONE => return Some(Answer::Text(self.text.trim().to_owned())),
            ERASE => drop(self.text.pop()),
            key => self.text += &CHARACTERS[key..=key],
        }
        None
    }

    /// Draws it as a whole page.
    pub(crate) fn draw(&mut self, page: &mut Page) {
        let (ui, unit) = (page.ui, page.unit);
        page.shade();
        let body = page.heading("", ui.say(self.question));
        let pitch = (body.width / COLUMNS as f32).min(62.0 * unit);
        let field = Area { width: pitch * COLUMNS as f32, height: 64.0 * unit, ..body };
        let inside = page.panel(field);
        let style = page.style(24.0, Colour::WHITE);
        page.field(Area { y: field.y, height: field.height, ..inside }, &self.text, &style);

        self.drawn.clear();
        for key in 0..=DONE {
            let span = if key < ERASE { 1 } else { COLUMNS / 2 };
            let column = key % COLUMNS * span;
            let at = vec2(body.x, field.bottom() + 24.0 * unit)
                + vec2(column as f32, (key / COLUMNS) as f32) * pitch;
            let area = Area::new(at.x, at.y, pitch * span as f32, pitch).inset(3.0 * unit);
            let fill = if key == self.focus { Colour::AMBER.alpha(0.4) } else { Colour::WHITE.alpha(0.08) };
            page.canvas.rounded(area, 6.0 * unit, fill);
            let (label, size) = match CHARACTERS.get(key..=key) {
                Some(" ") => (ui.say(Msg("keyboard-space")), 15.0),
                Some(character) => (character, 20.0),
                None => (ui.say(WIDE_KEYS[key - ERASE]), 20.0),
            };
            let style = page.style(size, Colour::TEXT).centre().middle();
            page.canvas.text(area.centre(), label, &style);
            self.drawn.push(area);
        }
        page.hints(&[Hint::SELECT, Hint::CANCEL]);
    }
}

const _: () = assert!(CHARACTERS.len().is_multiple_of(COLUMNS));
