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

    /// Shows a tab.
    pub(crate) fn choose(&mut self, tab: usize) {
        self.chosen = tab;
    }

    /// Lets Left and Right go through them too, on a page that has no other use for those. Says whether they did.
    pub(crate) fn follow_arrows(&mut self, ui: &Ui) -> bool {
        let (before, asked) = (self.chosen, |nav| usize::from(ui.navigation().contains(&nav)));
        self.chosen = (before + asked(Nav::Right))
            .saturating_sub(asked(Nav::Left))
            .min(self.drawn.len().saturating_sub(1).max(before));
        self.chosen != before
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

    /// Draws the tabs at the top of `area`, in as many rows as it takes, and gives the room below them.
    pub(crate) fn draw(
        &mut self,
        page: &mut Page,
        area: Area,
        labels: impl IntoIterator<Item = Msg>,
    ) -> Area {
        let (ui, unit) = (page.ui, page.unit);
        let labels: Vec<&str> = labels.into_iter().map(|label| ui.say(label)).collect();
        let (height, style) =
            ((40.0 * unit).round(), page.style(18.0, Colour::MUTED).bold().centre().middle());
        let keys = [Nav::PreviousPage, Nav::NextPage].map(|nav| ui.controls.nav_prompt(nav));
        let (keys, keys_style) = match ui.controls.device() {
            Device::Pad => (keys.concat(), page.style(18.0, Colour::MUTED)),
            Device::Keyboard if !page.is_compact() => (keys.join(" / "), page.style(14.0, Colour::MUTED)),
            _ => (String::new(), style),
        };
        let at = vec2(area.right(), area.y + height / 2.0);
        let room = area.width - page.canvas.text(at, &keys, &keys_style.right().middle()).x;
        let words: f32 = labels.iter().map(|label| page.canvas.measure(label, &style).x).sum();
        let padding = ((room - words) / labels.len() as f32 - 1.0).min(36.0 * unit);
        let padding = if padding < 10.0 * unit { 24.0 * unit } else { padding };

        let mut corner = area.min();
        self.drawn.clear();
        for (index, label) in labels.into_iter().enumerate() {
            let width = page.canvas.measure(label, &style).x + padding;
            if index > 0 && corner.x + width > area.x + room {
                corner = vec2(area.x, corner.y + height);
            }
            let tab = Area::new(corner.x, corner.y, width, height).snapped();
            let is_lit = index == self.chosen || ui.pointer.is_over(tab);
            page.canvas.text(tab.centre(), label, &if is_lit { style.colour(Colour::WHITE) } else { style });
            if index == self.chosen {
                page.canvas
                    .fill(Area::between(vec2(tab.x, tab.bottom() - 3.0 * unit), tab.max()), Colour::AMBER);
            }
            self.drawn.push(tab);
            corner.x += width;
        }
        let bottom = (corner.y + height).round();
        page.canvas.fill(Area::new(area.x, bottom, area.width, 1.0), Colour::WHITE.alpha(0.14));
        Area::between(vec2(area.x, bottom + page.length(12.0, 6.0)), area.max())
    }
}
