//! Playing a mission from flags, for every command that does so without a window.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use oxops_config::Settings;
use oxops_content::{Mission, mode_traits};
use oxops_formats::text::Encoding;
use oxops_sim::battle::Lineup;
use oxops_sim::bots::Skill;
use oxops_sim::replay::{Header, Recorder, Replay};
use oxops_sim::{
    Command, Dice, Difficulty, Inputs, LoadError, Phase, PlayerId, PlayerInput, Setup, Status, World,
};

use super::report::{Summary, TraceLine};
use super::script::Script;
use crate::destination::{self, Destination, Owner};
use crate::session::Session;
use crate::system::read_at_most;

const MAX_SCRIPT_BYTES: usize = 64 << 20;
/// The kills that win, for each bot.
const KILLS_FOR_EACH: u32 = 5;

/// How to play a mission without a player.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct SimFlags {
    /// Run this many ticks of 30 ms, or fewer if the mission is decided first
    #[arg(long, value_name = "N")]
    pub(crate) ticks: Option<u32>,
    /// Run all the ticks, even after the mission is decided
    #[arg(long)]
    pub(crate) keep_going: bool,
    /// Play this script; each line is a number of ticks and what is held, as in `30 forward fire yaw=90`
    #[arg(long, value_name = "FILE")]
    pub(crate) input: Option<PathBuf>,
    /// Play in this game mode: teams, elimination, defuse, flag, waves, one of a mod's, or a .rhai file
    #[arg(long)]
    pub(crate) mode: Option<String>,
    /// Let this many bots play it, half on each side, by the `server` settings. With --input, one is the script
    #[arg(long, value_name = "N", requires = "mode", value_parser = 1..=2 * i64::from(Lineup::MAX_SIZE))]
    pub(crate) bots: Option<i64>,
    /// Play at this level; only `normal` leaves the mission as it was made. Game modes have no level
    #[arg(long, value_name = "LEVEL", conflicts_with = "mode", ignore_case = true, value_parser = difficulties())]
    pub(crate) difficulty: Option<Difficulty>,
    /// Seed the dice [default: 0]
    #[arg(long, value_name = "S", conflicts_with = "dice")]
    pub(crate) seed: Option<u64>,
    /// Pin the dice instead
    #[arg(long, value_enum)]
    pub(crate) dice: Option<PinnedDice>,
    /// Run nobody's AI
    #[arg(long)]
    pub(crate) no_ai: bool,
    /// Let the AI drive the player, and ignore the script
    #[arg(long)]
    pub(crate) autopilot: bool,
    /// How well bots play. With --autopilot, one plays the player's part in the place of the classic AI
    #[arg(long, ignore_case = true, value_parser = skills())]
    pub(crate) skill: Option<Skill>,
    /// Write the state after each tick to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub(crate) trace: Option<PathBuf>,
    /// Write a replay to this file
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
    /// Share the ticks of a large mission among this many threads, with the same result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(crate) threads: Option<u16>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum PinnedDice {
    /// Every draw gives its lowest result
    Low,
    /// Every draw gives its middle result
    Mid,
    /// Every draw gives its highest result
    High,
    /// Draws vary with the tick, but not with their order
    Tick,
}

fn skills() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::NAMES)
        .map(|name| Skill::from_name(&name.to_lowercase()).unwrap_or_default())
}

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name))
        .map(|name| Difficulty::from_name(&name).unwrap_or_default())
}

/// The sides for `--bots`, by the server's settings.
fn lineup_of(mission: &Mission, session: &Session, bots: u16) -> Lineup {
    let mut lineup = oxops_net::lineup_of(session.settings.config(), bots);
    // A server's usual limit would end a large battle in seconds.
    if lineup.kills == Some(Settings::default().config().server.score_limit) {
        lineup.kills = lineup.kills.max(Some(KILLS_FOR_EACH * u32::from(bots)));
    }
    // Objectives have to be fair and reachable, wherever the mission's humans are.
    Lineup {
        keeps_starts: mission.mode.as_ref().is_some_and(|mode| mode_traits(mode).keeps_starts),
        ..lineup
    }
}

impl SimFlags {
    /// The mission in the mode that is asked for, if any.
    fn in_mode(&self, mission: &Mission, session: &Session) -> anyhow::Result<Option<Mission>> {
        let Some(mode) = &self.mode else { return Ok(None) };
        let mission = crate::session::in_mode(session, mission.clone(), mode)?;
        if self.bots == Some(1) {
            tracing::warn!(
                "--bots 1 leaves one side empty: elimination and defuse wait for an opponent, and play no round"
            );
        }
        let lineup = self.bots.map(|bots| lineup_of(&mission, session, bots as u16)).or(mission.lineup());
        let skilled = lineup.map(|it| Lineup { skill: self.skill.unwrap_or(it.skill), ..it });
        Ok(Some(skilled.into_iter().fold(mission, Mission::with_lineup)))
    }

    /// How many threads share a tick.
    pub(crate) fn threads(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
    }

    fn setup(&self) -> Setup {
        let dice = match self.dice {
            None => Dice::Seeded(self.seed.unwrap_or(0)),
            Some(PinnedDice::Low) => Dice::Low,
            Some(PinnedDice::Mid) => Dice::Mid,
            Some(PinnedDice::High) => Dice::High,
            Some(PinnedDice::Tick) => Dice::Tick,
        };
        let difficulty = self.difficulty.unwrap_or_default();
        Setup {
            dice,
            difficulty,
            ai: !self.no_ai,
            autopilot: self.autopilot || self.bots.is_some() && self.input.is_none(),
            ..Setup::default()
        }
    }
}

