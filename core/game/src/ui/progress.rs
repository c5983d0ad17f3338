//! The bar that stands for something being loaded.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_view::{Area, Colour};

use super::Page;

/// Draws a bar in the middle of the window, under the name of what is being loaded.
pub(crate) fn draw_progress(page: &mut Page, subject: &str, share: f32) {
    let (centre, unit) = (page.canvas.area().centre(), page.unit);
    let label = if subject.is_empty() { page.ui.say(Msg("common-loading")) } else { subject };
    let style = page.style(22.0, Colour::TEXT).centre().middle().elide(page.frame().width);
    page.canvas.text(centre - vec2(0.0, 28.0 * unit), label, &style);
    page.bar(Area::around(centre, vec2(360.0, 6.0) * unit), share);
}
