//! What a run adds to the HUD.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_rogue::{FLOORS, FloorMatch};
use oxops_sim::TICK;
use oxops_view::{Area, Colour};

use super::{map, words};
use crate::input::Action;
use crate::ui::{GOOD, Page};

const SIDE: f32 = 168.0;
const MINIMAP_CELLS: f32 = 56.0;
/// The floor's name is shown for this many ticks, and fades in the last quarter of them.
const TITLE_TICKS: f32 = 130.0;

pub(super) fn draw(page: &mut Page, floor_match: &FloorMatch) {
    let (ui, unit, run) = (page.ui, page.unit, floor_match.run());
    let rows = 78.0 + if run.pack.is_empty() { 0.0 } else { 24.0 };
    let panel = Area::new(
        page.canvas.area().right() - (SIDE + 36.0) * unit,
        20.0 * unit,
        (SIDE + 16.0) * unit,
        (SIDE + rows) * unit,
    );
    page.canvas.rounded(panel, 8.0 * unit, Colour::PANEL);
    let plan = Area { height: SIDE * unit, ..panel.inset(8.0 * unit) }.snapped();
    map::draw(&mut page.canvas, floor_match, plan, Some(MINIMAP_CELLS), 4.5 * unit);

    let mut at = vec2(plan.x, plan.bottom() + 17.0 * unit);
    let depth = format!("{} / {FLOORS}", ui.format(words::FLOOR.with("depth", run.depth)));
    page.canvas.text(at, &depth, &page.style(16.0, Colour::TEXT).bold().middle());
    let gems = run.pack.iter().flat_map(|(&colour, &count)| std::iter::repeat_n(colour, count.into()));
    for (colour, place) in gems.zip(0..12_u8) {
        let middle = at + vec2(7.0 + 14.0 * f32::from(place), 25.0) * unit;
        map::gem(&mut page.canvas, middle, 8.5 * unit, words::ink(colour));
    }
    at.y = panel.bottom() - 22.0 * unit;
    page.key_hint(at, &ui.controls.prompt(Action::Pack), Msg("rogue-pack-hint"));

    at.y = panel.bottom() - 8.0 * unit;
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
    let [large, small] = [38.0, 19.0].map(|size| page.style(size, Colour::WHITE).centre().middle().shadow());
    let at = vec2(window.centre().x, window.height * 0.26);
    let task = match run.depth {
        FLOORS => Msg("rogue-task-warden"),
        _ => Msg("rogue-task-hatch"),
    };
    let mut canvas = page.canvas.faded(opacity);
    canvas.rounded(
        Area::around(at + vec2(0.0, 16.0 * page.unit), vec2(520.0, 104.0) * page.unit),
        8.0 * page.unit,
        Colour::PANEL,
    );
    canvas.text(at, &words::floor_title(ui, run, run.depth), &large.bold());
    canvas.text(at + vec2(0.0, 42.0 * page.unit), ui.say(task), &small);
}

/// Once it has been hurt, the Warden's health is shown.
fn draw_warden(page: &mut Page, floor_match: &FloorMatch) {
    let Some(warden) = floor_match.warden().filter(|warden| warden.is_alive()) else { return };
    let most = floor_match.world().tables().humans.get(warden.kind).map_or(warden.hp, |row| row.hp);
    if warden.hp < most {
        let at = vec2(page.canvas.area().centre().x, 96.0 * page.unit);
        let (name, style) = (page.ui.say(Msg("rogue-warden")), page.style(17.0, Colour::WHITE));
        page.canvas.text(at - vec2(0.0, 20.0 * page.unit), name, &style.bold().centre().middle().shadow());
        page.bar(Area::around(at, vec2(380.0, 10.0) * page.unit), warden.hp as f32 / most as f32);
    }
}
