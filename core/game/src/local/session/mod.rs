//! One player's mission on this machine, or an author's trial of one.

mod menu;
mod saves;

use std::sync::Arc;

use oxops_config::Config;
use oxops_content::{Mission, Source};
use oxops_i18n::Msg;
use oxops_sim::{Dice, Inputs, PlayerId, PlayerInput, ScenarioError, Setup, Status, World};
use oxops_tables::Tables;
use oxops_view::{Area, View};

use self::menu::KEYS;
pub(crate) use self::saves::Checkpoint;
use crate::console::{Console, Offline, Shell};
use crate::debug::Debug;
use crate::input::{Action, Nav};
use crate::local::outcome::Outcome;
use crate::local::quick_save::{self, CHECKPOINTS};
use crate::local::result::{Attempt, ResultScreen};
use crate::local::{TrialLog, battle, cheats};
use crate::medals::chosen_level;
use crate::play::party::{self, Party};
use crate::play::{Change, Parts, Play, Session};
use crate::records::{Record, Score};
use crate::replay::{Retention, Tape};
use crate::ui::Page;
use crate::{Context, Flow, PLAYER, Stage};

/// The ticks from a loss to its result, which is soon, since the player will want another go.
const LOSS_TICKS: u32 = 45;

struct LocalSession {
    mission: Arc<Mission>,
    world: World,
    change: Option<Change>,
    /// What the next tick gets. Commands gather here between ticks.
    inputs: Inputs,
    party: Party,
    tape: Option<Tape>,
    /// The last recording since the mission was started, which a quick load has ended.
    last_take: Option<String>,
    /// For an author's trial, what they are told of it.
    trial: Option<TrialLog>,
    /// A trial's quick save, which ends with it.
    trial_save: Option<World>,
    /// The last that this attempt has passed.
    checkpoint: Option<Checkpoint>,
    /// Whether one is stored, perhaps of an earlier attempt.
    has_stored_checkpoint: bool,
    /// Whether a cheat, the console, a mode, a plugin, the user's tables or a save has helped. Such a win sets no record.
    is_assisted: bool,
    /// The win was the fastest, and was stored early as the game was suspended.
    has_set_record: bool,
    /// Every player is out of a battle's round, and one of them wants it over with.
    is_hurried: bool,
}

/// An author tries a mission as it is, and a game mode has its bots' skill in place of a level.
fn new_world(
    cx: &Context,
    mission: &Mission,
    players: usize,
    is_trial: bool,
) -> Result<World, ScenarioError> {
    let has_level = !is_trial && mission.mode.is_none();
    let difficulty = if has_level { chosen_level(cx.config()) } else { Default::default() };
    let setup = Setup {
        difficulty,
        players: players as u16,
        dice: Dice::Seeded(cx.fresh_seed()),
        ..Setup::default()
    };
    World::with_plugins(&mission.scenario(), setup, cx.extensions.gameplay())
}

impl Play {
    /// Starts a mission, and records it.
    pub fn start(cx: &mut Context, mission: Arc<Mission>) -> Result<Self, ScenarioError> {
        LocalSession::new(cx, mission, None).map(Self::new)
    }

    /// Starts an author's trial of a mission. It is not recorded, and Esc or its end leads straight back.
    pub fn trial(cx: &mut Context, mission: Arc<Mission>, log: TrialLog) -> Result<Self, ScenarioError> {
        LocalSession::new(cx, mission, Some(log)).map(Self::new)
    }

    /// Plays on from a snapshot's world.
    pub(crate) fn restored(mission: Arc<Mission>, world: World) -> Self {
        Self::new(LocalSession::of(world, mission, None))
    }
}

impl LocalSession {
    fn new(cx: &mut Context, mission: Arc<Mission>, trial: Option<TrialLog>) -> Result<Self, ScenarioError> {
        let mut session =
            Self::of(new_world(cx, &mission, cx.ui.seat_count(), trial.is_some())?, mission, trial);
        session.begin(cx);
        Ok(session)
    }

    /// One that is not recorded and sets no record, until it [begins](Self::begin).
    fn of(world: World, mission: Arc<Mission>, trial: Option<TrialLog>) -> Self {
        Self {
            world,
            mission,
            change: None,
            inputs: Inputs::single(PlayerInput::default()),
            party: Party::default(),
            tape: None,
            last_take: None,
            trial,
            trial_save: None,
            checkpoint: None,
            has_stored_checkpoint: false,
            is_assisted: true,
            has_set_record: false,
            is_hurried: false,
        }
    }

    /// Plays on from a new world or a loaded one, in what may be another version of the mission.
    fn change_to(&mut self, cx: &mut Context, mission: Arc<Mission>, world: World) {
        self.rewind(cx, mission, world);
        self.begin(cx);
    }

