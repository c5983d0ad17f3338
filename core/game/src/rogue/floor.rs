//! A floor of the roguelike, as a session.

use std::sync::Arc;

use oxops_config::{Config, HudMode};
use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_rogue::{FloorMatch, RunStage as Progress, Suspended};
use oxops_sim::{PlayerInput, World};
use oxops_view::{Area, Colour, View};

use super::pack::Pack;
use super::store::Claim;
use super::summary::{self, Summary};
use super::{Rest, overlay, store, words};
use crate::debug::Debug;
use crate::dialogs::Options;
use crate::input::Action;
use crate::play::{Parts, Session};
use crate::replay::Tape;
use crate::ui::Page;
use crate::{Context, Flow, InputMode, Stage};

/// A crash loses at most this many ticks: five seconds.
const TICKS_PER_SAVE: u32 = 167;
/// How long the picture takes to fade at the exit, and after a death.
const EXIT_TICKS: u32 = 16;
const DEATH_TICKS: u32 = 70;
/// How long a crystal takes to turn round once.
const SPIN_TICKS: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MenuAction {
    Resume,
    Pack,
    Options,
    Suspend,
}

const MENU: [(Msg, MenuAction); 4] = [
    (Msg("play-resume"), MenuAction::Resume),
    (Msg("action-map-and-crystals"), MenuAction::Pack),
    (Msg("common-options"), MenuAction::Options),
    (Msg("rogue-suspend"), MenuAction::Suspend),
];

/// The floor is decided and stored. The picture fades for so many ticks, of which some have passed.
#[derive(Clone, Copy)]
struct Ending {
    ticks: u32,
    passed: u32,
    /// The run's place among the best.
    place: Option<usize>,
}

pub(super) struct FloorSession {
    claim: Claim,
    floor_match: FloorMatch,
    mission: Arc<Mission>,
    tape: Option<Tape>,
    pack: Option<Pack>,
    ending: Option<Ending>,
}

impl FloorSession {
    pub(super) fn new(cx: &Context, claim: Claim, floor_match: FloorMatch, mut mission: Mission) -> Self {
        mission.tables = Arc::clone(floor_match.world().tables());
        let tape = Tape::start_floor(cx, &mission, &floor_match);
        // A run that is resumed in the middle of a fight waits for the player.
        let pack = (floor_match.world().tick() > 1).then(Pack::default);
        Self { claim, floor_match, mission: Arc::new(mission), tape, pack, ending: None }
    }

    fn open_pack(&mut self) {
        tracing::info!("screen: pack");
        self.pack = Some(Pack::default());
    }

    fn save(&self, cx: &mut Context) {
        if self.floor_match.run().stage == Progress::Exploring {
            store::keep(cx, &Suspended::during(&self.floor_match));
        }
    }

    /// Stores the outcome in the very tick that brings it, so that quitting cannot undo a death.
    fn settle(&mut self, cx: &mut Context) {
        let (run, mut place) = (self.floor_match.run(), None);
        match self.floor_match.retry() {
            Some(again) => store::keep(cx, &Suspended::between_floors(&again)),
            None if run.stage == Progress::Resting => store::keep(cx, &Suspended::between_floors(run)),
            None => place = store::retire(cx, run),
        }
        let ticks = if run.stage == Progress::Dead { DEATH_TICKS } else { EXIT_TICKS };
        self.ending = Some(Ending { ticks, passed: 0, place });
    }

    fn leave(&self, cx: &mut Context, place: Option<usize>) -> Flow {
        let run = self.floor_match.run().clone();
        if run.stage == Progress::Resting {
            return Flow::Replace(Box::new(Rest::new(self.claim.clone(), run)));
        }
        let retry = self.floor_match.retry().map(|again| (self.claim.clone(), again));
        Flow::Replace(Box::new(Summary::new(cx, run, place, retry)))
    }
}

