//! What the missions of the first act must and must not do, whatever the player does.

use oxops_sim::logic::Value;
use oxops_sim::objectives::Goal;
use oxops_sim::show::{Kind, Progress};
use oxops_sim::{Command, GameEvent, Inputs, PlayerId, Setup, Status, World};

use crate::support::free_library;

const ME: PlayerId = PlayerId::FIRST;

fn start(name: &str) -> World {
    let mission = free_library().load(format!("free:{name}")).unwrap();
    let mut world = World::new(&mission.scenario(), Setup::default()).unwrap();
    world.step(&Inputs { commands: vec![Command::NoDamage(Some(0))], ..Inputs::default() });
    world
}

/// Gives commands, lets so many seconds pass, and counts the explosions.
fn run(world: &mut World, commands: impl IntoIterator<Item = Command>, seconds: u32) -> usize {
    let mut inputs = Inputs { commands: commands.into_iter().collect(), ..Inputs::default() };
    let tick = |_| {
        world.step(&std::mem::take(&mut inputs));
        assert_eq!(world.logic_faults(), [""; 0]);
        world.game_events().iter().filter(|event| matches!(event, GameEvent::Explosion { .. })).count()
    };
    (0..seconds * 34).map(tick).sum()
}

fn go(x: f32, z: f32) -> [Command; 1] {
    [Command::Place { human: 0, position: [x, 0.5, z].into() }]
}

fn kill_the_armed(world: &World) -> Vec<Command> {
    let armed =
        world.humans().iter().filter(|(_, it)| it.team == 1 && it.arms.slots.iter().any(Option::is_some));
    armed.map(|(id, _)| Command::Kill(id.slot() as u32)).collect()
}

fn wreck(world: &World) -> Vec<Command> {
    let named = world.props().iter().filter(|(_, prop)| prop.point_id > 100);
    named.map(|(id, _)| Command::BreakProp(id.slot() as u32)).collect()
}

fn was_said(world: &World, words: &str) -> bool {
    world.notes(ME).any(|note| note.text.contains(words))
}

#[test]
fn training_arms_whoever_comes_to_the_range_and_tells_what_a_reload_costs() {
    let mut world = start("01-training");
    run(&mut world, go(-120.0, 110.0), 6);
    assert!(world.weapon_in_hand(world.player_human(ME).unwrap()).is_some_and(|gun| gun.loaded > 0));
    let cartons = wreck(&world);
    run(&mut world, cartons, 18);
    for words in ["[key:forward]", "[key:jump]", "[key:fire]", "[key:reload]", "thrown away", "intruders"] {
        assert!(was_said(&world, words), "{words}");
    }
}

#[test]
fn only_a_living_courier_is_said_to_move() {
    for is_killed in [false, true] {
        let mut world = start("07-case");
        let courier = world.human_with_id(100).unwrap().slot() as u32;
        run(&mut world, is_killed.then_some(Command::Kill(courier)), 30);
        assert_eq!(was_said(&world, "on the move"), !is_killed);
    }
}

#[test]
fn the_hostages_have_to_get_to_the_van_even_if_no_guard_is_left() {
    let mut world = start("05-rescue");
    let guards = kill_the_armed(&world);
    run(&mut world, guards, 8);
    run(&mut world, go(-92.0, 146.0), 2);
    let current: Vec<_> = world.objectives().iter().filter(|it| it.is_current).map(|it| it.goal).collect();
    assert_eq!(current, [Goal::Escort, Goal::Escort, Goal::Protect, Goal::Protect]);
    assert_eq!(world.status(), Status::Playing);
    run(&mut world, go(-30.0, 146.0), 30);
    assert_eq!(world.status(), Status::Complete);
}

#[test]
fn dead_air_opens_on_a_view_and_the_station_goes_up_whether_or_not_the_player_gets_out() {
    for (gets_out, verdict) in [(true, Status::Complete), (false, Status::Failed)] {
        let mut world = start("09-sabotage");
        let me = world.player_human(ME).unwrap();
        assert!(world.map().is_clear(me.eye(), me.eye() + oxops_sim::math::forward(me.yaw) * 150.0));
        let commands = [kill_the_armed(&world), wreck(&world)].concat();
        assert_eq!(run(&mut world, commands, 40), 0);
        assert!(world.status() == Status::Playing && world.newest(ME, Kind::Countdown).is_some());
        assert!(run(&mut world, go(256.0, 70.0).into_iter().filter(|_| gets_out), 8) > 10);
        let escape = if gets_out { Progress::Done } else { Progress::Failed };
        let answer = world.answer(&Value::keyed("progress", "escape")).unwrap();
        assert_eq!((world.status(), answer.to_words().as_str()), (verdict, escape.name()));
    }
}
