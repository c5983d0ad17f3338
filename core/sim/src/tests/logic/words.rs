//! What queries answer and what commands do.

use super::*;
use crate::show::{Cue, Kind};
use crate::{Buttons, Dice, Status};

#[test]
fn each_command_changes_what_a_query_answers() {
    for (command, query, answer) in [
        (r#"{ hurt = "guard", damage = 20 }"#, r#"{ hp = "guard" }"#, "100"),
        (r#"{ kill = "guard" }"#, r#"{ alive = "guard" }"#, "false"),
        (r#"{ remove = "guard" }"#, "{ count = { team = 1 } }", "1"),
        (r#"{ set_team = "guard", team = 0 }"#, r#"{ count = "allies" }"#, "1"),
        (r#"{ set_team = "guard", team = 4 }"#, r#"{ team_of = "guard" }"#, "4"),
        (r#"{ arm = "guard", kind = 2 }"#, r#"{ weapon_of = "guard" }"#, "2"),
        (r#"{ place = "carton", at = [5, 6, 7] }"#, r#"{ position = "carton" }"#, "[5, 6, 7]"),
        (r#"{ place = "guard", at = "porch", facing = 90 }"#, r#"{ yaw = "guard" }"#, "90"),
        (r#"{ place = "guard", at = "porch" }"#, r#"{ inside = "porch", who = "enemies" }"#, "true"),
        (r#"{ place = "carton", at = [0, 0, 40] }"#, r#"{ distance = "carton", to = [30, 0, 0] }"#, "50"),
        (r#"{ place = "guard", at = [0, -90, 0] }"#, r#"{ sees = "players", what = "guard" }"#, "false"),
        (r#"{ spawn_human = 10, at = "porch", count = 3 }"#, r#"{ count = "porch" }"#, "3"),
        (r#"{ spawn_human = 10, at = "porch", id = 9 }"#, "{ kind_of = { human = 9 } }", "10"),
        (r#"{ spawn_prop = 7, at = "porch" }"#, r#"{ count = "props" }"#, "2"),
        (r#"{ spawn_weapon = 2, at = "porch" }"#, r#"{ count = "pickups" }"#, "1"),
        (r#"{ destroy = "carton" }"#, r#"{ dead = "carton" }"#, "true"),
        (r#"{ explode = "carton" }"#, r#"{ dead = "carton" }"#, "true"),
        (r#"{ add = "x", amount = 0.5 }"#, r#"{ variable = "x" }"#, "0.5"),
        (r#"{ random = 1, into = "x" }"#, r#"{ variable = "x" }"#, "1"),
        (r#"{ timer = "egg", seconds = 3 }"#, r#"{ time_left = "egg" }"#, "3"),
        ("{ set_score = { team = 1 }, to = 4 }", "{ score = { team = 1 } }", "4"),
        (r#"{ add_score = "players" }"#, "{ score = { player = 0 } }", "1"),
        (r#"{ objective = "go", text = "Go" }"#, r#"{ progress = "go" }"#, "\"open\""),
    ] {
        let mut world = yard("").still();
        assert_ne!(world.tell(query), answer, "{query}");
        world.order(command);
        assert_eq!(world.tell(query), answer, "{command}");
    }
}

#[test]
fn the_map_and_its_points_are_known() {
    let world = yard("").still();
    assert_eq!(world.tell("{ distance = { ground = [3, 49, 4] }, to = [3, 0, 4], below = 0.01 }"), "true");
    assert_eq!(world.tell("{ position = { block = 0 } }"), "[0, -5, 0]");
    assert_eq!(world.tell("{ position = { point = 80 } }"), "[300, 0, 100]");
    assert_eq!(world.tell("{ is_clear = [0, 9, 0], to = [0, -20, 0] }"), "false");
}

#[test]
fn protection_keeps_off_blasts_and_healing_stops_at_full() {
    let mut world = yard("").still();
    world.order(r#"{ protect = "guard" }"#);
    world.order(r#"{ explode = "guard" }"#);
    assert_eq!(world.human(GUARD).hp, 120);
    world.order(r#"{ protect = "guard", on = false }"#);
    world.order(r#"{ hurt = "guard", damage = 50 }"#);
    world.order(r#"{ heal = "guard", amount = 20 }"#);
    assert_eq!(world.human(GUARD).hp, 90);
    world.order(r#"{ heal = "guard" }"#);
    assert_eq!(world.human(GUARD).hp, 120);
}

#[test]
fn the_ai_goes_where_it_is_sent_and_stays_while_frozen() {
    for (order, goal) in [
        (r#"{ send = "guard", path = 80 }"#, [300.0, 0.0, 100.0]),
        (r#"{ send = "guard", to = [-200, 0, 200] }"#, [-200.0, 0.0, 200.0]),
        (r#"{ follow = "guard" }"#, [0.0; 3]),
    ] {
        let mut world = yard("").lively(Dice::Seeded(1));
        [r#"{ pacify = "guard" }"#, order, r#"{ freeze = "guard" }"#].iter().for_each(|it| world.order(it));
        world.wait(100);
        assert!(world.human(GUARD).position.distance([0.0, 0.0, 100.0].into()) < 3.0, "{order}");
        world.order(r#"{ freeze = "guard", on = false }"#);
        world.wait(500);
        let there = world.human(GUARD).position;
        assert!(there.distance(goal.into()) < 30.0, "{order}: {there}");
    }
}

#[test]
fn a_human_looks_and_fires_as_told() {
    let mut world = yard("").lively(Dice::Mid);
    world.order(r#"{ look = "guard", at = [100, 19, 100] }"#);
    world.wait(30);
    assert!((world.human(GUARD).yaw.to_degrees() - 90.0).abs() < 1.0);
    world.order(r#"{ place = "carton", at = [50, 15, 100] }"#);
    world.order(r#"{ fire = "guard", at = "carton" }"#);
    world.wait(60);
    assert_eq!(world.tell(r#"{ dead = "carton" }"#), "true");
}

#[test]
fn logic_can_suspend_the_verdict_and_give_its_own_with_a_reason() {
    let mut world = yard("").still();
    world.order("{ verdict = false, defeat = false }");
    world.order(r#"{ kill = "humans" }"#);
    world.wait(100);
    assert_eq!(world.status(), Status::Playing);
    world.order(r#"{ fail = "Too slow." }"#);
    assert_eq!(
        (world.status(), &*world.newest(ME, Kind::Reason).unwrap().text),
        (Status::Failed, "Too slow.")
    );
    let late = world.prepare_call(&value(r#""win""#)).unwrap();
    assert!(!world.run(Command::Do(late)));
    assert_eq!(world.logic_faults(), ["win: the mission is decided already"]);
}

#[test]
fn a_dead_player_comes_back_where_and_when_logic_says() {
    let mut world = yard("").still();
    world.order(r#"{ respawns = true, seconds = 3, at = "porch" }"#);
    world.order(r#"{ kill = "players" }"#);
    world.wait(95);
    assert!(!world.me().is_alive() && world.status() == Status::Playing);
    world.wait(10);
    assert_eq!(world.tell(r#"{ inside = "porch" }"#), "true");
}

#[test]
fn a_checkpoint_lasts_one_tick_and_needs_a_living_player() {
    let mut world = yard("").still();
    world.order(r#""checkpoint""#);
    assert!(world.is_at_checkpoint());
    world.order(r#"{ kill = "players" }"#);
    assert!(!world.is_at_checkpoint());
    world.order(r#""checkpoint""#);
    assert!(!world.is_at_checkpoint());
}

#[test]
fn what_is_shown_reaches_its_audience_alone_until_it_is_hidden() {
    for (command, kind) in [
        (r#"objective = "it", text = "Go""#, Kind::Objective),
        (r#"marker = "it", at = "guard""#, Kind::Marker),
        (r#"countdown = "it", seconds = 9"#, Kind::Countdown),
        (r#"counter = "it", number = 2, of = 3"#, Kind::Counter),
        (r#"bar = "it", seconds = 9"#, Kind::Bar),
        (r#"text = "Hello", name = "it""#, Kind::Text),
        (r#"prompt = "Hello", name = "it""#, Kind::Prompt),
        (r#"publish = "it", data = 3"#, Kind::Public),
        (r#"scene = "it", shots = { from = [0, 9, 0], look = "guard" }"#, Kind::Scene),
    ] {
        let mut world = yard("").still();
        for (to, shown) in
            [("{ team = 1 }", 0), ("{ player = 0 }", 1), ("{ team = 0 }", 1), ("\"players\"", 1)]
        {
            world.order(&format!("{{ {command}, to = {to} }}"));
            assert_eq!(world.shown_as(ME, kind).count(), shown, "{command} to {to}");
            world.order(r#"{ hide = "it" }"#);
            assert_eq!(world.show().entries(), []);
        }
    }
}

#[test]
fn a_settled_objective_loses_its_marker() {
    for (command, progress) in [("complete", "\"done\""), ("abandon", "\"failed\"")] {
        let mut world = yard("").still();
        world.order(r#"{ objective = "go", text = "Go", at = "porch" }"#);
        assert_eq!(world.shown_as(ME, Kind::Marker).count(), 1);
        world.order(&format!("{{ {command} = \"go\" }}"));
        assert_eq!(
            (&*world.tell(r#"{ progress = "go" }"#), world.shown_as(ME, Kind::Marker).count()),
            (progress, 0)
        );
    }
}

#[test]
fn sounds_are_cued_and_locked_controls_move_nobody() {
    let mut world = yard("").still();
    world.order(r#"{ sound = "alarm", at = "porch" }"#);
    assert!(
        matches!(world.cues_for(ME).next(), Some(Cue::Sound { file, at: Some(_), .. }) if file == "alarm")
    );
    world.order(r#""lock_controls""#);
    world.hold(Buttons::BACK, 20);
    assert_eq!(world.me().position.z, 0.0);
    world.order("{ lock_controls = true, on = false }");
    world.hold(Buttons::BACK, 20);
    assert!(world.me().position.z < -5.0);
}