    fn begin(&mut self, cx: &mut Context) {
        self.is_assisted = self.world.tick() > 0
            || self.players() > 1
            || self.mission.mode.is_some()
            || !self.world.plugins().names().is_empty()
            || *cx.library.tables() != Tables::builtin();
        self.inputs.commands.clear();
        if self.trial.is_none() {
            self.tape = Tape::start(cx, &self.mission, &self.world);
            self.has_stored_checkpoint =
                quick_save::exists(&*cx.storage, CHECKPOINTS.of(self.players()), &self.mission);
        }
    }

    /// Stores all that this world leaves behind. It may be left at any time, even while a win fades out.
    fn wind_up(&mut self, cx: &mut Context) -> Attempt {
        let is_record = self.keep_record(cx) | std::mem::take(&mut self.has_set_record);
        let recording = self.tape.take().and_then(|tape| tape.finish(cx, self.last_take.as_deref()));
        self.last_take = recording.clone().or(self.last_take.take());
        if let Some(path) = recording.as_ref().filter(|_| is_record) {
            self.keep_as_best(cx, path);
        }
        Attempt { counts: !self.is_assisted, is_record, checkpoint: self.checkpoint.clone(), recording }
    }

    fn keep_as_best(&self, cx: &Context, path: &str) {
        let kept = Retention::keep_as_best(&*cx.storage, path, &self.mission.id, self.world.difficulty());
        if let Err(error) = kept {
            tracing::warn!("cannot mark {path} as a personal best: {error}");
        }
    }

    /// Stores a win that counts, and says whether it is the fastest so far at its level.
    fn keep_record(&self, cx: &mut Context) -> bool {
        let counts = self.world.status() == Status::Complete && !self.is_assisted && self.trial.is_none();
        if !counts {
            return false;
        }
        let score = Score::of(&self.world, PLAYER);
        let win = Record {
            score,
            medals: cx.pars.of(&self.mission).map(|pars| pars.earned(score)).unwrap_or_default(),
        };
        let (is_record, saved) =
            cx.records.enter(&*cx.storage, &self.mission.id, self.world.difficulty(), &win);
        if let Err(error) = saved {
            cx.ui.report(Msg("error-result").with("problem", crate::explain(&error)));
        }
        is_record
    }

    /// Reads the mission's files again, so that an author sees their last edit, and starts anew.
    fn restart(&mut self, cx: &mut Context, stage: &mut Stage) {
        let mut mission = Arc::clone(&self.mission);
        if !mission.id.is_empty() && !crate::floor::is_floor_id(&mission.id) && self.trial.is_none() {
            match cx.library.reload(&mission) {
                Ok(reread) if reread.digest() != mission.digest() || reread.mode != mission.mode => {
                    mission = Arc::new(reread);
                }
                Ok(_) => {}
                Err(error) => cx.ui.report(crate::explain(&error)),
            }
        }
        match new_world(cx, &mission, self.players(), self.trial.is_some()) {
            Ok(world) => {
                stage.rig_mut().set_free(false);
                self.change_to(cx, mission, world);
                self.last_take = None;
            }
            Err(error) => cx.ui.report(crate::explain(&error)),
        }
    }

    fn conclude(&mut self, cx: &mut Context) -> Flow {
        if self.trial.is_some() {
            return Flow::Pop;
        }
        if let Some(outcome) = Outcome::of(cx, &self.mission, &self.world) {
            return Flow::Replace(Box::new(outcome));
        }
        let attempt = self.wind_up(cx);
        // All is stored, so closing has nothing to enter again.
        self.is_assisted = true;
        Flow::Replace(Box::new(ResultScreen::new(cx, Arc::clone(&self.mission), &self.world, attempt)))
    }

    fn is_over(&self) -> bool {
        let is_lost = self.world.status() == Status::Failed && self.mission.mode.is_none();
        let has_waited = |end: u32| self.world.tick().saturating_sub(end) >= LOSS_TICKS;
        self.world.is_over() || is_lost && self.world.closes_at().is_some_and(has_waited)
    }
}

