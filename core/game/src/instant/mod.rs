//! Instant action: a battle on any map, in any mode, at any odds.
//!
//! ```text
//! setup ─▶ mission ─▶ outcome ─▶ mission …
//! ```
//!
//! The battle is an ordinary mission with a game mode, so it is played, saved and recorded as any other.

mod setup;

use oxops_config::Config;
use oxops_content::{Library, LoadError, Mission};
use oxops_rogue::{FLOORS, Floor, Seed};
use oxops_sim::battle::{Lineup, Loadout};
use oxops_sim::bots::Skill;

pub(crate) use self::setup::InstantAction;
use crate::floor::{floor_id, floor_mission};

/// What `instant.map` calls a floor that is generated anew for each battle.
const FLOOR: &str = "floor";

/// The sides that were last chosen.
fn lineup(Config { instant, .. }: &Config) -> Lineup {
    Lineup {
        sizes: [instant.allies, instant.enemies],
        skill: Skill::from_name(&instant.skill).unwrap_or_default(),
        weapons: Loadout::from_name(&instant.weapons).unwrap_or_default(),
        ..Lineup::default()
    }
}

/// The map with an id, ready to be played in a mode, whose rules are its briefing. `noise` picks a generated floor.
fn battle(
    library: &Library,
    map: &str,
    (mode, rules): (&str, &str),
    lineup: Lineup,
    noise: u64,
) -> Result<Mission, LoadError> {
    let mut mission = if map == FLOOR {
        // The last floor is one hall, built round a single enemy.
        let seed = Seed::from_noise(noise);
        let floor = Floor::new(seed, 1 + (seed.0 % u64::from(FLOORS - 1)) as u8);
        Mission { id: floor_id(&floor), ..floor_mission(library, &floor)? }
    } else {
        library.load(map)?
    };
    // Only the map is left of the mission.
    let about = &mut mission.description;
    (about.long_name, about.briefing, about.pictures) =
        (about.short_name.clone(), rules.to_owned(), [None, None]);
    Ok(library.in_mode(mission, mode)?.with_lineup(lineup))
}
