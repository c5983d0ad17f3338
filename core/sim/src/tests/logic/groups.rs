//! The words for groups, and Use on doors.

use super::*;
use crate::Buttons;
use crate::groups::GroupPlan;

/// A door called `g00` is 10 ahead of the player. Each event about it is counted under its own name.
fn doorway(plan: GroupPlan, more: &str) -> World {
    let count = |event| format!("[[trigger]]\nwhen = {{ {event} = 'g00' }}\ndo = {{ add = '{event}' }}\n");
    let triggers = ["opened", "closed", "broken", "refused"].map(count).concat();
    let plan = GroupPlan { door: true, slide: [0.0, -15.0, 0.0], seconds: 0.3, ..plan };
    Arena::new(SOLDIER).logic(&(triggers + more)).group([-9.0, 0.0, 10.0], [9.0, 30.0, 12.0], plan).still()
}

fn press(world: &mut World) {
    world.hold(Buttons::USE, 1);
    world.wait(12);
}

fn counts(world: &World) -> [i64; 4] {
    ["opened", "closed", "broken", "refused"].map(|event| world.number(event))
}

#[test]
fn use_opens_and_closes_a_door_unless_it_is_locked() {
    let mut world = doorway(GroupPlan { locked: true, ..GroupPlan::default() }, "");
    press(&mut world);
    assert_eq!((counts(&world), world.tell("{ is_locked = 'g00' }")), ([0, 0, 0, 1], "true".into()));
    world.order("{ unlock = 'g00' }");
    press(&mut world);
    assert_eq!((counts(&world), world.tell("{ is_open = 'g00' }")), ([1, 0, 0, 1], "true".into()));
    press(&mut world);
    assert_eq!((counts(&world), world.tell("{ is_closed = 'g00' }")), ([1, 1, 0, 1], "true".into()));
}

#[test]
fn a_door_needs_no_trigger_and_yields_to_one() {
    let plan = GroupPlan { door: true, slide: [0.0, 30.0, 0.0], ..GroupPlan::default() };
    let mut bare = Arena::new(SOLDIER).group([-9.0, 0.0, 10.0], [9.0, 30.0, 12.0], plan).still();
    press(&mut bare);
    assert!(bare.groups()[0].is_moving());

    let mut world =
        doorway(GroupPlan::default(), "[[trigger]]\nwhen = { use = 'g00' }\ndo = { add = 'knocks' }");
    press(&mut world);
    assert_eq!((world.number("knocks"), counts(&world)), (1, [0; 4]));
}

#[test]
fn commands_move_break_and_bring_back() {
    let mut world = doorway(GroupPlan { locked: true, hp: Some(70), ..GroupPlan::default() }, "");
    world.order("{ toggle = 'g00' }");
    world.wait(1);
    assert_eq!(world.tell("{ is_moving = 'g00' }"), "true");
    world.wait(10);
    assert_eq!(world.answer(&value("{ position = 'g00' }")), Ok(glam::vec3(0.0, 0.0, 11.0).into()));
    world.order("{ shatter = 'g00' }");
    world.wait(1);
    assert_eq!((counts(&world), world.tell("{ alive = 'g00' }")), ([1, 0, 1, 0], "false".into()));
    world.order("{ appear = 'g00' }");
    world.wait(1);
    assert_eq!([world.tell("{ is_present = 'g00' }"), world.tell("{ hp = 'g00' }")], ["true", "70"]);
    assert_eq!(world.tell("{ rides = 'g00' }"), "false");
    world.order("{ place = 'players', at = [0, 15, 11] }");
    assert_eq!(world.tell("{ rides = 'g00' }"), "true");
    let refusal = world.answer(&value("{ is_open = 'g0' }")).unwrap_err().to_string();
    assert!(refusal.contains("no group is called \"g0\"") && refusal.contains("g00"), "{refusal}");
}
