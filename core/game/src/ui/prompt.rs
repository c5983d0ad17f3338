//! Asking for a line of text, which can be typed or picked from keys on the screen.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Renderer};

use super::alphabets::{Alphabet, COLUMNS, KANA_MARK, alphabets, type_key};
use super::state::MAX_LINE;
use super::{Hint, Page};
use crate::Ui;
use crate::input::{Device, Nav};

/// The most that a key measures, in units.
const KEY_SIZE: glam::Vec2 = vec2(84.0, 62.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum KeyCap {
    Letter(char),
    Shift,
    NextAlphabet,
    Erase,
    Done,
}

/// The last row, of keys that are two columns wide, and what a pad presses for each.
const WIDE_KEYS: [(KeyCap, Nav); COLUMNS / 2] = [
    (KeyCap::Shift, Nav::PreviousPage),
    (KeyCap::NextAlphabet, Nav::NextPage),
    (KeyCap::Letter(' '), Nav::Extra),
    (KeyCap::Erase, Nav::Alternate),
    (KeyCap::Done, Nav::Finish),
];

/// How a [`TextPrompt`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// With this text.
    Text(String),
    /// With no change.
    Cancelled,
}

/// A question over the whole screen. Its owner asks for [`InputMode::Text`](crate::InputMode::Text).
#[derive(Clone, Debug)]
pub struct TextPrompt {
    question: Msg,
    text: String,
    alphabet: usize,
    is_shifted: bool,
    /// The pad's place among the keys. The wide ones are in the row after the alphabet's last.
    row: usize,
    column: usize,
    drawn: Vec<(Area, KeyCap)>,
}

impl TextPrompt {
    /// Asks `question`, with `text` to start from.
    pub fn new(question: Msg, text: impl Into<String>) -> Self {
        Self {
            question,
            text: text.into(),
            alphabet: 0,
            is_shifted: false,
            row: 1,
            column: 0,
            drawn: Vec::new(),
        }
    }

