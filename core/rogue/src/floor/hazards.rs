//! Ground that moves whoever steps on it.

use glam::{Vec3, vec3};
use oxops_sim::operators::{Operator, Place, Plan, Target, Task, Trigger, Zone};

use super::Draft;
use crate::site::{Side, part, surfaces};

/// Hazards keep this far from the start, the exit and each other.
const SPACING: f32 = 95.0;
const TRAP_REACH: i32 = 8;
const FIELD_REACH: i32 = 35;
/// A jump pad keeps a human in the air for this many ticks.
const FLIGHT_TICKS: f32 = 30.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Blows across the way.
    Gust,
    /// Holds the player back in the open, and draws grenades in.
    Magnet,
    /// Throws whoever steps on it into everybody's view.
    Pad,
    /// Sends the player to another part of the floor.
    Warp,
}

impl Draft<'_> {
    /// Lays more hazards the deeper the floor is.
    pub(super) fn lay_hazards(&mut self) -> Plan {
        let mut kinds = self.chance.shuffled(vec![Kind::Gust, Kind::Magnet, Kind::Pad, Kind::Warp]);
        kinds.retain(|&kind| kind != Kind::Pad || !self.site.is_indoors);
        let (mut plan, mut taken) = (Plan::default(), vec![self.start, self.exit]);
        for kind in kinds.into_iter().cycle().take(2 + usize::from(self.depth) / 3) {
            let is_trap = matches!(kind, Kind::Pad | Kind::Warp);
            let spots = self.spots(if is_trap { 20 } else { 10 }, |place| {
                place.y == 0.0 && taken.iter().all(|other| other.distance(place) > SPACING)
            });
            let Some((place, operator)) =
                spots.iter().take(8).find_map(|&at| Some((at, self.operator(kind, at)?)))
            else {
                continue;
            };
            taken.push(place);
            taken.extend(
                operator
                    .place()
                    .and_then(|(_, to)| if let Place::Point(to) = to { Some(Vec3::from(to)) } else { None }),
            );
            self.install(&mut plan, kind, place, operator);
        }
        plan
    }

    fn operator(&mut self, kind: Kind, place: Vec3) -> Option<Operator> {
        let way = self.chance.pick(&Side::ALL).outward().as_vec2();
        let way = vec3(way.x, 0.0, way.y);
        Some(match kind {
            Kind::Gust => Operator::Wind { velocity: (way * 2.8).into(), grip: 0.2 },
            Kind::Magnet => {
                let toward = Place::Point((place + Vec3::Y * 10.0).into());
                Operator::Magnet { toward, strength: 0.4, range: FIELD_REACH as f32 + 10.0 }
            }
            Kind::Pad => {
                let flight = way * 60.0;
                let is_roofed = |step: u8| {
                    let over = place + flight * f32::from(step) / 10.0;
                    self.ground.is_roofed(self.cell(over))
                };
                let is_clear =
                    self.ground.is_straight(place, place + flight * 1.2) && !(0..=12).any(is_roofed);
                is_clear.then(|| Operator::JumpPad {
                    velocity: (flight / FLIGHT_TICKS).with_y(FLIGHT_TICKS / 10.0).into(),
                })?
            }
            Kind::Warp => {
                let exit = self.exit;
                let far = self.spots(10, |to| to.distance(place) > 200.0 && to.distance(exit) > 200.0);
                Operator::Warp { to: Place::Point((*far.first()? + Vec3::Y).into()), yaw: None }
            }
        })
    }

    fn install(&mut self, plan: &mut Plan, kind: Kind, place: Vec3, operator: Operator) {
        let name = format!("{}-{}", operator.kind(), plan.tasks.len() + 1);
        let (reach, height, targets): (_, _, &[_]) = match kind {
            Kind::Gust => (FIELD_REACH, 30.0, &[Target::Humans, Target::Grenades]),
            Kind::Magnet => (FIELD_REACH, 30.0, &[Target::Players, Target::Grenades]),
            Kind::Pad => (TRAP_REACH, 3.0, &[Target::Humans]),
            Kind::Warp => (TRAP_REACH, 20.0, &[Target::Players]),
        };
        let mut task = Task::new(&name, &[&name], targets).within(&name);
        let is_trap = reach == TRAP_REACH;
        if !is_trap {
            // Fields rest for half of the time, so that none can hold anybody for good.
            task = task.between(Trigger::Every(4.0), Trigger::After(2.0));
        }
        let half = vec3(reach as f32, 0.0, reach as f32);
        plan.zones.insert(name.clone(), Zone::between(place - half, place + half.with_y(height)));
        plan.operators.insert(name, operator);
        plan.tasks.push(task);

        self.ground.mark_hazard(self.cell(place), reach + if is_trap { 4 } else { 0 }, is_trap);
        let plate = if is_trap { surfaces::TARGET } else { surfaces::GRILLE };
        self.site.add(part(16, 16, 0, 0, plate).at(place.x as i32, place.z as i32).lifted(0.24));
    }
}
