//! When triggers fire, and how their steps run.

use oxops_formats::pd1::event;

use super::*;
use crate::{Buttons, Dice, PlayerId, Status};

/// A world in which one trigger counts in `n`.
fn counting(when: &str) -> Arena {
    yard(&format!("[[trigger]]\nwhen = {when}\ndo = {{ add = \"n\" }}"))
}

#[test]
fn each_event_fires_once_for_its_cause_and_not_without() {
    for (when, cause) in [
        (r#"{ enter = "porch" }"#, r#"{ place = "players", at = "porch" }"#),
        (r#"{ enter = "porch", who = "guard" }"#, r#"{ place = "guard", at = "porch" }"#),
        (r#"{ player_enters = "porch" }"#, r#"{ place = "players", at = "porch" }"#),
        (r#"{ hit = "guard", by = "players" }"#, r#"{ explode = [0, 0, 160], by = "players" }"#),
        (r#"{ death = "guard", cause = "command" }"#, r#"{ kill = "guard" }"#),
        (r#"{ death = "guard", cause = "blast" }"#, r#"{ explode = "guard" }"#),
        ("{ death = 2 }", r#"{ kill = "guard" }"#),
        ("{ death = { team = 1 } }", r#"{ kill = "guard" }"#),
        (r#"{ death = "enemies" }"#, r#"{ kill = "guard" }"#),
        (r#"{ respawn = "guard" }"#, r#"{ revive = "guard" }"#),
        ("{ head_count = 1, below = 2 }", r#"{ kill = "guard" }"#),
        (r#"{ destroyed = "carton" }"#, r#"{ destroy = "carton" }"#),
        (r#"{ change = "x", at_least = 3 }"#, r#"{ set = "x", to = 3 }"#),
        (r#"{ timer = "egg" }"#, r#"{ timer = "egg", seconds = 0.3 }"#),
        (r#"{ timer = "egg" }"#, r#"{ countdown = "egg", seconds = 0.3 }"#),
        (r#"{ signal = "go", data = 7 }"#, r#"{ signal = "go", data = 7 }"#),
        (r#"{ end = "lost" }"#, r#""fail""#),
        (
            r#"{ scene_end = "cut" }"#,
            r#"{ scene = "cut", shots = [{ from = [9, 9, 9], look = "guard", seconds = 0.3 }] }"#,
        ),
        (r#"{ variable = "x", above = 1 }"#, r#"{ set = "x", to = 2 }"#),
        (r#"[{ dead = "guard" }, { not = { inside = "porch" } }]"#, r#"{ hurt = "guard", damage = 500 }"#),
    ] {
        let mut world = counting(when).still();
        world.wait(20);
        assert_eq!(world.number("n"), 0, "{when}");
        world.order(cause);
        world.wait(20);
        assert_eq!(world.number("n"), 1, "{when}");
    }
}

#[test]
fn a_filter_keeps_out_what_it_does_not_name() {
    for (when, cause) in [
        (r#"{ enter = "porch" }"#, r#"{ place = "guard", at = "porch" }"#),
        (r#"{ death = "guard", cause = "bullet" }"#, r#"{ kill = "guard" }"#),
        (r#"{ death = "guard", by = "players" }"#, r#"{ explode = "guard" }"#),
        (r#"{ death = "guard" }"#, "{ kill = 1 }"),
        ("{ death = 2 }", "{ kill = 1 }"),
        ("{ death = { team = 0 } }", "{ kill = 1 }"),
        (r#"{ death = "enemies" }"#, r#"{ kill = "players" }"#),
        (r#"{ signal = "go", data = 7 }"#, r#"{ signal = "go", data = 8 }"#),
        (r#"{ change = "x", at_least = 3 }"#, r#"{ set = "x", to = 2 }"#),
    ] {
        let mut world = counting(when).still();
        world.order(cause);
        world.wait(5);
        assert_eq!(world.number("n"), 0, "{when}");
    }
}

#[test]
fn players_are_heard_walking_through_pressing_picking_up_and_joining() {
    let mut world = counting(r#"{ leave = "porch" }"#).still();
    world.hold(Buttons::FORWARD, 45);
    assert!(world.me().position.z > 50.0 && world.number("n") == 1);

    let mut world = counting(r#"{ press = "walk" }"#).still();
    world.wait(1);
    world.hold(Buttons::WALK, 10);
    assert_eq!((world.number("n"), world.tell(r#"{ holds = "walk" }"#)), (1, "true".into()));

    let mut world = counting(r#"{ pickup = "prize", who = "players" }"#).still();
    world.order(r#"{ arm = "players", kind = 0 }"#);
    world.order(r#"{ spawn_weapon = 15, at = "players", name = "prize" }"#);
    world.wait(20);
    assert_eq!(
        (world.number("n"), world.tell(r#"{ carries = "players", what = "prize" }"#)),
        (1, "true".into())
    );

    let mut world = counting(r#""join""#).still();
    assert!(world.run(Command::Join(PlayerId(1))));
    world.wait(2);
    assert_eq!(world.number("n"), 2);
}

#[test]
fn a_team_is_alerted_once_however_many_join_in() {
    let mut world = counting("{ alert = 1 }").lively(Dice::Mid);
    world.wait(5);
    assert_eq!((world.number("n"), &*world.tell(r#"{ alerted = "enemies" }"#)), (0, "false"));
    [r#"{ alert = "guard" }"#, r#"{ alert = "enemies" }"#].iter().for_each(|it| world.order(it));
    world.wait(5);
    assert_eq!((world.number("n"), &*world.tell(r#"{ alerted = "enemies" }"#)), (1, "true"));
}

#[test]
fn a_classic_event_line_is_heard() {
    let start = event::LINE_STARTS[0];
    let line = Point::new(event::TIMER, 1, 5, start);
    let mut world = counting(&format!("{{ event = {start} }}")).point(line).still();
    world.wait(20);
    assert_eq!(world.number("n"), 0);
    world.wait(40);
    assert_eq!(world.number("n"), 1);
}

#[test]
fn the_clock_fires_after_and_every() {
    for (when, count) in
        [(r#""start""#, 1), ("{ after = 0.9 }", 1), ("{ after = 9 }", 0), ("{ every = 0.3 }", 10)]
    {
        let mut world = counting(when).still();
        world.wait(100);
        assert_eq!(world.number("n"), count, "{when}");
    }
}

#[test]
fn steps_wait_for_a_time_or_a_condition_and_do_not_pile_up() {
    let mut world = yard(
        r#"[[trigger]]
        when = "tick"
        do = [{ add = "n" }, { wait = 0.3 }, { add = "n" }, { until = { variable = "go" } }, { add = "n", amount = 10 }]"#,
    )
    .still();
    world.wait(10);
    assert_eq!(world.number("n"), 1);
    world.wait(1);
    assert_eq!(world.number("n"), 2);
    world.wait(50);
    world.order(r#"{ set = "go" }"#);
    assert_eq!(world.number("n"), 2);
    world.wait(1);
    assert_eq!(world.number("n"), 13);
}

#[test]
fn else_runs_until_the_condition_holds_and_once_is_spent_only_then() {
    let mut world = yard(
        r#"[[trigger]]
        name = "lock"
        when = { signal = "try" }
        if = { variable = "key" }
        do = { add = "opened" }
        else = { add = "rattled" }
        once = true"#,
    )
    .still();
    let attempt = r#"{ signal = "try" }"#;
    [attempt, attempt].iter().for_each(|it| world.order(it));
    world.wait(1);
    [r#"{ set = "key" }"#, attempt, attempt].iter().for_each(|it| world.order(it));
    world.wait(1);
    assert_eq!((world.number("rattled"), world.number("opened")), (2, 1));
    [r#"{ enable = "lock" }"#, attempt].iter().for_each(|it| world.order(it));
    world.wait(1);
    assert_eq!(world.number("opened"), 2);
}

#[test]
fn two_triggers_take_turns_at_one_event() {
    let mut world = yard(
        r#"trigger = [
            { when = { signal = "flip" }, if = { not = "$on" }, do = { set = "on" } },
            { when = { signal = "flip" }, if = "$on", do = { set = "on", to = false } },
        ]"#,
    )
    .still();
    for expected in [true, false, true] {
        world.order(r#"{ signal = "flip" }"#);
        world.wait(1);
        assert_eq!(world.variable("on").is_true(), expected);
    }
}

#[test]
fn fields_and_variables_stand_in_arguments_and_in_texts() {
    let mut world = yard(
        r#"variable.price = 5
        [[trigger]]
        when = { enter = "porch", who = "humans" }
        do = [{ hurt = "$who", damage = "$price" }, { text = "$zone costs $$$price" }]"#,
    )
    .still();
    world.order(r#"{ place = "guard", at = "porch" }"#);
    world.wait(1);
    assert_eq!((world.human(GUARD).hp, world.me().hp), (115, 120));
    assert_eq!(world.newest(ME, crate::show::Kind::Text).unwrap().text, "porch costs $5");
}

#[test]
fn a_task_takes_any_when_and_triggers_switch_tasks() {
    let mut world = yard(
        r#"operator.north.straight = { speed = 1 }
        trigger = [{ when = { signal = "halt" }, do = { detach = "slide" } }]
        task = [{ name = "slide", operators = ["north"], targets = ["props"], attach = { variable = "go" } }]"#,
    )
    .still();
    let along = |world: &World| world.props().at(0).unwrap().position.z;
    world.wait(10);
    assert_eq!(along(&world), 12.0);
    world.order(r#"{ set = "go" }"#);
    world.wait(10);
    world.order(r#"{ signal = "halt" }"#);
    world.wait(2);
    let halted = along(&world);
    world.wait(10);
    assert!(halted > 20.0 && along(&world) == halted, "{halted}");
}

#[test]
fn a_wave_that_comes_as_the_last_enemy_dies_holds_off_the_verdict() {
    let mut world = yard(
        r#"trigger = [{ when = { count = "enemies", is = 0 }, once = true, do = { spawn_human = 13, at = [0, 0, 900] } }]"#,
    )
    .lively(Dice::Mid);
    world.order(r#"{ kill = "enemies" }"#);
    world.wait(5);
    assert_eq!(world.status(), Status::Playing);
    world.order(r#"{ kill = "enemies" }"#);
    world.wait(5);
    assert_eq!(world.status(), Status::Complete);
}

#[test]
fn a_refused_step_is_reported_once_and_the_rest_run() {
    let mut world =
        yard(r#"trigger = [{ name = "oops", when = "tick", do = [{ kill = "gaurd" }, { add = "n" }] }]"#)
            .still();
    world.wait(1);
    assert_eq!(world.logic_faults().len(), 1);
    let fault = &world.logic_faults()[0];
    assert!(fault.starts_with("trigger[0] (oops): kill: who: nothing is called \"gaurd\""), "{fault}");
    assert!(fault.contains("guard`"), "{fault}");
    world.wait(1);
    assert_eq!((world.logic_faults().len(), world.number("n")), (0, 2));
}