const REPLAY: &str = "a replay that a command recorded";
const TRACE: &str = "a trace";

/// Version 1 does not say who recorded it, and only its name tells a quick save from a replay.
fn owner_of_replay(path: &Path) -> Owner {
    let is_save = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("oxs"));
    match Replay::read(&destination::present(path).ok().flatten().unwrap_or_default()) {
        Err(LoadError::Version { found: 1, .. }) if !is_save => Owner::Unknown,
        replay => replay.is_ok_and(|replay| replay.header().is_scripted).into(),
    }
}

fn owner_of_trace(head: &[u8]) -> Owner {
    head.starts_with(br#"{"tick":0,"status":"#).into()
}

/// A world, its script, and the trace and the replay if those were asked for.
pub(crate) struct Runner {
    world: World,
    script: Script,
    inputs: Inputs,
    last_tick: u32,
    keep_going: bool,
    trace: Option<Destination>,
    recording: Option<(Recorder, Destination)>,
    busy: Duration,
}

impl Runner {
    /// Stands at tick 0. Without `--ticks`, that is also the end.
    pub(crate) fn new(flags: &SimFlags, mission: &Mission, session: &Session) -> anyhow::Result<Self> {
        let script = flags.input.as_deref().map(read_script).transpose()?.unwrap_or_default();
        let in_mode = flags.in_mode(mission, session)?;
        let mission = in_mode.as_ref().unwrap_or(mission);
        let mut plugins = session.plugins.gameplay();
        if let Some(threads) = flags.threads {
            plugins.workers = oxops_backend_std::Threads::pool(threads.into());
        }
        let world = World::with_plugins(&mission.scenario(), flags.setup(), plugins)
            .with_context(|| mission.id.clone())?;
        ensure!(
            flags.record.is_none() || flags.record != flags.trace,
            "--record and --trace name the same file"
        );
        ensure!(
            flags.record.is_none() || world.can_be_stored(),
            "a replay holds at most {} blocks and as many points, and this scene has more",
            oxops_sim::Map::MAX_BLOCKS
        );
        // Before either file is made.
        flags.trace.as_deref().map(|path| destination::check(path, TRACE, owner_of_trace)).transpose()?;
        let record =
            flags.record.as_deref().map(|path| Destination::open(path, REPLAY, |_| owner_of_replay(path)));
        let header = || Header { is_scripted: true, ..mission.replay_header() };
        let recording = record.transpose()?.map(|output| (Recorder::new(&header(), &world), output));
        let seat = world.player(PlayerId::FIRST).filter(|_| flags.autopilot && flags.skill.is_some());
        let commands = seat.map(|it| Command::SetBot { human: it.human.slot() as u32, skill: flags.skill });
        let mut runner = Self {
            world,
            script,
            inputs: Inputs {
                players: vec![PlayerInput::default()],
                commands: commands.into_iter().collect(),
            },
            last_tick: flags.ticks.unwrap_or(0),
            keep_going: flags.keep_going,
            trace: flags
                .trace
                .as_deref()
                .map(|path| Destination::open(path, TRACE, owner_of_trace))
                .transpose()?,
            recording,
            busy: Duration::ZERO,
        };
        runner.write_trace()?;
        Ok(runner)
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    /// Runs a tick, or returns false if the run is over. The replay and the trace are finished then.
    pub(crate) fn step(&mut self) -> anyhow::Result<bool> {
        self.step_observed(&mut |_| {})
    }

    /// The same, calling `finished` after each phase of the tick.
    pub(crate) fn step_observed(&mut self, finished: &mut dyn FnMut(Phase)) -> anyhow::Result<bool> {
        if self.world.tick() >= self.last_tick || (self.world.status() != Status::Playing && !self.keep_going)
        {
            if let Some((recorder, output)) = self.recording.take() {
                output.finish(&recorder.finish())?;
            }
            self.trace.take().map(|trace| trace.finish(&[])).transpose()?;
            return Ok(false);
        }
        self.inputs.players[0] = self.script.next_input();
        let start = Instant::now();
        self.world.step_observed(&self.inputs, finished);
        self.busy += start.elapsed();
        for fault in self.world.logic_faults() {
            tracing::warn!("tick {}: {}", self.world.tick(), oxops_content::Printable(fault));
        }
        if let Some((recorder, output)) = &mut self.recording {
            recorder.record(&self.inputs, &self.world);
            output.write(&recorder.take_bytes())?;
        }
        self.inputs.commands.clear();
        self.write_trace()?;
        Ok(true)
    }

    pub(crate) fn summary(&self) -> Summary {
        Summary::new(self.world(), self.world.tick(), self.busy)
    }

    fn write_trace(&mut self) -> anyhow::Result<()> {
        let Some(trace) = &mut self.trace else { return Ok(()) };
        let mut line = serde_json::to_vec(&TraceLine::new(&self.world))?;
        line.push(b'\n');
        trace.write(&line)
    }
}

fn read_script(path: &Path) -> anyhow::Result<Script> {
    let bytes = read_at_most(path, MAX_SCRIPT_BYTES)?;
    Script::parse(&Encoding::UTF_8.decode(&bytes).text).with_context(|| path.display().to_string())
}
