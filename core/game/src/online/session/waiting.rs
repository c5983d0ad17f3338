//! The page that is shown while connecting, and while the mission is downloaded.

use oxops_i18n::Msg;
use oxops_net::{Phase, Progress};
use oxops_view::Colour;

use super::OnlineSession;
use crate::ui::{Hint, Page, draw_progress};
use crate::units::minutes_and_seconds;

impl OnlineSession {
    pub(super) fn draw_waiting(&self, page: &mut Page) {
        let (phrase, share) = match self.client.phase() {
            Phase::Downloading(progress) => (Msg("online-downloading"), progress.share()),
            Phase::Connecting | Phase::Playing | Phase::Reconnecting | Phase::Closed => {
                (Msg("online-connecting"), 0.0)
            }
        };
        page.shade();
        draw_progress(page, &page.ui.format(phrase.with("address", self.destination.name())), share);
        if let Phase::Downloading(progress) = self.client.phase() {
            draw_download(page, progress);
        }
        if let Some(text) = self.destination.whose_relay() {
            let style =
                page.style(16.0, Colour::MUTED).centre().wrap(page.frame().width.min(640.0 * page.unit));
            let at = page.canvas.area().centre() + glam::vec2(0.0, 64.0 * page.unit);
            page.canvas.text(at, &page.ui.format(text), &style);
        }
        page.hints(&[Hint::CANCEL]);
    }
}

/// Says, under the bar, how much has come and how long the rest should take.
fn draw_download(page: &mut Page, progress: Progress) {
    let megabytes = |bytes: u32| format!("{:.1}", f64::from(bytes) / 1e6);
    let size = Msg("online-download-size")
        .with("done", megabytes(progress.done))
        .with("total", megabytes(progress.total));
    let text = match progress.time_left().map(|left| left.as_secs()) {
        Some(left) => Msg("online-download-pace")
            .with("size", size)
            .with("speed", progress.per_second / 1000)
            .with("left", minutes_and_seconds(left)),
        None => size,
    };
    let style = page.style(16.0, Colour::TEXT).centre().middle().elide(page.frame().width);
    page.canvas.text(
        page.canvas.area().centre() + glam::vec2(0.0, 28.0 * page.unit),
        &page.ui.format(text),
        &style,
    );
}
