//! Bots find each other on real maps, and `check` finds nothing out of reach on them.
//!
//! `cargo test --test e2e on_request_bots -- --ignored --nocapture` plays every map, and prints the figures.

mod watch;

use std::sync::Arc;

use oxops_backend_std::Disk;
use oxops_content::{Library, LibraryOptions, Mission, check};
use oxops_port::files::MemoryFiles;
use oxops_rogue::{FLOORS, Floor, MISSION_FILE, Seed};
use oxops_sim::battle::Lineup;
use oxops_sim::{Setup, World};

use crate::support::{free_library, sample};

fn floor(library: &Library, number: u64) -> Mission {
    let floor = Floor::new(Seed(number / u64::from(FLOORS)), 1 + (number % u64::from(FLOORS)) as u8);
    let files: MemoryFiles = floor.files(library.layers()).into_iter().collect();
    library.load_from(Arc::new(files), MISSION_FILE).unwrap()
}

/// Four a side start at opposite ends of each map, and must have fought within some ticks.
fn assert_bots_get_about(library: &Library, maps: impl Iterator<Item = Mission>, ticks: u32) {
    let (mut windows, mut stuck, mut still) = (0, 0, 0);
    for map in maps {
        let name = map.description.short_name.clone();
        let lineup = Lineup { keeps_starts: false, ..Lineup::of(8) };
        let scenario = library.in_mode(map, "teams").unwrap().with_lineup(lineup).scenario();
        let tally = watch::watch(
            World::new(&scenario, Setup { autopilot: true, ..Setup::default() }).unwrap(),
            ticks,
        );
        println!("{name}: first kill {:?}, {} falls, stuck {:?}", tally.first_kill, tally.falls, tally.stuck);
        assert!(tally.first_kill.is_some(), "nobody has fought on {name}");
        (windows, stuck, still) =
            (windows + tally.windows, stuck + tally.stuck.len() as u32, still + tally.still);
    }
    println!("of {windows} windows, {stuck} were spent stuck and {still} still");
    assert!(100 * stuck < windows);
}

#[test]
fn bots_meet_and_fight_on_a_sample_of_maps() {
    let library = free_library();
    let free =
        ["02-assault", "05-rescue", "12-lockdown"].map(|name| library.load(format!("free:{name}")).unwrap());
    assert_bots_get_about(&library, free.into_iter().chain([3, 16, 29].map(|it| floor(&library, it))), 1200);
}

#[test]
#[ignore = "needs ../shared/samples"]
fn bots_meet_and_fight_on_mansion() {
    let library = Library::new(Arc::new(Disk), LibraryOptions::default()).unwrap();
    let mansion = library.load(sample("mansion/addon/mission.mif")).unwrap();
    assert_eq!(check::unreachable(&mansion), []);
    assert_bots_get_about(&library, [mansion].into_iter(), 12_000);
}

#[test]
#[ignore = "takes a minute"]
fn on_request_bots_meet_and_fight_on_every_map_and_a_hundred_floors() {
    let library = free_library();
    assert_bots_get_about(&library, library.missions().iter().map(|it| library.load(&it.id).unwrap()), 4000);
    assert_bots_get_about(&library, (0..100).map(|it| floor(&library, it)), 2000);
}

#[test]
fn nothing_that_comes_with_the_game_is_out_of_reach() {
    let library = free_library();
    let free = library.missions().into_iter().map(|it| library.load(&it.id).unwrap());
    for mission in free.chain((0..10).map(|it| floor(&library, it))) {
        assert_eq!(check::unreachable(&mission), [], "{}", mission.description.short_name);
    }
}
