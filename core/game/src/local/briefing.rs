//! What a mission is about, before it starts, and the choice of its level.

use std::sync::Arc;

use glam::vec2;
use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_sim::Difficulty;
use oxops_view::{Area, Colour, Renderer};

use crate::dialogs::{CANNOT_PLAY, Message};
use crate::input::Nav;
use crate::medals::{Pars, chosen_level, level_name};
use crate::ui::{BriefingSheet, Hint, Page, Tabs};
use crate::{Context, Flow, Play, Screen};

/// The screen from which a mission begins.
pub(crate) struct Briefing {
    mission: Arc<Mission>,
    sheet: BriefingSheet,
    levels: Tabs,
    /// A game mode has neither these nor levels.
    pars: Option<Pars>,
    /// Where a click begins the mission.
    body: Area,
}

impl Briefing {
    pub(crate) fn new(cx: &Context, mission: Arc<Mission>) -> Self {
        let (sheet, levels, body) = Default::default();
        Self { pars: cx.pars.of(&mission), mission, sheet, levels, body }
    }

    /// Draws the levels at the top of `area`, with what the chosen one means, and gives the room below.
    fn draw_levels(&mut self, cx: &Context, page: &mut Page, area: Area, pars: Pars) -> Area {
        let level = chosen_level(cx.config());
        self.levels.choose(level as usize);
        let rest = self.levels.draw(page, area, Difficulty::ALL.map(level_name));
        let about =
            [Msg("level-easy"), Msg("level-normal"), Msg("level-hard"), Msg("level-expert")][level as usize];
        let medals = if page.is_compact() { 0.0 } else { 0.46 * rest.width };
        let style = page
            .style(page.length(17.0, 14.0) / page.unit, Colour::MUTED)
            .wrap(rest.width - medals - 12.0 * page.unit);
        let mut height = page.canvas.text(rest.min(), cx.ui.say(about), &style).y;
        if medals > 0.0 {
            let held = cx.records.at(&self.mission.id, level).map(|record| record.medals.clone());
            pars.draw(
                page,
                Area { x: rest.right() - medals, width: medals, ..rest },
                &held.unwrap_or_default(),
            );
            height = height.max(Pars::height(page));
        }
        Area::between(rest.min() + vec2(0.0, height + page.length(12.0, 6.0)), rest.max())
    }
}

/// The screen that plays a mission from its start, or that says why it cannot.
pub(super) fn begin(cx: &mut Context, mission: Arc<Mission>) -> Box<dyn Screen> {
    Play::start(cx, mission)
        .map_or_else(|error| Message::problem(CANNOT_PLAY, crate::explain(&error)), |play| Box::new(play))
}

impl Screen for Briefing {
    fn name(&self) -> &'static str {
        "briefing"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        cx.ui.show_warnings(&self.mission.layers.take_warnings());
        self.sheet.update(&cx.ui);
        if self.pars.is_some() && self.levels.update(&cx.ui) | self.levels.follow_arrows(&cx.ui) {
            cx.change_setting("game.difficulty", Difficulty::ALL[self.levels.chosen()].name());
        }
        let asked = |nav| cx.ui.navigation().contains(&nav);
        if asked(Nav::Back) {
            Flow::Pop
        } else if asked(Nav::Accept) || cx.ui.pointer.clicked(self.body) {
            Flow::Replace(begin(cx, Arc::clone(&self.mission)))
        } else {
            Flow::Stay
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        self.sheet.load(renderer, &self.mission);
        let mut page = Page::new(&cx.ui, renderer);
        page.shade();
        self.body = page.heading(cx.ui.say(Msg("briefing-heading")), self.mission.title(cx.ui.locale()));
        if let Some(pars) = self.pars {
            self.body = self.draw_levels(cx, &mut page, self.body, pars);
        }
        self.sheet.draw(&mut page, self.body, &self.mission);
        page.hints(&[Hint(Nav::Accept, Msg("briefing-begin")), Hint::BACK]);
    }

    fn release_devices(&mut self, _: &mut Context) {
        self.sheet.drop_pictures();
    }
}
