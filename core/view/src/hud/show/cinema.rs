//! Fades, and all of a cut scene but its camera: the letterbox, the caption, and how to skip it.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_sim::show::{Entry, Kind};

use super::{FADE_TICKS, MARGIN, Sheet};
use crate::hud::readout::Digits;
use crate::{Area, Canvas, Colour};

/// The share of the window's height that each black bar takes.
const BAR: f32 = 0.125;
const SLIDE_TICKS: f32 = 12.0;

/// The part of the window between the bars.
pub(super) fn picture(sheet: &Sheet) -> Area {
    Area::around(sheet.window.centre(), sheet.window.size() * vec2(1.0, 1.0 - 2.0 * BAR))
}

pub(super) fn draw_fade(canvas: &mut Canvas, sheet: &Sheet) {
    let fade = sheet.world.newest(sheet.player, Kind::Fade).and_then(|it| it.share(sheet.now, sheet.blend));
    canvas.fill(sheet.window, Colour::BLACK.alpha(fade.unwrap_or(0.0)));
}

pub(super) fn draw(canvas: &mut Canvas, sheet: &Sheet, film: &Entry) {
    let Some(frame) = film.frame(sheet.now, sheet.blend, |_| None) else { return };
    let (window, unit, picture) = (sheet.window, sheet.unit, picture(sheet));
    canvas.fill(window, Colour::BLACK.alpha(frame.darkness));
    let height = (picture.y * (1.0 - (1.0 - sheet.age(film) / SLIDE_TICKS).max(0.0).powi(2))).round();
    for y in [0.0, window.height - height] {
        canvas.fill(Area { y, height, ..window }, Colour::BLACK);
    }
    if film.until.is_some_and(|until| until <= sheet.now) {
        return;
    }
    // A caption that is too long for the lower bar grows into the picture.
    let (caption, style) =
        (sheet.words(&frame.shot.caption), sheet.style(22.0, Colour::TEXT).centre().shadow());
    let style = style.wrap((1000.0 * unit).min(window.width * 0.92));
    let lines = canvas.measure(caption, &style).y;
    let y = (picture.bottom() + (picture.y - lines) / 2.0).min(window.height - lines - 6.0 * unit);
    canvas.faded(frame.age / FADE_TICKS).text(window.centre().with_y(y), caption, &style);
    if film.can_be_skipped(sheet.now) {
        draw_skip(&mut canvas.faded(0.75), sheet, film, vec2(window.width - MARGIN * unit, picture.y / 2.0));
    }
}

/// The key that skips and, once somebody has pressed it, how many have of how many must. It ends at `at`.
fn draw_skip(canvas: &mut Canvas, sheet: &Sheet, film: &Entry, mut at: Vec2) {
    let (style, gap) = (sheet.style(17.0, Colour::TEXT).right().middle(), 9.0 * sheet.unit);
    if film.quorum > 1 {
        let votes = Digits::new(format_args!("{} / {}", film.skips.len(), film.quorum));
        at.x -= canvas.text(at, votes.as_str(), &style.colour(Colour::AMBER)).x + gap;
    }
    at.x -= canvas.text(at, sheet.locale.say(Msg("hud-skip")), &style).x + gap;
    if !film.skips.contains(&sheet.player) {
        let half = sheet.key_size(canvas).x / 2.0;
        sheet.draw_key(canvas, at - Vec2::X * half);
    }
}
