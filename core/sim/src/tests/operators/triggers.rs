//! When tasks attach and detach. The prop goes one unit north in each tick for which it is attached.

use std::sync::Arc;

use oxops_formats::pd1::event;

use super::*;
use crate::rules::Rules;
use crate::{Dice, PluginRules, Plugins, Setup};

const EVENT: i32 = event::LINE_STARTS[0];
const SPARE_PROP: i32 = 71;

/// A zone `porch` east of the player, and `lane` across the prop's way from 5 to 10.
fn course(attach: Trigger, detach: Trigger) -> Arena {
    arena()
        .human(CIVILIAN, 1, [0.0, 0.0, -500.0])
        .point(Point::new(kind::PROP, 8, 1, SPARE_PROP).at([300.0, 9.0, 0.0], 0.0))
        .point(Point::new(event::ARRIVAL, 0, 99, EVENT).at([100.0, 0.0, 0.0], 0.0))
        .zone("porch", [90.0, 0.0, -10.0], [110.0, 5.0, 10.0])
        .zone("lane", [-5.0, 40.0, 4.5], [5.0, 60.0, 10.5])
        .zone("nest", [-5.0, 40.0, -5.0], [5.0, 60.0, 6.5])
        .task(&[NORTHWARD], Target::Prop(PROP))
        .between(attach, detach)
}

fn ticks_attached(world: &World) -> u32 {
    prop(world).z.round() as u32
}

fn put_me(x: f32) -> Command {
    Command::Place { human: 0, position: vec3(x, 0.0, 0.0) }
}

/// Each trigger that waits for something, and commands that bring that about.
fn causes() -> [(Trigger, [Command; 2]); 5] {
    [
        (Trigger::PlayerEnters("porch".into()), [put_me(0.0), put_me(100.0)]),
        (Trigger::PlayerLeaves("porch".into()), [put_me(100.0), put_me(0.0)]),
        (Trigger::Event(EVENT), [put_me(100.0), Command::Alert]),
        (Trigger::Death(2), [Command::Alert, Command::Kill(2)]),
        (Trigger::Destroyed(SPARE_PROP), [Command::Alert, Command::BreakProp(1)]),
    ]
}

#[test]
fn zones_events_deaths_and_wrecks_attach_and_detach_in_the_next_tick() {
    for (trigger, commands) in causes() {
        for (attach, detach, expected) in
            [(trigger.clone(), Trigger::Command, 5), (Trigger::Start, trigger.clone(), 12)]
        {
            let mut world = course(attach, detach).after(10);
            commands.iter().for_each(|command| assert!(world.run(command.clone())));
            world.wait(5);
            assert_eq!(ticks_attached(&world), expected, "{trigger:?}");
        }
    }
}

#[test]
fn times_count_from_the_start_and_from_attaching() {
    let attached = |attach, detach| ticks_attached(&course(attach, detach).after(100));
    assert_eq!(attached(Trigger::Start, Trigger::Command), 100);
    assert_eq!(attached(Trigger::After(0.9), Trigger::Command), 70);
    assert_eq!(attached(Trigger::After(0.9), Trigger::After(0.6)), 20);
    assert_eq!(attached(Trigger::Every(0.75), Trigger::After(0.09)), 4 * 3);
    assert_eq!(attached(Trigger::After(0.3), Trigger::Every(0.75)), 15);
    assert_eq!(attached(Trigger::Command, Trigger::Command), 0);
}

