//! A plan with its names looked up.

use glam::Vec3;

use super::{Operator, Place, Plan, Task, Zone};
use crate::logic::Expression;
use crate::record::Stored;

/// What stands in for a zone that does not exist: nothing is ever in it.
const NOWHERE: Zone = Zone { position: [0.0; 3], size: [-1.0; 3] };

/// As much of a crystal as operators need to move it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CrystalBox {
    /// Its centre.
    pub position: Vec3,
    /// Its whole width, height and depth.
    pub size: Vec3,
    /// Radians.
    pub yaw: f32,
}

impl CrystalBox {
    pub(super) fn is_sound(&self) -> bool {
        self.position.is_finite() && self.size.is_finite() && self.yaw.is_finite()
    }
}

pub(super) struct Program {
    pub(super) plan: Plan,
    pub(super) checksum: u64,
    /// One for each of the plan's tasks.
    links: Vec<Links>,
    /// The places that a [`Sway`](super::Sway) tells.
    pub(super) landmarks: Vec<Place>,
}

/// What a task's names lead to.
pub(super) struct Links {
    pub(super) operators: Vec<Operator>,
    pub(super) zone: Option<Zone>,
    pub(super) attach_zone: Zone,
    pub(super) detach_zone: Zone,
    /// Those of `attach` and of `detach`.
    pub(super) conditions: [Option<Expression>; 2],
}

impl Program {
    pub(super) fn new(plan: Plan) -> Self {
        let zone = |name: &str| plan.zones.get(name).copied().unwrap_or(NOWHERE);
        let link = |task: &Task| Links {
            operators: task.operators.iter().filter_map(|name| plan.operators.get(name).cloned()).collect(),
            zone: task.zone.as_deref().map(zone),
            attach_zone: task.attach.zone().map_or(NOWHERE, zone),
            detach_zone: task.detach.zone().map_or(NOWHERE, zone),
            conditions: [task.attach.condition(), task.detach.condition()],
        };
        let links: Vec<_> = plan.tasks.iter().map(link).collect();
        Self {
            landmarks: super::landmarks::places_of(&plan.tasks, &links),
            links,
            checksum: plan.checksum(),
            plan,
        }
    }

    pub(super) fn task(&self, number: u16) -> (&Task, &Links) {
        (&self.plan.tasks[usize::from(number)], &self.links[usize::from(number)])
    }

    pub(super) fn tasks(&self) -> impl Iterator<Item = (u16, (&Task, &Links))> {
        (0..).zip(self.plan.tasks.iter().zip(&self.links))
    }

    pub(super) fn task_named(&self, name: &str) -> Option<u16> {
        self.tasks().find(|(_, (task, _))| task.name == name).map(|(number, _)| number)
    }
}
