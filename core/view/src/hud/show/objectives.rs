//! The list of objectives, at the top left. Each says how it stands by a sign as well as by its colour.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_sim::show::Progress;

use super::{FADE_TICKS, GAP, Sheet, last};
use crate::hud::readout::Digits;
use crate::{Area, Canvas, Colour, ObjectiveLine};

const MAX_ROWS: usize = 8;
const PADDING: f32 = 12.0;
/// The room for a row's sign.
const SIGN: f32 = 24.0;
const HEADING: f32 = 22.0;
/// The ticks for which a row glows after it has changed, and for which it is then shown in any case.
const GLOW_TICKS: f32 = 50.0;
const NEWS_TICKS: f32 = 230.0;

fn accent(progress: Progress) -> Colour {
    match progress {
        Progress::Open => Colour::AMBER,
        Progress::Done => Colour::GREEN,
        Progress::Failed => Colour::RED,
    }
}

/// It is set apart from the words, since only digits can change for free.
fn tally(line: &ObjectiveLine) -> Digits {
    line.count.map_or(Digits::new(""), |[done, all]| Digits::new(format_args!("  {done}/{all}")))
}

/// Draws the list from its corner, and gives its panel if it has any rows. What is done or failed goes after a
/// while, and so does the rest unless it `stays`.
pub(super) fn draw(canvas: &mut Canvas, sheet: &Sheet, corner: Vec2, stays: bool) -> Option<Area> {
    let unit = sheet.unit;
    let age = |line: &ObjectiveLine| {
        (sheet.now.wrapping_sub(line.since).cast_signed() as f32 - (1.0 - sheet.blend)).max(0.0)
    };
    let presence = |line: &ObjectiveLine| match line.progress {
        _ if line.is_later => 0.0,
        Progress::Open if stays => 1.0,
        _ => ((NEWS_TICKS - age(line)) / FADE_TICKS).clamp(0.0, 1.0),
    };
    let lines = sheet.guide.lines(sheet.world, sheet.player, sheet.locale, sheet.aids.objectives);
    let rows = last(lines.filter(|line| presence(line) > 0.0), MAX_ROWS);
    let style = sheet.style(17.0, Colour::TEXT).wrap((sheet.window.width * 0.25).min(300.0 * unit));
    let digits = sheet.style(17.0, Colour::AMBER).bold().right();
    let (heading, heading_style) = (sheet.locale.say(Msg("hud-objectives")), sheet.label(Colour::AMBER));

    let (mut size, mut opacity, mut count) =
        (vec2(canvas.measure(heading, &heading_style).x, HEADING * unit), 0f32, 0);
    for line in rows.clone() {
        let mut text = canvas.measure(sheet.keys.shown(line.text), &style);
        text.x += canvas.measure(tally(&line).as_str(), &digits).x;
        if count > 0 && size.y + text.y > sheet.window.height * 0.45 {
            break;
        }
        size = vec2(size.x.max(text.x + SIGN * unit), size.y + (text.y + GAP * unit) * presence(&line));
        (opacity, count) = (opacity.max(presence(&line)), count + 1);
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
    for line in rows.take(count) {
        let (text, canvas) = (sheet.keys.shown(line.text), &mut canvas.faded(presence(&line)));
        let height = canvas.measure(text, &style).y;
        let colour = Colour::TEXT.alpha(if line.progress == Progress::Open { 1.0 } else { 0.8 });
        let glow = accent(line.progress).alpha(0.5 * (1.0 - age(&line) / GLOW_TICKS).max(0.0));
        let row = Area::new(panel.x, at.y - GAP * unit / 2.0, panel.width, height + GAP * unit);
        canvas.gradient_across(row.snapped(), glow, glow.alpha(0.0));
        draw_progress_sign(canvas, line.progress, at + vec2(7.0 * unit, style.line_height() / 2.0), unit);
        canvas.text(at.with_x(panel.right() - PADDING * unit), tally(&line).as_str(), &digits);
        canvas.text(at + Vec2::X * SIGN * unit, text, &style.colour(colour));
        at.y += row.height * presence(&line);
    }
    Some(panel)
}

/// Draws the ring, the tick or the cross that says how an objective stands.
pub fn draw_progress_sign(canvas: &mut Canvas, progress: Progress, centre: Vec2, unit: f32) {
    let colour = accent(progress);
    let strokes = match progress {
        Progress::Open => return canvas.ring(centre, 5.5 * unit, 2.0 * unit, colour),
        Progress::Done => [[(-6.0, 0.0), (-1.2, 4.8)], [(-2.8, 4.8), (6.5, -5.0)]],
        Progress::Failed => [[(-5.0, -5.0), (5.0, 5.0)], [(-5.0, 5.0), (5.0, -5.0)]],
    };
    for [from, to] in strokes.map(|ends| ends.map(|end| centre + Vec2::from(end) * unit)) {
        canvas.line(from, to, 2.4 * unit, colour);
    }
}
