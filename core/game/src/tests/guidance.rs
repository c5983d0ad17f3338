//! What tells a player what to do and why they failed; levels, medals, and the replays that are kept.

use oxops_formats::pd1::{self, Point, PointFile, event, kind};
use oxops_port::window::Key;
use oxops_sim::Difficulty;

use super::rig::{Machine, Rig};

const SOLDIER: i8 = 0;
const CIVILIAN: i8 = 19;

/// The duel with a friend whose id is 6, an enemy of this kind at this Z, and these events far to the east.
fn with_events(enemy: (i8, f32), lines: &[&[(i8, i32)]]) -> Machine {
    let mut points = vec![
        Point::new(kind::HUMAN, 1, 99, 0),
        Point::new(kind::HUMAN, 2, 99, 5).at([0.0, 0.0, enemy.1], 0.0),
        Point::new(kind::HUMAN, 3, 99, 6).at([400.0, 0.0, 400.0], 0.0),
        Point::new(kind::HUMAN_INFO, SOLDIER, 0, 1),
        Point::new(kind::HUMAN_INFO, enemy.0, 1, 2),
        Point::new(kind::HUMAN_INFO, CIVILIAN, 0, 3),
    ];
    for (line, start) in lines.iter().zip(event::LINE_STARTS) {
        let line = (start..).zip(*line).map(|(id, &(kind, a))| Point::new(kind, a, id + 1, id));
        points.extend(line.map(|point| point.at([300.0, 0.0, 0.0], 0.0)));
    }
    let machine = Machine::new();
    machine.put("addon/points.pd1", &pd1::write(&PointFile { points, ..PointFile::default() }).unwrap());
    machine.put("addon/points.msg", b"Jump with [key:jump].\r\n");
    machine
}

fn errand() -> Machine {
    let win = [(event::MESSAGE, 0), (event::ARRIVAL, 0), (event::DEATH, 5), (event::COMPLETE, 0)];
    with_events((CIVILIAN, 600.0), &[&win, &[(event::DEATH, 6), (event::FAILED, 0)]])
}

/// Whether the next frame has these words.
fn shows(rig: &mut Rig, words: &str) -> bool {
    rig.game.renderer.labels();
    rig.frames(1);
    rig.game.renderer.labels().iter().any(|label| label.text.contains(words))
}

#[test]
fn a_classic_mission_gets_objectives_a_marker_and_a_compass_unless_those_are_off() {
    let off = ["comfort.objectives=off", "comfort.markers=off", "comfort.compass=off"];
    for (settings, is_shown) in [(&[][..], true), (&off, false), (&["graphics.look=classic"], false)] {
        let mut rig = errand().start(settings);
        rig.play("");
        assert!(!shows(&mut rig, "Kill the target"), "that is for later");
        let has_north = rig.game.renderer.labels().iter().any(|label| label.text == "N");
        let seen = [shows(&mut rig, "Go to the marked place"), shows(&mut rig, "30 "), has_north];
        assert_eq!(seen, [is_shown; 3], "{settings:?}");
    }
}

#[test]
fn one_key_stops_the_mission_and_shows_what_is_to_come_and_what_was_said_even_before_a_quick_load() {
    let mut rig = errand().start(&["bindings.jump=[\"key:j\"]"]);
    rig.play("");
    rig.frames(9);
    assert!(shows(&mut rig, "Jump with J."));
    rig.press(&[Key::F3, Key::F4, Key::M]);
    rig.frames(200);
    assert!(
        shows(&mut rig, "Kill the target")
            && shows(&mut rig, "Protect the marked person")
            && !shows(&mut rig, "Jump with")
    );
    rig.press(&[Key::Right, Key::Right]);
    assert!(shows(&mut rig, "Jump with J."));
    rig.press(&[Key::M]);
    rig.frames(1);
    assert!(rig.leave().tick() < 20);
}

#[test]
fn a_death_names_the_killer_and_offers_the_last_ten_seconds_and_the_save() {
    let mut rig = with_events((SOLDIER, -60.0), &[]).start(&[]);
    rig.play("");
    rig.console("stop");
    rig.frames(400);
    rig.press(&[Key::F3]);
    rig.console("stop");
    rig.wait_for("result");
    rig.frames(1);
    assert!(
        shows(&mut rig, "You were shot")
            && shows(&mut rig, "an enemy (P90)")
            && shows(&mut rig, "m behind you")
    );
    let end = rig.last_recording().ended_at().unwrap();
    rig.press(&[Key::Down, Key::Down, Key::Enter, Key::Enter]);
    assert!(rig.game.screen() == Some("replay") && shows(&mut rig, &format!("tick {}", end - 330)));
    rig.press(&[Key::Escape, Key::F4]);
    rig.frames(1);
    assert!((400..410).contains(&rig.leave().tick()));
}

#[test]
fn a_loss_by_an_event_says_what_went_wrong() {
    let mut rig = errand().start(&[]);
    rig.play("");
    rig.console("kill 2");
    rig.wait_for("result");
    rig.frames(1);
    assert!(shows(&mut rig, "Somebody who had to live is dead."));
    rig.press(&[Key::F12]);
    assert_eq!(rig.game.screen(), Some("play"));
}

#[test]
fn the_level_of_the_briefing_is_that_of_the_replay_and_the_record_whose_medals_follow_the_sidecar() {
    let machine = with_events((CIVILIAN, 600.0), &[&[(event::TIMER, 2), (event::COMPLETE, 0)]]);
    machine.put("addon/Duel.toml", b"medals = { time = 1 }");
    let mut rig = machine.start(&[]);
    rig.play("");
    assert_eq!(rig.leave().difficulty(), Difficulty::Normal);
    rig.press(&[Key::Enter]);
    rig.wait_for("briefing");
    rig.frames(1);
    rig.press(&[Key::Right, Key::Enter]);
    rig.wait_for("result");
    assert_eq!(rig.last_recording().difficulty(), Difficulty::Hard);
    let records = rig.text("records.toml").unwrap();
    assert!(
        records.contains(".hard]") && records.contains(r#"medals = ["accuracy", "stealth"]"#),
        "{records}"
    );
}

#[test]
fn the_list_tells_how_each_ended_and_a_best_and_a_kept_one_outlast_the_rest() {
    let machine = with_events((CIVILIAN, 600.0), &[&[(event::TIMER, 1), (event::COMPLETE, 0)]]);
    let mut rig = machine.start(&["game.replays_kept=2"]);
    rig.play("");
    rig.wait_for("result");
    rig.press(&[Key::F12]);
    rig.console("do fail");
    rig.wait_for("result");
    rig.close();
    let old = rig.stored("replays");

    let mut rig = rig.machine.second_window().start(&["game.replays_kept=2"]);
    let list = crate::replay::Replays::new(&rig.game.cx);
    rig.game.show(Box::new(list));
    // One file is read in each frame.
    rig.frames(6);
    assert!(shows(&mut rig, "Won · 0:05") && shows(&mut rig, "Lost · 0:01") && shows(&mut rig, "Best"));
    rig.press(&[Key::F2, Key::Escape]);
    rig.play("");
    for _ in 0..4 {
        rig.frames(2);
        rig.press(&[Key::F12]);
    }
    let now = rig.stored("replays");
    assert_eq!((&now[..2], now.len()), (&old[..], 4));
}
