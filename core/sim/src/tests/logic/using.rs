//! The Use action.

use super::*;
use crate::show::Kind;
use crate::{Buttons, Inputs, PlayerInput};

fn switch(more: &str) -> Arena {
    yard(&format!(
        "[[trigger]]\nwhen = {{ use = \"carton\" }}\nprompt = \"Open it\"\ndo = {{ add = \"n\" }}\n{more}"
    ))
}

fn prompt(world: &World) -> Option<&str> {
    world.newest(ME, Kind::Prompt).map(|entry| entry.text.as_str())
}

/// Looks at about the carton's height.
fn face(world: &mut World, yaw_deg: f32) {
    let (yaw, pitch) = (Some(yaw_deg.to_radians()), Some(-0.4));
    (0..2).for_each(|_| world.step(&Inputs::single(PlayerInput { yaw, pitch, ..PlayerInput::default() })));
}

#[test]
fn one_press_is_one_use_of_what_the_prompt_names() {
    let mut world = switch("").still();
    face(&mut world, 0.0);
    assert_eq!(prompt(&world), Some("Open it"));
    world.hold(Buttons::USE, 10);
    assert_eq!(world.number("n"), 1);
}

#[test]
fn what_is_behind_far_hidden_or_spent_has_no_prompt_and_cannot_be_used() {
    let hidden = switch("").block([-9.0, 0.0, 6.5], [9.0, 30.0, 7.0]);
    for (arena, yaw) in [
        (switch(""), 180.0),
        (switch("reach = 5"), 0.0),
        (hidden, 0.0),
        (switch("disabled = true"), 0.0),
        (switch("if = \"$never\""), 0.0),
    ] {
        let mut world = arena.still();
        face(&mut world, yaw);
        assert_eq!(prompt(&world), None);
        world.hold(Buttons::USE, 2);
        assert_eq!(world.number("n"), 0);
    }
}

#[test]
fn a_hold_starts_over_when_it_is_let_go() {
    let mut world = switch("hold = 0.6").still();
    for (ticks, uses) in [(15, 0), (15, 0), (60, 1)] {
        face(&mut world, 0.0);
        world.hold(Buttons::USE, ticks);
        assert_eq!(world.number("n"), uses);
    }
}

#[test]
fn a_command_makes_a_thing_usable_and_unusable() {
    let mut world =
        yard(r#"trigger = [{ when = { use = true, thing = "carton" }, do = { add = "n" } }]"#).still();
    for (command, shown) in [
        (r#"{ usable = "box", at = "carton", prompt = "Kick" }"#, Some("Kick")),
        (r#"{ unusable = "box" }"#, None),
    ] {
        world.order(command);
        face(&mut world, 0.0);
        world.hold(Buttons::USE, 1);
        assert_eq!((prompt(&world), world.number("n")), (shown, 1));
    }
}
