//! `oxops rogue`: play a run, or write one floor.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::SystemTime;

use oxops_port::files::{DiskFolder, Files};
use oxops_rogue::{FLOORS, Floor, MISSION_FILE, Seed};

use super::play::over_the_menu;
use crate::destination;
use crate::output::print_json;
use crate::session::Session;
use crate::system::noise;

const MAX_DESCRIPTION_BYTES: u64 = 4096;

const EXAMPLES: &str = "Examples:
  oxops rogue                                      resume your run, or start one
  oxops rogue --seed daily                         play the seed that everybody shares today
  oxops rogue --seed 42 --floor 3 --export out     write out/mission.mif and its files";

/// Play a roguelike run, or write one of its floors as a mission
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A number, any words, or `daily`
    #[arg(long, value_name = "S", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    seed: Option<String>,
    /// The floor to write, from 1 to 10 [default: 1]
    #[arg(long, value_name = "N", requires = "export", value_parser = clap::value_parser!(u8).range(1..=i64::from(FLOORS)))]
    floor: Option<u8>,
    /// Write the floor to this folder, with its textures, instead of playing
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    let now = SystemTime::now();
    let seed = args.seed.map(|text| if text == "daily" { Seed::daily(now) } else { Seed::from_text(&text) });
    let Some(folder) = args.export else {
        return over_the_menu(session, |cx| Ok(oxops_game::roguelike(cx, seed)));
    };
    let seed = seed.unwrap_or_else(|| Seed::from_noise(noise()));
    export(&Floor::new(seed, args.floor.unwrap_or(1)), &folder, session)?;
    Ok(ExitCode::SUCCESS)
}

fn export(floor: &Floor, folder: &Path, session: &Session) -> anyhow::Result<()> {
    let files_of = |floor: &Floor| floor.files(session.library.layers());
    // An earlier export names its floor, which tells what each of its files held before anybody changed it.
    let description = DiskFolder::new(folder).read(MISSION_FILE, MAX_DESCRIPTION_BYTES).ok();
    let earlier =
        description.and_then(|bytes| Floor::described_by(&bytes)).map_or(Vec::new(), |it| files_of(&it));
    let is_own = |path: &str, old: &[u8]| earlier.iter().any(|(own, bytes)| own == path && bytes == old);
    let files = files_of(floor).into_iter().rev().map(|(path, bytes)| (path, Some(bytes))).collect();
    destination::replace(folder, &files, is_own)?;
    let mission = folder.join(MISSION_FILE).display().to_string();
    Ok(print_json(&serde_json::json!({ "seed": floor.seed, "floor": floor.depth, "mission": mission }))?)
}
