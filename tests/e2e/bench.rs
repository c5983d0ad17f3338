//! `oxops bench`. What it measures varies, so only the shape of its report and the work done are checked.

use crate::support::{User, project};

const SERIES: [&str; 3] = ["tick", "view_tick", "frame"];

#[test]
fn a_mission_is_played_just_as_sim_plays_it() {
    let (home, mission) = (User::new(), project("tests/conformance/bench/full/mission.mif"));
    let run = |words: &str| {
        let arguments = words.split(' ').chain([mission.to_str().unwrap(), "--ticks", "60"]);
        home.run(arguments).succeeds().summary()
    };
    let report = run("bench --json");
    assert_eq!(report["hash"], run("sim --seed 1 --autopilot --keep-going")["hash"]);
    assert_eq!([&report["humans"], &report["blocks"], &report["ticks"]], [96, 160, 60]);
    for series in SERIES.map(|name| &report[name]).into_iter().chain([&report["phases"]["ai"]]) {
        let [median, p99] = ["median_ms", "p99_ms"].map(|name| series[name].as_f64().unwrap());
        assert!(0.0 < median && median <= p99, "{report}");
    }
    assert_eq!(report["phases"].as_object().unwrap().len(), oxops_sim::Phase::ALL.len());
    assert!(report["most_draw_calls"].as_u64() > Some(10));
    assert!(report["peak_memory_mb"].as_f64() > Some(1.0) || !cfg!(target_os = "linux"));
}

#[test]
fn the_scene_with_logic_keeps_a_hundred_triggers_and_twenty_groups_busy() {
    let read = |name: &str| std::fs::read(project("tests/conformance/bench/full").join(name)).unwrap();
    let files =
        ["logic.mif", "logic.toml", "map.bd1", "points.pd1"].map(|name| (name.to_owned(), read(name)));
    let files = std::sync::Arc::new(oxops_port::files::MemoryFiles::from_iter(files));
    let library = oxops_content::Library::new(files, Default::default()).unwrap();
    let scenario = library.load("logic.mif").unwrap().scenario();
    let setup = oxops_sim::Setup { autopilot: true, ..Default::default() };
    let (mut world, mut fired, mut moves) = (oxops_sim::World::new(&scenario, setup).unwrap(), 0, 0);
    for _ in 0..300 {
        world.step(&Default::default());
        assert_eq!(world.logic_faults(), [""; 0]);
        fired += world.fired_triggers().len();
        moves += world.groups().iter().filter(|group| group.is_moving()).count();
    }
    assert_eq!((scenario.logic.triggers.len(), scenario.groups.len()), (100, 20));
    assert!(fired > 100 && moves > 300 * 18, "{fired} and {moves}");
}

#[test]
fn towns_of_any_size_are_equally_dense_and_see_a_fight() {
    let arguments = ["bench", "--humans", "384,1,96", "--ticks", "250", "--json"];
    let reports = User::new().run(arguments).succeeds().json_lines();
    let column = |name: &str| reports.iter().map(|report| report[name].as_u64().unwrap()).collect::<Vec<_>>();
    assert_eq!((column("humans"), column("blocks")), (vec![1, 96, 384], vec![14, 164, 644]));
    let alive = column("alive_at_end");
    assert!(alive[0] == 1 && (48..94).contains(&alive[1]) && (192..370).contains(&alive[2]), "{alive:?}");
}

#[test]
fn a_crowd_is_all_there_and_takes_few_draw_calls() {
    let (home, crowd) = (User::new(), project("tests/conformance/bench/crowd/mission.mif"));
    for (scene, humans, look) in
        [(crowd.to_str().unwrap(), 1_800, "modern"), ("--humans=40000", 40_000, "classic")]
    {
        let report = home.run(["bench", scene, "--ticks", "2", "--json"]).succeeds().summary();
        assert_eq!(report["look"], look);
        assert_eq!([&report["humans"], &report["ticks"]], [humans, 2]);
        assert!((10..=150).contains(&report["most_draw_calls"].as_u64().unwrap()), "{report}");
    }
}

#[test]
fn heaps_and_pairs_of_towns_have_all_their_humans_and_recording_is_timed() {
    let home = User::new();
    for (layout, blocks) in [("heap", 1), ("neighbours", 188), ("far", 188)] {
        let words =
            "bench --humans 97 --ticks 250 --json --set graphics.look=classic --record a.oxr --layout";
        let report = home.run(words.split(' ').chain([layout])).succeeds().summary();
        assert_eq!([&report["humans"], &report["blocks"]], [97, blocks]);
        assert!(report["record"]["mean_ms"].as_f64() > Some(0.0));
        // In a heap they all shoot, but from too close to hit.
        assert!(layout == "heap" || report["alive_at_end"].as_u64() < Some(97), "{report}");
    }
}

#[test]
fn the_table_names_every_figure_and_an_absurd_size_is_refused() {
    let home = User::new();
    let table = home.run(["bench", "--humans", "12", "--ticks", "3"]).succeeds().stdout;
    for words in ["town 12: 12 humans", "loaded in", "median", "99th", "bullets", "frame"] {
        assert!(table.contains(words), "{table}");
    }
    assert_eq!(home.run(["bench", "--humans", "1000000"]).status, Some(2));
}
