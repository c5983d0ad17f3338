//! The lines at the left of the screen: what players write, and who has come or gone.

use std::collections::VecDeque;
use std::time::Duration;

use glam::vec2;
use oxops_i18n::Msg;
use oxops_net::Event;
use oxops_port::window::Key;
use oxops_view::{Area, Colour};

use crate::Ui;
use crate::ui::{GOOD, Page};

const KEPT_LINES: usize = 8;
const LIFE: Duration = Duration::from_secs(10);
/// How far above the bottom of the window it ends, which clears the HUD.
const CLEARANCE: f32 = 170.0;
const WIDTH: f32 = 480.0;

#[derive(Default)]
pub(super) struct Chat {
    /// Each with the time that it has left.
    lines: VecDeque<(String, Colour, Duration)>,
    /// What the player is writing.
    pub(super) draft: Option<String>,
    /// Whether that is for their own side only.
    pub(super) is_to_team: bool,
}

impl Chat {
    pub(super) fn add(&mut self, line: String, colour: Colour) {
        tracing::info!("{line}");
        self.lines.push_back((line, colour, LIFE));
        self.lines.drain(..self.lines.len().saturating_sub(KEPT_LINES));
    }

    pub(super) fn age(&mut self, by: Duration) {
        self.lines.iter_mut().for_each(|(.., left)| *left = left.saturating_sub(by));
    }

    /// Adds a line for an event that has one.
    pub(super) fn tell(&mut self, ui: &Ui, event: &Event) {
        let (line, colour) = match event {
            Event::Chat { from: Some(name), text } => (format!("{name}: {text}"), Colour::WHITE),
            Event::Chat { from: None, text } => (text.clone(), Colour::AMBER),
            Event::TeamChat { from, text } => {
                (format!("[{}] {from}: {text}", ui.say(Msg("online-team"))), GOOD)
            }
            Event::Joined(name) => (ui.format(Msg("online-joined").with("name", name)), Colour::MUTED),
            Event::Left(name) => (ui.format(Msg("online-left").with("name", name)), Colour::MUTED),
            Event::Removed { name, is_banned } => {
                let news = if *is_banned { Msg("online-banned") } else { Msg("online-kicked") };
                (ui.format(news.with("name", name)), Colour::AMBER)
            }
            Event::Round
            | Event::Edited { .. }
            | Event::Kill(_)
            | Event::Ping { .. }
            | Event::LoggedIn
            | Event::Reply(_)
            | Event::Completions { .. }
            | Event::Closed(_) => return,
        };
        self.add(line, colour);
    }

    /// Handles a frame's typing, and gives the line once it is finished.
    pub(super) fn write(&mut self, ui: &Ui) -> Option<String> {
        ui.edit_text(self.draft.as_mut()?);
        // Whoever has put the keyboard down must not be left in the middle of a line.
        self.draft.take_if(|_| ui.is_keyless());
        let last = ui.keys_typed().find(|key| matches!(key, Key::Enter | Key::NumEnter | Key::Escape))?;
        self.draft.take().filter(|line| last != Key::Escape && !line.trim().is_empty())
    }

    /// Draws the fresh lines over the HUD, or all while the player writes.
    pub(super) fn draw(&self, page: &mut Page) {
        let (window, unit) = (page.canvas.area(), page.unit);
        let bottom = (window.bottom() - CLEARANCE * unit)
            .min(window.height * if page.ui.is_by_touch() { 0.42 } else { 1.0 });
        let width = ((WIDTH + 16.0) * unit).min(window.width - 48.0 * unit);
        self.draw_in(page, Area::new(24.0 * unit, 0.0, width, bottom), self.draft.is_some());
    }

    /// Stacks as many as fit, up from the lower left corner of `room`.
    pub(super) fn draw_in(&self, page: &mut Page, room: Area, with_old: bool) {
        let unit = page.unit;
        let plain = page.style(17.0, if self.is_to_team { GOOD } else { Colour::AMBER });
        let padding = vec2(8.0, 3.0) * unit;
        let (width, mut bottom) = (room.width - 2.0 * padding.x, room.bottom());
        let style = plain.wrap(width);
        if let Some(draft) = &self.draft {
            let typed =
                format!("{}> {draft}", if self.is_to_team { page.ui.say(Msg("online-team")) } else { "" });
            let size = vec2(page.field_width(&typed, &plain).min(width), plain.line_height());
            let field = Area::new(room.x + padding.x, bottom - size.y - padding.y, size.x, size.y);
            let area = Area::between(field.min() - padding, field.max() + padding);
            page.canvas.rounded(area, 4.0 * unit, Colour::BLACK.alpha(0.6));
            page.field(field, &typed, &plain);
            bottom = area.y - 2.0 * unit;
        }
        for (line, colour, _) in self.lines.iter().rev().filter(|(.., left)| !left.is_zero() || with_old) {
            let size = page.canvas.measure(line, &style) + 2.0 * padding;
            let area = Area::new(room.x, bottom - size.y, size.x, size.y);
            if area.y < room.y {
                break;
            }
            page.canvas.rounded(area, 4.0 * unit, Colour::BLACK.alpha(0.6));
            page.canvas.text(area.min() + padding, line, &style.colour(*colour));
            bottom = area.y - 2.0 * unit;
        }
    }
}
