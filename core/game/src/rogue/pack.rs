//! The whole map beside the crystals that the player carries. Time stands still while it is open.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_rogue::{FloorMatch, Run};
use oxops_view::{Area, Colour, TextStyle};

use super::{map, words};
use crate::Ui;
use crate::input::{Action, Nav};
use crate::ui::{BAD, Control, GOOD, Hint, Menu, MenuEvent, Page, Row};

#[derive(Default)]
pub(super) struct Pack {
    menu: Menu,
}

impl Pack {
    /// Says whether it stays open. Using a crystal closes it.
    pub(super) fn update(&mut self, ui: &Ui, floor_match: &mut FloorMatch) -> bool {
        match self.menu.update(ui, floor_match.run().pack.len()) {
            Some(MenuEvent::Picked(row)) => {
                let colour = floor_match.run().pack.keys().nth(row).copied();
                colour.and_then(|colour| floor_match.use_crystal(colour)).is_none()
            }
            Some(MenuEvent::Back) => false,
            _ => !ui.controls.pressed(Action::Pack),
        }
    }

    pub(super) fn draw(&mut self, page: &mut Page, floor_match: &FloorMatch) {
        let (ui, unit, run) = (page.ui, page.unit, floor_match.run());
        page.shade();
        let caption = ui.format(Msg("rogue-seed-number").with("seed", run.seed));
        let body = page.heading(&caption, &words::floor_title(ui, run, run.depth));
        let [side, plan] = page.split(body, page.length(360.0, 340.0), 0.48 * body.height);
        let plan = page.panel(plan);
        let legend = draw_legend(page, plan);
        map::draw(
            &mut page.canvas,
            floor_match,
            Area { height: plan.height - legend, ..plan },
            None,
            6.0 * unit,
        );

        let carried: Vec<_> = run.pack.iter().map(|(&colour, &count)| (colour, count)).collect();
        let upgrades = upgrades_height(page, side.width, run).min(0.3 * side.height);
        let room = side.height - upgrades - 76.0 * unit;
        let list = Area { height: room.min(carried.len() as f32 * Menu::row_height(page)), ..side };
        let rows = Area::between(list.min() + vec2(24.0 * unit, 0.0), list.max());
        self.menu.draw(page, rows, carried.len(), |row| {
            let (colour, count) = carried[row];
            let label = format!("{} ×{count}", ui.say(words::crystal(colour)));
            Row::new(label).with(Control::Button, ui.say(words::effect(run.known_effect(colour))[0]))
        });
        for (row, area) in self.menu.drawn().filter(|(_, area)| area.height > 24.0 * unit) {
            map::gem(
                &mut page.canvas,
                vec2(list.x + 10.0 * unit, area.centre().y),
                12.0 * unit,
                words::ink(carried[row].0),
            );
        }
        let (about, ink) = match carried.get(self.menu.focus()).map(|&(colour, _)| run.known_effect(colour)) {
            None => (Msg("rogue-no-crystals"), Colour::MUTED),
            Some(None) => (words::effect(None)[1], Colour::TEXT),
            Some(Some(effect)) => (words::effect(Some(effect))[1], if effect.is_bad() { BAD } else { GOOD }),
        };
        let style = TextStyle::new(page.length(17.0, 15.0), ink).wrap(list.width);
        page.canvas.text(vec2(list.x, list.bottom() + 10.0 * unit), ui.say(about), &style);
        draw_upgrades(page, Area { y: side.bottom() - upgrades, height: upgrades, ..side }, run);
        let hints = [Hint(Nav::Accept, Msg("rogue-use")), Hint::BACK];
        page.hints(&hints[usize::from(carried.is_empty())..]);
    }
}

/// Draws the key to the map at the bottom of `area`, and gives its height.
fn draw_legend(page: &mut Page, area: Area) -> f32 {
    let (unit, style) = (page.unit, page.style(14.0, Colour::MUTED).middle());
    let keys = [
        (map::EXIT, Msg("rogue-exit")),
        (GOOD, Msg("rogue-supplies")),
        (Colour::AMBER, Msg("rogue-weapon")),
        (map::HAZARD, Msg("rogue-hazard")),
        (map::HIGH, Msg("rogue-high-ground")),
    ];
    let mut at = vec2(area.x, area.bottom() - 6.0 * unit);
    for (colour, name) in keys.map(|(colour, name)| (colour, page.ui.say(name))) {
        let width = page.canvas.measure(name, &style).x + 16.0 * unit;
        if at.x + width > area.right() {
            at = vec2(area.x, at.y - style.line_height());
        }
        page.canvas.disc(at + vec2(6.0 * unit, 0.0), 5.0 * unit, colour);
        page.canvas.text(at + vec2(16.0 * unit, 0.0), name, &style);
        at.x += width + 14.0 * unit;
    }
    area.bottom() - at.y + style.line_height()
}

fn upgrades_style(page: &Page, width: f32) -> TextStyle {
    TextStyle::new(page.length(17.0, 14.0), Colour::TEXT).wrap(width)
}

fn upgrades_height(page: &mut Page, width: f32, run: &Run) -> f32 {
    let text = page.canvas.measure(&words::upgrades(page.ui, &run.upgrades), &upgrades_style(page, width)).y;
    if run.upgrades.is_empty() { 0.0 } else { text + page.length(24.0, 20.0) }
}

/// Lists the upgrades that have been taken, if any, as far as there is room.
pub(super) fn draw_upgrades(page: &mut Page, area: Area, run: &Run) {
    let (ui, style, top) = (page.ui, upgrades_style(page, area.width), area.y + page.length(24.0, 20.0));
    let lines = ((area.bottom() + 1.0 - top) / style.line_height()).floor();
    if !run.upgrades.is_empty() && lines >= 1.0 {
        let caption = page.style(14.0, Colour::AMBER).bold().spaced(0.14);
        page.canvas.text(area.min(), ui.say(Msg("rogue-upgrades")), &caption);
        let text = Area { y: top, height: lines * style.line_height(), ..area };
        page.canvas.clipped(text).text(text.min(), &words::upgrades(ui, &run.upgrades), &style);
    }
}
