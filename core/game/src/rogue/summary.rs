//! How a run went, and the table of the best.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_rogue::{BestRuns, FloorMatch, Run, RunStage, Seed};
use oxops_tables::Tables;
use oxops_view::{Area, Colour, Renderer};

use super::store::Claim;
use super::{pack, store, words};
use crate::records::clock_time;
use crate::ui::{BAD, GOOD, Hint, Menu, MenuEvent, Page, Row};
use crate::{Context, Flow, Screen};

const SCORE: Msg = Msg("rogue-score");
const SEED: Msg = Msg("rogue-seed");
const KILLS: Msg = Msg("result-kills");

#[derive(Clone, Copy)]
enum Choice {
    Retry,
    GiveUp,
    NewRun,
    SameSeed,
    Leave,
}

pub(super) struct Summary {
    run: Run,
    best: BestRuns,
    /// The run's place among those.
    place: Option<usize>,
    /// What trying the floor again would start from. While there is one, the run is not over.
    retry: Option<(Claim, Run)>,
    menu: Menu,
}

impl Summary {
    pub(super) fn new(cx: &mut Context, run: Run, place: Option<usize>, retry: Option<(Claim, Run)>) -> Self {
        Self { run, best: store::best_runs(cx), place, retry, menu: Menu::default() }
    }

    fn choices(&self) -> [(Msg, Choice); 3] {
        let leave = (Msg("common-back-to-the-menu"), Choice::Leave);
        match self.retry {
            Some(_) => [(Msg("rogue-retry"), Choice::Retry), (Msg("rogue-give-up"), Choice::GiveUp), leave],
            None => {
                [(Msg("rogue-new-run"), Choice::NewRun), (Msg("rogue-same-seed"), Choice::SameSeed), leave]
            }
        }
    }
}

impl Screen for Summary {
    fn name(&self) -> &'static str {
        "summary"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        let choice = match self.menu.update(&cx.ui, self.choices().len()) {
            Some(MenuEvent::Picked(row)) => self.choices()[row].1,
            Some(MenuEvent::Back) => Choice::Leave,
            _ => return Flow::Stay,
        };
        Flow::Replace(match (choice, self.retry.take()) {
            (Choice::Retry, Some((claim, run))) => super::enter(cx, claim, FloorMatch::begin(run)),
            (Choice::GiveUp, _claim) => {
                let place = store::retire(cx, &self.run);
                Box::new(Self::new(cx, self.run.clone(), place, None))
            }
            (Choice::NewRun, _) => super::start(cx, Seed::from_noise(cx.fresh_seed()), None),
            (Choice::SameSeed, _) => super::start(cx, self.run.seed, None),
            _ => return Flow::Pop,
        })
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let (mut page, run, choices) = (Page::new(&cx.ui, renderer), &self.run, self.choices());
        let unit = page.unit;
        page.shade();
        let body = page.heading(cx.ui.say(words::ROGUELIKE), &words::floor_title(&cx.ui, run, run.depth));
        let (verdict, ink) = match run.stage {
            RunStage::Won => (Msg("rogue-survived"), GOOD),
            _ => (Msg("rogue-died"), BAD),
        };
        page.canvas.text(
            body.min() - vec2(0.0, 8.0 * unit),
            cx.ui.say(verdict),
            &page.style(34.0, ink).bold(),
        );
        let left = body.width - (Page::FIGURES_WIDTH + 30.0) * unit;
        let rows = Area::new(body.x, body.y + 52.0 * unit, left, 130.0 * unit);
        self.menu.draw(&mut page, rows, choices.len(), |row| Row::new(cx.ui.say(choices[row].0)));
        draw_best(
            &mut page,
            Area::between(vec2(body.x, rows.bottom() + 12.0 * unit), vec2(rows.right(), body.bottom())),
            &self.best,
            self.place,
        );
        let below = draw_figures(&mut page, body, run, cx.library.tables());
        pack::draw_upgrades(&mut page, below, run);
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }
}

/// Draws the state of a run at the top right of `area`, and gives the room below it.
pub(super) fn draw_figures(page: &mut Page, area: Area, run: &Run, tables: &Tables) -> Area {
    const TEXT_SIZE: f32 = 18.0;
    let mut lines = vec![(SCORE, run.score().to_string())];
    if run.stage != RunStage::Dead {
        lines.push((Msg("rogue-health"), format!("{} / {}", run.hp, run.most_hp())));
        let arms = run.arms.iter().rev().filter(|arm| arm.kind != oxops_tables::NO_WEAPON);
        let name = |kind| &tables.weapon(kind).name;
        lines.extend(arms.map(|arm| (Msg("rogue-weapon"), format!("{} ×{}", name(arm.kind), arm.rounds))));
    }
    lines.extend([
        (KILLS, run.tally.kills.to_string()),
        (Msg("rogue-crystals-found"), run.tally.crystals.to_string()),
        (Msg("result-time"), clock_time(run.tally.ticks)),
        (SEED, run.seed.to_string()),
    ]);
    lines.extend(run.allows_retries.then(|| (Msg("rogue-retries"), run.tally.retries.to_string())));
    let panel = page.figures_panel(area, TEXT_SIZE, &lines);
    Area::between(vec2(panel.x, panel.bottom() + 20.0 * page.unit), area.max())
}

/// Draws the table of best runs, with one of them picked out.
pub(super) fn draw_best(page: &mut Page, area: Area, best: &BestRuns, picked: Option<usize>) {
    /// Where each column ends, as a share of the width.
    const COLUMNS: [f32; 5] = [0.05, 0.22, 0.39, 0.7, 1.0];
    let (ui, inside) = (page.ui, page.panel(area));
    let pitch = (inside.height / 11.0).min(36.0 * page.unit);
    let heads = [Msg("rogue-rank"), SCORE, Msg("rogue-floor"), SEED, Msg("rogue-date")];
    let mut rows = vec![(Colour::MUTED, heads.map(|head| ui.say(head).to_owned()))];
    rows.extend(best.entries().iter().enumerate().map(|(place, entry)| {
        let reached = if entry.won { ui.say(Msg("rogue-won")).to_owned() } else { entry.depth.to_string() };
        let cells = [
            (place + 1).to_string(),
            entry.score.to_string(),
            reached,
            entry.seed.to_string(),
            entry.date.clone(),
        ];
        (if picked == Some(place) { Colour::AMBER } else { Colour::TEXT }, cells)
    }));
    for (index, (ink, cells)) in rows.iter().take(11).enumerate() {
        let style = page.style(16.0, *ink).right().middle().elide(inside.width * 0.29);
        for (cell, end) in cells.iter().zip(COLUMNS) {
            page.canvas.text(
                inside.min() + vec2(inside.width * end, (index as f32 + 0.4) * pitch),
                cell,
                &style,
            );
        }
    }
    if best.entries().is_empty() {
        let style = page.style(17.0, Colour::MUTED).centre().middle();
        page.canvas.text(inside.centre(), ui.say(Msg("rogue-no-best-runs")), &style);
    }
}
