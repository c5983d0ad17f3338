//! Short messages that come and go at the top of the window.

use std::collections::VecDeque;
use std::time::Duration;

use glam::vec2;
use oxops_view::{Area, Colour};

use super::Page;

const MAX: usize = 3;
const FADE_SECONDS: f32 = 0.4;

/// The messages on show, oldest first, each with the time that it has left.
#[derive(Debug, Default)]
pub(crate) struct Notices(VecDeque<(String, Duration)>);

impl Notices {
    pub(crate) fn add(&mut self, text: String) {
        self.0.retain(|(shown, _)| *shown != text);
        if self.0.len() == MAX {
            self.0.pop_front();
        }
        let reading_time = Duration::from_millis(2000 + 50 * text.chars().count().min(200) as u64);
        self.0.push_back((text, reading_time));
    }

    #[cfg(test)]
    pub(crate) fn texts(&self) -> Vec<&str> {
        self.0.iter().map(|(text, _)| text.as_str()).collect()
    }

    pub(crate) fn age(&mut self, by: Duration) {
        self.0.retain_mut(|(_, left)| {
            *left = left.saturating_sub(by);
            !left.is_zero()
        });
    }

    /// Draws them from the height `top` down, and gives the height at which more could follow.
    pub(crate) fn draw(&self, page: &mut Page, top: f32, colour: Colour) -> f32 {
        let mut at = vec2(page.canvas.area().centre().x, top);
        let style = page
            .style(17.0, colour)
            .centre()
            .wrap((640.0 * page.unit).min(page.frame().width - 16.0 * page.unit));
        for (text, left) in &self.0 {
            let mut canvas = page.canvas.faded((left.as_secs_f32() / FADE_SECONDS).min(1.0));
            let size = canvas.measure(text, &style);
            let panel = Area::around(at + vec2(0.0, size.y / 2.0), size + vec2(32.0, 16.0) * page.unit);
            canvas.rounded(panel, 6.0 * page.unit, Colour::hex(0x1B222C).alpha(0.94));
            canvas.text(at, text, &style);
            at.y += panel.height + 6.0 * page.unit;
        }
        at.y
    }
}
