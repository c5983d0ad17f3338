//! What a run adds to the HUD.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_rogue::{FLOORS, FloorMatch};
use oxops_sim::TICK;
use oxops_view::{Area, Colour, TextStyle};

use super::{map, words};
use crate::input::Action;
use crate::ui::{GOOD, Page};

const SIDE: f32 = 168.0;
const SMALL_SIDE: f32 = 104.0;
const MINIMAP_CELLS: f32 = 56.0;
/// The floor's name is shown for this many ticks, and fades in the last quarter of them.
const TITLE_TICKS: f32 = 130.0;

pub(super) fn draw(page: &mut Page, floor_match: &FloorMatch) {
    let (ui, unit, run) = (page.ui, page.unit, floor_match.run());
    // With thumbs on the window, the buttons have its right side, and one of them opens the pack.
    let (is_by_touch, window) = (ui.is_by_touch(), page.canvas.area());
    let side = if is_by_touch { SMALL_SIDE } else { SIDE };
    let rows = 46.0 + if is_by_touch { 0.0 } else { 32.0 } + if run.pack.is_empty() { 0.0 } else { 24.0 };
    let left = if is_by_touch { 12.0 * unit } else { window.right() - (SIDE + 36.0) * unit };
    let top = if is_by_touch && page.is_narrow() {
        72.0
    } else if is_by_touch {
        12.0
    } else {
        20.0
    };
    let panel = Area::new(left, top * unit, (side + 16.0) * unit, (side + rows) * unit);
    page.canvas.rounded(panel, 8.0 * unit, Colour::PANEL);
    let plan = Area { height: side * unit, ..panel.inset(8.0 * unit) }.snapped();
    map::draw(&mut page.canvas, floor_match, plan, Some(MINIMAP_CELLS * side / SIDE), 4.5 * unit);

    let mut at = vec2(plan.x, plan.bottom() + 17.0 * unit);
    let depth = format!("{} / {FLOORS}", ui.format(words::FLOOR.with("depth", run.depth)));
    page.canvas.text(at, &depth, &page.style(16.0, Colour::TEXT).bold().middle());
    let gems = run.pack.iter().flat_map(|(&colour, &count)| std::iter::repeat_n(colour, count.into()));
    for (colour, place) in gems.zip(0..12_u8) {
        let middle = at + vec2(7.0 + side / 12.0 * f32::from(place), 25.0) * unit;
        map::gem(&mut page.canvas, middle, 8.5 * unit, words::ink(colour));
    }
    at.y = panel.bottom() - 22.0 * unit;
    if !is_by_touch {
        page.key_hint(at, &ui.controls.prompt(Action::Pack), Msg("rogue-pack-hint"));
    }

    at = if is_by_touch {
        vec2(panel.right() + 8.0 * unit, panel.y)
    } else {
        at.with_y(panel.bottom() - 8.0 * unit)
    };
    for (effect, ticks) in floor_match.spells() {
        at.y += 28.0 * unit;
        let text =
            format!("{} {}", ui.say(words::effect(Some(effect))[0]), (TICK * ticks.into()).as_secs() + 1);
        page.canvas.text(at, &text, &page.style(19.0, GOOD).bold().middle().shadow());
    }
    draw_title(page, floor_match);
    draw_warden(page, floor_match);
}

fn draw_title(page: &mut Page, floor_match: &FloorMatch) {
    let opacity = (4.0 - 4.0 * floor_match.world().tick() as f32 / TITLE_TICKS).min(1.0);
    if opacity <= 0.0 {
        return;
    }
    let (ui, run, window) = (page.ui, floor_match.run(), page.canvas.area());
    let [large, small] = [page.length(38.0, 24.0), page.length(19.0, 16.0)]
        .map(|size| TextStyle::new(size, Colour::WHITE).centre().middle().shadow());
    let at = vec2(window.centre().x, window.height * if page.is_narrow() { 0.4 } else { 0.26 });
    let (gap, size) = (page.length(42.0, 30.0), vec2(page.length(520.0, 370.0), page.length(104.0, 76.0)));
    let task = match run.depth {
        FLOORS => Msg("rogue-task-warden"),
        _ => Msg("rogue-task-hatch"),
    };
    let mut canvas = page.canvas.faded(opacity);
    canvas.rounded(Area::around(at + vec2(0.0, 0.38 * gap), size), 8.0 * page.unit, Colour::PANEL);
    canvas.text(at, &words::floor_title(ui, run, run.depth), &large.bold());
    canvas.text(at + vec2(0.0, gap), ui.say(task), &small);
}

/// Once it has been hurt, the Warden's health is shown.
fn draw_warden(page: &mut Page, floor_match: &FloorMatch) {
    let Some(warden) = floor_match.warden().filter(|warden| warden.is_alive()) else { return };
    let most = floor_match.world().tables().humans.get(warden.kind).map_or(warden.hp, |row| row.hp);
    if warden.hp < most {
        let at = vec2(page.canvas.area().centre().x, 96.0 * page.unit);
        let (name, style) = (page.ui.say(Msg("rogue-warden")), page.style(17.0, Colour::WHITE));
        page.canvas.text(at - vec2(0.0, 20.0 * page.unit), name, &style.bold().centre().middle().shadow());
        page.bar(
            Area::around(at, vec2(page.length(380.0, 150.0), 10.0 * page.unit)),
            warden.hp as f32 / most as f32,
        );
    }
}
