//! A line that is being typed, with its caret and an input method's composition.

use glam::vec2;
use oxops_view::{Area, Colour, TextStyle};

use super::Page;

/// In units: the width of the caret, and the room that is kept for it after the text.
const CARET_WIDTH: f32 = 2.0;
const CARET_ROOM: f32 = 4.0;

impl Page<'_> {
    /// The width in which [`field`](Self::field) shows all of `text`.
    pub(crate) fn field_width(&mut self, text: &str, style: &TextStyle) -> f32 {
        let whole = format!("{text}{}", self.ui.composition.text);
        self.canvas.measure(&whole, style).x + CARET_ROOM * self.unit
    }

    /// Draws the line from the left of `area`, or as far further left as keeps the caret in view. A composition
    /// is underlined, and the part of it that is being converted is lit.
    pub(crate) fn field(&mut self, area: Area, text: &str, style: &TextStyle) {
        let (ui, unit) = (self.ui, self.unit);
        let composition = &ui.composition;
        let whole = format!("{text}{}", composition.text);
        let marks = [0, composition.selection.start, composition.selection.end, usize::MAX];
        let [start, from, to, end] = marks.map(|count| {
            let length: usize = composition.text.chars().take(count).map(char::len_utf8).sum();
            self.canvas.measure(&whole[..text.len() + length], style).x
        });
        let left = area.x - (to + CARET_ROOM * unit - area.width).max(0.0);
        let (top, height) = (area.centre().y - style.line_height() / 2.0, style.line_height());
        let span = |from: f32, to: f32| Area::new(left + from, top, to - from, height).snapped();

        let mut canvas = self.canvas.clipped(area);
        if from < to {
            canvas.fill(span(from, to), Colour::AMBER.alpha(0.3));
        }
        canvas.text(vec2(left, top), &whole, style);
        if start < end {
            let (composed, thickness) = (span(start, end), (1.5 * unit).round().max(1.0));
            canvas.fill(
                Area { y: composed.bottom() - thickness, height: thickness, ..composed },
                Colour::AMBER,
            );
        }
        let caret =
            Area::new(left + to + unit, top + 0.1 * height, (CARET_WIDTH * unit).max(1.0), 0.8 * height);
        canvas.fill(caret.snapped(), Colour::AMBER);
        // Candidates line up with the text that they would replace.
        let replaced = if from < to { from } else { start };
        ui.place_caret(span(replaced.max(area.x - left), to + CARET_WIDTH * unit));
    }
}
