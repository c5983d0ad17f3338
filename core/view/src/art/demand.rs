//! Which skins, weapons and props are in play. The others are not loaded until a cheat or a command brings them in.

use oxops_content::Mission;
use oxops_formats::pd1::{self, kind};
use oxops_sim::{Human, Prop, Weapon, World};
use oxops_tables::HumanRow;

use super::Task;

/// A flag for each id of a table.
type Ids = [bool; 256];

pub(crate) struct Demand {
    skins: Ids,
    weapons: Ids,
    props: Ids,
}

fn mark(ids: &mut Ids, id: u8) {
    ids[usize::from(id)] = true;
}

impl Demand {
    const NOTHING: Self = Self { skins: [false; _], weapons: [false; _], props: [false; _] };

    /// What a mission's points are likely to spawn.
    pub(crate) fn of_points(mission: &Mission) -> Self {
        let mut demand = Self::NOTHING;
        for point in &mission.points.points {
            let [a, b] = [point.a, point.b].map(pd1::byte);
            match point.kind {
                kind::HUMAN_INFO => {
                    mission.tables.humans.get(a).into_iter().for_each(|row| demand.human(row))
                }
                kind::PICKUP => mark(&mut demand.weapons, a),
                kind::RANDOM_PICKUP => [a, b].into_iter().for_each(|id| mark(&mut demand.weapons, id)),
                kind::PROP => mark(&mut demand.props, a),
                _ => {}
            }
        }
        demand
    }

    fn human(&mut self, row: &HumanRow) {
        mark(&mut self.skins, row.texture);
        row.weapons.into_iter().for_each(|id| mark(&mut self.weapons, id));
    }

    /// What a world holds now.
    pub(crate) fn of_world(world: &World) -> Self {
        Self::of_things(world, world.humans().values(), world.weapons().values(), world.props().values())
    }

    /// What some things of a world need, with all that the humans carry.
    pub(crate) fn of_things<'a>(
        world: &World,
        humans: impl Iterator<Item = &'a Human>,
        weapons: impl Iterator<Item = &'a Weapon>,
        props: impl Iterator<Item = &'a Prop>,
    ) -> Self {
        let mut demand = Self::NOTHING;
        for human in humans {
            if let Some(row) = world.tables().humans.get(human.kind) {
                mark(&mut demand.skins, row.texture);
            }
            let carried = human.arms.slots.into_iter().filter_map(|slot| world.weapons().get(slot?));
            carried.for_each(|weapon| mark(&mut demand.weapons, weapon.kind));
        }
        weapons.for_each(|weapon| mark(&mut demand.weapons, weapon.kind));
        props.for_each(|prop| mark(&mut demand.props, prop.kind));
        demand
    }

    /// Takes the tasks that it calls for out of `waiting`. Skins are joined in one, so that they share a texture.
    pub(crate) fn take_from(&self, waiting: &mut Vec<Task>) -> Vec<Task> {
        let is_due = |task: &mut Task| match task {
            Task::Skins(rows) => rows.iter().any(|(id, _)| self.skins[usize::from(*id)]),
            Task::Weapon { id, .. } => self.weapons[usize::from(*id)],
            Task::Prop { id, .. } => self.props[usize::from(*id)],
            _ => true,
        };
        let mut due = Vec::new();
        for task in waiting.extract_if(.., is_due) {
            match (due.last_mut(), task) {
                (Some(Task::Skins(rows)), Task::Skins(more)) => rows.extend(more),
                (_, task) => due.push(task),
            }
        }
        due
    }
}
