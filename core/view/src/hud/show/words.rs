//! Free text, and prompts.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_sim::groups::Group;
use oxops_sim::show::{Element, Entry, Kind, Spot};

use super::gauges::centred;
use super::{FADE_TICKS, GAP, Sheet, last};
use crate::{Area, Canvas, Colour};

const MAX_TEXTS: usize = 3;
const MAX_PROMPTS: usize = 2;
/// For each of [`Group::PROMPTS`].
const DOOR_PROMPTS: [Msg; 3] = [Msg("door-open"), Msg("door-close"), Msg("door-locked")];
const MAX_WIDTH: f32 = 900.0;
const PADDING: Vec2 = vec2(20.0, 8.0);
const PROMPT_HEIGHT: f32 = 42.0;
/// From the crosshair down to the first prompt, where there is room.
const PROMPT_DROP: f32 = 64.0;

/// The newest texts for a spot, each with its opacity.
pub(super) fn texts<'a>(sheet: &'a Sheet, spot: Spot) -> impl Iterator<Item = (&'a str, f32)> + Clone {
    let is_here =
        move |entry: &&Entry| entry.element == Element::Text(spot) && !sheet.words(&entry.text).is_empty();
    last(sheet.all(Kind::Text).filter(is_here), MAX_TEXTS).map(|entry| {
        (sheet.words(&entry.text), entry.fades_at().map_or(1.0, |until| sheet.until(until) / FADE_TICKS))
    })
}

/// Draws the texts for the top of `room` and for the middle of the window, and gives the Y below the former.
pub(super) fn draw_texts(canvas: &mut Canvas, sheet: &Sheet, room: Area) -> f32 {
    let (window, unit) = (sheet.window, sheet.unit);
    let top = (Spot::Top, room, sheet.style(20.0, Colour::TEXT));
    let centre = (Spot::Centre, window, sheet.style(30.0, Colour::TEXT).bold());
    let [below_the_top, _] = [top, centre].map(|(spot, room, style)| {
        let style = style.centre().wrap((MAX_WIDTH * unit).min(room.width * 0.9) - 2.0 * PADDING.x * unit);
        let size = |canvas: &mut Canvas, text| canvas.measure(text, &style) + 2.0 * PADDING * unit;
        let height: f32 = texts(sheet, spot).map(|(text, _)| size(canvas, text).y + GAP * unit).sum();
        // Clear of the crosshair, unless it is too long.
        let raised = (window.centre().y - 44.0 * unit - height).max(window.height * 0.2);
        let mut y = if spot == Spot::Top { room.y } else { raised };
        for (text, opacity) in texts(sheet, spot) {
            let size = size(canvas, text);
            let panel = Area::new(centred(sheet, room, size.x), y, size.x, size.y);
            let canvas = &mut canvas.faded(opacity);
            sheet.panel(canvas, panel);
            canvas.text(vec2(panel.centre().x, y + PADDING.y * unit), text, &style);
            y += size.y + GAP * unit;
        }
        y
    });
    below_the_top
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
        let usual = Group::PROMPTS.iter().position(|&prompt| prompt == text);
        let text = usual.map_or(text, |place| sheet.locale.say(DOOR_PROMPTS[place]));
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
