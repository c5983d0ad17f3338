//! `oxops bench`: measure loading, ticks, frames and memory.

mod report;
mod timing;
mod town;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use oxops_backend_std::SystemFonts;
use oxops_config::{Config, Look};
use oxops_content::Mission;
use oxops_formats::bd1::{self, BlockFile};
use oxops_formats::mif::{self, MissionFile};
use oxops_formats::pd1::{self, PointFile};
use oxops_game::Stage;
use oxops_i18n::Locale;
use oxops_port::files::MemoryFiles;
use oxops_port::graphics::{NullGraphics, Size, Validated};
use oxops_sim::{Phase, World};
use oxops_view::Renderer;

use self::report::Report;
use self::timing::{Spread, Stopwatch, milliseconds};
use self::town::Town;
use super::sim::{Runner, SimFlags};
use crate::output::{print_json, print_line};
use crate::session::Session;

/// A classic mission at its limit, a large one, and a huge one.
const TOWNS: [u32; 3] = [96, 1_800, 18_000];
const DEFAULT_TICKS: u32 = 1000;
const DEFAULT_SEED: u64 = 1;
/// A larger map takes long to light, and much memory, so it is drawn in the classic look unless one is set.
const MAX_LIT_BLOCKS: usize = 5000;
const FRAME_SIZE: Size = Size::new(1920, 1080);

const EXAMPLES: &str =
    "Without a mission it plays generated towns of 96, 1800 and 18000 humans. Unless told otherwise it
runs 1000 ticks with seed 1, and on autopilot if there is no script. It always keeps going to the
last tick. After each tick it builds a frame, which no renderer draws. A map of more than
5000 blocks gets the classic look, unless `graphics.look` is set.

Examples:
  oxops bench
  oxops bench --humans 500,5000 --ticks 300
  oxops bench --humans 200 --layout heap --ticks 50 --threads 1
  oxops bench raid.mif --json";

/// Measure load time, ticks, frames and memory
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("seed", |seed| seed.help("Seed the dice [default: 1]")))]
#[command(mut_arg("ticks", |ticks| ticks.help("Run this many ticks of 30 ms [default: 1000]")))]
pub(crate) struct Args {
    /// A .mif, .zip, .7z or .lzh file, or a name from `oxops missions`
    mission: Option<PathBuf>,
    /// Play generated towns with this many humans
    #[arg(long, value_name = "N,...", value_delimiter = ',', conflicts_with = "mission")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(town::MAX_HUMANS)))]
    humans: Vec<u32>,
    /// How the generated humans are placed
    #[arg(long, value_enum, default_value = "town", conflicts_with = "mission")]
    layout: Layout,
    /// Print one line of JSON for each scene
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: SimFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    /// In one town
    Town,
    /// All on one spot
    Heap,
    /// In two towns side by side
    Neighbours,
    /// In two towns 900,000 units apart
    Far,
}

