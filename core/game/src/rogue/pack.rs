//! The whole map beside the crystals that the player carries. Time stands still while it is open.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_rogue::{FloorMatch, Run};
use oxops_view::{Area, Colour};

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
        let list = Area { width: 360.0 * unit, height: 338.0 * unit, ..body };
        let plan = page.panel(Area::between(vec2(list.right() + 24.0 * unit, body.y), body.max()));
        map::draw(
            &mut page.canvas,
            floor_match,
            Area { height: plan.height - 24.0 * unit, ..plan },
            None,
            6.0 * unit,
        );
        draw_legend(page, vec2(plan.x + 8.0 * unit, plan.bottom()));

        let carried: Vec<_> = run.pack.iter().map(|(&colour, &count)| (colour, count)).collect();
        let rows = Area::between(list.min() + vec2(28.0 * unit, 0.0), list.max());
        self.menu.draw(page, rows, carried.len(), |row| {
            let (colour, count) = carried[row];
            let label = format!("{} ×{count}", ui.say(words::crystal(colour)));
            Row::new(label).with(Control::Button, ui.say(words::effect(run.known_effect(colour))[0]))
        });
        for (&(colour, _), row) in carried.iter().zip(0_u8..) {
            let middle = list.min() + vec2(10.0 * unit, (f32::from(row) + 0.5) * (42.0 * unit).round());
            map::gem(&mut page.canvas, middle, 12.0 * unit, words::ink(colour));
        }
        let (about, ink) = match carried.get(self.menu.focus()).map(|&(colour, _)| run.known_effect(colour)) {
            None => (Msg("rogue-no-crystals"), Colour::MUTED),
            Some(None) => (words::effect(None)[1], Colour::TEXT),
            Some(Some(effect)) => (words::effect(Some(effect))[1], if effect.is_bad() { BAD } else { GOOD }),
        };
        let below = list.min() + vec2(0.0, (carried.len() as f32 * 42.0 + 14.0) * unit);
        page.canvas.text(below, ui.say(about), &page.style(17.0, ink).wrap(list.width));
        draw_upgrades(page, Area::new(list.x, body.bottom() - 110.0 * unit, list.width, 110.0 * unit), run);
        let hints = [Hint(Nav::Accept, Msg("rogue-use")), Hint::BACK];
        page.hints(&hints[usize::from(carried.is_empty())..]);
    }
}

fn draw_legend(page: &mut Page, mut at: glam::Vec2) {
    let (unit, style) = (page.unit, page.style(14.0, Colour::MUTED).middle());
    let keys = [
        (map::EXIT, Msg("rogue-exit")),
        (GOOD, Msg("rogue-supplies")),
        (Colour::AMBER, Msg("rogue-weapon")),
        (map::HAZARD, Msg("rogue-hazard")),
        (map::HIGH, Msg("rogue-high-ground")),
    ];
    for (colour, name) in keys {
        page.canvas.disc(at, 5.0 * unit, colour);
        at.x += page.canvas.text(at + vec2(10.0 * unit, 0.0), page.ui.say(name), &style).x + 30.0 * unit;
    }
}

/// Lists the upgrades that have been taken, if any.
pub(super) fn draw_upgrades(page: &mut Page, area: Area, run: &Run) {
    let (ui, unit) = (page.ui, page.unit);
    if !run.upgrades.is_empty() {
        page.canvas.text(
            area.min(),
            ui.say(Msg("rogue-upgrades")),
            &page.style(14.0, Colour::AMBER).bold().spaced(0.14),
        );
        let style = page.style(17.0, Colour::TEXT).wrap(area.width);
        page.canvas.text(area.min() + vec2(0.0, 24.0 * unit), &words::upgrades(ui, &run.upgrades), &style);
    }
}