#[test]
fn a_target_attaches_and_detaches_by_where_it_is() {
    let attached = |attach, detach| ticks_attached(&course(attach, detach).after(100));
    let zone = String::from;
    assert_eq!(attached(Trigger::Start, Trigger::Inside(zone("lane"))), 5);
    assert_eq!(attached(Trigger::Start, Trigger::Outside(zone("nest"))), 7);
    assert_eq!(attached(Trigger::Inside(zone("lane")), Trigger::Command), 0);
    assert_eq!(attached(Trigger::Inside(zone("nest")), Trigger::After(0.9)), 30);
    assert_eq!(attached(Trigger::Inside(zone("nest")), Trigger::After(0.06)), 2, "it has not entered anew");
    assert_eq!(attached(Trigger::Outside(zone("lane")), Trigger::Inside(zone("lane"))), 5);
    assert_eq!(attached(Trigger::Outside(zone("nest")), Trigger::Command), 0);
    assert_eq!(attached(Trigger::Inside(zone("unknown")), Trigger::Command), 0);
    let confined = course(Trigger::Start, Trigger::Command).with(|task| task.zone = Some(zone("nest")));
    assert_eq!(ticks_attached(&confined.after(100)), 7);
}

#[test]
fn finished_waits_for_every_operator_that_can_finish() {
    let operators = [Operator::JumpPad { velocity: [0.0; 3] }, path(&[[8.0, 50.0, 0.0]], 2.0, Repeat::Once)];
    let mut world =
        arena().task(&operators, Target::Props).between(Trigger::Start, Trigger::Finished).after(4);
    assert_eq!(world.attachments().count(), 1);
    world.wait(1);
    assert_eq!((world.attachments().count(), prop(&world).x), (0, 8.0));
}

#[test]
fn a_zone_works_on_each_entry_unless_it_is_for_once() {
    for (once, expected) in [(false, [0.0, 0.0]), (true, [0.0, 100.0])] {
        let gate = arena()
            .zone("porch", [90.0, 0.0, -10.0], [110.0, 5.0, 10.0])
            .task(&[warp([0.0; 3])], Target::Humans);
        let mut world = gate.with(|task| (task.zone, task.once) = (Some("porch".into()), once)).still();
        let ends = [(); 2].map(|()| {
            world.run(put_me(100.0));
            world.wait(3);
            world.me().position.x
        });
        assert_eq!(ends, expected);
    }
    let pulse = course(Trigger::Every(0.3), Trigger::After(0.06)).with(|task| task.once = true);
    assert_eq!(ticks_attached(&pulse.after(100)), 2);
}

#[test]
fn commands_switch_a_task_or_bind_one_thing() {
    let mut world = course(Trigger::Command, Trigger::Command).still();
    let attach = |to| Command::Attach { task: TASK.into(), to };
    let detach = |from| Command::Detach { task: TASK.into(), from };
    let [own, other] = [0, 1].map(|slot| world.props().id_at(slot).map(Thing::Prop));
    for (command, is_done, held) in [
        (detach(None), false, vec![]),
        (attach(other), true, vec![other]),
        (attach(None), true, vec![own, other]),
        (detach(own), true, vec![other]),
        (detach(own), false, vec![other]),
        (attach(Some(Thing::Crystal(3))), false, vec![other]),
        (Command::Attach { task: "unknown".into(), to: None }, false, vec![other]),
        (detach(None), true, vec![]),
    ] {
        assert_eq!(world.run(command.clone()), is_done, "{command:?}");
        world.wait(2);
        assert_eq!(world.attachments().map(|it| Some(it.thing)).collect::<Vec<_>>(), held, "{command:?}");
    }
}

struct Stagehand;

impl PluginRules for Stagehand {
    fn id(&self) -> &str {
        "stagehand"
    }
}

impl Rules for Stagehand {
    type State = Vec<u8>;

    fn score(&self, world: &World, _: &mut Vec<u8>, commands: &mut Vec<Command>) {
        match world.tick() {
            3 => commands.push(Command::Attach { task: TASK.into(), to: None }),
            9 => commands.push(Command::Detach { task: TASK.into(), from: None }),
            _ => {}
        }
    }
}

#[test]
fn a_plugin_attaches_and_detaches() {
    let mut plugins = Plugins::default();
    plugins.rules.push(Arc::new(Stagehand));
    let setup = Setup { dice: Dice::Mid, ai: false, ..Setup::default() };
    let mut world =
        World::with_plugins(&course(Trigger::Command, Trigger::Command).0, setup, plugins).unwrap();
    world.wait(30);
    assert_eq!(ticks_attached(&world), 6);
}
