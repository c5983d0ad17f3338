//! The roguelike's screens and files, and its floors as the loader sees them.

use std::sync::Arc;

use oxops_content::{Library, LibraryOptions, check};
use oxops_port::files::{Files, MemoryFiles, Storage};
use oxops_port::window::{Event, Key};
use oxops_rogue::{
    BestRuns, Colour, FLOORS, Floor, FloorMatch, MISSION_FILE, Run, RunStage, Seed, Suspended, Upgrade,
};

use super::rig::{Machine, Rig};

const RUN: &str = "rogue/run.toml";

/// The game at the roguelike's menu, with this run suspended.
pub(super) fn at_the_hub(run: Option<&Run>) -> Rig {
    let mut rig = Machine::new().start(&[]);
    if let Some(run) = run {
        rig.storage.write(RUN, Suspended::between_floors(run).write().as_bytes()).unwrap();
    }
    rig.press(&[Key::Down, Key::Enter]);
    assert_eq!(rig.game.screen(), Some("roguelike"));
    rig
}

/// What the next start of the game would find.
pub(super) fn stored_match(rig: &Rig) -> FloorMatch {
    Suspended::read("run.toml", &rig.storage.read(RUN, u64::MAX).unwrap()).unwrap().resume().0
}

fn best_seeds(rig: &Rig) -> Vec<Seed> {
    let best = BestRuns::read("best.toml", &rig.storage.read("rogue/best.toml", u64::MAX).unwrap()).unwrap();
    best.entries().iter().map(|entry| entry.seed).collect()
}

#[test]
fn a_run_from_a_typed_seed_outlives_a_crash_and_can_be_suspended() {
    let mut rig = at_the_hub(None);
    rig.press(&[Key::Down, Key::Down, Key::Enter]);
    rig.send(Event::Text("Night Owl".into()));
    rig.press(&[Key::Enter]);
    rig.hold(Key::W, 20);
    rig.frames(200);
    let saved = stored_match(&rig);
    assert_eq!((saved.run().seed, saved.world().tick()), (Seed::from_text("night owl"), 167));
    assert!(saved.player().position.distance(saved.floor().start) > 10.0);

    rig.press(&[Key::Escape, Key::Up, Key::Enter]);
    assert_eq!(rig.game.screen(), Some("roguelike"));
    let suspended_at = stored_match(&rig).world().tick();
    rig.press(&[Key::Enter]);
    rig.frames(400);
    assert_eq!((rig.game.screen(), stored_match(&rig).world().tick()), (Some("floor"), suspended_at));
    rig.press(&[Key::E]);
    rig.frames(200);
    assert!(suspended_at > 200 && stored_match(&rig).world().tick() > suspended_at);
}

#[test]
fn an_upgrade_is_chosen_and_a_crystal_used() {
    let mut run = Run::new(Seed(9), false);
    (run.stage, run.pack) = (RunStage::Resting, [(Colour::Red, 1), (Colour::Blue, 2)].into());
    let mut rig = at_the_hub(Some(&run));
    rig.press(&[Key::Enter]);
    assert_eq!(rig.game.screen(), Some("upgrade"));
    rig.press(&[Key::Up, Key::Enter, Key::E, Key::Down, Key::Enter]);
    rig.frames(3);
    let now = stored_match(&rig).run().clone();
    assert_eq!((now.depth, &now.upgrades[..], now.pack[&Colour::Blue]), (2, &run.offer()[2..], 1));
}

#[test]
fn a_floor_is_recorded_with_its_upgrades_and_crystals_and_again_when_it_is_resumed() {
    let mut run = Run::new(Seed(9), false);
    let colours = [Colour::Red, Colour::Orange, Colour::Yellow, Colour::Green, Colour::Cyan, Colour::Blue];
    (run.depth, run.upgrades) = (3, vec![Upgrade::Vitality, Upgrade::DeepMagazines]);
    run.pack = colours.map(|colour| (colour, 1)).into();
    let mut rig = at_the_hub(Some(&run));
    rig.press(&[Key::Enter, Key::E]);
    for recordings in 1..=2 {
        rig.press(&[Key::Enter, Key::E, Key::Enter, Key::E, Key::Enter]);
        rig.hold(Key::W, 40);
        rig.press(&[Key::Escape, Key::Up, Key::Enter]);
        assert_eq!(rig.stored("replays").len(), recordings);
        assert_eq!(rig.last_recording().hash(), stored_match(&rig).world().hash());
        rig.press(&[Key::Enter]);
    }
    let run = stored_match(&rig).run().clone();
    assert_eq!(
        u16::from(run.pack.values().sum::<u8>()),
        run.tally.crystals,
        "as many were used as were brought"
    );
}

#[test]
fn the_list_opens_a_floor_that_a_crash_cut_short() {
    let mut rig = at_the_hub(Some(&Run::new(Seed(9), false)));
    rig.press(&[Key::Enter]);
    rig.hold(Key::W, 50);
    assert_eq!(rig.last_recording().tick(), 34);

    let path = format!("replays/{}", rig.stored("replays")[0]);
    let mut next = Machine::new().start(&[]);
    next.storage.write(&path, &rig.storage.read(&path, u64::MAX).unwrap()).unwrap();
    next.focus_on("Replays");
    next.press(&[Key::Enter, Key::Enter]);
    next.frames(40);
    assert_eq!(next.game.screen(), Some("replay"));
}

