//! The console's commands for operators: `tasks`, `attach` and `detach`.

use oxops_sim::operators::{Operator, TaskState, Thing};
use oxops_sim::{Command, PlayerId, World};

const THINGS: &str = "me, camera, human N, prop N, weapon N, grenade N or crystal N";

/// A line for each task: whether it is on, how many things it holds, and its operators.
pub(super) fn list(world: &World) -> String {
    let describe = |operator: &Operator| match operator {
        Operator::Plugin { id, .. } if world.plugins().operators.iter().any(|it| it.id() == id) => id.clone(),
        Operator::Plugin { id, .. } => format!("{id} (not loaded)"),
        _ => operator.kind().to_owned(),
    };
    let line = |(number, state): (usize, TaskState<'_>)| {
        let held = world.attachments().filter(|attachment| attachment.task == number).count();
        let kinds: Vec<String> = state.operators.iter().map(describe).collect();
        let switch = if state.is_on { "on" } else { "off" };
        format!("{:<16} {switch:<3}  holds {held:<3} {}", state.task.name, kinds.join(", "))
    };
    let lines: Vec<String> = world.tasks().enumerate().map(line).collect();
    if lines.is_empty() { "this mission has no tasks".into() } else { lines.join("\n") }
}

/// The command that `attach WORDS` stands for, or what is wrong with the words.
pub(super) fn attach(world: &World, words: &str) -> Result<Command, String> {
    parse(world, words).map(|(task, to)| Command::Attach { task, to })
}

/// The same for `detach WORDS`.
pub(super) fn detach(world: &World, words: &str) -> Result<Command, String> {
    parse(world, words).map(|(task, from)| Command::Detach { task, from })
}

fn parse(world: &World, words: &str) -> Result<(String, Option<Thing>), String> {
    let words: Vec<&str> = words.split_whitespace().collect();
    let Some((&name, rest)) = words.split_first() else {
        return Err(format!("expected a task and, for one thing only, {THINGS}"));
    };
    let names = || world.tasks().map(|state| &state.task.name);
    let task = names().find(|&it| it == name).or_else(|| names().find(|it| it.eq_ignore_ascii_case(name)));
    let task = task.ok_or_else(|| format!("there is no task called {name}; `tasks` lists them"))?;
    Ok((task.clone(), (!rest.is_empty()).then(|| thing(world, rest)).transpose()?))
}

fn thing(world: &World, words: &[&str]) -> Result<Thing, String> {
    let slot = words.get(1).and_then(|number| number.parse::<usize>().ok());
    let found = match (words[0].to_ascii_lowercase().as_str(), slot, words.len()) {
        ("me", _, 1) => world.player(PlayerId::FIRST).map(|player| Thing::Human(player.human)),
        ("camera", _, 1) => Some(Thing::Camera(PlayerId::FIRST)),
        ("human", Some(slot), 2) => world.humans().id_at(slot).map(Thing::Human),
        ("prop", Some(slot), 2) => world.props().id_at(slot).map(Thing::Prop),
        ("weapon", Some(slot), 2) => world.weapons().id_at(slot).map(Thing::Pickup),
        ("grenade", Some(slot), 2) => world.grenades().id_at(slot).map(Thing::Grenade),
        ("crystal", Some(slot), 2) => world.crystals().get(slot).map(|_| Thing::Crystal(slot as u16)),
        _ => return Err(format!("expected {THINGS}")),
    };
    found.ok_or_else(|| format!("there is no {}", words.join(" ")))
}

#[cfg(test)]
mod tests {
    use oxops_formats::pd1::{Point, kind};
    use oxops_sim::operators::{Target, Task, Trigger};
    use oxops_sim::{Inputs, Scenario, Setup};

    use super::*;

    fn world() -> World {
        let mut scenario = Scenario::new(Vec::new(), vec![Point::new(kind::HUMAN, 0, 0, 0)]);
        let plan = &mut scenario.operators;
        plan.operators.insert("up".into(), Operator::Gravity { acceleration: [0.0, 1.0, 0.0] });
        plan.operators.insert("own".into(), Operator::Plugin { id: "orbit".into(), parameters: Vec::new() });
        let task = Task::new("Lift", &["up", "own"], &[Target::Props]);
        plan.tasks.push(task.between(Trigger::Command, Trigger::Command));
        World::new(&scenario, Setup { play: oxops_sim::Play::Match, ..Setup::default() }).unwrap()
    }

    #[test]
    fn the_list_follows_attach_and_detach() {
        let mut world = world();
        let mut run = |command: fn(&World, &str) -> Result<Command, String>, words| {
            world.step(&Inputs { players: Vec::new(), commands: vec![command(&world, words).unwrap()] });
            world.step(&Inputs::default());
            list(&world).split_whitespace().collect::<Vec<_>>().join(" ")
        };
        assert_eq!(run(attach, "lift  human 0"), "Lift off holds 1 gravity, orbit (not loaded)");
        assert_eq!(run(attach, "Lift"), "Lift on holds 1 gravity, orbit (not loaded)");
        assert_eq!(run(detach, "lift me"), "Lift on holds 0 gravity, orbit (not loaded)");
        assert_eq!(run(detach, "lift"), "Lift off holds 0 gravity, orbit (not loaded)");
    }

    #[test]
    fn wrong_words_are_explained() {
        for (words, hint) in [
            ("", "expected a task"),
            ("fan", "no task called fan"),
            ("lift prop 3", "there is no prop 3"),
            ("lift human", "expected me"),
            ("lift me 2", "expected me"),
        ] {
            let complaint = attach(&world(), words).unwrap_err();
            assert!(complaint.contains(hint), "{words}: {complaint}");
        }
    }
}
