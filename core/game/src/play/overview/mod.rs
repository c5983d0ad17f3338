//! All that a player may want to look up during a mission: the plan and the objectives, the briefing, and what was said.

pub(super) mod plan;

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{Vec2, vec2};
use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_sim::show::Progress;
use oxops_sim::{Play, PlayerId, World};
use oxops_view::{Area, Colour, Guide, KeyNames, Mark, Renderer, draw_progress_sign};

use self::plan::Plan;
use super::failure::words_of;
use crate::input::{Action, Nav};
use crate::medals::{Pars, level_name};
use crate::ui::{BriefingSheet, Hint, Page, ScrollText, Tabs};
use crate::units::clock_time;
use crate::{Context, Ui};

const TABS: [Msg; 3] = [Msg("overview-objectives"), Msg("briefing-heading"), Msg("overview-messages")];

/// The page over a mission, for one player.
pub(super) struct Overview {
    player: PlayerId,
    tabs: Tabs,
    guide: Guide,
    plan: Plan,
    pars: Option<Pars>,
    briefing: BriefingSheet,
    scroll: ScrollText,
    keys: KeyNames,
}

impl Overview {
    pub(super) fn new(
        cx: &Context,
        mission: &Arc<Mission>,
        world: &World,
        player: PlayerId,
        keys: KeyNames,
    ) -> Self {
        let feet = world.player_human(player).map_or_else(Default::default, |human| human.position);
        let has_medals = world.play() == Play::Mission && !world.is_replica();
        Self {
            player,
            tabs: Tabs::default(),
            guide: Guide::new(world),
            plan: Plan::new(world, feet),
            pars: has_medals.then(|| cx.pars.of(mission)).flatten(),
            briefing: BriefingSheet::default(),
            scroll: ScrollText::default(),
            keys,
        }
    }

    /// Handles a frame's input, and says whether it stays open.
    pub(super) fn update(&mut self, ui: &Ui) -> bool {
        let asked = |nav| ui.navigation().contains(&nav);
        if self.tabs.update(ui) | self.tabs.follow_arrows(ui) {
            self.scroll = ScrollText::default();
        }
        match self.tabs.chosen() {
            1 => self.briefing.update(ui),
            _ => self.scroll.update(ui),
        }
        self.plan.is_close ^= asked(Nav::Accept) && self.tabs.chosen() == 0;
        !(asked(Nav::Back) || ui.controls.pressed(Action::Objectives) || ui.controls.pressed(Action::Pause))
    }

    pub(super) fn release_devices(&mut self) {
        self.briefing = BriefingSheet::default();
    }

    pub(super) fn draw(&mut self, cx: &Context, renderer: &mut Renderer, mission: &Mission, world: &World) {
        self.briefing.load(renderer, mission);
        self.guide.update(world);
        let (ui, mut page) = (&cx.ui, Page::new(&cx.ui, renderer));
        page.shade();
        let time = clock_time(world.ended_at().unwrap_or(world.tick()));
        let level = self.pars.map(|_| format!("{} · {time}", ui.say(level_name(world.difficulty()))));
        let body = page.heading(level.as_deref().unwrap_or("oxops"), mission.title(ui.locale()));
        let body = self.tabs.draw(&mut page, body, TABS);
        let mut hints = vec![Hint::BACK];
        match self.tabs.chosen() {
            0 => {
                let [plan, list] =
                    page.split(body, (0.58 * body.width).min(1.4 * body.height), 0.55 * body.height);
                let marks = self.guide.marks(world, self.player, ui.locale(), true);
                let marks = marks.map(|mark| mark.labelled(world, self.player, ui.locale()));
                let spelled: Vec<_> = marks.map(|mark| (mark, self.keys.spell(mark.text))).collect();
                let marks = spelled.iter().map(|(mark, text)| Mark { text, ..*mark });
                self.plan.draw(&mut page, plan.snapped(), world, self.player, marks);
                let held = cx.records.at(&mission.id, world.difficulty()).map(|record| record.medals.clone());
                self.draw_objectives(&mut page, list, world, &held.unwrap_or_default());
                let zoom = if self.plan.is_close { Msg("overview-whole") } else { Msg("overview-close") };
                hints.insert(0, Hint(Nav::Accept, zoom));
            }
            1 => self.briefing.draw(&mut page, body, mission),
            _ => self.draw_messages(&mut page, body, mission, world),
        }
        page.hints(&hints);
    }