    /// The alphabet that is shown, or one so many further on.
    fn alphabet(&self, ui: &Ui, further: usize) -> &'static Alphabet {
        let all = alphabets(ui.say(Msg("keyboard-script")));
        &all[(self.alphabet + further) % all.len()]
    }

    fn letters(&self, ui: &Ui) -> std::str::Chars<'static> {
        self.alphabet(ui, 0).keys[usize::from(self.is_shifted)].chars()
    }

    fn focus(&self, ui: &Ui) -> KeyCap {
        self.letters(ui)
            .nth(self.row * COLUMNS + self.column)
            .map_or(WIDE_KEYS[self.column / 2].0, KeyCap::Letter)
    }

    /// Handles a frame's input.
    pub fn update(&mut self, ui: &Ui) -> Option<Answer> {
        ui.edit_text(&mut self.text);
        if let Some(&(_, key)) = self.drawn.iter().find(|(area, _)| ui.pointer.clicked(*area)) {
            return self.press(ui, key);
        }
        for &nav in ui.navigation() {
            let last_row = self.letters(ui).count() / COLUMNS;
            let stride = if self.row == last_row { 2 } else { 1 };
            let mut pressed = None;
            match nav {
                Nav::Back => return Some(Answer::Cancelled),
                Nav::Accept if ui.controls.device() != Device::Pad => pressed = Some(KeyCap::Done),
                _ if ui.controls.device() != Device::Pad => {}
                Nav::Left => self.column = (self.column + COLUMNS - stride) % COLUMNS,
                Nav::Right => self.column = (self.column + stride) % COLUMNS,
                Nav::Up => self.row = (self.row + last_row) % (last_row + 1),
                Nav::Down => self.row = (self.row + 1) % (last_row + 1),
                Nav::Accept => pressed = Some(self.focus(ui)),
                _ => pressed = WIDE_KEYS.iter().find(|(_, step)| *step == nav).map(|&(key, _)| key),
            }
            if let Some(answer) = pressed.and_then(|key| self.press(ui, key)) {
                return Some(answer);
            }
        }
        None
    }

    fn press(&mut self, ui: &Ui, key: KeyCap) -> Option<Answer> {
        match key {
            KeyCap::Letter(_) if self.text.chars().count() >= MAX_LINE => {}
            KeyCap::Letter(letter) => type_key(&mut self.text, letter),
            KeyCap::Shift => self.is_shifted ^= true,
            KeyCap::NextAlphabet => {
                let rows_below = self.letters(ui).count() / COLUMNS - self.row;
                (self.alphabet, self.is_shifted) = (self.alphabet + 1, false);
                self.row = (self.letters(ui).count() / COLUMNS).saturating_sub(rows_below);
            }
            KeyCap::Erase => drop(self.text.pop()),
            KeyCap::Done => return Some(Answer::Text(self.text.trim().to_owned())),
        }
        None
    }

    /// Draws it over whatever the frame holds.
    pub fn draw_over(&mut self, ui: &Ui, renderer: &mut Renderer) {
        let mut page = Page::new(ui, renderer);
        page.shade();
        self.draw(&mut page);
    }

    /// Draws it as a whole page.
    pub(crate) fn draw(&mut self, page: &mut Page) {
        let (ui, unit) = (page.ui, page.unit);
        page.shade();
        let body = page.heading("", ui.say(self.question));
        let (height, gap) =
            if page.is_compact() { (44.0 * unit, 6.0 * unit) } else { (64.0 * unit, 24.0 * unit) };
        let rows = self.letters(ui).count() / COLUMNS + 1;
        let room = vec2(body.width / COLUMNS as f32, (body.height - height - gap) / rows as f32);
        let pitch = room.min(KEY_SIZE * unit);
        // On an upright phone the keys are where the thumbs are.
        let top =
            if page.is_narrow() { body.bottom() - pitch.y * rows as f32 - gap - height } else { body.y };
        let field = Area::new(body.x, top, pitch.x * COLUMNS as f32, height);
        let inside = page.panel(field);
        let style = page.style(24.0, Colour::WHITE);
        page.field(Area { y: field.y, height: field.height, ..inside }, &self.text, &style);

        self.drawn.clear();
        let mut place = 0;
        for (key, span) in
            self.letters(ui).map(|it| (KeyCap::Letter(it), 1)).chain(WIDE_KEYS.map(|(key, _)| (key, 2)))
        {
            let at = vec2(body.x, field.bottom() + gap)
                + vec2((place % COLUMNS) as f32, (place / COLUMNS) as f32) * pitch;
            let area = Area::new(at.x, at.y, pitch.x * span as f32, pitch.y);
            self.draw_key(page, area, key);
            self.drawn.push((area, key));
            place += span;
        }
        let accept = if ui.controls.device() == Device::Keyboard {
            Hint(Nav::Accept, Msg("keyboard-done"))
        } else {
            Hint::SELECT
        };
        page.hints(&[accept, Hint::CANCEL][usize::from(ui.controls.device().points())..]);
    }

    fn draw_key(&self, page: &mut Page, area: Area, key: KeyCap) {
        let (ui, is_by_pad) = (page.ui, page.ui.controls.device() == Device::Pad);
        let has_focus = if is_by_pad { key == self.focus(ui) } else { ui.pointer.is_over(area) };
        let is_lit = key == KeyCap::Shift && self.is_shifted;
        let fill = if has_focus {
            Colour::AMBER.alpha(0.45)
        } else {
            Colour::WHITE.alpha(if is_lit { 0.35 } else { 0.1 })
        };
        page.canvas.rounded(area.inset(2.0 * page.unit), 6.0 * page.unit, fill);
        let (word, size) = match key {
            KeyCap::Letter(' ') => (ui.say(Msg("keyboard-space")).into(), 16.0),
            KeyCap::Letter(KANA_MARK) => ("小゛".into(), 14.0),
            KeyCap::Letter(letter) => (letter.to_string(), 22.0),
            KeyCap::Shift => (ui.say(Msg("keyboard-shift")).into(), 16.0),
            KeyCap::NextAlphabet => (self.alphabet(ui, 1).name.into(), 16.0),
            KeyCap::Erase => (ui.say(Msg("keyboard-erase")).into(), 16.0),
            KeyCap::Done => (ui.say(Msg("keyboard-done")).into(), 16.0),
        };
        let label = match WIDE_KEYS.iter().find(|(wide, _)| *wide == key && is_by_pad) {
            Some(&(_, nav)) => {
                format!("{}{}{word}", ui.controls.nav_prompt(nav), if page.is_narrow() { '\n' } else { ' ' })
            }
            None => word,
        };
        let colour = if key == KeyCap::Done && !has_focus { Colour::AMBER } else { Colour::TEXT };
        page.canvas.text(area.centre(), &label, &page.style(size, colour).centre().middle());
    }
}
