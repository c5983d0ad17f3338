//! How a run went, and the table of the best.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_rogue::{BestRuns, FloorMatch, Run, RunStage, Seed};
use oxops_tables::Tables;
use oxops_view::{Area, Colour, Renderer, TextStyle};

use super::store::Claim;
use super::{pack, store, words};
use crate::ui::{BAD, GOOD, Hint, Menu, MenuEvent, Page, Row};
use crate::units::clock_time;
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
        let width = if page.is_compact() { 0.56 * body.width } else { body.width - 444.0 * unit };
        let [left, right] = page.split(body, width, 0.6 * body.height);
        let style = TextStyle::new(page.length(34.0, 26.0), ink).bold().elide(left.width);
        page.canvas.text(left.min() - vec2(0.0, page.length(8.0, 4.0)), cx.ui.say(verdict), &style);
        let rows =
            Area { y: left.y + page.length(52.0, 38.0), height: 3.0 * Menu::row_height(&page), ..left };
        self.menu.draw(&mut page, rows, choices.len(), |row| Row::new(cx.ui.say(choices[row].0)));
        draw_best(
            &mut page,
            Area::between(vec2(left.x, rows.bottom() + 12.0 * unit), left.max()),
            &self.best,
            self.place,
        );
        let below = draw_figures(&mut page, right, run, cx.library.tables());
        pack::draw_upgrades(&mut page, below, run);
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }
}

/// Draws the state of a run at the top right of `area`, and gives the room below it.
pub(super) fn draw_figures(page: &mut Page, area: Area, run: &Run, tables: &Tables) -> Area {
    const TEXT_SIZE: f32 = 18.0;
    let mut lines = vec![(SCORE, run.score().to_string())];
    if run.stage != RunStage::Dead {
        lines.push((Msg("rogue-health"), format!("{} / {}", run.hp, run.max_hp())));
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
    Area::between(vec2(panel.x, panel.bottom() + page.length(20.0, 8.0)), area.max())
}

/// Draws the table of best runs, as far as it fits, with one of them picked out.
pub(super) fn draw_best(page: &mut Page, area: Area, best: &BestRuns, picked: Option<usize>) {
    /// Where each column ends, as a share of the width.
    const COLUMNS: [f32; 5] = [0.05, 0.22, 0.39, 0.7, 1.0];
    let height = area.height - 2.0 * page.padding();
    let pitch = (height / 11.0).clamp(20.0 * page.unit, 36.0 * page.unit);
    let room = (height / pitch + 0.01) as usize;
    if room < 2 {
        return;
    }
    let (ui, inside) = (page.ui, page.panel(area));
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
    if let Some(place) = picked.filter(|place| (room..rows.len()).contains(&(place + 1))) {
        rows.swap(room - 1, place + 1);
    }
    for (index, (ink, cells)) in rows.iter().take(room).enumerate() {
        let style = TextStyle::new(page.length(16.0, 14.0), *ink).right().middle().elide(inside.width * 0.29);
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
        page.canvas.text(inside.centre() + vec2(0.0, pitch / 2.0), ui.say(Msg("rogue-no-best-runs")), &style);
    }
}
