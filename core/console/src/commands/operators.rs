//! The commands for operators: `tasks`, `attach` and `detach`.

use oxops_sim::operators::{Operator, TaskState, Thing};
use oxops_sim::{Command, World};

use crate::Permission::Admin;
use crate::{Argument, Misuse, Registry, Shell, Words, on_or_off};

const THINGS: &str = "expected me, camera, human N, prop N, weapon N, grenade N or crystal N";

pub(super) fn add<'a, S: Shell + 'a>(registry: &mut Registry<'a, S>) {
    registry.add(Admin, "tasks", "the mission's operator tasks", |shell, ()| list(shell.world()));
    let about = "switches a task on, or attaches it to one thing";
    registry.add(Admin, "attach TASK [THING]", about, |_, (Task(task), to)| Command::Attach { task, to });
    let about = "switches a task off, or frees one thing of it";
    registry.add(Admin, "detach TASK [THING]", about, |_, (Task(task), from)| Command::Detach { task, from });
}

/// A line for each task: whether it is on, how many things it holds, and its operators.
fn list(world: &World) -> String {
    let describe = |operator: &Operator| match operator {
        Operator::Plugin { id, .. } if world.plugins().operators.iter().any(|it| it.id() == id) => id.clone(),
        Operator::Plugin { id, .. } => format!("{id} (not loaded)"),
        _ => operator.kind().to_owned(),
    };
    let line = |(number, state): (usize, TaskState<'_>)| {
        let held = world.attachments().filter(|attachment| attachment.task == number).count();
        let kinds: Vec<String> = state.operators.iter().map(describe).collect();
        let switch = on_or_off(state.is_on);
        format!("{:<16} {switch:<3}  holds {held:<3} {}", state.task.name, kinds.join(", "))
    };
    let lines: Vec<String> = world.tasks().enumerate().map(line).collect();
    if lines.is_empty() { "this mission has no tasks".into() } else { lines.join("\n") }
}

/// The name of one of the mission's tasks, as the mission spells it.
struct Task(String);

impl<S: Shell> Argument<S> for Task {
    fn read(words: &mut Words, shell: &S) -> Result<Self, Misuse> {
        let names = || shell.world().tasks().map(|state| &state.task.name);
        words.offer(names);
        let name = words.word()?;
        let task =
            names().find(|&it| it == name).or_else(|| names().find(|it| it.eq_ignore_ascii_case(name)));
        let unknown = || Misuse::Unknown(format!("there is no task called {name}; `tasks` lists them"));
        task.cloned().map(Self).ok_or_else(unknown)
    }
}

impl<S: Shell> Argument<S> for Thing {
    fn read(words: &mut Words, shell: &S) -> Result<Self, Misuse> {
        words.offer(|| ["me", "camera", "human", "prop", "weapon", "grenade", "crystal"]);
        let (world, text) = (shell.world(), words.rest()?);
        let words: Vec<&str> = text.split_whitespace().collect();
        let slot = words.get(1).and_then(|number| number.parse::<usize>().ok());
        let found = match (words[0].to_ascii_lowercase().as_str(), slot, words.len()) {
            ("me", _, 1) => shell.player().and_then(|it| world.player(it)).map(|it| Self::Human(it.human)),
            ("camera", _, 1) => shell.player().map(Self::Camera),
            ("human", Some(slot), 2) => world.humans().id_at(slot).map(Self::Human),
            ("prop", Some(slot), 2) => world.props().id_at(slot).map(Self::Prop),
            ("weapon", Some(slot), 2) => world.weapons().id_at(slot).map(Self::Pickup),
            ("grenade", Some(slot), 2) => world.grenades().id_at(slot).map(Self::Grenade),
            ("crystal", Some(slot), 2) => world.crystals().get(slot).map(|_| Self::Crystal(slot as u16)),
            _ => return Err(Misuse::Unknown(THINGS.into())),
        };
        found.ok_or_else(|| Misuse::Unknown(format!("there is no {}", words.join(" "))))
    }
}
