//! The list of objectives, at the top left. Each says how it stands by a sign as well as by its colour.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_sim::show::{Element, Entry, Kind, Progress};

use super::{FADE_TICKS, GAP, GREEN, RED, Sheet, last};
use crate::{Area, Canvas, Colour};

const MAX_ROWS: usize = 8;
const PADDING: f32 = 12.0;
/// The room for a row's sign.
const SIGN: f32 = 24.0;
const HEADING: f32 = 22.0;
/// The ticks for which a row glows after it has changed, and for which it is then shown in any case.
const GLOW_TICKS: f32 = 50.0;
const NEWS_TICKS: f32 = 230.0;

fn progress(entry: &Entry) -> Progress {
    if let Element::Objective(progress) = entry.element { progress } else { Progress::Open }
}

/// Draws the list from its corner, and gives its panel if it has any rows. What is done or failed goes after a
/// while, and so does the rest unless it `stays`.
pub(super) fn draw(canvas: &mut Canvas, sheet: &Sheet, corner: Vec2, stays: bool) -> Option<Area> {
    let unit = sheet.unit;
    let presence = |entry: &Entry| match progress(entry) {
        Progress::Open if stays => 1.0,
        _ => ((NEWS_TICKS - sheet.age(entry)) / FADE_TICKS).clamp(0.0, 1.0),
    };
    let rows = last(sheet.all(Kind::Objective).filter(|entry| presence(entry) > 0.0), MAX_ROWS);
    let style = sheet.style(17.0, Colour::TEXT).wrap((sheet.window.width * 0.25).min(300.0 * unit));
    let (heading, heading_style) = (sheet.locale.say(Msg("hud-objectives")), sheet.label(Colour::AMBER));

    let (mut size, mut opacity, mut count) =
        (vec2(canvas.measure(heading, &heading_style).x, HEADING * unit), 0f32, 0);
    for entry in rows.clone() {
        let text = canvas.measure(sheet.words(&entry.text), &style);
        if count > 0 && size.y + text.y > sheet.window.height * 0.45 {
            break;
        }
        size = vec2(size.x.max(text.x + SIGN * unit), size.y + (text.y + GAP * unit) * presence(entry));
        (opacity, count) = (opacity.max(presence(entry)), count + 1);
    }
    if count == 0 {
        return None;
    }
    let panel = Area::between(corner, corner + size + vec2(2.0 * PADDING, 1.5 * PADDING - GAP / 2.0) * unit);
    let canvas = &mut canvas.faded(opacity);
    sheet.panel(canvas, panel);
    let mut at = corner + vec2(PADDING, 0.75 * PADDING) * unit;
    canvas.text(at, heading, &heading_style);
    at.y += HEADING * unit;
    for entry in rows.take(count) {
        let (text, canvas) = (sheet.words(&entry.text), &mut canvas.faded(presence(entry)));
        let height = canvas.measure(text, &style).y;
        let (accent, colour) = match progress(entry) {
            Progress::Open => (Colour::AMBER, Colour::TEXT),
            Progress::Done => (GREEN, Colour::TEXT.alpha(0.8)),
            Progress::Failed => (RED, Colour::TEXT.alpha(0.8)),
        };
        let glow = accent.alpha(0.5 * (1.0 - sheet.age(entry) / GLOW_TICKS).max(0.0));
        let row = Area::new(panel.x, at.y - GAP * unit / 2.0, panel.width, height + GAP * unit);
        canvas.gradient_across(row.snapped(), glow, glow.alpha(0.0));
        draw_sign(canvas, progress(entry), at + vec2(7.0 * unit, style.line_height() / 2.0), unit, accent);
        canvas.text(at + Vec2::X * SIGN * unit, text, &style.colour(colour));
        at.y += row.height * presence(entry);
    }
    Some(panel)
}

fn draw_sign(canvas: &mut Canvas, progress: Progress, centre: Vec2, unit: f32, colour: Colour) {
    let strokes = match progress {
        Progress::Open => return canvas.ring(centre, 5.5 * unit, 2.0 * unit, colour),
        Progress::Done => [[(-6.0, 0.0), (-1.2, 4.8)], [(-2.8, 4.8), (6.5, -5.0)]],
        Progress::Failed => [[(-5.0, -5.0), (5.0, 5.0)], [(-5.0, 5.0), (5.0, -5.0)]],
    };
    for [from, to] in strokes.map(|ends| ends.map(|end| centre + Vec2::from(end) * unit)) {
        canvas.line(from, to, 2.4 * unit, colour);
    }
}
