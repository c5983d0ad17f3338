//! `oxops rogue`: play a run, or write one floor.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::SystemTime;

use oxops_backend_std::DiskFolder;
use oxops_content::store;
use oxops_rogue::{FLOORS, Floor, MISSION_FILE, Seed};
use xxhash_rust::xxh3::xxh3_64;

use super::play::over_the_menu;
use crate::destination;
use crate::output::print_json;
use crate::session::Session;
use crate::system::noise;

/// Holds the hash of each exported file, by which the next export tells them from the user's work.
const MANIFEST: &str = ".oxops-export";
const MANIFEST_HEADING: &str = "# `oxops rogue --export` may replace these files while they are unchanged.";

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
    let line = |path: &str, bytes: &[u8]| format!("{:016x} {path}", xxh3_64(bytes));
    let earlier = store::read(&DiskFolder::new(folder), MANIFEST).ok().flatten().unwrap_or_default();
    let earlier = String::from_utf8_lossy(&earlier);
    let is_own = |path: &str, old: &[u8]| {
        let wanted = if path == MANIFEST { MANIFEST_HEADING.to_owned() } else { line(path, old) };
        earlier.lines().any(|known| known == wanted)
    };

    let mut files = floor.files(session.library.layers());
    let mut lines: BTreeSet<_> = files.iter().map(|(path, bytes)| line(path, bytes)).collect();
    // The textures of earlier floors stay, and are still ours.
    let stays = |known: &&str| {
        known.split_once(' ').is_some_and(|(_, old)| files.iter().all(|(path, _)| path != old))
    };
    lines.extend(earlier.lines().skip(1).filter(stays).map(str::to_owned));
    let manifest = [MANIFEST_HEADING.to_owned()].into_iter().chain(lines).map(|line| line + "\n");
    files.push((MANIFEST.to_owned(), manifest.collect::<String>().into_bytes()));
    destination::replace(
        folder,
        &files.into_iter().rev().map(|(path, bytes)| (path, Some(bytes))).collect(),
        is_own,
    )?;
    let mission = folder.join(MISSION_FILE).display().to_string();
    Ok(print_json(&serde_json::json!({ "seed": floor.seed, "floor": floor.depth, "mission": mission }))?)
}