#[test]
fn a_death_is_final_unless_the_run_allows_retries() {
    for allows_retries in [false, true] {
        let mut run = Run::new(Seed(2), allows_retries);
        (run.depth, run.hp) = (FLOORS, 1);
        run.arms[1] = oxops_rogue::Arm { kind: oxops_tables::GRENADE, rounds: 1 };
        let mut rig = at_the_hub(Some(&run));
        rig.press(&[Key::Enter]);
        // A grenade thrown at the player's own feet.
        rig.frames(40);
        rig.send(Event::MouseMoved([0.0, 400.0]));
        rig.frames(5);
        rig.click([640.0, 360.0]);
        rig.wait_for("summary");
        if allows_retries {
            assert_eq!(stored_match(&rig).run().tally.retries, 1);
            rig.press(&[Key::Down, Key::Enter]);
        }
        assert_eq!((rig.stored("rogue"), best_seeds(&rig)), (vec!["best.toml".to_owned()], vec![Seed(2)]));
    }
}

#[test]
fn a_new_run_asks_before_it_ends_the_suspended_one() {
    let mut rig = at_the_hub(Some(&Run::new(Seed(9), false)));
    rig.press(&[Key::Down, Key::Down, Key::Enter, Key::Enter]);
    assert_eq!((rig.game.screen(), stored_match(&rig).run().seed), (Some("roguelike"), Seed(9)));
    rig.press(&[Key::Down, Key::Down, Key::Enter, Key::Down, Key::Enter]);
    let today = Seed::daily(rig.game.context().clock.wall_time());
    assert_eq!((stored_match(&rig).run().seed, best_seeds(&rig)), (today, vec![Seed(9)]));
}

#[test]
fn a_second_window_neither_plays_the_same_run_nor_starts_one_over_it() {
    let mut first = at_the_hub(None);
    let mut second = first.machine.second_window().start(&[]);
    second.press(&[Key::Down, Key::Enter]);
    first.press(&[Key::Enter]);
    let seed = stored_match(&first).run().seed;

    // Its menu is from before the run. It asks, and then cannot end a run that is being played.
    second.press(&[Key::Down, Key::Enter]);
    assert_eq!(second.game.screen(), Some("roguelike"));
    second.press(&[Key::Down, Key::Enter]);
    assert_eq!((second.game.screen(), stored_match(&first).run().seed), (Some("message"), seed));
    second.press(&[Key::Enter, Key::Enter]);
    assert_eq!(second.game.screen(), Some("message"));
    second.press(&[Key::Enter]);
    second.frames(1);

    first.frames(20);
    first.close();
    let tick = stored_match(&first).world().tick();
    second.press(&[Key::Enter]);
    assert_eq!((second.game.screen(), stored_match(&first).world().tick()), (Some("floor"), tick));
}

#[test]
fn a_run_file_that_cannot_be_read_is_set_aside() {
    let mut rig = Machine::new().start(&[]);
    rig.storage.write(RUN, b"version = 99").unwrap();
    rig.press(&[Key::Down, Key::Enter, Key::Enter]);
    let aside = rig.stored("rogue").into_iter().find(|name| name.contains("unread")).unwrap();
    assert_eq!(rig.storage.read(&format!("rogue/{aside}"), u64::MAX).unwrap(), b"version = 99");
    assert_eq!(rig.game.screen(), Some("floor"));
}

#[test]
fn a_run_whose_floor_cannot_be_read_is_kept_before_the_floor_begins_again() {
    let mut rig = at_the_hub(Some(&Run::new(Seed(9), false)));
    let file = format!("snapshot = 'AAAA'\n{}", rig.text(RUN).unwrap());
    rig.storage.write(RUN, file.as_bytes()).unwrap();
    rig.press(&[Key::Enter]);
    let kept = rig.stored("rogue").into_iter().find(|name| name.contains("unread")).unwrap();
    assert_eq!((rig.game.screen(), rig.text(&format!("rogue/{kept}"))), (Some("floor"), Some(file)));
}

#[test]
fn a_file_that_cannot_be_opened_is_not_written_over() {
    let too_large = "#".repeat(Suspended::MAX_BYTES as usize + 1);
    for (path, screen) in [(RUN, "message"), ("rogue/best.toml", "floor")] {
        let mut rig = at_the_hub(Some(&Run::new(Seed(9), false)));
        rig.storage.write(path, too_large.as_bytes()).unwrap();
        if path == RUN {
            rig.press(&[Key::Escape, Key::Enter, Key::Enter]);
        } else {
            rig.press(&[Key::Down, Key::Enter, Key::Down, Key::Enter]);
        }
        assert!(rig.game.screen() == Some(screen) && rig.text(path).as_ref() == Some(&too_large), "{path}");
    }
}

/// `OXOPS_ROGUE_SEEDS` raises the number of seeds, as in the tests of `oxops-rogue`.
#[test]
fn the_files_of_every_floor_load_as_the_floor_and_pass_every_check() {
    let seeds = std::env::var("OXOPS_ROGUE_SEEDS").map_or(5, |text| text.parse().unwrap());
    let library = Library::new(Arc::new(MemoryFiles::default()), LibraryOptions::default()).unwrap();
    for (seed, depth) in (0..seeds).flat_map(|seed| (1..=FLOORS).map(move |depth| (seed, depth))) {
        let floor = Floor::new(Seed(seed), depth);
        let files: MemoryFiles = floor.files(library.layers()).into_iter().collect();
        let mission = library.load_from(Arc::new(files), MISSION_FILE).unwrap();
        assert_eq!(check::lint(&mission), [], "seed {seed} floor {depth}");
        let (mut loaded, direct) = (mission.scenario(), floor.scenario());
        (loaded.crystals, loaded.brain) = Default::default();
        assert!(loaded == direct, "seed {seed} floor {depth}");
    }
}