    fn draw_objectives(
        &mut self,
        page: &mut Page,
        mut area: Area,
        world: &World,
        held: &BTreeSet<crate::records::Medal>,
    ) {
        let (ui, unit) = (page.ui, page.unit);
        if let Some(pars) = self.pars.filter(|_| area.width >= 330.0 * unit && area.height >= 190.0 * unit) {
            area.height -= Pars::height(page) + 8.0 * unit;
            pars.draw(page, Area { y: area.bottom() + 8.0 * unit, ..area }, held);
        }
        let inside = page.panel(area);
        let (indent, gap) = (26.0 * unit, 10.0 * unit);
        let style = page.style(page.length(19.0, 16.0) / unit, Colour::TEXT).wrap(inside.width - indent);
        let lines = self.guide.lines(world, self.player, ui.locale(), true).map(|line| {
            let or = if line.is_alternative { ui.say(Msg("overview-or")) } else { "" };
            let count = line.count.map(|[done, all]| format!("  {done}/{all}")).unwrap_or_default();
            (line, format!("{or} {}{count}", self.keys.spell(line.text)).trim().to_owned())
        });
        let lines: Vec<_> = lines.collect();
        if lines.is_empty() {
            let style = style.colour(Colour::MUTED).wrap(inside.width);
            page.canvas.clipped(inside).text(inside.min(), ui.say(Msg("overview-no-objectives")), &style);
        }
        let height =
            lines.iter().map(|(_, text)| page.canvas.measure(text, &style).y + gap).sum::<f32>() - gap;
        let mut at = self.scroll.place(page, inside, height, style.line_height());
        let canvas = &mut page.canvas.clipped(inside);
        for (line, text) in lines {
            let canvas =
                &mut canvas.faded(if line.is_later || line.progress == Progress::Done { 0.6 } else { 1.0 });
            draw_progress_sign(canvas, line.progress, at + vec2(8.0 * unit, style.line_height() / 2.0), unit);
            at.y += canvas.text(at + Vec2::X * indent, &text, &style).y + gap;
        }
    }

    /// The newest is at the top.
    fn draw_messages(&mut self, page: &mut Page, area: Area, mission: &Mission, world: &World) {
        let (ui, unit, inside) = (page.ui, page.unit, page.panel(area));
        let (indent, gap) = (60.0 * unit, 10.0 * unit);
        let style = page.style(page.length(19.0, 16.0) / unit, Colour::TEXT).wrap(inside.width - indent);
        let notes =
            world.notes(self.player).rev().map(|note| (note.tick, words_of(note, mission, ui.locale())));
        let notes: Vec<_> = notes
            .filter(|(_, text)| !text.is_empty())
            .map(|(tick, text)| (tick, self.keys.spell(text)))
            .collect();
        if notes.is_empty() {
            let style = style.colour(Colour::MUTED).wrap(inside.width);
            page.canvas.text(inside.min(), ui.say(Msg("overview-no-messages")), &style);
        }
        let height =
            notes.iter().map(|(_, text)| page.canvas.measure(text, &style).y + gap).sum::<f32>() - gap;
        let mut at = self.scroll.place(page, inside, height, style.line_height());
        let canvas = &mut page.canvas.clipped(inside);
        for (tick, text) in notes {
            canvas.text(at, &clock_time(tick), &style.colour(Colour::AMBER));
            at.y += canvas.text(at + Vec2::X * indent, &text, &style).y + gap;
        }
    }
}