pub(crate) fn run(mut args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    let flags = &mut args.flags;
    flags.ticks.get_or_insert(DEFAULT_TICKS);
    flags.seed.get_or_insert(DEFAULT_SEED);
    flags.autopilot |= flags.input.is_none();
    flags.keep_going = true;

    if let Some(mission) = &args.mission {
        print(&measure(&args.flags, session, || Ok(session.library.load(mission)?))?, args.json)?;
    } else if args.humans.is_empty() {
        args.humans.extend(TOWNS);
    }
    // Peak memory is the process's, so no town may come after a larger one.
    args.humans.sort_unstable();
    for &humans in &args.humans {
        print(&measure(&args.flags, session, || generate(session, args.layout, humans))?, args.json)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn print(report: &Report, as_json: bool) -> std::io::Result<()> {
    if as_json { print_json(report) } else { print_line(&report.to_string()) }
}

/// A generated scene. It may be too large for files, so it is put into an empty mission once that has loaded.
fn generate(session: &Session, layout: Layout, humans: u32) -> anyhow::Result<Mission> {
    let (name, Town { blocks, points, .. }) = match layout {
        Layout::Town => ("town", Town::new(humans)),
        Layout::Heap => ("heap", Town::heap(humans)),
        Layout::Neighbours => ("neighbours", Town::pair(humans, 100.0)),
        Layout::Far => ("far", Town::pair(humans, 900_000.0)),
    };
    let files = [
        ("town.mif", mif::write(&MissionFile::new(&format!("{name} {humans}"), "town.bd1", "town.pd1"))?),
        ("town.bd1", bd1::write(&BlockFile::default())?),
        ("town.pd1", pd1::write(&PointFile::default())?),
    ];
    let files: MemoryFiles = files.into_iter().map(|(name, bytes)| (name.to_owned(), bytes)).collect();
    let mut mission = session.library.load_from(Arc::new(files), "town.mif")?;
    (mission.blocks.blocks, mission.points.points) = (blocks, points);
    // A small heap would pass for a classic mission, which has room for only so many.
    mission.sidecar.large = humans > TOWNS[0];
    Ok(mission)
}

/// The player's view and HUD, over a renderer that draws nothing.
struct Watcher<'a> {
    renderer: Renderer,
    stage: Stage,
    config: &'a Config,
    locale: Locale,
}

impl<'a> Watcher<'a> {
    fn new(config: &'a Config, mission: &Arc<Mission>, world: &World) -> anyhow::Result<Self> {
        let mut renderer =
            Renderer::new(Validated::new(Box::new(NullGraphics::default())), Arc::new(SystemFonts))?;
        renderer.set_quality(oxops_game::quality(config, renderer.info()));
        let mut stage = Stage::new(Arc::clone(mission), world);
        stage.load(&mut renderer, world, || true)?;
        Ok(Self { renderer, stage, config, locale: oxops_game::locale(&mission.layers, config) })
    }

    /// Builds a frame halfway between two ticks, and returns its draw calls.
    fn frame(&mut self, world: &World) -> anyhow::Result<usize> {
        let view = self.stage.view(self.config, world, 0.5, None);
        self.renderer.begin(FRAME_SIZE);
        self.stage.draw_scene(self.config, &mut self.renderer, world, &view);
        self.stage.draw_hud(self.config, self.locale, &mut self.renderer, world, &view);
        Ok(self.renderer.finish()?.draw_calls)
    }
}

/// One entry for each tick that has run.
#[derive(Default)]
struct Samples {
    ticks: Vec<Duration>,
    phases: Vec<Vec<Duration>>,
    outputs: Vec<Duration>,
    view_ticks: Vec<Duration>,
    frames: Vec<Duration>,
    most_draw_calls: usize,
}

impl Samples {
    fn take(runner: &mut Runner, watcher: &mut Watcher) -> anyhow::Result<Self> {
        let mut samples = Self { phases: vec![Vec::new(); Phase::ALL.len()], ..Self::default() };
        let mut laps = Vec::with_capacity(Phase::ALL.len());
        let mut watch = Stopwatch::start();
        while runner.step_observed(&mut |_| laps.push(watch.lap()))? {
            samples.outputs.push(watch.lap());
            samples.ticks.push(laps.iter().sum());
            samples.phases.iter_mut().zip(laps.drain(..)).for_each(|(times, lap)| times.push(lap));
            watch = Stopwatch::start();
            watcher.stage.after_tick(runner.world());
            samples.view_ticks.push(watch.lap());
            samples.most_draw_calls = samples.most_draw_calls.max(watcher.frame(runner.world())?);
            samples.frames.push(watch.lap());
        }
        Ok(samples)
    }
}

fn measure(
    flags: &SimFlags,
    session: &Session,
    load: impl FnOnce() -> anyhow::Result<Mission>,
) -> anyhow::Result<Report> {
    let mut watch = Stopwatch::start();
    let mission = Arc::new(load()?);
    let mut runner = Runner::new(flags, &mission, session)?;
    let load_ms = milliseconds(watch.lap());
    let mut config = session.config().clone();
    if mission.blocks.blocks.len() > MAX_LIT_BLOCKS && !session.settings.is_set("graphics.look") {
        config.graphics.look = Look::Classic;
    }
    let mut watcher = Watcher::new(&config, &mission, runner.world())?;
    let art_ms = milliseconds(watch.lap());
    if let Some(scene) = watcher.stage.scene() {
        scene.settle(&mut watcher.renderer, runner.world())?;
    }
    let light_ms = milliseconds(watch.lap());

    let samples = Samples::take(&mut runner, &mut watcher)?;
    let (world, tick) = (runner.world(), Spread::of(samples.ticks));
    let humans = world.humans().values().count();
    let names = Phase::ALL.iter().map(|phase| format!("{phase:?}").to_lowercase());
    Ok(Report {
        scene: mission.description.short_name.clone(),
        humans,
        blocks: world.map().blocks().len(),
        ticks: world.tick(),
        alive_at_end: world.humans().values().filter(|human| human.is_alive()).count(),
        hash: format!("{:016x}", world.hash()),
        threads: flags.threads(),
        look: if config.graphics.look == Look::Classic { "classic" } else { "modern" },
        load_ms,
        art_ms,
        light_ms,
        tick,
        phases: names.zip(samples.phases.into_iter().map(Spread::of)).collect(),
        us_per_human: (tick.mean_ms * 1e6 / humans.max(1) as f64).round() / 1e3,
        record: flags.record.is_some().then(|| Spread::of(samples.outputs)),
        view_tick: Spread::of(samples.view_ticks),
        frame: Spread::of(samples.frames),
        most_draw_calls: samples.most_draw_calls,
        peak_memory_mb: report::peak_memory_mb(),
    })
}