impl Session for FloorSession {
    fn name(&self) -> &'static str {
        "floor"
    }

    fn world(&self) -> Option<(&Arc<Mission>, &World)> {
        Some((&self.mission, self.floor_match.world()))
    }

    fn parts(&self) -> Parts {
        Parts { has_human: true, has_hud: true, has_fades: true, is_uncharted: true, ..Parts::default() }
    }

    fn tick(&mut self, cx: &mut Context, input: Option<PlayerInput>, _: &mut Debug) -> Flow {
        self.floor_match.step(input.filter(|_| self.ending.is_none()).unwrap_or_default());
        if let Some(tape) = &mut self.tape {
            tape.record(cx, self.floor_match.last_inputs(), self.floor_match.world());
        }
        let news = self.floor_match.take_news();
        news.iter().for_each(|&news| cx.ui.notify(words::news(&cx.ui, &self.floor_match, news)));

        if let Some(ending) = &mut self.ending {
            ending.passed += 1;
        } else if self.floor_match.run().stage != Progress::Exploring {
            self.settle(cx);
        } else if !news.is_empty() || self.floor_match.world().tick().is_multiple_of(TICKS_PER_SAVE) {
            self.save(cx);
        }
        let ended = self.ending.filter(|ending| ending.passed >= ending.ticks);
        ended.map_or(Flow::Stay, |ending| self.leave(cx, ending.place))
    }

    fn handle_keys(&mut self, cx: &mut Context, _: &mut Stage) -> Option<Flow> {
        (self.ending.is_none() && cx.ui.controls.pressed(Action::Pack)).then(|| {
            self.open_pack();
            Flow::Stay
        })
    }

    fn has_use_for(&self, action: Action) -> bool {
        action == Action::Pack
    }

    fn dialog(&self) -> Option<InputMode> {
        self.pack.as_ref().map(|_| InputMode::Pointer)
    }

    fn update_dialog(&mut self, cx: &mut Context) -> Flow {
        if self.pack.take_if(|pack| !pack.update(&cx.ui, &mut self.floor_match)).is_some() {
            tracing::info!("screen: {}", self.name());
        }
        Flow::Stay
    }

    fn menu(&self) -> Vec<Msg> {
        MENU.into_iter().filter(|_| self.ending.is_none()).map(|(label, _)| label).collect()
    }

    fn pause(&mut self, cx: &mut Context) {
        self.save(cx);
    }

    fn choose(&mut self, _: &mut Context, _: &mut Stage, row: usize) -> Flow {
        match MENU[row].1 {
            MenuAction::Resume => {}
            MenuAction::Pack => self.open_pack(),
            MenuAction::Options => return Flow::Push(Box::new(Options::default())),
            MenuAction::Suspend => return Flow::Pop,
        }
        Flow::Stay
    }

    fn direct(&mut self, stage: &mut Stage, view: &mut View) {
        if let Some(scene) = stage.scene() {
            let spin =
                ((self.floor_match.world().tick() % SPIN_TICKS) as f32 + view.blend) / SPIN_TICKS as f32;
            scene.crystals.clear();
            scene.crystals.extend(
                self.floor_match
                    .items()
                    .filter_map(|item| item.crystal())
                    .chain([self.floor_match.floor().beacon()]),
            );
            scene.crystals.iter_mut().for_each(|crystal| crystal.yaw_deg = spin * 360.0);
        }
    }

    fn draw_cover(&mut self, page: &mut Page) -> bool {
        if let Some(pack) = &mut self.pack {
            pack.draw(page, &self.floor_match);
        } else if let Some(Ending { ticks, passed, .. }) = self.ending {
            page.canvas
                .fill(page.canvas.area(), Colour::BLACK.alpha((passed as f32 / ticks as f32).min(1.0)));
        }
        self.pack.is_some() || self.ending.is_some()
    }

    fn draw_hud(&mut self, page: &mut Page, config: &Config, _: &View) {
        if config.game.hud != HudMode::None {
            overlay::draw(page, &self.floor_match);
        }
    }

    fn draw_menu_heading(&self, page: &mut Page) -> Area {
        let (ui, run) = (page.ui, self.floor_match.run());
        page.heading(ui.say(Msg("play-paused")), &words::floor_title(ui, run, run.depth))
    }

    fn draw_beside_menu(&self, page: &mut Page, area: Area) {
        summary::draw_figures(page, area, self.floor_match.run(), &self.mission.tables);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.save(cx);
        if let Some(tape) = &mut self.tape {
            tape.suspend(cx, None);
        }
    }

    fn close(&mut self, cx: &mut Context) {
        self.save(cx);
        if let Some(tape) = self.tape.take() {
            tape.finish(cx, None);
        }
    }
}
