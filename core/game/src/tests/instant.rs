//! Instant action, from the menu to the rematch.

use oxops_i18n::Msg;
use oxops_port::window::Key;
use oxops_sim::battle::Loadout;
use oxops_sim::bots::Skill;

use super::rig::{Machine, Rig};

fn at_the_setup(machine: Machine, settings: &[&str]) -> Rig {
    let mut rig = machine.start(settings);
    rig.focus_on(rig.say(Msg("menu-instant")));
    rig.press(&[Key::Enter]);
    rig.wait_for("instant action");
    rig
}

fn start(rig: &mut Rig) {
    rig.focus_on(rig.say(Msg("instant-start")));
    rig.press(&[Key::Enter]);
    rig.wait_for("play");
    rig.frames(20);
}

/// Leaves by the pause menu, and gives the world at the end of the recording, which is checked.
fn leave(rig: &mut Rig) -> oxops_sim::World {
    rig.press(&[Key::Escape, Key::Up, Key::Enter]);
    assert_eq!(rig.game.screen(), Some("instant action"));
    rig.last_recording()
}

#[test]
fn the_choices_make_the_battle_and_are_remembered() {
    let mut rig = at_the_setup(Machine::new(), &[]);
    // The map, by the list of add-ons, and then a step in each row below.
    rig.press(&[Key::Down, Key::Enter, Key::PageUp]);
    rig.repeat_until("instant action", |rig| rig.press(&[Key::Enter]));
    rig.press(&[Key::Down, Key::Right, Key::Down, Key::Left, Key::Down, Key::Right]);
    rig.press(&[Key::Down, Key::Right, Key::Down, Key::Left, Key::Left]);
    start(&mut rig);
    let world = leave(&mut rig);
    let (lineup, config) = (world.battle().unwrap().lineup, rig.config().instant);
    assert_eq!((lineup.sizes, lineup.skill, lineup.weapons), ([7, 10], Skill::Veteran, Loadout::Pistols));
    assert_eq!((world.mode_name(), world.humans().values().count()), (Some("elimination"), 17));
    assert_eq!((&*config.mode, config.allies, config.enemies), ("elimination", 7, 10));
    assert!(config.map.ends_with(".mif"), "{}", config.map);
}

#[test]
fn a_battle_on_a_generated_floor_ends_with_a_rematch_and_is_recorded() {
    let mut rig =
        at_the_setup(Machine::new(), &["instant.map=floor", "instant.allies=2", "instant.enemies=3"]);
    start(&mut rig);
    rig.console("do win");
    rig.wait_for("outcome");
    rig.frames(2);
    assert!(
        rig.find(rig.say(Msg("instant-victory"))).is_some()
            && rig.find(rig.say(Msg("instant-you"))).is_some()
    );
    let first = rig.last_recording();
    rig.press(&[Key::Enter]);
    rig.wait_for("play");
    rig.frames(20);
    let second = leave(&mut rig);
    assert!(first.ended_at().is_some() && second.ended_at().is_none());
    assert_eq!((first.points(), first.battle().unwrap().lineup.sizes), (second.points(), [2, 3]));
}
