//! A floor being played.

use std::sync::Arc;

use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_rogue::{FloorMatch, Stage as Progress, Suspended};
use oxops_sim::PlayerInput;
use oxops_view::{Colour, Renderer, View};

use super::pack::Pack;
use super::store::Claim;
use super::summary::Summary;
use super::{Rest, overlay, store, words};
use crate::input::Action;
use crate::play::{PauseMenu, Paused};
use crate::replay::Tape;
use crate::screens::Options;
use crate::ui::Page;
use crate::{Context, Flow, InputMode, PLAYER, Screen, Stage, Ticker};

/// A crash loses at most this many ticks: five seconds.
const TICKS_PER_SAVE: u32 = 167;
/// How long the picture takes to fade at the exit, and after a death.
const EXIT_TICKS: u32 = 16;
const DEATH_TICKS: u32 = 70;
/// How long a crystal takes to turn round once.
const SPIN_TICKS: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    Pack,
    Options,
    Suspend,
}

const PAUSE_ROWS: &[(Msg, Order)] = &[
    (Msg("action-map-and-crystals"), Order::Pack),
    (Msg("common-options"), Order::Options),
    (Msg("rogue-suspend"), Order::Suspend),
];

enum Mode {
    Playing,
    Paused(PauseMenu<Order>),
    Pack(Pack),
    /// The floor is decided and stored. The picture fades for so many ticks, of which some have passed.
    Ending {
        ticks: u32,
        passed: u32,
        place: Option<usize>,
    },
}

pub(super) struct FloorScreen {
    claim: Claim,
    floor_match: FloorMatch,
    stage: Stage,
    ticker: Ticker,
    mode: Mode,
    tape: Option<Tape>,
}

impl FloorScreen {
    pub(super) fn new(cx: &Context, claim: Claim, floor_match: FloorMatch, mut mission: Mission) -> Self {
        mission.tables = Arc::clone(floor_match.world().tables());
        let tape = Tape::start_floor(cx, &mission, &floor_match);
        let stage = Stage::new(Arc::new(mission), floor_match.world(), Some(PLAYER));
        // A run that is resumed in the middle of a fight waits for the player.
        let mode = if floor_match.world().tick() > 1 { Mode::Pack(Pack::default()) } else { Mode::Playing };
        Self { claim, floor_match, stage, ticker: Ticker::default(), mode, tape }
    }

    fn is_steering(&self) -> bool {
        matches!(self.mode, Mode::Playing) && self.stage.is_ready()
    }

    fn set_mode(&mut self, cx: &mut Context, mode: Mode) {
        cx.audio.set_paused(!matches!(mode, Mode::Playing));
        match mode {
            Mode::Playing => tracing::info!("screen: {}", self.name()),
            Mode::Pack(_) => tracing::info!("screen: pack"),
            _ => self.save(cx),
        }
        self.mode = mode;
    }

    fn save(&self, cx: &mut Context) {
        if self.floor_match.run().stage == Progress::Exploring {
            store::keep(cx, &Suspended::during(&self.floor_match));
        }
    }

    fn run_tick(&mut self, cx: &mut Context) {
        let input = if self.is_steering() {
            cx.controls.sample(self.floor_match.world(), PLAYER)
        } else {
            PlayerInput::default()
        };
        self.floor_match.step(input);
        if let Some(tape) = &mut self.tape {
            tape.record(cx, self.floor_match.last_inputs(), self.floor_match.world());
        }
        self.stage.after_tick(cx, self.floor_match.world());
        cx.controls.rumble(self.floor_match.world(), PLAYER, &mut *cx.gamepads);
        let news = self.floor_match.take_news();
        news.iter().for_each(|&news| cx.notify(words::news(cx, &self.floor_match, news)));

        if let Mode::Ending { passed, .. } = &mut self.mode {
            *passed += 1;
        } else if self.floor_match.run().stage != Progress::Exploring {
            self.settle(cx);
        } else if !news.is_empty() || self.floor_match.world().tick().is_multiple_of(TICKS_PER_SAVE) {
            self.save(cx);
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
        self.mode = Mode::Ending { ticks, passed: 0, place };
    }

    fn play(&mut self, cx: &mut Context) -> Flow {
        self.stage.handle_view_keys(cx);
        for _ in 0..self.ticker.advance(cx.frame_time, f32::from(self.stage.is_ready())) {
            self.run_tick(cx);
        }
        self.stage.turn_sounds(cx);
        match (&self.mode, self.floor_match.run()) {
            (Mode::Ending { ticks, passed, .. }, _) if passed < ticks => Flow::Stay,
            (Mode::Ending { .. }, run) if run.stage == Progress::Resting => {
                Flow::Replace(Box::new(Rest::new(self.claim.clone(), run.clone())))
            }
            (Mode::Ending { place, .. }, run) => {
                let retry = self.floor_match.retry().map(|again| (self.claim.clone(), again));
                Flow::Replace(Box::new(Summary::new(cx, run.clone(), *place, retry)))
            }
            _ => Flow::Stay,
        }
    }

    fn view(&mut self, cx: &Context) -> View<'static> {
        let (world, blend) = (self.floor_match.world(), self.ticker.blend());
        let look = self.is_steering().then(|| cx.controls.pending_look(world, PLAYER, blend));
        self.stage.view(cx, world, blend, look)
    }
}

