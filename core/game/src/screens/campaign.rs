//! The shape of the free campaign: its acts, and the credits at its end.

use oxops_content::{MissionEntry, Source};
use oxops_i18n::Msg;
use oxops_view::{Colour, Renderer};

use crate::input::Nav;
use crate::ui::{Hint, Page, ScrollText};
use crate::{Context, Flow, Screen, Ui};

pub(super) const CREDITS: Msg = Msg("credits-heading");

/// A mission's line in the list. One of the campaign, whose file begins with its number, says which act it is in.
pub(super) fn label(ui: &Ui, entry: &MissionEntry) -> String {
    let name = entry.source.translate(ui.locale(), &entry.name);
    let stem = entry.id.split_once(':').filter(|_| entry.source == Source::Free).map(|(_, stem)| stem);
    let act = match stem.and_then(|stem| stem.split_once('-')?.0.parse().ok()) {
        Some(1..=10) => Msg("missions-first-act"),
        Some(11..=12) => Msg("missions-interlude"),
        Some(13..=18) => Msg("missions-second-act"),
        _ => return name.to_owned(),
    };
    format!("{} · {name}", ui.say(act))
}

/// Whom the game owes what.
#[derive(Default)]
pub(super) struct Credits {
    scroll: ScrollText,
}

impl Screen for Credits {
    fn name(&self) -> &'static str {
        "credits"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        self.scroll.update(&cx.ui);
        let is_read = cx.ui.navigation().iter().any(|nav| matches!(nav, Nav::Accept | Nav::Back));
        if is_read { Flow::Pop } else { Flow::Stay }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        page.shade();
        let body = page.heading("oxops", cx.ui.say(CREDITS));
        let inside = page.panel(body);
        let style = page.style(22.0, Colour::TEXT).leading(1.4).wrap(inside.width);
        self.scroll.draw(&mut page, inside, cx.ui.say(Msg("credits-text")), &style);
        page.hints(&[Hint::BACK]);
    }
}
