//! The row of hints: what to press, and what that does. With a mouse or a finger, each is itself the button.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Symbol};

use super::{COVER, Page};
use crate::input::Nav;

/// The height of a row of hints, in units. All of it takes a tap.
const HEIGHT: f32 = 46.0;

/// A step, and what it does on this screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hint(pub(crate) Nav, pub(crate) Msg);

impl Hint {
    /// Leaves the screen.
    pub(crate) const BACK: Self = Self(Nav::Back, Msg("common-back"));
    /// Leaves a question unanswered.
    pub(crate) const CANCEL: Self = Self(Nav::Back, Msg("common-cancel"));
    /// Takes the focused row. A finger takes the row itself, and is not shown this.
    pub(crate) const SELECT: Self = Self(Nav::Accept, Msg("common-select"));
}

impl Page<'_> {
    /// Draws the footer, naming the buttons of the device that was used last.
    pub(crate) fn hints(&mut self, hints: &[Hint]) {
        let rise = if self.is_compact() { 10.0 } else { 4.0 };
        let mut at = vec2(self.frame().x, self.frame().bottom() - rise * self.unit);
        let is_by_touch = self.ui.is_by_touch();
        for hint in hints.iter().filter(|hint| !is_by_touch || hint.1 != Hint::SELECT.1) {
            at.x = self.offer_hint(at, *hint).right() + self.hint_gap();
        }
    }

    /// The same, centred under `area` on strips of their own, of which there are as many as it takes.
    pub(crate) fn hints_under(&mut self, area: Area, mut hints: &[Hint]) {
        let (gap, unit) = (self.hint_gap(), self.unit);
        let (mut middle, room) = (vec2(area.centre().x, area.bottom() + 28.0 * unit), self.frame().width);
        while !hints.is_empty() {
            let mut unseen = Page { canvas: self.canvas.faded(0.0), unit, ui: self.ui };
            let ends = hints.iter().scan(-gap, |end, &hint| {
                *end += gap + unseen.hint(Vec2::ZERO, hint).width;
                Some(*end)
            });
            let (last, width) = ends
                .enumerate()
                .take_while(|&(index, end)| index == 0 || end <= room)
                .last()
                .unwrap_or_default();
            let strip = Area::around(middle, vec2(width + 12.0 * unit, HEIGHT * unit));
            self.canvas.rounded(strip, 8.0 * unit, COVER);
            let mut at = middle - vec2(width / 2.0, 0.0);
            for &hint in &hints[..=last] {
                at.x = self.offer_hint(at, hint).right() + gap;
            }
            self.ui.covered_to.set(strip.bottom());
            (hints, middle.y) = (&hints[last + 1..], middle.y + (HEIGHT + 2.0) * unit);
        }
    }

    fn hint_gap(&self) -> f32 {
        self.unit * if self.ui.is_by_touch() || self.is_narrow() { 10.0 } else { 20.0 }
    }

    fn offer_hint(&mut self, at: Vec2, hint: Hint) -> Area {
        let area = self.hint(at, hint);
        self.ui.offer_button(Area::around(area.centre(), vec2(area.width, HEIGHT * self.unit)), hint.0);
        area
    }

    /// Draws a hint to the right of `at`, and gives the room that it takes.
    fn hint(&mut self, at: Vec2, Hint(nav, meaning): Hint) -> Area {
        if !self.ui.controls.device().points() {
            return self.key_hint(at, &self.ui.controls.nav_prompt(nav), meaning);
        }
        let area = self.cap(at, self.ui.say(meaning), 18.0, 0.12);
        if self.ui.pointer.is_over(area) {
            self.canvas.rounded(area, 5.0 * self.unit, Colour::AMBER.alpha(0.3));
        }
        area
    }

    /// Draws a key cap or a button's picture, and what it does, to the right of `at`. Gives the room that they take.
    pub(crate) fn key_hint(&mut self, at: Vec2, key: &str, meaning: Msg) -> Area {
        let cap = if key.starts_with(|it| Symbol::of(it).is_some()) {
            let size = self.canvas.text(at, key, &self.style(20.0, Colour::TEXT).middle());
            Area::new(at.x, at.y - size.y / 2.0, size.x - 3.0 * self.unit, size.y)
        } else {
            self.cap(at, key, 14.0, 0.16)
        };
        let style = self.style(16.0, Colour::TEXT).middle().shadow();
        let size = self.canvas.text(vec2(cap.right() + 8.0 * self.unit, at.y), self.ui.say(meaning), &style);
        Area { width: cap.width + 8.0 * self.unit + size.x, ..cap }
    }

    fn cap(&mut self, at: Vec2, label: &str, size: f32, opacity: f32) -> Area {
        let style = self.style(size, Colour::TEXT).bold().centre().middle();
        let height = size * if self.ui.is_by_touch() { 2.2 } else { 1.9 } * self.unit;
        let width = (self.canvas.measure(label, &style).x + size * 1.2 * self.unit).max(height);
        let area = Area::new(at.x, at.y - height / 2.0, width, height).snapped();
        self.canvas.rounded(area, 5.0 * self.unit, Colour::WHITE.alpha(opacity));
        self.canvas.text(area.centre(), label, &style);
        area
    }
}
