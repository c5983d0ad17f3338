//! Scroll bars, and a text that scrolls.

use glam::vec2;
use oxops_view::{Area, Colour, TextStyle};

use super::Page;
use crate::Ui;
use crate::input::Nav;

impl Page<'_> {
    /// Draws a bar at the right of `area`, for a view of `shown` out of `whole` that begins at `first`.
    pub(super) fn scroll_bar(&mut self, area: Area, first: f32, shown: f32, whole: f32) {
        let width = 5.0 * self.unit;
        let track = Area { x: area.right() - width, width, ..area };
        let length = (track.height * shown / whole).max(24.0 * self.unit);
        let y = track.y + (track.height - length) * first / (whole - shown);
        self.pill(track, Colour::WHITE.alpha(0.1));
        self.pill(Area { y, height: length, ..track }, Colour::WHITE.alpha(0.5));
    }
}

/// The place in a text that may be too long for its panel.
#[derive(Clone, Debug, Default)]
pub(crate) struct ScrollText {
    /// The lines above the panel.
    first: f32,
}

impl ScrollText {
    /// Handles a frame's input.
    pub(crate) fn update(&mut self, ui: &Ui) {
        let asked = |nav| f32::from(ui.navigation().contains(&nav));
        self.first += asked(Nav::Down) - asked(Nav::Up) - ui.pointer.scrolled();
    }

    /// Draws the part that fits in `area`, with a bar to the right of that if there is more.
    pub(crate) fn draw(&mut self, page: &mut Page, area: Area, text: &str, style: &TextStyle) {
        let height = page.canvas.measure(text, style).y;
        let corner = self.place(page, area, height, style.line_height());
        page.canvas.clipped(area).text(corner, text, style);
    }

    /// Draws only the bar, for something of this `height` that scrolls by the `line`, and gives where that begins.
    pub(crate) fn place(&mut self, page: &mut Page, area: Area, height: f32, line: f32) -> glam::Vec2 {
        let [whole, shown] = [height, area.height + 1.0].map(|height| height / line);
        self.first = self.first.clamp(0.0, (whole - shown).max(0.0));
        if whole > shown {
            page.scroll_bar(Area { width: area.width + 9.0 * page.unit, ..area }, self.first, shown, whole);
            page.ui.offer_scrolling(line);
        }
        area.min() - vec2(0.0, self.first * line)
    }
}
