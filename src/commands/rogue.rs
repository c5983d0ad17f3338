//! `oxops rogue`: play a run, or write one floor.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::Context as _;
use oxops_port::files::{DiskFolder, Storage};
use oxops_rogue::{FLOORS, Floor, MISSION_FILE, Seed};

use super::play::over_the_menu;
use crate::output::print_json;
use crate::session::Session;
use crate::system::noise;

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
    let storage = DiskFolder::new(folder);
    for (path, bytes) in floor.files(session.library.layers()) {
        storage
            .write(&path, &bytes)
            .with_context(|| format!("cannot write {}", folder.join(&path).display()))?;
    }
    let mission = folder.join(MISSION_FILE).display().to_string();
    Ok(print_json(&serde_json::json!({ "seed": floor.seed, "floor": floor.depth, "mission": mission }))?)
}
