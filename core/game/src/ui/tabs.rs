//! A row of tabs.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_view::{Area, Colour};

use super::Page;
use crate::Ui;
use crate::input::{Device, Nav};

/// Which of several pages is shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tabs {
    chosen: usize,
    drawn: Vec<Area>,
}

impl Tabs {
    /// The tab that is shown.
    pub(crate) fn chosen(&self) -> usize {
        self.chosen
    }

    /// Handles a frame's input, and says whether another tab was chosen.
    pub(crate) fn update(&mut self, ui: &Ui) -> bool {
        let (before, count) = (self.chosen, self.drawn.len().max(1));
        for nav in ui.navigation() {
            match nav {
                Nav::PreviousPage => self.chosen = (self.chosen + count - 1) % count,
                Nav::NextPage => self.chosen = (self.chosen + 1) % count,
                _ => {}
            }
        }
        self.chosen = self.drawn.iter().position(|&tab| ui.pointer.clicked(tab)).unwrap_or(self.chosen);
        if self.chosen != before {
            tracing::debug!("tab: {}", self.chosen);
        }
        self.chosen != before
    }

    /// Draws the tabs at the top of `area`, and gives the room below them.
    pub(crate) fn draw(
        &mut self,
        page: &mut Page,
        area: Area,
        labels: impl IntoIterator<Item = Msg>,
    ) -> Area {
        let (ui, unit) = (page.ui, page.unit);
        let height = (40.0 * unit).round();
        let mut x = area.x;
        self.drawn.clear();
        for (index, label) in labels.into_iter().enumerate() {
            let style = page.style(18.0, Colour::MUTED).bold().centre().middle();
            let width = page.canvas.measure(ui.say(label), &style).x + 36.0 * unit;
            let tab = Area::new(x, area.y, width, height).snapped();
            let is_lit = index == self.chosen || ui.pointer.is_over(tab);
            page.canvas.text(
                tab.centre(),
                ui.say(label),
                &if is_lit { style.colour(Colour::WHITE) } else { style },
            );
            if index == self.chosen {
                page.canvas
                    .fill(Area::between(vec2(tab.x, tab.bottom() - 3.0 * unit), tab.max()), Colour::AMBER);
            }
            self.drawn.push(tab);
            x = tab.right();
        }
        if self.drawn.len() > 1 && ui.controls.device() != Device::Mouse {
            let keys = format!(
                "{} / {}",
                ui.controls.nav_prompt(Nav::PreviousPage),
                ui.controls.nav_prompt(Nav::NextPage)
            );
            let style = page.style(14.0, Colour::MUTED).right().middle();
            page.canvas.text(vec2(area.right(), area.y + height / 2.0), &keys, &style);
        }
        page.canvas
            .fill(Area::new(area.x, (area.y + height).round(), area.width, 1.0), Colour::WHITE.alpha(0.14));
        Area::between(area.min() + vec2(0.0, height + 12.0 * unit), area.max())
    }
}