impl Session for LocalSession {
    fn name(&self) -> &'static str {
        "play"
    }

    fn world(&self) -> Option<(&Arc<Mission>, &World)> {
        Some((&self.mission, &self.world))
    }

    fn parts(&self) -> Parts {
        Parts { has_human: true, has_hud: true, has_fades: true, has_console: true, ..Parts::default() }
    }

    fn players(&self) -> usize {
        party::size(&self.world)
    }

    fn steer(&mut self, player: PlayerId, input: PlayerInput) {
        self.inputs.players.resize(self.players(), PlayerInput::default());
        self.inputs.players[usize::from(player.0)] = input;
    }

    fn tick(&mut self, cx: &mut Context, input: Option<PlayerInput>, debug: &mut Debug) -> Flow {
        self.steer(PLAYER, input.unwrap_or_default());
        if self.mission.mode.is_none() {
            self.party.revive(&self.world, &mut self.inputs.commands);
        }
        self.inputs.commands.extend(input.and_then(|_| cheats::held(&cx.ui.controls)));
        // Quirk: every world starts looking at the ground. Our own missions raise the view, as a player would.
        if self.world.tick() == 0 && self.mission.source == Source::Free {
            self.inputs.players.iter_mut().for_each(|input| input.pitch = Some(0.0));
        }
        debug.step(&mut self.world, &self.inputs, &*cx.clock);
        if let Some(tape) = &mut self.tape {
            tape.record(cx, &self.inputs, &self.world);
        }
        self.trial.iter().for_each(|log| log.record(&self.world));
        self.is_assisted |= !self.inputs.commands.is_empty();
        self.inputs.commands.clear();
        self.inputs.players.fill(PlayerInput::default());
        self.is_hurried = battle::is_hurried(&cx.ui, &self.world);
        if self.world.is_at_checkpoint() {
            self.keep_checkpoint(cx);
        }
        if self.is_over() { self.conclude(cx) } else { Flow::Stay }
    }

    fn take_change(&mut self) -> Option<Change> {
        self.change.take()
    }

    fn handle_keys(&mut self, cx: &mut Context, stage: &mut Stage) -> Option<Flow> {
        if self.trial.is_some()
            && cx.ui.controls.pressed(Action::Pause)
            && cx.ui.navigation().contains(&Nav::Back)
        {
            return Some(Flow::Pop);
        }
        if let Some((_, action)) = KEYS.into_iter().find(|&(key, _)| cx.ui.controls.pressed(key)) {
            return Some(self.execute(cx, stage, action));
        }
        if stage.is_steering(&self.world, 0) {
            self.inputs.commands.extend(cheats::pressed(&cx.ui.controls));
        }
        None
    }

    fn menu(&self) -> Vec<Msg> {
        self.rows().map(|(label, _)| label).collect()
    }

    fn choose(&mut self, cx: &mut Context, stage: &mut Stage, row: usize) -> Flow {
        self.rows().nth(row).map_or(Flow::Stay, |(_, action)| self.execute(cx, stage, action))
    }

    fn update_console(
        &mut self,
        cx: &mut Context,
        console: &mut Console,
        stage: &mut Stage,
        debug: &mut Debug,
    ) {
        let game = Offline { world: &self.world, stage, debug };
        Shell { cx, console, game }.update(&mut self.inputs.commands);
    }

    fn draw_hud(&mut self, page: &mut Page, _: &Config, view: &View) {
        if self.players() > 1 {
            self.party.draw(page, &self.world, view);
        }
        battle::draw_hud(page, &self.world, view.player());
        self.trial.iter().for_each(|log| log.draw(page, &self.world));
    }

    fn has_use_for(&self, action: Action) -> bool {
        match action {
            Action::Scores => self.world.battle().is_some(),
            Action::Fire | Action::Jump => battle::is_out(&self.world, PLAYER),
            _ => false,
        }
    }

    fn speed(&self) -> f32 {
        if self.is_hurried { battle::HURRY } else { 1.0 }
    }

    fn draw_spare_pane(&self, page: &mut Page) {
        page.shade();
        let body = page.heading(page.ui.say(Msg("menu-split-screen")), self.mission.title(page.ui.locale()));
        let area = Area::between(body.min(), page.frame().max());
        match battle::standings(page.ui, &self.world, PLAYER) {
            Some(standings) => crate::scoreboard::draw(page, area, &standings),
            None => party::draw_standing(page, area, &self.world),
        }
    }

    fn draw_beside_menu(&self, page: &mut Page, area: Area) {
        match battle::standings(page.ui, &self.world, PLAYER) {
            Some(standings) => crate::scoreboard::draw(page, area, &standings),
            None => menu::draw_controls(page, area, &self.world),
        }
    }

    fn can_rewind(&self) -> bool {
        self.trial.is_none()
    }

    /// It starts no recording, since a host that rewinds does this in every frame.
    fn rewind(&mut self, cx: &mut Context, mission: Arc<Mission>, world: World) {
        self.wind_up(cx);
        let is_alike = Arc::ptr_eq(&mission, &self.mission) && party::size(&world) == self.players();
        self.change = Some(if is_alike { Change::Cut } else { Change::Mission });
        self.checkpoint.take_if(|checkpoint| checkpoint.world.tick() > world.tick());
        (self.mission, self.world, self.is_assisted) = (mission, world, true);
        self.inputs.commands.clear();
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.has_set_record |= self.keep_record(cx);
        let recording = self.tape.as_mut().and_then(|tape| tape.suspend(cx, self.last_take.as_deref()));
        if let Some(path) = recording.filter(|_| self.has_set_record) {
            self.keep_as_best(cx, &path);
        }
    }

    fn close(&mut self, cx: &mut Context) {
        self.wind_up(cx);
    }
}
