//! `oxops shot`: draw one moment of a mission, with no window.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::vec3;
use oxops_backend_std::SystemFonts;
use oxops_content::Mission;
use oxops_formats::picture::{self, Picture};
use oxops_game::{Framing, Studio};
use oxops_port::graphics::{Pixels, Size};
use oxops_sim::World;
use oxops_view::{Camera, FrameStats, Renderer};
use serde::Serialize;

use super::sim::{Runner, SimFlags};
use crate::destination::{self, Destination, Owner};
use crate::output::print_json;
use crate::session::Session;

const MAX_SIDE: u32 = 8192;

const SHOT: &str = "a picture as this command drew it";
const MARK: &str = "shot";

const EXAMPLES: &str =
    "It prints one line of JSON: the renderer, the draw calls and triangles of a frame, and the
mean milliseconds to build one (cpu_ms) and to build and draw one (frame_ms).

Examples:
  oxops shot raid.mif --out start.png
  oxops shot raid.mif --out fight.png --ticks 600 --autopilot --third-person --size 1920x1080
  oxops shot raid.mif --out above.png --camera 0,300,-200,0,-55 --set graphics.msaa=4";

/// Draw a mission into a PNG file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A .mif, .zip, .7z or .lzh file, or a name from `oxops missions`
    mission: PathBuf,
    /// Where to write the picture
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// The picture's width and height
    #[arg(long, value_name = "WxH", default_value = "640x480", value_parser = parse_size)]
    size: Size,
    /// Look from here, with angles in degrees, instead of through the player's eyes; implies --no-hud
    #[arg(long, value_name = "X,Y,Z,YAW,PITCH", value_parser = parse_camera, allow_hyphen_values = true)]
    camera: Option<Camera>,
    /// Look from behind the player
    #[arg(long, conflicts_with = "camera")]
    third_person: bool,
    /// Draw only the world: no HUD, own weapon, tracers, fade or brightness
    #[arg(long)]
    no_hud: bool,
    /// Add the radar to the HUD
    #[arg(long, conflicts_with_all = ["camera", "no_hud"])]
    radar: bool,
    /// Time this many frames, after one that warms up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    frames: u32,
    #[command(flatten)]
    flags: SimFlags,
}

fn parse_size(text: &str) -> Result<Size, String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X']).and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("expected a width and a height from 1 to {MAX_SIDE}, as in 1280x720"))
}

fn parse_camera(text: &str) -> Result<Camera, String> {
    let number = |word: &str| word.trim().parse().ok().filter(|number: &f32| number.is_finite());
    match text.split(',').map(number).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[x, y, z, yaw, pitch]) => Ok(Camera::new(vec3(x, y, z), yaw.to_radians(), pitch.to_radians())),
        _ => Err("expected five numbers, as in 0,40,-100,90,-15".to_owned()),
    }
}

#[derive(Serialize)]
struct Report<'a> {
    renderer: &'a str,
    draw_calls: usize,
    triangles: u64,
    cpu_ms: f64,
    frame_ms: f64,
}

fn open_studio(args: &Args, session: &Session, mission: Mission, world: &World) -> anyhow::Result<Studio> {
    let (&Args { size, camera, third_person, no_hud, radar, .. }, config) = (args, session.config());
    let renderer =
        Renderer::new(session.renderers().open_offscreen(&config.graphics)?, Arc::new(SystemFonts))?;
    let framing = Framing { size, camera, third_person, no_hud, radar };
    Ok(Studio::new(renderer, config.clone(), framing, mission, world)?)
}

/// Draws a frame, and says how long it took to build.
fn frame(studio: &mut Studio, session: &Session, world: &World) -> anyhow::Result<(FrameStats, Duration)> {
    let start = Instant::now();
    studio.build_frame(world, &session.plugins);
    let building = start.elapsed();
    Ok((studio.renderer.finish()?, building))
}

fn encode(Pixels { size, rgba }: Pixels) -> anyhow::Result<Vec<u8>> {
    Ok(picture::write_marked_png(&Picture { width: size.width, height: size.height, rgba }, MARK)?)
}

/// oxops 0.1 marked neither this command's pictures nor the game's screenshots.
fn owner_of(path: &Path) -> Owner {
    let png = destination::present(path).ok().flatten().unwrap_or_default();
    if picture::has_mark(&png, MARK) {
        Owner::Command
    } else if picture::read(&png).and_then(|old| picture::write_png(&old)).is_ok_and(|again| again == png) {
        Owner::Unknown
    } else {
        Owner::Other
    }
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    destination::check(&args.out, SHOT, |_| owner_of(&args.out))?;
    match shoot(&args, session) {
        Err(_) if session.renderers().has_failed(&session.config().graphics) => shoot(&args, session),
        outcome => outcome,
    }
}

fn shoot(args: &Args, session: &Session) -> anyhow::Result<ExitCode> {
    let mission = session.library.load(&args.mission)?;
    let mut runner = Runner::new(&args.flags, &mission, session)?;
    let mut studio = open_studio(args, session, mission, runner.world())?;
    while runner.step()? {
        studio.stage.after_tick(runner.world());
    }

    studio.settle(runner.world())?;
    let (mut stats, _) = frame(&mut studio, session, runner.world())?;
    studio.renderer.read_pixels()?;
    let (start, mut building) = (Instant::now(), Duration::ZERO);
    for _ in 0..args.frames {
        let took;
        (stats, took) = frame(&mut studio, session, runner.world())?;
        building += took;
    }
    let pixels = studio.renderer.read_pixels()?;
    let mean_ms = |total: Duration| (total.as_secs_f64() * 1e7 / f64::from(args.frames)).round() / 1e4;
    let report = Report {
        renderer: &studio.renderer.info().id,
        draw_calls: stats.draw_calls,
        triangles: stats.triangles,
        cpu_ms: mean_ms(building),
        frame_ms: mean_ms(start.elapsed()),
    };
    let png = encode(pixels)?;
    Destination::open(&args.out, SHOT, |_| owner_of(&args.out))?.finish(&png)?;
    print_json(&report)?;
    Ok(ExitCode::SUCCESS)
}
