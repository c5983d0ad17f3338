//! Free text, and prompts.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_sim::show::{Element, Entry, Kind, Spot};

use super::gauges::centred;
use super::{FADE_TICKS, GAP, Sheet, last};
use crate::hud::modern;
use crate::{Area, Canvas, Colour};

const MAX_TEXTS: usize = 3;
const MAX_PROMPTS: usize = 2;
const WIDEST: f32 = 900.0;
const PADDING: Vec2 = vec2(20.0, 8.0);
const PROMPT_HEIGHT: f32 = 42.0;
/// From the crosshair down to the first prompt, where there is room.
const PROMPT_DROP: f32 = 64.0;

/// The Y above which neither the panels nor the mission's classic message are.
pub(super) fn floor(canvas: &mut Canvas, sheet: &Sheet, message: Option<&str>) -> f32 {
    let panel = modern::message_panel(canvas, message.unwrap_or_default());
    if message.is_some() { panel.y - GAP * sheet.unit } else { panel.bottom() }
}

/// Draws the texts within the top and the bottom of `room`, and gives the Y above the lower ones.
pub(super) fn draw_texts(canvas: &mut Canvas, sheet: &Sheet, room: Area) -> f32 {
    let (window, unit, mut bottom) = (sheet.window, sheet.unit, room.bottom());
    for &spot in Spot::ALL {
        let is_here =
            |entry: &&Entry| entry.element == Element::Text(spot) && !sheet.words(&entry.text).is_empty();
        let texts = last(sheet.all(Kind::Text).filter(is_here), MAX_TEXTS);
        let (room, style) = match spot {
            Spot::Top => (room, sheet.style(20.0, Colour::TEXT)),
            Spot::Centre => (window, sheet.style(30.0, Colour::TEXT).bold()),
            Spot::Bottom => (window, sheet.style(22.0, Colour::TEXT)),
        };
        let style = style.centre().wrap((WIDEST * unit).min(room.width * 0.9) - 2.0 * PADDING.x * unit);
        let size = |canvas: &mut Canvas, entry: &Entry| {
            canvas.measure(sheet.words(&entry.text), &style) + 2.0 * PADDING * unit
        };
        let height: f32 = texts.clone().map(|entry| size(canvas, entry).y + GAP * unit).sum();
        let mut y = match spot {
            Spot::Top => room.y,
            // Clear of the crosshair, unless it is too long.
            Spot::Centre => (window.centre().y - 44.0 * unit - height).max(window.height * 0.2),
            Spot::Bottom => {
                bottom -= height;
                bottom + GAP * unit
            }
        };
        for entry in texts {
            let size = size(canvas, entry);
            let panel = Area::new(centred(sheet, room, size.x), y, size.x, size.y);
            let canvas =
                &mut canvas.faded(entry.fades_at().map_or(1.0, |until| sheet.until(until) / FADE_TICKS));
            sheet.panel(canvas, panel);
            canvas.text(vec2(panel.centre().x, y + PADDING.y * unit), sheet.words(&entry.text), &style);
            y += size.y + GAP * unit;
        }
    }
    bottom
}

/// Draws what Use would do, under the crosshair and above `bottom`.
pub(super) fn draw_prompts(canvas: &mut Canvas, sheet: &Sheet, bottom: f32) {
    let (unit, middle, step) = (sheet.unit, sheet.window.centre(), (PROMPT_HEIGHT + GAP) * sheet.unit);
    let prompts = last(sheet.all(Kind::Prompt), MAX_PROMPTS);
    let highest = bottom - step * prompts.clone().count() as f32;
    let mut y = highest.min(middle.y + PROMPT_DROP * unit).max(middle.y + 14.0 * unit);
    let style = sheet.style(19.0, Colour::TEXT).middle().elide(sheet.window.width * 0.7);
    for entry in prompts {
        let text = sheet.words(&entry.text).lines().next().unwrap_or(sheet.locale.say(Msg("action-use")));
        let (key, margin) = (sheet.key_size(canvas), 7.0 * unit);
        let words = canvas.measure(text, &style).x + 18.0 * unit;
        let size = vec2(key.x + 2.0 * margin + words, PROMPT_HEIGHT * unit);
        let panel = Area::around(middle.with_y(y + size.y / 2.0), size);
        sheet.panel(canvas, panel);
        sheet.draw_key(canvas, panel.centre().with_x(panel.x + margin + key.x / 2.0));
        canvas.text(panel.centre().with_x(panel.x + margin + key.x + 10.0 * unit), text, &style);
        if let Some(share) = entry.share(sheet.now, sheet.blend) {
            let bar =
                Area::new(panel.x + margin, panel.bottom() - 5.0 * unit, size.x - 2.0 * margin, 4.0 * unit);
            sheet.bar(canvas, bar, share);
        }
        y += step;
    }
}
