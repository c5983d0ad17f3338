//! The limits of a plan. Within them no plan can make a tick fail, overflow or take long.

use std::ops::RangeInclusive;

use super::{Operator, Place, Plan, Task, Trigger};
use crate::limits::{MAX_COORDINATE, MAX_NAME_BYTES, MAX_SECONDS, is_name};

/// The fastest that operators move anything, in units a tick. It is also the speed of a long fall.
pub(crate) const MAX_SPEED: f32 = 7.0;
/// Of zones, of operators, of tasks, and of points in a path.
pub(super) const MAX_ENTRIES: usize = 256;
pub(super) const MAX_OPERATORS_IN_TASK: usize = 8;
const MAX_TARGETS: usize = 16;
const MAX_PARAMETERS: usize = 16;

pub(crate) const COORDINATE: RangeInclusive<f32> = -MAX_COORDINATE..=MAX_COORDINATE;
const SPEED: RangeInclusive<f32> = -MAX_SPEED..=MAX_SPEED;
const SHARE: RangeInclusive<f32> = 0.0..=1.0;
const DISTANCE: RangeInclusive<f32> = 0.01..=MAX_COORDINATE;
pub(crate) const SECONDS: RangeInclusive<f32> = 0.0..=MAX_SECONDS;

/// Why a [`Plan`] cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {message}")]
pub struct Fault {
    /// Where in a sidecar it would be, such as `operator.fan.wind.grip` or `task[2].attach`.
    pub key: String,
    /// What was expected, and what was found.
    pub message: String,
}

type Checked = Result<(), Fault>;

impl Fault {
    pub(crate) fn under(self, prefix: std::fmt::Arguments<'_>) -> Self {
        Self { key: format!("{prefix}.{}", self.key), ..self }
    }
}

impl Plan {
    /// Tests every number, count and name against its limits. Names that lead nowhere are no fault.
    pub fn check(&self) -> Result<(), Fault> {
        count("zone", self.zones.len(), 0..=MAX_ENTRIES)?;
        count("operator", self.operators.len(), 0..=MAX_ENTRIES)?;
        count("task", self.tasks.len(), 0..=MAX_ENTRIES)?;
        for (called, zone) in &self.zones {
            name(&format!("zone.{called}"), called)?;
            numbers("position", &zone.position, COORDINATE)
                .and(numbers("size", &zone.size, DISTANCE))
                .map_err(|fault| fault.under(format_args!("zone.{called}")))?;
        }
        for (called, it) in &self.operators {
            name(&format!("operator.{called}"), called)?;
            operator(it).map_err(|fault| fault.under(format_args!("operator.{called}.{}", it.kind())))?;
        }
        for (number, it) in self.tasks.iter().enumerate() {
            task(it, &self.tasks[..number]).map_err(|fault| fault.under(format_args!("task[{number}]")))?;
        }
        Ok(())
    }
}

fn operator(operator: &Operator) -> Checked {
    if let Some((key, Place::Point(point))) = operator.place() {
        numbers(key, &point, COORDINATE)?;
    }
    match *operator {
        Operator::Straight { speed, turn, .. } => {
            number("speed", speed, SPEED).and(number("turn", turn, -180.0..=180.0))
        }
        Operator::Turn { rate, .. } => number("rate", rate, 0.0..=180.0),
        Operator::Path { ref points, speed, .. } => count("points", points.len(), 1..=MAX_ENTRIES)
            .and(numbers("points", points.as_flattened(), COORDINATE))
            .and(number("speed", speed, 0.0..=MAX_SPEED)),
        Operator::JumpPad { velocity } => numbers("velocity", &velocity, SPEED),
        Operator::Wind { velocity, grip } => {
            numbers("velocity", &velocity, SPEED).and(number("grip", grip, SHARE))
        }
        Operator::Gravity { acceleration } => numbers("acceleration", &acceleration, SPEED),
        Operator::Magnet { strength, range, .. } => {
            number("strength", strength, SPEED).and(number("range", range, DISTANCE))
        }
        Operator::Spring { stiffness, length, damping, .. } => number("stiffness", stiffness, SHARE)
            .and(number("length", length, 0.0..=MAX_COORDINATE))
            .and(number("damping", damping, SHARE)),
        Operator::Warp { yaw, .. } => numbers("yaw", yaw.as_slice(), -360.0..=360.0),
        Operator::Plugin { ref id, ref parameters } => name("id", id)
            .and(count("parameters", parameters.len(), 0..=MAX_PARAMETERS))
            .and(numbers("parameters", parameters, COORDINATE)),
    }
}

fn task(task: &Task, earlier: &[Task]) -> Checked {
    name("name", &task.name)?;
    if earlier.iter().any(|other| other.name == task.name) {
        return fault("name", format!("an earlier task is called {:?} too", task.name));
    }
    count("operators", task.operators.len(), 1..=MAX_OPERATORS_IN_TASK)?;
    task.operators.iter().try_for_each(|called| name("operators", called))?;
    count("targets", task.targets.len(), 0..=MAX_TARGETS)?;
    task.zone.iter().try_for_each(|called| name("zone", called))?;
    match (&task.attach, &task.detach) {
        (Trigger::Finished, _) => fault("attach", "\"finished\" can only detach".into()),
        (_, Trigger::Start) => fault("detach", "\"start\" can only attach".into()),
        (attach, detach) => trigger("attach", attach).and(trigger("detach", detach)),
    }
}

fn trigger(key: &str, trigger: &Trigger) -> Checked {
    match *trigger {
        Trigger::After(seconds) | Trigger::Every(seconds) => number(key, seconds, SECONDS),
        _ => trigger.zone().map_or(Ok(()), |zone| name(key, zone)),
    }
}

pub(crate) fn fault(key: &str, message: String) -> Checked {
    Err(Fault { key: key.to_owned(), message })
}

pub(crate) fn name(key: &str, name: &str) -> Checked {
    if is_name(name) {
        return Ok(());
    }
    fault(key, format!("expected a name of 1 to {MAX_NAME_BYTES} letters (a to z), digits, - and _"))
}

pub(crate) fn count(key: &str, found: usize, range: RangeInclusive<usize>) -> Checked {
    if range.contains(&found) {
        return Ok(());
    }
    fault(key, format!("expected {} to {} of them, found {found}", range.start(), range.end()))
}

pub(crate) fn number(key: &str, found: f32, range: RangeInclusive<f32>) -> Checked {
    if range.contains(&found) {
        return Ok(());
    }
    fault(key, format!("expected a number from {} to {}, found {found}", range.start(), range.end()))
}

pub(crate) fn numbers(key: &str, found: &[f32], range: RangeInclusive<f32>) -> Checked {
    found.iter().try_for_each(|&found| number(key, found, range.clone()))
}