impl Screen for FloorScreen {
    fn name(&self) -> &'static str {
        "floor"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        let next = match &mut self.mode {
            Mode::Paused(pause) => match pause.update(cx) {
                Paused::Still => return Flow::Stay,
                Paused::Resumed => Mode::Playing,
                Paused::Picked(Order::Pack) => Mode::Pack(Pack::default()),
                Paused::Picked(Order::Options) => return Flow::Push(Box::new(Options::default())),
                Paused::Picked(Order::Suspend) => return Flow::Pop,
            },
            Mode::Pack(pack) => {
                if pack.update(cx, &mut self.floor_match) {
                    return Flow::Stay;
                }
                Mode::Playing
            }
            Mode::Playing if PauseMenu::<Order>::is_wanted(cx) => Mode::Paused(PauseMenu::open(PAUSE_ROWS)),
            Mode::Playing if cx.controls.pressed(Action::Pack) => Mode::Pack(Pack::default()),
            Mode::Playing | Mode::Ending { .. } => return self.play(cx),
        };
        self.set_mode(cx, next);
        Flow::Stay
    }

    fn idle(&mut self, cx: &mut Context, is_seen: bool) {
        if matches!(self.mode, Mode::Playing) {
            self.set_mode(cx, Mode::Paused(PauseMenu::open(PAUSE_ROWS)));
        }
        if !is_seen {
            self.stage.release(cx);
            cx.audio.set_paused(false);
        }
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&mut self, cx: &Context, renderer: &mut Renderer) {
        let view = self.view(cx);
        if let Some(scene) = self.stage.scene() {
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
        self.stage.draw_scene(cx, renderer, self.floor_match.world(), &view);
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let (view, run) = (self.view(cx), self.floor_match.run());
        match &mut self.mode {
            Mode::Paused(pause) => {
                let (mut page, beside) = pause.draw(cx, renderer, &words::floor_title(cx, run, run.depth));
                super::summary::draw_figures(&mut page, beside, run);
            }
            Mode::Pack(pack) => pack.draw(&mut Page::new(cx, renderer), &self.floor_match),
            Mode::Ending { ticks, passed, .. } => {
                let mut canvas = renderer.canvas();
                canvas.fill(canvas.area(), Colour::BLACK.alpha((*passed as f32 / *ticks as f32).min(1.0)));
            }
            Mode::Playing => {
                self.stage.draw_hud(cx, renderer, self.floor_match.world(), &view);
                self.stage.draw_fades(renderer, self.floor_match.world(), view.blend);
                if self.stage.is_ready() && cx.config().game.hud != oxops_config::HudMode::None {
                    overlay::draw(&mut Page::new(cx, renderer), &self.floor_match);
                }
            }
        }
    }

    fn input_mode(&self) -> InputMode {
        if matches!(self.mode, Mode::Paused(_) | Mode::Pack(_)) {
            InputMode::Pointer
        } else {
            InputMode::Captured
        }
    }

    fn release_devices(&mut self, cx: &mut Context) {
        self.stage.release(cx);
    }

    fn close(&mut self, cx: &mut Context) {
        self.save(cx);
        if let Some(tape) = self.tape.take() {
            tape.finish(cx, None);
        }
        self.release_devices(cx);
        cx.audio.set_paused(false);
    }
}
